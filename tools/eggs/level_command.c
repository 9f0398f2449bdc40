/* eggs level: generates a level, prints it and draws its map. */
#include "commands.h"
#include "core/clock.h"
#include "core/file.h"
#include "core/options.h"
#include "eggs/core/log.h"
#include "level_map.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

/* A level that is wider or taller than this many tiles is not drawn as text. */
enum { MOST_TEXT_COLUMNS = 60, MOST_TEXT_ROWS = 200 };

typedef struct Request {
    EggsLevelDesc desc;
    int door_count, lock_count;
    bool json;
    const char *map;
} Request;

typedef struct Result {
    EggsLevel *level;
    EggsDoorPlace doors[EGGS_LEVEL_MAX_DOORS];
    int door_count;
} Result;

static const char side_letters[] = "NESW";

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

static const char *separator(int index) {
    return index > 0 ? ",\n" : "\n";
}

static void print_json_tile(const EggsTile *tile) {
    printf("  {\"x\": %d, \"y\": %d, \"exits\": \"", tile->x, tile->y);
    for (int side = EGGS_SIDE_NORTH; side <= EGGS_SIDE_WEST; side++) {
        if (tile->exits >> side & 1) {
            putchar(side_letters[side]);
        }
    }
    printf("\", \"type\": \"%s\", \"rotation\": %d, \"point\": %s, \"distance\": %d}",
           eggs_tile_type_name(tile->type), tile->rotation, json_bool(tile->point), tile->distance);
}

static void print_json(const Result *result, uint64_t seed) {
    const EggsLevel *level = result->level;
    printf("{\"seed\": %" PRIu64 ", \"start\": %d, \"exit\": %d, \"tiles\": [", seed,
           eggs_level_start(level), eggs_level_exit(level));
    for (int i = 0; i < eggs_level_tile_count(level); i++) {
        fputs(separator(i), stdout);
        print_json_tile(eggs_level_tile(level, i));
    }
    fputs("\n], \"chokepoints\": [", stdout);
    for (int i = 0; i < eggs_level_chokepoint_count(level); i++) {
        const EggsChokepoint *passage = eggs_level_chokepoint(level, i);
        printf("%s  {\"tile\": %d, \"side\": \"%c\", \"tiles_behind\": %d, \"before_exit\": %s}",
               separator(i), passage->tile, side_letters[passage->side], passage->tiles_behind,
               json_bool(passage->before_exit));
    }
    fputs("\n], \"doors\": [", stdout);
    for (int i = 0; i < result->door_count; i++) {
        const EggsDoorPlace *door = &result->doors[i];
        printf("%s  {\"tile\": %d, \"side\": \"%c\", \"key_tile\": ", separator(i), door->tile,
               side_letters[door->side]);
        if (door->key_tile == EGGS_NO_TILE) {
            fputs("null}", stdout);
        } else {
            printf("%d}", door->key_tile);
        }
    }
    puts("\n]}");
}

static const char *tile_symbol(const EggsLevel *level, int index) {
    static const char *const by_exits[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                           "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const EggsTile *tile = eggs_level_tile(level, index);
    if (!tile) {
        return " ";
    }
    if (index == eggs_level_start(level)) {
        return "S";
    }
    if (index == eggs_level_exit(level)) {
        return "E";
    }
    return tile->point ? "*" : by_exits[tile->exits];
}

static void print_text_map(const EggsLevel *level) {
    EggsBox2 bounds = eggs_level_bounds(level, 1);
    if (bounds.max.x - bounds.min.x > MOST_TEXT_COLUMNS ||
        bounds.max.y - bounds.min.y > MOST_TEXT_ROWS) {
        puts("The level is too large to draw as text; -o draws a picture.");
        return;
    }
    for (int y = (int)ceilf(bounds.min.y); y <= (int)floorf(bounds.max.y); y++) {
        for (int x = (int)ceilf(bounds.min.x); x <= (int)floorf(bounds.max.x); x++) {
            int index = eggs_level_find(level, x, y);
            const EggsTile *tile = eggs_level_tile(level, index);
            fputs(tile_symbol(level, index), stdout);
            fputs(tile && tile->exits >> EGGS_SIDE_EAST & 1 ? "─" : " ", stdout);
        }
        putchar('\n');
    }
}

static void print_text(const Result *result, uint64_t seed) {
    const EggsLevel *level = result->level;
    int counts[EGGS_TILE_CROSSING + 1] = {0};
    for (int i = 0; i < eggs_level_tile_count(level); i++) {
        counts[eggs_level_tile(level, i)->type]++;
    }
    print_text_map(level);
    printf("\nSeed %" PRIu64 ": %d tiles", seed, eggs_level_tile_count(level));
    for (int type = 0; type < EGGS_COUNT(counts); type++) {
        printf("%s%d %s%s", type > 0 ? ", " : " (", counts[type],
               eggs_tile_type_name((EggsTileType)type), counts[type] == 1 ? "" : "s");
    }
    const EggsTile *start = eggs_level_tile(level, eggs_level_start(level));
    const EggsTile *way_out = eggs_level_tile(level, eggs_level_exit(level));
    printf(")\nStart (S): %d, %d\nExit (E): %d, %d\nSteps between them: %d\n", start->x, start->y,
           way_out->x, way_out->y, way_out->distance);
    printf("Points of interest (S, E and *): %d\nChokepoints: %d\n", eggs_level_point_count(level),
           eggs_level_chokepoint_count(level));
    for (int i = 0; i < result->door_count; i++) {
        const EggsTile *tile = eggs_level_tile(level, result->doors[i].tile);
        const EggsTile *key = eggs_level_tile(level, result->doors[i].key_tile);
        printf("Door: %d, %d, side %c", tile->x, tile->y, side_letters[result->doors[i].side]);
        if (key) {
            printf("; its key: %d, %d", key->x, key->y);
        }
        putchar('\n');
    }
}

static bool run(const Request *request, EggsError *error) {
    if (request->map && !eggs_file_can_save(request->map, error)) {
        return false;
    }
    Result result = {eggs_level_generate(&request->desc, error)};
    if (!result.level) {
        return false;
    }
    int door_count =
        request->door_count > request->lock_count ? request->door_count : request->lock_count;
    result.door_count = eggs_level_place_doors(result.level, request->desc.seed,
                                               request->lock_count, result.doors, door_count);
    bool drawn = !request->map ||
                 level_map_save(result.level, result.doors, result.door_count, request->map, error);
    if (drawn) {
        (request->json ? print_json : print_text)(&result, request->desc.seed);
    }
    eggs_level_destroy(result.level);
    return drawn;
}

int level_command(int count, char **arguments) {
    enum { DEVIATION_OPTION = 2 };
    Request request = {eggs_level_defaults()};
    EggsLevelDesc *desc = &request.desc;
    desc->seed = eggs_clock_entropy() & UINT32_MAX;
    EggsOption options[] = {
        {"--seed", EGGS_OPTION_SEED, &desc->seed, "N", "the seed (a fresh one)"},
        {"--tiles", EGGS_OPTION_INT, &desc->tiles, "AVERAGE", "the average size (75)", 0, INT_MAX},
        {"--deviation", EGGS_OPTION_INT, &desc->deviation, "D",
         "how many tiles the size may differ by (a third of the average)", 0, INT_MAX},
        {"--points", EGGS_OPTION_INT, &desc->points, "P",
         "points of interest, the start and the exit included (4)", 0, INT_MAX},
        {"--bushiness", EGGS_OPTION_FLOAT, &desc->bushiness, "B",
         "from 0, long corridors, to 1, branches everywhere (0.5)", 0, 1},
        {"--loops", EGGS_OPTION_FLOAT, &desc->loops, "CHANCE",
         "how often corridors side by side are joined, from 0 to 1 (0)", 0, 1},
        {"--doors", EGGS_OPTION_INT, &request.door_count, "N", "doors to place at chokepoints (0)",
         0, EGGS_LEVEL_MAX_DOORS},
        {"--locks", EGGS_OPTION_INT, &request.lock_count, "N", "how many of them need a key (0)", 0,
         EGGS_LEVEL_MAX_DOORS},
        {"--json", EGGS_OPTION_SWITCH, &request.json, NULL, "print the level as JSON"},
        {"--output", EGGS_OPTION_TEXT, &request.map, "MAP.png", "draw the map", .alias = "-o"},
    };
    EggsCommandLine line = {"eggs level", "[OPTIONS]",
                            "Generates a level, prints it, and draws its map.", options,
                            EGGS_COUNT(options)};
    int status;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    if (!options[DEVIATION_OPTION].given) {
        desc->deviation = desc->tiles / 3;
    }
    EggsError error;
    if (!run(&request, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        return EGGS_EXIT_FAILURE;
    }
    return EGGS_EXIT_SUCCESS;
}
