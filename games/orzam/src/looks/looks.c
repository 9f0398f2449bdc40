#include "looks/looks.h"

#define FLASH_SECONDS 0.15f
#define MOTOR_FADE_SECONDS 0.2f
/* Far from the streams that the rules use. */
#define RANDOM_STREAM UINT64_MAX

const EggsColor player_colors[EGGS_MAX_PLAYERS] = {
    {1, 0.35f, 0.3f, 1}, {0.35f, 0.65f, 1, 1}, {0.4f, 0.9f, 0.4f, 1}, {1, 0.85f, 0.3f, 1}};
const char *const player_names[EGGS_MAX_PLAYERS] = {"Red", "Blue", "Green", "Yellow"};

bool looks_open(Looks *looks, const World *world, EggsScreen *screen, EggsError *error) {
    looks->world = world;
    looks->app = eggs_screen_app(screen);
    looks->content = eggs_app_content(looks->app);
    looks->audio = eggs_app_audio(looks->app);
    looks->effects = eggs_stage_effects(world->stage);
    looks->random = eggs_random_seed(eggs_app_seed(looks->app), RANDOM_STREAM);
    if (!assets_load(looks, screen, error)) {
        return false;
    }
    looks->bear_rows =
        EGGS_ARENA_NEW(eggs_screen_arena(screen), BearRow, world->most_bears + MOST_CORPSES);
    looks->cannon_pose = eggs_pose_create(eggs_model_get(looks->content, looks->assets.cannon));
    for (int i = 0; i < world->player_count; i++) {
        Viewer *viewer = &looks->viewers[i];
        viewer->pose = eggs_pose_create(eggs_model_get(looks->content, looks->assets.monkeys[i]));
        viewer->motor = eggs_sound_play(looks->audio, "scooter");
        eggs_voice_set_volume(looks->audio, viewer->motor, 0);
    }
    cameras_open(looks);
    eggs_events_subscribe(eggs_stage_events(world->stage), EVENT_HAPPENING, spectacle_show, looks);
    return true;
}

void looks_close(Looks *looks) {
    eggs_pose_destroy(looks->cannon_pose);
    for (int i = 0; i < EGGS_MAX_PLAYERS; i++) {
        eggs_pose_destroy(looks->viewers[i].pose);
        eggs_voice_stop(looks->audio, looks->viewers[i].motor, MOTOR_FADE_SECONDS);
    }
}

/* Stains and the lights of sparks are what a machine with no GPU can least afford. */
static void fit_effects_to_quality(const Looks *looks) {
    EggsEffectsBudget budget = eggs_effects_budget_defaults();
    budget.decals = looks->world->is_horde ? 64 : budget.decals;
    if (eggs_renderer_settings(eggs_app_renderer(looks->app))->quality == EGGS_QUALITY_LOW) {
        budget.decals = 24;
        budget.lights = 24;
        budget.particles = 3000;
    }
    eggs_effects_set_budget(looks->effects, &budget);
}

void looks_step(Looks *looks, float seconds) {
    fit_effects_to_quality(looks);
    for (int i = 0; i < looks->world->player_count; i++) {
        eggs_shake_update(&looks->viewers[i].shake, seconds);
    }
    spectacle_step(looks, seconds);
}

static void hum(const Looks *looks, bool running) {
    const World *world = looks->world;
    for (int i = 0; i < world->player_count; i++) {
        float effort =
            eggs_vec2_length(world->players[i].velocity) / world->tuning->scooter.top_speed;
        eggs_voice_set_volume(looks->audio, looks->viewers[i].motor, running ? effort : 0);
        eggs_voice_set_pitch(looks->audio, looks->viewers[i].motor, eggs_lerp(0.7f, 1.4f, effort));
    }
}

void looks_draw(Looks *looks, const EggsDrawing *drawing) {
    cameras_follow(looks, drawing);
    hum(looks, drawing->seconds > 0);
    monkeys_draw(looks, drawing);
    bears_draw(looks, drawing);
    fittings_draw(looks, drawing);
    gates_draw(looks, drawing);
    eggs_overlay_count(looks->app, "bears", looks->world->bear_count);
    eggs_overlay_flow(looks->app, looks->world->flow);
}

void looks_add_light(EggsDrawList *list, EggsVec3 position, EggsColor color, float radius,
                     float intensity) {
    EggsLight light = eggs_light_defaults();
    light.position = position;
    light.color = color;
    light.radius = radius;
    light.intensity = intensity;
    eggs_draw_light(list, &light);
}

EggsColor looks_flash(EggsColor color, float seconds_since) {
    return eggs_color_fade(color, 1 - seconds_since / FLASH_SECONDS);
}

void looks_turn_node(EggsPose *pose, const EggsModel *model, const char *name, EggsVec3 axis,
                     float radians) {
    int node = eggs_model_find_node(model, name);
    if (node >= 0) {
        pose->locals[node].rotation =
            eggs_quat_multiply(eggs_quat_from_axis(axis, radians), pose->locals[node].rotation);
    }
}
