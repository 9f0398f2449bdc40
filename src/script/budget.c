/* The budgets of memory and instructions. When one runs out the script is doomed: from then on
 * everything that could catch the error raises it again. */
#include "script/scripts.h"

#include "core/clock.h"

#include <stdio.h>

enum {
    HOOK_INSTRUCTIONS = 200,
    INSTRUCTIONS_A_GLANCE = 4000,
    COUNTS_A_SOUNDING = 32,
    MOST_CALLS_DEEP = 50000
};

typedef enum Lack { MEMORY, INSTRUCTIONS, TIME } Lack;

static void doom(lua_State *lua, Lack lack) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    if (scripts->doomed) {
        return;
    }
    char cause[200];
    if (lack == MEMORY) {
        snprintf(cause, sizeof cause,
                 "out of memory: scripts may use %zu KiB in all, and a string %d KiB",
                 scripts->desc.memory_bytes / 1024, EGGS_SCRIPT_MAX_STRING_BYTES / 1024);
    } else if (lack == INSTRUCTIONS) {
        snprintf(cause, sizeof cause,
                 "more than %lld instructions in one tick: is this an endless loop?",
                 (long long)scripts->desc.instructions);
    } else {
        snprintf(cause, sizeof cause,
                 "more than %g seconds without a wait: is this an endless loop?",
                 scripts->desc.seconds);
    }
    scripts->doomed = true;
    scripts->exhausted = lack == MEMORY;
    eggs_script_error_here(lua, cause, &scripts->doom);
    scripts->doom.code = EGGS_ERROR_LIMIT;
}

/* Some single instructions are slow and cannot be charged for: comparing long strings, passing on
 * thousands of arguments, remaking a large body. A loop of them would hang the game for hours
 * before its count ran out. Short handlers never read the clock. */
static bool is_overdue(EggsScripts *scripts) {
    if (scripts->instructions_left > scripts->next_glance) {
        return false;
    }
    scripts->next_glance = scripts->instructions_left - INSTRUCTIONS_A_GLANCE;
    double now = eggs_clock_thread_seconds();
    if (scripts->deadline == 0) {
        scripts->deadline = now + scripts->desc.seconds;
    }
    return now > scripts->deadline;
}

void eggs_script_pass_doom(lua_State *lua, int status) {
    /* A __close handler can put an error of its own in place of the lack of memory. */
    if (status == LUA_ERRMEM || eggs_scripts_of(lua)->starved) {
        doom(lua, MEMORY);
    }
    if (eggs_scripts_of(lua)->doomed) {
        lua_pushboolean(lua, false);
        lua_error(lua);
    }
}

void eggs_script_charge(lua_State *lua, int64_t instructions) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    if (instructions > scripts->instructions_left) {
        doom(lua, INSTRUCTIONS);
    } else if (is_overdue(scripts)) {
        doom(lua, TIME);
    } else if (instructions > 0) {
        scripts->instructions_left -= instructions;
    }
    eggs_script_pass_doom(lua, LUA_OK);
}

static void count_instructions(lua_State *lua, lua_Debug *event) {
    (void)event;
    EggsScripts *scripts = eggs_scripts_of(lua);
    eggs_script_charge(lua, HOOK_INSTRUCTIONS);
    /* Lua's own limit is so deep that endless recursion would use up the memory first. */
    lua_Debug frame;
    if (++scripts->counts % COUNTS_A_SOUNDING == 0 && lua_getstack(lua, MOST_CALLS_DEEP, &frame)) {
        luaL_error(lua, "stack overflow: calls go more than %d deep", MOST_CALLS_DEEP);
    }
}

lua_State *eggs_script_new_state(EggsScripts *scripts) {
    lua_State *lua = eggs_script_open_heap(scripts);
    *(EggsScripts **)lua_getextraspace(lua) = scripts;
    /* Each coroutine inherits the hook. */
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    return lua;
}

/* A script's handlers and tasks share a budget, so that starting more of them gains nothing. */
static int64_t *spent_by_current(const EggsScripts *scripts) {
    EggsScript *script = scripts->phase == EGGS_PHASE_PLAY ? scripts->current : NULL;
    if (script && script->spent_in != scripts->steps) {
        script->spent_in = scripts->steps;
        script->spent = 0;
    }
    return script ? &script->spent : NULL;
}

static void open_budget(EggsScripts *scripts, lua_State *thread, int64_t spent) {
    /* Drawing shares threads with play, and must leave nothing on their count. */
    lua_sethook(thread, count_instructions, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    scripts->instructions_left = scripts->desc.instructions - spent;
    scripts->next_glance = scripts->instructions_left - INSTRUCTIONS_A_GLANCE;
    scripts->deadline = 0;
    scripts->counts = 0;
    scripts->doomed = false;
    scripts->exhausted = false;
    scripts->starved = false;
    scripts->refused_size = 0;
}

int eggs_script_resume(EggsScripts *scripts, lua_State *thread, int arguments, EggsError *error) {
    int64_t *spent = spent_by_current(scripts);
    open_budget(scripts, thread, spent ? *spent : 0);
    scripts->task_thread = thread;
    scripts->wish = (EggsScriptWait){.ticks = 1};
    scripts->limited = true;
    int results = 0;
    int status = lua_resume(thread, NULL, arguments, &results);
    scripts->limited = false;
    scripts->task_thread = NULL;
    if (spent) {
        *spent = scripts->desc.instructions - scripts->instructions_left;
    }
    if (status == LUA_ERRMEM || scripts->starved) {
        doom(thread, MEMORY);
    }
    if (scripts->doomed) {
        *error = scripts->doom;
        return LUA_ERRRUN;
    }
    if (status == LUA_YIELD) {
        lua_pop(thread, results);
    } else if (status != LUA_OK) {
        eggs_script_read_error(thread, error);
    }
    return status;
}
