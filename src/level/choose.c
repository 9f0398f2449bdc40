/* Dresses a level: a tile of the tileset for each place. */
#include "eggs/level/tileset.h"

#include "core/text.h"
#include "level/layout.h"

enum { NO_SCENE = -1 };

typedef struct Chooser {
    const EggsTileset *tileset;
    const EggsLevel *level;
    EggsTileChoice *choices;
    EggsRandom random;
} Chooser;

static float weight_for(const EggsTileset *tileset, int scene, EggsTileType type,
                        const char *role) {
    const EggsTileInfo *info = eggs_tileset_scene(tileset, scene)->info;
    return info->type == type && eggs_text_equal_any_case(info->role, role) ? info->weight : 0;
}

static double total_weight(const EggsTileset *tileset, EggsTileType type, const char *role) {
    double total = 0;
    for (int scene = 0; scene < eggs_tileset_scene_count(tileset); scene++) {
        total += weight_for(tileset, scene, type, role);
    }
    return total;
}

static bool report_missing(const EggsTileset *tileset, EggsTileType type, const char *role,
                           EggsError *error) {
    const char *path = eggs_scene_path(eggs_tileset_shared_scene(tileset));
    if (*role) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                              "the tileset has no %s tile with the Role '%s' and a Weight above 0",
                              eggs_tile_type_name(type), role);
    }
    return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                          "the tileset has no %s tile with no Role and a Weight above 0",
                          eggs_tile_type_name(type));
}

int eggs_tileset_check(const EggsTileset *tileset, EggsLog *log) {
    int missing = 0;
    for (int type = EGGS_TILE_END; type <= EGGS_TILE_CROSSING; type++) {
        if (total_weight(tileset, (EggsTileType)type, "") == 0) {
            EggsError error;
            report_missing(tileset, (EggsTileType)type, "", &error);
            eggs_log_report(log, EGGS_LOG_ERROR, &error);
            missing++;
        }
    }
    return missing;
}

static const char *usual_role(const Chooser *chooser, int place) {
    const EggsLevel *level = chooser->level;
    const char *role = place == level->start       ? EGGS_ROLE_START
                       : place == level->exit      ? EGGS_ROLE_EXIT
                       : level->tiles[place].point ? EGGS_ROLE_POINT
                                                   : "";
    return *role && total_weight(chooser->tileset, EGGS_TILE_END, role) > 0 ? role : "";
}

static int draw_scene(Chooser *chooser, EggsTileType type, const char *role) {
    double left =
        total_weight(chooser->tileset, type, role) * eggs_random_float(&chooser->random, 0, 1);
    int drawn = NO_SCENE;
    for (int scene = 0; scene < eggs_tileset_scene_count(chooser->tileset) && left >= 0; scene++) {
        float weight = weight_for(chooser->tileset, scene, type, role);
        drawn = weight > 0 ? scene : drawn;
        left -= weight;
    }
    return drawn;
}

static bool repeats_a_neighbor(const Chooser *chooser, int place, int scene) {
    for (int side = 0; side < EGGS_SIDE_COUNT; side++) {
        int other = chooser->level->tiles[place].neighbors[side];
        if (other != EGGS_NO_TILE && other < place && chooser->choices[other].scene == scene) {
            return true;
        }
    }
    return false;
}

/* A hallway fits two ways round, and a crossing four. */
static int draw_rotation(Chooser *chooser, const EggsTile *tile) {
    int ways = tile->type == EGGS_TILE_CROSSING ? 4 : tile->type == EGGS_TILE_HALLWAY ? 2 : 1;
    return (tile->rotation + 360 / ways * eggs_random_int(&chooser->random, 0, ways - 1)) % 360;
}

bool eggs_tileset_choose(const EggsTileset *tileset, const EggsLevel *level, uint64_t seed,
                         const char *const *roles, EggsTileChoice *choices, EggsError *error) {
    Chooser chooser = {tileset, level, choices, eggs_random_seed(seed, EGGS_STREAM_TILES)};
    for (int place = 0; place < level->count; place++) {
        const EggsTile *tile = &level->tiles[place];
        const char *role = roles && roles[place] ? roles[place] : usual_role(&chooser, place);
        int scene = draw_scene(&chooser, tile->type, role);
        if (scene == NO_SCENE) {
            return report_missing(tileset, tile->type, role, error);
        }
        if (repeats_a_neighbor(&chooser, place, scene)) {
            scene = draw_scene(&chooser, tile->type, role);
        }
        choices[place] = (EggsTileChoice){scene, draw_rotation(&chooser, tile)};
    }
    return true;
}

EggsMat4 eggs_tile_matrix(const EggsTile *tile, int rotation, float tile_size) {
    static const float sines[] = {0, 1, 0, -1, 0};
    int quarters = (rotation / 90 % 4 + 4) % 4;
    float sine = sines[quarters];
    float cosine = sines[quarters + 1];
    EggsMat4 matrix = eggs_mat4_identity();
    matrix.m[0] = cosine;
    matrix.m[2] = -sine;
    matrix.m[8] = sine;
    matrix.m[10] = cosine;
    matrix.m[12] = (float)tile->x * tile_size;
    matrix.m[14] = (float)tile->y * tile_size;
    return matrix;
}
