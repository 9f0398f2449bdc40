/* What the nodes of effects share. */
#ifndef EGGS_NODES_EFFECTS_INK_H
#define EGGS_NODES_EFFECTS_INK_H

#include "effects/effect_file.h"
#include "nodes/types.h"

/* The data of a node that is drawn with an ink starts with this, as `paint`, and its state starts
 * with the texture, an EggsAsset. */
typedef struct EggsNodeInk {
    const char *texture;
    EggsInk ink;
} EggsNodeInk;

/* clang-format off */
#define EGGS_INK_PROPERTIES(type, first_stamp, first_blend)                                        \
    {EGGS_PROPERTY(type, paint.texture, ASSET), "Texture", "", "An image in place of the stamp.",  \
     .asset = "texture"},                                                                          \
    {EGGS_PROPERTY(type, paint.ink.stamp, CHOICE), "Stamp", first_stamp, "A ready-made picture.",  \
     .choices = EGGS_STAMP_CHOICES},                                                               \
    {EGGS_PROPERTY(type, paint.ink.blend, CHOICE), "Blend", first_blend, "How it is laid on.",     \
     .choices = EGGS_INK_BLEND_CHOICES},                                                           \
    {EGGS_PROPERTY(type, paint.ink.color, COLOR), "Color", "1 1 1", "Multiplies the picture."},    \
    {EGGS_PROPERTY(type, paint.ink.brightness, FLOAT), "Brightness", "1",                          \
     "Multiplies its light; above 1 it can bloom.", .low = 0, .high = 1000}
/* clang-format on */

/* Hooks for such nodes. */
bool eggs_node_ink_create(const EggsHookCall *call, EggsError *error);
bool eggs_node_ink_change(const EggsHookCall *call);
void eggs_node_ink_destroy(const EggsHookCall *call);

EggsInk eggs_node_ink(const EggsHookCall *call);

/* How much the actor's matrix stretches one of its axes. */
static inline float eggs_hook_stretch(const EggsHookCall *call, EggsVec3 axis) {
    return eggs_vec3_length(eggs_mat4_direction(call->matrix, axis));
}

#endif
