/* Rigid bodies. Only eggs_scripts_add_rigid names this file, so scripts alone link no ODE. */
#include "script/libraries/parts.h"

#include "nodes/rigid/rigid.h"
#include "rigid/check.h"

enum { MOST_OVERLAPS = 4096, QUERY_WORK = 100 };

static EggsRigid *world_of(const EggsScriptCall *call) {
    return eggs_stage_rigid(call->stage);
}

static EggsRigidBody body_of(const EggsScriptCall *call) {
    EggsRigidBody body = eggs_actor_rigid_body(call->stage, ARG(0).actor);
    if (!body.generation) {
        eggs_script_refuse_actor(call, "RigidBodyNode or CharacterNode");
    }
    return body;
}

static EggsRigidBody character_of(const EggsScriptCall *call) {
    EggsRigidBody body = eggs_actor_rigid_body(call->stage, ARG(0).actor);
    if (!body.generation ||
        eggs_node_rigid_role(eggs_actor_node(call->stage, ARG(0).actor)) != EGGS_ROLE_CHARACTER) {
        eggs_script_refuse_actor(call, "CharacterNode");
    }
    return body;
}

static const EggsProperty filter_properties[] = {
    {EGGS_PROPERTY(EggsRigidFilter, mask, INT), "mask", "-1", "The layers to find, as bits."},
    {EGGS_PROPERTY(EggsRigidFilter, sensors, BOOL), "triggers", "false"},
};
static const EggsTable filter_options = {EGGS_TABLE(EggsRigidFilter, filter_properties)};

/* A query looks at every body, and is charged for that. */
static EggsRigidFilter start_query(const EggsScriptCall *call) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    eggs_script_charge(eggs_call_lua(call), QUERY_WORK + (rigid ? rigid->bodies.count : 0));
    EggsRigidFilter filter = *OPTIONS(EggsRigidFilter);
    filter.from_defaults = eggs_rigid_filter_defaults().from_defaults;
    return filter;
}

EGGS_BODY(ray) {
    lua_State *lua = eggs_call_lua(call);
    EggsRigidFilter filter = start_query(call);
    EggsRigidHit hit;
    if (eggs_rigid_ray(world_of(call), ARG(0).vector, ARG(1).vector, &filter, &hit)) {
        lua_newtable(lua);
        eggs_script_push_actor(lua, eggs_actor_of_rigid_body(call->stage, hit.body));
        lua_setfield(lua, -2, "actor");
        eggs_script_push_vec(lua, hit.point);
        lua_setfield(lua, -2, "point");
        eggs_script_push_vec(lua, hit.normal);
        lua_setfield(lua, -2, "normal");
        lua_pushnumber(lua, hit.distance);
        lua_setfield(lua, -2, "distance");
    }
    return true;
}

static bool push_overlaps(EggsScriptCall *call, const EggsRigidShape *shape, EggsError *error) {
    lua_State *lua = eggs_call_lua(call);
    if (!eggs_rigid_shape_check(shape, EGGS_RIGID_MAX_SIZE, error)) {
        return false;
    }
    EggsRigidFilter filter = start_query(call);
    EggsRigidBody bodies[MOST_OVERLAPS];
    int count = eggs_rigid_overlap(world_of(call), shape, &filter, bodies, MOST_OVERLAPS);
    eggs_script_charge(lua, (int64_t)count * QUERY_WORK);
    lua_newtable(lua);
    for (int i = 0, listed = 0; i < count && i < MOST_OVERLAPS; i++) {
        EggsActor actor = eggs_actor_of_rigid_body(call->stage, bodies[i]);
        if (actor.generation) {
            eggs_script_push_actor(lua, actor);
            lua_rawseti(lua, -2, ++listed);
        }
    }
    return true;
}

EGGS_BODY(overlap) {
    EggsRigidShape shape = eggs_rigid_shape_defaults();
    shape.kind = EGGS_RIGID_SPHERE;
    shape.position = ARG(0).vector;
    shape.radius = ARG(1).number;
    return push_overlaps(call, &shape, error);
}

EGGS_BODY(overlap_box) {
    EggsRigidShape shape = eggs_rigid_shape_defaults();
    shape.position = ARG(0).vector;
    shape.size = ARG(1).vector;
    return push_overlaps(call, &shape, error);
}

EGGS_BODY(radial_impulse) {
    EggsRigidFilter filter = start_query(call);
    RESULT(0).integer = eggs_rigid_radial_impulse(world_of(call), ARG(0).vector, ARG(1).number,
                                                  ARG(2).number, &filter);
    return true;
}

EGGS_BODY(impulse) {
    EggsRigid *world = world_of(call);
    bool taken = ARG(2).is_nil
                     ? eggs_rigid_impulse(world, body_of(call), ARG(1).vector)
                     : eggs_rigid_impulse_at(world, body_of(call), ARG(1).vector, ARG(2).vector);
    RESULT(0).boolean = taken;
    return true;
}

EGGS_BODY(velocity) {
    RESULT(0).vector = eggs_rigid_velocity(world_of(call), body_of(call));
    return true;
}

EGGS_BODY(set_velocity) {
    return eggs_rigid_set_velocity(world_of(call), body_of(call), ARG(1).vector) ||
           EGGS_REFUSE("a static body has no velocity");
}

EGGS_BODY(spin) {
    RESULT(0).vector = eggs_rigid_spin(world_of(call), body_of(call));
    return true;
}

EGGS_BODY(set_spin) {
    return eggs_rigid_set_spin(world_of(call), body_of(call), ARG(1).vector) ||
           EGGS_REFUSE("only a dynamic or a moved body can spin");
}

EGGS_BODY(walk) {
    return eggs_rigid_walk(world_of(call), character_of(call), eggs_vec3_to_plane(ARG(1).vector));
}

EGGS_BODY(ground) {
    EggsRigidBody under = eggs_rigid_ground(world_of(call), character_of(call));
    RESULT(0).boolean = under.generation != 0;
    RESULT(1).actor = eggs_actor_of_rigid_body(call->stage, under);
    return true;
}

EGGS_BODY(joint_position) {
    if (!eggs_node_is_joint(eggs_actor_node(call->stage, ARG(0).actor))) {
        eggs_script_refuse_actor(call, "joint");
    }
    /* Joining bodies changes play, which `draw` and `bot` must not. */
    const EggsRigidJointState *state = eggs_actor_state(call->stage, ARG(0).actor);
    EggsRigidJoint joint = call->scripts->phase == EGGS_PHASE_PLAY
                               ? eggs_actor_rigid_joint(call->stage, ARG(0).actor)
                               : state->joint;
    RESULT(0).number = eggs_rigid_joint_position(world_of(call), joint);
    return true;
}

EGGS_BODY(gravity) {
    RESULT(0).vector = eggs_rigid_gravity(world_of(call));
    return true;
}

EGGS_BODY(set_gravity) {
    return eggs_rigid_set_gravity(world_of(call), ARG(0).vector) ||
           EGGS_REFUSE("gravity may be 1000 at most along each axis");
}

static const EggsScriptFunction functions[] = {
    {"rigid.ray", "from: Vec, to: Vec",
     "{actor: Actor?, point: Vec, normal: Vec, distance: number}?",
     "The first body on the way, but for one that it starts in.", ray, EGGS_SCRIPT_READS,
     &filter_options},
    {"rigid.overlap", "center: Vec, radius: number", "Actor[]",
     "Those whose bodies a sphere touches; 4,096 at most.", overlap, EGGS_SCRIPT_READS,
     &filter_options},
    {"rigid.overlap_box", "center: Vec, size: Vec", "Actor[]", "The same for a level box.",
     overlap_box, EGGS_SCRIPT_READS, &filter_options},
    {"rigid.radial_impulse", "center: Vec, radius: number, impulse: number", "integer",
     "Throws dynamic bodies outward, less the farther they are, and counts them.", radial_impulse,
     EGGS_SCRIPT_CHANGES, &filter_options},
    {"rigid.impulse", "body: Actor, impulse: Vec, at: Vec?", "boolean",
     "In newton seconds, at its centre or at a point of the world. False if it is static or moved.",
     impulse},
    {"rigid.velocity", "body: Actor", "Vec", "A character's is that of its jump or fall.", velocity,
     EGGS_SCRIPT_READS},
    {"rigid.set_velocity", "body: Actor, velocity: Vec", "", "This is how a character jumps.",
     set_velocity},
    {"rigid.spin", "body: Actor", "Vec", "In radians a second about each axis of the world.", spin,
     EGGS_SCRIPT_READS},
    {"rigid.set_spin", "body: Actor, spin: Vec", "", "", set_spin},
    {"rigid.walk", "character: Actor, velocity: Vec", "",
     "Along X and Z, until it is told otherwise.", walk},
    {"rigid.ground", "character: Actor", "boolean, Actor?", "Whether it stands, and on what.",
     ground, EGGS_SCRIPT_READS},
    {"rigid.joint_position", "joint: Actor", "number",
     "The radians that it has turned or swung, the metres that it has slid, or a spring's length.",
     joint_position, EGGS_SCRIPT_READS},
    {"rigid.gravity", "", "Vec", "", gravity, EGGS_SCRIPT_READS},
    {"rigid.set_gravity", "gravity: Vec", "", "", set_gravity},
};

static const EggsScriptLibrary library = {
    EGGS_SCRIPT_FUNCTIONS(functions), "Rigid bodies",
    "Shapes, masses, limits and motors are the nodes' properties. A C game adds these calls with "
    "`eggs_scripts_add_rigid`."};

void eggs_scripts_add_rigid(EggsScripts *scripts) {
    if (scripts->stage) {
        eggs_stage_rigid(scripts->stage);
    }
    eggs_scripts_add(scripts, &library, NULL);
}
