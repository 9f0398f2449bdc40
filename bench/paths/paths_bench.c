/* Shortest paths on grid maps, beside plain A*. docs/performance.md has the figures. */
#include "bench.h"
#include "core/file.h"
#include "core/number.h"
#include "core/path.h"
#include "core/text.h"
#include "eggs/core/log.h"
#include "plain_astar.h"

#include <stdio.h>
#include <stdlib.h>

#define SCENARIO_ENDING ".scen"
#define NO_PATH (-1.0)

/* Published lengths are rounded. */
#define LENGTH_TOLERANCE 0.01

enum { EVERY_TENTH = 10, MOST_POINTS = 8192, CELL_CHANGES = 1000 };
enum { GENERATED_SIDE = 512, GENERATED_QUERIES = 150, QUICK_SIDE = 96, QUICK_QUERIES = 20 };

typedef EGGS_ARRAY(PathsMap) MapList;

typedef struct Run {
    const PathsMap *map;
    EggsNavGrid *grid;
    EggsNavFinder *finder;
    PlainAstar *astar;
    double *lengths, *peer_lengths;
    EggsVec2 points[MOST_POINTS];
} Run;

/* What is measured on each map, in milliseconds. */
enum { EGGS_QUERY, PEER_QUERY, PREPARE, CHANGE_CELL, MEASURES };

static double ms_since(double start) {
    return 1000 * (eggs_clock_cpu_seconds() - start);
}

static EggsNavPath find(Run *run, const PathsQuery *query) {
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = eggs_nav_cell_center(run->grid, query->start);
    path.goal = eggs_nav_cell_center(run->grid, query->goal);
    path.points = run->points;
    path.capacity = MOST_POINTS;
    if (!eggs_nav_find(run->finder, &path)) {
        path.length = NO_PATH;
    }
    return path;
}

/* Asking makes the grid bring its regions up to date, so that this cost is counted too. */
static void settle(EggsNavGrid *grid) {
    eggs_nav_connected(grid, 0, eggs_vec2(0, 0), eggs_vec2(0, 0));
}

static Run *begin_run(const PathsMap *map) {
    Run *run = EGGS_NEW(Run, 1);
    run->map = map;
    run->grid = paths_map_grid(map);
    run->finder = eggs_nav_finder_create(run->grid);
    run->lengths = EGGS_NEW(double, map->queries.count);
    run->peer_lengths = EGGS_NEW(double, map->queries.count);
    settle(run->grid);
    return run;
}

static void end_run(Run *run) {
    eggs_free(run->peer_lengths);
    eggs_free(run->lengths);
    eggs_nav_finder_destroy(run->finder);
    eggs_nav_grid_destroy(run->grid);
    eggs_free(run);
}

static double time_eggs(void *user) {
    Run *run = user;
    double start = eggs_clock_cpu_seconds();
    for (int i = 0; i < run->map->queries.count; i++) {
        run->lengths[i] = find(run, &run->map->queries.items[i]).length;
    }
    return ms_since(start) / run->map->queries.count;
}

static double time_peer(void *user) {
    Run *run = user;
    double start = eggs_clock_cpu_seconds();
    for (int i = 0; i < run->map->queries.count; i++) {
        const PathsQuery *query = &run->map->queries.items[i];
        run->peer_lengths[i] = plain_astar_length(run->astar, query->start, query->goal);
    }
    return ms_since(start) / run->map->queries.count;
}

static double time_preparing(void *user) {
    const Run *run = user;
    double start = eggs_clock_cpu_seconds();
    Run *other = begin_run(run->map);
    double ms = ms_since(start);
    end_run(other);
    return ms;
}

/* Shuts and opens the cells that the queries start from. */
static double time_changes(void *user) {
    const Run *run = user;
    double start = eggs_clock_cpu_seconds();
    for (int i = 0; i < CELL_CHANGES / 2; i++) {
        EggsNavCell cell = run->map->queries.items[i % run->map->queries.count].start;
        int cost = eggs_nav_cost(run->grid, cell);
        eggs_nav_set_cost(run->grid, cell, EGGS_NAV_SOLID);
        settle(run->grid);
        eggs_nav_set_cost(run->grid, cell, cost);
        settle(run->grid);
    }
    return ms_since(start) / CELL_CHANGES;
}

static int count_wrong(const Run *run, bool with_peer) {
    int wrong = 0;
    for (int i = 0; i < run->map->queries.count; i++) {
        double length = run->lengths[i];
        double published = run->map->queries.items[i].length;
        wrong += (published > 0 && fabs(length - published) > LENGTH_TOLERANCE) ||
                 (with_peer && fabs(length - run->peer_lengths[i]) > LENGTH_TOLERANCE);
    }
    return wrong;
}

static void measure_map(Bench *bench, const PathsMap *map, double *ms) {
    Run *run = begin_run(map);
    run->astar = plain_astar_create(map);
    BenchSide sides[] = {
        {time_eggs, run}, {time_preparing, run}, {time_changes, run}, {time_peer, run}};
    bench_measure(bench, sides, EGGS_COUNT(sides) - bench->no_peer);
    ms[EGGS_QUERY] = sides[0].ms;
    ms[PREPARE] = sides[1].ms;
    ms[CHANGE_CELL] = sides[2].ms;
    ms[PEER_QUERY] = bench->no_peer ? NAN : sides[3].ms;
    int wrong = count_wrong(run, !bench->no_peer);
    bench_check(bench, wrong == 0, "%d lengths in %s differ from the scenario's or the peer's",
                wrong, map->name);
    plain_astar_destroy(run->astar);
    end_run(run);
}

static void report_map(Bench *bench, const PathsMap *map, const char *name, double value) {
    char key[2 * sizeof map->name];
    snprintf(key, sizeof key, "%s_%s", map->name, name);
    bench_report_number(bench, key, value);
}

/* The overall figures are geometric means over the maps. */
static void measure(Bench *bench, const MapList *maps) {
    double(*ms)[MEASURES] = eggs_alloc((size_t)maps->count, sizeof *ms);
    double means[MEASURES] = {1, 1, 1, 1};
    int queries = 0;
    for (int i = 0; i < maps->count; i++) {
        measure_map(bench, &maps->items[i], ms[i]);
        queries += maps->items[i].queries.count;
        for (int figure = 0; figure < MEASURES; figure++) {
            means[figure] *= pow(ms[i][figure], 1.0 / maps->count);
        }
    }
    bench_report_ratio(bench, means[EGGS_QUERY], "plain A*", means[PEER_QUERY]);
    bench_report_number(bench, "maps", maps->count);
    bench_report_number(bench, "queries", queries);
    bench_report_number(bench, "prepare_ms", means[PREPARE]);
    bench_report_number(bench, "change_cell_ms", means[CHANGE_CELL]);
    for (int i = 0; i < maps->count; i++) {
        report_map(bench, &maps->items[i], "eggs_ms", ms[i][EGGS_QUERY]);
        report_map(bench, &maps->items[i], "peer_ms", ms[i][PEER_QUERY]);
        report_map(bench, &maps->items[i], "ratio", ms[i][PEER_QUERY] / ms[i][EGGS_QUERY]);
    }
    eggs_free(ms);
}

static void print_lengths(const PathsMap *map, const char *scenario) {
    Run *run = begin_run(map);
    for (int i = 0; i < map->queries.count; i++) {
        EggsNavPath path = find(run, &map->queries.items[i]);
        if (path.status == EGGS_NAV_FOUND) {
            puts(eggs_number_fixed_text(path.length, 6).text);
        } else {
            puts("-1");
            eggs_log_write(NULL, EGGS_LOG_WARNING, scenario, map->queries.items[i].line, "%s",
                           eggs_nav_status_text(path.status));
        }
    }
    end_run(run);
}

static bool add_timed_map(MapList *maps, const char *path, const char *scenario, int every,
                          EggsError *error) {
    PathsMap *map = EGGS_ARRAY_ADD(maps);
    return paths_map_load(map, path, scenario, every, error) &&
           (map->queries.count > 0 || eggs_error_set(error, EGGS_ERROR_VALUE, scenario, 0,
                                                     "the scenario has no rows to time"));
}

static bool add_folder(MapList *maps, const char *folder, int every, EggsError *error) {
    EggsFileList files = {0};
    bool loaded = eggs_folder_list(folder, &files, error);
    for (int i = 0; loaded && i < files.count; i++) {
        if (eggs_text_ends_any_case(files.items[i], SCENARIO_ENDING)) {
            EggsPath map = eggs_path_from(files.items[i]);
            map.text[strlen(map.text) - strlen(SCENARIO_ENDING)] = '\0';
            loaded = add_timed_map(maps, map.text, files.items[i], every, error);
        }
    }
    eggs_file_list_free(&files);
    return loaded && (maps->count > 0 || eggs_error_set(error, EGGS_ERROR_NOT_FOUND, folder, 0,
                                                        "there is no NAME.map.scen here"));
}

/* The maps of the corpus, or generated ones where there is none. */
static bool add_usual_maps(MapList *maps, bool quick, int every, EggsError *error) {
    const char *corpus = getenv("EGGS_CORPUS");
    if (corpus && *corpus && !quick) {
        return add_folder(maps, eggs_path_join(corpus, "grids").text, every, error);
    }
    for (int kind = 0; kind < PATHS_GENERATED_KINDS; kind++) {
        EGGS_ARRAY_PUSH(maps, paths_map_generate(kind, quick ? QUICK_SIDE : GENERATED_SIDE,
                                                 quick ? QUICK_QUERIES : GENERATED_QUERIES));
    }
    return true;
}

int paths_bench(Bench *bench, int count, char **arguments) {
    const char *map = NULL;
    const char *scenario = NULL;
    const char *folder = NULL;
    int every = EVERY_TENTH;
    bool lengths = false;
    EggsOption options[] = {
        {"--map", EGGS_OPTION_TEXT, &map, "MAP", "one map in the Moving AI format"},
        {"--scen", EGGS_OPTION_TEXT, &scenario, "SCEN", "its scenario"},
        {"--lengths", EGGS_OPTION_SWITCH, &lengths, NULL,
         "time nothing; print each row's length, or -1 where there is no path"},
        {"--maps", EGGS_OPTION_TEXT, &folder, "DIR",
         "each NAME.map with its NAME.map.scen ($EGGS_CORPUS/grids, or else generated maps)"},
        {"--every", EGGS_OPTION_INT, &every, "N", "time every Nth row (10)", 1, 1e9},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    if (!map != !scenario || (lengths && !map) || (map && folder)) {
        return eggs_options_refuse(&(EggsCommandLine){"eggs-bench paths"},
                                   "--map and --scen go together, without --maps, and --lengths "
                                   "needs them");
    }
    MapList maps = {0};
    EggsError error;
    bool loaded = lengths  ? paths_map_load(EGGS_ARRAY_ADD(&maps), map, scenario, 1, &error)
                  : map    ? add_timed_map(&maps, map, scenario, every, &error)
                  : folder ? add_folder(&maps, folder, every, &error)
                           : add_usual_maps(&maps, bench->quick, every, &error);
    if (!loaded) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    } else if (lengths) {
        print_lengths(&maps.items[0], scenario);
    } else {
        measure(bench, &maps);
        status = bench_end(bench);
    }
    for (int i = 0; i < maps.count; i++) {
        paths_map_free(&maps.items[i]);
    }
    EGGS_ARRAY_FREE(&maps);
    return status;
}
