/* The overlay's two panels: where the frame's time goes, and counts. */
#include "kit/overlay/overlay.h"

#include "core/number.h"
#include "eggs/sprite.h"

#include <inttypes.h>

/* In the units of the default canvas. */
#define MARGIN 10.0f
#define ROW_HEIGHT 17.0f
#define TIMES_WIDTH 290.0f
#define COUNTS_WIDTH 200.0f
#define GRAPH_HEIGHT 48.0f
#define INDENT 10.0f

#define BUDGET_SECONDS EGGS_TICK_SECONDS

/* Zones that take less are left out, so that those of closed screens go away. */
#define LEAST_SECONDS 1e-6

enum { MOST_ROWS = 34 };

static const EggsColor plain = {0.86f, 0.9f, 0.95f, 1};
static const EggsColor good = {0.35f, 0.82f, 0.45f, 1};
static const EggsColor slow = {1, 0.75f, 0.25f, 1};
static const EggsColor bad = {1, 0.35f, 0.3f, 1};

/* Draws a panel, and returns its first row. */
static EggsRect draw_panel(EggsBatch *batch, EggsRect rect) {
    EggsRoundRect panel = eggs_round_rect_defaults();
    panel.rect = rect;
    panel.radius = 6;
    panel.color = eggs_color(0.03f, 0.04f, 0.06f, 0.88f);
    eggs_batch_add_round_rect(batch, &panel);
    return (EggsRect){rect.x + MARGIN, rect.y + MARGIN, rect.width - 2 * MARGIN, ROW_HEIGHT};
}

static void draw_row(EggsBatch *batch, EggsRect *row, int depth, const char *name,
                     const char *value, EggsColor color) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = 13;
    style.color = color;
    style.vertical_align = EGGS_ALIGN_CENTER;
    float middle = row->y + row->height / 2;
    eggs_batch_add_text(batch, name, eggs_vec2(row->x + (float)depth * INDENT, middle), &style);
    style.align = EGGS_ALIGN_END;
    eggs_batch_add_text(batch, value, eggs_vec2(row->x + row->width, middle), &style);
    row->y += row->height;
}

/* A little over the budget is still one refresh of a display. */
static EggsColor verdict(float seconds) {
    if (seconds <= 1.1f * BUDGET_SECONDS) {
        return good;
    }
    return seconds <= 2.1f * BUDGET_SECONDS ? slow : bad;
}

/* The graph is three budgets high, with a line at one. */
static void draw_graph(const EggsOverlay *overlay, EggsBatch *batch, EggsRect area) {
    float width = area.width / EGGS_OVERLAY_FRAMES;
    float bottom = area.y + area.height;
    for (int i = 0; i < EGGS_OVERLAY_FRAMES; i++) {
        float seconds = overlay->frame_seconds[(overlay->next_frame + i) % EGGS_OVERLAY_FRAMES];
        float height = area.height * eggs_min(seconds / (3 * BUDGET_SECONDS), 1);
        eggs_batch_add_rect(batch,
                            (EggsRect){area.x + (float)i * width, bottom - height, width, height},
                            verdict(seconds));
    }
    eggs_batch_add_rect(batch, (EggsRect){area.x, bottom - area.height / 3, area.width, 1},
                        eggs_color(1, 1, 1, 0.5f));
}

static void draw_summary(const EggsOverlay *overlay, EggsArena *scratch, EggsBatch *batch,
                         EggsRect *row) {
    float total = 0;
    float worst = 0;
    int frames = 0;
    for (int i = 0; i < EGGS_OVERLAY_FRAMES; i++) {
        total += overlay->frame_seconds[i];
        worst = eggs_max(worst, overlay->frame_seconds[i]);
        frames += overlay->frame_seconds[i] > 0;
    }
    float mean = frames ? total / (float)frames : 0;
    EggsNumberText rate = eggs_number_fixed_text(frames ? 1 / mean : 0, 0);
    draw_row(batch, row, 0, eggs_arena_format(scratch, "%s fps", rate.text),
             eggs_arena_format(scratch, "%s ms, worst %s",
                               eggs_number_fixed_text(mean * 1000, 1).text,
                               eggs_number_fixed_text(worst * 1000, 1).text),
             verdict(mean));
}

static void draw_zone(EggsBatch *batch, EggsRect *row, const EggsProfilerZone *zone) {
    float share = eggs_min((float)zone->average_seconds / BUDGET_SECONDS, 1);
    eggs_batch_add_rect(batch, (EggsRect){row->x, row->y + 1, row->width * share, row->height - 2},
                        eggs_color(0.25f, 0.5f, 0.95f, 0.4f));
    draw_row(batch, row, zone->depth, zone->name,
             eggs_number_fixed_text(zone->average_seconds * 1000, 2).text, plain);
}

/* Adds the zones inside `parent`, each followed by its own, and returns the new count. */
static int list_zones(const EggsProfiler *profiler, int parent, const EggsProfilerZone **zones,
                      int count) {
    for (int i = parent + 1; i < eggs_profiler_zone_count(profiler) && count < MOST_ROWS; i++) {
        const EggsProfilerZone *zone = eggs_profiler_zone(profiler, i);
        if (zone->parent == parent && zone->average_seconds >= LEAST_SECONDS) {
            zones[count] = zone;
            count = list_zones(profiler, i, zones, count + 1);
        }
    }
    return count;
}

static void draw_times(const EggsOverlay *overlay, EggsApp *app, EggsBatch *batch) {
    const EggsProfilerZone *zones[MOST_ROWS];
    int count = list_zones(eggs_app_profiler(app), -1, zones, 0);
    EggsRect bounds = eggs_batch_bounds(batch);
    float height = (float)(count + 1) * ROW_HEIGHT + GRAPH_HEIGHT + 3 * MARGIN;
    EggsRect row =
        draw_panel(batch, (EggsRect){bounds.x + MARGIN, bounds.y + MARGIN, TIMES_WIDTH, height});
    draw_summary(overlay, eggs_app_scratch(app), batch, &row);
    draw_graph(overlay, batch, (EggsRect){row.x, row.y + MARGIN / 2, row.width, GRAPH_HEIGHT});
    row.y += GRAPH_HEIGHT + MARGIN;
    for (int i = 0; i < count; i++) {
        draw_zone(batch, &row, zones[i]);
    }
}

static void draw_counts(const EggsOverlay *overlay, EggsApp *app, EggsBatch *batch) {
    int count = overlay->counts.count < MOST_ROWS ? overlay->counts.count : MOST_ROWS;
    EggsRect bounds = eggs_batch_bounds(batch);
    EggsRect row = draw_panel(batch, (EggsRect){bounds.x + bounds.width - MARGIN - COUNTS_WIDTH,
                                                bounds.y + MARGIN, COUNTS_WIDTH,
                                                (float)count * ROW_HEIGHT + 2 * MARGIN});
    for (int i = 0; i < count; i++) {
        const EggsOverlayCount *item = &overlay->counts.items[i];
        draw_row(batch, &row, 0, item->name,
                 eggs_arena_format(eggs_app_scratch(app), "%" PRId64, item->count), plain);
    }
}

void eggs_overlay_draw_figures(const EggsOverlay *overlay, EggsApp *app, EggsBatch *batch) {
    draw_times(overlay, app, batch);
    draw_counts(overlay, app, batch);
}
