#include "looks.h"

#define MONKEY_HEIGHT 1.0f /* of its middle, in metres */
#define MOTOR_FADE_SECONDS 0.2f

const EggsColor player_colors[EGGS_MAX_PLAYERS] = {
    {1, 0.35f, 0.3f, 1}, {0.35f, 0.65f, 1, 1}, {0.4f, 0.9f, 0.4f, 1}, {1, 0.85f, 0.3f, 1}};

void looks_open(Looks *looks, const World *world) {
    const CameraTuning *camera = &world->tuning->camera;
    for (int i = 0; i < world->player_count; i++) {
        looks->rigs[i] = eggs_follow_rig_defaults();
        looks->rigs[i].offset = eggs_vec3(0, camera->height, camera->distance);
        looks->views[i] = eggs_view_defaults();
        looks->views[i].field_of_view = camera->field_of_view;
        looks->views[i].near_distance = 1;
        looks->views[i].far_distance = 100;
        looks->views[i].viewport = eggs_view_split(i, world->player_count);
        looks->poses[i] =
            eggs_pose_create(eggs_model_get(world->content, world->models.monkeys[i]));
        looks->motors[i] = eggs_sound_play(world->audio, "scooter");
        eggs_voice_set_volume(world->audio, looks->motors[i], 0);
    }
}

void looks_close(Looks *looks, const World *world) {
    for (int i = 0; i < world->player_count; i++) {
        eggs_pose_destroy(looks->poses[i]);
        eggs_voice_stop(world->audio, looks->motors[i], MOTOR_FADE_SECONDS);
    }
}

EggsVec2 drawn_position(const World *world, EggsBody body, float alpha) {
    EggsVec2 position;
    eggs_crowd_positions_between(world->crowd, &body, 1, alpha, &position);
    return position;
}

static void add_view(Looks *looks, const World *world, int index, EggsVec2 position,
                     const EggsDrawing *drawing) {
    const Player *player = &world->players[index];
    float heading = eggs_angle_lerp(player->previous_heading, player->heading, drawing->alpha);
    EggsVec2 ahead =
        eggs_vec2_add_scaled(position, eggs_heading_direction(heading), world->tuning->camera.lead);
    eggs_follow_rig_update(&looks->rigs[index], eggs_vec3_from_plane(ahead, 0), drawing->seconds,
                           &looks->views[index]);
    int view = eggs_draw_view(drawing->list, &looks->views[index]);
    eggs_draw_focus(drawing->list, view, eggs_vec3_from_plane(position, MONKEY_HEIGHT),
                    MONKEY_HEIGHT);
}

void looks_follow_players(Looks *looks, const World *world, const EggsDrawing *drawing) {
    EggsListener listeners[EGGS_MAX_PLAYERS];
    for (int i = 0; i < world->player_count; i++) {
        EggsVec2 position = drawn_position(world, world->players[i].body, drawing->alpha);
        add_view(looks, world, i, position, drawing);
        EggsRect viewport = looks->views[i].viewport;
        listeners[i] = (EggsListener){.position = eggs_vec3_from_plane(position, 0),
                                      .side = 2 * viewport.x + viewport.width - 1};
        float effort = fabsf(world->players[i].speed) / world->tuning->scooter.top_speed;
        eggs_voice_set_volume(world->audio, looks->motors[i], drawing->seconds > 0 ? effort : 0);
        eggs_voice_set_pitch(world->audio, looks->motors[i], eggs_lerp(0.7f, 1.4f, effort));
    }
    eggs_audio_set_listeners(world->audio, listeners, world->player_count);
}
