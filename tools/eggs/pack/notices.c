/* The text that goes with a packed game: licences, credits and a README. */
#include "content/cooked_2d.h"
#include "content/kind.h"
#include "content/pack.h"
#include "eggs/core/log.h"
#include "pack/packing.h"
#include "project_program.h"
#include "sprite/default_font.h"
#include "sprite/font_notices.h"

#include <stdio.h>
#include <sys/utsname.h>

enum { MOST_TEXT_BYTES = 16 << 20 };

static const char common_licences[] = "/usr/share/common-licenses";

static EggsPath licence_name(const Packing *packing, const char *what) {
    char name[EGGS_PATH_MAX + sizeof ".txt"];
    snprintf(name, sizeof name, "%s.txt", what);
    return eggs_path_join(packing->licences_name, name);
}

/* Debian's notices point to the full texts of the usual licences, in place of quoting them. */
static bool copy_cited_licences(const Packing *packing, const char *notice, EggsError *error) {
    EggsFileList names = {0};
    eggs_folder_names(common_licences, &names);
    bool copied = true;
    for (int i = 0; i < names.count && copied; i++) {
        EggsPath source = eggs_path_join(common_licences, names.items[i]);
        EggsPath name = licence_name(packing, eggs_path_join("common", names.items[i]).text);
        if (strstr(notice, source.text) &&
            !eggs_file_info(eggs_path_join(packing->staging.text, name.text).text).exists) {
            copied = stage_copy(packing, name.text, source.text, error);
        }
    }
    eggs_file_list_free(&names);
    return copied;
}

static EggsPath notice_of(const char *package) {
    return eggs_path_join(eggs_path_join("/usr/share/doc", package).text, "copyright");
}

static bool copy_notice(const Packing *packing, const char *package, EggsError *error) {
    EggsBuffer notice = {0};
    bool copied = eggs_file_read(notice_of(package).text, MOST_TEXT_BYTES, &notice, error) &&
                  stage_bytes(packing, licence_name(packing, package).text, &notice, error) &&
                  copy_cited_licences(packing, notice.bytes, error);
    eggs_buffer_free(&notice);
    return copied;
}

/* Lines of "PACKAGE:ARCHITECTURE: PATH". /lib and /usr/lib are one folder, which dpkg knows by
 * either name, so both are asked for: a pattern would make it search every installed file. */
static void ask_for_owners(const Packing *packing, EggsBuffer *owners) {
    EggsFileList arguments = {0};
    EGGS_ARRAY_PUSH(&arguments, eggs_copy_text("dpkg-query"));
    EGGS_ARRAY_PUSH(&arguments, eggs_copy_text("--search"));
    for (int i = 0; i < packing->libraries.count; i++) {
        const char *library = packing->libraries.items[i];
        EGGS_ARRAY_PUSH(&arguments, eggs_copy_text(library));
        if (strncmp(library, "/usr/", strlen("/usr/")) == 0) {
            EGGS_ARRAY_PUSH(&arguments, eggs_copy_text(library + strlen("/usr")));
        }
    }
    EGGS_ARRAY_PUSH(&arguments, NULL);
    run_helper((const char *const *)arguments.items, NULL, owners, NULL);
    eggs_file_list_free(&arguments);
}

static EggsPath owner_of(const EggsBuffer *owners, const char *library) {
    EggsPath package = {0};
    for (const char *line = eggs_buffer_text(owners); *line && !package.text[0];) {
        size_t length = strcspn(line, "\n");
        bool is_complaint = strncmp(line, "dpkg-query:", strlen("dpkg-query:")) == 0;
        const char *path = is_complaint ? NULL : memchr(line, '/', length);
        EggsPath file = {0};
        if (path) {
            snprintf(file.text, sizeof file.text, "%.*s", (int)(line + length - path), path);
        }
        if (path && strcmp(eggs_path_absolute(file.text).text, library) == 0) {
            snprintf(package.text, sizeof package.text, "%.*s", (int)strcspn(line, ":,"), line);
        }
        line += length + (line[length] != '\0');
    }
    return package;
}

static bool write_library_licences(const Packing *packing, EggsError *error) {
    EggsBuffer owners = {0};
    EggsBuffer index = {0};
    ask_for_owners(packing, &owners);
    eggs_buffer_append_text(&index, "Each library is a separate file, which you may replace. Its "
                                    "source is that of the package\nnamed here, from the "
                                    "distribution on which the game was packed.\n\n");
    bool written = true;
    for (int i = 0; i < packing->libraries.count && written; i++) {
        const char *library = packing->libraries.items[i];
        EggsPath package = owner_of(&owners, library);
        bool known = package.text[0] && eggs_file_info(notice_of(package.text).text).exists;
        if (known) {
            written = copy_notice(packing, package.text, error);
        } else {
            eggs_log_write(NULL, EGGS_LOG_WARNING, library, 0,
                           "its licence was not found; add it to %s/ before you ship",
                           packing->licences_name);
        }
        eggs_buffer_format(&index, "%-36s %s\n", eggs_path_name(library),
                           known ? package.text : "unknown");
    }
    /* cglm is compiled into the engine. */
    written = written &&
              stage_bytes(packing, licence_name(packing, "libraries").text, &index, error) &&
              (!eggs_file_info(notice_of("libcglm-dev").text).exists ||
               copy_notice(packing, "libcglm-dev", error));
    eggs_buffer_free(&owners);
    eggs_buffer_free(&index);
    return written;
}

static bool write_font_licences(const Packing *packing, EggsError *error) {
    EggsBuffer text = {0};
    size_t size = 0;
    const void *built_in = eggs_default_font_file(false, &size);
    eggs_buffer_append_text(&text, "The default font\n\n");
    eggs_font_add_notices(built_in, size, 0, &text);
    bool read = true;
    for (int i = 0; i < packing->used.count && read; i++) {
        const char *path = packing->used.items[i];
        const char *kind = eggs_asset_kind_of(path);
        if (!kind || strcmp(kind, "font") != 0) {
            continue;
        }
        EggsCacheEntry entry;
        read = read_cooked(packing, path, &entry, error);
        const EggsCookedFont *font = (const EggsCookedFont *)entry.cooked;
        for (uint32_t face = 0; read && face < font->face_count; face++) {
            eggs_buffer_format(&text, "\n%s\n\n%s\n", name_in_project(packing->project, path),
                               entry.cooked + font->faces[face].licence_offset);
        }
        eggs_cache_entry_free(&entry);
    }
    bool written = read && stage_bytes(packing, licence_name(packing, "fonts").text, &text, error);
    eggs_buffer_free(&text);
    return written;
}

static bool copy_games_own(const Packing *packing, EggsError *error) {
    static const char *const names[] = {"LICENSE", "LICENSE.txt", "LICENSE.md",
                                        "LICENCE", "LICENCE.txt", "COPYING"};
    const EggsProject *project = packing->project;
    if (project->credits[0] &&
        !stage_copy(packing, "CREDITS.txt", eggs_path_join(project->folder, project->credits).text,
                    error)) {
        return false;
    }
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        EggsPath path = eggs_path_join(project->folder, names[i]);
        if (eggs_file_info(path.text).size > 0 && !eggs_file_info(path.text).folder) {
            return stage_copy(packing, licence_name(packing, "game").text, path.text, error);
        }
    }
    return true;
}

static bool write_readme(const Packing *packing, EggsError *error) {
    struct utsname system = {0};
    uname(&system);
    const char *title = packing->project->title;
    EggsBuffer text = {0};
    eggs_buffer_format(
        &text,
        "%s\n\nTo play, start the program \"%s\" in this folder. --help lists its flags.\n\n"
        "It needs Linux on %s, glibc 2.%d or later, and OpenGL 3.3.\n"
        "If it cannot start, it says why in error.log, in its own folder under ~/.local/state.\n\n"
        "Made with EGGS %s. The licences of all its parts are in %s/.\n",
        title[0] ? title : packing->name.text, packing->name.text, system.machine,
        packing->glibc_minor, EGGS_VERSION, packing->licences_name);
    bool written = stage_bytes(packing, "README.txt", &text, error);
    eggs_buffer_free(&text);
    return written;
}

bool write_notices(const Packing *packing, EggsError *error) {
    return stage_copy(packing, licence_name(packing, "eggs").text,
                      installed_path("share/eggs/LICENSE").text, error) &&
           write_library_licences(packing, error) && write_font_licences(packing, error) &&
           copy_games_own(packing, error) && write_readme(packing, error);
}
