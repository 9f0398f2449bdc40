/* Finding and running .lua files. Each runs once, with globals of its own, and returns a table. */
#include "script/scripts.h"

#include "core/file.h"
#include "core/text.h"

#include <stdio.h>

bool eggs_script_check_file_name(const char *name, EggsError *error) {
    bool leaves = name[0] == '/' || name[0] == '\\' || strchr(name, ':');
    for (const char *part = name; *part && !leaves; part += *part != '\0') {
        size_t length = strcspn(part, "/\\");
        leaves = length == 2 && strncmp(part, "..", length) == 0;
        part += length;
    }
    return !leaves || eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                     "'%s' leads out of the content folder", name);
}

static int add_file(EggsScripts *scripts, const char *path) {
    for (int i = 0; i < scripts->files.count; i++) {
        if (strcmp(scripts->files.items[i]->path, path) == 0) {
            return i;
        }
    }
    EggsScriptFile *file = EGGS_ARENA_NEW(scripts->arena, EggsScriptFile, 1);
    file->path = eggs_arena_copy_text(scripts->arena, path);
    file->name = file->path + strlen(scripts->folder) + 1;
    file->table = LUA_NOREF;
    eggs_watch_add(&file->watch, path, eggs_watch_stamp(path));
    EGGS_ARRAY_PUSH(&scripts->files, file);
    return scripts->files.count - 1;
}

static bool resolve(const EggsScripts *scripts, const char *reference, const char *named_by,
                    EggsPath *path, EggsError *error) {
    if (!eggs_text_ends_any_case(reference, ".lua")) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "'%s' is not a .lua file",
                              reference);
    }
    EggsContentDesc desc = eggs_content_defaults();
    desc.folder = scripts->folder;
    EggsContent *own = scripts->stage ? NULL : eggs_content_create(&desc, error);
    EggsContent *content = scripts->stage ? eggs_stage_describe(scripts->stage)->content : own;
    /* With no file to look beside, the content would try the current folder too. */
    EggsPath top = eggs_path_join(scripts->folder, "main.lua");
    bool found = content && eggs_content_resolve(content, reference, named_by ? named_by : top.text,
                                                 path->text, error);
    eggs_content_destroy(own);
    if (!found) {
        return error && eggs_error_set(error, error->code, NULL, 0, "%s", error->cause);
    }
    *path = eggs_path_absolute(path->text);
    size_t length = strlen(scripts->folder);
    return (strncmp(path->text, scripts->folder, length) == 0 && path->text[length] == '/') ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "'%s' leads out of the content folder",
                          reference);
}

int eggs_script_find_file(EggsScripts *scripts, const char *reference, const char *named_by,
                          EggsError *error) {
    char key[2 * EGGS_PATH_MAX];
    snprintf(key, sizeof key, "%s\n%s", named_by ? named_by : "", reference);
    int file = eggs_map_get_text(&scripts->file_by_reference, key);
    EggsPath path;
    if (file != EGGS_MAP_ABSENT) {
        return file;
    }
    if (!resolve(scripts, reference, named_by, &path, error)) {
        return EGGS_SCRIPT_NO_FILE;
    }
    file = add_file(scripts, path.text);
    eggs_map_set_text(&scripts->file_by_reference, key, file);
    return file;
}

int eggs_script_compile(lua_State *lua, const EggsScriptFile *file) {
    const char mark[] = "\xef\xbb\xbf";
    char name[EGGS_PATH_MAX + 1];
    snprintf(name, sizeof name, "@%s", file->name);
    EggsBuffer text = {0};
    EggsError error;
    if (!eggs_file_read(file->path, EGGS_SCRIPT_MAX_FILE_BYTES, &text, &error)) {
        lua_pushfstring(lua, "%s:0: %s", file->name, error.cause);
        return LUA_ERRFILE;
    }
    size_t start = strncmp(text.bytes, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    bool bytecode = text.bytes[start] == LUA_SIGNATURE[0];
    int status = luaL_loadbufferx(lua, text.bytes + start, text.size - start, name, "t");
    eggs_buffer_free(&text);
    if (bytecode) {
        lua_pop(lua, 1);
        lua_pushfstring(lua, "%s:1: it is bytecode, and scripts must be text", file->name);
    }
    return status;
}

static void give_own_globals(lua_State *lua) {
    lua_newtable(lua);
    luaL_setmetatable(lua, "globals");
    lua_setupvalue(lua, -2, 1);
}

/* Its argument is the file's index. */
static int run(lua_State *lua) {
    const EggsScriptFile *file = eggs_scripts_of(lua)->files.items[lua_tointeger(lua, 1)];
    if (eggs_script_compile(lua, file) != LUA_OK) {
        return lua_error(lua);
    }
    give_own_globals(lua);
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, -1)) {
        lua_pushfstring(lua, "%s:0: a script must end by returning a table", file->name);
        return lua_error(lua);
    }
    eggs_scripts_listen_for_table(lua, -1);
    return 1;
}

bool eggs_script_run_file(EggsScripts *scripts, int file, EggsError *error) {
    lua_State *thread = lua_newthread(scripts->lua);
    lua_pushcfunction(thread, run);
    lua_pushinteger(thread, file);
    EggsScriptPhase phase = scripts->phase;
    scripts->phase = EGGS_PHASE_LOADING;
    scripts->files.items[file]->loading = true;
    bool done = eggs_script_resume(scripts, thread, 1, error) == LUA_OK;
    scripts->files.items[file]->loading = false;
    scripts->phase = phase;
    if (done) {
        lua_xmove(thread, scripts->lua, 1);
        lua_insert(scripts->lua, -2);
    } else if (!error->file[0]) {
        eggs_error_locate(error, scripts->files.items[file]->path, 0);
    }
    lua_pop(scripts->lua, 1);
    return done;
}

bool eggs_script_load_file(EggsScripts *scripts, int file, EggsError *error) {
    if (scripts->files.items[file]->table != LUA_NOREF) {
        return true;
    }
    EggsError unused;
    if (!eggs_script_run_file(scripts, file, error ? error : &unused)) {
        return false;
    }
    scripts->files.items[file]->table = luaL_ref(scripts->lua, LUA_REGISTRYINDEX);
    return true;
}

static void run_inside(lua_State *lua, int index) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    EggsScriptFile *file = scripts->files.items[index];
    EggsScriptPhase phase = scripts->phase;
    if (file->loading) {
        luaL_error(lua, "%s requires itself, through this file", file->name);
    }
    if (phase == EGGS_PHASE_DRAW || phase == EGGS_PHASE_BOT) {
        luaL_error(lua, "%s cannot be loaded from `draw` or `bot`", file->name);
    }
    lua_pushcfunction(lua, run);
    lua_pushinteger(lua, index);
    file->loading = true;
    scripts->phase = EGGS_PHASE_LOADING;
    int status = lua_pcall(lua, 1, 1, 0);
    file->loading = false;
    scripts->phase = phase;
    if (status != LUA_OK) {
        eggs_script_pass_doom(lua, status);
        lua_error(lua);
    }
    file->table = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void eggs_script_require(lua_State *lua, int file) {
    const EggsScripts *scripts = eggs_scripts_of(lua);
    if (scripts->files.items[file]->table == LUA_NOREF) {
        run_inside(lua, file);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->files.items[file]->table);
}
