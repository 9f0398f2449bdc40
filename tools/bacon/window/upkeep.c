/* What goes on between the user's actions. */
#include "core/clock.h"
#include "document/mirror.h"
#include "eggs/content/cook.h"
#include "eggs/core/hash.h"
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
    uint64_t cooked_catalog, messages_seen, scripts_seen;
} Upkeep;

void upkeep_restage(Window *window) {
    for (int i = 0; i < window->tabs.count; i++) {
        document_restage(window->tabs.items[i]->document);
    }
    window_changed(window);
}

static void step_cook(Window *window) {
    Upkeep *upkeep = window->upkeep;
    bool cooking = eggs_cook_step(upkeep->cook, cook_seconds);
    EggsCookProgress progress = eggs_cook_progress(upkeep->cook);
    char *text = g_strdup_printf("Cooking %d of %d", progress.done, progress.total);
    g_object_set(window->progress, "text", text, "fraction",
                 (double)progress.done / MAX(progress.total, 1), "visible",
                 cooking && progress.cooked > 0, NULL);
    g_free(text);
    if (!cooking) {
        g_clear_pointer(&upkeep->cook, eggs_cook_destroy);
    }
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
    if (workspace->types_problem.code != EGGS_ERROR_NONE) {
        problems_take_message(window->messages, EGGS_LOG_WARNING, &workspace->types_problem);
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

static void learn_types(Window *window) {
    if (!workspace_learn_types(window->workspace)) {
        return;
    }
    menus_list_types(window);
    problems_clear(window->messages);
    for (int i = 0; i < window->tabs.count; i++) {
        document_take_types(window->tabs.items[i]->document);
    }
    scene_tree_refresh(window);
    upkeep_restage(window);
}

/* A game may have gained types once it is built, or when one of its scripts is saved. */
static void watch_types(Window *window) {
    uint64_t scripts = EGGS_HASH_START;
    for (int i = 0; i < window->catalog.entries.count; i++) {
        const CatalogEntry *entry = &window->catalog.entries.items[i];
        if (catalog_entry_suits(entry, "script")) {
            scripts = eggs_hash_int(scripts, (int64_t)entry->stamp);
        }
    }
    uint64_t before = window->upkeep->scripts_seen;
    window->upkeep->scripts_seen = scripts;
    if (window->workspace->types_problem.code == EGGS_ERROR_NOT_FOUND ||
        (before && before != scripts)) {
        learn_types(window);
    }
}

static void watch_game(Window *window) {
    uint64_t before = window->play.messages.revision;
    bool was_running = play_running(&window->play);
    bool ended = was_running && !play_poll(&window->play);
    /* Playing builds the game, which may have gained types. */
    if (ended) {
        learn_types(window);
    }
    if (ended || before != window->play.messages.revision) {
        window_changed(window);
    }
}

static void look_around(Window *window, double now) {
    Upkeep *upkeep = window->upkeep;
    if (upkeep->ticks % (TICKS_BETWEEN_POLLS * POLLS_BETWEEN_SCANS) == 0) {
        catalog_scan(&window->catalog, window->workspace);
        watch_types(window);
    }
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
