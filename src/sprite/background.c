#include "eggs/sprite/background.h"

#include "core/check.h"
#include "sprite/batch.h"

/* Bounds the work for a picture that is scaled to almost nothing. */
enum { MAX_CELLS_ALONG = 512 };

/* The cells that show along one axis. The first of them starts at `start`. */
typedef struct Cells {
    float start, size;
    int first, count;
} Cells;

EggsBackground eggs_background_defaults(void) {
    return (EggsBackground){.from_defaults = EGGS_FROM_DEFAULTS,
                            .scale = {1, 1},
                            .parallax = {1, 1},
                            .tint = {1, 1, 1, 1}};
}

/* The background as a grid, even if that has one cell. */
static EggsBackground as_grid(const EggsBackground *background) {
    EGGS_CHECK_DEFAULTS(background);
    EggsBackground grid = *background;
    if (!grid.grid) {
        grid.grid = &background->picture;
        grid.columns = 1;
        grid.rows = 1;
    }
    EGGS_CHECK(grid.columns > 0 && grid.rows > 0, "a grid needs its columns and rows");
    return grid;
}

static EggsVec2 cell_size(const EggsBackground *grid) {
    EggsRect source = grid->grid[0].source;
    return eggs_vec2(source.width * grid->scale.x, source.height * grid->scale.y);
}

static Cells visible_cells(double start, float size, int total, bool wrap, float view_start,
                           float view_size) {
    if (!(size > 0) || !isfinite(size) || !isfinite(start)) {
        return (Cells){0};
    }
    double first = floor((view_start - start) / size);
    double end = ceil((view_start + view_size - start) / size);
    if (!wrap) {
        first = fmax(first, 0);
        end = fmin(end, total);
    }
    double count = fmin(fmax(end - first, 0), MAX_CELLS_ALONG);
    double wrapped = fmod(fmod(first, total) + total, total);
    return (Cells){(float)(start + first * size), size, (int)wrapped, (int)count};
}

static void add_cells(EggsBatch *batch, const EggsBackground *grid, Cells across, Cells down) {
    for (int y = 0; y < down.count; y++) {
        int row = (down.first + y) % grid->rows;
        for (int x = 0; x < across.count; x++) {
            int column = (across.first + x) % grid->columns;
            EggsBox2 box = {
                {across.start + (float)x * across.size, down.start + (float)y * down.size},
                {across.start + (float)(x + 1) * across.size,
                 down.start + (float)(y + 1) * down.size}};
            eggs_batch_cover_box(batch, grid->grid[row * grid->columns + column], box, grid->tint);
        }
    }
}

static void add_background(EggsBatch *batch, const EggsBackground *background, EggsVec2 scroll) {
    EggsBackground grid = as_grid(background);
    EggsRect view = batch->settings.canvas.bounds;
    if (grid.stretch) {
        add_cells(batch, &grid, (Cells){view.x, view.width / (float)grid.columns, 0, grid.columns},
                  (Cells){view.y, view.height / (float)grid.rows, 0, grid.rows});
        return;
    }
    EggsVec2 size = cell_size(&grid);
    double left = grid.position.x - (double)scroll.x * grid.parallax.x;
    double top = grid.position.y - (double)scroll.y * grid.parallax.y;
    add_cells(batch, &grid,
              visible_cells(left, size.x, grid.columns, grid.wrap_x, view.x, view.width),
              visible_cells(top, size.y, grid.rows, grid.wrap_y, view.y, view.height));
}

void eggs_batch_add_backgrounds(EggsBatch *batch, const EggsBackground *layers, int count,
                                EggsVec2 scroll) {
    EggsPixelGrid to_pixels = batch->settings.to_pixels;
    eggs_batch_set_camera(batch, NULL);
    for (int index = 0; index < count; index++) {
        add_background(batch, &layers[index], scroll);
    }
    batch->settings.to_pixels = to_pixels;
}

static float clamp_axis(float scroll, float position, float spare, float parallax) {
    if (!(parallax > 0)) {
        return scroll;
    }
    return eggs_clamp(scroll, position / parallax, (position + eggs_max(spare, 0)) / parallax);
}

EggsVec2 eggs_background_clamp_scroll(const EggsBackground *background, EggsRect view,
                                      EggsVec2 scroll) {
    EggsBackground grid = as_grid(background);
    EggsVec2 size = cell_size(&grid);
    if (!grid.stretch && !grid.wrap_x) {
        float spare = size.x * (float)grid.columns - view.width;
        scroll.x = clamp_axis(scroll.x, grid.position.x - view.x, spare, grid.parallax.x);
    }
    if (!grid.stretch && !grid.wrap_y) {
        float spare = size.y * (float)grid.rows - view.height;
        scroll.y = clamp_axis(scroll.y, grid.position.y - view.y, spare, grid.parallax.y);
    }
    return scroll;
}
