/* One tab without its window: a document, a camera on it, and the tool in hand. The window passes
 * the pointer and a few keys in, and draws the list and the batch that come out. */
#ifndef BACON_EDITOR_H
#define BACON_EDITOR_H

#include "tools/tool.h"

/* What all tabs share. */
typedef struct Toolbox {
    const Tool *tool;
    EGGS_ARRAY(void *) options; /* a record for each tool */
    float grid_step;
    bool grid_xz, grid_xy;
    bool flat; /* evenly lit, and not as the game is */
    bool icons;
    EggsScene *clipboard;
    EggsScene *last_wall; /* holds a copy of it */
} Toolbox;

struct Editor {
    Toolbox *toolbox;
    Document *document;
    Camera camera;

    const Tool *tool;
    void *state;

    Pointer pointer;
    bool hovering;
    int button; /* that is down, or 0 */
    EggsVec2 pressed_at;
    bool dragged;

    char message[256]; /* for the status bar, which clears it */
};

/* toolbox.c */

Toolbox *toolbox_create(void);
void toolbox_destroy(Toolbox *toolbox);
void *toolbox_options(const Toolbox *toolbox, const Tool *tool);

/* Steps the first option of the tool in hand. */
void toolbox_cycle_option(Toolbox *toolbox);

/* The wall that new ones take after, or NULL; and noting one, which ignores other nodes. */
const EggsNode *toolbox_last_wall(const Toolbox *toolbox);
void toolbox_note_wall(Toolbox *toolbox, const EggsNode *node);

/* editor.c */

/* It takes over the document. */
Editor *editor_create(Toolbox *toolbox, Document *document);
void editor_destroy(Editor *editor);

/* Ends any drag, and takes up the toolbox's tool afresh. */
void editor_take_tool(Editor *editor);

void editor_press(Editor *editor, int button, Pointer pointer);
void editor_move(Editor *editor, Pointer pointer);

/* Returns true for a right click that the tool had no use for. */
bool editor_release(Editor *editor, int button, Pointer pointer);
void editor_hold(Editor *editor, float seconds);

/* Cancels a drag. Call it before any command that changes the document. */
void editor_interrupt(Editor *editor);

void editor_escape(Editor *editor);
void editor_enter(Editor *editor);
void editor_erase(Editor *editor);

/* The tool's unfinished work goes first, and then the document's steps. */
void editor_undo(Editor *editor);

/* Frames the selection, or everything if there is none. */
void editor_frame(Editor *editor);

/* For tools. */
void *editor_options(const Editor *editor);
void editor_say(Editor *editor, const char *format, ...) EGGS_PRINTF(2, 3);

/* Says the cause unless `done`, and returns `done`. */
bool editor_report(Editor *editor, bool done, const EggsError *error);

/* To the grid, unless Shift is down. */
float editor_snap(const Editor *editor, float metres);

/* The snapped point under a pixel: on a terrain or the ground, or from the front or side on the
 * plane in view.
 */
bool editor_ground(const Editor *editor, EggsVec2 pixel, EggsVec3 *point);

/* Frames the selection only if its last node is out of sight. */
void editor_reveal(Editor *editor);

/* handling.c */

/* Moves the selection a step of the grid along the axis that looks most like this way: x is to the
 * right, y up the screen (in perspective, away over the ground), and z up from that plane. */
void editor_nudge(Editor *editor, EggsVec3 way);

/* Gives an image, by its absolute path, to the first node under the pixel that takes a texture. On
 * bare ground that is the tile's floor. */
bool editor_apply_texture(Editor *editor, EggsVec2 pixel, const char *path);

/* pick.c */

/* The nodes under a pixel, nearest first. The caller frees the list. Hidden and locked nodes are
 * left out. */
NodeList editor_pick(Editor *editor, EggsVec2 pixel);

/* What a click and a dragged rectangle do to the selection, and the rectangle's picture. */
void editor_select_by_click(Editor *editor);
void editor_select_by_rectangle(Editor *editor);

/* A menu acts on what it was opened over. Over the selection or nothing, the selection stays. */
void editor_select_for_menu(Editor *editor);
void editor_sketch_rectangle(const Editor *editor, Sketch *sketch);

/* picture.c */

/* Fills a list and a batch that have been begun. */
void editor_draw(Editor *editor, EggsDrawList *list, EggsBatch *batch);

/* The scene alone. */
void picture_draw_scene(Document *document, const Camera *camera, bool flat, EggsDrawList *list);

#endif
