/* What the menus and keys do. */
#include "content/resolve.h"
#include "document/edit.h"
#include "document/outline.h"
#include "window/window.h"

static Document *document_of(const Window *window) {
    return window->tab->document;
}

static void run_edit(Window *window, bool (*edit)(Document *document, EggsError *error)) {
    EggsError error;
    window_report(window, edit(document_of(window), &error), &error);
}

static void undo(Window *window) {
    editor_undo(window->tab->editor);
}

static void redo(Window *window) {
    const char *label = document_redo_label(document_of(window));
    window_say(window, "%s%s", label ? "Redone: " : "There is nothing to redo", label ? label : "");
    document_redo(document_of(window));
}

static void copy(Window *window) {
    EggsScene *clipboard = edit_copy(document_of(window));
    if (clipboard) {
        eggs_scene_destroy(window->toolbox->clipboard);
        window->toolbox->clipboard = clipboard;
    }
}

static void cut(Window *window) {
    copy(window);
    run_edit(window, edit_delete);
}

static void paste(Window *window) {
    EggsError error = {.cause = "nothing has been copied"};
    const EggsScene *clipboard = window->toolbox->clipboard;
    window_report(window, clipboard && edit_paste(document_of(window), clipboard, &error), &error);
}

static void duplicate(Window *window) {
    run_edit(window, edit_duplicate);
}

static void erase(Window *window) {
    editor_erase(window->tab->editor);
}

static void group(Window *window) {
    run_edit(window, edit_group);
}

static void open_link(Window *window) {
    const EggsNode *node = selection_last(document_of(window));
    EggsError error = {.cause = "select a linked scene first"};
    EggsPath path;
    if (window_report(window,
                      node && eggs_node_is(node, EGGS_SCENE_NODE) &&
                          eggs_resolve(workspace_content_folder(window->workspace),
                                       ((const EggsSceneLink *)node->data)->scene, node->file,
                                       &path, &error),
                      &error)) {
        tabs_open(window, path.text);
    }
}

static void select_all(Window *window) {
    selection_all(document_of(window));
}

static void select_none(Window *window) {
    selection_clear(document_of(window));
}

static void hide(Window *window) {
    Document *document = document_of(window);
    for (int i = 0; i < document->selection.count; i++) {
        document_hide(document, document->selection.items[i], true);
    }
    selection_clear(document);
}

static void lock(Window *window) {
    Document *document = document_of(window);
    for (int i = 0; i < document->selection.count; i++) {
        document_lock(document, document->selection.items[i], true);
    }
    selection_clear(document);
}

static void release_all(Window *window) {
    Document *document = document_of(window);
    EggsNode *root = document_root(document);
    for (EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        document_hide(document, node, false);
        document_lock(document, node, false);
    }
}

static void add_footprint(Window *window) {
    EggsError error;
    window_report(window, edit_add_footprints(document_of(window), false, &error), &error);
}

static void add_dark_footprint(Window *window) {
    EggsError error;
    window_report(window, edit_add_footprints(document_of(window), true, &error), &error);
}

static void add_tile_walls(Window *window) {
    EggsError error;
    const EggsNode *look = toolbox_last_wall(window->toolbox);
    window_report(window, edit_add_tile_walls(document_of(window), look, &error), &error);
}

static void flip_normals(Window *window) {
    run_edit(window, edit_flip_normals);
}

void command_add_node(Window *window, const char *type) {
    const float light_height = 2;
    Document *document = document_of(window);
    EggsNode *chosen = selection_last(document);
    bool into_group = document->selection.count == 1 && eggs_node_is(chosen, "ObjectNode");
    EggsVec3 position = viewport_add_position(window);
    position.y += strstr(type, "Light") ? light_height : 0;
    EggsError error;
    window_report(
        window,
        edit_add(document, into_group ? chosen : document_root(document), type, position, &error),
        &error);
}

static void add_light(Window *window) {
    command_add_node(window, "PointLightNode");
}

static void add_spawn_point(Window *window) {
    command_add_node(window, EGGS_SPAWN_POINT_NODE);
}

void choose_tool(Window *window, const Tool *tool) {
    if (window->toolbox->tool != tool) {
        window->toolbox->tool = tool;
        editor_take_tool(window->tab->editor);
    }
    window->message[0] = '\0';
    window->started = true;
    window_changed(window);
}

static void frame(Window *window) {
    editor_frame(window->tab->editor);
}

#define VIEW_COMMAND(name, wanted)                                                                 \
    static void view_##name(Window *window) {                                                      \
        window->tab->editor->camera.mode = (wanted);                                               \
    }                                                                                              \
    static bool is_##name(const Window *window) {                                                  \
        return window->tab->editor->camera.mode == (wanted);                                       \
    }
VIEW_COMMAND(perspective, CAMERA_PERSPECTIVE)
VIEW_COMMAND(top, CAMERA_TOP)
VIEW_COMMAND(front, CAMERA_FRONT)
VIEW_COMMAND(side, CAMERA_SIDE)

#define SWITCH_COMMAND(name, member)                                                               \
    static void toggle_##name(Window *window) {                                                    \
        window->member = !window->member;                                                          \
    }                                                                                              \
    static bool is_##name(const Window *window) {                                                  \
        return window->member;                                                                     \
    }
SWITCH_COMMAND(grid_xz, toolbox->grid_xz)
SWITCH_COMMAND(grid_xy, toolbox->grid_xy)
SWITCH_COMMAND(flat, toolbox->flat)
SWITCH_COMMAND(icons, toolbox->icons)
SWITCH_COMMAND(animated, animated)

static void finer_grid(Window *window) {
    window->toolbox->grid_step = eggs_max(window->toolbox->grid_step / 2, 1.0f / 64);
}

static void coarser_grid(Window *window) {
    window->toolbox->grid_step = eggs_min(window->toolbox->grid_step * 2, 64);
}

static void step_tabs(const Window *window, int step) {
    GtkNotebook *notebook = GTK_NOTEBOOK(window->notebook);
    int page = gtk_notebook_get_current_page(notebook) + step + window->tabs.count;
    gtk_notebook_set_current_page(notebook, page % window->tabs.count);
}

static void next_tab(Window *window) {
    step_tabs(window, 1);
}

static void previous_tab(Window *window) {
    step_tabs(window, -1);
}

static void play(Window *window) {
    const Document *document = document_of(window);
    EggsError error;
    if (document->untitled) {
        window_say(window, "Save the scene first: the game reads it from its file");
    } else if (save_changed(window) && window_report(window,
                                                     play_start(&window->play, window->workspace,
                                                                document_path(document), &error),
                                                     &error)) {
        window_say(window, "Playing. What you save appears in the game; Shift+F5 stops it.");
    }
}

static void stop(Window *window) {
    play_stop(&window->play);
    gtk_window_present(GTK_WINDOW(window->root));
}

static void check_project(Window *window) {
    if (save_changed(window)) {
        problems_check_workspace(&window->project_problems, window->workspace);
        window_say(window, "Problems in %s: %d", window->workspace->folder.text,
                   window->project_problems.list.count);
    }
}

static void explain(Window *window) {
    sheet_open(window, "BACON " EGGS_VERSION ", the editor of EGGS",
               "Right drag, or Alt and left drag: orbit\n"
               "Middle drag, or Shift and right drag: pan\n"
               "Wheel: zoom to the pointer\n"
               "Right click: add and edit nodes\n"
               "Arrows, Page Up, Page Down: move by a step of the grid\n"
               "Shift, while dragging: no snapping\n"
               "X: the tool's next plane, axis or kind\n"
               "Escape: call off a drag\n\n"
               "The menus show all other keys, and docs/editor.md has a walk-through.");
    sheet_add_button(window, "_Close", NULL);
}

static const Command commands[] = {
    {"new-project", "New _Project…", "<Control><Shift>p", create_project},
    {"open-project", "Open Pro_ject…", "<Control><Shift>o", open_project},
    {"open", "_Open Scene…", "<Control>o", open_scene},
    {"save", "_Save", "<Control>s", save_tab},
    {"save-as", "Save _As…", "<Control><Shift>s", save_tab_as},
    {"save-all", "Save A_ll", "<Control><Alt>s", save_all},
    {"recover", "Reco_ver Work", "<Control>r", recover_work},
    {"close", "_Close Tab", "<Control>w", close_tab},
    {"quit", "_Quit", "<Control>q", quit},
    {"undo", "_Undo", "<Control>z", undo},
    {"redo", "_Redo", "<Control><Shift>z|<Control>y", redo},
    {"cut", "Cu_t", "<Control>x", cut},
    {"copy", "_Copy", "<Control>c", copy},
    {"paste", "_Paste", "<Control>v", paste},
    {"duplicate", "Dup_licate", "<Control>d", duplicate},
    {"delete", "_Delete", "Delete|KP_Delete|BackSpace", erase},
    {"rename", "Re_name", "F2", inspector_rename},
    {"group", "_Group", "<Control>g", group},
    {"open-link", "Open Link_ed Scene", "<Control>e", open_link},
    {"select-all", "Select _All", "<Control>a", select_all},
    {"select-none", "Select N_one", "<Control><Shift>a", select_none},
    {"hide", "_Hide", "h", hide},
    {"lock", "Loc_k", "k", lock},
    {"release", "_Show and Unlock All", "<Shift>h", release_all},
    {"find", "_Find Content", "<Control>f", content_tree_search},
    {"light", "Point _Light", "l", add_light},
    {"spawn", "_Spawn Point", "s", add_spawn_point},
    {"footprint", "Physics Polygon from _Footprint", "o", add_footprint},
    {"dark-footprint", "The Same, _Blocking Light", "<Shift>o", add_dark_footprint},
    {"tile-walls", "Tile's Outer _Walls", NULL, add_tile_walls},
    {"flip", "Flip _Normals", "n", flip_normals},
    {"frame", "_Frame Selection", "f", frame},
    {"perspective", "_Perspective", "5|KP_5", view_perspective, is_perspective},
    {"top", "_Top", "7|KP_7", view_top, is_top},
    {"front", "F_ront", "1|KP_1", view_front, is_front},
    {"side", "_Side", "3|KP_3", view_side, is_side},
    {"grid-xz", "X_Z Grid", "g", toggle_grid_xz, is_grid_xz},
    {"grid-xy", "X_Y Grid", "<Shift>g", toggle_grid_xy, is_grid_xy},
    {"finer", "Fi_ner Grid", "bracketleft", finer_grid},
    {"coarser", "_Coarser Grid", "bracketright", coarser_grid},
    {"flat", "Flat _Lighting", "z", toggle_flat, is_flat},
    {"icons", "_Icons and Outlines", "i", toggle_icons, is_icons},
    {"animate", "_Animate", NULL, toggle_animated, is_animated},
    {"next-tab", "Next Tab", "<Control>Page_Down", next_tab},
    {"previous-tab", "Previous Tab", "<Control>Page_Up", previous_tab},
    {"play", "_Play This Scene", "F5", play},
    {"stop", "_Stop", "<Shift>F5", stop},
    {"level", "Preview a _Level…", "F4", preview_level},
    {"next-level", "Preview the _Next Seed", "<Shift>F4", preview_next_level},
    {"check", "_Check All Files", "F7", check_project},
    {"help", "_Mouse and Keys", "F1", explain},
};

const Command *command_at(int index) {
    return index < EGGS_COUNT(commands) ? &commands[index] : NULL;
}

/* Only buttons and menus are greyed. A key always reaches its command, however soon it comes. */
void commands_refresh(Window *window) {
    GActionMap *actions = G_ACTION_MAP(window->actions);
    for (int i = 0; i < EGGS_COUNT(commands); i++) {
        if (commands[i].is_on) {
            g_simple_action_set_state(
                G_SIMPLE_ACTION(g_action_map_lookup_action(actions, commands[i].name)),
                g_variant_new_boolean(commands[i].is_on(window)));
        }
    }
    const Document *document = document_of(window);
    const struct {
        const char *name;
        bool enabled;
    } states[] = {{"undo", document->done > 0},
                  {"redo", document->done < document->steps.count},
                  {"recover", window->orphans.count > 0},
                  {"stop", play_running(&window->play)}};
    for (int i = 0; i < EGGS_COUNT(states); i++) {
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(actions, states[i].name)),
            states[i].enabled);
    }
}
