/* A document with no window: opening it, and a round of edits that is then undone. */
#include "bench.h"

#include "core/file.h"
#include "document/edit.h"
#include "tools/editor.h"

#include <stdlib.h>
#include <unistd.h>

enum { NODES = 10000, QUICK_NODES = 400, SMALL_NODES = 100, ROUNDS = 200, COLUMNS = 100 };

typedef struct Workload {
    Workspace *workspace;
    Toolbox *toolbox;
    EggsPath path;
    Editor *editor;
} Workload;

static const char square[] = "<Point Position='-1 -1'/><Point Position='1 -1'/>"
                             "<Point Position='1 1'/><Point Position='-1 1'/>";

/* In turn a wall, a light, a link to a prop that is a wall, and a spawn point, 4 metres apart. */
static bool write_scene(const char *path, int nodes) {
    static const char *const types[] = {"PolygonWallNode", "PointLightNode", "SceneNode",
                                        "SpawnPointNode"};
    EggsBuffer text = {0};
    eggs_buffer_append_text(&text, "<Scene Version='1'>\n");
    for (int i = 0; i < nodes; i++) {
        const char *type = types[i % EGGS_COUNT(types)];
        eggs_buffer_format(&text, "<%s Name='n%d' Position='%d 0 %d'%s>%s</%s>\n", type, i,
                           i % COLUMNS * 4, i / COLUMNS * 4,
                           type == types[2] ? " Scene='prop.xml'" : "",
                           type == types[0] ? square : "", type);
    }
    eggs_buffer_append_text(&text, "</Scene>\n");
    bool saved = eggs_file_save_unsynced(path, text.bytes, text.size, NULL);
    eggs_buffer_free(&text);
    return saved;
}

static double open_scene(void *user) {
    Workload *work = user;
    if (work->editor) {
        editor_destroy(work->editor);
    }
    double start = eggs_clock_cpu_seconds();
    Document *document = document_open(work->workspace, work->path.text, NULL);
    work->editor = document ? editor_create(work->toolbox, document) : NULL;
    return document ? (eggs_clock_cpu_seconds() - start) * 1000 : NAN;
}

/* Picks and drags the first wall, changes its height, duplicates it and deletes the copy. */
static bool edit_once(Editor *editor) {
    enum { STEPS = 4 };
    Pointer pointer = {eggs_vec2_scale(editor->camera.screen, 0.5f)};
    selection_clear(editor->document);
    editor_press(editor, BUTTON_LEFT, pointer);
    pointer.pixel.x += 100;
    editor_release(editor, BUTTON_LEFT, pointer);
    bool done = edit_set_property(editor->document, "Height", WHOLE_VALUE, "5", NULL) &&
                edit_duplicate(editor->document, NULL) && edit_delete(editor->document, NULL);
    for (int i = 0; i < STEPS; i++) {
        done = done && document_undo(editor->document);
    }
    return done;
}

static double edit(void *user) {
    const Workload *work = user;
    double start = eggs_clock_cpu_seconds();
    for (int round = 0; round < ROUNDS; round++) {
        if (!work->editor || !edit_once(work->editor)) {
            return NAN;
        }
    }
    return (eggs_clock_cpu_seconds() - start) * 1000 / ROUNDS;
}

static void measure(Bench *bench, const char *folder, int nodes) {
    Workspace *workspace = workspace_open(folder, NULL, NULL);
    Toolbox *toolbox = toolbox_create();
    toolbox->tool = &move_tool;
    Workload large = {workspace, toolbox, eggs_path_join(folder, "large.xml")};
    Workload small = {workspace, toolbox, eggs_path_join(folder, "small.xml")};
    EggsPath prop = eggs_path_join(folder, "prop.xml");
    BenchSide sides[] = {
        {open_scene, &large}, {edit, &large}, {open_scene, &small}, {edit, &small}};
    if (bench_check(bench,
                    workspace && write_scene(prop.text, 1) && write_scene(large.path.text, nodes) &&
                        write_scene(small.path.text, SMALL_NODES),
                    "the scenes could not be written")) {
        bench_measure(bench, sides, EGGS_COUNT(sides));
    }
    bench_report_ratio(bench, sides[0].ms, NULL, NAN);
    bench_report_number(bench, "nodes", nodes);
    bench_report_number(bench, "edit_ms", sides[1].ms);
    bench_report_number(bench, "small_edit_ms", sides[3].ms);
    bench_report_number(bench, "edit_growth", sides[1].ms / sides[3].ms);
    const Workload *both[] = {&large, &small};
    for (int i = 0; i < EGGS_COUNT(both); i++) {
        if (both[i]->editor) {
            editor_destroy(both[i]->editor);
        }
        unlink(both[i]->path.text);
    }
    unlink(prop.text);
    toolbox_destroy(toolbox);
    workspace_close(workspace);
}

int editor_bench(Bench *bench, int count, char **arguments) {
    int status = 0;
    if (!bench_begin(bench, NULL, 0, count, arguments, &status)) {
        return status;
    }
    EggsPath folder =
        eggs_path_join(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "eggs-bench-XXXXXX");
    if (bench_check(bench, mkdtemp(folder.text), "there is no folder for its scenes")) {
        measure(bench, folder.text, bench->quick ? QUICK_NODES : NODES);
        rmdir(folder.text);
    }
    return bench_end(bench);
}
