#include "eggs/render/renderer.h"

#include "core/check.h"

#include <string.h>

EggsRenderSettings eggs_render_settings_defaults(EggsQuality quality) {
    static const EggsRenderSettings presets[] = {
        [EGGS_QUALITY_LOW] = {.path = EGGS_RENDER_FORWARD,
                              .max_pixels = 1280 * 720,
                              .max_software_pixels = 640 * 360,
                              .detail_pixels = 1.5f},
        [EGGS_QUALITY_MEDIUM] = {.max_pixels = 2560 * 1440,
                                 .edge_filter = true,
                                 .anisotropy = 4,
                                 .detail_pixels = 1.5f,
                                 .surface_maps = true,
                                 .shadow_maps = 8,
                                 .bloom = true,
                                 .haze = true},
        [EGGS_QUALITY_HIGH] = {.edge_filter = true,
                               .anisotropy = 16,
                               .detail_pixels = 1,
                               .surface_maps = true,
                               .shadow_maps = 16,
                               .soft_blockers = true,
                               .bloom = true,
                               .occlusion = true,
                               .haze = true}};
    EGGS_CHECK((unsigned)quality <= EGGS_QUALITY_HIGH, "there is no such quality");
    EggsRenderSettings settings = presets[quality];
    settings.from_defaults = EGGS_FROM_DEFAULTS;
    settings.quality = quality;
    settings.scale = 1;
    settings.samples = 1;
    return settings;
}

EggsQuality eggs_quality_suggest(const EggsGpuInfo *info) {
    static const char *const separate_cards[] = {"NVIDIA",    "GeForce",    "Quadro",
                                                 "Radeon RX", "Radeon Pro", "Arc(tm) A"};
    if (info->software) {
        return EGGS_QUALITY_LOW;
    }
    for (int i = 0; i < EGGS_COUNT(separate_cards); i++) {
        if (strcasestr(info->name, separate_cards[i])) {
            return EGGS_QUALITY_HIGH;
        }
    }
    return EGGS_QUALITY_MEDIUM;
}
