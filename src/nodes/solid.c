#include "nodes/solid.h"

#include "eggs/geometry/polygon.h"

bool eggs_solid_check(const void *data, EggsError *error) {
    const EggsOutline *outline = &((const EggsSolid *)data)->points;
    if (outline->count > EGGS_CROWD_MAX_POLYGON_POINTS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "the outline has %d points, past the limit of %d", outline->count,
                              EGGS_CROWD_MAX_POLYGON_POINTS);
    }
    return eggs_polygon_check(outline->items, outline->count, error);
}

void eggs_outline_transform(const EggsOutline *outline, EggsMat4 matrix, EggsVec2 *points) {
    for (int i = 0; i < outline->count; i++) {
        EggsVec3 point = eggs_vec3_from_plane(outline->items[i], 0);
        points[i] = eggs_vec3_to_plane(eggs_mat4_point(matrix, point));
    }
}

static EggsVec2 plane_column(const EggsMat4 *matrix, size_t column) {
    return eggs_vec2(matrix->m[4 * column], matrix->m[4 * column + 2]);
}

bool eggs_solid_wake(const EggsHookCall *call, EggsError *error) {
    const EggsSolid *solid = call->data;
    EggsSolidState *state = call->state;
    EggsMat4 unmoved = call->matrix;
    unmoved.m[12] = 0;
    unmoved.m[14] = 0;
    EggsVec2 points[EGGS_CROWD_MAX_POLYGON_POINTS];
    eggs_outline_transform(&solid->points, unmoved, points);
    EggsCrowdPolygonDesc desc = eggs_crowd_polygon_defaults();
    desc.points = points;
    desc.point_count = solid->points.count;
    desc.position = plane_column(&call->matrix, 3);
    desc.layer = (uint32_t)solid->layer;
    desc.mask = (uint32_t)solid->mask;
    desc.user = eggs_actor_user(call->actor);
    state->polygon = eggs_crowd_add_polygon(eggs_stage_crowd(call->stage), &desc, error);
    state->x_axis = plane_column(&call->matrix, 0);
    state->z_axis = plane_column(&call->matrix, 2);
    return state->polygon.generation != 0;
}

void eggs_solid_sleep(const EggsHookCall *call) {
    const EggsSolidState *state = call->state;
    eggs_crowd_remove_polygon(eggs_stage_crowd(call->stage), state->polygon);
}

static bool same(EggsVec2 a, EggsVec2 b) {
    return a.x == b.x && a.y == b.y;
}

bool eggs_solid_move(const EggsHookCall *call, EggsError *error) {
    const EggsSolidState *state = call->state;
    EggsCrowd *crowd = eggs_stage_crowd(call->stage);
    bool slides = same(state->x_axis, plane_column(&call->matrix, 0)) &&
                  same(state->z_axis, plane_column(&call->matrix, 2));
    if (slides && eggs_crowd_has_polygon(crowd, state->polygon)) {
        return eggs_crowd_move_polygon(crowd, state->polygon, plane_column(&call->matrix, 3), 0,
                                       error);
    }
    eggs_solid_sleep(call);
    return eggs_solid_wake(call, error);
}

static bool is_solid(const EggsNode *node) {
    const EggsNodeHooks *hooks = node->type->hooks;
    return hooks && hooks->wake == eggs_solid_wake;
}

const EggsSolid *eggs_node_solid(const EggsNode *node) {
    return is_solid(node) ? node->data : NULL;
}

uint64_t eggs_actor_user(EggsActor actor) {
    return (uint64_t)actor.generation << 32 | actor.index;
}

EggsActor eggs_actor_of_shape(const EggsStage *stage, EggsCrowdShape shape) {
    /* A game's own user number could look like an actor, so the actor must own the shape too. */
    EggsActor actor = {(uint32_t)shape.user, (uint32_t)(shape.user >> 32)};
    const EggsNode *node = eggs_actor_node(stage, actor);
    if (node && shape.body.generation &&
        eggs_body_equal(eggs_actor_body(stage, actor), shape.body)) {
        return actor;
    }
    const EggsSolidState *state = node && is_solid(node) ? eggs_actor_state(stage, actor) : NULL;
    bool owns = state && shape.polygon.generation && state->polygon.index == shape.polygon.index &&
                state->polygon.generation == shape.polygon.generation;
    return owns ? actor : (EggsActor){0};
}
