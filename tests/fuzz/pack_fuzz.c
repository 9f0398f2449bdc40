/* Packs: any bytes are refused, or open as a folder whose files lie inside it and can be read. */
#include "content/pack.h"
#include "core/file.h"
#include "core/mount.h"
#include "eggs/schema/project.h"
#include "fuzz/fuzz.h"

#include <zip.h>

enum { MOST_BYTES = 1 << 20 };

static void add_file(zip_t *zip, const char *name, const char *text, zip_int32_t method) {
    zip_int64_t index = zip_file_add(zip, name, zip_source_buffer(zip, text, strlen(text), 0), 0);
    FUZZ_REQUIRE(index >= 0 && zip_set_file_compression(zip, (zip_uint64_t)index, method, 0) == 0);
}

/* With no seal, which would turn every mutation away at the door. */
static void make_seed(FuzzSeedSink *add, zip_int32_t method) {
    const char *path = fuzz_file("seed.zip", "", 0);
    zip_t *zip = zip_open(path, ZIP_TRUNCATE, NULL);
    EggsBuffer format = {0};
    eggs_pack_describe_format(&format);
    add_file(zip, EGGS_PACK_FORMAT, format.bytes, method);
    add_file(zip, EGGS_PROJECT_FILE, "<Project Version=\"1\" Script=\"main.lua\"/>", method);
    add_file(zip, "content/main.lua", "return {}", method);
    add_file(zip, "content/a/b.xml", "<Scene Version=\"1\"/>", method);
    add_file(zip, EGGS_PACK_COOKED "content/a/b.png", "cooked", method);
    EggsBuffer bytes = {0};
    FUZZ_REQUIRE(zip_close(zip) == 0 && eggs_file_read(path, MOST_BYTES, &bytes, NULL));
    EggsPack *pack = eggs_pack_open(path, NULL);
    FUZZ_REQUIRE(pack);
    eggs_pack_close(pack);
    add(bytes.bytes, bytes.size);
    eggs_buffer_free(&bytes);
    eggs_buffer_free(&format);
}

void fuzz_make_seeds(FuzzSeedSink *add) {
    make_seed(add, ZIP_CM_STORE);
    make_seed(add, ZIP_CM_DEFLATE);
}

static void read_all(const EggsMount *mount) {
    for (int i = 0; i < mount->files.count; i++) {
        const char *name = mount->files.items[i].name;
        EggsPath path = eggs_path_join(mount->root, name);
        bool too_long = !path.text[0];
        FUZZ_REQUIRE(name[0] != '/' && (too_long || eggs_mount_find(path.text) == mount));
        EggsBuffer bytes = {0};
        EggsError error = {0};
        FUZZ_REQUIRE(eggs_file_read(path.text, MOST_BYTES, &bytes, &error) || error.cause[0]);
        eggs_buffer_free(&bytes);
    }
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    EggsPath path = eggs_path_absolute(fuzz_file("input.zip", bytes, size));
    EggsError error = {0};
    EggsPack *pack = eggs_pack_open(path.text, &error);
    FUZZ_REQUIRE(pack || error.cause[0]);
    if (pack) {
        read_all(eggs_mount_find(path.text));
        EggsFileList files = {0};
        eggs_folder_list(path.text, &files, NULL);
        eggs_file_list_free(&files);
        eggs_project_close(eggs_project_open(path.text, fuzz_log(), NULL));
    }
    eggs_pack_close(pack);
    FUZZ_REQUIRE(!eggs_mount_find(path.text));
}
