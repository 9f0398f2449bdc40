/* Adding, moving, switching and removing polygons. */
#include "core/check.h"
#include "crowd/plane.h"
#include "crowd/refuse.h"
#include "crowd/state.h"
#include "eggs/core/hash.h"

#define MOST_HEADING 1e6f

typedef struct Pose {
    EggsVec2 position;
    float cosine, sine;
} Pose;

EggsCrowdPolygonDesc eggs_crowd_polygon_defaults(void) {
    return (EggsCrowdPolygonDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                                  .layer = 1,
                                  .mask = EGGS_CROWD_ALL_LAYERS,
                                  .enabled = true};
}

bool eggs_crowd_has_polygon(const EggsCrowd *crowd, EggsCrowdPolygon polygon) {
    return eggs_slots_live(&crowd->polygon_slots, polygon.index, polygon.generation);
}

static Pose pose_of(const EggsCrowdPolygonDesc *desc) {
    return (Pose){desc->position, eggs_cos(desc->heading), eggs_sin(desc->heading)};
}

static EggsVec2 place_point(Pose pose, EggsVec2 point) {
    return eggs_vec2_add(pose.position, eggs_vec2(pose.cosine * point.x + pose.sine * point.y,
                                                  pose.cosine * point.y - pose.sine * point.x));
}

static bool check_desc(const EggsCrowdPolygonDesc *desc, EggsError *error) {
    if (!desc->points || desc->point_count < 2 ||
        desc->point_count > EGGS_CROWD_MAX_POLYGON_POINTS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a polygon needs 2 to %d points, and this has %d",
                              EGGS_CROWD_MAX_POLYGON_POINTS, desc->points ? desc->point_count : 0);
    }
    if (!eggs_crowd_check_range("a polygon's heading", desc->heading, -MOST_HEADING, MOST_HEADING,
                                error)) {
        return false;
    }
    Pose pose = pose_of(desc);
    for (int index = 0; index < desc->point_count; index++) {
        if (!eggs_crowd_check_point("a coordinate of a polygon",
                                    place_point(pose, desc->points[index]), error)) {
            return false;
        }
    }
    return true;
}

static void place_outline(EggsCrowdPolygonState *polygon) {
    const int count = polygon->desc.point_count;
    EggsVec2 *outline = polygon->points.items + count;
    Pose pose = pose_of(&polygon->desc);
    EggsBox2 bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int index = 0; index < count; index++) {
        outline[index] = place_point(pose, polygon->points.items[index]);
        bounds.min = eggs_vec2_min(bounds.min, outline[index]);
        bounds.max = eggs_vec2_max(bounds.max, outline[index]);
    }
    polygon->bounds = bounds;
    polygon->outline_hash =
        eggs_hash_bytes(EGGS_HASH_START, outline, (size_t)count * sizeof *outline);
}

typedef struct Arrival {
    EggsCrowd *crowd;
    EggsBox2 bounds;
} Arrival;

static void unsettle_if_near(void *user, int slot) {
    Arrival *arrival = user;
    const EggsCrowdBodyState *body = &arrival->crowd->bodies.items[slot];
    if (eggs_plane_boxes_meet(eggs_plane_box(body->position, body->position, body->radius),
                              arrival->bounds)) {
        eggs_crowd_unsettle(arrival->crowd, slot);
    }
}

static void switch_polygon(EggsCrowd *crowd, int slot, bool enabled) {
    EggsCrowdPolygonState *polygon = &crowd->polygons.items[slot];
    if (polygon->desc.enabled == enabled) {
        return;
    }
    polygon->desc.enabled = enabled;
    eggs_crowd_list_polygon(crowd, slot, enabled);
    if (enabled) {
        Arrival arrival = {crowd, polygon->bounds};
        eggs_crowd_visit_sorted(crowd, polygon->bounds, unsettle_if_near, &arrival);
        eggs_crowd_visit_loose(crowd, unsettle_if_near, &arrival);
    }
}

EggsCrowdPolygon eggs_crowd_add_polygon(EggsCrowd *crowd, const EggsCrowdPolygonDesc *desc,
                                        EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsCrowdPolygon handle = {0};
    if (!check_desc(desc, error)) {
        return handle;
    }
    handle.index = eggs_slots_take(&crowd->polygon_slots, &handle.generation);
    const int slot = (int)handle.index;
    EGGS_ARRAY_RESERVE(&crowd->polygons, slot + 1);
    EggsCrowdPolygonState *polygon = &crowd->polygons.items[slot];
    polygon->place = crowd->live_polygons.count;
    EGGS_ARRAY_PUSH(&crowd->live_polygons, slot);
    EGGS_ARRAY_RESERVE(&polygon->points, 2 * desc->point_count);
    memmove(polygon->points.items, desc->points, (size_t)desc->point_count * sizeof *desc->points);
    polygon->desc = *desc;
    polygon->desc.points = polygon->points.items;
    polygon->desc.enabled = false;
    place_outline(polygon);
    switch_polygon(crowd, slot, desc->enabled);
    return handle;
}

bool eggs_crowd_remove_polygon(EggsCrowd *crowd, EggsCrowdPolygon polygon) {
    if (!eggs_crowd_enable_polygon(crowd, polygon, false)) {
        return false;
    }
    EggsCrowdInts *live = &crowd->live_polygons;
    const int place = crowd->polygons.items[polygon.index].place;
    crowd->polygons.items[live->items[live->count - 1]].place = place;
    EGGS_ARRAY_SWAP_OUT(live, place);
    eggs_slots_release(&crowd->polygon_slots, polygon.index);
    return true;
}

bool eggs_crowd_move_polygon(EggsCrowd *crowd, EggsCrowdPolygon polygon, EggsVec2 position,
                             float heading, EggsError *error) {
    EggsCrowdPolygonDesc moved;
    if (!eggs_crowd_get_polygon(crowd, polygon, &moved)) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the polygon no longer exists");
    }
    if (moved.position.x == position.x && moved.position.y == position.y &&
        moved.heading == heading) {
        return true;
    }
    moved.position = position;
    moved.heading = heading;
    if (!check_desc(&moved, error)) {
        return false;
    }
    EggsCrowdPolygonState *state = &crowd->polygons.items[polygon.index];
    switch_polygon(crowd, (int)polygon.index, false);
    state->desc.position = position;
    state->desc.heading = heading;
    place_outline(state);
    switch_polygon(crowd, (int)polygon.index, moved.enabled);
    return true;
}

bool eggs_crowd_enable_polygon(EggsCrowd *crowd, EggsCrowdPolygon polygon, bool enabled) {
    if (!eggs_crowd_has_polygon(crowd, polygon)) {
        return false;
    }
    switch_polygon(crowd, (int)polygon.index, enabled);
    return true;
}

bool eggs_crowd_get_polygon(const EggsCrowd *crowd, EggsCrowdPolygon polygon,
                            EggsCrowdPolygonDesc *desc) {
    bool exists = eggs_crowd_has_polygon(crowd, polygon);
    *desc = exists ? crowd->polygons.items[polygon.index].desc
                   : (EggsCrowdPolygonDesc){.from_defaults = EGGS_FROM_DEFAULTS};
    return exists;
}

const EggsVec2 *eggs_crowd_polygon_outline(const EggsCrowd *crowd, EggsCrowdPolygon polygon,
                                           int *count) {
    if (!eggs_crowd_has_polygon(crowd, polygon)) {
        *count = 0;
        return NULL;
    }
    *count = crowd->polygons.items[polygon.index].desc.point_count;
    return eggs_crowd_outline(&crowd->polygons.items[polygon.index]);
}

int eggs_crowd_polygon_count(const EggsCrowd *crowd) {
    return crowd->live_polygons.count;
}

EggsCrowdPolygon eggs_crowd_polygon_at(const EggsCrowd *crowd, int place) {
    if (place < 0 || place >= crowd->live_polygons.count) {
        return (EggsCrowdPolygon){0};
    }
    return eggs_crowd_polygon_shape(crowd, crowd->live_polygons.items[place]).polygon;
}

/* By the number of edges crossed on the way out, which holds in either winding. */
bool eggs_crowd_polygon_holds(const EggsCrowdPolygonState *polygon, EggsVec2 point) {
    if (polygon->desc.hollow || polygon->desc.point_count < 3) {
        return false;
    }
    bool inside = false;
    for (int edge = 0; edge < polygon->desc.point_count; edge++) {
        EggsVec2 a = eggs_crowd_outline(polygon)[edge];
        EggsVec2 b = eggs_crowd_edge_end(polygon, edge);
        if ((a.y > point.y) != (b.y > point.y)) {
            inside ^= (eggs_plane_side(a, b, point) > 0) == (b.y > a.y);
        }
    }
    return inside;
}
