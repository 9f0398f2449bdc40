/* What a game asks of its app. */
#include "app/app.h"

void *eggs_app_user(const EggsApp *app) {
    return app->desc.user;
}

EggsLog *eggs_app_log(const EggsApp *app) {
    return app->log;
}

EggsJobs *eggs_app_jobs(const EggsApp *app) {
    return app->jobs;
}

EggsProfiler *eggs_app_profiler(const EggsApp *app) {
    return app->profiler;
}

EggsEvents *eggs_app_events(const EggsApp *app) {
    return app->events;
}

EggsContent *eggs_app_content(const EggsApp *app) {
    return app->content;
}

EggsInput *eggs_app_input(const EggsApp *app) {
    return app->input;
}

EggsAudio *eggs_app_audio(const EggsApp *app) {
    return app->audio;
}

EggsRenderer *eggs_app_renderer(const EggsApp *app) {
    return app->graphics.renderer;
}

const EggsCanvas *eggs_app_canvas(const EggsApp *app) {
    return &app->desc.canvas;
}

EggsArena *eggs_app_scratch(const EggsApp *app) {
    return app->scratch;
}

uint64_t eggs_app_seed(const EggsApp *app) {
    return app->flags.seed;
}

int64_t eggs_app_ticks(const EggsApp *app) {
    return app->ticks;
}

bool eggs_app_skips_menus(const EggsApp *app) {
    return app->skips_menus;
}

void eggs_app_finish(EggsApp *app, EggsOutcome outcome) {
    app->outcome = outcome;
    app->stopping = app->stopping || app->skips_menus;
}

void eggs_app_quit(EggsApp *app) {
    app->stopping = true;
}

void eggs_app_fail(EggsApp *app, const EggsError *error) {
    if (app->failure.code == EGGS_ERROR_NONE) {
        app->failure = *error;
        app->failure.code = error->code == EGGS_ERROR_NONE ? EGGS_ERROR_VALUE : error->code;
    }
    app->stopping = true;
}
