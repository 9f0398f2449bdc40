/* What goes on between the user's actions. */
#include "core/clock.h"
#include "document/mirror.h"
#include "eggs/content/cook.h"
#include "window/window.h"

enum { TICK_MILLISECONDS = 30, TICKS_BETWEEN_POLLS = 10, POLLS_BETWEEN_SCANS = 4 };

/* Larger scenes are checked only as they are saved, since a check reads the whole. */
enum { MOST_NODES_CHECKED_LIVE = 2000 };

static const float cook_seconds = 0.004f;

/* Work is autosaved once the hands have rested this long, and at least this often. */
static const double rest_seconds = 0.5, most_unsaved_seconds = 15;

typedef struct Upkeep {
    guint source;
    int64_t ticks;
    double ticked_at;
    EggsCook *cook;
    uint64_t cooked_catalog, messages_seen;
} Upkeep;

void upkeep_restage(Window *window) {
    for (int i = 0; i < window->tabs.count; i++) {
        document_restage(window->tabs.items[i]->document);
    }
    window_changed(window);
}

static void step_cook(Window *window) {
    if (!eggs_cook_step(window->upkeep->cook, cook_seconds)) {
        g_clear_pointer(&window->upkeep->cook, eggs_cook_destroy);
    }
}

static void show_progress(const Window *window) {
    const EggsCook *cook = window->upkeep->cook;
    EggsCookProgress progress = cook ? eggs_cook_progress(cook) : (EggsCookProgress){0};
    GtkProgressBar *bar = GTK_PROGRESS_BAR(window->progress);
    bool building = window->workspace->game->building;
    if (progress.cooked > 0) {
        char *text = g_strdup_printf("Cooking %d of %d", progress.done, progress.total);
        gtk_progress_bar_set_text(bar, text);
        gtk_progress_bar_set_fraction(bar, (double)progress.done / MAX(progress.total, 1));
        g_free(text);
    } else if (building && window->upkeep->ticks % TICKS_BETWEEN_POLLS == 0) {
        gtk_progress_bar_set_text(bar, "Building the game");
        gtk_progress_bar_pulse(bar);
    }
    gtk_widget_set_visible(window->progress, progress.cooked > 0 || building);
}

/* A file that was missing or broken may now be there. */
static void take_in_files(Window *window) {
    Upkeep *upkeep = window->upkeep;
    Workspace *workspace = window->workspace;
    bool first = upkeep->cooked_catalog == 0;
    upkeep->cooked_catalog = window->catalog.hash;
    for (int i = 0; i < window->tabs.count && !first; i++) {
        Tab *tab = window->tabs.items[i];
        tab->checked_revision = UINT64_MAX;
        if (mirror_had_trouble(tab->document->mirror)) {
            document_restage(tab->document);
        }
    }
    if (!first) {
        problems_clear(window->messages);
    }
    if (workspace->project) {
        eggs_cook_destroy(upkeep->cook);
        upkeep->cook = eggs_cook_create(workspace->content, NULL, NULL);
    }
    window_changed(window);
}

static void watch_file(Window *window, Tab *tab) {
    EggsError error;
    DiskNews news = document_poll_disk(tab->document, &error);
    const char *name = eggs_path_name(document_path(tab->document));
    if (news != DISK_SAME) {
        tab->disk_problem = news == DISK_BROKEN ? error : (EggsError){0};
        window_say(window, "%s: %s", name,
                   news == DISK_BROKEN     ? error.cause
                   : news == DISK_RELOADED ? "reloaded, because it changed on disk"
                                           : "it has changed on disk");
    }
    if (news == DISK_RELOADED) {
        scene_tree_refresh(window);
    }
    if (eggs_watch_changed(&tab->document->mirror->watch)) {
        document_restage(tab->document);
        window_changed(window);
    }
}

static void keep_tab(Window *window, Tab *tab, double now) {
    Document *document = tab->document;
    watch_file(window, tab);
    if (tab->seen_revision != document->revision) {
        tab->seen_revision = document->revision;
        tab->edited_at = now;
    }
    bool resting = now - tab->edited_at >= rest_seconds;
    if (resting || now - tab->autosaved_at >= most_unsaved_seconds) {
        EggsError error;
        tab->autosaved_at = now;
        if (!autosave_update(&tab->autosave, document, &error)) {
            eggs_error_set(&error, error.code, error.file, 0, "autosaving fails: %s", error.cause);
            error.file[0] = '\0';
            problems_take_message(window->messages, EGGS_LOG_ERROR, &error);
        }
    }
    bool quick = eggs_scene_count(document->scene) <= MOST_NODES_CHECKED_LIVE;
    bool preview = document->untitled && document->tileset.tile_size > 0;
    if (resting && tab == window->tab && tab->checked_revision != document->revision && !preview &&
        (quick || !document_modified(document))) {
        tab->checked_revision = document->revision;
        problems_check_document(&tab->problems, document);
        window_changed(window);
    }
}

static void take_types(Window *window) {
    menus_list_types(window);
    problems_clear(window->messages);
    for (int i = 0; i < window->tabs.count; i++) {
        document_take_types(window->tabs.items[i]->document);
        window->tabs.items[i]->checked_revision = UINT64_MAX;
    }
    scene_tree_refresh(window);
    inspector_refresh(window);
    upkeep_restage(window);
}

static void watch_types(Window *window) {
    Workspace *workspace = window->workspace;
    uint64_t before = workspace->game->problems.revision;
    game_types_ask(workspace, catalog_hash_of(&window->catalog, "script"));
    if (game_types_take(workspace, 0)) {
        take_types(window);
    }
    if (before != workspace->game->problems.revision) {
        window_changed(window);
    }
}

static void watch_game(Window *window) {
    uint64_t before = window->play.messages.revision;
    bool ended = play_running(&window->play) && !play_poll(&window->play);
    if (ended) {
        gtk_window_present(GTK_WINDOW(window->root));
    }
    if (ended || before != window->play.messages.revision) {
        window_changed(window);
    }
}

static void look_around(Window *window, double now) {
    Upkeep *upkeep = window->upkeep;
    if (upkeep->ticks % (TICKS_BETWEEN_POLLS * POLLS_BETWEEN_SCANS) == 0) {
        catalog_scan(&window->catalog, window->workspace);
    }
    watch_types(window);
    if (upkeep->cooked_catalog != window->catalog.hash) {
        take_in_files(window);
    }
    for (int i = 0; i < window->tabs.count; i++) {
        keep_tab(window, window->tabs.items[i], now);
    }
    if (eggs_content_poll(window->workspace->content) > 0) {
        upkeep_restage(window);
    }
    watch_game(window);
    if (window->message[0] && now > window->message_until) {
        window->message[0] = '\0';
        window_changed(window);
    }
    if (upkeep->messages_seen != window->messages->revision) {
        upkeep->messages_seen = window->messages->revision;
        window_changed(window);
    }
}

static gboolean tick(void *user) {
    const double longest_hold = 0.1;
    Window *window = user;
    Upkeep *upkeep = window->upkeep;
    Editor *editor = window->tab->editor;
    double now = eggs_clock_seconds();
    if (editor->button == BUTTON_LEFT && editor->tool->hold) {
        editor_hold(editor, (float)MIN(now - upkeep->ticked_at, longest_hold));
        window_changed(window);
    } else if (window->animated) {
        gtk_widget_queue_draw(window->area);
    }
    upkeep->ticked_at = now;
    if (editor->button || window->finished) {
        return G_SOURCE_CONTINUE;
    }
    if (upkeep->cook) {
        step_cook(window);
    } else {
        content_tree_illustrate(window);
    }
    show_progress(window);
    if (++upkeep->ticks % TICKS_BETWEEN_POLLS == 0) {
        look_around(window, now);
    }
    return G_SOURCE_CONTINUE;
}

void upkeep_start(Window *window) {
    window->upkeep = EGGS_NEW(Upkeep, 1);
    window->upkeep->source = g_timeout_add(TICK_MILLISECONDS, tick, window);
    catalog_scan(&window->catalog, window->workspace);
}

void upkeep_stop(Window *window) {
    g_source_remove(window->upkeep->source);
    eggs_cook_destroy(window->upkeep->cook);
}
