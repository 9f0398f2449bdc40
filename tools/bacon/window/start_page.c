/* Ways to begin: something new, one of the project's scenes, or another project. */
#include "core/file.h"
#include "window/window.h"

enum { MOST_LISTED = 7, NAME_CHARACTERS = 26 };

typedef struct StartPage {
    GtkWidget *card;
    uint64_t shown; /* the catalog's hash */
} StartPage;

GtkWidget *start_page_create(Window *window) {
    StartPage *page = EGGS_NEW(StartPage, 1);
    window->start_page = page;
    page->card = box_new(GTK_ORIENTATION_VERTICAL, 4, "sheet");
    gtk_widget_add_css_class(page->card, "start-page");
    g_object_set(page->card, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "can-focus",
                 false, "visible", false, NULL);
    return page->card;
}

/* `word` is NULL for an action that takes none. */
static void add_link(GtkWidget *column, const char *text, const char *action, const char *word) {
    GtkWidget *button = gtk_button_new();
    GtkWidget *label = label_new(text, NULL);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_START);
    gtk_label_set_max_width_chars(GTK_LABEL(label), NAME_CHARACTERS);
    gtk_button_set_child(GTK_BUTTON(button), label);
    gtk_button_set_has_frame(GTK_BUTTON(button), false);
    if (word) {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", word);
    }
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(GTK_BOX(column), button);
}

static GtkWidget *add_column(GtkWidget *columns, const char *title) {
    GtkWidget *column = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *heading = label_new(title, "dim");
    gtk_widget_set_margin_bottom(heading, 4);
    gtk_box_append(GTK_BOX(column), heading);
    gtk_box_append(GTK_BOX(columns), column);
    return column;
}

static void list_beginnings(const Window *window, GtkWidget *columns) {
    GtkWidget *column = add_column(columns, "Start");
    for (int i = 0; window->workspace->project && template_at(i); i++) {
        char *label = g_strdup_printf("New %s…", template_at(i)->title);
        add_link(column, label, "bacon.new", template_at(i)->title);
        g_free(label);
    }
    add_link(column, "New Project…", "bacon.new-project", NULL);
    add_link(column, "Open Project…", "bacon.open-project", NULL);
    add_link(column, "Open Scene…", "bacon.open", NULL);
}

/* Whole places are listed before their parts, which are smaller files. */
static void list_scenes(const Window *window, GtkWidget *columns) {
    const CatalogEntry *entries = window->catalog.entries.items;
    int64_t *sizes = EGGS_NEW(int64_t, window->catalog.entries.count + 1);
    for (int i = 0; i < window->catalog.entries.count; i++) {
        EggsPath path = eggs_path_join(window->workspace->folder.text, entries[i].path);
        sizes[i] = catalog_entry_suits(&entries[i], "scene") ? eggs_file_info(path.text).size : 0;
    }
    GtkWidget *column = NULL;
    for (int listed = 0; listed < MOST_LISTED; listed++) {
        int largest = 0;
        for (int i = 0; i < window->catalog.entries.count; i++) {
            largest = sizes[i] > sizes[largest] ? i : largest;
        }
        if (sizes[largest] == 0 || !g_utf8_validate(entries[largest].path, -1, NULL)) {
            break;
        }
        sizes[largest] = 0;
        column = column ? column : add_column(columns, "Scenes");
        add_link(column, eggs_path_name(entries[largest].path), "bacon.show",
                 eggs_path_join(window->workspace->folder.text, entries[largest].path).text);
    }
    eggs_free(sizes);
}

static void list_projects(const Window *window, GtkWidget *columns) {
    GtkWidget *column = NULL;
    int first = window->workspace->project ? 1 : 0;
    for (int i = first; i < MIN(window->recent.projects.count, first + MOST_LISTED); i++) {
        const char *folder = window->recent.projects.items[i].folder;
        if (eggs_file_info(folder).folder) {
            column = column ? column : add_column(columns, "Recent projects");
            add_link(column, eggs_path_name(folder), "bacon.recent", folder);
        }
    }
}

static void fill(const Window *window, GtkWidget *card) {
    const EggsProject *project = window->workspace->project;
    GtkWidget *columns = box_new(GTK_ORIENTATION_HORIZONTAL, 28, NULL);
    gtk_widget_set_margin_top(columns, 12);
    box_clear(card);
    gtk_box_append(GTK_BOX(card), label_new(project ? project->title : "BACON", "title"));
    gtk_box_append(GTK_BOX(card),
                   label_new("Choose one, or click the grid and set to work.", "dim"));
    gtk_box_append(GTK_BOX(card), columns);
    list_beginnings(window, columns);
    if (g_utf8_validate(window->workspace->folder.text, -1, NULL)) {
        list_scenes(window, columns);
    }
    list_projects(window, columns);
}

void start_page_refresh(Window *window) {
    StartPage *page = window->start_page;
    bool wanted = tab_is_blank(window->tab) && !window->started;
    gtk_widget_set_visible(page->card, wanted);
    window->started = window->started && tab_is_blank(window->tab);
    if (wanted && page->shown != window->catalog.hash) {
        page->shown = window->catalog.hash;
        fill(window, page->card);
    }
}
