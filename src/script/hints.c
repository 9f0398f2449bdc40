/* Advice about misspelt names. It is added to Lua's own messages, and not raised by a lookup, so
 * that a script can still test whether a release has a call. */
#include "script/scripts.h"

#include "core/text.h"
#include "schema/value.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define NIL_VALUE " a nil value ("

static bool is_absent_on_purpose(const char *global) {
    static const char *const absent[] = {"io",       "os",     "package",        "debug", "load",
                                         "loadfile", "dofile", "collectgarbage", "warn",  "_G"};
    for (int i = 0; i < EGGS_COUNT(absent); i++) {
        if (strcmp(absent[i], global) == 0) {
            return true;
        }
    }
    return false;
}

/* The whole name of the declared function whose last part is nearest to `wanted`, or NULL. */
static const char *nearest_function(const EggsScripts *scripts, const char *wanted) {
    EggsNearName near = {.wanted = wanted};
    const char *whole = NULL;
    for (int i = 0; i < scripts->libraries.count; i++) {
        const EggsScriptLibrary *library = scripts->libraries.items[i].library;
        for (int n = 0; n < library->count; n++) {
            const char *name = library->functions[n].name;
            const char *separator = strpbrk(name, ".:");
            const char *last = separator ? separator + 1 : name;
            eggs_near_name_offer(&near, last);
            whole = near.best == last ? name : whole;
        }
    }
    return whole;
}

void eggs_script_add_hint(const EggsScripts *scripts, EggsError *error) {
    const char *subject = strstr(error->cause, NIL_VALUE);
    char kind[16];
    char name[64];
    if (!subject || sscanf(subject, NIL_VALUE "%15s '%63[^']", kind, name) != 2) {
        return;
    }
    if (strcmp(kind, "global") == 0 && is_absent_on_purpose(name)) {
        eggs_error_set(error, error->code, error->file, error->line,
                       "%s; scripts have no `%s`, so that games replay", error->cause, name);
    } else if (strstr(error->cause, "attempt to call") && strcmp(kind, "local") != 0) {
        eggs_error_set(error, error->code, error->file, error->line, "%s%s", error->cause,
                       eggs_suggestion(nearest_function(scripts, name)).text);
    }
}

/* The handler that a name is another engine's word for, or another spelling of; or NULL. Near names
 * are not tried, since `kick` is no slip for `tick`. */
static const char *handler_meant_by(const char *name) {
    static const char *const words[][2] = {
        {"start", "start"}, {"init", "start"},  {"ready", "start"},    {"tick", "tick"},
        {"update", "tick"}, {"draw", "draw"},   {"render", "draw"},    {"bot", "bot"},
        {"enter", "enter"}, {"leave", "leave"}, {"contact", "contact"}};
    name += strncasecmp(name, "on", 2) == 0 ? 2 : 0;
    name += name[0] == '_';
    for (int i = 0; i < EGGS_COUNT(words); i++) {
        if (strcasecmp(name, words[i][0]) == 0) {
            return words[i][1];
        }
    }
    return NULL;
}

static bool has_member(lua_State *lua, const EggsScriptFile *file, const char *name) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, file->table);
    bool has = eggs_script_swap_for_member(lua, name);
    lua_pop(lua, has);
    return has;
}

void eggs_script_check_handlers(const EggsScripts *scripts, EggsScriptFile *file) {
    if (file->handlers_checked) {
        return;
    }
    file->handlers_checked = true;
    lua_State *lua = scripts->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, file->table);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        bool named = lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1);
        const char *meant = named ? handler_meant_by(lua_tostring(lua, -2)) : NULL;
        if (meant && !has_member(lua, file, meant)) {
            lua_Debug function;
            lua_pushvalue(lua, -1);
            lua_getinfo(lua, ">S", &function);
            bool is_here = strcmp(function.source + 1, file->name) == 0;
            eggs_log_write(scripts->log, EGGS_LOG_WARNING, file->path,
                           is_here ? function.linedefined : 0,
                           "the engine never calls `%s`; did you mean the handler `%s`?",
                           lua_tostring(lua, -2), meant);
        }
    }
    lua_pop(lua, 1);
}
