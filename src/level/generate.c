/* Checks a request, and grows levels until one meets it. */
#include "level/layout.h"

#include "core/check.h"
#include "core/refuse.h"

enum {
    LEAST_TILES = 2, /* every tile has an exit, and every exit leads to a tile */
    LEAST_ENDS = 2,  /* the start and the exit */
    MOST_RANDOM_TRIES = 40,
    TILES_FOR_RANDOM_TRIES = 100000,
    COMB_TRIES = 4
};

typedef struct SizeRange {
    int low, high;
} SizeRange;

EggsLevelDesc eggs_level_defaults(void) {
    return (EggsLevelDesc){EGGS_FROM_DEFAULTS, .tiles = 75, .deviation = 25, .bushiness = 0.5f,
                           .points = 4};
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* Each tile that is not an end has four exits at most, and joining them all takes one from each. */
static int most_ends(int tiles) {
    return (2 * tiles + 2) / 3;
}

static bool check_values(const EggsLevelDesc *desc, EggsError *error) {
    if (desc->tiles < 1) {
        return eggs_refuse(error, "the average size must be above 0");
    }
    if (desc->deviation < 0) {
        return eggs_refuse(error, "the deviation cannot be negative");
    }
    if (desc->points < 0) {
        return eggs_refuse(error, "the number of points of interest cannot be negative");
    }
    if (!(desc->bushiness >= 0 && desc->bushiness <= 1)) {
        return eggs_refuse(error, "the bushiness must be from 0 to 1");
    }
    if (!(desc->loops >= 0 && desc->loops <= 1)) {
        return eggs_refuse(error, "the chance of loops must be from 0 to 1");
    }
    return true;
}

static bool find_range(const EggsLevelDesc *desc, SizeRange *range, EggsError *error) {
    int64_t high = (int64_t)desc->tiles + desc->deviation;
    if (high > EGGS_LEVEL_MAX_TILES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "the level could have %lld tiles, and the limit is %d",
                              (long long)high, EGGS_LEVEL_MAX_TILES);
    }
    range->high = (int)high;
    if (range->high < LEAST_TILES) {
        return eggs_refuse(error, "a level needs at least 2 tiles, the start and the exit");
    }
    int64_t needed = (3 * (int64_t)desc->points - 1) / 2;
    if (desc->points > most_ends(range->high)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "%d points of interest need at least %lld tiles, because each is an "
                              "end tile; a level of %d tiles has room for %d",
                              desc->points, (long long)needed, range->high, most_ends(range->high));
    }
    if (desc->given_count > range->high) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "%d tiles are given, but the level may have only %d",
                              desc->given_count, range->high);
    }
    range->low = larger(larger(desc->tiles - desc->deviation, LEAST_TILES), (int)needed);
    return true;
}

/* A level that holds what was given, with room to grow. */
static EggsLevel *begin(const EggsLevelDesc *desc, SizeRange range, int size, EggsError *error) {
    EggsLevel *level = eggs_level_allocate(larger(size, 5 * desc->given_count));
    bool laid = desc->given_count == 0 || eggs_level_lay_given(level, desc, error);
    if (laid && level->count > range.high) {
        laid = eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "with a tile behind each exit the given tiles come to %d, but the "
                              "level may have only %d",
                              level->count, range.high);
    }
    if (!laid) {
        eggs_level_destroy(level);
        return NULL;
    }
    return level;
}

/* Only given tiles can bring the generator here. */
static void explain_failure(SizeRange range, int tiles, int wanted_ends, int ends,
                            EggsError *error) {
    if (tiles < range.low) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "the fixed tiles close the level in at %d tiles, and it needs at least %d",
                       tiles, range.low);
    } else {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "the start, the exit and the points of interest need %d end tiles, but "
                       "growing from the given tiles gave %d at most",
                       wanted_ends, ends);
    }
}

static EggsLevel *grow_in_range(const EggsLevelDesc *desc, SizeRange range, EggsRandom *random,
                                EggsError *error) {
    int random_tries = TILES_FOR_RANDOM_TRIES / range.high;
    random_tries = random_tries < MOST_RANDOM_TRIES ? random_tries : MOST_RANDOM_TRIES;
    EggsGrowthPlan plan = {desc, range.low, larger(desc->points, LEAST_ENDS)};
    int most_tiles_seen = 0;
    int most_ends_seen = 0;
    for (int attempt = 0; attempt < random_tries + COMB_TRIES; attempt++) {
        /* A size that fell short of ends is followed by a larger one. */
        plan.size =
            attempt > random_tries ? range.high : eggs_random_int(random, plan.size, range.high);
        plan.may_comb = attempt >= random_tries;
        EggsLevel *level = begin(desc, range, plan.size, error);
        if (!level) {
            return NULL;
        }
        int ends = eggs_level_grow(level, &plan, random);
        if (level->count >= range.low && ends >= plan.ends) {
            return level;
        }
        most_tiles_seen = larger(most_tiles_seen, level->count);
        most_ends_seen = larger(most_ends_seen, ends);
        eggs_level_destroy(level);
    }
    explain_failure(range, most_tiles_seen, plan.ends, most_ends_seen, error);
    return NULL;
}

static void name_types(EggsLevel *level) {
    EggsTileType types[EGGS_ALL_EXITS + 1] = {EGGS_TILE_END};
    int rotations[EGGS_ALL_EXITS + 1] = {0};
    for (int type = EGGS_TILE_END; type <= EGGS_TILE_CROSSING; type++) {
        for (int rotation = 270; rotation >= 0; rotation -= 90) {
            uint32_t exits = eggs_tile_exits((EggsTileType)type, rotation);
            types[exits] = (EggsTileType)type;
            rotations[exits] = rotation;
        }
    }
    for (int i = 0; i < level->count; i++) {
        level->tiles[i].type = types[level->tiles[i].exits];
        level->tiles[i].rotation = rotations[level->tiles[i].exits];
    }
}

EggsLevel *eggs_level_generate(const EggsLevelDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->given_count == 0 || (desc->given_count > 0 && desc->given),
               "the given tiles are missing");
    SizeRange range = {0};
    if (!check_values(desc, error) || !find_range(desc, &range, error)) {
        return NULL;
    }
    EggsRandom random = eggs_random_seed(desc->seed, EGGS_STREAM_LAYOUT);
    EggsLevel *level = grow_in_range(desc, range, &random, error);
    if (level) {
        eggs_level_add_loops(level, desc, &random);
        name_types(level);
        eggs_level_choose_points(level, desc->points);
        eggs_level_find_chokepoints(level);
    }
    return level;
}
