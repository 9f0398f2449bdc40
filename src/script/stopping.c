/* What becomes of a script that has failed, and of the others of its file. */
#include "script/scripts.h"

#include "script/values.h"

/* The memory is most likely held by the file's locals or by the fields of its actors. Unless those
 * go, every other script would fail in turn. */
static void give_up_memory(EggsScripts *scripts, int file) {
    lua_State *lua = scripts->lua;
    for (int i = 0; i < scripts->running.count; i++) {
        EggsScript *script = scripts->running.items[i];
        if (script->file == file && eggs_actor_exists(scripts->stage, script->actor)) {
            script->stopped = true;
            script->started = false;
            eggs_script_push_actor(lua, script->actor);
            lua_pushnil(lua);
            lua_setiuservalue(lua, -2, 1);
            lua_pop(lua, 1);
        }
    }
    luaL_unref(lua, LUA_REGISTRYINDEX, scripts->files.items[file]->table);
    scripts->files.items[file]->table = LUA_NOREF;
}

static void halt(EggsScript *script, EggsScriptPhase phase) {
    script->draw_stopped |= phase == EGGS_PHASE_DRAW;
    script->bot_stopped |= phase == EGGS_PHASE_BOT;
    script->stopped |= phase != EGGS_PHASE_DRAW && phase != EGGS_PHASE_BOT;
}

/* A thousand actors with the same endless loop would each take their turn to hang the game. */
static void note_runaway(EggsScripts *scripts, int file) {
    const int most_runaways = 3;
    if (++scripts->files.items[file]->runaways[scripts->phase] < most_runaways) {
        return;
    }
    for (int i = 0; i < scripts->running.count; i++) {
        if (scripts->running.items[i]->file == file) {
            halt(scripts->running.items[i], scripts->phase);
        }
    }
}

void eggs_script_stop(EggsScripts *scripts, EggsScript *script, const EggsError *error) {
    EggsError placed = *error;
    if (!placed.file[0] && script->file != EGGS_SCRIPT_NO_FILE) {
        eggs_error_locate(&placed, scripts->files.items[script->file]->path, 0);
    }
    halt(script, scripts->phase);
    scripts->error_count++;
    eggs_scripts_report(scripts, &placed);
    if (script->file == EGGS_SCRIPT_NO_FILE) {
        return;
    }
    if (scripts->exhausted) {
        give_up_memory(scripts, script->file);
    } else if (scripts->doomed) {
        note_runaway(scripts, script->file);
    }
}
