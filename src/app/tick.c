/* One tick: input, the screens, and the check against a replay. */
#include "app/app.h"

#include "eggs/core/hash.h"
#include "input/input.h"

void eggs_app_poll(EggsApp *app) {
    EggsDeviceEvent event;
    while (app->platform && eggs_platform_poll(app->platform, &event)) {
        app->stopping = app->stopping || event.kind == EGGS_DEVICE_QUIT;
        if (!app->replay) {
            eggs_input_handle(app->input, &event);
        }
    }
}

static bool has_screen_to_play(const EggsApp *app) {
    for (int i = 0; i < app->screens.count; i++) {
        const EggsScreen *screen = app->screens.items[i];
        EggsScreenKind kind = screen->desc.kind;
        if (!screen->closed && (kind == EGGS_SCREEN_PLAIN || kind == EGGS_SCREEN_DIALOG)) {
            return true;
        }
    }
    return false;
}

bool eggs_app_is_over(const EggsApp *app) {
    return app->stopping || !has_screen_to_play(app) ||
           (app->flags.ticks != EGGS_FLAG_NOT_GIVEN && app->ticks >= app->flags.ticks) ||
           (app->replay && eggs_replay_ended(app->replay));
}

static void let_bot_play(EggsApp *app) {
    /* The devices still say who has joined, but what they press is not the bot's. */
    EggsInputFrame devices = app->frame;
    eggs_input_tick(app->input, &devices);
    eggs_input_frame_next(&app->frame);
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        app->frame.players[player].joined = devices.players[player].joined;
    }
    if (eggs_menu_pressed(&devices, EGGS_MENU_OVERLAY)) {
        eggs_menu_press(&app->frame, EGGS_MENU_OVERLAY);
    }
    app->stopping = app->stopping || eggs_menu_pressed(&devices, EGGS_MENU_BACK);
    for (int i = 0; i < app->visited.count; i++) {
        EggsScreen *screen = app->visited.items[i];
        if (screen->ticking && screen->desc.bot) {
            screen->desc.bot(screen, screen->state, &app->frame);
        }
    }
}

static bool gather_input(EggsApp *app) {
    EggsError error;
    if (app->replay) {
        if (!eggs_replay_input(app->replay, &app->frame, &error)) {
            eggs_app_fail(app, &error);
            return false;
        }
    } else if (app->flags.bot) {
        let_bot_play(app);
    } else {
        eggs_input_tick(app->input, &app->frame);
    }
    if (app->recorder) {
        eggs_recorder_input(app->recorder, &app->frame);
    }
    return true;
}

static void tick_screen(EggsScreen *screen, const EggsInputFrame *frame) {
    static const EggsInputFrame nothing;
    screen->ticking = screen->ticking && eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING;
    if (screen->ticking && screen->desc.tick) {
        bool deaf = screen->desc.kind == EGGS_SCREEN_BACKDROP;
        screen->desc.tick(screen, screen->state, deaf ? &nothing : frame);
    }
    if (screen->ticking && screen->stage && !screen->closed) {
        eggs_stage_tick(screen->stage);
    }
}

static void choose_ticking_screens(EggsApp *app) {
    for (int i = 0; i < app->visited.count; i++) {
        EggsScreen *screen = app->visited.items[i];
        bool running = eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING;
        if (running && !screen->ticking) {
            /* The key that said "Resume" is often the one that fires, and it is still down. */
            eggs_input_spend_menu_press(app->input, &app->frame);
            eggs_input_rest_menus(app->input);
        }
        screen->ticking = running;
    }
}

void eggs_app_tick(EggsApp *app) {
    if (eggs_app_is_over(app)) {
        return;
    }
    eggs_profiler_begin(app->profiler, "tick");
    eggs_arena_reset(app->scratch);
    eggs_app_list_screens(app);
    choose_ticking_screens(app);
    if (gather_input(app)) {
        for (int i = 0; i < app->visited.count; i++) {
            tick_screen(app->visited.items[i], &app->frame);
        }
        app->ticks++;
        eggs_app_free_closed_screens(app);
        eggs_app_check_tick(app);
    }
    eggs_profiler_end(app->profiler);
}

uint64_t eggs_app_hash(EggsApp *app) {
    uint64_t hash = eggs_hash_int(EGGS_HASH_START, app->ticks);
    hash = eggs_hash_int(hash, app->outcome);
    for (int i = 0; i < app->screens.count; i++) {
        EggsScreen *screen = app->screens.items[i];
        hash = eggs_hash_int(eggs_hash_text(hash, screen->desc.id), screen->mode);
        hash = screen->desc.hash ? screen->desc.hash(screen, screen->state, hash) : hash;
        hash = screen->stage ? eggs_stage_hash(screen->stage, hash) : hash;
    }
    return app->desc.hash ? app->desc.hash(app, hash) : hash;
}
