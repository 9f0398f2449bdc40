#include "bot/bot.h"

#define EASING_METRES 0.6f
#define ARRIVED_METRES 0.1f

void bot_hold(const Bot *bot, Action action) {
    eggs_action_set(bot->input, 0, (int)action, 1);
}

void bot_tap(const Bot *bot, Action action) {
    if (!eggs_action_released(bot->input, 0, (int)action)) {
        bot_hold(bot, action);
    }
}

void bot_point(const Bot *bot, EggsVec2 point) {
    eggs_pointer_set(bot->input, bot->input->pointer, point);
}

bool bot_go_to(const Bot *bot, float x) {
    float way = x - bot->world->hero.person.feet.x;
    if (fabsf(way) < ARRIVED_METRES) {
        return true;
    }
    eggs_action_set_axis(bot->input, 0, LEFT, RIGHT, way / EASING_METRES);
    return false;
}
