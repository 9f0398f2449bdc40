/* The format of effect files. */
#include "effects/effect_file.h"

#define KEY(member, kind) EGGS_PROPERTY(EggsEffectKey, member, kind)
#define LAYER(member, kind) EGGS_PROPERTY(EggsEffectLayer, member, kind)
#define LIGHT(member, kind) EGGS_PROPERTY(EggsEffectLight, member, kind)

static const EggsProperty key_properties[] = {
    {KEY(time, FLOAT), "Time", "0", "The fraction of the particle's life.", 0, 1},
    {KEY(size, FLOAT), "Size", "1", "Multiplies its size.", 0, 1000},
    {KEY(color, COLOR), "Color", "1 1 1", "Its colour and alpha."},
    {KEY(brightness, FLOAT), "Brightness", "1", "Multiplies its light; above 1 it can bloom.", 0,
     1000},
};
static const EggsTable key_table = {EGGS_TABLE(EggsEffectKey, key_properties)};

static const EggsProperty layer_properties[] = {
    {LAYER(rate, FLOAT), "Rate", "0", "Particles a second.", 0, 1e6},
    {LAYER(burst, INT), "Burst", "0", "Particles at once, at the start of each round.", 0, 1e6},
    {LAYER(delay, FLOAT), "Delay", "0", "Seconds before it starts.", 0, 3600},
    {LAYER(life, VEC2), "Life", "1 1", "The range of their lives, in seconds.", 0.001, 600},
    {LAYER(shape, CHOICE), "Shape", "point", "Where they are born.",
     .choices = "point|ball|sphere|disc|ring|box"},
    {LAYER(extent, VEC3), "Extent", "1 1 1", "Half the shape's size. Y is the emitter's direction.",
     0, 1000},
    {LAYER(offset, VEC3), "Offset", "", "Moves the shape.", -1000, 1000},
    {LAYER(speed, VEC2), "Speed", "", "The range of their speeds along the direction.", -1000,
     1000},
    {LAYER(spread, ANGLE), "Spread", "0", "How far they may stray from the direction.", 0, 180},
    {LAYER(outward, VEC2), "Outward", "", "The range of their speeds away from the shape's middle.",
     -1000, 1000},
    {LAYER(gravity, VEC3), "Gravity", "", "Their acceleration, in the world.", -1000, 1000},
    {LAYER(drag, FLOAT), "Drag", "0", "Their speed falls by exp(-Drag) each second.", 0, 1000},
    {LAYER(wind, FLOAT), "Wind", "0", "The share of the wind that carries them.", 0, 10},
    {LAYER(sway, FLOAT), "Sway", "0", "The radius of a level circle that each drifts around.", 0,
     1000},
    {LAYER(sway_rate, FLOAT), "SwayRate", "1", "Turns of that circle a second.", -100, 100},
    {LAYER(stamp, CHOICE), "Stamp", "glow", "Their picture.", .choices = EGGS_STAMP_CHOICES},
    {LAYER(texture, ASSET), "Texture", "", "An image in place of the stamp.", .asset = "texture"},
    {LAYER(columns, INT), "Columns", "1", "Of pictures in the texture.", 1, 64},
    {LAYER(rows, INT), "Rows", "1", "Of pictures in the texture.", 1, 64},
    {LAYER(animated, BOOL), "Animated", "false",
     "Each plays all the pictures, and does not pick one."},
    {LAYER(blend, CHOICE), "Blend", "add", "How they are laid on.",
     .choices = EGGS_INK_BLEND_CHOICES},
    {LAYER(facing, CHOICE), "Facing", "camera", "Which way they face.", .choices = "camera|ground"},
    {LAYER(size, VEC2), "Size", "0.5 0.5", "The range of their widths.", 0, 1000},
    {LAYER(turn, ANGLE), "Turn", "180", "The most that each starts turned, either way.", 0, 180},
    {LAYER(spin, ANGLE), "Spin", "0", "The most that each turns in a second, either way.", 0,
     36000},
    {LAYER(stretch, FLOAT), "Stretch", "0", "Each streaks over this many seconds of its path.", 0,
     10},
    {LAYER(softness, FLOAT), "Softness", "0", "Metres over which they fade into solid things.", 0,
     100},
    {LAYER(dissolve, FLOAT), "Dissolve", "0", "How much of the picture wears away over a life.", 0,
     1},
    {LAYER(fringe, FLOAT), "Fringe", "0",
     "How much deeper the colour is where the picture is thin.", 0, 1},
    {LAYER(floor, CHOICE), "Floor", "none", "What they do at the floor.",
     .choices = "none|land|bounce"},
    {LAYER(bounce, FLOAT), "Bounce", "0.4", "The share of its speed that a bounce keeps.", 0, 1},
    {LAYER(light_radius, FLOAT), "LightRadius", "0", "Of a light of its colour that each carries.",
     0, 1000},
    {LAYER(light_intensity, FLOAT), "LightIntensity", "1", "Of that light, times its alpha.", 0,
     1000},
    {LAYER(light_share, FLOAT), "LightShare", "1", "The share of them that carry one.", 0, 1},
    {LAYER(keys, LIST), "Key", "", "Their look over life, in order of time.", .table = &key_table},
};
static const EggsTable layer_table = {EGGS_TABLE(EggsEffectLayer, layer_properties)};

static const EggsProperty light_properties[] = {
    {LIGHT(color, COLOR), "Color", "1 1 1", "Its colour."},
    {LIGHT(intensity, FLOAT), "Intensity", "1", "Its strength.", 0, 1000},
    {LIGHT(radius, FLOAT), "Radius", "5", "Its reach.", 0, 1000},
    {LIGHT(height, FLOAT), "Height", "0.5", "How far along the direction it lies.", -1000, 1000},
    {LIGHT(flicker, FLOAT), "Flicker", "0", "The share by which it dims at random.", 0, 1},
    {LIGHT(seconds, FLOAT), "Seconds", "0", "A flash fades over this time; at 0 it is steady.", 0,
     3600},
    {LIGHT(haze_radius, FLOAT), "HazeRadius", "0", "Of the hot air around it.", 0, 1000},
};
static const EggsTable light_table = {EGGS_TABLE(EggsEffectLight, light_properties)};

static const EggsProperty effect_properties[] = {
    {EGGS_PROPERTY(EggsEffectFile, seconds, FLOAT), "Seconds", "1", "The length of one round.",
     0.01, 3600},
    {EGGS_PROPERTY(EggsEffectFile, layers, LIST), "Particles", "",
     "Its layers, from back to front.", .table = &layer_table},
    {EGGS_PROPERTY(EggsEffectFile, lights, LIST), "Light", "", "Lights at the emitter.",
     .table = &light_table},
};
const EggsTable eggs_effect_table = {EGGS_TABLE(EggsEffectFile, effect_properties), "Effect"};

static const char *find_fault(const EggsEffectFile *file, const EggsEffectLayer *layer) {
    if (layer->rate == 0 && layer->burst == 0) {
        return "these Particles have no Rate and no Burst, so none would be born";
    }
    if (layer->delay >= file->seconds) {
        return "Delay must be less than the effect's Seconds";
    }
    if (layer->keys.count > EGGS_EFFECT_MAX_KEYS) {
        return "Particles may have at most 8 keys";
    }
    for (int key = 1; key < layer->keys.count; key++) {
        if (layer->keys.items[key].time < layer->keys.items[key - 1].time) {
            return "the keys must be in order of Time";
        }
    }
    return NULL;
}

bool eggs_effect_check_layer(const EggsEffectFile *file, const EggsEffectLayer *layer,
                             EggsError *error) {
    const char *fault = find_fault(file, layer);
    return !fault || eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s", fault);
}

bool eggs_effect_check(const EggsEffectFile *file, EggsError *error) {
    if (file->layers.count > EGGS_EFFECT_MAX_LAYERS ||
        file->lights.count > EGGS_EFFECT_MAX_LIGHTS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "an effect may have at most %d Particles and %d Light elements",
                              EGGS_EFFECT_MAX_LAYERS, EGGS_EFFECT_MAX_LIGHTS);
    }
    for (int layer = 0; layer < file->layers.count; layer++) {
        if (!eggs_effect_check_layer(file, &file->layers.items[layer], error)) {
            return false;
        }
    }
    return true;
}
