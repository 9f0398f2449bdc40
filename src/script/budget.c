/* The budgets of memory and instructions. When one runs out the script is doomed: from then on
 * everything that could catch the error raises it again. */
#include "script/scripts.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    HOOK_INSTRUCTIONS = 200,
    BYTES_AN_INSTRUCTION = 64,
    LONG_STRING_BYTES = 1024,
    STRING_HEADER_BYTES = 64
};

/* Lua collects its garbage and asks again for an object, but not for the buffer in which a library
 * builds a string. So what is not a new object may overdraw by this much. */
#define OVERDRAFT_BYTES ((size_t)4 * EGGS_SCRIPT_MAX_STRING_BYTES)

/* `type` is that of a new object, and otherwise 0. */
static bool is_refused(EggsScripts *scripts, size_t type, size_t old_size, size_t size) {
    /* Joining long strings is one instruction, however much it copies. */
    if (type == LUA_TSTRING && size > LONG_STRING_BYTES) {
        scripts->instructions_left -= (int64_t)(size / BYTES_AN_INSTRUCTION);
        if (size > EGGS_SCRIPT_MAX_STRING_BYTES + STRING_HEADER_BYTES) {
            return true;
        }
    }
    if (scripts->memory_used - old_size + size <=
        scripts->desc.memory_bytes + (type ? 0 : OVERDRAFT_BYTES)) {
        return false;
    }
    /* Lua now collects all its garbage and asks again. */
    scripts->instructions_left -= (int64_t)(scripts->memory_used / BYTES_AN_INSTRUCTION);
    return true;
}

static void *allocate(void *user, void *memory, size_t size_or_type, size_t size) {
    EggsScripts *scripts = user;
    size_t old_size = memory ? size_or_type : 0;
    if (size > old_size && scripts->limited) {
        bool refused = is_refused(scripts, memory ? 0 : size_or_type, old_size, size);
        scripts->starved |= refused && scripts->refused_size == size;
        scripts->refused_size = refused ? size : 0;
        if (refused) {
            return NULL;
        }
    }
    scripts->memory_used += size - old_size;
    if (size == 0) {
        eggs_free(memory);
        return NULL;
    }
    return eggs_resize(memory, size, 1);
}

static void doom(lua_State *lua, bool by_memory) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    if (scripts->doomed) {
        return;
    }
    char cause[200];
    if (by_memory) {
        snprintf(cause, sizeof cause,
                 "out of memory: scripts may use %zu KiB in all, and a string %d KiB",
                 scripts->desc.memory_bytes / 1024, EGGS_SCRIPT_MAX_STRING_BYTES / 1024);
    } else {
        snprintf(cause, sizeof cause,
                 "more than %lld instructions without a wait: is this an endless loop?",
                 (long long)scripts->desc.instructions);
    }
    scripts->doomed = true;
    scripts->exhausted = by_memory;
    eggs_script_error_here(lua, cause, &scripts->doom);
    scripts->doom.code = EGGS_ERROR_LIMIT;
}

void eggs_script_pass_doom(lua_State *lua, int status) {
    /* A __close handler can put an error of its own in place of the lack of memory. */
    if (status == LUA_ERRMEM || eggs_scripts_of(lua)->starved) {
        doom(lua, true);
    }
    if (eggs_scripts_of(lua)->doomed) {
        lua_pushboolean(lua, false);
        lua_error(lua);
    }
}

void eggs_script_charge(lua_State *lua, int64_t instructions) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    if (instructions > scripts->instructions_left) {
        doom(lua, false);
    } else if (instructions > 0) {
        scripts->instructions_left -= instructions;
    }
    eggs_script_pass_doom(lua, LUA_OK);
}

static void count_instructions(lua_State *lua, lua_Debug *event) {
    (void)event;
    eggs_script_charge(lua, HOOK_INSTRUCTIONS);
}

lua_State *eggs_script_new_state(EggsScripts *scripts) {
    lua_State *lua = lua_newstate(allocate, scripts);
    *(EggsScripts **)lua_getextraspace(lua) = scripts;
    /* Each coroutine inherits the hook. */
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    return lua;
}

int eggs_script_resume(EggsScripts *scripts, lua_State *thread, int arguments, EggsError *error) {
    /* Starting the count afresh keeps drawing, which shares threads with play, out of its budget.
     */
    lua_sethook(thread, count_instructions, LUA_MASKCOUNT, HOOK_INSTRUCTIONS);
    scripts->instructions_left = scripts->desc.instructions;
    scripts->doomed = false;
    scripts->exhausted = false;
    scripts->starved = false;
    scripts->refused_size = 0;
    scripts->task_thread = thread;
    scripts->wish = (EggsScriptWait){.ticks = 1};
    scripts->limited = true;
    int results = 0;
    int status = lua_resume(thread, NULL, arguments, &results);
    scripts->limited = false;
    scripts->task_thread = NULL;
    if (status == LUA_ERRMEM || scripts->starved) {
        doom(thread, true);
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
