/* The window. It holds no state of its own that matters: after anything happens, window_changed has
 * each panel compare the document's revisions with those that it shows. */
#ifndef BACON_WINDOW_H
#define BACON_WINDOW_H

#include "app/graphics.h"
#include "document/catalog.h"
#include "document/game_types.h"
#include "document/play.h"
#include "document/recent.h"
#include "document/recovery.h"
#include "document/templates.h"
#include "tools/editor.h"

#include <gtk/gtk.h>

typedef struct Window Window;
typedef void WindowAction(Window *window);

typedef struct Tab {
    Window *window;
    Editor *editor;
    Document *document;
    GtkWidget *page, *label;
    bool framed;   /* the camera has been pointed at the scene */
    bool forsaken; /* the user has chosen not to save it */
    EggsError disk_problem;

    Autosave autosave;
    double autosaved_at, edited_at;
    uint64_t seen_revision, checked_revision;
    Problems problems;
} Tab;

/* What goes on once the questions about unsaved work are answered. */
typedef enum Intent { INTENT_NONE, INTENT_CLOSE_TAB, INTENT_QUIT } Intent;

struct Window {
    Workspace *workspace;
    Toolbox *toolbox;
    Catalog catalog;
    Problems *messages; /* what the workspace's log has been given */
    Problems project_problems;
    OrphanList orphans;
    Recent recent;
    Play play;
    LevelForm level;

    EGGS_ARRAY(Tab *) tabs;
    Tab *tab; /* there is always one */

    Intent intent;
    EggsPath next_path; /* to start again with, after quitting */
    bool finished;
    guint refresh_source;
    char message[sizeof(EggsError)];
    double message_until;

    GtkWidget *root, *overlay, *body, *notebook, *area, *status, *progress;
    GSimpleActionGroup *actions;
    GMenu *add_menu, *preview_menu;
    bool animated;
    bool started; /* the user has set to work, and needs the start page no more */

    /* Each is private to the file of that name. */
    struct Viewport *viewport;
    struct Toolbar *toolbar;
    struct SceneTree *scene_tree;
    struct ContentTree *content_tree;
    struct Inspector *inspector;
    struct ProblemsPanel *problems_panel;
    struct Banner *banner;
    struct Sheet *sheet;
    struct StartPage *start_page;
    struct Upkeep *upkeep;
};

/* window.c */

/* Runs until the user quits. It takes over `first`, which may be NULL. `next_path` is what the user
 * wants opened in another workspace, or empty. */
void window_run(Workspace *workspace, Document *first, Problems *messages, EggsPath *next_path);

void window_changed(Window *window);
void window_say(Window *window, const char *format, ...) EGGS_PRINTF(2, 3);

/* Shows the cause in the status bar unless `done`. Calls window_changed, and returns `done`. */
bool window_report(Window *window, bool done, const EggsError *error);

/* Takes in what is being typed, and ends any drag. */
void window_settle(Window *window);

/* widgets.c */

GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *style);
GtkWidget *label_new(const char *text, const char *style);
GtkWidget *icon_button_new(const char *icon, const char *tip);
GtkWidget *scrolled_new(GtkWidget *child);
void box_clear(GtkWidget *box);
void set_style(GtkWidget *widget, const char *style, bool on);

/* For text from files and paths, which need not be UTF-8. */
void label_set(GtkWidget *label, const char *text);

/* "CastsShadows" becomes "Casts shadows", or with `capitals` "Casts Shadows". Free it. */
char *spaced_name(const char *name, bool capitals);

/* Runs `action` when the button is clicked. */
GtkWidget *action_button_new(Window *window, const char *label, WindowAction *action);
void load_styles(void);

/* tabs.c */

GtkWidget *tabs_create(Window *window);

/* It takes over the document, and the place of an untouched untitled one. */
Tab *tabs_add(Window *window, Document *document);

/* The tab of this file, which is opened if need be; NULL after telling why not. */
Tab *tabs_open(Window *window, const char *path);
Tab *tabs_find(const Window *window, const char *path);
void tabs_show(Window *window, Tab *tab);
void tabs_remove(Window *window, Tab *tab);
void tabs_refresh(Window *window);

/* Whether it is untitled and has never held anything. */
bool tab_is_blank(const Tab *tab);

/* Opens the scenes that were open when this project was left; and notes those that are now. */
void tabs_restore(Window *window);
void tabs_remember(const Window *window);
void tab_free(Tab *tab);

/* saving.c */

WindowAction save_tab, save_tab_as, save_all, close_tab, quit;

/* Saves each changed document that has a file. False if one could not be, or needs a question. */
bool save_changed(Window *window);

/* Quits, and starts again with this project or file. */
void switch_workspace(Window *window, const char *path);

/* creating.c, projects.c */

void create_from_template(Window *window, const Template *template);
WindowAction create_project, open_project, open_scene, preview_level, preview_next_level;

/* commands.c, menus.c */

typedef struct Command {
    const char *name;
    const char *label;
    const char *keys; /* as GTK spells them, between bars; or NULL */
    WindowAction *run;
    bool (*is_on)(const Window *window); /* for a check mark; may be NULL */
} Command;

/* NULL past the last. */
const Command *command_at(int index);
void commands_refresh(Window *window);
void command_add_node(Window *window, const char *type);
void choose_tool(Window *window, const Tool *tool);

/* Makes the actions, their keys and the menu bar. */
GtkWidget *menus_create(Window *window);
GMenuModel *menus_context(const Window *window);

/* add_menu.c */

void menus_list_types(Window *window);

/* An item whose label is users' text, for an action that takes a word. */
void menu_append_verbatim(GMenu *menu, const char *label, const char *action, const char *word);

/* sheet.c: questions and forms, over the window */

void sheet_open(Window *window, const char *title, const char *text);

/* A form for a record, which must outlive the sheet. */
void sheet_add_form(Window *window, const EggsTable *table, void *record);

/* The sheet closes and `action`, which may be NULL, runs. Enter presses the last button. */
void sheet_add_button(Window *window, const char *label, WindowAction *action);

/* A last button that closes the sheet only if `submit` succeeds, and otherwise shows why not. */
void sheet_add_submit(Window *window, const char *label, bool (*submit)(Window *, EggsError *));
void sheet_submit(Window *window);
void sheet_add_error(Window *window, const EggsError *error);
void sheet_add_cancel(Window *window);
void sheet_cancel(Window *window);
void sheet_show_error(Window *window, const char *title, const EggsError *error);

/* choosers.c: the dialogs that differ between versions of GTK */

typedef void PathAction(Window *window, const char *path);

/* `start` is a folder, or for saving a file. `chosen` gets NULL if the user cancels. */
void choose_path(Window *window, const char *title, GtkFileChooserAction action, const char *start,
                 PathAction *chosen);
GtkWidget *color_button_new(GCallback changed, void *user);
EggsColor color_button_get(GtkWidget *button);
void color_button_set(GtkWidget *button, EggsColor color);

/* The panels. */

GtkWidget *viewport_create(Window *window);
void viewport_destroy(Window *window);

/* The right click's menu, at a point of a widget. */
void viewport_show_menu(Window *window, GtkWidget *over, double x, double y);

/* Where a new node goes: where that menu was opened, under the pointer, or else mid-view. */
EggsVec3 viewport_add_position(Window *window);

/* Draws a square picture, whose pixels the caller frees; NULL if there is no OpenGL. */
uint8_t *viewport_photograph(Window *window, Document *document, const Camera *camera, int side);

/* NULL if the file has no picture. */
GdkTexture *thumbnail_create(Window *window, const CatalogEntry *entry);

GtkWidget *toolbar_create(Window *window);
void toolbar_refresh(Window *window);

GtkWidget *scene_tree_create(Window *window);
void scene_tree_refresh(Window *window);

GtkWidget *content_tree_create(Window *window);
void content_tree_refresh(Window *window);
WindowAction content_tree_search;

/* Gives the image a file's thumbnail: now, or once it has been made. */
void content_tree_picture(Window *window, const char *path, GtkImage *image);

/* Makes one thumbnail that is in sight and missing. */
void content_tree_illustrate(Window *window);

/* Places a file that was dragged from the content tree. */
bool content_tree_drop(Window *window, const char *path, EggsNode *parent, EggsVec3 position);

GtkWidget *inspector_create(Window *window);
void inspector_refresh(Window *window);
WindowAction inspector_rename;

GtkWidget *problems_panel_create(Window *window);
void problems_panel_refresh(Window *window);

/* Lies over the viewport while there is nothing in it. */
GtkWidget *start_page_create(Window *window);
void start_page_refresh(Window *window);

GtkWidget *banner_create(Window *window);
void banner_refresh(Window *window);
WindowAction recover_work;

/* upkeep.c: autosaving, cooking, checking, and watching the disk and the game */

void upkeep_start(Window *window);
void upkeep_stop(Window *window);
void upkeep_restage(Window *window);

#endif
