#include "kit/horde_rows.h"

EggsHordeLook eggs_horde_look_start(int clip, EggsColor tint, EggsRandom *random) {
    EggsHordeLook look = {tint, eggs_playback_start(clip, EGGS_PLAY_LOOP)};
    look.playback.blend.time = eggs_random_float(random, 0, 1);
    return look;
}

void eggs_horde_look_play(EggsHordeLook *look, int clip) {
    const float fade_seconds = 0.2f;
    eggs_playback_fade(&look->playback, clip, EGGS_PLAY_LOOP, fade_seconds);
}

void eggs_horde_rows_draw(EggsHordeRows rows, EggsAsset model, float scale, EggsDrawList *list,
                          float alpha) {
    if (rows.count == 0) {
        return;
    }
    EggsHordeLook *looks = rows.looks;
    for (int i = 0; i < rows.count; i++) {
        const EggsAgent *agent = &rows.agents[i];
        EggsVec2 position;
        eggs_crowd_positions_between(rows.crowd, &agent->body, 1, alpha, &position);
        looks[i].position = eggs_vec3_from_plane(position, 0);
        looks[i].heading = eggs_direction_heading(agent->facing);
        looks[i].scale = eggs_crowd_has(rows.crowd, agent->body) ? scale : 0;
    }
    EggsInstances instances = eggs_instances_defaults();
    instances.model = model;
    instances.count = rows.count;
    instances.positions = (EggsColumn){&looks->position, sizeof *looks};
    instances.headings = (EggsColumn){&looks->heading, sizeof *looks};
    instances.scales = (EggsColumn){&looks->scale, sizeof *looks};
    instances.tints = (EggsColumn){&looks->tint, sizeof *looks};
    instances.animations = (EggsColumn){&looks->playback.blend, sizeof *looks};
    eggs_draw_models(list, &instances);
}

int eggs_horde_rows_nearest(EggsHordeRows rows, EggsVec2 point, float reach) {
    int nearest = -1;
    for (int i = 0; i < rows.count; i++) {
        EggsBody body = rows.agents[i].body;
        float distance = eggs_vec2_distance(eggs_crowd_position(rows.crowd, body), point);
        if (distance < reach && eggs_crowd_has(rows.crowd, body)) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

EggsVec2 eggs_horde_nearest_goal(const EggsVec2 *goals, int count, EggsVec2 from) {
    EggsVec2 best = count > 0 ? goals[0] : from;
    for (int i = 1; i < count; i++) {
        if (eggs_vec2_distance(goals[i], from) < eggs_vec2_distance(best, from)) {
            best = goals[i];
        }
    }
    return best;
}
