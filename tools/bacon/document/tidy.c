#include "document/edit.h"
#include "schema/value.h"

static const double steps_in_a_unit = 10000;
static const double steps_in_a_degree = 100;

float tidy_number(float value) {
    /* Adding zero turns -0 into 0. */
    return (float)(round(value * steps_in_a_unit) / steps_in_a_unit) + 0.0f;
}

static EggsVec3 tidy_vector(EggsVec3 vector) {
    return eggs_vec3(tidy_number(vector.x), tidy_number(vector.y), tidy_number(vector.z));
}

/* Only a scale that is nearly round is changed: a tiny one must not become 0. */
static float tidy_scale(float scale) {
    const float most_change = 1e-3f;
    return fabsf(tidy_number(scale) - scale) <= fabsf(scale) * most_change ? tidy_number(scale)
                                                                           : scale;
}

static float tidy_degrees(float radians) {
    return (float)(round(radians / EGGS_DEGREES * steps_in_a_degree) / steps_in_a_degree) + 0.0f;
}

static EggsQuat tidy_rotation(EggsQuat rotation) {
    EggsVec3 angles = eggs_quat_to_euler(eggs_quat_normalize(rotation));
    const float degrees[] = {tidy_degrees(angles.x), tidy_degrees(angles.y),
                             tidy_degrees(angles.z)};
    EggsBuffer text = {0};
    eggs_floats_format(degrees, EGGS_COUNT(degrees), &text);
    eggs_rotation_parse(text.bytes, &rotation, NULL);
    eggs_buffer_free(&text);
    return rotation;
}

EggsTransform tidy_transform(EggsTransform transform) {
    EggsVec3 scale = transform.scale;
    return (EggsTransform){tidy_vector(transform.position),
                           tidy_rotation(transform.rotation),
                           {tidy_scale(scale.x), tidy_scale(scale.y), tidy_scale(scale.z)}};
}

EggsTransform transform_under(const EggsNode *parent, EggsMat4 world) {
    EggsMat4 to_parent;
    eggs_mat4_invert(eggs_node_matrix(parent), &to_parent);
    return tidy_transform(eggs_mat4_to_transform(eggs_mat4_multiply(to_parent, world)));
}
