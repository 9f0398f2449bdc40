/* Circles chase moving targets among pillars. docs/performance.md has the figures. */
#include "bench.h"
#include "core/memory.h"
#include "eggs/crowd.h"
#include "workload.h"

#include <stdio.h>

/* The bounds on quality, in millimetres. */
#define MOST_MEAN_OVERLAP 2.0
#define MOST_OVERLAP 40.0
#define MOST_JITTER 1.5

enum { BODIES = 10000, TICKS = 600, QUICK_BODIES = 1000, GROWTH = 10, STEERED_AT_ONCE = 256 };

typedef struct Run {
    int count, ticks, threads;
    bool mixed, simd;
    double cpu_ms[BENCH_MOST_RUNS]; /* a tick, in each run so far */
    int runs;
    bool by_wall;

    CrowdWorkload workload;
    EggsCrowd *crowd;
    EggsBody *bodies;
    CrowdQuality quality;
    uint64_t hash;
} Run;

static void populate(Run *run) {
    const CrowdWorkload *workload = &run->workload;
    for (int index = 0; index < workload->box_count; index++) {
        EggsBox2 box = workload->boxes[index];
        const EggsVec2 corners[] = {
            box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        EggsCrowdPolygonDesc polygon = eggs_crowd_polygon_defaults();
        polygon.points = corners;
        polygon.point_count = EGGS_COUNT(corners);
        eggs_crowd_add_polygon(run->crowd, &polygon, NULL);
    }
    for (int index = 0; index < run->count; index++) {
        EggsBodyDesc body = eggs_body_defaults();
        body.position = workload->starts[index];
        body.radius = workload->radii[index];
        body.mass = EGGS_PI * body.radius * body.radius;
        run->bodies[index] = eggs_crowd_add(run->crowd, &body, NULL);
    }
}

static void steer(void *user, int begin, int end, int thread) {
    (void)thread;
    const Run *run = user;
    EggsVec2 positions[STEERED_AT_ONCE];
    EggsVec2 velocities[STEERED_AT_ONCE];
    eggs_crowd_positions(run->crowd, run->bodies + begin, end - begin, positions);
    eggs_crowd_velocities(run->crowd, run->bodies + begin, end - begin, velocities);
    for (int index = 0; index < end - begin; index++) {
        velocities[index] = crowd_workload_steer(&run->workload, begin + index, positions[index],
                                                 velocities[index]);
    }
    eggs_crowd_set_velocities(run->crowd, run->bodies + begin, end - begin, velocities, NULL);
}

static double run_ticks(Run *run, EggsJobs *jobs) {
    const int first_timed = run->ticks / 2;
    double start = 0;
    double cpu_start = 0;
    for (int tick = 0; tick < run->ticks; tick++) {
        if (tick == first_timed) {
            start = eggs_clock_seconds();
            cpu_start = eggs_clock_cpu_seconds();
        }
        crowd_workload_aim(&run->workload, tick);
        eggs_jobs_for(jobs, run->count, STEERED_AT_ONCE, steer, run);
        eggs_crowd_step(run->crowd, EGGS_TICK_SECONDS);
        int kept = tick - (run->ticks - CROWD_KEPT_TICKS);
        if (kept >= 0) {
            eggs_crowd_positions(run->crowd, run->bodies, run->count, run->workload.last[kept]);
        }
    }
    double wall_ms = 1000 * (eggs_clock_seconds() - start) / (run->ticks - first_timed);
    double cpu_ms = 1000 * (eggs_clock_cpu_seconds() - cpu_start) / (run->ticks - first_timed);
    run->cpu_ms[run->runs++] = cpu_ms;
    return run->by_wall ? wall_ms : cpu_ms;
}

static double run_eggs(void *user) {
    Run *run = user;
    EggsCrowdDesc desc = eggs_crowd_defaults();
    desc.jobs = eggs_jobs_create(run->threads);
    desc.simd = run->simd;
    run->crowd = eggs_crowd_create(&desc);
    run->workload = crowd_workload_make(run->count, run->mixed);
    run->bodies = EGGS_NEW(EggsBody, run->count);
    populate(run);
    double ms = run_ticks(run, desc.jobs);
    run->quality = crowd_workload_quality(&run->workload);
    run->hash = eggs_crowd_hash(run->crowd, 0);
    eggs_free(run->bodies);
    crowd_workload_free(&run->workload);
    eggs_crowd_destroy(run->crowd);
    eggs_jobs_destroy(desc.jobs);
    return ms;
}

static void report(Bench *bench, const char *prefix, const char *name, double value) {
    char key[64];
    snprintf(key, sizeof key, "%s%s", prefix, name);
    bench_report_number(bench, key, value);
}

static void report_quality(Bench *bench, const char *prefix, CrowdQuality quality) {
    report(bench, prefix, "overlap_mean_mm", quality.overlap_mean_mm);
    report(bench, prefix, "overlap_max_mm", quality.overlap_max_mm);
    report(bench, prefix, "jitter_mm", quality.jitter_mm);
    report(bench, prefix, "escaped", quality.escaped);
    bench_check(bench, quality.escaped == 0, "%d bodies escaped", quality.escaped);
}

/* The bounds belong to the usual workload; the quality of any other is only reported. */
static void compare(Bench *bench, Run run) {
    char count[16];
    char ticks[16];
    snprintf(count, sizeof count, "%d", run.count);
    snprintf(ticks, sizeof ticks, "%d", run.ticks);
    const char *peer[] = {"eggs-peer-box2d", count, ticks, run.mixed ? "mixed" : "even", NULL};
    BenchSide sides[] = {{.run = run_eggs, .user = &run}, {.arguments = peer}};
    bench_measure(bench, sides, EGGS_COUNT(sides));
    if (run.mixed) {
        bench_report_number(bench, "mixed_eggs_ms", sides[0].ms);
        bench_report_number(bench, "mixed_peer_ms", sides[1].ms);
        bench_report_number(bench, "mixed_ratio", sides[1].ms / sides[0].ms);
    } else {
        bench_report_ratio(bench, sides[0].ms, "Box2D 2.4", sides[1].ms);
        bench_report_number(bench, "bodies", run.count);
        char hash[24];
        snprintf(hash, sizeof hash, "%016llx", (unsigned long long)run.hash);
        bench_report_text(bench, "state_hash", hash);
        bench_check(bench,
                    run.count != BODIES || run.ticks != TICKS ||
                        (run.quality.overlap_mean_mm <= MOST_MEAN_OVERLAP &&
                         run.quality.overlap_max_mm <= MOST_OVERLAP &&
                         run.quality.jitter_mm <= MOST_JITTER),
                    "the overlap or the jitter is past its bound");
    }
    report_quality(bench, run.mixed ? "mixed_" : "", run.quality);
    const char *const measures[] = {"overlap_mean_mm", "overlap_max_mm", "jitter_mm", "escaped"};
    for (int index = 0; index < EGGS_COUNT(measures); index++) {
        report(bench, run.mixed ? "mixed_peer_" : "peer_", measures[index],
               bench_side_number(&sides[1], measures[index]));
    }
}

/* Ten times the bodies: CPU time against the usual size, and wall time on one thread and on two. */
static void measure_growth(Bench *bench, Run usual) {
    enum { USUAL, LARGE, TWO_THREADS, SIDES };
    usual.threads = 1;
    Run runs[SIDES] = {usual, usual, usual};
    BenchSide sides[SIDES];
    for (int index = 0; index < SIDES; index++) {
        runs[index].count *= index == USUAL ? 1 : GROWTH;
        runs[index].by_wall = index != USUAL;
        sides[index] = (BenchSide){.run = run_eggs, .user = &runs[index]};
    }
    runs[TWO_THREADS].threads = 2;
    bench_measure(bench, sides, SIDES);
    double large_ms = bench_quantile(runs[LARGE].cpu_ms, runs[LARGE].runs, 0.5);
    bench_report_number(bench, "large_bodies", runs[LARGE].count);
    bench_report_number(bench, "large_eggs_ms", large_ms);
    bench_report_number(bench, "large_growth", large_ms / sides[USUAL].ms);
    bench_report_number(bench, "large_two_threads_ms", sides[TWO_THREADS].ms);
    bench_report_number(bench, "large_two_threads_gain", sides[LARGE].ms / sides[TWO_THREADS].ms);
    report_quality(bench, "large_", runs[LARGE].quality);
    bench_check(bench, runs[LARGE].hash == runs[TWO_THREADS].hash,
                "two threads gave another result than one");
}

int crowd_bench(Bench *bench, int count, char **arguments) {
    enum { ALL, USUAL, MIXED, LARGE };
    Run run = {.ticks = TICKS, .threads = 1};
    int simd_off = 0;
    int part = ALL;
    EggsOption options[] = {
        {"--bodies", EGGS_OPTION_INT, &run.count, "N", "how many circles (10000)", 1,
         (double)EGGS_CROWD_MAX_BODIES / GROWTH},
        {"--ticks", EGGS_OPTION_INT, &run.ticks, "N", "ticks to run; the last half is timed (600)",
         CROWD_KEPT_TICKS, 1e6},
        {"--threads", EGGS_OPTION_INT, &run.threads, "N",
         "threads; more than 1 are timed by the wall", 1, EGGS_JOBS_MAX_THREADS},
        {"--simd", EGGS_OPTION_CHOICE, &simd_off, "on|off", "use AVX2 where there is any (on)"},
        {"--part", EGGS_OPTION_CHOICE, &part, "all|usual|mixed|large",
         "the usual crowd, one of mixed radii, or ten times the bodies (all)"},
    };
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    if (run.count == 0) {
        run.count = bench->quick ? QUICK_BODIES : BODIES;
    }
    run.simd = !simd_off;
    run.by_wall = run.threads > 1;
    if (part == ALL || part == USUAL) {
        compare(bench, run);
    }
    if (part == ALL || part == LARGE) {
        measure_growth(bench, run);
    }
    if (part == ALL || part == MIXED) {
        run.mixed = true;
        compare(bench, run);
    }
    return bench_end(bench);
}
