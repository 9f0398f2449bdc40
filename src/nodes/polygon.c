#include "eggs/geometry/polygon.h"
#include "nodes/solid.h"
#include "nodes/surface.h"

typedef struct Polygon {
    EggsOutline points;
    const char *texture;
    float texture_size;
} Polygon;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Polygon, texture, ASSET), "Texture", "",
     "Fills it, facing up. Without one it is not drawn.", .asset = "texture"},
    {EGGS_PROPERTY(Polygon, texture_size, FLOAT), "TextureSize", "4",
     "The metres that one copy of the texture covers.", .low = 0.001, .high = 100000},
    EGGS_OUTLINE_PROPERTY(Polygon, points),
};
static const EggsTable table = {EGGS_TABLE(Polygon, properties)};

static bool check(const void *data, EggsError *error) {
    const Polygon *polygon = data;
    return eggs_polygon_check(polygon->points.items, polygon->points.count, error);
}

static void build(const EggsHookCall *call, EggsSurface *surface) {
    const Polygon *polygon = call->data;
    const EggsSurfaceLook look = {polygon->texture, {1, 1, 1, 1}, polygon->texture_size};
    eggs_surface_add_top(surface, polygon->points.items, polygon->points.count, 0, &look);
}

static bool create(const EggsHookCall *call, EggsError *error) {
    const Polygon *polygon = call->data;
    return !polygon->texture[0] || eggs_surface_create(call, build, call->state, error);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    eggs_surface_draw(call, list, NULL);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .check = check,
                                    .create = create,
                                    .destroy = eggs_surface_destroy,
                                    .draw = draw};

EggsNodeType eggs_polygon_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PolygonNode";
    type.help = "A flat outline that stops nothing: a region for the game, or a patch of floor.";
    type.table = &table;
    type.icon = "polygon";
    type.hooks = &hooks;
    return type;
}
