#include "core/check.h"
#include "outdoors/frame.h"
#include "render/list/list.h"

/* So thin that it hides nothing, but keeps the fog's shaders in use: a change of weather must not
 * have to compile them. */
#define LEAST_FOG_DENSITY 1e-7f

EggsWeather eggs_weather_defaults(void) {
    return (EggsWeather){.from_defaults = EGGS_FROM_DEFAULTS,
                         .wind = {1.5f, 0.5f},
                         .snow_line = -EGGS_TERRAIN_MAX_HEIGHT,
                         .sun_tint = {1, 1, 1, 1},
                         .sunlight = 1,
                         .sun_turn = eggs_quat_identity(),
                         .ambient_tint = {1, 1, 1, 1},
                         .fog_color = {0.6f, 0.65f, 0.7f, 1}};
}

static EggsColor blend_color(EggsColor from, EggsColor to, float t) {
    EggsColor color = eggs_color_lerp(from, to, t);
    color.a = 1;
    return color;
}

/* How much of the second is in a mixture of two amounts. */
static float share_of(float first, float second, float otherwise) {
    return first + second > 0 ? second / (first + second) : otherwise;
}

EggsWeather eggs_weather_blend(const EggsWeather *from, const EggsWeather *to, float t) {
    EGGS_CHECK_DEFAULTS(from);
    EGGS_CHECK_DEFAULTS(to);
    /* Without snow or fog, a weather has no say in its line or its colour. */
    float snow_share = share_of(from->snow_cover * (1 - t), to->snow_cover * t, t);
    float fog_share = share_of(from->fog_density * (1 - t), to->fog_density * t, t);
    return (EggsWeather){.from_defaults = EGGS_FROM_DEFAULTS,
                         .rain = eggs_lerp(from->rain, to->rain, t),
                         .snow = eggs_lerp(from->snow, to->snow, t),
                         .wind = eggs_vec2_lerp(from->wind, to->wind, t),
                         .snow_cover = eggs_lerp(from->snow_cover, to->snow_cover, t),
                         .snow_line =
                             from->snow_line * (1 - snow_share) + to->snow_line * snow_share,
                         .sun_tint = blend_color(from->sun_tint, to->sun_tint, t),
                         .sunlight = eggs_lerp(from->sunlight, to->sunlight, t),
                         .sun_turn = eggs_quat_slerp(from->sun_turn, to->sun_turn, t),
                         .ambient_tint = blend_color(from->ambient_tint, to->ambient_tint, t),
                         .fog_color = blend_color(from->fog_color, to->fog_color, fog_share),
                         .fog_density = eggs_lerp(from->fog_density, to->fog_density, t),
                         .bloom = eggs_lerp(from->bloom, to->bloom, t)};
}

static EggsColor tinted(EggsColor color, EggsColor tint) {
    return eggs_color(color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a);
}

static void change_environment(EggsEnvironment *environment, const EggsWeather *weather) {
    EggsColor tint = weather->ambient_tint;
    environment->ambient = tinted(environment->ambient, tint);
    environment->sky_intensity *= eggs_srgb_to_linear((tint.r + tint.g + tint.b) / 3);
    environment->fog_color =
        blend_color(environment->fog_color, weather->fog_color,
                    share_of(environment->fog_density, weather->fog_density, 0));
    environment->fog_density =
        eggs_max(environment->fog_density + weather->fog_density, LEAST_FOG_DENSITY);
    environment->bloom_strength += weather->bloom;
}

void eggs_draw_weather(EggsDrawList *list, const EggsWeather *weather) {
    EGGS_CHECK_DEFAULTS(weather);
    EggsOutdoorsFrame *frame = eggs_outdoors_frame(list);
    if (frame->has_weather) {
        return;
    }
    frame->has_weather = true;
    frame->weather = *weather;
    list->snow = (EggsListSnow){true, eggs_clamp(weather->snow_cover, 0, 1), weather->snow_line};
    change_environment(&list->environment, weather);
    for (int i = 0; i < list->lights.count; i++) {
        EggsLight *light = &list->lights.items[i];
        if (light->kind == EGGS_LIGHT_DIRECTIONAL) {
            light->color = tinted(light->color, weather->sun_tint);
            light->intensity *= weather->sunlight;
            light->direction = eggs_quat_rotate(weather->sun_turn, light->direction);
        }
    }
}
