/* The enemies: a horde that comes in waves from the SpawnPointNodes round the heroes. */
#include "game.h"

enum { MOST_SLIMES = 300, WAVE_TICKS = 2 * EGGS_TICKS_PER_SECOND, CALM_TICKS = 2 * WAVE_TICKS };

static const float speed = 4;          /* metres a second */
static const float nearest_spawn = 10; /* metres from a hero */
static const float farthest_spawn = 26;

bool slimes_make(Play *play, EggsError *error) {
    EggsHordeDesc slimes = eggs_horde_defaults();
    slimes.model = "models/slime.glb";
    slimes.clip = "hop";
    slimes.grid = play->grid;
    slimes.body.radius = 0.45f;
    slimes.body.layer = SLIME_LAYER;
    slimes.agent.speed = speed;
    play->slimes = eggs_horde_create(play->stage, &slimes, error);
    return play->slimes;
}

static void spawn_at(Play *play, EggsVec2 point, const EggsVec2 *heroes, int count) {
    float distance = INFINITY;
    for (int i = 0; i < count; i++) {
        distance = eggs_min(distance, eggs_vec2_distance(point, heroes[i]));
    }
    if (distance < nearest_spawn || distance > farthest_spawn) {
        return;
    }
    for (int i = 0; i < count + play->round && eggs_horde_count(play->slimes) < MOST_SLIMES; i++) {
        EggsVec2 way = eggs_heading_direction(eggs_random_float(&play->random, 0, 2 * EGGS_PI));
        eggs_horde_add(play->slimes, eggs_vec2_add_scaled(point, way, 0.5f), NULL);
    }
}

static void spawn_in(Play *play, EggsActor scene, const EggsVec2 *heroes, int count) {
    EggsActor point = scene;
    while (eggs_actor_next_of_type(play->stage, scene, EGGS_SPAWN_POINT_NODE, &point)) {
        spawn_at(play, eggs_vec3_to_plane(eggs_actor_position(play->stage, point)), heroes, count);
    }
}

static void send_wave(Play *play, const EggsVec2 *heroes, int count) {
    if (!play->tiles) {
        spawn_in(play, play->scene, heroes, count);
        return;
    }
    int tile_count = 0;
    const int *tiles = eggs_tiles_awake(play->tiles, &tile_count);
    for (int i = 0; i < tile_count; i++) {
        spawn_in(play, eggs_tiles_actor(play->tiles, tiles[i]), heroes, count);
    }
}

void slimes_tick(Play *play, const EggsVec2 *heroes, int count) {
    int64_t ticks = eggs_stage_ticks(play->stage);
    if (ticks >= CALM_TICKS && ticks % WAVE_TICKS == 0) {
        send_wave(play, heroes, count);
    }
    eggs_horde_hunt(play->slimes, heroes, count);
}
