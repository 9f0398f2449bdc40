/* The string library: patterns go through the bounded matcher, other loops are charged for, and
 * nothing gives bytecode or an address. */
#include "script/sandbox/sandbox.h"

#include "script/sandbox/pattern.h"

enum { TEXT = 1, PATTERN, BYTES_AN_INSTRUCTION = 8 };

static EggsMatcher matcher_for(lua_State *lua, int text, int pattern) {
    size_t length = 0;
    EggsMatcher matcher = {.text = luaL_checklstring(lua, text, &length)};
    matcher.text_end = matcher.text + length;
    matcher.pattern = luaL_checklstring(lua, pattern, &length);
    matcher.pattern_end = matcher.pattern + length;
    return matcher;
}

static bool drop_anchor(EggsMatcher *matcher) {
    bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

static const char *match_at(lua_State *lua, EggsMatcher *matcher, const char *at) {
    int64_t budget = eggs_scripts_of(lua)->instructions_left;
    matcher->steps_left = budget;
    const char *end = eggs_pattern_match(matcher, at);
    eggs_script_charge(lua, budget - matcher->steps_left);
    if (matcher->mistake) {
        luaL_error(lua, "%s", matcher->mistake);
    }
    return end;
}

/* With no captures, the first is the whole match. */
static void push_capture(lua_State *lua, const EggsMatcher *matcher, int index, EggsCapture whole) {
    if (index > 0 && index >= matcher->capture_count) {
        luaL_error(lua, "invalid capture index %%%d in replacement string", index + 1);
    }
    EggsCapture capture = matcher->capture_count ? matcher->captures[index] : whole;
    if (capture.length == EGGS_CAPTURE_OPEN) {
        luaL_error(lua, "unfinished capture");
    } else if (capture.length == EGGS_CAPTURE_POSITION) {
        lua_pushinteger(lua, capture.start - matcher->text + 1);
    } else {
        lua_pushlstring(lua, capture.start, (size_t)capture.length);
    }
}

static int push_captures(lua_State *lua, const EggsMatcher *matcher, EggsCapture whole) {
    int count = matcher->capture_count ? matcher->capture_count : 1;
    luaL_checkstack(lua, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(lua, matcher, i, whole);
    }
    return count;
}

/* From 0; past the text's length if the argument is. */
static ptrdiff_t starting_offset(lua_State *lua, const EggsMatcher *matcher, int place) {
    lua_Integer length = matcher->text_end - matcher->text;
    lua_Integer given = luaL_optinteger(lua, place, 1);
    if (given > 0) {
        return given - 1 > length ? length + 1 : given - 1;
    }
    return given == 0 || given < -length ? 0 : length + given;
}

/* The first match from an offset that does not end at `spent`; its start is NULL if there is none.
 */
static EggsCapture search(lua_State *lua, EggsMatcher *matcher, ptrdiff_t offset, bool anchored,
                          const char *spent) {
    for (; offset <= matcher->text_end - matcher->text; offset++) {
        const char *start = matcher->text + offset;
        const char *end = match_at(lua, matcher, start);
        if (end && end != spent) {
            return (EggsCapture){start, end - start};
        }
        if (anchored) {
            break;
        }
    }
    return (EggsCapture){0};
}

static EggsCapture search_plainly(lua_State *lua, const EggsMatcher *matcher, ptrdiff_t offset) {
    ptrdiff_t left = matcher->text_end - matcher->text - offset;
    ptrdiff_t length = matcher->pattern_end - matcher->pattern;
    const char *from = left >= 0 ? matcher->text + offset : NULL;
    const char *start = from ? memmem(from, (size_t)left, matcher->pattern, (size_t)length) : NULL;
    eggs_script_charge(lua, ((start ? start - from : left) + length) / BYTES_AN_INSTRUCTION);
    return (EggsCapture){start, length};
}

static bool has_no_specials(const EggsMatcher *matcher) {
    size_t length = (size_t)(matcher->pattern_end - matcher->pattern);
    return strcspn(matcher->pattern, "^$*+?.([%-") == length;
}

static int find(lua_State *lua) {
    EggsMatcher matcher = matcher_for(lua, TEXT, PATTERN);
    ptrdiff_t offset = starting_offset(lua, &matcher, 3);
    EggsCapture found = lua_toboolean(lua, 4) || has_no_specials(&matcher)
                            ? search_plainly(lua, &matcher, offset)
                            : search(lua, &matcher, offset, drop_anchor(&matcher), NULL);
    if (!found.start) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, found.start - matcher.text + 1);
    lua_pushinteger(lua, found.start - matcher.text + found.length);
    return 2 + (matcher.capture_count ? push_captures(lua, &matcher, found) : 0);
}

static int match(lua_State *lua) {
    EggsMatcher matcher = matcher_for(lua, TEXT, PATTERN);
    ptrdiff_t offset = starting_offset(lua, &matcher, 3);
    EggsCapture found = search(lua, &matcher, offset, drop_anchor(&matcher), NULL);
    lua_pushnil(lua);
    return found.start ? push_captures(lua, &matcher, found) : 1;
}

/* Its upvalues are the text, the pattern, the offset to go on from, and whether a match ended
 * there.
 */
static int next_match(lua_State *lua) {
    EggsMatcher matcher = matcher_for(lua, lua_upvalueindex(TEXT), lua_upvalueindex(PATTERN));
    ptrdiff_t offset = lua_tointeger(lua, lua_upvalueindex(3));
    const char *spent = lua_toboolean(lua, lua_upvalueindex(4)) ? matcher.text + offset : NULL;
    EggsCapture found = search(lua, &matcher, offset, false, spent);
    if (!found.start) {
        return 0;
    }
    lua_pushinteger(lua, found.start - matcher.text + found.length);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(4));
    return push_captures(lua, &matcher, found);
}

static int each_match(lua_State *lua) {
    EggsMatcher matcher = matcher_for(lua, TEXT, PATTERN);
    ptrdiff_t offset = starting_offset(lua, &matcher, 3);
    lua_settop(lua, PATTERN);
    lua_pushinteger(lua, offset);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

enum { REPLACEMENT = 3 };

static void add_template(luaL_Buffer *result, const EggsMatcher *matcher, EggsCapture found) {
    lua_State *lua = result->L;
    size_t length = 0;
    const char *template = lua_tolstring(lua, REPLACEMENT, &length);
    eggs_script_charge(lua, (int64_t)length);
    for (size_t i = 0; i < length; i++) {
        if (template[i] != '%' || template[++i] == '%') {
            luaL_addchar(result, template[i]);
        } else if (template[i] == '0') {
            luaL_addlstring(result, found.start, (size_t)found.length);
        } else if (template[i] >= '1' && template[i] <= '9') {
            push_capture(lua, matcher, template[i] - '1', found);
            luaL_addvalue(result);
        } else {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        }
    }
}

static void add_replacement(luaL_Buffer *result, const EggsMatcher *matcher, EggsCapture found) {
    lua_State *lua = result->L;
    if (lua_isstring(lua, REPLACEMENT)) {
        add_template(result, matcher, found);
        return;
    }
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(lua, matcher, 0, found);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(lua, matcher, found), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushlstring(lua, found.start, (size_t)found.length);
    } else if (!lua_isstring(lua, -1)) {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
    luaL_addvalue(result);
}

static int substitute(lua_State *lua) {
    EggsMatcher matcher = matcher_for(lua, TEXT, PATTERN);
    bool replaces = lua_isstring(lua, REPLACEMENT) || lua_istable(lua, REPLACEMENT) ||
                    lua_isfunction(lua, REPLACEMENT);
    luaL_argexpected(lua, replaces, REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    bool anchored = drop_anchor(&matcher);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    const char *copied = matcher.text;
    lua_Integer count = 0;
    for (; count < most && !(anchored && count > 0); count++) {
        EggsCapture found =
            search(lua, &matcher, copied - matcher.text, anchored, count ? copied : NULL);
        if (!found.start) {
            break;
        }
        luaL_addlstring(&result, copied, (size_t)(found.start - copied));
        add_replacement(&result, &matcher, found);
        copied = found.start + found.length;
    }
    luaL_addlstring(&result, copied, (size_t)(matcher.text_end - copied));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

static int charge_by_length(lua_State *lua) {
    size_t length = lua_type(lua, TEXT) == LUA_TSTRING ? lua_rawlen(lua, TEXT) : 0;
    eggs_script_charge(lua, (int64_t)(length / BYTES_AN_INSTRUCTION));
    return eggs_sandbox_original(lua);
}

static int charge_by_results(lua_State *lua) {
    int count = eggs_sandbox_original(lua);
    eggs_script_charge(lua, count);
    return count;
}

static int repeat(lua_State *lua) {
    lua_Integer count = luaL_checkinteger(lua, 2);
    if (count > EGGS_SCRIPT_MAX_STRING_BYTES && *luaL_checkstring(lua, TEXT)) {
        eggs_script_pass_doom(lua, LUA_ERRMEM);
    }
    eggs_script_charge(lua, count);
    return eggs_sandbox_original(lua);
}

static int format(lua_State *lua) {
    const char *template = luaL_checkstring(lua, TEXT);
    const char *end = template + lua_rawlen(lua, TEXT);
    for (const char *at = template; at < end; at++) {
        if (*at == '%') {
            at += 1 + strspn(at + 1, "-+ #.0123456789");
            luaL_argcheck(lua, *at != 'p', TEXT, "scripts cannot see addresses");
        }
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_type(lua, i) >= LUA_TTABLE) {
            eggs_sandbox_push_text(lua, i);
            lua_replace(lua, i);
        }
    }
    return charge_by_length(lua);
}

void eggs_sandbox_open_strings(lua_State *lua) {
    static const luaL_Reg strings[] = {{"find", find},
                                       {"match", match},
                                       {"gmatch", each_match},
                                       {"gsub", substitute},
                                       {"format", format},
                                       {"rep", repeat},
                                       {"byte", charge_by_results},
                                       {"pack", charge_by_length},
                                       {"packsize", charge_by_length},
                                       {"unpack", charge_by_length},
                                       {NULL, NULL}};
    static const luaL_Reg characters[] = {{"len", charge_by_length},
                                          {"offset", charge_by_length},
                                          {"codepoint", charge_by_results},
                                          {NULL, NULL}};
    lua_getglobal(lua, "string");
    eggs_sandbox_wrap(lua, strings);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    lua_getglobal(lua, "utf8");
    eggs_sandbox_wrap(lua, characters);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushliteral(lua, "string");
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 4);
}
