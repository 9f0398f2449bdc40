/* eggs new: copies a template into a folder, and gives the game that folder's name. */
#include "commands.h"
#include "core/file.h"
#include "core/options.h"
#include "core/text.h"
#include "eggs/core/log.h"
#include "project_program.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAME_BYTES = 64, MOST_FILE_BYTES = 16 << 20 };

typedef struct Start {
    EggsPath folder;
    EggsFileList sources, targets;
    EggsBuffer title, xml_title, name;
} Start;

static void add_to_titles(Start *start, const char *bytes, size_t size, uint32_t character) {
    bool shows = character >= ' ' && character != EGGS_REPLACEMENT_CHARACTER &&
                 character != 0xfffe && character != 0xffff;
    eggs_buffer_append(&start->title, shows ? bytes : " ", shows ? size : 1);
    if (character == '&' || character == '<' || character == '"') {
        const char *entity = character == '&' ? "&amp;" : character == '<' ? "&lt;" : "&quot;";
        eggs_buffer_append_text(&start->xml_title, entity);
    } else {
        eggs_buffer_append(&start->xml_title, shows ? bytes : " ", shows ? size : 1);
    }
}

/* The program's name means nothing special to C, CMake, XML or a shell: "My Game!" gives my-game.
 */
static void choose_names(Start *start) {
    const char *text = eggs_path_name(start->folder.text);
    bool gap = false;
    while (*text) {
        uint32_t character = 0;
        size_t size = eggs_text_decode(text, strlen(text), &character);
        add_to_titles(start, text, size, character);
        bool kept = character < 0x80 ? isalnum((int)character) || character == '_'
                                     : character < EGGS_REPLACEMENT_CHARACTER;
        if (kept && start->name.size < MOST_NAME_BYTES) {
            eggs_buffer_append_text(&start->name, gap && start->name.size > 0 ? "-" : "");
            char lower = eggs_text_lower(*text);
            eggs_buffer_append(&start->name, size == 1 ? &lower : text, size);
        }
        gap = !kept;
        text += size;
    }
    /* CMake's generators have targets of these names, which a program in build/ would clash with.
     */
    static const char *const taken[] = {"all", "clean", "help", "edit_cache", "rebuild_cache"};
    for (int i = 0; i < EGGS_COUNT(taken); i++) {
        if (strcmp(eggs_buffer_text(&start->name), taken[i]) == 0) {
            eggs_buffer_append_text(&start->name, "-game");
        }
    }
    eggs_buffer_append_text(&start->name, start->name.size > 0 ? "" : "game");
}

static bool list_template(Start *start, const char *part, EggsError *error) {
    EggsPath folder = eggs_path_join(installed_path("share/eggs/templates").text, part);
    int first = start->sources.count;
    if (!eggs_folder_list(folder.text, &start->sources, error)) {
        return false;
    }
    for (int i = first; i < start->sources.count; i++) {
        const char *name = start->sources.items[i] + strlen(folder.text) + 1;
        name = strcmp(name, "gitignore") == 0 ? ".gitignore" : name;
        EGGS_ARRAY_PUSH(&start->targets,
                        eggs_copy_text(eggs_path_join(start->folder.text, name).text));
    }
    return true;
}

static bool is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/* A fresh repository often has these already, and the game works without ours. */
static bool is_optional(const char *path) {
    const char *name = eggs_path_name(path);
    return strcmp(name, ".gitignore") == 0 || strcmp(name, "README.md") == 0;
}

static bool check_room(const Start *start, EggsError *error) {
    for (int i = 0; i < start->targets.count; i++) {
        EggsPath path = eggs_path_from(start->targets.items[i]);
        bool clashes = is_taken(path.text) && !is_optional(path.text);
        while (!clashes && strlen(path.text) > strlen(start->folder.text)) {
            path = eggs_path_folder(path.text);
            clashes = is_taken(path.text) && !eggs_file_info(path.text).folder;
        }
        if (clashes) {
            return eggs_error_set(error, EGGS_ERROR_IO, path.text, 0,
                                  "it is there already, so nothing was written; choose another "
                                  "folder for the new game");
        }
    }
    return true;
}

static void fill_in(const Start *start, const char *source, const EggsBuffer *from,
                    EggsBuffer *to) {
    static const char title[] = "@TITLE@";
    static const char name[] = "@NAME@";
    bool is_text = strlen(from->bytes) == from->size;
    const EggsBuffer *shown =
        eggs_text_ends_any_case(source, ".xml") ? &start->xml_title : &start->title;
    for (size_t at = 0; at < from->size;) {
        if (is_text && strncmp(from->bytes + at, title, strlen(title)) == 0) {
            eggs_buffer_append_text(to, eggs_buffer_text(shown));
            at += strlen(title);
        } else if (is_text && strncmp(from->bytes + at, name, strlen(name)) == 0) {
            eggs_buffer_append_text(to, start->name.bytes);
            at += strlen(name);
        } else {
            eggs_buffer_append(to, from->bytes + at++, 1);
        }
    }
}

/* The name is claimed first, so a file that has appeared since the check is not replaced either. */
static bool write_new(const char *path, const EggsBuffer *contents, EggsError *error) {
    if (!eggs_folder_create(eggs_path_folder(path).text, error)) {
        return false;
    }
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return eggs_file_fail(error, path, "write");
    }
    close(file);
    bool written = eggs_file_save_unsynced(path, contents->bytes, contents->size, error);
    if (!written) {
        unlink(path);
    }
    return written;
}

/* A failure takes back what was written, so that the command can be tried again. */
static bool copy_files(const Start *start, EggsError *error) {
    EGGS_ARRAY(const char *) written = {0};
    bool done = true;
    for (int i = 0; i < start->sources.count && done; i++) {
        const char *target = start->targets.items[i];
        if (is_optional(target) && is_taken(target)) {
            eggs_log_write(NULL, EGGS_LOG_INFO, target, 0, "kept as it is");
            continue;
        }
        EggsBuffer template = {0};
        EggsBuffer contents = {0};
        done = eggs_file_read(start->sources.items[i], MOST_FILE_BYTES, &template, error);
        if (done) {
            fill_in(start, target, &template, &contents);
            done = write_new(target, &contents, error);
        }
        if (done) {
            EGGS_ARRAY_PUSH(&written, target);
        }
        eggs_buffer_free(&template);
        eggs_buffer_free(&contents);
    }
    for (int i = 0; i < written.count && !done; i++) {
        unlink(written.items[i]);
    }
    EGGS_ARRAY_FREE(&written);
    return done;
}

/* As a shell would need it, for the reader to paste. */
static void print_command(const char *command, const char *folder) {
    bool plain = true;
    for (const char *letter = folder; *letter; letter++) {
        plain =
            plain && (isalnum((unsigned char)*letter) || *letter & 0x80 || strchr("/._-", *letter));
    }
    printf("  %s %s%s", command, plain ? "" : "'", folder[0] == '-' ? "./" : "");
    for (const char *letter = folder; *letter; letter++) {
        *letter == '\'' ? fputs("'\\''", stdout) : putchar(*letter);
    }
    puts(plain ? "" : "'");
}

int new_command(int count, char **arguments) {
    const char *folder = NULL;
    bool lua = false;
    EggsOption options[] = {
        {"--lua", EGGS_OPTION_SWITCH, &lua, .help = "write it in Lua, not in C"}};
    EggsCommandLine line = {.program = "eggs new",
                            .usage = "DIR [--lua]",
                            .summary =
                                "Makes a small playable game in DIR, named after it. No file "
                                "is ever overwritten.",
                            .options = options,
                            .option_count = EGGS_COUNT(options),
                            .operands = &folder,
                            .least_operands = 1,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    Start start = {.folder = eggs_path_absolute(folder)};
    if (!start.folder.text[0]) {
        return eggs_options_refuse(&line, "DIR is empty or too long");
    }
    choose_names(&start);
    EggsError error;
    if (list_template(&start, lua ? "lua" : "c", &error) &&
        list_template(&start, "common", &error) && check_room(&start, &error) &&
        copy_files(&start, &error)) {
        printf("Made %s, a game in %s. To play it and to edit it:\n",
               eggs_buffer_text(&start.title), lua ? "Lua" : "C");
        print_command("eggs run", folder);
        print_command("bacon", folder);
    } else {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_file_list_free(&start.sources);
    eggs_file_list_free(&start.targets);
    eggs_buffer_free(&start.title);
    eggs_buffer_free(&start.xml_title);
    eggs_buffer_free(&start.name);
    return status;
}
