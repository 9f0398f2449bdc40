/* Lua's memory. It is counted against the budget, and each block is numbered as it is made, which
 * gives tables and functions an order that owes nothing to their addresses. */
#include "script/scripts.h"

enum { BYTES_AN_INSTRUCTION = 64, LONG_STRING_BYTES = 1024, STRING_HEADER_BYTES = 64 };

/* It lies before each block. Lua needs no stricter alignment than this keeps. */
typedef int64_t Serial;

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
    Serial *serial = memory ? (Serial *)memory - 1 : NULL;
    if (size == 0) {
        eggs_free(serial);
        return NULL;
    }
    serial = eggs_resize(serial, sizeof *serial + size, 1);
    *serial = ++scripts->blocks_made;
    scripts->newest_block = serial + 1;
    return serial + 1;
}

lua_State *eggs_script_open_heap(EggsScripts *scripts) {
    lua_State *lua = lua_newstate(allocate, scripts);
    const char *bytes = lua_newuserdatauv(lua, 0, 0);
    scripts->userdata_header = bytes - (const char *)scripts->newest_block;
    lua_pop(lua, 1);
    return lua;
}

/* A C function without upvalues is only its address. */
static bool has_block(lua_State *lua, int place) {
    if (!lua_iscfunction(lua, place)) {
        return true;
    }
    bool has_upvalue = lua_getupvalue(lua, place, 1) != NULL;
    lua_pop(lua, has_upvalue);
    return has_upvalue;
}

int64_t eggs_script_serial(lua_State *lua, int place) {
    const char *block = lua_topointer(lua, place);
    if (lua_isthread(lua, place)) {
        block -= LUA_EXTRASPACE;
    } else if (lua_isuserdata(lua, place)) {
        block -= eggs_scripts_of(lua)->userdata_header;
    }
    return has_block(lua, place) ? ((const Serial *)(const void *)block)[-1] : 0;
}
