#include "nodes/solid.h"
#include "nodes/surface.h"

typedef struct Wall {
    EggsSolid solid;
    float height;
    const char *side_texture, *top_texture;
    float texture_size;
    EggsColor color;
    bool blocks_light;
} Wall;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Wall, height, FLOAT), "Height", "0",
     "In metres. 0 takes the tileset's WallHeight, or 3 outside a tile.", .low = 0, .high = 10000},
    {EGGS_PROPERTY(Wall, side_texture, ASSET), "SideTexture", "",
     "Wraps round the sides, with its top at the top of the wall.", .asset = "texture"},
    {EGGS_PROPERTY(Wall, top_texture, ASSET), "TopTexture", "", "Covers the top.",
     .asset = "texture"},
    {EGGS_PROPERTY(Wall, texture_size, FLOAT), "TextureSize", "4",
     "The metres that one copy of a texture covers.", .low = 0.001, .high = 100000},
    {EGGS_PROPERTY(Wall, color, COLOR), "Color", "1 1 1", "Multiplies the textures."},
    {EGGS_PROPERTY(Wall, blocks_light, BOOL), "BlocksLight", "true",
     "Whether it stops point and spot lights."},
    EGGS_LAYER_PROPERTY(Wall, solid.layer),
    EGGS_MASK_PROPERTY(Wall, solid.mask),
    EGGS_OUTLINE_PROPERTY(Wall, solid.points),
};
static const EggsTable table = {EGGS_TABLE(Wall, properties)};

static float height_of(const EggsHookCall *call) {
    const Wall *wall = call->data;
    return wall->height > 0 ? wall->height : eggs_hook_tileset(call).wall_height;
}

static void build(const EggsHookCall *call, EggsSurface *surface) {
    const Wall *wall = call->data;
    const EggsOutline *outline = &wall->solid.points;
    const EggsSurfaceLook sides = {wall->side_texture, wall->color, wall->texture_size};
    const EggsSurfaceLook top = {wall->top_texture, wall->color, wall->texture_size};
    eggs_surface_add_sides(surface, outline->items, outline->count, height_of(call), &sides);
    eggs_surface_add_top(surface, outline->items, outline->count, height_of(call), &top);
}

static bool create(const EggsHookCall *call, EggsError *error) {
    EggsSolidState *state = call->state;
    return eggs_surface_create(call, build, &state->model, error);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Wall *wall = call->data;
    EggsStyle style = eggs_style_defaults();
    style.fades = true;
    eggs_surface_draw(call, list, &style);
    if (wall->blocks_light) {
        eggs_draw_blocker(list, wall->solid.points.items, wall->solid.points.count, height_of(call),
                          &call->matrix);
    }
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsSolidState),
                                    .check = eggs_solid_check,
                                    .create = create,
                                    .destroy = eggs_surface_destroy,
                                    .wake = eggs_solid_wake,
                                    .sleep = eggs_solid_sleep,
                                    .move = eggs_solid_move,
                                    .draw = draw};

EggsNodeType eggs_polygon_wall_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PolygonWallNode";
    type.help = "A solid block raised from an outline. It stops bodies and light.";
    type.table = &table;
    type.icon = "wall";
    type.hooks = &hooks;
    return type;
}
