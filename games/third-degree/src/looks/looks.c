/* Loading, the music, the heartbeat, and the delirium over the whole picture. */
#include "looks/looks.h"

#include <string.h>

#define FADE_SECONDS 1.5f
#define BEATS_A_SECOND 2.0f
#define PROMPT_FADE_SECONDS 0.25f
#define LONG_AGO (-100.0f)

float looks_alarm(const Looks *looks) {
    return mind_is_failing(looks->world) ? 0.5f + 0.5f * eggs_cos(looks->beat * EGGS_TAU) : 0;
}

static void beat_heart(Looks *looks) {
    looks->beat += BEATS_A_SECOND * EGGS_TICK_SECONDS;
    if (looks->beat >= 1) {
        looks->beat -= 1;
        if (mind_is_failing(looks->world)) {
            eggs_sound_play(looks->world->audio, "heartbeat");
        }
    }
}

static void tick(void *user, float seconds) {
    Looks *looks = user;
    const World *world = looks->world;
    looks->seconds += seconds;
    camera_tick(&looks->camera, world);
    figures_tick(looks);
    spectacle_tick(looks);
    beat_heart(looks);
    if (world->prompt[0]) {
        memcpy(looks->prompt, world->prompt, sizeof looks->prompt);
    }
    bool prompted = world->prompt[0] && hero_is_playing(&world->hero);
    looks->prompt_opacity =
        eggs_approach(looks->prompt_opacity, prompted ? 1 : 0, seconds / PROMPT_FADE_SECONDS);
    EggsListener listener = {.position = lane_point(world->hero.person.feet)};
    eggs_audio_set_listeners(world->audio, &listener, 1);
}

bool looks_open(Looks *looks, const World *world, EggsScreen *screen, EggsError *error) {
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    looks->world = world;
    looks->sphere_at = LONG_AGO;
    looks->refused_at = LONG_AGO;
    const LevelTuning *level = &world->tuning->levels.items[world->game->level];
    looks->ambience = eggs_sound_play(world->audio, level->ambience);
    eggs_music_play(world->audio, level->music, FADE_SECONDS);
    camera_start(&looks->camera, world);
    looks->font = eggs_screen_keep(screen, eggs_font_load(content, "title.font.xml", NULL, error));
    if (!looks->font.generation) {
        return false;
    }
    looks->delirium =
        eggs_screen_keep(screen, eggs_shader_load(content, "delirium.glsl", NULL, error));
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "looks";
    system.order = EGGS_ORDER_AFTER_PHYSICS;
    system.user = looks;
    system.step = tick;
    system.for_looks = true;
    return looks->delirium.generation && figures_open(looks, screen, error) &&
           spectacle_open(looks, error) && eggs_system_add(world->stage, &system, error).id;
}

void looks_close(Looks *looks) {
    if (looks->world) {
        figures_close(looks);
        eggs_voice_stop(looks->world->audio, looks->ambience, FADE_SECONDS);
        eggs_voice_stop(looks->world->audio, looks->hum, 0);
    }
}

void looks_draw(Looks *looks, const EggsDrawing *drawing) {
    camera_draw(&looks->camera, drawing);
    figures_draw(looks, drawing);
    spectacle_draw(looks, drawing);
    const EggsVec4 parameters[2] = {{looks->world->bar, looks_alarm(looks)}};
    eggs_draw_post_pass(drawing->list, looks->delirium, parameters);
}
