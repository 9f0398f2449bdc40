/* A tile's outer walls. */
#include "document/outline.h"
#include "scene/scene.h"

enum { SIDES = 4 };

/* As a share of the tile's side. */
static const float wall_thickness = 1.0f / 16;

const EggsNode *document_tile_info(const Document *document) {
    const EggsNode *root = document_root(document);
    return document->tileset_path.text[0] ? eggs_node_next_of_type(root, root, EGGS_TILE_INFO_NODE)
                                          : NULL;
}

void wall_take_look(EggsNode *wall, const EggsNode *look) {
    static const char *const names[] = {"Height", "SideTexture", "TopTexture", "TextureSize",
                                        "Color"};
    for (int i = 0; look && i < EGGS_COUNT(names); i++) {
        EggsValue value;
        if (eggs_node_get(look, names[i], &value, NULL)) {
            eggs_node_set(wall, names[i], value, NULL);
        }
    }
    if (look) {
        eggs_node_rebase(wall, look->file, wall->file);
    }
}

/* `along` a side, clockwise from its middle, and `out` from the tile's centre. */
static EggsVec2 on_side(int side, float along, float out) {
    const EggsVec2 points[] = {{along, -out}, {out, along}, {-along, out}, {-out, -along}};
    return points[side % SIDES];
}

/* From the exit on the side `first`, clockwise, to the one on the side `last`. */
static void trace_wall(Outline *outline, int first, int last, EggsTilesetInfo tileset) {
    float outer = tileset.tile_size / 2;
    float gap = tileset.exit_width / 2;
    float inner = eggs_max(outer - tileset.tile_size * wall_thickness, (outer + gap) / 2);
    outline_insert(outline, outline->count, on_side(first, gap, outer));
    for (int side = first; side < last; side++) {
        outline_insert(outline, outline->count, on_side(side, outer, outer));
    }
    outline_insert(outline, outline->count, on_side(last, -gap, outer));
    outline_insert(outline, outline->count, on_side(last, -gap, inner));
    for (int side = last - 1; side >= first; side--) {
        outline_insert(outline, outline->count, on_side(side, inner, inner));
    }
    outline_insert(outline, outline->count, on_side(first, gap, inner));
}

bool edit_add_tile_walls(Document *document, const EggsNode *look, EggsError *error) {
    const EggsNode *info = document_tile_info(document);
    if (!info) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "this is not a tile: it needs a TileInfoNode and a tileset's folder");
    }
    if (document->tileset.exit_width >= document->tileset.tile_size) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, document->tileset_path.text, 0,
                              "its exits are as wide as its tiles, which leaves no room for walls");
    }
    uint32_t exits = eggs_tile_exits(((const EggsTileInfo *)info->data)->type, 0);
    EggsNode *root = document_root(document);
    int mark = document_begin(document, "Generate Outer Walls");
    selection_clear(document);
    for (int first = 0, last = 1; first < SIDES; first = last++) {
        while (!(exits & 1u << last % SIDES)) {
            last++;
        }
        EggsNode *wall =
            eggs_node_add(root, WALL_NODE, eggs_node_free_name(root, "outer_wall").text, error);
        if (!wall) {
            return document_end(document, mark, false);
        }
        wall_take_look(wall, look);
        trace_wall(node_outline(wall), first, last, document->tileset);
        document_adopt(document, wall);
        selection_add(document, wall);
    }
    return document_end(document, mark, true);
}
