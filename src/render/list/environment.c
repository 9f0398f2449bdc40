#include "eggs/render/environment.h"

#include "core/check.h"
#include "eggs/geometry/box.h"

EggsEnvironment eggs_environment_defaults(void) {
    return (EggsEnvironment){.from_defaults = EGGS_FROM_DEFAULTS,
                             .ambient = {0, 0, 0, 1},
                             .background = {0, 0, 0, 1},
                             .sky_intensity = 1,
                             .fog_color = {0.5f, 0.5f, 0.5f, 1},
                             .shadow_filter = EGGS_SHADOW_POISSON,
                             .shadow_size = 1024,
                             .shadow_softness = 1,
                             .shadow_distance = 50,
                             .shadow_volume = eggs_box3_empty(),
                             .exposure = 1,
                             .bloom_threshold = 1,
                             .bloom_saturation = 1,
                             .occlusion_radius = 0.75f,
                             .occlusion_samples = 16};
}

EggsEnvironment eggs_environment_blend(const EggsEnvironment *from, const EggsEnvironment *to,
                                       float t) {
    EGGS_CHECK_DEFAULTS(from);
    EGGS_CHECK_DEFAULTS(to);
    EggsEnvironment mixed = t < 0.5f ? *from : *to;
    mixed.ambient = eggs_color_lerp(from->ambient, to->ambient, t);
    mixed.background = eggs_color_lerp(from->background, to->background, t);
    mixed.sky_intensity = eggs_lerp(from->sky_intensity, to->sky_intensity, t);
    mixed.fog_color = eggs_color_lerp(from->fog_color, to->fog_color, t);
    mixed.fog_density = eggs_lerp(from->fog_density, to->fog_density, t);
    mixed.fog_start = eggs_lerp(from->fog_start, to->fog_start, t);
    mixed.fog_height = eggs_lerp(from->fog_height, to->fog_height, t);
    mixed.fog_falloff = eggs_lerp(from->fog_falloff, to->fog_falloff, t);
    mixed.shadow_softness = eggs_lerp(from->shadow_softness, to->shadow_softness, t);
    mixed.shadow_distance = eggs_lerp(from->shadow_distance, to->shadow_distance, t);
    mixed.exposure = eggs_lerp(from->exposure, to->exposure, t);
    mixed.bloom_strength = eggs_lerp(from->bloom_strength, to->bloom_strength, t);
    mixed.bloom_threshold = eggs_lerp(from->bloom_threshold, to->bloom_threshold, t);
    mixed.bloom_saturation = eggs_lerp(from->bloom_saturation, to->bloom_saturation, t);
    mixed.flare_strength = eggs_lerp(from->flare_strength, to->flare_strength, t);
    mixed.occlusion_strength = eggs_lerp(from->occlusion_strength, to->occlusion_strength, t);
    mixed.occlusion_radius = eggs_lerp(from->occlusion_radius, to->occlusion_radius, t);
    return mixed;
}
