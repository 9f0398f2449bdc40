/* Effects from code: tracers, drops that land and leave splatters, a blade's trail, and lines. */
#include <eggs/eggs.h>

enum { SPLATTERS = 6, DROPS_TO_A_SPLATTER = 25 };
static const EggsColor paints[] = {{1, 0.2f, 0.5f, 1}, {0.2f, 0.7f, 1, 1}, {1, 0.85f, 0.1f, 1}};
static const EggsVec3 gun = {0, 1, 4};

typedef struct Range {
    EggsEffects *effects;
    EggsAsset spray, splatters[SPLATTERS];
    EggsRandom looks;
    EggsTrail blade;
    int ticks, drops;
} Range;

static bool open_range(EggsScreen *screen, void *state, EggsError *error) {
    Range *range = state;
    EggsStage *stage = eggs_screen_stage(screen);
    range->effects = eggs_stage_effects(stage);
    range->spray = eggs_effects_load(range->effects, "paint.effect.xml", NULL, error);
    range->looks = eggs_random_seed(1, 0);
    range->blade = eggs_trail_defaults();
    EggsSplatterDesc splatter = eggs_splatter_defaults();
    for (int index = 0; index < SPLATTERS; index++) {
        splatter.seed = (uint64_t)index;
        EggsAsset image =
            eggs_splatter_create(eggs_stage_describe(stage)->content, &splatter, NULL);
        range->splatters[index] = eggs_screen_keep(screen, image);
    }
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "yard.xml";
    return range->spray.generation && eggs_stage_place(stage, &place, error).generation;
}

static void shoot(Range *range) {
    const int paint = eggs_random_int(&range->looks, 0, EGGS_COUNT(paints) - 1);
    EggsTracer tracer = eggs_tracer_defaults();
    tracer.from = gun;
    tracer.to = eggs_vec3(eggs_random_float(&range->looks, -5, 5), 1, -1);
    tracer.speed = 40;
    tracer.ink.color = paints[paint];
    tracer.light_radius = 3;
    eggs_effects_add_tracer(range->effects, &tracer);

    EggsEmission emission = eggs_emission_defaults();
    emission.effect = range->spray;
    emission.position = tracer.to;
    emission.direction = eggs_vec3_sub(tracer.to, eggs_vec3(gun.x, -2, gun.z));
    emission.color = paints[paint];
    emission.user = (uint64_t)paint;
    eggs_effects_emit(range->effects, &emission);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    (void)input;
    Range *range = state;
    if (range->ticks++ % 12 == 0) {
        shoot(range);
    }
    EggsLandings landings = eggs_effects_landings(range->effects);
    for (int index = 0; index < landings.count; index++) {
        if (++range->drops % DROPS_TO_A_SPLATTER == 0) {
            EggsDecal decal = eggs_decal_defaults();
            decal.ink.texture = range->splatters[eggs_random_int(&range->looks, 0, SPLATTERS - 1)];
            decal.ink.color = paints[landings.items[index].user];
            decal.position = landings.items[index].position;
            decal.angle = eggs_random_float(&range->looks, 0, EGGS_TAU);
            decal.size = eggs_vec2(2, 2);
            decal.grow_seconds = 0.3f;
            decal.seconds = 8;
            eggs_effects_add_decal(range->effects, &decal);
        }
    }
    EggsVec3 swing = eggs_vec3_from_plane(eggs_heading_direction(0.2f * (float)range->ticks), 0.2f);
    EggsVec3 hilt = eggs_vec3_add_scaled(eggs_vec3(-4, 0.8f, 3), swing, 0.5f);
    EggsVec3 tip = eggs_vec3_add(hilt, swing);
    eggs_trail_update(&range->blade, &hilt, &tip, EGGS_TICK_SECONDS);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Range *range = state;
    EggsRibbon sweep = eggs_ribbon_defaults();
    sweep.ink.blend = EGGS_INK_ADD;
    sweep.ink.color = eggs_color(0.6f, 0.9f, 1, 1);
    sweep.end_scale = 0.2f;
    eggs_draw_trail(drawing->list, &range->blade, &sweep);
    EggsLineStyle style = eggs_line_style_defaults();
    eggs_draw_circle(drawing->list, gun, 0.5f, &style);
    eggs_draw_line(drawing->list, gun, eggs_vec3(gun.x, 0, gun.z), paints[2]);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-paintball";
    app.project = "examples";
    app.screen.state_size = sizeof(Range);
    app.screen.open = open_range;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
