#include "rigid/check.h"

#include "core/check.h"
#include "core/number.h"
#include "core/refuse.h"

#define MAX_SLOPE (85.01f * EGGS_DEGREES)
#define LEAST_LENGTH 1e-6f
#define ROUNDING 1e-5f

static bool in_range(const char *name, float value, float low, float high, EggsError *error) {
    if (value >= low - fabsf(low) * ROUNDING && value <= high + fabsf(high) * ROUNDING) {
        return true;
    }
    return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "%s must be from %s to %s", name,
                          eggs_number_float_text(low).text, eggs_number_float_text(high).text);
}

static bool all_in_range(const char *name, EggsVec3 value, float low, float high,
                         EggsError *error) {
    return in_range(name, value.x, low, high, error) && in_range(name, value.y, low, high, error) &&
           in_range(name, value.z, low, high, error);
}

static bool is_place(const char *name, EggsVec3 value, EggsError *error) {
    return all_in_range(name, value, -EGGS_RIGID_MAX_COORDINATE, EGGS_RIGID_MAX_COORDINATE, error);
}

bool eggs_rigid_within(EggsVec3 vector, float most) {
    return fabsf(vector.x) <= most && fabsf(vector.y) <= most && fabsf(vector.z) <= most;
}

bool eggs_rigid_pose_check(EggsVec3 position, EggsQuat rotation, EggsError *error) {
    float square = rotation.x * rotation.x + rotation.y * rotation.y + rotation.z * rotation.z +
                   rotation.w * rotation.w;
    return is_place("the position", position, error) &&
           ((square > LEAST_LENGTH && isfinite(square)) ||
            eggs_refuse(error, "the rotation must be finite, and not zero"));
}

static bool check_mesh(const EggsRigidShape *shape, EggsError *error) {
    float count = shape->corners ? (float)shape->triangle_count : 0;
    bool sound = in_range("the number of triangles", count, 1, EGGS_RIGID_MAX_TRIANGLES, error);
    for (int i = 0; sound && i < shape->triangle_count * 3; i++) {
        sound = is_place("each corner of the mesh", shape->corners[i], error);
    }
    return sound;
}

static bool check_field(const EggsHeightfield *field, EggsError *error) {
    if (!field) {
        return eggs_refuse(error, "the shape has no heightfield");
    }
    EggsHeightfieldDesc desc = eggs_heightfield_describe(field);
    EggsBox3 bounds = eggs_heightfield_bounds(field);
    float side = (float)(desc.columns > desc.rows ? desc.columns : desc.rows);
    return in_range("the samples along a side", side, 2, EGGS_RIGID_MAX_FIELD_SIDE, error) &&
           in_range("the spacing", desc.spacing, EGGS_RIGID_MIN_SIZE, EGGS_RIGID_MAX_SIZE, error) &&
           is_place("the heightfield", bounds.min, error) &&
           is_place("the heightfield", bounds.max, error);
}

static bool check_capsule(const EggsRigidShape *shape, float largest, EggsError *error) {
    return in_range("the radius", shape->radius, EGGS_RIGID_MIN_SIZE, largest / 2, error) &&
           in_range("the capsule's height", shape->height, 2 * shape->radius, largest, error);
}

bool eggs_rigid_shape_check(const EggsRigidShape *shape, float largest, EggsError *error) {
    EGGS_CHECK_DEFAULTS(shape);
    if (!eggs_rigid_pose_check(shape->position, shape->rotation, error)) {
        return false;
    }
    switch (shape->kind) {
    case EGGS_RIGID_BOX:
        return all_in_range("the size", shape->size, EGGS_RIGID_MIN_SIZE, largest, error);
    case EGGS_RIGID_SPHERE:
        return in_range("the radius", shape->radius, EGGS_RIGID_MIN_SIZE, largest / 2, error);
    case EGGS_RIGID_CAPSULE:
        return check_capsule(shape, largest, error);
    case EGGS_RIGID_MESH:
        return check_mesh(shape, error);
    case EGGS_RIGID_HEIGHTFIELD:
        return check_field(shape->heightfield, error);
    }
    return eggs_refuse(error, "there is no such kind of shape");
}

static bool check_part(const EggsRigidBodyDesc *desc, const EggsRigidShape *shape,
                       EggsError *error) {
    bool dynamic = desc->motion == EGGS_RIGID_DYNAMIC;
    float largest = dynamic ? EGGS_RIGID_MAX_DYNAMIC_SIZE : EGGS_RIGID_MAX_SIZE;
    if (shape->kind >= EGGS_RIGID_MESH && (dynamic || desc->sensor)) {
        return eggs_refuse(error, "a mesh or a heightfield must be static or moved, and no sensor");
    }
    return eggs_rigid_shape_check(shape, largest, error) &&
           all_in_range("a shape's place in its body", shape->position, -largest, largest, error);
}

static bool check_parts(const EggsRigidBodyDesc *desc, EggsError *error) {
    bool sound = in_range("the number of shapes", (float)desc->more_shape_count + 1, 1,
                          desc->more_shapes ? EGGS_RIGID_MAX_SHAPES : 1, error) &&
                 check_part(desc, &desc->shape, error);
    for (int i = 0; sound && i < desc->more_shape_count; i++) {
        sound = check_part(desc, &desc->more_shapes[i], error);
    }
    return sound;
}

static bool check_character(const EggsRigidBodyDesc *desc, EggsError *error) {
    if (desc->plane == EGGS_RIGID_PLANE_XZ) {
        return eggs_refuse(error, "a character cannot be held to XZ, since it climbs and falls");
    }
    if (desc->sensor || desc->more_shape_count) {
        return eggs_refuse(error, "a character cannot be a sensor, or have more shapes");
    }
    return check_capsule(&desc->shape, EGGS_RIGID_MAX_DYNAMIC_SIZE, error) &&
           in_range("the step height", desc->step_height, 0, desc->shape.height, error) &&
           in_range("the strength", desc->strength, 0, EGGS_RIGID_MAX_FORCE, error) &&
           ((desc->max_slope >= 0 && desc->max_slope <= MAX_SLOPE) ||
            eggs_refuse(error, "the steepest slope must be from 0 to 85 degrees"));
}

bool eggs_rigid_body_check(const EggsRigidBodyDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if ((unsigned)desc->motion > EGGS_RIGID_CHARACTER ||
        (unsigned)desc->plane > EGGS_RIGID_PLANE_YZ) {
        return eggs_refuse(error, "there is no such motion or plane");
    }
    const float speed = EGGS_RIGID_MAX_SPEED;
    return eggs_rigid_pose_check(desc->position, desc->rotation, error) &&
           all_in_range("the velocity", desc->velocity, -speed, speed, error) &&
           all_in_range("the spin", desc->spin, -EGGS_RIGID_MAX_SPIN, EGGS_RIGID_MAX_SPIN, error) &&
           in_range("the mass", desc->mass, EGGS_RIGID_MIN_MASS, EGGS_RIGID_MAX_MASS, error) &&
           in_range("the friction", desc->friction, 0, 100, error) &&
           in_range("the bounce", desc->bounce, 0, 1, error) &&
           in_range("the damping", desc->damping, 0, 1000, error) &&
           in_range("the spin damping", desc->spin_damping, 0, 1000, error) &&
           in_range("the gravity scale", desc->gravity_scale, -100, 100, error) &&
           (desc->motion == EGGS_RIGID_CHARACTER ? check_character(desc, error)
                                                 : check_parts(desc, error));
}

static bool check_limits(const EggsRigidJointDesc *desc, EggsError *error) {
    bool turns = desc->kind == EGGS_RIGID_HINGE || desc->kind == EGGS_RIGID_BALL;
    float most = turns ? EGGS_PI : EGGS_RIGID_MAX_SIZE;
    float least = desc->kind == EGGS_RIGID_HINGE || desc->kind == EGGS_RIGID_SLIDER ? -most : 0;
    return in_range("the low limit", desc->low, least, most, error) &&
           in_range("the high limit", desc->high, least, most, error) &&
           (desc->low <= desc->high || eggs_refuse(error, "the low limit is above the high one"));
}

bool eggs_rigid_joint_check(const EggsRigidJointDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if ((unsigned)desc->kind > EGGS_RIGID_SPRING) {
        return eggs_refuse(error, "there is no such kind of joint");
    }
    float axis = eggs_vec3_length(desc->axis);
    if (!isfinite(axis) || axis < LEAST_LENGTH) {
        return eggs_refuse(error, "the axis must be finite, and not zero");
    }
    float fastest = desc->kind == EGGS_RIGID_SLIDER ? EGGS_RIGID_MAX_SPEED : EGGS_RIGID_MAX_SPIN;
    return is_place("the anchor", desc->anchor, error) &&
           is_place("the anchor", desc->body_anchor, error) &&
           (!desc->limited || check_limits(desc, error)) &&
           in_range("the motor's speed", desc->motor_speed, -fastest, fastest, error) &&
           in_range("the motor's force", desc->motor_force, 0, EGGS_RIGID_MAX_FORCE, error) &&
           in_range("the length", desc->length, -EGGS_RIGID_MAX_SIZE, EGGS_RIGID_MAX_SIZE, error) &&
           in_range("the stiffness", desc->stiffness, 0, EGGS_RIGID_MAX_FORCE, error) &&
           in_range("the damping", desc->damping, 0, EGGS_RIGID_MAX_FORCE, error);
}
