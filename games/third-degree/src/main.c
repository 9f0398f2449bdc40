#include "game.h"

int main(int argc, char **argv) {
    Game game = {0};
    EggsAppDesc app = game_describe(&game);
    return eggs_app_main(&app, argc, argv);
}
