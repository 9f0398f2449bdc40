/* The overlay's screen, and gathering what it shows. */
#include "kit/overlay/overlay.h"

#include "app/app.h"
#include "audio/audio.h"
#include "core/clock.h"
#include "core/text.h"
#include "eggs/crowd.h"

#include <limits.h>

static EggsOverlay *find_showing(const EggsApp *app, EggsOverlayPage page) {
    EggsScreen *screen = eggs_screen_find(app, EGGS_OVERLAY_ID);
    EggsOverlay *overlay = screen ? eggs_screen_state(screen) : NULL;
    return overlay && overlay->page >= page ? overlay : NULL;
}

void eggs_overlay_count(EggsApp *app, const char *name, int64_t count) {
    EggsOverlay *overlay = find_showing(app, EGGS_OVERLAY_FIGURES);
    if (overlay) {
        EggsOverlayCount *added = EGGS_ARRAY_ADD(&overlay->counts);
        eggs_text_copy(added->name, sizeof added->name, name);
        added->count = count;
    }
}

bool eggs_overlay_shows_shapes(const EggsApp *app) {
    return find_showing(app, EGGS_OVERLAY_SHAPES);
}

void eggs_overlay_line(EggsApp *app, EggsVec3 from, EggsVec3 to, EggsColor color) {
    EggsOverlay *overlay = find_showing(app, EGGS_OVERLAY_SHAPES);
    if (overlay) {
        EGGS_ARRAY_PUSH(&overlay->lines, (EggsOverlayLine){from, to, color});
    }
}

static void add_navigation(EggsApp *app, EggsOverlayNav shown) {
    EggsOverlay *overlay = find_showing(app, EGGS_OVERLAY_SHAPES);
    if (overlay) {
        EGGS_ARRAY_PUSH(&overlay->navigation, shown);
    }
}

void eggs_overlay_grid(EggsApp *app, const EggsNavGrid *grid, int size) {
    add_navigation(app, (EggsOverlayNav){.grid = grid, .size = size});
}

void eggs_overlay_flow(EggsApp *app, const EggsFlow *flow) {
    add_navigation(app, (EggsOverlayNav){.flow = flow});
}

void eggs_overlay_path(EggsApp *app, const EggsNavPath *path) {
    add_navigation(app, (EggsOverlayNav){.path = path});
}

static void count_physics(EggsApp *app) {
    int bodies = 0;
    int polygons = 0;
    for (int i = 0; i < app->screens.count; i++) {
        const EggsStage *stage = app->screens.items[i]->stage;
        bodies += stage ? eggs_crowd_body_count(eggs_stage_crowd(stage)) : 0;
        polygons += stage ? eggs_crowd_polygon_count(eggs_stage_crowd(stage)) : 0;
    }
    if (bodies + polygons > 0) {
        eggs_overlay_count(app, "bodies", bodies);
        eggs_overlay_count(app, "polygons", polygons);
    }
}

static void count_engine(EggsApp *app, const EggsDrawing *drawing) {
    count_physics(app);
    if (eggs_app_renderer(app) && eggs_draw_list_view_count(drawing->list) > 0) {
        EggsRenderStats stats = eggs_renderer_stats(eggs_app_renderer(app));
        eggs_overlay_count(app, "draw calls", stats.draw_calls);
        eggs_overlay_count(app, "triangles", stats.triangles);
        eggs_overlay_count(app, "models", stats.instances);
        eggs_overlay_count(app, "animated", stats.animated_instances);
        eggs_overlay_count(app, "lights", stats.lights);
        eggs_overlay_count(app, "most in a tile", stats.max_lights_in_tile);
    }
    eggs_overlay_count(app, "sprites", eggs_batch_count(drawing->batch));
    eggs_overlay_count(app, "sounds", eggs_audio_heard_count(eggs_app_audio(app)));
}

static void note_frame(EggsOverlay *overlay) {
    double now = eggs_clock_seconds();
    if (overlay->last_frame_seconds > 0) {
        overlay->frame_seconds[overlay->next_frame] = (float)(now - overlay->last_frame_seconds);
        overlay->next_frame = (overlay->next_frame + 1) % EGGS_OVERLAY_FRAMES;
    }
    overlay->last_frame_seconds = now;
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    EggsOverlay *overlay = state;
    EggsApp *app = eggs_screen_app(screen);
    note_frame(overlay);
    if (overlay->page != EGGS_OVERLAY_HIDDEN) {
        count_engine(app, drawing);
        if (overlay->page == EGGS_OVERLAY_SHAPES) {
            eggs_overlay_draw_shapes(overlay, app, drawing);
        }
        eggs_batch_reset(drawing->batch);
        eggs_overlay_draw_figures(overlay, app, drawing->batch);
    }
    overlay->counts.count = 0;
    overlay->lines.count = 0;
    overlay->navigation.count = 0;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    EggsOverlay *overlay = state;
    if (eggs_menu_pressed(input, EGGS_MENU_OVERLAY)) {
        overlay->page = (overlay->page + 1) % EGGS_OVERLAY_PAGE_COUNT;
    }
}

static void close_overlay(EggsScreen *screen, void *state) {
    (void)screen;
    EggsOverlay *overlay = state;
    EGGS_ARRAY_FREE(&overlay->counts);
    EGGS_ARRAY_FREE(&overlay->lines);
    EGGS_ARRAY_FREE(&overlay->navigation);
}

bool eggs_overlay_open(EggsApp *app, EggsError *error) {
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = EGGS_OVERLAY_ID;
    desc.kind = EGGS_SCREEN_OVERLAY;
    desc.order = INT_MAX;
    desc.state_size = sizeof(EggsOverlay);
    desc.tick = tick;
    desc.draw = draw;
    desc.close = close_overlay;
    return eggs_screen_open(app, &desc, error);
}
