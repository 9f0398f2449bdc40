#include "eggs/kit/shooter/door.h"

#include "eggs/geometry/box.h"

#define RULE(member, kind) EGGS_PROPERTY(EggsDoorRules, member, kind)
static const EggsProperty properties[] = {
    {RULE(thickness, FLOAT), "Thickness", "0.4", "Metres.", 0.01, 10},
    {RULE(reach, FLOAT), "Reach", "2.5", "How far in front of it a body opens it.", 0.01, 100},
    {RULE(slide_seconds, FLOAT), "SlideSeconds", "0.4", "To open or close.", 0.01, 60},
    {RULE(hold_seconds, FLOAT), "HoldSeconds", "1",
     "It stays open this long after the last body has left.", 0.01, 3600},
    {RULE(layer, INT), "Layer", "1", "Bits that say what it is, in the crowd."},
    {RULE(openers, INT), "Openers", "-1", "The layers that open it; -1 is all."},
};
const EggsTable eggs_door_rules_table = {EGGS_TABLE(EggsDoorRules, properties), "Door"};

static EggsVec2 leaf_position(const EggsDoor *door, int leaf) {
    float offset = door->width * (0.25f + door->open / 2);
    return eggs_vec2_add_scaled(door->center, door->along, leaf ? offset : -offset);
}

/* The turn about Y that lays X along the door. */
static float leaf_heading(const EggsDoor *door) {
    return eggs_direction_heading(door->along) + EGGS_PI / 2;
}

bool eggs_door_start(EggsDoor *door, const EggsDoorRules *rules, EggsCrowd *crowd,
                     const EggsLevel *level, EggsTilesetInfo tileset, const EggsDoorPlace *place,
                     EggsError *error) {
    const EggsTile *tile = eggs_level_tile(level, place->tile);
    if (!tile) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the level has no tile %d for a door", place->tile);
    }
    EggsVec2 outward = eggs_side_direction(place->side);
    EggsVec2 middle = eggs_box2_center(eggs_tile_bounds(tile, tileset.tile_size));
    *door = (EggsDoor){.center = eggs_vec2_add_scaled(middle, outward, tileset.tile_size / 2),
                       .along = {-outward.y, outward.x},
                       .width = tileset.exit_width,
                       .locked = place->key_tile != EGGS_NO_TILE};
    const EggsVec2 half = {door->width / 4, rules->thickness / 2};
    const EggsVec2 outline[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    EggsCrowdPolygonDesc leaf = eggs_crowd_polygon_defaults();
    leaf.points = outline;
    leaf.point_count = EGGS_COUNT(outline);
    leaf.heading = leaf_heading(door);
    leaf.layer = (uint32_t)rules->layer;
    for (int i = 0; i < EGGS_COUNT(door->leaves); i++) {
        leaf.position = leaf_position(door, i);
        door->leaves[i] = eggs_crowd_add_polygon(crowd, &leaf, error);
        if (!door->leaves[i].generation) {
            eggs_crowd_remove_polygon(crowd, door->leaves[0]);
            return false;
        }
    }
    return true;
}

static bool has_visitor(const EggsDoor *door, const EggsDoorRules *rules, const EggsCrowd *crowd) {
    EggsVec2 along = {fabsf(door->along.x), fabsf(door->along.y)};
    EggsVec2 half = eggs_vec2_add_scaled(eggs_vec2_scale(along, door->width / 2),
                                         eggs_vec2(along.y, along.x), rules->reach);
    EggsBox2 porch = {eggs_vec2_sub(door->center, half), eggs_vec2_add(door->center, half)};
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = (uint32_t)rules->openers;
    filter.polygons = false;
    return eggs_crowd_overlap_box(crowd, porch, &filter, NULL, 0) > 0;
}

EggsDoorEvent eggs_door_step(EggsDoor *door, const EggsDoorRules *rules, EggsCrowd *crowd,
                             float seconds) {
    bool visited = has_visitor(door, rules, crowd);
    bool arrives = visited && !door->visited;
    bool was_held = door->hold > 0;
    door->visited = visited;
    /* One that is locked while it stands open waits for the doorway to clear. */
    bool admits = visited && (!door->locked || door->open > 0);
    door->hold = admits ? rules->hold_seconds : eggs_approach(door->hold, 0, seconds);
    bool held = door->hold > 0;
    float open = eggs_approach(door->open, held ? 1 : 0, seconds / rules->slide_seconds);
    if (open != door->open) {
        door->open = open;
        for (int i = 0; i < EGGS_COUNT(door->leaves); i++) {
            eggs_crowd_move_polygon(crowd, door->leaves[i], leaf_position(door, i),
                                    leaf_heading(door), NULL);
        }
    }
    if (held != was_held) {
        return held ? EGGS_DOOR_OPENS : EGGS_DOOR_CLOSES;
    }
    return arrives && !admits ? EGGS_DOOR_REFUSES : EGGS_DOOR_NOTHING;
}

EggsMat4 eggs_door_leaf_matrix(const EggsDoor *door, int leaf) {
    return eggs_mat4_from_heading(eggs_vec3_from_plane(leaf_position(door, leaf), 0),
                                  leaf_heading(door), 1);
}
