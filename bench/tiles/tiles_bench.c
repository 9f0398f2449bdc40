/* A tick in a level of 100 and of 10,000 of ORZAM's tiles, while a player walks from the start
 * toward the exit, so that tiles wake and sleep. It has no peer. */
#include "bench.h"
#include "core/memory.h"
#include "core/path.h"
#include "eggs/eggs.h"

enum { SMALL_TILES = 100, LARGE_TILES = 10000, QUICK_LARGE_TILES = 300 };
enum { WALK_TILES = 20, QUICK_WALK_TILES = 3, TICKS_PER_TILE = 120 };

typedef struct Walk {
    EggsStageDesc stage;
    int tiles, steps;
    double worst_ms;
    double mean_awake;
} Walk;

static int step_toward_exit(const EggsLevel *level, const int *distances, int tile) {
    for (int side = 0; side < 4; side++) {
        int next = eggs_level_tile(level, tile)->neighbors[side];
        if (next != EGGS_NO_TILE && distances[next] < distances[tile]) {
            return next;
        }
    }
    return tile;
}

static double walk_through(Walk *walk, EggsStage *stage, EggsTiles *tiles) {
    const EggsLevel *level = eggs_tiles_level(tiles);
    int *distances = EGGS_NEW(int, walk->tiles);
    eggs_level_distances(level, eggs_level_exit(level), distances);
    int tile = eggs_level_start(level);
    int ticks = walk->steps * TICKS_PER_TILE;
    double seconds = 0;
    walk->worst_ms = 0;
    walk->mean_awake = 0;
    for (int tick = 0; tick < ticks; tick++) {
        tile = tick % TICKS_PER_TILE ? tile : step_toward_exit(level, distances, tile);
        EggsVec2 player = eggs_vec3_to_plane(eggs_mat4_position(eggs_tiles_matrix(tiles, tile)));
        double start = eggs_clock_cpu_seconds();
        eggs_tiles_follow(tiles, &player, 1);
        eggs_stage_tick(stage);
        double taken = eggs_clock_cpu_seconds() - start;
        seconds += taken;
        walk->worst_ms = fmax(walk->worst_ms, 1000 * taken);
        int awake = 0;
        eggs_tiles_awake(tiles, &awake);
        walk->mean_awake += (double)awake / ticks;
    }
    eggs_free(distances);
    return 1000 * seconds / ticks;
}

static double run_walk(void *user) {
    Walk *walk = user;
    EggsLevelDesc layout = eggs_level_defaults();
    layout.tiles = walk->tiles;
    layout.deviation = 0;
    EggsLevel *level = eggs_level_generate(&layout, NULL);
    EggsStage *stage = eggs_stage_create(&walk->stage);
    EggsTilesDesc desc = eggs_tiles_defaults();
    desc.tileset = "tilesets/Laboratory.xml";
    desc.level = level;
    EggsError error;
    EggsTiles *tiles = eggs_tiles_create(stage, &desc, &error);
    double ms = tiles ? walk_through(walk, stage, tiles) : NAN;
    if (!tiles) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
    }
    eggs_stage_destroy(stage);
    eggs_level_destroy(level);
    return ms;
}

static void measure(Bench *bench, EggsStageDesc stage) {
    int steps = bench->quick ? QUICK_WALK_TILES : WALK_TILES;
    Walk small = {stage, SMALL_TILES, steps};
    Walk large = {stage, bench->quick ? QUICK_LARGE_TILES : LARGE_TILES, steps};
    BenchSide sides[] = {{run_walk, &small}, {run_walk, &large}};
    bench_measure(bench, sides, EGGS_COUNT(sides));
    bench_report_ratio(bench, sides[0].ms, NULL, NAN);
    bench_report_number(bench, "worst_ms", small.worst_ms);
    bench_report_number(bench, "awake_tiles", small.mean_awake);
    bench_report_number(bench, "large_tiles", large.tiles);
    bench_report_number(bench, "large_eggs_ms", sides[1].ms);
    bench_report_number(bench, "large_worst_ms", large.worst_ms);
    bench_report_number(bench, "large_awake_tiles", large.mean_awake);
    bench_report_number(bench, "large_growth", sides[1].ms / sides[0].ms);
}

int tiles_bench(Bench *bench, int count, char **arguments) {
    int status = 0;
    if (!bench_begin(bench, NULL, 0, count, arguments, &status)) {
        return status;
    }
    EggsPath folder =
        eggs_path_join(eggs_path_program_folder().text, "../share/eggs/orzam/content");
    EggsContentDesc content = eggs_content_defaults();
    content.folder = folder.text;
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsError error = {0};
    EggsStageDesc stage = eggs_stage_defaults();
    stage.content = eggs_content_create(&content, &error);
    stage.types = types;
    if (bench_check(bench, stage.content, "%s: %s", error.file, error.cause)) {
        measure(bench, stage);
    }
    eggs_content_destroy(stage.content);
    eggs_node_types_destroy(types);
    return bench_end(bench);
}
