/* Decals, for a frame or kept within a budget. */
#include "core/check.h"
#include "effects/stamps.h"
#include "effects/state.h"

/* A decal fades over this last share of its time, or as it nears the end of the budget by this
 * share. */
#define FADING_SHARE 0.2f

/* A growing decal starts at this share of its size. */
#define FIRST_GROWTH 0.3f

EggsDecal eggs_decal_defaults(void) {
    return (EggsDecal){.from_defaults = EGGS_FROM_DEFAULTS,
                       .ink = eggs_ink_white(EGGS_STAMP_DISC, EGGS_INK_LIT),
                       .normal = {0, 1, 0},
                       .size = {1, 1},
                       .depth = 0.06f};
}

void eggs_decal_axes(EggsVec3 out, EggsVec3 *right, EggsVec3 *up) {
    const EggsVec3 top = fabsf(out.y) > 0.999f ? eggs_vec3(0, 0, -1) : eggs_vec3(0, 1, 0);
    *right = eggs_vec3_normalize(eggs_vec3_cross(top, out));
    *up = eggs_vec3_cross(out, *right);
}

static bool make_box(const EggsDecal *decal, EggsDecalBox *box) {
    EGGS_CHECK_DEFAULTS(decal);
    const EggsVec3 out = eggs_vec3_normalize(decal->normal);
    EggsVec3 right;
    EggsVec3 up;
    eggs_decal_axes(out, &right, &up);
    const float cosine = eggs_cos(decal->angle);
    const float sine = eggs_sin(decal->angle);
    *box = (EggsDecalBox){
        .center = decal->position,
        .right = eggs_vec3_scale(eggs_vec3_add_scaled(eggs_vec3_scale(right, cosine), up, sine),
                                 decal->size.x / 2),
        .up = eggs_vec3_scale(eggs_vec3_add_scaled(eggs_vec3_scale(up, cosine), right, -sine),
                              decal->size.y / 2),
        .out = eggs_vec3_scale(out, decal->depth),
        .gloss = decal->gloss,
        .brightness = decal->ink.brightness,
        .variants = (float)eggs_stamp_variants(eggs_ink_brush(&decal->ink).stamp),
        .color = decal->ink.color};
    return eggs_floats_finite(box, sizeof *box) && decal->size.x > 0 && decal->size.y > 0 &&
           decal->depth > 0 && eggs_vec3_length(out) > 0;
}

void eggs_draw_decal(EggsDrawList *list, const EggsDecal *decal) {
    EggsDecalBox box;
    if (make_box(decal, &box)) {
        EggsEffectsFrame *frame = eggs_effects_frame(list);
        const EggsBrushRun run = {eggs_ink_brush(&decal->ink), frame->decals.count, 1};
        EGGS_ARRAY_PUSH(&frame->decal_runs, run);
        EGGS_ARRAY_PUSH(&frame->decals, box);
    }
}

void eggs_decals_trim(EggsEffects *effects, int most) {
    const int extra = effects->decals.count - most;
    if (extra <= 0) {
        return;
    }
    for (int index = 0; index < extra; index++) {
        eggs_asset_release(effects->content, effects->decals.items[index].desc.ink.texture);
    }
    memmove(effects->decals.items, effects->decals.items + extra,
            (size_t)most * sizeof(EggsKeptDecal));
    effects->decals.count = most;
}

bool eggs_effects_add_decal(EggsEffects *effects, const EggsDecal *decal) {
    EggsDecalBox box;
    if (!make_box(decal, &box) || effects->budget.decals == 0) {
        return false;
    }
    eggs_asset_retain(effects->content, decal->ink.texture);
    eggs_decals_trim(effects, effects->budget.decals - 1);
    EGGS_ARRAY_PUSH(&effects->decals, (EggsKeptDecal){*decal, 0});
    return true;
}

void eggs_decals_step(EggsEffects *effects, float seconds) {
    for (int index = effects->decals.count - 1; index >= 0; index--) {
        EggsKeptDecal *decal = &effects->decals.items[index];
        decal->age += seconds;
        if (decal->desc.seconds > 0 && decal->age >= decal->desc.seconds) {
            eggs_asset_release(effects->content, decal->desc.ink.texture);
            EGGS_ARRAY_REMOVE(&effects->decals, index);
        }
    }
}

void eggs_decals_draw(EggsEffectsDrawing *drawing) {
    const EggsEffects *effects = drawing->effects;
    const int spare = effects->budget.decals - effects->decals.count;
    for (int index = 0; index < effects->decals.count; index++) {
        EggsDecal decal = effects->decals.items[index].desc;
        const float age = eggs_max(effects->decals.items[index].age + drawing->seconds_ahead, 0);
        float left = (float)(spare + index + 1) / (float)effects->budget.decals;
        if (decal.seconds > 0) {
            left = eggs_min(left, 1 - age / decal.seconds);
        }
        decal.ink.color.a *= eggs_min(left / FADING_SHARE, 1);
        if (age < decal.grow_seconds) {
            const float to_go = 1 - age / decal.grow_seconds;
            decal.size = eggs_vec2_scale(decal.size, eggs_lerp(1, FIRST_GROWTH, to_go * to_go));
        }
        eggs_draw_decal(drawing->list, &decal);
    }
}
