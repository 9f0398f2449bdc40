/* One list of the document's problems, the game's errors, and those of cooking and checking. */
#include "eggs/core/hash.h"
#include "window/window.h"

enum { MOST_ROWS = 200 };

typedef struct ProblemsPanel {
    GtkWidget *title, *list;
    Problems shown;
    uint64_t sources, contents;
} ProblemsPanel;

static void on_activate(Window *window, GtkListBoxRow *row) {
    const EggsProblem *problem =
        &window->problems_panel->shown.list.items[gtk_list_box_row_get_index(row)];
    EggsNode *node = problem_node(problem, window->tab->document);
    const char *inside = path_inside(window->workspace->folder.text, problem->file);
    int known = inside ? eggs_map_get_text(&window->catalog.by_path, inside) : EGGS_MAP_ABSENT;
    if (!node && known != EGGS_MAP_ABSENT &&
        catalog_entry_suits(&window->catalog.entries.items[known], "scene") &&
        tabs_open(window, problem->file)) {
        node = problem_node(problem, window->tab->document);
    }
    if (node) {
        selection_set(window->tab->document, node);
        editor_reveal(window->tab->editor);
    }
    window_say(window, "%s", problem->cause);
    gtk_widget_grab_focus(window->area);
}

GtkWidget *problems_panel_create(Window *window) {
    ProblemsPanel *panel = EGGS_NEW(ProblemsPanel, 1);
    window->problems_panel = panel;
    GtkWidget *box = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *head = box_new(GTK_ORIENTATION_HORIZONTAL, 4, "panel-head");
    GtkWidget *check = gtk_button_new_with_label("Check all files");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(check), "bacon.check");
    gtk_widget_set_focus_on_click(check, false);
    panel->title = label_new("No problems", "heading");
    panel->list = gtk_list_box_new();
    gtk_list_box_set_selection_mode(GTK_LIST_BOX(panel->list), GTK_SELECTION_NONE);
    g_signal_connect_swapped(panel->list, "row-activated", G_CALLBACK(on_activate), window);
    gtk_box_append(GTK_BOX(head), panel->title);
    gtk_box_append(GTK_BOX(head), check);
    gtk_box_append(GTK_BOX(box), head);
    gtk_box_append(GTK_BOX(box), scrolled_new(panel->list));
    return box;
}

static GtkWidget *create_row(const EggsProblem *problem) {
    static const char *const icons[] = {"dialog-information-symbolic", "dialog-warning-symbolic",
                                        "dialog-error-symbolic"};
    static const char *const styles[] = {"dim", "warning", "wrong"};
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *icon = gtk_image_new_from_icon_name(icons[problem->level]);
    gtk_widget_add_css_class(icon, styles[problem->level]);
    GString *place = g_string_new(eggs_path_name(problem->file));
    if (problem->node[0]) {
        g_string_append_printf(place, " › %s", problem->node);
    } else if (problem->line > 0) {
        g_string_append_printf(place, ":%d", problem->line);
    }
    GtkWidget *cause = label_new(problem->cause, NULL);
    GtkWidget *where = label_new(place->str, "dim");
    gtk_widget_set_hexpand(where, false);
    gtk_widget_set_tooltip_text(row, gtk_label_get_text(GTK_LABEL(cause)));
    gtk_widget_set_size_request(row, -1, 22);
    gtk_box_append(GTK_BOX(row), icon);
    gtk_box_append(GTK_BOX(row), cause);
    gtk_box_append(GTK_BOX(row), where);
    g_string_free(place, true);
    return row;
}

static void fill(const ProblemsPanel *panel) {
    GtkListBox *list = GTK_LIST_BOX(panel->list);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));) {
        gtk_list_box_remove(list, GTK_WIDGET(row));
    }
    int count = 0;
    for (int i = 0; i < panel->shown.list.count; i++) {
        count += panel->shown.list.items[i].level != EGGS_LOG_INFO;
        if (i < MOST_ROWS) {
            gtk_list_box_append(list, create_row(&panel->shown.list.items[i]));
        }
    }
    char *title = g_strdup_printf("%d problem%s", count, count == 1 ? "" : "s");
    label_set(panel->title, count ? title : "No problems");
    g_free(title);
}

void problems_panel_refresh(Window *window) {
    ProblemsPanel *panel = window->problems_panel;
    const Problems *sources[] = {&window->play.messages, &window->tab->problems,
                                 &window->workspace->game->problems, &window->project_problems,
                                 window->messages};
    uint64_t state = (uintptr_t)window->tab;
    for (int i = 0; i < EGGS_COUNT(sources); i++) {
        state = eggs_hash_int(state, (int64_t)sources[i]->revision);
    }
    if (state == panel->sources) {
        return;
    }
    panel->sources = state;
    problems_clear(&panel->shown);
    uint64_t contents = 0;
    for (int i = 0; i < EGGS_COUNT(sources); i++) {
        for (int j = 0; j < sources[i]->list.count; j++) {
            const EggsProblem *problem = &sources[i]->list.items[j];
            /* Of the current document, its own check is the latest word. */
            if (i < 2 || strcmp(problem->file, document_path(window->tab->document)) != 0) {
                problems_add(&panel->shown, problem);
                contents = eggs_hash_text(eggs_hash_text(contents, problem->cause), problem->node);
                contents = eggs_hash_int(eggs_hash_text(contents, problem->file), problem->line);
            }
        }
    }
    if (contents != panel->contents) {
        panel->contents = contents;
        fill(panel);
    }
}
