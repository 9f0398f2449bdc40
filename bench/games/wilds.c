#include "games/games.h"

#include "../../games/wilds/src/game.h"
#include "core/memory.h"

EggsAppDesc wilds_describe(Game *game);

static EggsAppDesc describe(void) {
    return wilds_describe(EGGS_NEW(Game, 1));
}

const BenchGame bench_wilds = {"wilds", describe};
