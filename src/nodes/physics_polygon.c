#include "eggs/geometry/box.h"
#include "nodes/solid.h"

typedef struct PhysicsPolygon {
    EggsSolid solid;
    float shadow_height;
} PhysicsPolygon;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(PhysicsPolygon, shadow_height, FLOAT), "ShadowHeight", "0",
     "It stops point and spot lights up to this height; at 0 it stops none.", .low = 0,
     .high = 10000},
    EGGS_LAYER_PROPERTY(PhysicsPolygon, solid.layer),
    EGGS_MASK_PROPERTY(PhysicsPolygon, solid.mask),
    EGGS_OUTLINE_PROPERTY(PhysicsPolygon, solid.points),
};
static const EggsTable table = {EGGS_TABLE(PhysicsPolygon, properties)};

static bool create(const EggsHookCall *call, EggsError *error) {
    (void)error;
    const PhysicsPolygon *polygon = call->data;
    EggsBox2 flat = eggs_box2_from_points(polygon->solid.points.items, polygon->solid.points.count);
    EggsBox3 bounds = {eggs_vec3_from_plane(flat.min, 0),
                       eggs_vec3_from_plane(flat.max, polygon->shadow_height)};
    return eggs_actor_set_bounds(call->stage, call->actor,
                                 polygon->shadow_height > 0 ? bounds : eggs_box3_empty());
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const PhysicsPolygon *polygon = call->data;
    if (polygon->shadow_height > 0) {
        eggs_draw_blocker(list, polygon->solid.points.items, polygon->solid.points.count,
                          polygon->shadow_height, &call->matrix);
    }
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsSolidState),
                                    .check = eggs_solid_check,
                                    .create = create,
                                    .wake = eggs_solid_wake,
                                    .sleep = eggs_solid_sleep,
                                    .move = eggs_solid_move,
                                    .draw = draw};

EggsNodeType eggs_physics_polygon_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PhysicsPolygonNode";
    type.help = "An outline that stops bodies and is not drawn, such as a prop's footprint.";
    type.table = &table;
    type.icon = "polygon";
    type.hooks = &hooks;
    return type;
}
