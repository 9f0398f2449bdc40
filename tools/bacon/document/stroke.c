#include "document/edit.h"
#include "document/ground.h"
#include "document/mirror.h"

enum { BLOCK_SIDE = 16, BLOCK_POINTS = BLOCK_SIDE * BLOCK_SIDE };

/* A node this near to the ground, in metres, stands on it. */
static const float footing = 0.3f;

typedef struct Block {
    EggsTerrainArea area;
    EggsTerrainPoint *other;
} Block;

struct Stroke {
    EggsContent *content;
    Ground ground; /* the document holds its asset */
    EGGS_ARRAY(Block) blocks;
    EggsMap kept; /* by a block's first point */
};

typedef struct Stander {
    EggsNode *node;
    float ground;
} Stander;

typedef EGGS_ARRAY(Stander) Standers;

static EggsTerrain *terrain_of(const Stroke *stroke) {
    return eggs_terrain_get(stroke->content, stroke->ground.asset);
}

static void swap_blocks(Document *document, void *data) {
    (void)document;
    const Stroke *stroke = data;
    for (int i = 0; i < stroke->blocks.count; i++) {
        const Block *block = &stroke->blocks.items[i];
        EggsTerrainPoint now[BLOCK_POINTS] = {0};
        if (eggs_terrain_read(terrain_of(stroke), block->area, now)) {
            eggs_terrain_write(terrain_of(stroke), block->area, block->other);
            memcpy(block->other, now, sizeof now);
        }
    }
}

static bool same_points(const EggsTerrainPoint *a, const EggsTerrainPoint *b, int count) {
    for (int i = 0; i < count; i++) {
        if (a[i].height != b[i].height || memcmp(&a[i].paint, &b[i].paint, sizeof a->paint) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_void(const void *data) {
    const Stroke *stroke = data;
    for (int i = 0; i < stroke->blocks.count; i++) {
        const Block *block = &stroke->blocks.items[i];
        EggsTerrainPoint now[BLOCK_POINTS];
        if (!eggs_terrain_read(terrain_of(stroke), block->area, now) ||
            !same_points(now, block->other, block->area.columns * block->area.rows)) {
            return false;
        }
    }
    return true;
}

static void destroy(void *data) {
    Stroke *stroke = data;
    for (int i = 0; i < stroke->blocks.count; i++) {
        eggs_free(stroke->blocks.items[i].other);
    }
    EGGS_ARRAY_FREE(&stroke->blocks);
    eggs_map_free(&stroke->kept);
    eggs_free(stroke);
}

Stroke *stroke_begin(Document *document, Ground ground) {
    ground_attach(document, ground.asset);
    Stroke *stroke = EGGS_NEW(Stroke, 1);
    stroke->content = document->workspace->content;
    stroke->ground = ground;
    document_record(document, (Change){stroke, swap_blocks, destroy, is_void});
    return stroke;
}

int stroke_size(const Stroke *stroke) {
    return stroke->blocks.count * BLOCK_POINTS;
}

static void keep_block(Stroke *stroke, int column, int row) {
    const EggsTerrain *terrain = terrain_of(stroke);
    int key = eggs_terrain_index(terrain, column, row);
    if (eggs_map_get(&stroke->kept, &key, sizeof key) != EGGS_MAP_ABSENT) {
        return;
    }
    Block block = {{column, row,
                    eggs_index_clamp(terrain->lattice.columns - column, BLOCK_SIDE + 1),
                    eggs_index_clamp(terrain->lattice.rows - row, BLOCK_SIDE + 1)},
                   EGGS_NEW(EggsTerrainPoint, BLOCK_POINTS)};
    eggs_terrain_read(terrain, block.area, block.other);
    eggs_map_set(&stroke->kept, &key, sizeof key, stroke->blocks.count);
    EGGS_ARRAY_PUSH(&stroke->blocks, block);
}

/* Props and markers do; groups, lights and the water do not. */
static bool can_stand(const Document *document, const EggsNode *node) {
    return !eggs_box3_is_empty(mirror_box(document->mirror, node)) ||
           eggs_node_is(node, EGGS_SPAWN_POINT_NODE) || eggs_node_is(node, EGGS_SPAWN_AREA_NODE) ||
           eggs_node_is(node, EGGS_TRIGGER_NODE);
}

/* Not what such a node carries, nor one that holds the terrain itself. */
static bool follows_ground(Document *document, const Stroke *stroke, const EggsNode *node) {
    for (const EggsNode *above = node->parent; above->parent; above = above->parent) {
        if (can_stand(document, above)) {
            return false;
        }
    }
    const EggsStage *stage = document->mirror->stage;
    for (EggsActor actor = stroke->ground.actor; actor.generation;
         actor = eggs_actor_parent(stage, actor)) {
        if (eggs_actor_node(stage, actor) == node) {
            return false;
        }
    }
    return can_stand(document, node) && !document_is_locked(document, node);
}

static float ground_under(const Stroke *stroke, EggsVec3 position) {
    EggsVec3 local = eggs_vec3_sub(position, stroke->ground.position);
    return stroke->ground.position.y +
           eggs_heightfield_height(terrain_of(stroke)->field, eggs_vec3_to_plane(local));
}

static Standers find_standers(Document *document, const Stroke *stroke, EggsTerrainArea area) {
    const EggsTerrain *terrain = terrain_of(stroke);
    Mirror *mirror = document->mirror;
    EggsBox3 box = {
        eggs_terrain_position_of(terrain, area.column - 1, area.row - 1),
        eggs_terrain_position_of(terrain, area.column + area.columns, area.row + area.rows)};
    box.min.y = -EGGS_TERRAIN_MAX_HEIGHT;
    box.max.y = EGGS_TERRAIN_MAX_HEIGHT;
    box = eggs_box3_transform(box, eggs_mat4_from_heading(stroke->ground.position, 0, 1));
    EGGS_ARRAY_RESERVE(&mirror->found, eggs_octree_count(mirror->octree));
    int count =
        eggs_octree_in_box(mirror->octree, box, mirror->found.items, mirror->found.capacity);
    Standers standers = {0};
    for (int i = 0; i < count; i++) {
        EggsNode *node = eggs_scene_node(document->scene, (int)mirror->found.items[i]);
        EggsVec3 position = eggs_mat4_position(mirror_matrix(mirror, node));
        float ground = ground_under(stroke, position);
        if (fabsf(position.y - ground) <= footing && follows_ground(document, stroke, node)) {
            EGGS_ARRAY_PUSH(&standers, (Stander){node, ground});
        }
    }
    return standers;
}

static void lift(Document *document, const Stroke *stroke, Stander stander) {
    EggsVec3 position = eggs_mat4_position(mirror_matrix(document->mirror, stander.node));
    float rise = ground_under(stroke, position) - stander.ground;
    if (rise != 0) {
        position.y += rise;
        EggsTransform transform = stander.node->transform;
        transform.position =
            transform_under(stander.node->parent, eggs_mat4_from_heading(position, 0, 1)).position;
        document_set_transform(document, stander.node, transform, NULL);
    }
}

void stroke_write(Document *document, Stroke *stroke, EggsTerrainArea area,
                  const EggsTerrainPoint *points) {
    for (int row = area.row - area.row % BLOCK_SIDE; row < area.row + area.rows;
         row += BLOCK_SIDE) {
        for (int column = area.column - area.column % BLOCK_SIDE;
             column < area.column + area.columns; column += BLOCK_SIDE) {
            keep_block(stroke, column, row);
        }
    }
    Standers standers = find_standers(document, stroke, area);
    eggs_terrain_write(terrain_of(stroke), area, points);
    for (int i = 0; i < standers.count; i++) {
        lift(document, stroke, standers.items[i]);
    }
    EGGS_ARRAY_FREE(&standers);
    document->revision++;
}
