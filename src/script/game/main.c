/* Turns what a main script declares into an app, and runs it. */
#include "script/game/game.h"

#include "app/app.h"
#include "app/failure.h"
#include "core/file.h"
#include "core/options.h"
#include "core/text.h"
#include "schema/value.h"

#include <stdio.h>

static bool is_set(lua_State *lua, const char *key, EggsArena *arena) {
    const char *text = eggs_declared_text(lua, key, arena);
    return text && strcmp(text, "true") == 0;
}

static bool read_actions(lua_State *lua, EggsAppDesc *desc, EggsArena *arena, EggsError *error) {
    size_t count = 0;
    if (!eggs_declared_list(lua, "actions", &count, error)) {
        return false;
    }
    if (count > EGGS_MAX_ACTIONS) {
        return EGGS_REFUSE("a game may have %d actions at most", EGGS_MAX_ACTIONS);
    }
    EggsAction *actions = EGGS_ARENA_NEW(arena, EggsAction, count);
    for (int i = 0; i < (int)count; i++) {
        if (lua_rawgeti(lua, -1, i + 1) != LUA_TTABLE || !eggs_declared_text(lua, "name", arena)) {
            return EGGS_REFUSE("each action is a table with a `name`");
        }
        if (!eggs_declared_only(lua, "an action", "name|label|keys|keys_2|mouse|pad|analog|joins",
                                error)) {
            return false;
        }
        actions[i] = (EggsAction){.name = eggs_declared_text(lua, "name", arena),
                                  .label = eggs_declared_text(lua, "label", arena),
                                  .keys_1 = eggs_declared_text(lua, "keys", arena),
                                  .keys_2 = eggs_declared_text(lua, "keys_2", arena),
                                  .mouse = eggs_declared_text(lua, "mouse", arena),
                                  .pad = eggs_declared_text(lua, "pad", arena),
                                  .analog = is_set(lua, "analog", arena),
                                  .joins = is_set(lua, "joins", arena)};
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    desc->actions = actions;
    desc->action_count = (int)count;
    return true;
}

static bool check_flags(const EggsTable *table, EggsError *error) {
    for (int i = 0; i < table->count; i++) {
        EggsKind kind = table->properties[i].kind;
        if (kind != EGGS_KIND_BOOL && kind != EGGS_KIND_INT && kind != EGGS_KIND_FLOAT &&
            kind != EGGS_KIND_CHOICE && kind != EGGS_KIND_TEXT) {
            return EGGS_REFUSE("a flag must be a bool, an int, a float, a choice or text");
        }
    }
    return true;
}

static bool read_canvas(lua_State *lua, EggsAppDesc *desc, EggsArena *arena, EggsError *error) {
    static const EggsProperty size = {EGGS_KIND_VEC2, .name = "canvas", .low = 16, .high = 16384};
    const char *text = eggs_declared_text(lua, "canvas", arena);
    EggsValue value = {.as.vec2 = desc->canvas.size};
    bool read = !text || eggs_value_parse(&size, text, &value, error);
    desc->canvas.size = value.as.vec2;
    return read || EGGS_REFUSE("canvas: %s", error->cause);
}

static bool read_main(EggsLuaGame *game, EggsAppDesc *desc, EggsError *error) {
    lua_State *lua = game->declarations->lua;
    EggsArena *arena = game->declarations->arena;
    const char *summary = eggs_declared_text(lua, "summary", arena);
    const char *version = eggs_declared_text(lua, "version", arena);
    desc->summary = summary ? summary : desc->summary;
    desc->version = version ? version : desc->version;
    game->sounds = eggs_declared_text(lua, "sounds", arena);
    game->flags_table = eggs_declared_table(lua, "flags", arena, error);
    game->settings_table =
        game->flags_table ? eggs_declared_table(lua, "settings", arena, error) : NULL;
    if (!game->settings_table || !check_flags(game->flags_table, error) ||
        (game->sounds && !eggs_script_check_file_name(game->sounds, error))) {
        return false;
    }
    game->settings = eggs_arena_alloc(arena, game->settings_table->size, 1);
    desc->flags = game->flags = eggs_arena_alloc(arena, game->flags_table->size, 1);
    desc->flags_table = game->flags_table;
    return read_canvas(lua, desc, arena, error) && read_actions(lua, desc, arena, error);
}

static int fail(const char *name, EggsError *error) {
    if (!error->file[0]) {
        eggs_error_locate(error, name, 0);
    }
    eggs_log_report(NULL, EGGS_LOG_ERROR, error);
    return EGGS_EXIT_FAILURE;
}

static int describe_types(const EggsLuaGame *game, const EggsAppDesc *desc) {
    EggsError error;
    int first_own = 0;
    EggsNodeTypes *types = eggs_app_make_types(desc, &first_own, NULL);
    bool added = eggs_scripts_add_listed_types(game->declarations, types, game->script, &error);
    if (added) {
        (void)fputs(eggs_node_types_describe(types, first_own, game->declarations->arena), stdout);
    }
    eggs_node_types_destroy(types);
    return added ? EGGS_EXIT_SUCCESS : fail(desc->name, &error);
}

static const char *find_flag(const char *name, int count, char **flags) {
    size_t length = strlen(name);
    for (int i = 0; i < count; i++) {
        if (strncmp(flags[i], name, length) == 0 && flags[i][length] == '=') {
            return flags[i] + length + 1;
        }
        if (strcmp(flags[i], name) == 0) {
            return i + 1 < count ? flags[i + 1] : "";
        }
    }
    return NULL;
}

static int fail_to_start(const char *name, int count, char **flags, EggsError *error) {
    bool unwatched =
        find_flag("--headless", count, flags) || find_flag("--describe-types", count, flags);
    return eggs_failure_tell(name, !unwatched, error);
}

/* The editor passes a whole path, and scripts name files from the content folder. */
static void shorten_scene_flag(const EggsProject *project, int count, char **flags,
                               EggsArena *arena) {
    EggsPath folder = eggs_path_join(eggs_path_absolute(project->content_folder).text, "");
    size_t length = strlen(folder.text);
    for (int i = 1; i < count; i++) {
        if (strcmp(flags[i - 1], "--scene") == 0) {
            EggsPath path = eggs_path_absolute(flags[i]);
            if (strncmp(path.text, folder.text, length) == 0) {
                flags[i] = eggs_arena_copy_text(arena, path.text + length);
            }
        }
    }
}

static int run(EggsLuaGame *game, const char *name, const EggsProject *project, int count,
               char **flags) {
    EggsError error;
    EggsPath path = eggs_path_join(project->content_folder, project->script);
    EggsAppDesc desc = eggs_app_defaults();
    if (!eggs_scripts_push_file(game->declarations, project->script, &error) ||
        !read_main(game, &desc, &error)) {
        if (!error.file[0]) {
            eggs_error_locate(&error, path.text, 0);
        }
        return fail_to_start(name, count, flags, &error);
    }
    desc.name = name;
    desc.project = project->folder;
    desc.user = game;
    desc.start = eggs_lua_game_start;
    desc.report = eggs_lua_game_report;
    if (find_flag("--describe-types", count, flags)) {
        return describe_types(game, &desc);
    }
    char **arguments = EGGS_ARENA_NEW(game->declarations->arena, char *, count + 2);
    arguments[0] = path.text;
    memcpy(arguments + 1, flags, (size_t)count * sizeof *flags);
    shorten_scene_flag(project, count, arguments + 1, game->declarations->arena);
    return eggs_app_main(&desc, count + 1, arguments);
}

int eggs_lua_game_run(const char *name, const char *folder, int count, char **flags) {
    const char *given = find_flag("--project", count, flags);
    EggsError error;
    EggsPack *pack = NULL;
    EggsProject *project =
        eggs_home_open(folder, given && given[0] ? given : NULL, &pack, NULL, &error);
    if (!project) {
        eggs_pack_close(pack);
        return fail_to_start(name, count, flags, &error);
    }
    EggsLuaGame game = {.script = project->script};
    game.declarations = eggs_scripts_open(NULL, project->content_folder, NULL);
    int status = run(&game, name, project, count, flags);
    eggs_record_free(&eggs_plain_table, &game.next_data);
    eggs_record_free(&eggs_plain_table, &game.report);
    eggs_scripts_close(game.declarations);
    eggs_project_close(project);
    eggs_pack_close(pack);
    return status;
}

int eggs_script_main(const char *name, int argc, char **argv) {
    return eggs_lua_game_run(name, name, argc - 1, argv + 1);
}

static void check_file(const char *path, EggsLog *log) {
    EggsScripts *scripts = eggs_scripts_open(NULL, eggs_path_folder(path).text, NULL);
    EggsScriptFile file = {.path = path, .name = eggs_path_name(path)};
    EGGS_ARRAY_PUSH(&scripts->files, &file);
    if (eggs_script_compile(scripts->lua, &file) != LUA_OK) {
        EggsError error;
        eggs_script_read_error(scripts->lua, &error);
        eggs_log_report(log, EGGS_LOG_ERROR, &error);
    }
    eggs_scripts_close(scripts);
}

void eggs_script_check_syntax(const char *path, EggsLog *log) {
    EggsFileList files = {0};
    if (eggs_file_info(path).folder) {
        eggs_folder_list(path, &files, NULL);
    }
    for (int i = 0; i < files.count; i++) {
        if (eggs_text_ends_any_case(files.items[i], ".lua")) {
            check_file(files.items[i], log);
        }
    }
    eggs_file_list_free(&files);
}
