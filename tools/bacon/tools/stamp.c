#include "document/edit.h"
#include "document/mirror.h"
#include "tools/editor.h"

typedef struct Options {
    int heading; /* in eighths of a turn */
    const char *asset;
    bool copy;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, heading, CHOICE), "Turn", "0", "Degrees about Y. X changes it.",
     .choices = "0|45|90|135|180|225|270|315"},
    {EGGS_PROPERTY(Options, asset, ASSET), "Asset", "",
     "A model or a scene. A click in the content tree chooses one too.", .asset = "placeable"},
    {EGGS_PROPERTY(Options, copy, BOOL), "Copy", "false",
     "Whether a scene is copied in, and not linked."},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

/* The asset alone in a document of its own, to be drawn under the pointer. */
typedef struct Ghost {
    Document *document;
    EggsNode *node;
    EggsPath path;
} Ghost;

static EggsPath path_of(const Editor *editor) {
    const Options *options = editor_options(editor);
    return eggs_path_clean(
        eggs_path_join(editor->document->workspace->folder.text, options->asset).text);
}

static bool find_place(const Editor *editor, EggsTransform *place) {
    const Options *options = editor_options(editor);
    *place = eggs_transform_identity();
    place->rotation =
        eggs_quat_from_axis(eggs_vec3(0, 1, 0), (float)options->heading * EGGS_TAU / 8);
    *place = tidy_transform(*place);
    return options->asset[0] && editor_ground(editor, editor->pointer.pixel, &place->position);
}

static void release(Editor *editor) {
    const Options *options = editor_options(editor);
    Document *document = editor->document;
    EggsTransform place;
    EggsError error;
    if (find_place(editor, &place)) {
        editor_report(editor,
                      edit_place_file(document, document_root(document), path_of(editor).text,
                                      options->copy, place, &error),
                      &error);
    } else if (!options->asset[0]) {
        editor_say(editor, "click a model or a scene in the content tree first");
    }
}

static void leave(Editor *editor) {
    Ghost *ghost = editor->state;
    document_close(ghost->document);
}

static void sketch_ghost(Editor *editor, Sketch *sketch) {
    Ghost *ghost = editor->state;
    EggsTransform place;
    if (!editor->hovering || !find_place(editor, &place)) {
        return;
    }
    if (strcmp(ghost->path.text, path_of(editor).text) != 0) {
        leave(editor);
        ghost->path = path_of(editor);
        ghost->document = document_untitled(editor->document->workspace);
        ghost->node = edit_place_file(ghost->document, document_root(ghost->document),
                                      ghost->path.text, false, place, NULL);
    }
    if (ghost->node) {
        Mirror *mirror = ghost->document->mirror;
        EggsEnvironment environment = *eggs_draw_list_environment(sketch->list);
        ghost->node->transform = place;
        mirror_move(mirror, ghost->node);
        eggs_stage_draw(mirror->stage, sketch->list, editor->camera.screen, 1);
        eggs_draw_environment(sketch->list, &environment);
        sketch_pen(sketch, COLOR_PREVIEW, 1.5f);
        if (!eggs_box3_is_empty(mirror_box(mirror, ghost->node))) {
            sketch_box(sketch, mirror_box(mirror, ghost->node), mirror_matrix(mirror, ghost->node));
        }
        sketch_dot(sketch, place.position, 3);
    }
}

const Tool stamp_tool = {"Stamp",
                         "❖",
                         "t",
                         "Choose an asset in the content tree, then click to place it. X turns it.",
                         &table,
                         sizeof(Ghost),
                         .release = release,
                         .sketch = sketch_ghost,
                         .leave = leave};
