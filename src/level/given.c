/* Checks and lays the tiles that a level grows from. */
#include "level/layout.h"

static const char *const side_names[] = {"north", "east", "south", "west"};

static bool refuse(EggsError *error, const EggsGivenTile *tile, const char *cause) {
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the given tile at (%d, %d) %s",
                          tile->x, tile->y, cause);
}

static bool place(EggsLevel *level, const EggsGivenTile *tile, EggsError *error) {
    if (tile->x < -EGGS_LEVEL_MAX_PLACE || tile->x > EGGS_LEVEL_MAX_PLACE ||
        tile->y < -EGGS_LEVEL_MAX_PLACE || tile->y > EGGS_LEVEL_MAX_PLACE) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "the given tile at (%d, %d) is past the limit of %d from (0, 0)",
                              tile->x, tile->y, EGGS_LEVEL_MAX_PLACE);
    }
    if (tile->exits > EGGS_ALL_EXITS) {
        return refuse(error, tile, "has exits that are not sides");
    }
    if (tile->exits == 0 && tile->fixed) {
        return refuse(error, tile, "is fixed and has no exit");
    }
    if (eggs_level_find(level, tile->x, tile->y) != EGGS_NO_TILE) {
        return refuse(error, tile, "is given twice");
    }
    eggs_level_add(level, tile->x, tile->y);
    return true;
}

static bool open_exit(EggsLevel *level, const EggsLevelDesc *desc, int tile, int side,
                      EggsError *error) {
    const EggsGivenTile *given = &desc->given[tile];
    int other = eggs_level_beside(level, tile, side);
    if (other == EGGS_NO_TILE) {
        eggs_level_add(level, given->x + eggs_side_step_x(side), given->y + eggs_side_step_y(side));
    } else if (other < desc->given_count && desc->given[other].fixed &&
               !(desc->given[other].exits >> eggs_side_turn(side, 2) & 1)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the %s exit of the given tile at (%d, %d) leads into the wall of a "
                              "fixed tile",
                              side_names[side], given->x, given->y);
    }
    eggs_level_join(level, tile, side);
    return true;
}

static bool check_joined(const EggsLevel *level, const EggsLevelDesc *desc, EggsError *error) {
    int *distances = EGGS_NEW(int, level->count);
    eggs_level_distances(level, 0, distances);
    int apart = 0;
    while (apart < desc->given_count && distances[apart] >= 0) {
        apart++;
    }
    eggs_free(distances);
    return apart == desc->given_count ||
           refuse(error, &desc->given[apart], "is not joined by exits to the first given tile");
}

bool eggs_level_lay_given(EggsLevel *level, const EggsLevelDesc *desc, EggsError *error) {
    for (int tile = 0; tile < desc->given_count; tile++) {
        if (!place(level, &desc->given[tile], error)) {
            return false;
        }
    }
    for (int tile = 0; tile < desc->given_count; tile++) {
        for (int side = 0; side < EGGS_SIDE_COUNT; side++) {
            if (desc->given[tile].exits >> side & 1 && !open_exit(level, desc, tile, side, error)) {
                return false;
            }
        }
    }
    return check_joined(level, desc, error);
}
