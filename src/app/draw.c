/* One frame: the screens fill the draw list and the batch, and the renderer draws them. */
#include "app/app.h"

#include "eggs/sprite.h"
#include "sprite/batch.h"

static void draw_screen(EggsScreen *screen, EggsDrawing drawing) {
    EggsScreenMode mode = eggs_screen_mode(screen);
    if (mode == EGGS_SCREEN_HIDDEN) {
        return;
    }
    if (mode == EGGS_SCREEN_FROZEN || !screen->ticking) {
        drawing.alpha = 1;
        drawing.seconds = 0;
    }
    eggs_batch_next_sheet(drawing.batch);
    eggs_batch_set_canvas(drawing.batch, &screen->app->desc.canvas);
    if (screen->desc.draw) {
        screen->desc.draw(screen, screen->state, &drawing);
    }
    if (screen->stage) {
        eggs_stage_draw(screen->stage, drawing.list, drawing.size, drawing.alpha);
    }
}

static const EggsError *find_broken_edit(const EggsApp *app) {
    const EggsError *problem = eggs_content_problem(app->content);
    for (int i = 0; i < app->screens.count && !problem; i++) {
        const EggsStage *stage = app->screens.items[i]->stage;
        problem = stage ? eggs_stage_problem(stage) : NULL;
    }
    return problem;
}

static void draw_broken_edit(EggsBatch *batch, const EggsError *problem) {
    const float margin = 12;
    char text[sizeof *problem];
    eggs_error_text(problem, text, sizeof text);
    eggs_batch_next_sheet(batch);
    EggsRect band = eggs_batch_bounds(batch);
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = 18;
    style.wrap_width = band.width - 2 * margin;
    band.height = eggs_batch_measure_text(batch, text, &style).y + 2 * margin;
    eggs_batch_add_rect(batch, band, eggs_color(0.55f, 0.05f, 0.05f, 0.92f));
    eggs_batch_add_text(batch, text, eggs_vec2(band.x + margin, band.y + margin), &style);
}

void eggs_app_draw(EggsApp *app, float alpha, float seconds) {
    const EggsDrawing drawing = {app->list, app->batch, eggs_app_size(app), alpha, seconds};
    eggs_profiler_begin(app->profiler, "draw list");
    eggs_arena_reset(app->scratch);
    eggs_draw_list_begin(app->list,
                         fmax(0, (double)app->ticks - 1 + alpha) / EGGS_TICKS_PER_SECOND);
    eggs_batch_begin(app->batch, (int)drawing.size.x, (int)drawing.size.y);
    eggs_app_list_screens(app);
    bool hides_cursor = false;
    for (int i = 0; i < app->visited.count; i++) {
        EggsScreen *screen = app->visited.items[i];
        draw_screen(screen, drawing);
        hides_cursor |=
            screen->desc.hides_cursor && eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING;
    }
    if (app->platform) {
        eggs_platform_show_cursor(app->platform, !hides_cursor);
    }
    const EggsError *problem = find_broken_edit(app);
    if (problem) {
        draw_broken_edit(app->batch, problem);
    }
    eggs_profiler_end(app->profiler);

    if (app->graphics.renderer) {
        if (!app->graphics.headless) {
            eggs_gpu_set_output(app->graphics.gpu, 0, (int)drawing.size.x, (int)drawing.size.y);
        }
        eggs_renderer_draw(app->graphics.renderer, app->list);
    }
}
