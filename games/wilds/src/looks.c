/* The camera, the music and the sounds of the weather. */
#include "looks.h"

#define CHEST_HEIGHT 1.0f
#define FOCUS_RADIUS 1.8f
#define FLASH_SECONDS 0.18f
#define SHELTER 0.35f /* the share of the wind that flames and smoke feel */
#define FADE_SECONDS 1.5f
#define BATTLE_METRES 12.0f
#define BATTLE_LINGER_SECONDS 5.0f

bool looks_open(Looks *looks, const World *world, EggsScreen *screen, EggsError *error) {
    static const char *const cues[AMBIENCE_COUNT] = {"birds", "rain", "wind"};
    for (int i = 0; i < AMBIENCE_COUNT; i++) {
        looks->ambience[i] = eggs_sound_play(world->audio, cues[i]);
        eggs_voice_set_volume(world->audio, looks->ambience[i], 0);
    }
    looks->rig = eggs_follow_rig_defaults();
    looks->rig.offset = world->tuning->camera.offset;
    looks->shake = eggs_shake_defaults();
    looks->view = eggs_view_defaults();
    looks->view.field_of_view = world->tuning->camera.field_of_view;
    looks->view.near_distance = 2;
    looks->view.far_distance = 90;
    looks->heart =
        eggs_screen_keep(screen, eggs_model_load(world->content, "models/heart.glb", NULL, error));
    if (!looks->heart.generation) {
        return false;
    }
    looks->font =
        eggs_screen_keep(screen, eggs_font_load(world->content, "title.font.xml", NULL, error));
    return looks->font.generation && figure_open(&looks->figure, screen, error);
}

void looks_close(Looks *looks, const World *world) {
    eggs_animator_destroy(looks->figure.animator);
    for (int i = 0; i < AMBIENCE_COUNT; i++) {
        eggs_voice_stop(world->audio, looks->ambience[i], FADE_SECONDS);
    }
}

EggsMat4 walker_matrix(const World *world, const Walker *walker, float alpha, float scale) {
    EggsVec2 position = eggs_vec2_lerp(walker->previous_position, walker->position, alpha);
    float heading = eggs_angle_lerp(walker->previous_heading, walker->heading, alpha);
    return eggs_mat4_from_heading(world_above(world, position, 0), heading, scale);
}

EggsColor wound_flash(EggsColor color, float seconds) {
    return eggs_color_fade(color, 1 - seconds / FLASH_SECONDS);
}

static void play_music(Looks *looks, const World *world) {
    int foe = creature_nearest(world, world->hero.walker.position, BATTLE_METRES);
    bool fights = foe >= 0 && creature_is(world, foe, CHASE);
    looks->battle_seconds =
        fights ? BATTLE_LINGER_SECONDS : looks->battle_seconds - EGGS_TICK_SECONDS;
    const char *tune = looks->battle_seconds > 0 ? "music_battle" : "music";
    eggs_music_play(world->audio, world_outcome(world) == EGGS_UNFINISHED ? tune : NULL,
                    FADE_SECONDS);
}

void looks_tick(Looks *looks, World *world) {
    figure_tick(&looks->figure, world);
    cast_tick(world);
    eggs_shake_add(&looks->shake, world->jolt);
    eggs_shake_update(&looks->shake, EGGS_TICK_SECONDS);
    world->jolt = 0;

    EggsWeather weather = eggs_stage_weather(world->stage);
    eggs_effects_set_wind(eggs_stage_effects(world->stage), eggs_vec2_scale(weather.wind, SHELTER));
    eggs_voice_set_volume(world->audio, looks->ambience[BIRDS],
                          eggs_max(1 - 2 * (weather.rain + weather.snow), 0));
    eggs_voice_set_volume(world->audio, looks->ambience[RAIN], weather.rain);
    eggs_voice_set_volume(world->audio, looks->ambience[WIND], weather.snow);
    EggsListener listener = {.position =
                                 world_above(world, world->hero.walker.position, CHEST_HEIGHT)};
    eggs_audio_set_listeners(world->audio, &listener, 1);
    play_music(looks, world);
}

void looks_draw(Looks *looks, const World *world, const EggsDrawing *drawing) {
    EggsVec3 chest =
        eggs_mat4_position(walker_matrix(world, &world->hero.walker, drawing->alpha, 1));
    chest.y += CHEST_HEIGHT;
    eggs_follow_rig_update(&looks->rig, chest, drawing->seconds, &looks->view);
    EggsView shaken = eggs_shake_apply(&looks->shake, &looks->view);
    eggs_draw_focus(drawing->list, eggs_draw_view(drawing->list, &shaken), chest, FOCUS_RADIUS);
    figure_draw(&looks->figure, world, drawing);
    cast_draw(looks, world, drawing);
}
