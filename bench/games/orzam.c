#include "games/games.h"

#include "../../games/orzam/src/game.h"
#include "core/memory.h"

static EggsAppDesc describe(void) {
    return game_describe(EGGS_NEW(Game, 1));
}

const BenchGame bench_orzam = {"orzam", describe};
