#include "window/window.h"

#include "core/clock.h"

#include <glib-unix.h>

enum { WIDTH = 1500, HEIGHT = 920, LEFT_WIDTH = 250, RIGHT_WIDTH = 300, PROBLEMS_HEIGHT = 104 };

static const double message_seconds = 6;

static void refresh_status(Window *window) {
    Editor *editor = window->tab->editor;
    if (editor->message[0]) {
        window_say(window, "%s", editor->message);
        editor->message[0] = '\0';
    }
    label_set(window->status, window->message[0] ? window->message : editor->tool->help);
    set_style(window->status, "news", window->message[0]);
}

static gboolean refresh(void *user) {
    Window *window = user;
    toolbox_note_wall(window->toolbox, selection_last(window->tab->document));
    tabs_refresh(window);
    commands_refresh(window);
    toolbar_refresh(window);
    scene_tree_refresh(window);
    content_tree_refresh(window);
    inspector_refresh(window);
    problems_panel_refresh(window);
    banner_refresh(window);
    start_page_refresh(window);
    refresh_status(window);
    gtk_widget_queue_draw(window->area);
    window->refresh_source = 0;
    return G_SOURCE_REMOVE;
}

void window_changed(Window *window) {
    if (!window->refresh_source) {
        window->refresh_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, window, NULL);
    }
}

void window_say(Window *window, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(window->message, sizeof window->message, format, arguments);
    va_end(arguments);
    window->message_until = eggs_clock_seconds() + message_seconds;
    window_changed(window);
}

bool window_report(Window *window, bool done, const EggsError *error) {
    window_changed(window);
    return editor_report(window->tab->editor, done, error);
}

void window_settle(Window *window) {
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window->root));
    if (focus && GTK_IS_EDITABLE(focus)) {
        gtk_widget_grab_focus(window->area);
    }
    editor_interrupt(window->tab->editor);
}

/* The side that `first_stretches` does not name keeps its size as the window's changes. */
static GtkWidget *split(GtkOrientation orientation, GtkWidget *first, GtkWidget *second,
                        bool first_stretches, int position) {
    GtkPaned *paned = GTK_PANED(gtk_paned_new(orientation));
    gtk_paned_set_start_child(paned, first);
    gtk_paned_set_end_child(paned, second);
    gtk_paned_set_resize_start_child(paned, first_stretches);
    gtk_paned_set_resize_end_child(paned, !first_stretches);
    gtk_paned_set_shrink_start_child(paned, false);
    gtk_paned_set_shrink_end_child(paned, false);
    gtk_paned_set_position(paned, position);
    gtk_widget_set_vexpand(GTK_WIDGET(paned), true);
    return GTK_WIDGET(paned);
}

static GtkWidget *create_panels(Window *window, GdkRectangle size) {
    GtkWidget *middle = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(middle), tabs_create(window));
    gtk_box_append(GTK_BOX(middle), banner_create(window));
    GtkWidget *view = gtk_overlay_new();
    gtk_overlay_set_child(GTK_OVERLAY(view), viewport_create(window));
    gtk_overlay_add_overlay(GTK_OVERLAY(view), start_page_create(window));
    gtk_box_append(GTK_BOX(middle), view);
    GtkWidget *problems = problems_panel_create(window);
    gtk_widget_set_size_request(problems, -1, PROBLEMS_HEIGHT);
    GtkWidget *inspector = inspector_create(window);
    gtk_widget_set_size_request(inspector, RIGHT_WIDTH, -1);
    GtkWidget *left = split(GTK_ORIENTATION_VERTICAL, scene_tree_create(window),
                            content_tree_create(window), false, size.height * 2 / 5);
    middle = split(GTK_ORIENTATION_VERTICAL, middle, problems, true, size.height);
    middle = split(GTK_ORIENTATION_HORIZONTAL, middle, inspector, true, size.width);
    return split(GTK_ORIENTATION_HORIZONTAL, left, middle, false, LEFT_WIDTH);
}

static GtkWidget *create_status_bar(Window *window) {
    GtkWidget *bar = box_new(GTK_ORIENTATION_HORIZONTAL, 8, "status-bar");
    window->status = label_new("", NULL);
    window->progress = gtk_progress_bar_new();
    gtk_widget_set_valign(window->progress, GTK_ALIGN_CENTER);
    gtk_widget_set_visible(window->progress, false);
    GtkWidget *caption = gtk_label_new(NULL);
    g_object_bind_property(window->progress, "text", caption, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(window->progress, "visible", caption, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(GTK_BOX(bar), window->status);
    gtk_box_append(GTK_BOX(bar), caption);
    gtk_box_append(GTK_BOX(bar), window->progress);
    return bar;
}

static GdkRectangle choose_size(void) {
    GdkRectangle size = {0, 0, WIDTH, HEIGHT};
    GdkMonitor *monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    if (monitor) {
        gdk_monitor_get_geometry(monitor, &size);
        g_object_unref(monitor);
    }
    return (GdkRectangle){0, 0, MIN(size.width, WIDTH), MIN(size.height, HEIGHT)};
}

static gboolean on_close_request(Window *window) {
    if (!window->sheet) {
        quit(window);
    }
    return true;
}

static gboolean on_any_event(Window *window, GdkEvent *event) {
    GdkEventType type = event ? gdk_event_get_event_type(event) : GDK_MOTION_NOTIFY;
    /* Whatever is pressed next, it is no longer the same drag of a slider. */
    if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS) {
        document_seal(window->tab->document);
    }
    /* With no window manager, nothing else gives the keyboard back after a game or a dialog. */
    if (type == GDK_BUTTON_PRESS && !gtk_window_is_active(GTK_WINDOW(window->root))) {
        gtk_window_present(GTK_WINDOW(window->root));
    }
    return false;
}

static void create_widgets(Window *window) {
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", true, NULL);
    load_styles();
    gtk_window_set_default_icon_name("bacon");
    GdkRectangle size = choose_size();
    window->root = gtk_window_new();
    gtk_window_set_default_size(GTK_WINDOW(window->root), size.width, size.height);
    window->body = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(window->body), menus_create(window));
    gtk_box_append(GTK_BOX(window->body), toolbar_create(window));
    gtk_box_append(GTK_BOX(window->body), create_panels(window, size));
    gtk_box_append(GTK_BOX(window->body), create_status_bar(window));
    window->overlay = gtk_overlay_new();
    gtk_overlay_set_child(GTK_OVERLAY(window->overlay), window->body);
    gtk_window_set_child(GTK_WINDOW(window->root), window->overlay);
    g_signal_connect_swapped(window->root, "close-request", G_CALLBACK(on_close_request), window);
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_any_event), window);
    gtk_widget_add_controller(window->root, events);
}

/* There is no time for questions, so what is not saved is left to be recovered. */
static gboolean on_signal(void *user) {
    Window *window = user;
    window_settle(window);
    for (int i = 0; i < window->tabs.count; i++) {
        Tab *tab = window->tabs.items[i];
        autosave_update(&tab->autosave, tab->document, NULL);
        autosave_abandon(&tab->autosave);
    }
    window->next_path.text[0] = '\0';
    window->finished = true;
    return G_SOURCE_CONTINUE;
}

/* The widgets are left to the end of the process: no more events are handled. */
static void finish(Window *window) {
    upkeep_stop(window);
    tabs_remember(window);
    recent_free(&window->recent);
    play_stop(&window->play);
    viewport_destroy(window);
    for (int i = 0; i < window->tabs.count; i++) {
        tab_free(window->tabs.items[i]);
    }
    for (int i = 0; i < window->orphans.count; i++) {
        autosave_abandon(&window->orphans.items[i].autosave);
    }
    toolbox_destroy(window->toolbox);
    catalog_free(&window->catalog);
}

void window_run(Workspace *workspace, Document *first, Problems *messages, EggsPath *next_path) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    Window *window = EGGS_NEW(Window, 1);
    window->workspace = workspace;
    window->messages = messages;
    window->toolbox = toolbox_create();
    eggs_record_init(&level_form_table, &window->level);
    recovery_find(workspace->project ? workspace->project->folder : workspace->folder.text,
                  &window->orphans);
    recent_load(&window->recent, workspace->project ? workspace->project->folder : NULL);
    create_widgets(window);
    tabs_add(window, first ? first : document_untitled(workspace));
    if (!first) {
        tabs_restore(window);
    }
    upkeep_start(window);
    for (int i = 0; i < EGGS_COUNT(signals); i++) {
        g_unix_signal_add(signals[i], on_signal, window);
    }
    g_clear_handle_id(&window->refresh_source, g_source_remove);
    refresh(window);
    gtk_widget_grab_focus(window->area);
    gtk_window_present(GTK_WINDOW(window->root));
    while (!window->finished) {
        g_main_context_iteration(NULL, true);
    }
    *next_path = window->next_path;
    finish(window);
}
