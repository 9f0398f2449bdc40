/* How the cost of generating a level grows with its size. It has no peer. */
#include "bench.h"
#include "eggs/level.h"

enum { TILES = 10000, QUICK_TILES = 100, GROWTH = 10, SEEDS = 5 };

/* The mean over a few seeds, or NAN if a level is refused or has another size. */
static double generate(void *tiles) {
    EggsLevelDesc desc = eggs_level_defaults();
    desc.tiles = *(const int *)tiles;
    desc.deviation = 0;
    bool right = true;
    double start = eggs_clock_cpu_seconds();
    for (desc.seed = 1; desc.seed <= SEEDS; desc.seed++) {
        EggsLevel *level = eggs_level_generate(&desc, NULL);
        right = right && level && eggs_level_tile_count(level) == desc.tiles;
        eggs_level_destroy(level);
    }
    return right ? 1000 * (eggs_clock_cpu_seconds() - start) / SEEDS : NAN;
}

int levels_bench(Bench *bench, int count, char **arguments) {
    int usual = 0;
    EggsOption options[] = {
        {"--tiles", EGGS_OPTION_INT, &usual, "N", "the smaller of the two sizes (10000)",
         QUICK_TILES, (double)EGGS_LEVEL_MAX_TILES / GROWTH},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    if (usual == 0) {
        usual = bench->quick ? QUICK_TILES : TILES;
    }
    int large = usual * GROWTH;
    BenchSide sides[] = {{generate, &usual}, {generate, &large}};
    bench_measure(bench, sides, EGGS_COUNT(sides));
    bench_report_ratio(bench, sides[0].ms, NULL, NAN);
    bench_report_number(bench, "tiles", usual);
    bench_report_number(bench, "large_tiles", large);
    bench_report_number(bench, "large_eggs_ms", sides[1].ms);
    bench_report_number(bench, "large_growth", sides[1].ms / sides[0].ms);
    return bench_end(bench);
}
