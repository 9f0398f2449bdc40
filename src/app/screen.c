#include "app/app.h"

#include "core/check.h"

EggsScreenDesc eggs_screen_defaults(void) {
    return (EggsScreenDesc){.from_defaults = EGGS_FROM_DEFAULTS, .kind = EGGS_SCREEN_PLAIN};
}

static bool lies_over(const EggsScreenDesc *a, const EggsScreenDesc *b) {
    return a->kind != b->kind ? a->kind > b->kind : a->order > b->order;
}

static void insert(EggsApp *app, EggsScreen *screen) {
    EGGS_ARRAY_PUSH(&app->screens, screen);
    EggsScreen **screens = app->screens.items;
    for (int i = app->screens.count - 1; i > 0 && lies_over(&screens[i - 1]->desc, &screen->desc);
         i--) {
        screens[i] = screens[i - 1];
        screens[i - 1] = screen;
    }
}

EggsScreen *eggs_screen_open(EggsApp *app, const EggsScreenDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->id, "a screen needs an id");
    if (eggs_screen_find(app, desc->id)) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the screen '%s' is already open",
                       desc->id);
        return NULL;
    }
    EggsArena *arena = eggs_arena_create();
    EggsScreen *screen = EGGS_ARENA_NEW(arena, EggsScreen, 1);
    *screen = (EggsScreen){.app = app, .desc = *desc, .arena = arena};
    screen->desc.id = eggs_arena_copy_text(arena, desc->id);
    screen->state = eggs_arena_alloc(arena, desc->state_size, 1);
    insert(app, screen);
    EggsError cause;
    eggs_error_set(&cause, EGGS_ERROR_VALUE, NULL, 0, "the screen '%s' could not open", desc->id);
    if (desc->open && !desc->open(screen, screen->state, &cause)) {
        eggs_screen_close(screen);
        eggs_error_set(error, cause.code, cause.file, cause.line, "%s", cause.cause);
        return NULL;
    }
    return screen;
}

EggsScreen *eggs_screen_switch(EggsApp *app, const EggsScreenDesc *desc) {
    EGGS_CHECK(desc->id, "a screen needs an id");
    eggs_screen_close(eggs_screen_find(app, desc->id));
    EggsError error;
    EggsScreen *screen = eggs_screen_open(app, desc, &error);
    if (!screen) {
        eggs_app_fail(app, &error);
    }
    return screen;
}

void eggs_screen_close(EggsScreen *screen) {
    if (screen) {
        screen->closed = true;
    }
}

static void free_screen(EggsScreen *screen) {
    /* The stage's systems may use the screen's state, so they go first. */
    eggs_stage_destroy(screen->stage);
    screen->stage = NULL;
    if (screen->desc.close) {
        screen->desc.close(screen, screen->state);
    }
    for (int i = 0; i < screen->assets.count; i++) {
        eggs_asset_release(screen->app->content, screen->assets.items[i]);
    }
    EGGS_ARRAY_FREE(&screen->assets);
    eggs_ui_destroy(screen->ui);
    eggs_stage_destroy(screen->stage);
    eggs_arena_destroy(screen->arena);
}

void eggs_app_free_closed_screens(EggsApp *app) {
    for (int i = app->screens.count - 1; i >= 0; i--) {
        EggsScreen *screen = app->screens.items[i];
        if (screen->closed) {
            EGGS_ARRAY_REMOVE(&app->screens, i);
            free_screen(screen);
            /* Its `close` may have opened or closed others, so start again from the top. */
            i = app->screens.count;
        }
    }
}

void eggs_app_list_screens(EggsApp *app) {
    app->visited.count = 0;
    for (int i = 0; i < app->screens.count; i++) {
        EGGS_ARRAY_PUSH(&app->visited, app->screens.items[i]);
    }
}

EggsScreen *eggs_screen_find(const EggsApp *app, const char *id) {
    for (int i = 0; i < app->screens.count; i++) {
        EggsScreen *screen = app->screens.items[i];
        if (!screen->closed && strcmp(screen->desc.id, id) == 0) {
            return screen;
        }
    }
    return NULL;
}

void eggs_screen_set_mode(EggsScreen *screen, EggsScreenMode mode) {
    screen->mode = mode;
}

static bool is_under_dialog(const EggsScreen *screen) {
    const EggsApp *app = screen->app;
    for (int i = app->screens.count - 1; i >= 0 && app->screens.items[i] != screen; i--) {
        const EggsScreen *above = app->screens.items[i];
        if (above->desc.kind == EGGS_SCREEN_DIALOG && above->mode == EGGS_SCREEN_RUNNING &&
            !above->closed) {
            return true;
        }
    }
    return false;
}

EggsScreenMode eggs_screen_mode(const EggsScreen *screen) {
    if (screen->closed) {
        return EGGS_SCREEN_HIDDEN;
    }
    bool held = screen->mode == EGGS_SCREEN_RUNNING && screen->desc.kind != EGGS_SCREEN_BACKDROP &&
                is_under_dialog(screen);
    return held ? EGGS_SCREEN_FROZEN : screen->mode;
}

EggsApp *eggs_screen_app(const EggsScreen *screen) {
    return screen->app;
}

void *eggs_screen_state(const EggsScreen *screen) {
    return screen->state;
}

void *eggs_screen_user(const EggsScreen *screen) {
    return screen->desc.user;
}

EggsArena *eggs_screen_arena(const EggsScreen *screen) {
    return screen->arena;
}

EggsAsset eggs_screen_keep(EggsScreen *screen, EggsAsset asset) {
    if (asset.generation) {
        EGGS_ARRAY_PUSH(&screen->assets, asset);
    }
    return asset;
}

EggsStage *eggs_screen_stage(EggsScreen *screen) {
    if (!screen->stage) {
        const EggsApp *app = screen->app;
        EggsStageDesc desc = eggs_stage_defaults();
        desc.content = app->content;
        desc.types = app->types;
        desc.log = app->log;
        desc.profiler = app->profiler;
        desc.crowd.jobs = app->jobs;
        desc.crowd.simd = app->flags.simd;
        screen->stage = eggs_stage_create(&desc);
    }
    return screen->stage;
}

EggsUi *eggs_screen_ui(EggsScreen *screen) {
    if (screen->ui) {
        return screen->ui;
    }
    EggsUiDesc desc = eggs_ui_defaults();
    desc.content = screen->app->content;
    desc.canvas = screen->app->desc.canvas;
    EggsError error;
    screen->ui = eggs_ui_create(&desc, &error);
    if (!screen->ui) {
        /* The built-in theme stands in for the rest of this last tick. */
        eggs_app_fail(screen->app, &error);
        desc.content = NULL;
        screen->ui = eggs_ui_create(&desc, NULL);
    }
    return screen->ui;
}
