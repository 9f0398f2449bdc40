#include "nodes/surface.h"

static void build_floor(const EggsHookCall *call, EggsSurface *surface) {
    const EggsTileInfo *info = call->data;
    float half = eggs_hook_tileset(call).tile_size / 2;
    const EggsVec2 corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    const EggsSurfaceLook look = {.texture = info->floor_texture,
                                  .color = {1, 1, 1, 1},
                                  .texture_size = info->floor_texture_size,
                                  .texture_offset = info->floor_texture_offset};
    eggs_surface_add_top(surface, corners, EGGS_COUNT(corners), 0, &look);
}

static bool create(const EggsHookCall *call, EggsError *error) {
    return eggs_surface_create(call, build_floor, call->state, error);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    EggsStyle style = eggs_style_defaults();
    style.casts_shadows = false;
    eggs_surface_draw(call, list, &style);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .create = create,
                                    .destroy = eggs_surface_destroy,
                                    .draw = draw};

EggsNodeType eggs_tile_info_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_TILE_INFO_NODE;
    type.help = "Makes its file a tile, and draws the tile's floor.";
    type.table = &eggs_tile_info_table;
    type.icon = "tile";
    type.hooks = &hooks;
    return type;
}
