/* Vec and Rotation: values that never change, so they can be shared freely. */
#include "script/libraries/parts.h"

static EggsVec3 vec_at(lua_State *lua, int place) {
    return *(const EggsVec3 *)luaL_checkudata(lua, place, "Vec");
}

static EggsQuat rotation_at(lua_State *lua, int place) {
    return *(const EggsQuat *)luaL_checkudata(lua, place, "Rotation");
}

static int give(lua_State *lua, EggsVec3 vector) {
    eggs_script_push_vec(lua, vector);
    return 1;
}

static int add(lua_State *lua) {
    return give(lua, eggs_vec3_add(vec_at(lua, 1), vec_at(lua, 2)));
}

static int subtract(lua_State *lua) {
    return give(lua, eggs_vec3_sub(vec_at(lua, 1), vec_at(lua, 2)));
}

static int negate(lua_State *lua) {
    return give(lua, eggs_vec3_sub(eggs_vec3(0, 0, 0), vec_at(lua, 1)));
}

static int multiply(lua_State *lua) {
    int factor = lua_isnumber(lua, 1) ? 1 : 2;
    return give(lua,
                eggs_vec3_scale(vec_at(lua, 3 - factor), (float)luaL_checknumber(lua, factor)));
}

static int divide(lua_State *lua) {
    EggsVec3 vector = vec_at(lua, 1);
    float divisor = (float)luaL_checknumber(lua, 2);
    return give(lua, eggs_vec3(vector.x / divisor, vector.y / divisor, vector.z / divisor));
}

static int equal(lua_State *lua) {
    const EggsVec3 *a = eggs_script_test_vec(lua, 1);
    const EggsVec3 *b = eggs_script_test_vec(lua, 2);
    lua_pushboolean(lua, a && b && a->x == b->x && a->y == b->y && a->z == b->z);
    return 1;
}

static int describe(lua_State *lua) {
    EggsVec3 vector = vec_at(lua, 1);
    lua_pushfstring(lua, "vec(%f, %f, %f)", (double)vector.x, (double)vector.y, (double)vector.z);
    return 1;
}

static int get_member(lua_State *lua) {
    EggsVec3 vector = vec_at(lua, 1);
    const char *name = luaL_checkstring(lua, 2);
    if (name[0] >= 'x' && name[0] <= 'z' && !name[1]) {
        lua_pushnumber(lua, (const float[]){vector.x, vector.y, vector.z}[name[0] - 'x']);
    } else {
        lua_getfield(lua, lua_upvalueindex(1), name);
    }
    return 1;
}

static int refuse_change(lua_State *lua) {
    return luaL_error(lua, "a Vec cannot be changed; make a new one with vec(x, y, z)");
}

static int turn(lua_State *lua) {
    if (eggs_script_test_vec(lua, 2)) {
        return give(lua, eggs_quat_rotate(rotation_at(lua, 1), vec_at(lua, 2)));
    }
    EggsQuat both = eggs_quat_multiply(rotation_at(lua, 1), rotation_at(lua, 2));
    eggs_script_push_rotation(lua, eggs_quat_normalize(both));
    return 1;
}

static int same_rotation(lua_State *lua) {
    const EggsQuat *a = eggs_script_test_rotation(lua, 1);
    const EggsQuat *b = eggs_script_test_rotation(lua, 2);
    lua_pushboolean(lua, a && b && a->x == b->x && a->y == b->y && a->z == b->z && a->w == b->w);
    return 1;
}

static int describe_rotation(lua_State *lua) {
    EggsVec3 angles = eggs_quat_to_euler(rotation_at(lua, 1));
    lua_pushfstring(lua, "rotation.euler(%f, %f, %f)", (double)angles.x, (double)angles.y,
                    (double)angles.z);
    return 1;
}

static void add_operators(EggsScriptCall *call) {
    static const luaL_Reg operators[] = {{"__add", add},           {"__sub", subtract},
                                         {"__unm", negate},        {"__mul", multiply},
                                         {"__div", divide},        {"__eq", equal},
                                         {"__index", get_member},  {"__newindex", refuse_change},
                                         {"__tostring", describe}, {NULL, NULL}};
    static const luaL_Reg rotation_operators[] = {
        {"__mul", turn}, {"__eq", same_rotation}, {"__tostring", describe_rotation}, {NULL, NULL}};
    lua_State *lua = call->scripts->lua;
    luaL_getmetatable(lua, "Vec");
    eggs_script_push_methods(lua, "Vec");
    luaL_setfuncs(lua, operators, 1);
    luaL_getmetatable(lua, "Rotation");
    luaL_setfuncs(lua, rotation_operators, 0);
    lua_pop(lua, 2);
}

/* A body that only works out one result. */
#define FORMULA(name, member, value)                                                               \
    EGGS_BODY(name) {                                                                              \
        RESULT(0).member = value;                                                                  \
        return true;                                                                               \
    }

FORMULA(make, vector, eggs_vec3(ARG(0).number, ARG(1).number, ARG(2).number))
FORMULA(length, number, eggs_vec3_length(ARG(0).vector))
FORMULA(distance, number, eggs_vec3_distance(ARG(0).vector, ARG(1).vector))
FORMULA(unit, vector, eggs_vec3_normalize(ARG(0).vector))
FORMULA(dot, number, eggs_vec3_dot(ARG(0).vector, ARG(1).vector))
FORMULA(cross, vector, eggs_vec3_cross(ARG(0).vector, ARG(1).vector))
FORMULA(mix, vector, eggs_vec3_lerp(ARG(0).vector, ARG(1).vector, ARG(2).number))
FORMULA(euler, rotation,
        eggs_quat_from_euler(eggs_vec3(ARG(0).number, ARG(1).number, ARG(2).number)))
FORMULA(about, rotation,
        eggs_quat_normalize(eggs_quat_from_axis(eggs_vec3_normalize(ARG(0).vector), ARG(1).number)))
FORMULA(facing, rotation,
        eggs_quat_look(ARG(0).vector, ARG(1).is_nil ? eggs_vec3(0, 1, 0) : ARG(1).vector))
FORMULA(inverse, rotation, eggs_quat_inverse(ARG(0).rotation))
FORMULA(slerp, rotation, eggs_quat_slerp(ARG(0).rotation, ARG(1).rotation, ARG(2).number))
FORMULA(angles, vector, eggs_quat_to_euler(ARG(0).rotation))

#define PURE EGGS_SCRIPT_PURE

static const EggsScriptFunction functions[] = {
    {"vec", "x: number?, y: number?, z: number?", "Vec", "What is left out is 0.", make, PURE},
    {"Vec:length", "", "number", "", length, PURE},
    {"Vec:distance", "other: Vec", "number", "", distance, PURE},
    {"Vec:unit", "", "Vec", "Of length 1; zero stays zero.", unit, PURE},
    {"Vec:dot", "other: Vec", "number", "", dot, PURE},
    {"Vec:cross", "other: Vec", "Vec", "", cross, PURE},
    {"Vec:lerp", "to: Vec, fraction: number", "Vec", "", mix, PURE},
    {"rotation.euler", "x: number, y: number, z: number", "Rotation",
     "Radians about each axis, composed as in a scene.", euler, PURE},
    {"rotation.about", "axis: Vec, radians: number", "Rotation", "", about, PURE},
    {"rotation.facing", "forward: Vec, up: Vec?", "Rotation", "Points -Z along `forward`.", facing,
     PURE},
    {"Rotation:inverse", "", "Rotation", "", inverse, PURE},
    {"Rotation:lerp", "to: Rotation, fraction: number", "Rotation", "The short way.", slerp, PURE},
    {"Rotation:angles", "", "Vec", "What rotation.euler would take.", angles, PURE},
};

const EggsScriptPart eggs_script_vectors = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Vectors and rotations",
     "A Vec has `x`, `y` and `z`, and `+`, `-`, `==`, and `*` and `/` by a number. A Rotation "
     "times "
     "a Vec turns it, and times a Rotation composes them. Neither can be changed."},
    .open = add_operators};
