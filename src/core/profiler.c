#include "eggs/core/profiler.h"

#include "core/check.h"
#include "core/clock.h"
#include "core/map.h"
#include "core/memory.h"
#include "core/text.h"

/* The share of a new frame in the smoothed time. */
#define SMOOTHING (1.0 / 30)

typedef struct OpenZone {
    int index; /* EGGS_MAP_ABSENT for one that is not timed */
    double start_seconds;
} OpenZone;

struct EggsProfiler {
    EggsProfilerZone zones[EGGS_PROFILER_MAX_ZONES];
    double seconds_this_frame[EGGS_PROFILER_MAX_ZONES];
    int zone_count;
    EggsMap zone_by_name;
    OpenZone open[EGGS_PROFILER_MAX_DEPTH];
    int depth;
};

EggsProfiler *eggs_profiler_create(void) {
    return EGGS_NEW(EggsProfiler, 1);
}

void eggs_profiler_destroy(EggsProfiler *profiler) {
    if (profiler) {
        eggs_map_free(&profiler->zone_by_name);
        eggs_free(profiler);
    }
}

static int find_or_add(EggsProfiler *profiler, const char *name) {
    int index = eggs_map_get_text(&profiler->zone_by_name, name);
    if (index == EGGS_MAP_ABSENT && profiler->zone_count < EGGS_PROFILER_MAX_ZONES) {
        index = profiler->zone_count++;
        EggsProfilerZone *zone = &profiler->zones[index];
        eggs_text_copy(zone->name, sizeof zone->name, name);
        zone->depth = profiler->depth;
        zone->parent = profiler->depth > 0 ? profiler->open[profiler->depth - 1].index : -1;
        eggs_map_set_text(&profiler->zone_by_name, name, index);
    }
    return index;
}

void eggs_profiler_begin(EggsProfiler *profiler, const char *name) {
    if (!profiler) {
        return;
    }
    if (profiler->depth < EGGS_PROFILER_MAX_DEPTH) {
        OpenZone *open = &profiler->open[profiler->depth];
        open->index = find_or_add(profiler, name);
        open->start_seconds = eggs_clock_seconds();
    }
    profiler->depth++;
}

void eggs_profiler_end(EggsProfiler *profiler) {
    if (!profiler) {
        return;
    }
    EGGS_CHECK(profiler->depth > 0, "no zone is open");
    profiler->depth--;
    if (profiler->depth >= EGGS_PROFILER_MAX_DEPTH) {
        return;
    }
    const OpenZone *open = &profiler->open[profiler->depth];
    if (open->index != EGGS_MAP_ABSENT) {
        double seconds = eggs_clock_seconds() - open->start_seconds;
        profiler->seconds_this_frame[open->index] += seconds;
        profiler->zones[open->index].total_seconds += seconds;
        profiler->zones[open->index].calls++;
    }
}

void eggs_profiler_next_frame(EggsProfiler *profiler) {
    for (int i = 0; i < eggs_profiler_zone_count(profiler); i++) {
        EggsProfilerZone *zone = &profiler->zones[i];
        double seconds = profiler->seconds_this_frame[i];
        profiler->seconds_this_frame[i] = 0;
        zone->frame_seconds = seconds;
        zone->average_seconds += (seconds - zone->average_seconds) * SMOOTHING;
        zone->worst_seconds = seconds > zone->worst_seconds ? seconds : zone->worst_seconds;
    }
}

int eggs_profiler_zone_count(const EggsProfiler *profiler) {
    return profiler ? profiler->zone_count : 0;
}

const EggsProfilerZone *eggs_profiler_zone(const EggsProfiler *profiler, int index) {
    bool exists = index >= 0 && index < eggs_profiler_zone_count(profiler);
    return exists ? &profiler->zones[index] : NULL;
}

const EggsProfilerZone *eggs_profiler_find(const EggsProfiler *profiler, const char *name) {
    return profiler ? eggs_profiler_zone(profiler, eggs_map_get_text(&profiler->zone_by_name, name))
                    : NULL;
}
