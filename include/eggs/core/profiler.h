/* The profiler: wall time in named zones, frame by frame. Nothing that it measures may feed back
 * into the simulation. One thread at a time. Every call accepts a NULL profiler and does nothing.
 */
#ifndef EGGS_CORE_PROFILER_H
#define EGGS_CORE_PROFILER_H

#include "eggs/core/error.h"

EGGS_BEGIN_C

/* Zones past these limits are not timed. */
#define EGGS_PROFILER_MAX_ZONES 256
#define EGGS_PROFILER_MAX_DEPTH 32

typedef struct EggsProfiler EggsProfiler;

typedef struct EggsProfilerZone {
    char name[48];
    int depth;              /* how many zones were open when it was first entered */
    int parent;             /* the index of the innermost of those, or -1 */
    int64_t calls;          /* since the start */
    double total_seconds;   /* since the start */
    double frame_seconds;   /* in the last finished frame */
    double average_seconds; /* a frame, smoothed over about half a second */
    double worst_seconds;   /* in any one frame */
} EggsProfilerZone;

EggsProfiler *eggs_profiler_create(void);
void eggs_profiler_destroy(EggsProfiler *profiler);

/* Enter and leave a zone. Zones nest, and those of one name are added together. */
void eggs_profiler_begin(EggsProfiler *profiler, const char *name);
void eggs_profiler_end(EggsProfiler *profiler);

/* Finishes a frame. The app's loop does this for its own profiler. */
void eggs_profiler_next_frame(EggsProfiler *profiler);

/* The zones, in the order in which they were first entered. They live as long as the profiler. */
int eggs_profiler_zone_count(const EggsProfiler *profiler);
const EggsProfilerZone *eggs_profiler_zone(const EggsProfiler *profiler, int index);

/* The zone of this name, or NULL. */
const EggsProfilerZone *eggs_profiler_find(const EggsProfiler *profiler, const char *name);

EGGS_END_C

#endif
