/* The crowd: queries, velocities, and the handlers `contact`, `enter` and `leave`. */
#include "script/libraries/parts.h"

#include "eggs/nodes/outdoors.h"

enum { MOST_OVERLAPS = 4096 };

/* The pairs of shapes that touched in the last tick, and those that do in this one. */
typedef struct Touching {
    EggsMap before, now;
} Touching;

static void tell_of_trigger(EggsScripts *scripts, const EggsEvent *event, const char *handler) {
    const EggsTriggerEvent *crossing = event->data;
    if (event->size != sizeof *crossing) {
        return;
    }
    EggsActor visitor = crossing->visitor;
    eggs_scripts_tell(scripts, crossing->trigger, handler, "Actor",
                      &(EggsScriptValue){.actor = visitor});
    eggs_scripts_tell(scripts, visitor, handler, "Actor",
                      &(EggsScriptValue){.actor = crossing->trigger});
}

static void hear_enter(void *scripts, const EggsEvent *event) {
    tell_of_trigger(scripts, event, "enter");
}

static void hear_leave(void *scripts, const EggsEvent *event) {
    tell_of_trigger(scripts, event, "leave");
}

static void tell_of_blow(EggsScripts *scripts, EggsActor own, EggsActor other,
                         const EggsRigidContact *contact, float sign) {
    const EggsScriptValue values[] = {{.actor = other},
                                      {.vector = contact->point},
                                      {.vector = eggs_vec3_scale(contact->normal, sign)},
                                      {.number = contact->speed}};
    eggs_scripts_tell(scripts, own, "contact", "Actor, Vec, Vec, number", values);
}

static void hear_rigid_contact(void *scripts, const EggsEvent *event) {
    const EggsRigidContactEvent *blow = event->data;
    if (event->size == sizeof *blow) {
        tell_of_blow(scripts, blow->a, blow->b, &blow->contact, 1);
        tell_of_blow(scripts, blow->b, blow->a, &blow->contact, -1);
    }
}

static void listen_to_triggers(EggsScriptCall *call) {
    if (call->stage) {
        EggsEvents *events = eggs_stage_events(call->stage);
        eggs_events_subscribe(events, EGGS_EVENT_TRIGGER_ENTER, hear_enter, call->scripts);
        eggs_events_subscribe(events, EGGS_EVENT_TRIGGER_LEAVE, hear_leave, call->scripts);
        eggs_events_subscribe(events, EGGS_EVENT_RIGID_CONTACT, hear_rigid_contact, call->scripts);
    }
}

static void tell_of_contact(EggsScriptCall *call, EggsCrowdShape own, EggsCrowdShape other,
                            EggsVec2 point, EggsVec2 normal) {
    Touching *touching = call->user;
    EggsActor actor = eggs_actor_of_shape(call->stage, own);
    if (!eggs_scripts_first_of(call->scripts, actor)) {
        return;
    }
    const uint32_t pair[] = {actor.index,           actor.generation,    other.body.index,
                             other.body.generation, other.polygon.index, other.polygon.generation};
    eggs_map_set(&touching->now, pair, sizeof pair, 1);
    if (eggs_map_get(&touching->before, pair, sizeof pair) == EGGS_MAP_ABSENT) {
        const EggsScriptValue values[] = {{.actor = eggs_actor_of_shape(call->stage, other)},
                                          {.vector = eggs_vec3_from_plane(point, 0)},
                                          {.vector = eggs_vec3_from_plane(normal, 0)}};
        eggs_scripts_tell(call->scripts, actor, "contact", "Actor, Vec, Vec", values);
    }
}

static void tell_of_contacts(EggsScriptCall *call) {
    Touching *touching = call->user;
    eggs_map_free(&touching->before);
    *touching = (Touching){.before = touching->now};
    EggsContacts contacts = eggs_crowd_contacts(eggs_stage_crowd(call->stage));
    for (int i = 0; i < contacts.count; i++) {
        const EggsContact *contact = &contacts.items[i];
        tell_of_contact(call, contact->a, contact->b, contact->point, contact->normal);
        tell_of_contact(call, contact->b, contact->a, contact->point,
                        eggs_vec2_scale(contact->normal, -1));
    }
}

static void forget_contacts(EggsScriptCall *call) {
    Touching *touching = call->user;
    eggs_map_free(&touching->before);
    eggs_map_free(&touching->now);
}

static const EggsProperty filter_properties[] = {
    {EGGS_PROPERTY(EggsCrowdFilter, mask, INT), "mask", "-1", "The layers to find, as bits."},
    {EGGS_PROPERTY(EggsCrowdFilter, bodies, BOOL), "bodies", "true"},
    {EGGS_PROPERTY(EggsCrowdFilter, polygons, BOOL), "walls", "true"},
    {EGGS_PROPERTY(EggsCrowdFilter, sensors, BOOL), "sensors", "false",
     "Circles that stop nothing. A TriggerNode is never found."},
};
static const EggsTable filter_options = {EGGS_TABLE(EggsCrowdFilter, filter_properties)};

static EggsCrowdFilter filter_of(const EggsScriptCall *call) {
    EggsCrowdFilter filter = *OPTIONS(EggsCrowdFilter);
    filter.from_defaults = eggs_crowd_filter_defaults().from_defaults;
    return filter;
}

static void push_found(lua_State *lua, EggsCrowdShape shape) {
    lua_newtable(lua);
    eggs_script_push_owner(lua, shape);
    lua_setfield(lua, -4, "member");
    lua_setfield(lua, -3, "horde");
    lua_setfield(lua, -2, "actor");
}

EGGS_BODY(ray) {
    lua_State *lua = eggs_call_lua(call);
    eggs_script_charge(lua, EGGS_SCRIPT_HEAVY_WORK / 10);
    EggsCrowdFilter filter = filter_of(call);
    EggsCrowdHit hit;
    if (eggs_crowd_ray(eggs_stage_crowd(call->stage), eggs_vec3_to_plane(ARG(0).vector),
                       eggs_vec3_to_plane(ARG(1).vector), &filter, &hit)) {
        push_found(lua, hit.shape);
        eggs_script_push_vec(lua, eggs_vec3_from_plane(hit.point, ARG(0).vector.y));
        lua_setfield(lua, -2, "point");
        eggs_script_push_vec(lua, eggs_vec3_from_plane(hit.normal, 0));
        lua_setfield(lua, -2, "normal");
        lua_pushnumber(lua, eggs_vec2_distance(hit.point, eggs_vec3_to_plane(ARG(0).vector)));
        lua_setfield(lua, -2, "distance");
    }
    return true;
}

EGGS_BODY(overlap) {
    lua_State *lua = eggs_call_lua(call);
    const EggsCrowd *crowd = eggs_stage_crowd(call->stage);
    EggsCrowdFilter filter = filter_of(call);
    EggsVec2 center = eggs_vec3_to_plane(ARG(0).vector);
    int count = eggs_crowd_overlap_circle(crowd, center, ARG(1).number, &filter, NULL, 0);
    eggs_script_charge(lua, (int64_t)count * 20);
    count = count < MOST_OVERLAPS ? count : MOST_OVERLAPS;
    EggsCrowdShape *shapes = lua_newuserdatauv(lua, (size_t)count * sizeof *shapes, 0);
    lua_replace(lua, 1);
    eggs_crowd_overlap_circle(crowd, center, ARG(1).number, &filter, shapes, count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        push_found(lua, shapes[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return true;
}

static EggsBody body_of(const EggsScriptCall *call) {
    EggsBody body = eggs_actor_body(call->stage, ARG(0).actor);
    if (!body.generation) {
        eggs_script_refuse_actor(call, "DynamicCircleNode");
    }
    return body;
}

EGGS_BODY(velocity) {
    EggsVec2 along = eggs_crowd_velocity(eggs_stage_crowd(call->stage), body_of(call));
    RESULT(0).vector = eggs_vec3_from_plane(along, 0);
    return true;
}

EGGS_BODY(set_velocity) {
    return eggs_crowd_set_velocity(eggs_stage_crowd(call->stage), body_of(call),
                                   eggs_vec3_to_plane(ARG(1).vector), error);
}

#define FOUND "actor: Actor?, horde: Horde?, member: integer?"

static const EggsScriptFunction functions[] = {
    {"physics.ray", "from: Vec, to: Vec", "{" FOUND ", point: Vec, normal: Vec, distance: number}?",
     "The first thing on the way, but for a body that it starts in.", ray, EGGS_SCRIPT_READS,
     &filter_options},
    {"physics.overlap", "center: Vec, radius: number", "{" FOUND "}[]",
     "What a circle touches; 4,096 things at most.", overlap, EGGS_SCRIPT_READS, &filter_options},
    {"physics.velocity", "circle: Actor", "Vec", "Of a DynamicCircleNode.", velocity,
     EGGS_SCRIPT_READS},
    {"physics.set_velocity", "circle: Actor, velocity: Vec", "", "", set_velocity},
};

const EggsScriptPart eggs_script_physics = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Physics on the plane",
     "Circles, walls and hordes, whose heights are ignored. Rigid bodies have calls of their own.",
     tell_of_contacts},
    sizeof(Touching),
    listen_to_triggers,
    forget_contacts};
