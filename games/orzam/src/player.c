/* A monkey on its scooter. */
#include "world.h"

#include <string.h>

/* Long enough ago that nothing still shows. */
#define LONG_AGO_SECONDS 60.0f

static bool add_player(World *world, EggsMat4 place, EggsError *error) {
    const Tuning *tuning = world->tuning;
    EggsBodyDesc body = eggs_body_defaults();
    body.position = eggs_vec3_to_plane(eggs_mat4_position(place));
    body.radius = tuning->scooter.radius;
    body.mass = tuning->scooter.mass;
    body.layer = LAYER_PLAYERS;
    body.report = 0;
    EggsVec3 facing = eggs_mat4_direction(place, eggs_vec3(0, 0, -1));
    float heading = eggs_direction_heading(eggs_vec3_to_plane(facing));
    Player *player = &world->players[world->player_count++];
    *player = (Player){.body = eggs_crowd_add(world->crowd, &body, error),
                       .heading = heading,
                       .previous_heading = heading,
                       .health = tuning->scooter.health,
                       .pistol = {tuning->pistol.clip, tuning->pistol.reserve},
                       .since_shot = LONG_AGO_SECONDS,
                       .since_hurt = LONG_AGO_SECONDS};
    return player->body.generation != 0;
}

bool players_spawn(World *world, int count, EggsError *error) {
    int tile = eggs_level_start(world->level);
    const EggsScene *scene = eggs_tiles_scene(world->tiles, tile)->scene;
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *node = root;
    while (world->player_count < count) {
        node = eggs_node_next_of_type(node, root, EGGS_SPAWN_POINT_NODE);
        if (!node) {
            return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, eggs_scene_path(scene), 0,
                                  "the start needs %d spawn points of Kind Player, and has %d",
                                  count, world->player_count);
        }
        const EggsSpawnPoint *point = node->data;
        EggsMat4 place =
            eggs_mat4_multiply(eggs_tiles_matrix(world->tiles, tile), eggs_node_matrix(node));
        if (strcmp(point->kind, "Player") == 0 && !add_player(world, place, error)) {
            return false;
        }
    }
    return true;
}

static void steer(Player *player, const ScooterTuning *scooter, float wheel, float seconds) {
    /* The turn builds up but stops at once, so that a tap aims finely and nothing overshoots. */
    float wanted = wheel * scooter->turn_rate;
    float kept = player->turning * wanted > 0 ? player->turning : 0;
    float step = scooter->turn_rate / scooter->turn_seconds * seconds;
    player->turning = fabsf(wanted) < fabsf(kept) ? wanted : eggs_approach(kept, wanted, step);
    player->previous_heading = player->heading;
    player->heading = eggs_angle_wrap(player->heading + player->turning * seconds);
}

static void drive(Player *player, const ScooterTuning *scooter, float throttle, float seconds) {
    float wanted = throttle * (throttle > 0 ? scooter->top_speed : scooter->reverse_speed);
    float rate = throttle == 0 ? scooter->coasting : scooter->acceleration;
    player->speed = eggs_approach(player->speed, wanted, rate * seconds);
    player->travelled += player->speed * seconds;
}

/* A scooter that has run into something has lost its speed, but one that scrapes along keeps it. */
static void feel_bumps(const World *world, Player *player, float seconds) {
    const float kept_share = 0.5f;
    const float braking = 40; /* metres a second, each second */
    EggsVec2 velocity = eggs_crowd_velocity(world->crowd, player->body);
    float actual = eggs_vec2_dot(velocity, eggs_heading_direction(player->heading));
    if (fabsf(actual) < fabsf(player->speed) * kept_share && fabsf(player->speed) > 2) {
        player->speed = eggs_approach(player->speed, 0, braking * seconds);
    }
}

void players_step(void *user, float seconds) {
    World *world = user;
    const ScooterTuning *scooter = &world->tuning->scooter;
    for (int i = 0; i < world->player_count; i++) {
        Player *player = &world->players[i];
        feel_bumps(world, player, seconds);
        steer(player, scooter, eggs_action_axis(world->input, i, RIGHT, LEFT), seconds);
        drive(player, scooter, eggs_action_axis(world->input, i, BACKWARD, FORWARD), seconds);
        EggsVec2 velocity = eggs_vec2_scale(eggs_heading_direction(player->heading), player->speed);
        eggs_crowd_set_velocity(world->crowd, player->body, velocity, NULL);
        player->since_shot += seconds;
        player->since_hurt += seconds;
        pistol_step(world, i, seconds);
    }
}

EggsVec2 player_position(const World *world, int player) {
    return eggs_crowd_position(world->crowd, world->players[player].body);
}

int player_nearest(const World *world, EggsVec2 point) {
    int nearest = 0;
    for (int i = 1; i < world->player_count; i++) {
        if (eggs_vec2_distance(player_position(world, i), point) <
            eggs_vec2_distance(player_position(world, nearest), point)) {
            nearest = i;
        }
    }
    return nearest;
}

void player_hurt(World *world, int player, float damage) {
    const float rumble_seconds = 0.2f;
    Player *hurt = &world->players[player];
    damage = eggs_min(damage, hurt->health);
    hurt->health -= damage;
    hurt->since_hurt = 0;
    world->score->damage_taken += damage;
    eggs_sound_play_at(world->audio, hurt->health > 0 ? "monkey_hurt" : "monkey_death",
                       eggs_vec3_from_plane(player_position(world, player), 0));
    eggs_input_rumble(world->devices, player, 1, 0, rumble_seconds);
}
