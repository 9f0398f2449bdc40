/* The bot moves the mouse and clicks. It sees only what is on the screen. */
#include "balloons.h"

static const float MOUSE_SPEED = 1800; /* units a second */
static const float CLOSE_ENOUGH = 12;  /* between its crosshair and where it wants it */
static const float HITTING_DISTANCE = 35, SAFE_DISTANCE = 90; /* between middles */
static const int FLIGHT_TICKS = 60;

static bool will_pass(const Assets *assets, const Dart *dart, const Balloon *balloon,
                      float distance) {
    for (int tick = 0; tick < FLIGHT_TICKS; tick++) {
        float seconds = (float)tick * EGGS_TICK_SECONDS;
        EggsVec2 place = balloon_sprite(assets, balloon, seconds).position;
        if (eggs_vec2_distance(place, dart_sprite(assets, dart, seconds).position) < distance) {
            return true;
        }
    }
    return false;
}

/* Where the balloon will be when a dart gets there. */
static EggsVec2 lead(const Assets *assets, const Balloon *balloon) {
    EggsVec2 place = CANNON;
    for (int guess = 0; guess < 3; guess++) {
        float seconds = eggs_vec2_distance(place, CANNON) / assets->rules.dart_speed;
        place = balloon_sprite(assets, balloon, seconds).position;
    }
    return place;
}

static bool is_worth_a_dart(const Game *game, const Balloon *balloon, EggsVec2 aim) {
    bool fears_bombs = game->triple_seconds == 0;
    bool worth = balloon->kind != BOMB && aim.y > 0 && aim.y < CANNON.y - SAFE_DISTANCE / 2;
    for (int index = 0; worth && index < game->dart_count; index++) {
        worth = !will_pass(game->assets, &game->darts[index], balloon, HITTING_DISTANCE);
    }
    Dart dart = dart_toward(&game->assets->rules, aim);
    for (int index = 0; worth && fears_bombs && index < game->balloon_count; index++) {
        const Balloon *other = &game->balloons[index];
        worth = other->kind != BOMB || !will_pass(game->assets, &dart, other, SAFE_DISTANCE);
    }
    return worth;
}

void bot_play(const Game *game, EggsInputFrame *input) {
    EggsVec2 highest = {0, INFINITY};
    for (int index = 0; index < game->balloon_count; index++) {
        EggsVec2 aim = lead(game->assets, &game->balloons[index]);
        if (aim.y < highest.y && is_worth_a_dart(game, &game->balloons[index], aim)) {
            highest = aim;
        }
    }
    if (highest.y < INFINITY) {
        float distance = eggs_vec2_distance(game->aim, highest);
        float share = eggs_min(MOUSE_SPEED * EGGS_TICK_SECONDS / distance, 1);
        eggs_pointer_set(input, eggs_vec2_lerp(game->aim, highest, share), eggs_vec2(0, 0));
        input->pointer_moved = true;
        eggs_action_set(input, 0, THROW, distance < CLOSE_ENOUGH);
    }
}
