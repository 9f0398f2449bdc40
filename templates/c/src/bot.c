/* With --bot, this presses the players' actions, so the game can be tested with nobody there. */
#include "game.h"

static const float firing_distance = 7;

EggsVec2 way_to_goal(const Play *play, EggsVec2 from) {
    if (!play->finder) {
        return eggs_vec2(0, 0);
    }
    EggsVec2 turns[2] = {from, from};
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = from;
    path.goal = play->goal;
    path.nearest = true;
    path.smooth = true;
    path.points = turns;
    path.capacity = EGGS_COUNT(turns);
    eggs_nav_find(play->finder, &path);
    return eggs_vec2_normalize(eggs_vec2_sub(turns[1], from));
}

void bot_press(EggsScreen *screen, void *state, EggsInputFrame *input) {
    (void)screen;
    const Play *play = state;
    for (int player = 0; player < play->hero_count; player++) {
        EggsVec2 position = play->heroes[player].position;
        EggsVec2 way = way_to_goal(play, position);
        eggs_action_set_vector(input, player, LEFT, RIGHT, UP, DOWN, way);
        if (eggs_horde_nearest(play->slimes, position, firing_distance).generation) {
            eggs_action_set(input, player, FIRE, 1);
        }
    }
}
