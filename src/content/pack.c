#include "content/pack.h"

#include "core/mount.h"
#include "eggs/core/hash.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zip.h>

enum { FORMAT_VERSION = 1, MOST_FORMAT_BYTES = 4096, NO_ENTRY = -1 };

/* Deflate shrinks nothing by more than this, so a larger size is a lie, and is not allocated. */
enum { MOST_SHRINKAGE = 1032 };

/* Reading a larger pack whole would hold up the start. Each file has a checksum of its own too. */
static const size_t most_sealed_bytes = (size_t)512 << 20;

struct EggsPack {
    EggsMount mount;
    EggsPath path;
    void *bytes;
    size_t size;
    zip_t *zip;
};

bool eggs_pack_name_is_plain(const char *name) {
    for (const char *letter = name; *letter; letter++) {
        if ((unsigned char)*letter < ' ' || *letter == '\\') {
            return false;
        }
    }
    bool leaves = strcmp(name, "..") == 0 || strncmp(name, "../", 3) == 0 || name[0] == '/';
    return name[0] && !leaves && strcmp(name, ".") != 0 &&
           strcmp(eggs_path_clean(name).text, name) == 0;
}

void eggs_pack_describe_format(EggsBuffer *text) {
    eggs_buffer_format(text, "EGGS pack %d\n", FORMAT_VERSION);
#define KIND(name, version, endings) eggs_buffer_format(text, "%s %d\n", #name, version);
#include "content/kinds.def"
#undef KIND
}

void eggs_pack_seal(const void *bytes, size_t size, char seal[EGGS_PACK_SEAL_BYTES + 1]) {
    snprintf(seal, EGGS_PACK_SEAL_BYTES + 1, EGGS_PACK_SEAL "%016" PRIx64,
             eggs_hash_bytes(EGGS_HASH_START, bytes, size));
}

EggsPath eggs_pack_cache_folder(const char *path) {
    const EggsMount *mount = eggs_mount_find(path);
    return mount ? eggs_path_join(mount->root, EGGS_PACK_CACHE) : eggs_path_from("");
}

EggsPath eggs_pack_cooked_path(const char *path) {
    const EggsMount *mount = eggs_mount_find(path);
    if (!mount) {
        return eggs_path_from("");
    }
    EggsPath clean = eggs_path_clean(path);
    const char *name = clean.text + strlen(mount->root);
    return eggs_path_join(eggs_path_join(mount->root, EGGS_PACK_COOKED).text,
                          name + (*name == '/'));
}

static bool damaged(const EggsPack *pack, const char *name, const char *cause, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_SYNTAX, pack->path.text, 0,
                          "the pack is damaged (%s%s%s); get the game again", name ? name : "",
                          name ? ": " : "", cause);
}

static bool read_file(EggsMount *mount, const EggsMountedFile *file, void *bytes,
                      EggsError *error) {
    EggsPack *pack = (EggsPack *)mount;
    if (file->number == NO_ENTRY) {
        return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, pack->path.text, 0,
                              "it holds only the cooked form of %s", file->name);
    }
    zip_file_t *entry = zip_fopen_index(pack->zip, (zip_uint64_t)file->number, 0);
    if (!entry) {
        return damaged(pack, file->name, zip_strerror(pack->zip), error);
    }
    /* The checksum is tested by the read that finds the end. */
    char beyond;
    bool whole = zip_fread(entry, bytes, (zip_uint64_t)file->size) == file->size &&
                 zip_fread(entry, &beyond, 1) == 0;
    zip_fclose(entry);
    return whole || damaged(pack, file->name, "its bytes have changed", error);
}

static bool map_file(EggsPack *pack, EggsError *error) {
    pack->size = (size_t)eggs_file_info(pack->path.text).size;
    int file = open(pack->path.text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return eggs_file_fail(error, pack->path.text, "read the pack");
    }
    void *bytes = mmap(NULL, pack->size, PROT_READ, MAP_PRIVATE, file, 0);
    pack->bytes = bytes == MAP_FAILED ? NULL : bytes;
    bool mapped =
        pack->bytes || (pack->size ? eggs_file_fail(error, pack->path.text, "read the pack")
                                   : damaged(pack, NULL, "it is empty", error));
    close(file);
    return mapped;
}

/* A pack that another tool has rewritten has no seal. */
static bool check_seal(const EggsPack *pack, EggsError *error) {
    if (pack->size < EGGS_PACK_SEAL_BYTES || pack->size > most_sealed_bytes) {
        return true;
    }
    size_t size = pack->size - EGGS_PACK_SEAL_BYTES;
    const char *stored = (const char *)pack->bytes + size;
    if (memcmp(stored, EGGS_PACK_SEAL, strlen(EGGS_PACK_SEAL)) != 0) {
        return true;
    }
    char seal[EGGS_PACK_SEAL_BYTES + 1];
    eggs_pack_seal(pack->bytes, size, seal);
    return memcmp(seal, stored, EGGS_PACK_SEAL_BYTES) == 0 ||
           damaged(pack, NULL, "its bytes have changed", error);
}

static bool open_zip(EggsPack *pack, EggsError *error) {
    zip_error_t fault;
    zip_error_init(&fault);
    zip_source_t *source = zip_source_buffer_create(pack->bytes, pack->size, 0, &fault);
    pack->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &fault) : NULL;
    if (!pack->zip) {
        bool cut = zip_error_code_zip(&fault) == ZIP_ER_NOZIP;
        damaged(pack, NULL, cut ? "it is cut off, or not a zip" : zip_error_strerror(&fault),
                error);
        zip_source_free(source);
    }
    zip_error_fini(&fault);
    return pack->zip;
}

static bool list_entry(EggsPack *pack, zip_int64_t number, EggsError *error) {
    zip_stat_t entry;
    if (zip_stat_index(pack->zip, (zip_uint64_t)number, ZIP_FL_ENC_RAW, &entry) != 0) {
        return damaged(pack, NULL, zip_strerror(pack->zip), error);
    }
    size_t length = strlen(entry.name);
    if (length > 0 && entry.name[length - 1] == '/') {
        return true;
    }
    if (!eggs_pack_name_is_plain(entry.name)) {
        return damaged(pack, entry.name, "that is not a plain name inside the pack", error);
    }
    if (entry.size > INT32_MAX || entry.comp_size > pack->size ||
        entry.size > entry.comp_size * MOST_SHRINKAGE) {
        return damaged(pack, entry.name, "its size is impossible", error);
    }
    EGGS_ARRAY_PUSH(&pack->mount.files,
                    (EggsMountedFile){eggs_copy_text(entry.name), (int64_t)entry.size, number});
    /* A source that was left out can still be found by its name. */
    size_t start = strlen(EGGS_PACK_COOKED);
    if (strncmp(entry.name, EGGS_PACK_COOKED, start) == 0 &&
        zip_name_locate(pack->zip, entry.name + start, 0) < 0) {
        EGGS_ARRAY_PUSH(&pack->mount.files,
                        (EggsMountedFile){eggs_copy_text(entry.name + start), 0, NO_ENTRY});
    }
    return true;
}

static bool mount_files(EggsPack *pack, EggsError *error) {
    zip_int64_t count = zip_get_num_entries(pack->zip, 0);
    if (count > EGGS_PACK_MAX_FILES) {
        return damaged(pack, NULL, "it has too many files", error);
    }
    for (zip_int64_t i = 0; i < count; i++) {
        if (!list_entry(pack, i, error)) {
            return false;
        }
    }
    eggs_mount_add(&pack->mount);
    return true;
}

static bool check_format(EggsPack *pack, EggsError *error) {
    EggsPath path = eggs_path_join(pack->path.text, EGGS_PACK_FORMAT);
    if (!eggs_file_info(path.text).exists) {
        return damaged(pack, EGGS_PACK_FORMAT, "it is missing", error);
    }
    EggsBuffer stored = {0};
    EggsBuffer wanted = {0};
    eggs_pack_describe_format(&wanted);
    bool fits = eggs_file_read(path.text, MOST_FORMAT_BYTES, &stored, error) &&
                (strcmp(stored.bytes, wanted.bytes) == 0 ||
                 eggs_error_set(error, EGGS_ERROR_VERSION, pack->path.text, 0,
                                "the pack was cooked for another release of EGGS than this "
                                "program's; pack the two together again"));
    eggs_buffer_free(&stored);
    eggs_buffer_free(&wanted);
    return fits;
}

EggsPack *eggs_pack_open(const char *path, EggsError *error) {
    EggsPack *pack = EGGS_NEW(EggsPack, 1);
    pack->path = eggs_path_absolute(path);
    pack->mount = (EggsMount){.root = pack->path.text, .read = read_file};
    if (!map_file(pack, error) || !check_seal(pack, error) || !open_zip(pack, error) ||
        !mount_files(pack, error) || !check_format(pack, error)) {
        eggs_pack_close(pack);
        return NULL;
    }
    return pack;
}

void eggs_pack_close(EggsPack *pack) {
    if (!pack) {
        return;
    }
    eggs_mount_remove(&pack->mount);
    for (int i = 0; i < pack->mount.files.count; i++) {
        eggs_free(pack->mount.files.items[i].name);
    }
    EGGS_ARRAY_FREE(&pack->mount.files);
    if (pack->zip) {
        zip_discard(pack->zip);
    }
    if (pack->bytes) {
        munmap(pack->bytes, pack->size);
    }
    eggs_free(pack);
}
