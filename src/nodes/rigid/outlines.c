/* The shapes of bodies, and the axes and limits of joints, as lines. */
#include "nodes/rigid/rigid.h"

#define JOINT_SIZE 0.6f /* metres */

enum { PIECES_A_TURN = 32, SPRING_COILS = 8, MOST_TRIANGLES_DRAWN = 20000, MOST_FIELD_LINES = 64 };

typedef struct Pen {
    EggsDrawList *list;
    const EggsLineStyle *style;
    EggsMat4 matrix;
} Pen;

/* Three directions at right angles. Angles run from `x` toward `y`. */
typedef struct Frame {
    EggsVec3 x, y, z;
} Frame;

static const EggsVec3 origin = {0, 0, 0};

static void line(const Pen *pen, EggsVec3 from, EggsVec3 to) {
    EggsVec3 ends[] = {eggs_mat4_point(pen->matrix, from), eggs_mat4_point(pen->matrix, to)};
    eggs_draw_lines(pen->list, ends, 1, pen->style);
}

static EggsVec3 around(EggsVec3 center, Frame frame, float radius, float angle) {
    return eggs_vec3_add_scaled(eggs_vec3_add_scaled(center, frame.x, radius * eggs_cos(angle)),
                                frame.y, radius * eggs_sin(angle));
}

static void arc(const Pen *pen, EggsVec3 center, Frame frame, float radius, float from, float to) {
    int count = (int)ceilf((to - from) / (2 * EGGS_PI) * PIECES_A_TURN);
    for (int i = 0; i < count; i++) {
        float piece = (to - from) / (float)count;
        line(pen, around(center, frame, radius, from + piece * (float)i),
             around(center, frame, radius, from + piece * (float)(i + 1)));
    }
}

static void circle(const Pen *pen, EggsVec3 center, Frame frame, float radius) {
    arc(pen, center, frame, radius, 0, 2 * EGGS_PI);
}

static EggsVec3 corner_of(EggsVec3 size, int bits) {
    return eggs_vec3(size.x * (bits & 1 ? 0.5f : -0.5f), size.y * (bits & 2 ? 0.5f : -0.5f),
                     size.z * (bits & 4 ? 0.5f : -0.5f));
}

static void box(const Pen *pen, EggsVec3 size) {
    for (int corner = 0; corner < 8; corner++) {
        for (int bit = 1; bit < 8; bit *= 2) {
            if (!(corner & bit)) {
                line(pen, corner_of(size, corner), corner_of(size, corner | bit));
            }
        }
    }
}

static void capsule(const Pen *pen, float radius, float height) {
    const Frame level = {{1, 0, 0}, {0, 0, 1}};
    const Frame upright[] = {{{1, 0, 0}, {0, 1, 0}}, {{0, 0, 1}, {0, 1, 0}}};
    EggsVec3 top = {0, height / 2 - radius, 0};
    EggsVec3 bottom = {0, -top.y, 0};
    circle(pen, top, level, radius);
    circle(pen, bottom, level, radius);
    for (int i = 0; i < EGGS_COUNT(upright); i++) {
        arc(pen, top, upright[i], radius, 0, EGGS_PI);
        arc(pen, bottom, upright[i], radius, EGGS_PI, 2 * EGGS_PI);
        line(pen, around(top, upright[i], radius, 0), around(bottom, upright[i], radius, 0));
        line(pen, around(top, upright[i], -radius, 0), around(bottom, upright[i], -radius, 0));
    }
}

static void mesh(const Pen *pen, const EggsRigidShape *shape) {
    int stride = shape->triangle_count / MOST_TRIANGLES_DRAWN + 1;
    for (int i = 0; i < shape->triangle_count; i += stride) {
        for (int j = 0; j < 3; j++) {
            line(pen, shape->corners[i * 3 + j], shape->corners[i * 3 + (j + 1) % 3]);
        }
    }
}

static EggsVec3 on_field(const EggsHeightfield *field, int column, int row) {
    EggsBox3 bounds = eggs_heightfield_bounds(field);
    EggsVec2 at = {eggs_lerp(bounds.min.x, bounds.max.x, (float)column / MOST_FIELD_LINES),
                   eggs_lerp(bounds.min.z, bounds.max.z, (float)row / MOST_FIELD_LINES)};
    return eggs_vec3_from_plane(at, eggs_heightfield_height(field, at));
}

static void heightfield(const Pen *pen, const EggsHeightfield *field) {
    for (int across = 0; across <= MOST_FIELD_LINES; across += 2) {
        for (int along = 0; along < MOST_FIELD_LINES; along++) {
            line(pen, on_field(field, along, across), on_field(field, along + 1, across));
            line(pen, on_field(field, across, along), on_field(field, across, along + 1));
        }
    }
}

static void draw_shape(Pen pen, const EggsRigidShape *shape) {
    EggsTransform place = {shape->position, shape->rotation, {1, 1, 1}};
    pen.matrix = eggs_mat4_multiply(pen.matrix, eggs_mat4_from_transform(place));
    if (shape->kind == EGGS_RIGID_BOX) {
        box(&pen, shape->size);
    } else if (shape->kind == EGGS_RIGID_MESH) {
        mesh(&pen, shape);
    } else if (shape->heightfield) {
        heightfield(&pen, shape->heightfield);
    } else if (shape->kind != EGGS_RIGID_HEIGHTFIELD) {
        bool round = shape->kind == EGGS_RIGID_SPHERE;
        capsule(&pen, shape->radius, round ? 2 * shape->radius : shape->height);
    }
}

void eggs_rigid_body_outline(const EggsHookCall *call, EggsDrawList *list,
                             const EggsLineStyle *style, bool selected) {
    EggsRigidPlan plan;
    if (selected) {
        eggs_rigid_plan(&plan, call);
    } else {
        eggs_rigid_plan_plain(&plan, call->data, eggs_node_rigid_role(call->node), call->matrix);
    }
    EggsRigidBodyDesc *desc = &plan.desc;
    EggsTransform place = {desc->position, desc->rotation, {1, 1, 1}};
    Pen pen = {list, style, eggs_mat4_from_transform(place)};
    if (desc->motion == EGGS_RIGID_CHARACTER) {
        desc->shape.position.y = desc->shape.height / 2;
    }
    draw_shape(pen, &desc->shape);
    for (int i = 0; i < desc->more_shape_count; i++) {
        draw_shape(pen, &desc->more_shapes[i]);
    }
    eggs_rigid_plan_free(&plan);
}

/* Its `z` is the axis, and its `x` leans as far toward `toward` as it can. */
static Frame frame_about(EggsVec3 axis, EggsVec3 toward) {
    const float shortest = 1e-3f;
    Frame frame = {.z = eggs_vec3_normalize(axis)};
    frame.y = eggs_vec3_cross(frame.z, toward);
    if (eggs_vec3_length(frame.y) < shortest) {
        EggsVec3 aside = fabsf(frame.z.x) < 0.9f ? eggs_vec3(1, 0, 0) : eggs_vec3(0, 1, 0);
        frame.y = eggs_vec3_cross(frame.z, aside);
    }
    frame.y = eggs_vec3_normalize(frame.y);
    frame.x = eggs_vec3_cross(frame.y, frame.z);
    return frame;
}

static void arrow(const Pen *pen, Frame frame, float from, float to) {
    const float head = JOINT_SIZE / 4;
    EggsVec3 tip = eggs_vec3_scale(frame.z, to);
    line(pen, eggs_vec3_scale(frame.z, from), tip);
    for (int i = 0; i < 4; i++) {
        EggsVec3 neck = eggs_vec3_scale(frame.z, to - head);
        line(pen, tip, around(neck, frame, head / 3, (float)i * EGGS_PI / 2));
    }
}

static void hinge(const Pen *pen, const EggsRigidJointDesc *desc, Frame frame, float reach) {
    arrow(pen, frame, -JOINT_SIZE, JOINT_SIZE);
    circle(pen, origin, frame, JOINT_SIZE / 2);
    if (desc->limited) {
        arc(pen, origin, frame, reach, desc->low, desc->high);
        line(pen, origin, around(origin, frame, reach, desc->low));
        line(pen, origin, around(origin, frame, reach, desc->high));
    }
}

static void slider(const Pen *pen, const EggsRigidJointDesc *desc, Frame frame) {
    float low = desc->limited ? desc->low : -JOINT_SIZE;
    float high = desc->limited ? desc->high : JOINT_SIZE;
    arrow(pen, frame, low, high + JOINT_SIZE / 2);
    if (desc->limited) {
        circle(pen, eggs_vec3_scale(frame.z, low), frame, JOINT_SIZE / 3);
        circle(pen, eggs_vec3_scale(frame.z, high), frame, JOINT_SIZE / 3);
    }
}

static void ball(const Pen *pen, const EggsRigidJointDesc *desc, Frame frame, float reach) {
    capsule(pen, JOINT_SIZE / 2, JOINT_SIZE);
    arrow(pen, frame, 0, JOINT_SIZE);
    if (desc->limited) {
        EggsVec3 center = eggs_vec3_scale(frame.z, reach * eggs_cos(desc->high));
        float radius = reach * eggs_sin(desc->high);
        circle(pen, center, frame, radius);
        for (int i = 0; i < 4; i++) {
            line(pen, origin, around(center, frame, radius, (float)i * EGGS_PI / 2));
        }
    }
}

static void spring(const Pen *pen, const EggsRigidJointDesc *desc, EggsVec3 end) {
    const int pieces = SPRING_COILS * 8;
    Frame frame = frame_about(end, origin);
    EggsVec3 last = origin;
    for (int i = 1; i <= pieces; i++) {
        float share = (float)i / (float)pieces;
        float radius = i < pieces && desc->stiffness > 0 ? JOINT_SIZE / 5 : 0;
        EggsVec3 next =
            around(eggs_vec3_scale(end, share), frame, radius, share * SPRING_COILS * 2 * EGGS_PI);
        line(pen, last, next);
        last = next;
    }
    if (desc->limited) {
        circle(pen, eggs_vec3_scale(frame.z, desc->low), frame, JOINT_SIZE / 2);
        circle(pen, eggs_vec3_scale(frame.z, desc->high), frame, JOINT_SIZE / 2);
    }
}

void eggs_rigid_joint_outline(const EggsHookCall *call, EggsDrawList *list,
                              const EggsLineStyle *style, bool selected) {
    (void)selected;
    const EggsRigidJointData *data = call->data;
    EggsRigidJointDesc desc = eggs_joint_node_describe(call);
    Pen pen = {list, style, eggs_mat4_from_heading(desc.anchor, 0, 1)};
    EggsVec3 to_body = eggs_vec3_sub(desc.body_anchor, desc.anchor);
    Frame frame = frame_about(desc.axis, to_body);
    float reach = eggs_max(eggs_vec3_length(to_body), 2 * JOINT_SIZE);
    if (desc.kind == EGGS_RIGID_HINGE) {
        hinge(&pen, &desc, frame, reach);
    } else if (desc.kind == EGGS_RIGID_SLIDER) {
        slider(&pen, &desc, frame);
    } else if (desc.kind == EGGS_RIGID_BALL) {
        ball(&pen, &desc, frame, reach);
    } else if (desc.kind == EGGS_RIGID_FIXED) {
        box(&pen, eggs_vec3(JOINT_SIZE / 2, JOINT_SIZE / 2, JOINT_SIZE / 2));
    }
    if (desc.kind == EGGS_RIGID_SPRING) {
        spring(&pen, &desc, to_body);
    } else {
        line(&pen, origin, to_body);
    }
    EggsActor other = eggs_actor_resolve(call->stage, call->actor, data->other);
    if (other.generation) {
        line(&pen, origin, eggs_vec3_sub(eggs_actor_position(call->stage, other), desc.anchor));
    }
}
