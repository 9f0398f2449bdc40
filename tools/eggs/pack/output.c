/* A pack is made in a staging folder, and moved into place only when it is whole. A receipt lists
 * what was moved, so that the next pack replaces those files and no others. */
#include "content/pack.h"
#include "core/clock.h"
#include "core/map.h"
#include "core/process.h"
#include "pack/packing.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_OPEN_FOLDERS = 16, MOST_RECEIPT_BYTES = 1 << 20, HASH_DIGITS = 16 };

static const double most_helper_seconds = 300;

bool run_helper(const char *const *arguments, const char *variable, EggsBuffer *output,
                EggsError *error) {
    EggsProcess process;
    const EggsProcessOptions options = {arguments, variable, .capture_output = true,
                                        .capture_errors = true, .seconds = most_helper_seconds};
    if (!eggs_process_start(&process, &options, error)) {
        return false;
    }
    eggs_process_wait(&process, -1);
    const char *printed = eggs_buffer_text(&process.output);
    if (output) {
        eggs_buffer_append_text(output, printed);
    }
    bool done = process.status == 0 ||
                eggs_error_set(error, EGGS_ERROR_IO, arguments[0], 0, "it failed: %s", printed);
    eggs_process_free(&process);
    return done;
}

bool stage_bytes(const Packing *packing, const char *name, const EggsBuffer *bytes,
                 EggsError *error) {
    EggsPath path = eggs_path_join(packing->staging.text, name);
    return eggs_folder_create(eggs_path_folder(path.text).text, error) &&
           eggs_file_save_unsynced(path.text, bytes->bytes, bytes->size, error);
}

bool stage_copy(const Packing *packing, const char *name, const char *source, EggsError *error) {
    EggsBuffer bytes = {0};
    bool copied = eggs_file_read(source, INT32_MAX, &bytes, error) &&
                  stage_bytes(packing, name, &bytes, error);
    eggs_buffer_free(&bytes);
    return copied;
}

bool staging_create(Packing *packing, const char *out, EggsError *error) {
    char name[64];
    snprintf(name, sizeof name, ".eggs-%016" PRIx64 ".tmp", eggs_clock_entropy());
    EggsPath staging = eggs_path_join(out, name);
    if (!eggs_folder_create(out, error)) {
        return false;
    }
    if (mkdir(staging.text, 0777) != 0) {
        return eggs_file_fail(error, out, "write in the folder");
    }
    packing->staging = staging;
    return true;
}

static int remove_item(const char *path, const struct stat *status, int sort, struct FTW *place) {
    (void)status;
    (void)sort;
    (void)place;
    remove(path);
    return 0;
}

void staging_remove(const Packing *packing) {
    if (packing->staging.text[0]) {
        nftw(packing->staging.text, remove_item, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

/* The first thing on the way to a file that is not a real folder, or the file itself if it is
 * there. Nothing is written or removed through a link. */
static bool find_obstacle(const char *out, const char *name, EggsPath *path, struct stat *status) {
    for (size_t end = 0;; end++) {
        end += strcspn(name + end, "/");
        EggsPath part = eggs_path_from(name);
        part.text[end] = '\0';
        *path = eggs_path_join(out, part.text);
        if (lstat(path->text, status) != 0) {
            return false;
        }
        if (!name[end] || !S_ISDIR(status->st_mode)) {
            return true;
        }
    }
}

/* People edit text, and would lose that. Anything else that differs from the receipt is damage. */
static bool is_still_ours(const char *out, const char *name, const char *hash) {
    EggsPath path;
    struct stat status;
    if (!eggs_pack_name_is_plain(name) || !find_obstacle(out, name, &path, &status) ||
        !S_ISREG(status.st_mode) || strcmp(path.text, eggs_path_join(out, name).text) != 0) {
        return false;
    }
    char now[HASH_DIGITS + 1];
    snprintf(now, sizeof now, "%016" PRIx64, eggs_cache_hash_path(path.text));
    return strcmp(eggs_path_extension(name), ".txt") != 0 || strncmp(now, hash, HASH_DIGITS) == 0;
}

/* Its lines are "HASH NAME". */
static void read_receipt(const char *out, EggsFileList *ours) {
    EggsBuffer text = {0};
    if (!eggs_file_read(eggs_path_join(out, EGGS_PACK_RECEIPT).text, MOST_RECEIPT_BYTES, &text,
                        NULL)) {
        return;
    }
    char *rest = NULL;
    for (char *line = strtok_r(text.bytes, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strlen(line) > HASH_DIGITS + 1 && is_still_ours(out, line + HASH_DIGITS + 1, line)) {
            EGGS_ARRAY_PUSH(ours, eggs_copy_text(line + HASH_DIGITS + 1));
        }
    }
    eggs_buffer_free(&text);
}

static bool check_room(const char *out, const EggsFileList *names, const EggsFileList *ours,
                       EggsError *error) {
    for (int i = 0; i < names->count; i++) {
        bool is_ours = false;
        for (int j = 0; j < ours->count; j++) {
            is_ours = is_ours || strcmp(ours->items[j], names->items[i]) == 0;
        }
        EggsPath path;
        struct stat status;
        if (!is_ours && find_obstacle(out, names->items[i], &path, &status)) {
            return eggs_error_set(error, EGGS_ERROR_IO, path.text, 0,
                                  "it is in the way, and is not as 'eggs pack' left it, so nothing "
                                  "was changed; move it, or choose another folder");
        }
    }
    return true;
}

/* The program's name may start with a dot, which listings leave out. */
static bool list_staged(const Packing *packing, EggsFileList *names, EggsError *error) {
    bool listed = eggs_folder_list(packing->staging.text, names, error);
    size_t skipped = strlen(packing->staging.text) + 1;
    for (int i = 0; i < names->count; i++) {
        memmove(names->items[i], names->items[i] + skipped, strlen(names->items[i] + skipped) + 1);
    }
    if (packing->name.text[0] == '.') {
        EGGS_ARRAY_PUSH(names, eggs_copy_text(packing->name.text));
    }
    return listed;
}

static bool move_out(const Packing *packing, const char *out, const char *name, EggsError *error) {
    EggsPath target = eggs_path_join(out, name);
    return eggs_folder_create(eggs_path_folder(target.text).text, error) &&
           (rename(eggs_path_join(packing->staging.text, name).text, target.text) == 0 ||
            eggs_file_fail(error, target.text, "write"));
}

bool staging_deliver(const Packing *packing, const char *out, EggsError *error) {
    EggsFileList names = {0};
    EggsFileList ours = {0};
    EggsBuffer receipt = {0};
    read_receipt(out, &ours);
    bool done = list_staged(packing, &names, error) && check_room(out, &names, &ours, error);
    for (int i = 0; i < names.count && done; i++) {
        EggsPath path = eggs_path_join(packing->staging.text, names.items[i]);
        eggs_buffer_format(&receipt, "%016" PRIx64 " %s\n", eggs_cache_hash_path(path.text),
                           names.items[i]);
    }
    done = done && stage_bytes(packing, EGGS_PACK_RECEIPT, &receipt, error);
    for (int i = 0; i < ours.count && done; i++) {
        unlink(eggs_path_join(out, ours.items[i]).text);
    }
    /* The receipt goes first, so that a pack which is killed here can be made again. */
    done = done && move_out(packing, out, EGGS_PACK_RECEIPT, error);
    for (int i = 0; i < names.count && done; i++) {
        done = move_out(packing, out, names.items[i], error);
    }
    eggs_file_list_free(&names);
    eggs_file_list_free(&ours);
    eggs_buffer_free(&receipt);
    return done;
}
