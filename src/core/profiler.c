#include "eggs/core/profiler.h"

#include "core/check.h"
#include "core/clock.h"
#include "core/file.h"
#include "core/map.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "core/trace.h"

/* The share of a new frame in the smoothed time. */
#define SMOOTHING (1.0 / 30)

typedef struct OpenZone {
    int index; /* EGGS_MAP_ABSENT for one that is not timed */
    double start_seconds;
} OpenZone;

typedef struct Visit {
    int zone;
    double start_seconds, seconds;
} Visit;

struct EggsProfiler {
    EggsProfilerZone zones[EGGS_PROFILER_MAX_ZONES];
    double seconds_this_frame[EGGS_PROFILER_MAX_ZONES];
    int zone_count;
    EggsMap zone_by_name;
    OpenZone open[EGGS_PROFILER_MAX_DEPTH];
    int depth;
    Visit *trace; /* a ring, or NULL */
    int64_t trace_capacity, traced;
};

EggsProfiler *eggs_profiler_create(void) {
    return EGGS_NEW(EggsProfiler, 1);
}

void eggs_profiler_destroy(EggsProfiler *profiler) {
    if (profiler) {
        eggs_map_free(&profiler->zone_by_name);
        eggs_free(profiler->trace);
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
        if (profiler->trace) {
            profiler->trace[profiler->traced++ % profiler->trace_capacity] =
                (Visit){open->index, open->start_seconds, seconds};
        }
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

void eggs_profiler_start_trace(EggsProfiler *profiler, int visits) {
    EGGS_CHECK(visits > 0, "a trace needs room for a visit");
    if (profiler) {
        profiler->trace = eggs_resize(profiler->trace, (size_t)visits, sizeof(Visit));
        profiler->trace_capacity = visits;
        profiler->traced = 0;
    }
}

static void write_visit(EggsBuffer *text, const EggsProfiler *profiler, const Visit *visit) {
    const double microseconds = 1e6;
    EggsNumberText start = eggs_number_fixed_text(visit->start_seconds * microseconds, 3);
    EggsNumberText length = eggs_number_fixed_text(visit->seconds * microseconds, 3);
    eggs_buffer_append_text(text, "{\"name\": ");
    eggs_buffer_append_json(text, profiler->zones[visit->zone].name);
    eggs_buffer_format(text, ", \"ph\": \"X\", \"pid\": 1, \"tid\": 1, \"ts\": %s, \"dur\": %s}",
                       start.text, length.text);
}

bool eggs_profiler_save_trace(const EggsProfiler *profiler, const char *path, EggsError *error) {
    int64_t end = profiler ? profiler->traced : 0;
    int64_t first = profiler && end > profiler->trace_capacity ? end - profiler->trace_capacity : 0;
    EggsBuffer text = {0};
    eggs_buffer_append_text(&text, "{\"traceEvents\": [");
    for (int64_t i = first; i < end; i++) {
        eggs_buffer_append_text(&text, i == first ? "\n" : ",\n");
        write_visit(&text, profiler, &profiler->trace[i % profiler->trace_capacity]);
    }
    eggs_buffer_append_text(&text, "\n]}\n");
    bool saved = eggs_file_save(path, text.bytes, text.size, error);
    eggs_buffer_free(&text);
    return saved;
}
