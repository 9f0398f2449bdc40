/* The ground, the water and the weather. */
#include "script/libraries/parts.h"

#include "nodes/outdoors/outdoors.h"

EggsActor eggs_script_land(const EggsStage *stage) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    if (!outdoors || outdoors->terrains.count == 0) {
        return (EggsActor){0};
    }
    EggsActor top = outdoors->terrains.items[0];
    while (eggs_actor_parent(stage, top).generation) {
        top = eggs_actor_parent(stage, top);
    }
    return top;
}

EGGS_BODY(ground) {
    EggsVec2 point = eggs_vec3_to_plane(ARG(0).vector);
    RESULT(0).vector = eggs_vec3_from_plane(point, eggs_stage_ground_height(call->stage, point));
    RESULT(1).vector = eggs_stage_ground_normal(call->stage, point);
    return true;
}

EGGS_BODY(water_depth) {
    RESULT(0).number = eggs_stage_water_depth(call->stage, eggs_vec3_to_plane(ARG(0).vector));
    return true;
}

EGGS_BODY(ray) {
    lua_State *lua = eggs_call_lua(call);
    eggs_script_charge(lua, EGGS_SCRIPT_HEAVY_WORK);
    EggsVec3 way = eggs_vec3_sub(ARG(1).vector, ARG(0).vector);
    float length = eggs_vec3_length(way);
    EggsRay line = {ARG(0).vector, eggs_vec3_normalize(way)};
    float distance = INFINITY;
    EggsActor land = eggs_script_land(call->stage);
    EggsActor hit =
        length > 0 ? eggs_ray_hits_scenery(line, call->stage, land, &distance) : (EggsActor){0};
    if (distance <= length) {
        lua_newtable(lua);
        eggs_script_push_actor(lua, hit);
        lua_setfield(lua, -2, "actor");
        eggs_script_push_vec(lua, eggs_ray_point(line, distance));
        lua_setfield(lua, -2, "point");
        lua_pushnumber(lua, distance);
        lua_setfield(lua, -2, "distance");
    }
    return true;
}

static void set_number(lua_State *lua, const char *name, float number) {
    lua_pushnumber(lua, number);
    lua_setfield(lua, -2, name);
}

EGGS_BODY(weather) {
    lua_State *lua = eggs_call_lua(call);
    EggsWeather now = eggs_stage_weather(call->stage);
    lua_newtable(lua);
    set_number(lua, "rain", now.rain);
    set_number(lua, "snow", now.snow);
    set_number(lua, "snow_cover", now.snow_cover);
    eggs_script_push_vec(lua, eggs_vec3_from_plane(now.wind, 0));
    lua_setfield(lua, -2, "wind");
    return true;
}

EGGS_BODY(change_weather) {
    return eggs_stage_change_weather(call->stage, ARG(0).actor, ARG(1).number) ||
           EGGS_REFUSE("the actor is not an awake WeatherNode");
}

#define READS EGGS_SCRIPT_READS

static const EggsScriptFunction functions[] = {
    {"outdoors.ground", "at: Vec", "Vec, Vec",
     "The point of the terrain under or over it, and its normal.", ground, READS},
    {"outdoors.water_depth", "at: Vec", "number", "In metres; 0 where it is dry.", water_depth,
     READS},
    {"outdoors.ray", "from: Vec, to: Vec", "{actor: Actor, point: Vec, distance: number}?",
     "The first terrain on the way, or collision mesh of the scene that holds it.", ray, READS},
    {"outdoors.weather", "", "{rain: number, snow: number, snow_cover: number, wind: Vec}",
     "As it is now, part of the way through any change.", weather, READS},
    {"outdoors.change_weather", "weather: Actor, seconds: number", "", "Blends to a WeatherNode.",
     change_weather},
};

const EggsScriptPart eggs_script_outdoors = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Outdoors",
     "[Terrain, water and weather](outdoors.md). With no terrain, the ground is level at 0."}};
