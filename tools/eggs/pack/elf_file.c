#include "pack/elf_file.h"

#include "core/number.h"

#include <link.h>

typedef ElfW(Ehdr) Header;
typedef ElfW(Shdr) Section;

/* False, and zeros, for what lies outside the file. */
static bool take(const EggsBuffer *bytes, size_t offset, void *value, size_t size) {
    bool inside = offset <= bytes->size && size <= bytes->size - offset;
    inside ? memcpy(value, bytes->bytes + offset, size) : memset(value, 0, size);
    return inside;
}

static Section section_at(const EggsBuffer *bytes, const Header *header, size_t index) {
    Section section;
    take(bytes, header->e_shoff + index * sizeof section, &section, sizeof section);
    bool inside =
        section.sh_offset <= bytes->size && section.sh_size <= bytes->size - section.sh_offset;
    return inside ? section : (Section){0};
}

static const char *text_at(const EggsBuffer *bytes, const Section *strings, size_t offset) {
    return offset < strings->sh_size ? bytes->bytes + strings->sh_offset + offset : "";
}

static void read_dynamic(const EggsBuffer *bytes, const Section *section, const Section *strings,
                         ElfFile *file) {
    ElfW(Dyn) item;
    for (size_t at = 0; at + sizeof item <= section->sh_size; at += sizeof item) {
        take(bytes, section->sh_offset + at, &item, sizeof item);
        if (item.d_tag == DT_NEEDED) {
            EGGS_ARRAY_PUSH(&file->needed,
                            eggs_copy_text(text_at(bytes, strings, item.d_un.d_val)));
        }
        file->has_search_path |= item.d_tag == DT_RUNPATH || item.d_tag == DT_RPATH;
    }
}

static void read_versions(const EggsBuffer *bytes, const Section *section, const Section *strings,
                          ElfFile *file) {
    static const char start[] = "GLIBC_2.";
    ElfW(Verneed) library = {.vn_next = 1};
    for (size_t at = section->sh_offset;
         library.vn_next && take(bytes, at, &library, sizeof library); at += library.vn_next) {
        ElfW(Vernaux) version = {.vna_next = 1};
        for (size_t next = at + library.vn_aux;
             version.vna_next && take(bytes, next, &version, sizeof version);
             next += version.vna_next) {
            const char *name = text_at(bytes, strings, version.vna_name);
            int64_t minor = 0;
            if (strncmp(name, start, strlen(start)) == 0 &&
                eggs_number_read_int(name + strlen(start), &minor) && minor > file->glibc_minor) {
                file->glibc_minor = (int)minor;
            }
        }
    }
}

/* The linker mold keeps strings apart, in .rodata.str. */
static bool holds_constants(const char *section) {
    return strncmp(section, ".rodata", strlen(".rodata")) == 0 || strcmp(section, ".data") == 0;
}

bool elf_file_read(const char *path, ElfFile *file, EggsError *error) {
    *file = (ElfFile){0};
    EggsBuffer bytes = {0};
    if (!eggs_file_read(path, INT32_MAX, &bytes, error)) {
        return false;
    }
    Header header;
    take(&bytes, 0, &header, sizeof header);
    bool is_elf =
        memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_shentsize == sizeof(Section);
    Section names = section_at(&bytes, &header, header.e_shstrndx);
    for (size_t i = 0; is_elf && i < header.e_shnum; i++) {
        Section section = section_at(&bytes, &header, i);
        Section strings = section_at(&bytes, &header, section.sh_link);
        const char *name = text_at(&bytes, &names, section.sh_name);
        if (section.sh_type == SHT_DYNAMIC) {
            read_dynamic(&bytes, &section, &strings, file);
        } else if (section.sh_type == SHT_GNU_verneed) {
            read_versions(&bytes, &section, &strings, file);
        } else if (holds_constants(name)) {
            eggs_buffer_append(&file->data, bytes.bytes + section.sh_offset, section.sh_size);
        }
    }
    eggs_buffer_free(&bytes);
    return is_elf || eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, path, 0,
                                    "it is not a compiled program for this kind of machine");
}

void elf_file_free(ElfFile *file) {
    eggs_file_list_free(&file->needed);
    eggs_buffer_free(&file->data);
}
