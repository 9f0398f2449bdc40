/* The two loops: against the clock in a window, and as fast as possible with none. */
#include "app/app.h"

#include "app/pacer.h"
#include "audio/audio.h"
#include "core/clock.h"

#include <signal.h>

/* Without vsync, frames are held to this rate, and a minimised window only ticks. */
#define SHORTEST_FRAME_SECONDS (1.0 / 500)
#define LONGEST_LOOK_SECONDS 0.25
#define RELOAD_EVERY_SECONDS 0.25

/* A signal's handler can reach nothing but a global. */
static volatile sig_atomic_t interrupted;

static void note_interruption(int number) {
    (void)number;
    interrupted = 1;
}

/* An interrupted run still writes its results. A second signal ends the program as usual. */
static void run_headless(EggsApp *app) {
    const struct sigaction graceful = {.sa_handler = note_interruption,
                                       .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    struct sigaction old_interrupt;
    struct sigaction old_terminate;
    interrupted = 0;
    sigaction(SIGINT, &graceful, &old_interrupt);
    sigaction(SIGTERM, &graceful, &old_terminate);
    while (!eggs_app_is_over(app) && !interrupted) {
        eggs_app_tick(app);
        eggs_audio_update(app->audio, EGGS_TICK_SECONDS);
        eggs_profiler_next_frame(app->profiler);
    }
    sigaction(SIGINT, &old_interrupt, NULL);
    sigaction(SIGTERM, &old_terminate, NULL);
}

static void reload_content(EggsApp *app, bool scenes_too) {
    int reloaded = eggs_content_poll(app->content);
    for (int i = 0; i < app->screens.count && scenes_too; i++) {
        EggsStage *stage = app->screens.items[i]->stage;
        reloaded += stage ? eggs_stage_reload(stage) : 0;
    }
    if (scenes_too) {
        /* Sound is an output, so this does not end a recording. */
        eggs_audio_reload_cues(app->audio);
    }
    app->reloads += reloaded;
    if (reloaded > 0 && app->recorder) {
        eggs_log_write(app->log, EGGS_LOG_WARNING, app->flags.record, 0,
                       "the content has changed, so the recording ends here");
        eggs_app_end_recording(app);
    }
}

static void run_ticks(EggsApp *app, EggsPacer *pacer) {
    double start = eggs_clock_seconds();
    while (!eggs_app_is_over(app) && eggs_pacer_take_tick(pacer, eggs_clock_seconds() - start)) {
        eggs_app_tick(app);
        if (!app->replay && eggs_menu_pressed(&app->frame, EGGS_MENU_FULL_SCREEN)) {
            eggs_platform_set_full_screen(app->platform,
                                          !eggs_platform_display(app->platform).full_screen);
        }
    }
}

static void show_frame(EggsApp *app, float alpha, float seconds) {
    if (eggs_platform_display(app->platform).minimized) {
        eggs_clock_sleep(EGGS_TICK_SECONDS);
        return;
    }
    eggs_app_draw(app, alpha, seconds);
    eggs_profiler_begin(app->profiler, "present");
    eggs_platform_present(app->platform);
    eggs_profiler_end(app->profiler);
}

static void run_in_window(EggsApp *app) {
    EggsPacer pacer = {0};
    double last_frame = eggs_clock_seconds();
    double last_reload = last_frame;
    while (!eggs_app_is_over(app)) {
        eggs_clock_sleep(last_frame + SHORTEST_FRAME_SECONDS - eggs_clock_seconds());
        double now = eggs_clock_seconds();
        float seconds = (float)fmin(now - last_frame, LONGEST_LOOK_SECONDS);
        eggs_pacer_begin(&pacer, now - last_frame);
        last_frame = now;
        eggs_app_poll(app);
        if (!app->replay) {
            bool scenes_too = now - last_reload >= RELOAD_EVERY_SECONDS;
            last_reload = scenes_too ? now : last_reload;
            reload_content(app, scenes_too);
        }
        run_ticks(app, &pacer);
        eggs_audio_update(app->audio, seconds);
        show_frame(app, eggs_pacer_alpha(&pacer), seconds);
        eggs_profiler_next_frame(app->profiler);
    }
}

void eggs_app_run(EggsApp *app) {
    if (app->platform) {
        run_in_window(app);
    } else {
        run_headless(app);
    }
}
