#include "render/lights/blockers.h"

#include "eggs/core/hash.h"
#include "eggs/geometry/box.h"
#include "eggs/geometry/polygon.h"

enum { LEAST_ROWS = 256, MOST_ROWS = 16384 };

/* Makes room for a row for each lamp. A new texture starts empty. */
static void reserve_rows(EggsBlockers *blockers, EggsGpu *gpu, int lamps) {
    int most = eggs_gpu_info(gpu)->max_texture_size;
    int rows = LEAST_ROWS;
    while (rows <= lamps && rows * 2 <= most && rows < MOST_ROWS) {
        rows *= 2;
    }
    if (rows <= blockers->rows.count) {
        return;
    }
    EGGS_ARRAY_RESERVE(&blockers->rows, rows);
    EGGS_ARRAY_RESERVE(&blockers->row_index, 2 * rows);
    EGGS_ARRAY_RESERVE(&blockers->texels, rows * EGGS_HORIZON_DIRECTIONS);
    blockers->rows.count = rows;
    blockers->row_index.count = 2 * rows;
    memset(blockers->rows.items, 0, (size_t)rows * sizeof(EggsHorizonRow));
    eggs_horizon_directions(blockers->directions);
    eggs_horizon_draw(blockers->directions, NULL, 0, 1, blockers->texels.items);
    blockers->rows.items[0].changed = true;
    eggs_gpu_texture_destroy(gpu, blockers->texture);
    blockers->texture = eggs_gpu_texture_create(
        gpu, &(EggsGpuTextureDesc){
                 .width = EGGS_HORIZON_DIRECTIONS, .height = rows, .format = EGGS_GPU_RGBA32UI});
}

/* Where the key's row is listed, or else the empty place for it. */
static int *index_place(EggsBlockers *blockers, uint64_t key) {
    uint64_t wrap = (uint64_t)blockers->row_index.count - 1;
    for (uint64_t at = key >> 1;; at++) {
        int *place = &blockers->row_index.items[at & wrap];
        if (*place == 0 || blockers->rows.items[*place].key == key) {
            return place;
        }
    }
}

static void index_rows(EggsBlockers *blockers) {
    memset(blockers->row_index.items, 0, (size_t)blockers->row_index.count * sizeof(int));
    for (int row = 1; row < blockers->rows.count; row++) {
        blockers->rows.items[row].used = false;
        if (blockers->rows.items[row].key) {
            *index_place(blockers, blockers->rows.items[row].key) = row;
        }
    }
}

/* 0 if no blocker is near. It does not depend on the order of the blockers. */
static uint64_t key_of(EggsBlockerGrid *grid, const EggsLight *light) {
    if (light->ignores_blockers) {
        return 0;
    }
    eggs_blocker_grid_find(grid, eggs_vec3_to_plane(light->position), light->radius);
    uint64_t sum = 0;
    for (int i = 0; i < grid->found.count; i++) {
        sum += grid->facts.items[grid->found.items[i]].hash;
    }
    uint64_t key = eggs_hash_bytes(sum, &light->position, sizeof light->position);
    return grid->found.count ? eggs_hash_float(key, light->radius) | 1 : 0;
}

/* Only far sides cast, so that a wall, or a prop within its outline, is lit itself. */
static void add_far_edges(EggsBlockers *blockers, int index, const EggsLight *light) {
    const EggsDrawList *list = blockers->grid.list;
    const EggsListBlocker *blocker = &list->blockers.items[index];
    const EggsVec2 *points = &list->blocker_points.items[blocker->first_point];
    int winding = blockers->grid.facts.items[index].winding;
    int count = blocker->point_count;
    EggsVec2 lamp = eggs_vec3_to_plane(light->position);
    if (winding != 0 && eggs_box2_contains(blocker->bounds, lamp) &&
        eggs_polygon_contains(points, count, lamp)) {
        return;
    }
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        EggsHorizonEdge edge = {eggs_vec2_sub(points[winding < 0 ? i : previous], lamp),
                                eggs_vec2_sub(points[winding < 0 ? previous : i], lamp),
                                blocker->top - light->position.y};
        if (eggs_vec2_cross(edge.from, edge.to) > 0) {
            EGGS_ARRAY_PUSH(&blockers->edges, edge);
        }
    }
}

static void draw_row(EggsBlockers *blockers, EggsLamp *lamp, int row) {
    const EggsLight *light = lamp->light;
    eggs_blocker_grid_find(&blockers->grid, eggs_vec3_to_plane(light->position), light->radius);
    blockers->edges.count = 0;
    for (int i = 0; i < blockers->grid.found.count; i++) {
        add_far_edges(blockers, blockers->grid.found.items[i], light);
    }
    eggs_horizon_draw(blockers->directions, blockers->edges.items, blockers->edges.count,
                      light->radius,
                      &blockers->texels.items[(ptrdiff_t)row * EGGS_HORIZON_DIRECTIONS]);
    blockers->rows.items[row] = (EggsHorizonRow){lamp->horizon_key, true, true};
    lamp->horizon_row = row;
}

static void upload_changes(EggsBlockers *blockers, EggsGpu *gpu) {
    for (int row = 0; row < blockers->rows.count; row++) {
        int first = row;
        for (; row < blockers->rows.count && blockers->rows.items[row].changed; row++) {
            blockers->rows.items[row].changed = false;
        }
        if (row > first) {
            eggs_gpu_texture_write(
                gpu, blockers->texture,
                (EggsGpuRect){0, first, EGGS_HORIZON_DIRECTIONS, row - first},
                &blockers->texels.items[(ptrdiff_t)first * EGGS_HORIZON_DIRECTIONS]);
        }
    }
}

static EggsBox2 lit_area(const EggsLamp *lamps, int count) {
    EggsBox2 area = eggs_box2_empty();
    for (int i = 0; i < count; i++) {
        EggsVec2 center = eggs_vec3_to_plane(lamps[i].light->position);
        area = eggs_box2_union(
            area, eggs_box2_expand((EggsBox2){center, center}, lamps[i].light->radius));
    }
    return area;
}

void eggs_blockers_update(EggsBlockers *blockers, EggsGpu *gpu, const EggsDrawList *list,
                          EggsLamp *lamps, int count) {
    reserve_rows(blockers, gpu, count);
    eggs_blocker_grid_fill(&blockers->grid, list, lit_area(lamps, count));
    index_rows(blockers);
    for (int i = 0; i < count; i++) {
        lamps[i].horizon_key = key_of(&blockers->grid, lamps[i].light);
        lamps[i].horizon_row =
            lamps[i].horizon_key ? *index_place(blockers, lamps[i].horizon_key) : 0;
        blockers->rows.items[lamps[i].horizon_row].used = true;
    }
    int row = 1;
    for (int i = 0; i < count; i++) {
        if (lamps[i].horizon_key && lamps[i].horizon_row == 0) {
            while (row < blockers->rows.count && blockers->rows.items[row].used) {
                row++;
            }
            if (row < blockers->rows.count) {
                draw_row(blockers, &lamps[i], row);
            }
        }
    }
    upload_changes(blockers, gpu);
}

void eggs_blockers_free(EggsBlockers *blockers, EggsGpu *gpu) {
    eggs_blocker_grid_free(&blockers->grid);
    EGGS_ARRAY_FREE(&blockers->rows);
    EGGS_ARRAY_FREE(&blockers->row_index);
    EGGS_ARRAY_FREE(&blockers->texels);
    EGGS_ARRAY_FREE(&blockers->edges);
    eggs_gpu_texture_destroy(gpu, blockers->texture);
}
