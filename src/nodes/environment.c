#include "eggs/content.h"
#include "eggs/geometry/box.h"
#include "nodes/types.h"
#include "stage/shared_assets.h"

typedef struct Environment {
    EggsEnvironment values;
    const char *sky;
    EggsVec3 shadow_volume;
} Environment;

#define VALUE(member, kind) EGGS_PROPERTY(Environment, values.member, kind)

static const EggsProperty properties[] = {
    {VALUE(ambient, COLOR), "Ambient", "0 0 0", "The light that reaches everything."},
    {VALUE(background, COLOR), "Background", "0 0 0", "The colour where nothing is drawn."},
    {EGGS_PROPERTY(Environment, sky, ASSET), "Sky", "",
     "A panorama, a cross or a strip of six faces, which materials also reflect.",
     .asset = "texture"},
    {VALUE(sky_intensity, FLOAT), "SkyIntensity", "1", "Multiplies the sky's light.", .low = 0,
     .high = 1000},
    {VALUE(fog_color, COLOR), "FogColor", "0.5 0.5 0.5", "What far things fade to."},
    {VALUE(fog_density, FLOAT), "FogDensity", "0", "At 0.1, ten metres hide 63% of a thing.",
     .low = 0, .high = 100},
    {VALUE(fog_start, FLOAT), "FogStart", "0", "The metres from the camera that are clear.",
     .low = 0, .high = 1e6},
    {VALUE(fog_height, FLOAT), "FogHeight", "0",
     "Where the fog has that density, if it falls off."},
    {VALUE(fog_falloff, FLOAT), "FogFalloff", "0", "At 0.1, it thins by 63% in ten metres up.",
     .low = 0, .high = 100},
    {VALUE(shadow_filter, CHOICE), "ShadowFilter", "poisson",
     "Softens shadow maps by 1, 16 or 8 taps, or by blurring the map.",
     .choices = "hard|grid|poisson|exponential"},
    {VALUE(shadow_size, INT), "ShadowSize", "1024", "Texels along a shadow map.", .low = 64,
     .high = 4096},
    {VALUE(shadow_softness, FLOAT), "ShadowSoftness", "1", "Widens the filter.", .low = 0,
     .high = 8},
    {VALUE(shadow_distance, FLOAT), "ShadowDistance", "50",
     "How far from the camera the sun's shadows reach.", .low = 0.01, .high = 100000},
    {EGGS_PROPERTY(Environment, shadow_volume, VEC3), "ShadowVolume", "0 0 0",
     "The size of a box about this node for the sun's shadows to cover, in place of the view.",
     .low = 0, .high = 100000},
    {VALUE(exposure, FLOAT), "Exposure", "1", "Multiplies all light.", .low = 0, .high = 1000},
    {VALUE(tone_mapping, CHOICE), "ToneMapping", "none",
     "What is brighter than white is cut off, rolled off, or rolled off with more contrast.",
     .choices = "none|soft|filmic"},
    {VALUE(bloom_strength, FLOAT), "Bloom", "0", "How strongly bright things glow.", .low = 0,
     .high = 100},
    {VALUE(bloom_threshold, FLOAT), "BloomThreshold", "1",
     "What is brighter than this glows; white is 1.", .low = 0, .high = 1000},
    {VALUE(bloom_saturation, FLOAT), "BloomSaturation", "1", "0 makes the glow grey.", .low = 0,
     .high = 10},
    {VALUE(flare_strength, FLOAT), "Flare", "0",
     "How strongly what glows makes ghosts in the lens.", .low = 0, .high = 100},
    {VALUE(occlusion_strength, FLOAT), "Occlusion", "0", "How much creases are darkened.", .low = 0,
     .high = 1},
    {VALUE(occlusion_radius, FLOAT), "OcclusionRadius", "0.75",
     "How far that darkening spreads, in metres.", .low = 0.001, .high = 1000},
    {VALUE(occlusion_samples, INT), "OcclusionSamples", "16", "More are smoother, and slower.",
     .low = 1, .high = 64},
};
static const EggsTable table = {EGGS_TABLE(Environment, properties)};

static bool load(const EggsHookCall *call, EggsError *error) {
    const Environment *data = call->data;
    return eggs_hook_call_load(call, eggs_image_load, data->sky, call->state, error);
}

static bool change(const EggsHookCall *call) {
    return load(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), *(const EggsAsset *)call->state);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Environment *data = call->data;
    EggsEnvironment environment = data->values;
    environment.from_defaults = eggs_environment_defaults().from_defaults;
    environment.sky = *(const EggsAsset *)call->state;
    EggsVec3 half = eggs_vec3_scale(data->shadow_volume, 0.5f);
    EggsBox3 volume = {eggs_vec3_scale(half, -1), half};
    environment.shadow_volume =
        eggs_vec3_length(half) > 0 ? eggs_box3_transform(volume, call->matrix) : eggs_box3_empty();
    eggs_draw_environment(list, &environment);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .create = load,
                                    .destroy = destroy,
                                    .change = change,
                                    .draw = draw};

EggsNodeType eggs_environment_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "EnvironmentNode";
    type.help = "The mood of the whole picture. Of several, the one that woke last counts.";
    type.table = &table;
    type.icon = "environment";
    type.hooks = &hooks;
    return type;
}
