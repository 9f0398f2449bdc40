/* The crowd benchmark's arena, steering and measures of quality. The peer uses them too. */
#ifndef BENCH_CROWD_WORKLOAD_H
#define BENCH_CROWD_WORKLOAD_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

#define CROWD_PILLAR_METRES 2.0f
#define CROWD_WALL_METRES 1.0f

enum { CROWD_KEPT_TICKS = 3 };

typedef struct CrowdWorkload {
    int count;
    float side; /* the arena runs from 0 to this, both ways */
    EggsVec2 *starts;
    float *radii;
    int *blocks; /* that each body started in */
    int blocks_a_side;
    EggsVec2 *targets; /* of each block */
    int pillar_count, pillars_a_side;
    int box_count;
    EggsBox2 *boxes;                  /* the pillars, then the four walls */
    EggsVec2 *last[CROWD_KEPT_TICKS]; /* the runner fills in the last positions, oldest first */
} CrowdWorkload;

typedef struct CrowdQuality {
    double overlap_mean_mm, overlap_max_mm, jitter_mm;
    int escaped;
} CrowdQuality;

/* With `mixed`, radii run evenly from 0.25 to 2 m, in an arena grown to be as full as the usual
 * one. */
CrowdWorkload crowd_workload_make(int count, bool mixed);
void crowd_workload_free(CrowdWorkload *workload);

void crowd_workload_aim(CrowdWorkload *workload, int tick);

static inline EggsVec2 crowd_workload_steer(const CrowdWorkload *workload, int body,
                                            EggsVec2 position, EggsVec2 velocity) {
    const float speed = 3;
    const float blend = 0.1f;
    EggsVec2 toward = eggs_vec2_sub(workload->targets[workload->blocks[body]], position);
    float scale = speed / eggs_max(eggs_vec2_length(toward), 1e-6f);
    return eggs_vec2_lerp(velocity, eggs_vec2_scale(toward, scale), blend);
}

/* From `last` alone, with no help from either engine. */
CrowdQuality crowd_workload_quality(const CrowdWorkload *workload);

EGGS_END_C

#endif
