/* Planets and walkers, and their handler `contact`. */
#include "script/libraries/parts.h"

#include "nodes/orbit/bodies.h"
#include "orbit/work.h"

/* What a look at a planet counts as, in instructions. */
enum { STEP_WORK = 10 };

static EggsOrbit *world_of(const EggsScriptCall *call) {
    return eggs_stage_find_orbit(call->stage);
}

/* The first argument's. `type` is NULL for either. */
static EggsOrbitBody body_of(const EggsScriptCall *call, const char *type) {
    EggsOrbitBody body = eggs_actor_orbit_body(call->stage, ARG(0).actor);
    if (!body.generation ||
        (type && !eggs_node_is(eggs_actor_node(call->stage, ARG(0).actor), type))) {
        eggs_script_refuse_actor(call, type ? type : "PlanetNode or WalkerNode");
    }
    return body;
}

static void tell_of_contact(const EggsScriptCall *call, EggsOrbitBody own, EggsOrbitBody other,
                            EggsVec3 point, EggsVec3 normal) {
    const EggsScriptValue values[] = {{.actor = eggs_actor_of_orbit_body(call->stage, other)},
                                      {.vector = point},
                                      {.vector = normal}};
    EggsActor actor = eggs_actor_of_orbit_body(call->stage, own);
    if (eggs_scripts_first_of(call->scripts, actor)) {
        eggs_scripts_tell(call->scripts, actor, "contact", "Actor, Vec, Vec", values);
    }
}

static void tell_of_contacts(EggsScriptCall *call) {
    EggsOrbitContacts contacts =
        world_of(call) ? eggs_orbit_contacts(world_of(call)) : (EggsOrbitContacts){0};
    for (int i = 0; i < contacts.count; i++) {
        const EggsOrbitContact *contact = &contacts.items[i];
        tell_of_contact(call, contact->a, contact->b, contact->point, contact->normal);
        tell_of_contact(call, contact->b, contact->a, contact->point,
                        eggs_vec3_scale(contact->normal, -1));
    }
}

static bool too_fast(EggsError *error) {
    return EGGS_REFUSE("a speed may be up to %g", (double)EGGS_ORBIT_MAX_SPEED);
}

EGGS_BODY(gravity) {
    if (world_of(call)) {
        RESULT(0).vector = eggs_orbit_gravity(world_of(call), ARG(0).vector);
    }
    return true;
}

EGGS_BODY(surface) {
    EggsOrbitBody planet = body_of(call, "PlanetNode");
    eggs_script_charge(eggs_call_lua(call), STEP_WORK);
    RESULT(0).vector = eggs_planet_surface(world_of(call), planet, ARG(1).vector);
    return true;
}

EGGS_BODY(velocity) {
    EggsOrbitBody body = body_of(call, NULL);
    RESULT(0).vector = eggs_orbit_velocity(world_of(call), body);
    return true;
}

EGGS_BODY(set_velocity) {
    EggsOrbitBody body = body_of(call, NULL);
    return eggs_orbit_set_velocity(world_of(call), body, ARG(1).vector) ||
           EGGS_REFUSE("only a walker or a free planet takes a velocity, of up to %g",
                       (double)EGGS_ORBIT_MAX_SPEED);
}

EGGS_BODY(walk) {
    EggsOrbitBody walker = body_of(call, "WalkerNode");
    return eggs_walker_walk(world_of(call), walker, ARG(1).vector) || too_fast(error);
}

EGGS_BODY(turn) {
    EggsOrbitBody walker = body_of(call, "WalkerNode");
    return eggs_walker_turn(world_of(call), walker, fmodf(ARG(1).number, EGGS_TAU));
}

EGGS_BODY(jump) {
    EggsOrbitBody walker = body_of(call, "WalkerNode");
    RESULT(0).boolean = eggs_walker_standing(world_of(call), walker);
    return !RESULT(0).boolean || eggs_walker_jump(world_of(call), walker, ARG(1).vector) ||
           too_fast(error);
}

EGGS_BODY(planet) {
    EggsOrbitBody walker = body_of(call, "WalkerNode");
    RESULT(0).actor =
        eggs_actor_of_orbit_body(call->stage, eggs_walker_planet(world_of(call), walker));
    RESULT(1).boolean = eggs_walker_standing(world_of(call), walker);
    return true;
}

static const EggsProperty path_properties[] = {
    {EGGS_PROPERTY(EggsOrbitPathDesc, jump, VEC3), "jump", "0 0 0", "Added to its velocity first.",
     EGGS_ORBIT_SPEED_RANGE},
    {EGGS_PROPERTY(EggsOrbitPathDesc, stride, INT), "stride", "1", "Ticks between points.", 1,
     3600},
};
static const EggsTable path_options = {EGGS_TABLE(EggsOrbitPathDesc, path_properties)};

static void push_path(const EggsScriptCall *call, const EggsOrbitPath *path,
                      const EggsVec3 *points) {
    lua_State *lua = eggs_call_lua(call);
    lua_newtable(lua);
    lua_createtable(lua, path->count, 0);
    for (int i = 0; i < path->count; i++) {
        eggs_script_push_vec(lua, points[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "points");
    lua_pushnumber(lua, path->seconds);
    lua_setfield(lua, -2, "seconds");
    if (path->planet.generation) {
        eggs_script_push_actor(lua, eggs_actor_of_orbit_body(call->stage, path->planet));
        lua_setfield(lua, -2, "planet");
        eggs_script_push_vec(lua, path->landing);
        lua_setfield(lua, -2, "landing");
    }
}

EGGS_BODY(predict) {
    const float most_seconds = 600;
    lua_State *lua = eggs_call_lua(call);
    EggsOrbitBody body = body_of(call, NULL);
    if (ARG(1).number < 0 || ARG(1).number > most_seconds) {
        return EGGS_REFUSE("a path is from 0 to %g seconds long", (double)most_seconds);
    }
    EggsOrbitPathDesc desc = eggs_orbit_path_defaults();
    desc.jump = OPTIONS(EggsOrbitPathDesc)->jump;
    desc.stride = OPTIONS(EggsOrbitPathDesc)->stride;
    int ticks = (int)roundf(ARG(1).number * EGGS_TICKS_PER_SECOND);
    int count = (ticks + desc.stride - 1) / desc.stride + 1;
    eggs_script_charge(lua,
                       (int64_t)count * desc.stride * STEP_WORK * eggs_orbit_work(world_of(call)));
    EggsVec3 *points = lua_newuserdatauv(lua, (size_t)count * sizeof *points, 0);
    lua_replace(lua, 1);
    EggsOrbitPath path = eggs_orbit_predict(world_of(call), body, &desc, points, count);
    push_path(call, &path, points);
    return true;
}

#define READS EGGS_SCRIPT_READS

static const EggsScriptFunction functions[] = {
    {"orbit.gravity", "at: Vec", "Vec", "The acceleration there.", gravity, READS},
    {"orbit.surface", "planet: Actor, toward: Vec", "Vec",
     "The ground on the line from its centre toward a point.", surface, READS},
    {"orbit.velocity", "body: Actor", "Vec", "", velocity, READS},
    {"orbit.set_velocity", "body: Actor, velocity: Vec", "",
     "Of a free planet, or of a walker, which leaves the ground.", set_velocity},
    {"orbit.walk", "walker: Actor, velocity: Vec", "",
     "Over the ground, until it is told otherwise.", walk},
    {"orbit.turn", "walker: Actor, radians: number", "", "To its left.", turn},
    {"orbit.jump", "walker: Actor, velocity: Vec", "boolean",
     "Adds to its velocity, and returns true, if it is standing.", jump},
    {"orbit.planet", "walker: Actor", "Actor?, boolean",
     "The one that it stands on or falls to, and whether it stands.", planet, READS},
    {"orbit.predict", "body: Actor, seconds: number",
     "{points: Vec[], seconds: number, planet: Actor?, landing: Vec?}",
     "Its exact path, which ends if a walker lands. `landing` is where that spot is now.", predict,
     READS, &path_options},
};

const EggsScriptPart eggs_script_orbit = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Planets",
     "A body is a PlanetNode or a WalkerNode of [orbit physics](orbit.md). Its scripts hear of "
     "bumps and landings as `contact`.",
     tell_of_contacts}};
