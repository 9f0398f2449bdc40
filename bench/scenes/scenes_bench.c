/* Loads and saves a scene in memory, at two sizes, to show that the time grows in line with it. All
 * the groups are siblings, which is the worst case for keeping names unique. There is no
 * peer; for scale, Expat parses the same text and keeps nothing. */
#include "bench.h"
#include "eggs/core.h"
#include "eggs/scene.h"

#include <expat.h>
#include <string.h>

enum { NODES = 10000, QUICK_NODES = 200, GROWTH = 10 };
enum { LOAD, SAVE, PARSE, SIDES };

typedef struct Prop {
    const char *model;
    EggsColor color;
    float radius;
} Prop;

static const EggsProperty prop_properties[] = {
    {EGGS_PROPERTY(Prop, model, ASSET), "Model"},
    {EGGS_PROPERTY(Prop, color, COLOR), "Color", "1 1 1"},
    {EGGS_PROPERTY(Prop, radius, FLOAT), "Radius", "5"},
};
static const EggsTable prop_table = {EGGS_TABLE(Prop, prop_properties)};

typedef struct Workload {
    const EggsNodeTypes *types;
    const char *text;
    EggsScene *scene;
} Workload;

static const char *make_text(const EggsNodeTypes *types, int nodes, EggsArena *arena) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsScene *scene = eggs_scene_create(types, NULL);
    for (int i = 0; i < nodes / 2; i++) {
        EggsNode *group = eggs_node_add(eggs_scene_root(scene), "PropNode", NULL, NULL);
        group->transform.position.x = eggs_random_float(&random, -500, 500);
        group->transform.position.z = eggs_random_float(&random, -500, 500);
        eggs_node_set_text(group, "Rotation", eggs_arena_format(arena, "0 %d 0", i % 8 * 45), NULL);
        eggs_node_set_text(group, "Model", "models/turbine.glb", NULL);
        EggsNode *lamp = eggs_node_add(group, "PropNode", "lamp", NULL);
        eggs_node_set_text(lamp, "Position", "0 2 0", NULL);
        eggs_node_set_text(lamp, "Color", "1 0.2 0.2", NULL);
        ((Prop *)lamp->data)->radius = eggs_random_float(&random, 1, 9);
    }
    const char *text = eggs_scene_write(scene, arena, NULL);
    eggs_scene_destroy(scene);
    return text;
}

static double ms_since(double start) {
    return 1000 * (eggs_clock_cpu_seconds() - start);
}

static double load(void *user) {
    Workload *work = user;
    eggs_scene_destroy(work->scene);
    double start = eggs_clock_cpu_seconds();
    work->scene = eggs_scene_read(work->types, "", work->text, strlen(work->text), NULL, NULL);
    return work->scene ? ms_since(start) : NAN;
}

/* It fails unless it gives back the text that was loaded. */
static double save(void *user) {
    const Workload *work = user;
    EggsArena *arena = eggs_arena_create();
    double start = eggs_clock_cpu_seconds();
    const char *text = work->scene ? eggs_scene_write(work->scene, arena, NULL) : NULL;
    double ms = ms_since(start);
    bool same = text && strcmp(text, work->text) == 0;
    eggs_arena_destroy(arena);
    return same ? ms : NAN;
}

static double parse(void *user) {
    const Workload *work = user;
    double start = eggs_clock_cpu_seconds();
    XML_Parser parser = XML_ParserCreate(NULL);
    bool parsed = XML_Parse(parser, work->text, (int)strlen(work->text), XML_TRUE) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return parsed ? ms_since(start) : NAN;
}

static void measure(Bench *bench, const EggsNodeTypes *types, int nodes, double ms[SIDES]) {
    EggsArena *arena = eggs_arena_create();
    Workload work = {types, make_text(types, nodes, arena)};
    BenchSide sides[SIDES] = {{load, &work}, {save, &work}, {parse, &work}};
    bench_measure(bench, sides, SIDES);
    for (int i = 0; i < SIDES; i++) {
        ms[i] = sides[i].ms;
    }
    eggs_scene_destroy(work.scene);
    eggs_arena_destroy(arena);
}

int scenes_bench(Bench *bench, int count, char **arguments) {
    int status = 0;
    if (!bench_begin(bench, NULL, 0, count, arguments, &status)) {
        return status;
    }
    EggsNodeTypes *types = eggs_node_types_create();
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PropNode";
    type.table = &prop_table;
    eggs_node_types_add(types, &type, NULL);
    int nodes = bench->quick ? QUICK_NODES : NODES;
    double usual[SIDES];
    double large[SIDES];
    measure(bench, types, nodes, usual);
    measure(bench, types, nodes * GROWTH, large);
    eggs_node_types_destroy(types);

    bench_report_ratio(bench, usual[LOAD], NULL, NAN);
    bench_report_number(bench, "expat_alone_ms", usual[PARSE]);
    bench_report_number(bench, "nodes", nodes);
    bench_report_number(bench, "save_ms", usual[SAVE]);
    bench_report_number(bench, "large_nodes", nodes * GROWTH);
    bench_report_number(bench, "large_eggs_ms", large[LOAD]);
    bench_report_number(bench, "large_save_ms", large[SAVE]);
    bench_report_number(bench, "large_growth", large[LOAD] / usual[LOAD]);
    bench_report_number(bench, "large_save_growth", large[SAVE] / usual[SAVE]);
    return bench_end(bench);
}
