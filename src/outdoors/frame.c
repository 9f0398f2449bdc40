#include "outdoors/frame.h"

#include "core/check.h"
#include "eggs/geometry/box.h"
#include "outdoors/draw/painter.h"
#include "render/extension.h"

static void clear_frame(void *part) {
    EggsOutdoorsFrame *frame = part;
    frame->grounds.count = 0;
    frame->waters.count = 0;
    frame->has_weather = false;
}

static void free_frame(void *part) {
    EggsOutdoorsFrame *frame = part;
    EGGS_ARRAY_FREE(&frame->grounds);
    EGGS_ARRAY_FREE(&frame->waters);
}

static EggsBox3 bounds_of(const void *part, const EggsContent *content) {
    const EggsOutdoorsFrame *frame = part;
    EggsBox3 all = eggs_box3_empty();
    for (int i = 0; i < frame->grounds.count; i++) {
        const EggsTerrain *terrain = eggs_terrain_get(content, frame->grounds.items[i].terrain);
        if (terrain) {
            EggsBox3 box = eggs_heightfield_bounds(eggs_terrain_heightfield(terrain));
            EggsMat4 place = eggs_mat4_from_heading(frame->grounds.items[i].position, 0, 1);
            all = eggs_box3_union(all, eggs_box3_transform(box, place));
        }
    }
    return all;
}

static const EggsExtension extension = {.part_size = sizeof(EggsOutdoorsFrame),
                                        .clear_part = clear_frame,
                                        .free_part = free_frame,
                                        .attach = eggs_outdoors_painter_create,
                                        .detach = eggs_outdoors_painter_destroy,
                                        .bounds = bounds_of};

EggsOutdoorsFrame *eggs_outdoors_frame(EggsDrawList *list) {
    return eggs_draw_list_extend(list, &extension);
}

const EggsOutdoorsFrame *eggs_outdoors_frame_find(const EggsDrawList *list) {
    return eggs_draw_list_part(list, &extension);
}

EggsGround eggs_ground_defaults(void) {
    EggsGround ground = {.from_defaults = EGGS_FROM_DEFAULTS,
                         .casts_shadows = true,
                         .grass_color = {0.56f, 0.74f, 0.27f, 1},
                         .grass_density = 9,
                         .grass_height = 0.45f,
                         .grass_distance = 55};
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        ground.layers[layer] =
            (EggsGroundLayer){.color = {1, 1, 1, 1}, .size = 4, .specular = 0.04f, .shininess = 16};
    }
    return ground;
}

void eggs_draw_ground(EggsDrawList *list, const EggsGround *ground) {
    EGGS_CHECK_DEFAULTS(ground);
    if (isfinite(eggs_vec3_length(ground->position))) {
        EggsOutdoorsFrame *frame = eggs_outdoors_frame(list);
        EGGS_ARRAY_PUSH(&frame->grounds, *ground);
    }
}

EggsWater eggs_water_defaults(void) {
    return (EggsWater){.from_defaults = EGGS_FROM_DEFAULTS,
                       .size = {100, 100},
                       .color = {0.06f, 0.3f, 0.42f, 1},
                       .shallow_color = {0.25f, 0.65f, 0.62f, 1},
                       .clarity = 1,
                       .reflection = 0.08f,
                       .swell = 0.04f,
                       .swell_seconds = 6,
                       .ripple_size = 7,
                       .ripple_speed = 0.25f,
                       .ripple_strength = 1,
                       .foam_depth = 0.25f};
}

float eggs_water_level(const EggsWater *water, double seconds) {
    double turns = water->swell_seconds > 0 ? seconds / water->swell_seconds : 0;
    return water->position.y + water->swell * eggs_sin(EGGS_TAU * (float)(turns - floor(turns)));
}

void eggs_draw_water(EggsDrawList *list, const EggsWater *water) {
    EGGS_CHECK_DEFAULTS(water);
    if (isfinite(eggs_vec3_length(water->position) + eggs_vec2_length(water->size)) &&
        water->size.x > 0 && water->size.y > 0) {
        EggsOutdoorsFrame *frame = eggs_outdoors_frame(list);
        EGGS_ARRAY_PUSH(&frame->waters, *water);
    }
}
