/* The five joint nodes. */
#include "core/refuse.h"
#include "nodes/rigid/rigid.h"
#include "rigid/check.h"

#define DATA(member, kind) EGGS_PROPERTY(EggsRigidJointData, member, kind)
#define FORCES .low = 0, .high = EGGS_RIGID_MAX_FORCE
#define LENGTHS .low = 0, .high = EGGS_RIGID_MAX_SIZE
#define TRAVELS .low = -EGGS_RIGID_MAX_SIZE, .high = EGGS_RIGID_MAX_SIZE
#define SPINS .low = -5700, .high = 5700

/* clang-format off */
#define ENDS                                                                                       \
    {DATA(body, NODE), "Body", "", "A dynamic RigidBodyNode; with none, the nearest above."},      \
    {DATA(other, NODE), "Other", "", "The body that it is joined to; with none, the world."},      \
    {DATA(values.collide, BOOL), "Collide", "false", "Whether the two still meet."}
/* clang-format on */

static const EggsProperty hinge_properties[] = {
    ENDS,
    {DATA(values.axis, VEC3), "Axis", "0 0 1", "Through the node, in its space."},
    {DATA(values.limited, BOOL), "Limited", "false", "Whether it stops at Low and High."},
    {DATA(values.low, ANGLE), "Low", "-45", "From how it lies in the scene.", .low = -180,
     .high = 180},
    {DATA(values.high, ANGLE), "High", "45", "Anticlockwise, seen from the tip of the axis.",
     .low = -180, .high = 180},
    {DATA(values.motor_speed, ANGLE), "MotorSpeed", "0", "Each second. At 0 a motor is a brake.",
     SPINS},
    {DATA(values.motor_force, FLOAT), "MotorForce", "0", "In newton metres; 0 is no motor.",
     FORCES},
};

static const EggsProperty slider_properties[] = {
    ENDS,
    {DATA(values.axis, VEC3), "Axis", "1 0 0", "In the node's space."},
    {DATA(values.limited, BOOL), "Limited", "false", "Whether it stops at Low and High."},
    {DATA(values.low, FLOAT), "Low", "-1", "In metres from where it lies in the scene.", TRAVELS},
    {DATA(values.high, FLOAT), "High", "1", "The same, toward the tip of the axis.", TRAVELS},
    {DATA(values.motor_speed, FLOAT), "MotorSpeed", "0",
     "In metres a second. At 0 a motor is a brake.", .low = -EGGS_RIGID_MAX_SPEED,
     .high = EGGS_RIGID_MAX_SPEED},
    {DATA(values.motor_force, FLOAT), "MotorForce", "0", "In newtons; 0 is no motor.", FORCES},
};

static const EggsProperty ball_properties[] = {
    ENDS,
    {DATA(values.axis, VEC3), "Axis", "0 -1 0", "The middle of its swing, in the node's space."},
    {DATA(values.limited, BOOL), "Limited", "false", "Whether it stops at High."},
    {DATA(values.high, ANGLE), "High", "45", "How far it can swing from the axis.", .low = 0,
     .high = 180},
    {DATA(values.motor_speed, ANGLE), "MotorSpeed", "0", "Each second, about the axis.", SPINS},
    {DATA(values.motor_force, FLOAT), "MotorForce", "0", "In newton metres; 0 is no motor.",
     FORCES},
};

static const EggsProperty fixed_properties[] = {ENDS};

static const EggsProperty spring_properties[] = {
    ENDS,
    {DATA(values.body_anchor, VEC3), "BodyAnchor", "0 0 0",
     "Its end on Body, in that node's space. The other end is at this node."},
    {DATA(values.length, FLOAT), "Length", "-1", "At rest; below 0, as it lies in the scene.",
     .low = -1, .high = EGGS_RIGID_MAX_SIZE},
    {DATA(values.stiffness, FLOAT), "Stiffness", "100", "In newtons a metre.", FORCES},
    {DATA(values.damping, FLOAT), "Damping", "1", "In newtons for each metre a second.", FORCES},
    {DATA(values.limited, BOOL), "Limited", "false",
     "Whether it stops at Low and High. With no Stiffness it is then a rope."},
    {DATA(values.low, FLOAT), "Low", "0", "Its shortest, in metres.", LENGTHS},
    {DATA(values.high, FLOAT), "High", "2", "Its longest.", LENGTHS},
};

/* In the order of EggsRigidJointKind. */
static const EggsTable tables[] = {{EGGS_TABLE(EggsRigidJointData, hinge_properties)},
                                   {EGGS_TABLE(EggsRigidJointData, slider_properties)},
                                   {EGGS_TABLE(EggsRigidJointData, ball_properties)},
                                   {EGGS_TABLE(EggsRigidJointData, fixed_properties)},
                                   {EGGS_TABLE(EggsRigidJointData, spring_properties)}};

static bool check_limits(const void *data, EggsError *error) {
    const EggsRigidJointDesc *values = &((const EggsRigidJointData *)data)->values;
    return !values->limited || values->low <= values->high ||
           eggs_refuse(error, "Low is above High");
}

static bool check_axis(const void *data, EggsError *error) {
    const float shortest = 1e-6f;
    float length = eggs_vec3_length(((const EggsRigidJointData *)data)->values.axis);
    return ((length >= shortest && isfinite(length)) ||
            eggs_refuse(error, "Axis has no direction")) &&
           check_limits(data, error);
}

static EggsActor body_above(const EggsHookCall *call) {
    EggsActor above = eggs_actor_parent(call->stage, call->actor);
    while (above.generation &&
           eggs_node_rigid_role(eggs_actor_node(call->stage, above)) != EGGS_ROLE_BODY) {
        above = eggs_actor_parent(call->stage, above);
    }
    return above;
}

EggsActor eggs_joint_node_body(const EggsHookCall *call) {
    const char *body = ((const EggsRigidJointData *)call->data)->body;
    return body[0] ? eggs_actor_resolve(call->stage, call->actor, body) : body_above(call);
}

EggsRigidJointDesc eggs_joint_node_describe(const EggsHookCall *call) {
    EggsRigidJointDesc desc = ((const EggsRigidJointData *)call->data)->values;
    desc.from_defaults = eggs_rigid_joint_defaults().from_defaults;
    desc.kind = eggs_node_joint_kind(call->node);
    desc.anchor = eggs_mat4_position(call->matrix);
    desc.axis = desc.kind >= EGGS_RIGID_FIXED
                    ? eggs_vec3(0, 0, 1)
                    : eggs_mat4_direction(call->matrix, eggs_vec3_normalize(desc.axis));
    desc.body_anchor = eggs_mat4_point(eggs_actor_matrix(call->stage, eggs_joint_node_body(call)),
                                       desc.body_anchor);
    return desc;
}

/* By nodes, since an editor may not have staged the bodies yet. */
bool eggs_joint_node_check_ends(const EggsNode *node, const EggsRigidJointData *data,
                                const EggsNode *above, EggsError *error) {
    const EggsNode *body = data->body[0] ? eggs_node_resolve(node, data->body) : above;
    const EggsNode *other = data->other[0] ? eggs_node_resolve(node, data->other) : NULL;
    if (eggs_node_rigid_role(body) != EGGS_ROLE_BODY) {
        return eggs_refuse(error, "it must lie under a RigidBodyNode, or name one as its Body");
    }
    if (data->other[0] && eggs_node_rigid_role(other) != EGGS_ROLE_BODY) {
        return eggs_refuse(error, "Other must name a RigidBodyNode");
    }
    return body != other || eggs_refuse(error, "a body cannot be joined to itself");
}

static bool check_ends(const EggsHookCall *call, EggsError *error) {
    return eggs_joint_node_check_ends(call->node, call->data,
                                      eggs_actor_node(call->stage, body_above(call)), error);
}

static bool is_dynamic(const EggsNode *node) {
    return node && ((const EggsRigidBodyData *)node->data)->values.motion == EGGS_RIGID_DYNAMIC;
}

/* A hinge put under the door's frame is no error, since a script may yet change the Motion. */
static void warn_if_backwards(const EggsHookCall *call) {
    const EggsRigidJointData *data = call->data;
    const EggsNode *body = data->body[0] ? eggs_node_resolve(call->node, data->body)
                                         : eggs_actor_node(call->stage, body_above(call));
    const EggsNode *other = data->other[0] ? eggs_node_resolve(call->node, data->other) : NULL;
    if (!is_dynamic(body) && is_dynamic(other)) {
        eggs_log_write(eggs_stage_describe(call->stage)->log, EGGS_LOG_WARNING, call->node->file,
                       call->node->line,
                       "the joint holds nothing while its Body '%s' is not dynamic: "
                       "make '%s' its Body, and '%s' its Other",
                       body->name, other->name, body->name);
    }
}

static bool create(const EggsHookCall *call, EggsError *error) {
    if (!check_ends(call, error)) {
        return false;
    }
    warn_if_backwards(call);
    return true;
}

static bool could_be(const EggsHookCall *call, EggsError *error) {
    EggsRigidJointDesc desc = eggs_joint_node_describe(call);
    return eggs_rigid_joint_check(&desc, error);
}

static bool change(const EggsHookCall *call) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    return check_ends(call, NULL) && could_be(call, NULL) &&
           (!rigid || rigid->joint_hooks->change(call));
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    return could_be(call, error) && (!rigid || rigid->joint_hooks->wake(call, error));
}

static void fall_asleep(const EggsHookCall *call) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    if (rigid) {
        rigid->joint_hooks->sleep(call);
    }
}

static bool move(const EggsHookCall *call, EggsError *error) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    return rigid ? rigid->joint_hooks->move(call, error) : could_be(call, error);
}

#define JOINT_HOOKS                                                                                \
    .state_size = sizeof(EggsRigidJointState), .create = create, .change = change, .wake = wake,   \
    .sleep = fall_asleep, .move = move, .outline = eggs_rigid_joint_outline

static const EggsNodeHooks hooks_with_axis = {JOINT_HOOKS, .check = check_axis};
static const EggsNodeHooks hooks = {JOINT_HOOKS, .check = check_limits};

static EggsNodeType joint_type(EggsRigidJointKind kind, const char *name, const char *help) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = name;
    type.help = help;
    type.table = &tables[kind];
    type.icon = "joint";
    type.hooks = kind < EGGS_RIGID_FIXED ? &hooks_with_axis : &hooks;
    return type;
}

EggsNodeType eggs_hinge_joint_node_type(void) {
    return joint_type(EGGS_RIGID_HINGE, "HingeJointNode", "Lets a body turn about one axis.");
}

EggsNodeType eggs_slider_joint_node_type(void) {
    return joint_type(EGGS_RIGID_SLIDER, "SliderJointNode", "Lets a body slide along one axis.");
}

EggsNodeType eggs_ball_joint_node_type(void) {
    return joint_type(EGGS_RIGID_BALL, "BallJointNode", "Lets a body swing about this point.");
}

EggsNodeType eggs_fixed_joint_node_type(void) {
    return joint_type(EGGS_RIGID_FIXED, "FixedJointNode", "Holds a body fast to another.");
}

EggsNodeType eggs_spring_joint_node_type(void) {
    return joint_type(EGGS_RIGID_SPRING, "SpringJointNode",
                      "A spring or a rope from this point to a body.");
}

bool eggs_node_is_joint(const EggsNode *node) {
    return node && (node->type->hooks == &hooks || node->type->hooks == &hooks_with_axis);
}

EggsRigidJointKind eggs_node_joint_kind(const EggsNode *node) {
    return (EggsRigidJointKind)(node->type->table - tables);
}
