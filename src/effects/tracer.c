/* The trails of shots. */
#include "core/check.h"
#include "effects/state.h"

EggsTracer eggs_tracer_defaults(void) {
    EggsTracer tracer = {.from_defaults = EGGS_FROM_DEFAULTS,
                         .ink = eggs_ink_white(EGGS_STAMP_BEAM, EGGS_INK_ADD),
                         .speed = 90,
                         .length = 4,
                         .width = 0.12f,
                         .light_intensity = 1};
    tracer.ink.color = eggs_color(1, 0.8f, 0.45f, 1);
    tracer.ink.brightness = 4;
    return tracer;
}

/* Until its tail has arrived. */
static float seconds_of(const EggsTracer *tracer) {
    return (eggs_vec3_distance(tracer->from, tracer->to) + tracer->length) / tracer->speed;
}

bool eggs_effects_add_tracer(EggsEffects *effects, const EggsTracer *tracer) {
    EGGS_CHECK_DEFAULTS(tracer);
    if (effects->tracers.count >= effects->budget.tracers ||
        !(tracer->speed > 0 && tracer->length > 0 && isfinite(seconds_of(tracer)))) {
        return false;
    }
    eggs_asset_retain(effects->content, tracer->ink.texture);
    EGGS_ARRAY_PUSH(&effects->tracers, (EggsFlyingTracer){*tracer, 0});
    return true;
}

void eggs_tracers_step(EggsEffects *effects, float seconds) {
    for (int index = effects->tracers.count - 1; index >= 0; index--) {
        EggsFlyingTracer *tracer = &effects->tracers.items[index];
        if (tracer->age >= seconds_of(&tracer->desc)) {
            eggs_asset_release(effects->content, tracer->desc.ink.texture);
            EGGS_ARRAY_SWAP_OUT(&effects->tracers, index);
        } else {
            tracer->age += seconds;
        }
    }
}

void eggs_tracers_clear(EggsEffects *effects) {
    for (int index = 0; index < effects->tracers.count; index++) {
        eggs_asset_release(effects->content, effects->tracers.items[index].desc.ink.texture);
    }
    effects->tracers.count = 0;
}

static void draw_tracer(EggsEffectsDrawing *drawing, const EggsTracer *tracer, float age) {
    const float flown = tracer->speed * age;
    const float distances[2] = {eggs_min(flown, eggs_vec3_distance(tracer->from, tracer->to)),
                                eggs_max(flown - tracer->length, 0)};
    if (distances[0] <= distances[1]) {
        return;
    }
    const EggsVec3 direction = eggs_vec3_normalize(eggs_vec3_sub(tracer->to, tracer->from));
    EggsQuad quad = {.kind = EGGS_QUAD_BAND, .brightness = tracer->ink.brightness};
    for (int end = 0; end < 2; end++) {
        const float behind = (flown - distances[end]) / tracer->length;
        quad.ends[end] = (EggsQuadEnd){
            eggs_vec3_add_scaled(tracer->from, direction, distances[end]), behind,
            eggs_vec3_scale(direction, -tracer->width / 2), (float)end, tracer->ink.color};
        quad.ends[end].color.a *= 1 - behind;
    }
    eggs_frame_add_quad(eggs_effects_frame(drawing->list), &quad,
                        (EggsBrushRun){.brush = eggs_ink_brush(&tracer->ink)});
    if (tracer->light_radius > 0 && drawing->lights_left > 0) {
        EggsLight light = eggs_light_defaults();
        /* Short of the head, which ends in a wall. */
        light.position = eggs_vec3_lerp(quad.ends[0].position, quad.ends[1].position, 0.2f);
        light.color = tracer->ink.color;
        light.radius = tracer->light_radius;
        light.intensity = tracer->light_intensity * quad.ends[0].color.a;
        eggs_draw_light(drawing->list, &light);
        drawing->lights_left--;
    }
}

void eggs_tracers_draw(EggsEffectsDrawing *drawing) {
    for (int index = 0; index < drawing->effects->tracers.count; index++) {
        const EggsFlyingTracer *tracer = &drawing->effects->tracers.items[index];
        draw_tracer(drawing, &tracer->desc, tracer->age + drawing->seconds_ahead);
    }
}
