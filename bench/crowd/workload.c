#include "workload.h"

#include "core/memory.h"
#include "eggs/core/random.h"

#include <stdlib.h>

#define RADIUS_METRES 0.5f
#define LEAST_MIXED_METRES 0.25f
#define MOST_MIXED_METRES 2.0f
#define AREA_TO_RADIUS_SQUARED 16.0f
#define BLOCK_METRES 32.0f
#define LAP_SECONDS 20.0f
#define JITTER_METRES 0.2f

enum { BODIES_TO_A_PILLAR = 100, WALLS = 4, SEED = 1 };

static void place_boxes(CrowdWorkload *workload) {
    const float side = workload->side;
    const int across = workload->pillars_a_side;
    const EggsVec2 half = {CROWD_PILLAR_METRES / 2, CROWD_PILLAR_METRES / 2};
    for (int pillar = 0; pillar < workload->pillar_count; pillar++) {
        int row = pillar / across;
        EggsVec2 center = eggs_vec2_scale(
            eggs_vec2((float)(pillar % across) + 0.5f, (float)row + 0.5f), side / (float)across);
        workload->boxes[pillar] =
            (EggsBox2){eggs_vec2_sub(center, half), eggs_vec2_add(center, half)};
    }
    const float low = -CROWD_WALL_METRES;
    const float high = side + CROWD_WALL_METRES;
    EggsBox2 *walls = workload->boxes + workload->pillar_count;
    walls[0] = (EggsBox2){{low, low}, {high, 0}};
    walls[1] = (EggsBox2){{low, side}, {high, high}};
    walls[2] = (EggsBox2){{low, 0}, {0, side}};
    walls[3] = (EggsBox2){{side, 0}, {high, side}};
}

/* The square of a grid over the arena that holds the point. */
static int square_of(const CrowdWorkload *workload, EggsVec2 point, int across) {
    const float scale = (float)across / workload->side;
    const float last = (float)across - 1;
    return (int)eggs_clamp(point.y * scale, 0, last) * across +
           (int)eggs_clamp(point.x * scale, 0, last);
}

static bool near_pillar(const CrowdWorkload *workload, EggsVec2 point, float margin) {
    int pillar = square_of(workload, point, workload->pillars_a_side);
    if (pillar >= workload->pillar_count) {
        return false;
    }
    EggsBox2 box = workload->boxes[pillar];
    return point.x > box.min.x - margin && point.x < box.max.x + margin &&
           point.y > box.min.y - margin && point.y < box.max.y + margin;
}

/* Lists the points of a grid that are clear of the pillars. */
static int free_points(const CrowdWorkload *workload, int across, float margin, EggsVec2 *points) {
    int count = 0;
    for (int row = 0; row < across; row++) {
        for (int column = 0; column < across; column++) {
            points[count] = eggs_vec2_scale(eggs_vec2((float)column + 0.5f, (float)row + 0.5f),
                                            workload->side / (float)across);
            count += !near_pillar(workload, points[count], margin);
        }
    }
    return count;
}

static void place_bodies(CrowdWorkload *workload, float least_radius, float most_radius) {
    EggsVec2 *points = NULL;
    int found = 0;
    for (int across = (int)sqrtf((float)workload->count); found < workload->count; across++) {
        points = eggs_resize(points, (size_t)across * (size_t)across, sizeof *points);
        found = free_points(workload, across, most_radius + JITTER_METRES, points);
    }
    EggsRandom random = eggs_random_seed(SEED, 0);
    for (int body = 0; body < workload->count; body++) {
        EggsVec2 start = points[(int64_t)body * found / workload->count];
        start.x += eggs_random_float(&random, -JITTER_METRES, JITTER_METRES);
        start.y += eggs_random_float(&random, -JITTER_METRES, JITTER_METRES);
        workload->starts[body] = start;
        workload->radii[body] = eggs_random_float(&random, least_radius, most_radius);
        workload->blocks[body] = square_of(workload, start, workload->blocks_a_side);
    }
    eggs_free(points);
}

CrowdWorkload crowd_workload_make(int count, bool mixed) {
    const float least = mixed ? LEAST_MIXED_METRES : RADIUS_METRES;
    const float most = mixed ? MOST_MIXED_METRES : RADIUS_METRES;
    const float mean_square = (least * least + least * most + most * most) / 3;
    CrowdWorkload workload = {.count = count, .pillar_count = count / BODIES_TO_A_PILLAR};
    workload.side = sqrtf(AREA_TO_RADIUS_SQUARED * mean_square * (float)count);
    workload.blocks_a_side = (int)eggs_max(roundf(workload.side / BLOCK_METRES), 1);
    workload.pillars_a_side = (int)eggs_max(ceilf(sqrtf((float)workload.pillar_count)), 1);
    workload.box_count = workload.pillar_count + WALLS;
    workload.starts = EGGS_NEW(EggsVec2, count);
    workload.radii = EGGS_NEW(float, count);
    workload.blocks = EGGS_NEW(int, count);
    workload.targets = EGGS_NEW(EggsVec2, workload.blocks_a_side * workload.blocks_a_side);
    workload.boxes = EGGS_NEW(EggsBox2, workload.box_count);
    for (int tick = 0; tick < CROWD_KEPT_TICKS; tick++) {
        workload.last[tick] = EGGS_NEW(EggsVec2, count);
    }
    place_boxes(&workload);
    place_bodies(&workload, least, most);
    return workload;
}

void crowd_workload_free(CrowdWorkload *workload) {
    eggs_free(workload->starts);
    eggs_free(workload->radii);
    eggs_free(workload->blocks);
    eggs_free(workload->targets);
    eggs_free(workload->boxes);
    for (int tick = 0; tick < CROWD_KEPT_TICKS; tick++) {
        eggs_free(workload->last[tick]);
    }
}

void crowd_workload_aim(CrowdWorkload *workload, int tick) {
    const int across = workload->blocks_a_side;
    const float angle = EGGS_TAU * (float)tick * EGGS_TICK_SECONDS / LAP_SECONDS;
    const EggsVec2 within = {0.5f + 0.25f * eggs_cos(angle), 0.5f + 0.25f * eggs_sin(angle)};
    for (int row = 0; row < across; row++) {
        for (int column = 0; column < across; column++) {
            EggsVec2 target = eggs_vec2_add(eggs_vec2((float)column, (float)row), within);
            workload->targets[row * across + column] =
                eggs_vec2_scale(target, workload->side / (float)across);
        }
    }
}

typedef struct Circle {
    EggsVec2 center;
    float radius;
} Circle;

static int compare_circles(const void *first, const void *second) {
    float a = ((const Circle *)first)->center.x;
    float b = ((const Circle *)second)->center.x;
    return (a > b) - (a < b);
}

static void measure_overlaps(const CrowdWorkload *workload, CrowdQuality *quality) {
    const int count = workload->count;
    Circle *circles = EGGS_NEW(Circle, count);
    float most_radius = 0;
    for (int body = 0; body < count; body++) {
        circles[body] = (Circle){workload->last[CROWD_KEPT_TICKS - 1][body], workload->radii[body]};
        most_radius = eggs_max(most_radius, workload->radii[body]);
    }
    qsort(circles, (size_t)count, sizeof *circles, compare_circles);
    double sum = 0;
    int overlaps = 0;
    for (int a = 0; a < count; a++) {
        const float end = circles[a].center.x + circles[a].radius + most_radius;
        for (int b = a + 1; b < count && circles[b].center.x < end; b++) {
            double depth = 1000.0 * (circles[a].radius + circles[b].radius -
                                     eggs_vec2_distance(circles[a].center, circles[b].center));
            if (depth > 0) {
                sum += depth;
                overlaps++;
                quality->overlap_max_mm = fmax(quality->overlap_max_mm, depth);
            }
        }
    }
    quality->overlap_mean_mm = overlaps ? sum / overlaps : 0;
    eggs_free(circles);
}

CrowdQuality crowd_workload_quality(const CrowdWorkload *workload) {
    CrowdQuality quality = {0};
    measure_overlaps(workload, &quality);
    for (int body = 0; body < workload->count; body++) {
        EggsVec2 now = workload->last[2][body];
        EggsVec2 move = eggs_vec2_sub(now, workload->last[1][body]);
        EggsVec2 earlier_move = eggs_vec2_sub(workload->last[1][body], workload->last[0][body]);
        quality.jitter_mm += 1000.0 * eggs_vec2_distance(move, earlier_move) / workload->count;
        bool inside = now.x > 0 && now.y > 0 && now.x < workload->side && now.y < workload->side;
        quality.escaped += !inside || near_pillar(workload, now, 0);
    }
    return quality;
}
