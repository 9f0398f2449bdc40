/* A monkey on its scooter. */
#include "rules/world.h"

#define LONG_AGO_SECONDS 60.0f
/* With twin sticks or the mouse, it turns and takes up a new course this much more briskly. */
#define FREE_TURN_SCALE 4.0f
#define FREE_GRIP_SCALE 2.0f
#define LEAST_AIM 0.3f /* of a stick's travel, or in metres from the monkey */

bool player_add(World *world, EggsVec2 position, float heading, EggsError *error) {
    const ScooterTuning *scooter = &world->tuning->scooter;
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = scooter->radius;
    body.mass = scooter->mass;
    body.layer = LAYER_PLAYERS;
    body.report = 0;
    body.user = (uint64_t)world->player_count;
    Player *player = &world->players[world->player_count++];
    *player = (Player){.body = eggs_crowd_add(world->crowd, &body, error),
                       .position = position,
                       .heading = heading,
                       .previous_heading = heading,
                       .health = eggs_health_start(&scooter->health, 1),
                       .guns = {gun_new(world, 0), {NO_WEAPON}},
                       .offered = NO_WEAPON,
                       .since_shot = LONG_AGO_SECONDS};
    return player->body.generation != 0;
}

Controls player_controls(const World *world, int player) {
    Controls controls = world->bots ? CONTROLS_SCOOTER : world->game->options.controls[player];
    bool has_mouse = world->input && world->input->players[player].has_mouse;
    return controls == CONTROLS_MOUSE && !has_mouse ? CONTROLS_TWIN_STICK : controls;
}

/* The turn builds up but stops at once, so that a tap aims finely and nothing overshoots. */
static void steer(Player *player, const ScooterTuning *scooter, float wheel, float seconds) {
    float wanted = wheel * scooter->turn_rate;
    float kept = player->turning * wanted > 0 ? player->turning : 0;
    float step = scooter->turn_rate / scooter->turn_seconds * seconds;
    player->turning = fabsf(wanted) < fabsf(kept) ? wanted : eggs_approach(kept, wanted, step);
    player->heading = eggs_angle_wrap(player->heading + player->turning * seconds);
}

static void ride(World *world, int index, float seconds) {
    const ScooterTuning *scooter = &world->tuning->scooter;
    Player *player = &world->players[index];
    float speed = eggs_vec2_dot(player->velocity, eggs_heading_direction(player->heading));
    steer(player, scooter, eggs_action_axis(world->input, index, RIGHT, LEFT), seconds);
    float throttle = eggs_action_axis(world->input, index, BACKWARD, FORWARD);
    float wanted = throttle * (throttle > 0 ? scooter->top_speed : scooter->reverse_speed);
    float rate = throttle == 0 ? scooter->coasting : scooter->acceleration;
    speed = eggs_approach(speed, wanted, rate * seconds);
    player->velocity = eggs_vec2_scale(eggs_heading_direction(player->heading), speed);
}

/* It goes where it is pushed, and faces its aim. It is slower backward, as a scooter is. */
static void glide(World *world, int index, Controls controls, float seconds) {
    const ScooterTuning *scooter = &world->tuning->scooter;
    Player *player = &world->players[index];
    EggsVec2 push = eggs_action_vector(world->input, index, LEFT, RIGHT, FORWARD, BACKWARD);
    EggsVec2 aim =
        controls == CONTROLS_MOUSE
            ? eggs_vec2_sub(world->input->world_pointer, player->position)
            : eggs_action_vector(world->input, index, AIM_LEFT, AIM_RIGHT, AIM_UP, AIM_DOWN);
    aim = eggs_vec2_length(aim) > LEAST_AIM ? aim : push;
    if (eggs_vec2_length(aim) > 0) {
        player->heading = eggs_angle_approach(player->heading, eggs_direction_heading(aim),
                                              scooter->turn_rate * FREE_TURN_SCALE * seconds);
    }
    float backward =
        -eggs_vec2_dot(eggs_vec2_normalize(push), eggs_heading_direction(player->heading));
    float speed = eggs_lerp(scooter->top_speed, scooter->reverse_speed, eggs_max(backward, 0));
    float rate = eggs_vec2_length(push) == 0 ? scooter->coasting : scooter->acceleration;
    player->velocity = eggs_vec2_approach(player->velocity, eggs_vec2_scale(push, speed),
                                          rate * FREE_GRIP_SCALE * seconds);
}

/* A scooter that has run into something has lost its speed, but one that scrapes along keeps it. */
static void feel_bumps(const World *world, Player *player, float seconds) {
    const float kept_share = 0.5f;
    const float least_speed = 2;
    const float braking = 40; /* metres a second, each second */
    float speed = eggs_vec2_length(player->velocity);
    float actual = eggs_vec2_dot(eggs_crowd_velocity(world->crowd, player->body),
                                 eggs_vec2_normalize(player->velocity));
    if (speed > least_speed && actual < speed * kept_share) {
        player->velocity = eggs_vec2_approach(player->velocity, eggs_vec2(0, 0), braking * seconds);
    }
}

void players_step(void *user, float seconds) {
    World *world = user;
    for (int i = 0; i < world->player_count; i++) {
        Player *player = &world->players[i];
        Controls controls = player_controls(world, i);
        player->previous_heading = player->heading;
        feel_bumps(world, player, seconds);
        if (controls == CONTROLS_SCOOTER) {
            ride(world, i, seconds);
        } else {
            glide(world, i, controls, seconds);
        }
        eggs_crowd_set_velocity(world->crowd, player->body, player->velocity, NULL);
        player->travelled +=
            eggs_vec2_dot(player->velocity, eggs_heading_direction(player->heading)) * seconds;
        player->since_shot += seconds;
        eggs_health_step(&player->health, seconds);
        guns_step(world, i, seconds);
    }
}

int player_nearest(const World *world, EggsVec2 point) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < world->player_count; i++) {
        EggsVec2 offset = eggs_vec2_sub(world->players[i].position, point);
        if (eggs_vec2_dot(offset, offset) < least) {
            least = eggs_vec2_dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

float player_hurt(World *world, int player, float damage, EggsVec2 direction) {
    Player *hurt = &world->players[player];
    float taken = world->game->drill ? 0 : eggs_health_hurt(&hurt->health, damage);
    if (taken > 0) {
        hurt->damage_taken += taken;
        world->game->score.damage_taken += taken;
        world_announce(world, (Happening){PLAYER_HURT, hurt->position, direction, player});
    }
    return taken;
}
