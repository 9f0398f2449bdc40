/* Writes the zip that src/content/pack.c reads. The same content gives the same bytes. */
#include "content/importer.h"
#include "content/pack.h"
#include "content/resolve.h"
#include "core/text.h"
#include "eggs/core/log.h"
#include "pack/packing.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <zip.h>

enum { DEFLATE_LEVEL = 6, PLAIN_FILE_MODE = 0100644 };

typedef struct Archive {
    const Packing *packing;
    const char *path;
    zip_t *zip;
    EGGS_ARRAY(EggsBuffer) files; /* libzip reads them when it closes */
    EggsMap objects;
} Archive;

static bool zip_failed(const Archive *archive, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_IO, archive->path, 0, "cannot write the pack: %s",
                          zip_strerror(archive->zip));
}

/* Takes the bytes over. */
static bool add(Archive *archive, const char *name, EggsBuffer bytes, EggsError *error) {
    EGGS_ARRAY_PUSH(&archive->files, bytes);
    zip_source_t *source = zip_source_buffer(archive->zip, bytes.bytes, bytes.size, 0);
    zip_int64_t added = source ? zip_file_add(archive->zip, name, source, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) {
        zip_source_free(source);
        return zip_failed(archive, error);
    }
    /* A zip keeps local time. */
    struct tm new_year = {.tm_year = 100, .tm_mday = 1, .tm_isdst = -1};
    zip_file_set_mtime(archive->zip, (zip_uint64_t)added, mktime(&new_year), 0);
    zip_file_set_external_attributes(archive->zip, (zip_uint64_t)added, 0, ZIP_OPSYS_UNIX,
                                     (zip_uint32_t)PLAIN_FILE_MODE << 16);
    zip_set_file_compression(archive->zip, (zip_uint64_t)added, ZIP_CM_DEFLATE, DEFLATE_LEVEL);
    return true;
}

static bool add_file(Archive *archive, const char *name, const char *path, EggsError *error) {
    EggsBuffer bytes = {0};
    return eggs_file_read(path, INT32_MAX, &bytes, error) && add(archive, name, bytes, error);
}

static bool objects_are_sound(const EggsContent *content, const EggsCacheEntry *entry) {
    bool sound = true;
    for (int i = 0; i < entry->objects.count && sound; i++) {
        EggsBuffer bytes = {0};
        sound = eggs_cache_read_object(content->cache_folder, entry->objects.items[i], &bytes);
        eggs_buffer_free(&bytes);
    }
    return sound;
}

bool read_cooked(const Packing *packing, const char *path, EggsCacheEntry *entry,
                 EggsError *error) {
    EggsContent *content = packing->content;
    EggsPath source = eggs_resolve_source(path);
    const char *kind = eggs_asset_kind_of(path);
    uint64_t key = eggs_cache_key(kind, source.text);
    if (!eggs_cache_read_current(content->cache_folder, key, content->folder, entry) ||
        !objects_are_sound(content, entry)) {
        eggs_cache_entry_free(entry);
        EggsProcess importer;
        if (!eggs_importer_start(content, source.text, &importer, error) ||
            !eggs_importer_finish(content, kind, source.text, &importer, entry, error)) {
            return false;
        }
    }
    eggs_store_warn(content, key, entry);
    return true;
}

static bool add_object(Archive *archive, uint64_t key, EggsError *error) {
    if (eggs_map_get(&archive->objects, &key, sizeof key) != EGGS_MAP_ABSENT) {
        return true;
    }
    eggs_map_set(&archive->objects, &key, sizeof key, 1);
    char name[64];
    snprintf(name, sizeof name, "objects/%016" PRIx64, key);
    return add_file(archive, eggs_path_join(EGGS_PACK_CACHE, name).text,
                    eggs_path_join(archive->packing->content->cache_folder, name).text, error);
}

static bool add_cooked(Archive *archive, const char *name, const char *path, EggsError *error) {
    EggsCacheEntry entry;
    bool added = read_cooked(archive->packing, path, &entry, error);
    for (int i = 0; added && i < entry.objects.count; i++) {
        added = add_object(archive, entry.objects.items[i], error);
    }
    if (added) {
        EggsBuffer bytes = {0};
        eggs_buffer_append(&bytes, entry.cooked, (size_t)entry.cooked_size);
        added = add(archive, eggs_path_join(EGGS_PACK_COOKED, name).text, bytes, error);
    }
    eggs_cache_entry_free(&entry);
    return added;
}

static bool add_all(Archive *archive, EggsError *error) {
    const Packing *packing = archive->packing;
    const EggsProject *project = packing->project;
    EggsBuffer format = {0};
    eggs_pack_describe_format(&format);
    bool added = add(archive, EGGS_PACK_FORMAT, format, error) &&
                 add_file(archive, EGGS_PROJECT_FILE,
                          eggs_path_join(project->folder, EGGS_PROJECT_FILE).text, error);
    /* A folder exists in a pack only if it holds something. */
    const char *content = name_in_project(project, project->content_folder);
    if (added && content && packing->used.count == 0) {
        added = add(archive, eggs_path_join(content, ".empty").text, (EggsBuffer){0}, error);
    }
    for (int i = 0; added && i < packing->used.count; i++) {
        const char *path = packing->used.items[i];
        const char *name = name_in_project(project, path);
        bool cooked = eggs_asset_kind_of(path) != NULL;
        added = (!cooked || add_cooked(archive, name, path, error)) &&
                ((cooked && !eggs_text_ends_any_case(path, ".xml")) ||
                 add_file(archive, name, path, error));
    }
    return added;
}

static bool seal_and_save(zip_source_t *memory, const char *path, EggsError *error) {
    zip_stat_t status;
    EggsBuffer bytes = {0};
    bool saved = zip_source_stat(memory, &status) == 0 && zip_source_open(memory) == 0 &&
                 zip_source_read(memory, eggs_buffer_extend(&bytes, status.size), status.size) ==
                     (zip_int64_t)status.size;
    if (saved) {
        size_t size = bytes.size - EGGS_PACK_SEAL_BYTES;
        eggs_pack_seal(bytes.bytes, size, bytes.bytes + size);
        saved = eggs_file_save(path, bytes.bytes, bytes.size, error);
    } else {
        eggs_error_set(error, EGGS_ERROR_IO, path, 0, "cannot write the pack: %s",
                       zip_error_strerror(zip_source_error(memory)));
    }
    zip_source_close(memory);
    eggs_buffer_free(&bytes);
    return saved;
}

bool write_archive(const Packing *packing, const char *path, EggsError *error) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    Archive archive = {packing, path,
                       memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL};
    if (!archive.zip) {
        zip_source_free(memory);
        return eggs_error_set(error, EGGS_ERROR_IO, path, 0, "cannot start the pack");
    }
    zip_source_keep(memory);
    char room[EGGS_PACK_SEAL_BYTES + 1];
    eggs_pack_seal("", 0, room);
    zip_set_archive_comment(archive.zip, room, EGGS_PACK_SEAL_BYTES);
    bool closed =
        add_all(&archive, error) && (zip_close(archive.zip) == 0 || zip_failed(&archive, error));
    if (!closed) {
        zip_discard(archive.zip);
    }
    for (int i = 0; i < archive.files.count; i++) {
        eggs_buffer_free(&archive.files.items[i]);
    }
    EGGS_ARRAY_FREE(&archive.files);
    eggs_map_free(&archive.objects);
    bool written = closed && seal_and_save(memory, path, error);
    zip_source_free(memory);
    return written;
}
