/* The strip of tabs. Its pages are empty: all tabs share one viewport, and so one GL context. */
#include "window/window.h"

static void on_switch(Window *window, GtkWidget *page) {
    Tab *tab = g_object_get_data(G_OBJECT(page), "tab");
    if (window->tab) {
        window_settle(window);
    }
    window->tab = tab;
    if (tab->editor->tool != window->toolbox->tool) {
        editor_take_tool(tab->editor);
    }
    window_changed(window);
}

GtkWidget *tabs_create(Window *window) {
    window->notebook = gtk_notebook_new();
    gtk_notebook_set_scrollable(GTK_NOTEBOOK(window->notebook), true);
    gtk_notebook_set_show_border(GTK_NOTEBOOK(window->notebook), false);
    gtk_widget_set_can_focus(window->notebook, false);
    g_signal_connect_swapped(window->notebook, "switch-page", G_CALLBACK(on_switch), window);
    return window->notebook;
}

static void on_close(Tab *tab) {
    Window *window = tab->window;
    if (tab != window->tab && !document_modified(tab->document)) {
        tabs_remove(window, tab);
    } else {
        tabs_show(window, tab);
        close_tab(window);
    }
}

static GtkWidget *create_title(Tab *tab) {
    GtkWidget *title = box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    GtkWidget *close = icon_button_new("window-close-symbolic", "Close");
    tab->label = gtk_label_new(NULL);
    gtk_box_append(GTK_BOX(title), tab->label);
    gtk_box_append(GTK_BOX(title), close);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(on_close), tab);
    GtkGesture *middle = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(middle), GDK_BUTTON_MIDDLE);
    g_signal_connect_swapped(middle, "released", G_CALLBACK(on_close), tab);
    gtk_widget_add_controller(title, GTK_EVENT_CONTROLLER(middle));
    return title;
}

bool tab_is_blank(const Tab *tab) {
    return tab && tab->document->untitled && tab->document->steps.count == 0 &&
           !document_root(tab->document)->first_child;
}

Tab *tabs_add(Window *window, Document *document) {
    Tab *blank = tab_is_blank(window->tab) ? window->tab : NULL;
    Tab *tab = EGGS_NEW(Tab, 1);
    tab->window = window;
    tab->document = document;
    tab->editor = editor_create(window->toolbox, document);
    tab->checked_revision = UINT64_MAX;
    tab->page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set_data(G_OBJECT(tab->page), "tab", tab);
    EGGS_ARRAY_PUSH(&window->tabs, tab);
    gtk_notebook_append_page(GTK_NOTEBOOK(window->notebook), tab->page, create_title(tab));
    gtk_notebook_set_tab_reorderable(GTK_NOTEBOOK(window->notebook), tab->page, true);
    tabs_show(window, tab);
    if (blank) {
        tabs_remove(window, blank);
    }
    return tab;
}

Tab *tabs_find(const Window *window, const char *path) {
    EggsPath absolute = eggs_path_absolute(path);
    for (int i = 0; i < window->tabs.count; i++) {
        const Document *document = window->tabs.items[i]->document;
        if (!document->untitled && strcmp(document_path(document), absolute.text) == 0) {
            return window->tabs.items[i];
        }
    }
    return NULL;
}

Tab *tabs_open(Window *window, const char *path) {
    Tab *tab = tabs_find(window, path);
    if (tab) {
        tabs_show(window, tab);
        return tab;
    }
    EggsError error;
    Document *document = document_open(window->workspace, path, &error);
    if (!document) {
        sheet_show_error(window, "The scene could not be opened", &error);
    }
    return document ? tabs_add(window, document) : NULL;
}

void tabs_show(Window *window, Tab *tab) {
    GtkNotebook *notebook = GTK_NOTEBOOK(window->notebook);
    gtk_notebook_set_current_page(notebook, gtk_notebook_page_num(notebook, tab->page));
    gtk_widget_grab_focus(window->area);
}

void tab_free(Tab *tab) {
    autosave_discard(&tab->autosave);
    problems_clear(&tab->problems);
    editor_destroy(tab->editor);
    eggs_free(tab);
}

void tabs_remove(Window *window, Tab *tab) {
    if (window->tabs.count == 1 && tab_is_blank(tab)) {
        return;
    }
    if (window->tabs.count == 1) {
        tabs_add(window, document_untitled(window->workspace));
    }
    int index = 0;
    while (window->tabs.items[index] != tab) {
        index++;
    }
    EGGS_ARRAY_REMOVE(&window->tabs, index);
    GtkNotebook *notebook = GTK_NOTEBOOK(window->notebook);
    gtk_notebook_remove_page(notebook, gtk_notebook_page_num(notebook, tab->page));
    tab_free(tab);
    /* The panels must let go of its nodes at once. */
    scene_tree_refresh(window);
    inspector_refresh(window);
    window_changed(window);
}

void tabs_refresh(Window *window) {
    const EggsProject *project = window->workspace->project;
    for (int i = 0; i < window->tabs.count; i++) {
        const Tab *tab = window->tabs.items[i];
        char *name = g_strconcat(document_modified(tab->document) ? "● " : "",
                                 eggs_path_name(document_path(tab->document)), NULL);
        label_set(tab->label, name);
        g_free(name);
    }
    char *title = g_strconcat(gtk_label_get_text(GTK_LABEL(window->tab->label)), " - ",
                              project ? project->title : "", project ? " - " : "", "BACON", NULL);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(window->root))) != 0) {
        gtk_window_set_title(GTK_WINDOW(window->root), title);
    }
    g_free(title);
}

void tabs_restore(Window *window) {
    const RecentProject *project =
        window->workspace->project ? window->recent.projects.items : NULL;
    for (int i = 0; project && i < project->scenes.count; i++) {
        const char *path = project->scenes.items[i].path;
        Tab *tab = tabs_find(window, path);
        Document *document = tab ? NULL : document_open(window->workspace, path, NULL);
        if (tab) {
            tabs_show(window, tab);
        } else if (document) {
            tabs_add(window, document);
        }
    }
}

/* The tab in front is named once more at the end. */
void tabs_remember(const Window *window) {
    EGGS_ARRAY(const char *) paths = {0};
    for (int i = 0; i <= window->tabs.count; i++) {
        const Tab *tab = i < window->tabs.count ? window->tabs.items[i] : window->tab;
        if (!tab->document->untitled) {
            EGGS_ARRAY_PUSH(&paths, document_path(tab->document));
        }
    }
    if (window->workspace->project) {
        recent_note_scenes(window->workspace->project->folder, paths.items, paths.count);
    }
    EGGS_ARRAY_FREE(&paths);
}
