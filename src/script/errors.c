/* Lua's errors as the engine's, and the reverse. */
#include "script/scripts.h"

#include "core/number.h"
#include "core/text.h"
#include "stage/stage.h"

#include <limits.h>
#include <stdlib.h>

void eggs_script_error_here(lua_State *thread, const char *cause, EggsError *error) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(thread, level, &frame); level++) {
        if (lua_getinfo(thread, "Sl", &frame) && frame.currentline > 0) {
            EggsPath path = eggs_path_join(eggs_scripts_of(thread)->folder, frame.source + 1);
            eggs_error_set(error, EGGS_ERROR_VALUE, path.text, frame.currentline, "%s", cause);
            return;
        }
    }
    eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s", cause);
}

/* What follows "NAME:" at the start of a message, or NULL. Lua keeps only the end of a long name.
 */
static const char *after_name(const char *message, const char *name) {
    const char dots[] = "...";
    size_t length = strlen(name);
    if (length >= LUA_IDSIZE && strncmp(message, dots, strlen(dots)) == 0) {
        size_t kept = LUA_IDSIZE - sizeof dots;
        message += strlen(dots);
        name += length - kept;
        length = kept;
    }
    bool named = strncmp(message, name, length) == 0 && message[length] == ':';
    return named ? message + length + 1 : NULL;
}

void eggs_script_read_error(lua_State *thread, EggsError *error) {
    const EggsScripts *scripts = eggs_scripts_of(thread);
    const char *message =
        lua_isstring(thread, -1) ? lua_tostring(thread, -1) : "an error that is not a string";
    for (int i = 0; i < scripts->files.count; i++) {
        const EggsScriptFile *file = scripts->files.items[i];
        const char *rest = after_name(message, file->name);
        int64_t line = 0;
        rest = rest ? eggs_number_read_int(rest, &line) : NULL;
        if (rest && line >= 0 && line < INT_MAX && strncmp(rest, ": ", 2) == 0) {
            eggs_error_set(error, EGGS_ERROR_VALUE, file->path, (int)line, "%s", rest + 2);
            eggs_script_add_hint(scripts, error);
            return;
        }
    }
    eggs_script_error_here(thread, message, error);
}

_Noreturn void eggs_script_raise(lua_State *lua, const EggsError *error) {
    /* A script can keep the text, so it must not differ with where the game is installed. */
    const char *folder = eggs_scripts_of(lua)->folder;
    char text[sizeof *error];
    luaL_where(lua, 1);
    const char *inside = lua_pushfstring(lua, "%s/", folder);
    luaL_gsub(lua, eggs_error_text(error, text, sizeof text), inside, "");
    lua_remove(lua, -2);
    lua_concat(lua, 2);
    lua_error(lua);
    abort();
}

void eggs_scripts_report(EggsScripts *scripts, const EggsError *error) {
    const EggsError *last = &scripts->last_error;
    bool repeats = last->line == error->line && strcmp(last->file, error->file) == 0 &&
                   strcmp(last->cause, error->cause) == 0;
    if (!repeats) {
        scripts->last_error = *error;
        eggs_stage_refuse_edit(scripts->stage, error);
    }
}
