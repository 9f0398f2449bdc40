#include "eggs/geometry/bit_mask.h"

EggsPixelGrid eggs_pixel_grid_place(EggsVec2 position, EggsVec2 origin, EggsVec2 scale,
                                    float rotation) {
    float sine = rotation == 0 ? 0 : eggs_sin(rotation);
    float cosine = rotation == 0 ? 1 : eggs_cos(rotation);
    EggsPixelGrid grid;
    grid.across = eggs_vec2(cosine * scale.x, sine * scale.x);
    grid.down = eggs_vec2(-sine * scale.y, cosine * scale.y);
    grid.corner = eggs_vec2_add_scaled(position, grid.across, -origin.x);
    grid.corner = eggs_vec2_add_scaled(grid.corner, grid.down, -origin.y);
    return grid;
}

EggsTurnedBox eggs_pixel_grid_box(EggsPixelGrid grid, EggsRect pixels) {
    EggsTurnedBox box;
    box.corner = eggs_vec2_add_scaled(grid.corner, grid.across, pixels.x);
    box.corner = eggs_vec2_add_scaled(box.corner, grid.down, pixels.y);
    box.across = eggs_vec2_scale(grid.across, pixels.width);
    box.down = eggs_vec2_scale(grid.down, pixels.height);
    return box;
}

EggsBox2 eggs_turned_box_bounds(EggsTurnedBox box) {
    EggsVec2 zero = {0, 0};
    EggsVec2 back = eggs_vec2_add(eggs_vec2_min(box.across, zero), eggs_vec2_min(box.down, zero));
    EggsVec2 on = eggs_vec2_add(eggs_vec2_max(box.across, zero), eggs_vec2_max(box.down, zero));
    return (EggsBox2){eggs_vec2_add(box.corner, back), eggs_vec2_add(box.corner, on)};
}

static double cross(EggsVec2 side, double x, double y) {
    return (double)side.x * y - (double)side.y * x;
}

/* The box's extent at right angles to `side`, in units that are the same for every box. */
static void project(EggsTurnedBox box, EggsVec2 side, double *low, double *high) {
    double corner = cross(side, box.corner.x, box.corner.y);
    double across = cross(side, box.across.x, box.across.y);
    double down = cross(side, box.down.x, box.down.y);
    *low = corner + fmin(across, 0) + fmin(down, 0);
    *high = corner + fmax(across, 0) + fmax(down, 0);
}

bool eggs_turned_box_overlaps(EggsTurnedBox a, EggsTurnedBox b) {
    const EggsVec2 sides[] = {a.across, a.down, b.across, b.down};
    for (int index = 0; index < EGGS_COUNT(sides); index++) {
        double a_low, a_high, b_low, b_high;
        project(a, sides[index], &a_low, &a_high);
        project(b, sides[index], &b_low, &b_high);
        /* Written so that NaN, and a box with no area, count as apart. */
        if (!(a_low < b_high && b_low < a_high && a_low < a_high && b_low < b_high)) {
            return false;
        }
    }
    return true;
}
