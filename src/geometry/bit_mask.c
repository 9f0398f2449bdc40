/* Two masks are tested by carrying each run of solid pixels of one into the other's grid, where it
 * is a parallelogram, and testing the span that it covers in each row a word at a time. */
#include "eggs/geometry/bit_mask.h"

#include "core/check.h"
#include "core/memory.h"

enum { WORD_BITS = 64, PIXEL_BYTES = 4, ALPHA_BYTE = 3 };

/* Overlaps thinner than this, in pixels, are rounding in the two placements. */
static const double SLIVER = 1e-6;

struct EggsBitMask {
    int width, height, row_words;
    int left, top, right, bottom; /* the tight box; the last two are just outside it */
    uint64_t *words;
};

typedef struct Point {
    double x, y;
} Point;

/* One mask's grid, in the other's pixels. */
typedef struct Grid {
    Point corner, across, down;
} Grid;

static void grow_tight_box(EggsBitMask *mask, int x, int y) {
    if (mask->right == 0) {
        mask->left = x;
        mask->top = y;
    }
    mask->left = x < mask->left ? x : mask->left;
    mask->right = x >= mask->right ? x + 1 : mask->right;
    mask->bottom = y + 1;
}

static uint64_t *row_words(const EggsBitMask *mask, int y) {
    return mask->words + (size_t)y * (size_t)mask->row_words;
}

EggsBitMask *eggs_bit_mask_create(const uint8_t *rgba, int width, int height, size_t row_bytes,
                                  int threshold) {
    EGGS_CHECK(width >= 0 && height >= 0, "a mask's size cannot be negative");
    EggsBitMask *mask = EGGS_NEW(EggsBitMask, 1);
    mask->width = width;
    mask->height = height;
    mask->row_words = width / WORD_BITS + 1;
    mask->words = EGGS_NEW(uint64_t, (size_t)mask->row_words * (size_t)height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (rgba[(size_t)y * row_bytes + (size_t)x * PIXEL_BYTES + ALPHA_BYTE] > threshold) {
                row_words(mask, y)[x / WORD_BITS] |= UINT64_C(1) << (x % WORD_BITS);
                grow_tight_box(mask, x, y);
            }
        }
    }
    return mask;
}

void eggs_bit_mask_destroy(EggsBitMask *mask) {
    if (mask) {
        eggs_free(mask->words);
        eggs_free(mask);
    }
}

bool eggs_bit_mask_solid(const EggsBitMask *mask, int x, int y) {
    return x >= 0 && y >= 0 && x < mask->width && y < mask->height &&
           (row_words(mask, y)[x / WORD_BITS] >> (x % WORD_BITS) & 1);
}

EggsRect eggs_bit_mask_tight_box(const EggsBitMask *mask) {
    return (EggsRect){(float)mask->left, (float)mask->top, (float)(mask->right - mask->left),
                      (float)(mask->bottom - mask->top)};
}

/* A step in the world, in the grid's pixels. Not finite if the grid has no area. */
static Point to_pixels(EggsPixelGrid grid, double x, double y) {
    double area = (double)grid.across.x * grid.down.y - (double)grid.across.y * grid.down.x;
    return (Point){(x * grid.down.y - y * grid.down.x) / area,
                   (y * grid.across.x - x * grid.across.y) / area};
}

static Point point_to_pixels(EggsPixelGrid grid, EggsVec2 point) {
    return to_pixels(grid, (double)point.x - grid.corner.x, (double)point.y - grid.corner.y);
}

bool eggs_bit_mask_contains(const EggsBitMask *mask, EggsPixelGrid grid, EggsVec2 point) {
    Point pixel = point_to_pixels(grid, point);
    bool inside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < mask->width && pixel.y < mask->height;
    return inside && eggs_bit_mask_solid(mask, (int)pixel.x, (int)pixel.y);
}

/* The first pixel from `x` up to `end` that is solid, or that is clear; `end` if there is none. */
static int find_pixel(const uint64_t *row, int x, int end, bool solid) {
    while (x < end) {
        uint64_t word = solid ? row[x / WORD_BITS] : ~row[x / WORD_BITS];
        word >>= x % WORD_BITS;
        if (word) {
            x += __builtin_ctzll(word);
            break;
        }
        x += WORD_BITS - x % WORD_BITS;
    }
    return x < end ? x : end;
}

static Point grid_point(const Grid *grid, int x, int y) {
    return (Point){grid->corner.x + x * grid->across.x + y * grid->down.x,
                   grid->corner.y + x * grid->across.y + y * grid->down.y};
}

/* The leftmost and rightmost points of the part of a quadrilateral between two heights. */
static void span_between(const Point corners[4], double top, double bottom, Point *left,
                         Point *right) {
    *left = (Point){INFINITY, top};
    *right = (Point){-INFINITY, top};
    for (int index = 0; index < 4; index++) {
        Point from = corners[index];
        Point to = corners[(index + 1) % 4];
        if ((from.y < top && to.y < top) || (from.y > bottom && to.y > bottom)) {
            continue;
        }
        for (int end = 0; end < 2; end++) {
            Point point = end ? to : from;
            if (point.y < top || point.y > bottom) {
                point.y = point.y < top ? top : bottom;
                point.x = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
            }
            *left = point.x < left->x ? point : *left;
            *right = point.x > right->x ? point : *right;
        }
    }
}

static int clamp_to_int(double value, int low, int high) {
    return value > high ? high : value > low ? (int)value : low;
}

/* The point of the line from `left` to `right` that is nearest the middle of the column `x`. */
static Point point_in_column(Point left, Point right, int x) {
    double share = right.x > left.x ? (x + 0.5 - left.x) / (right.x - left.x) : 0;
    share = fmin(fmax(share, 0), 1);
    return (Point){left.x + (right.x - left.x) * share, left.y + (right.y - left.y) * share};
}

static bool quadrilateral_hits(const EggsBitMask *mask, const Point corners[4], Point *hit) {
    double top = fmin(fmin(corners[0].y, corners[1].y), fmin(corners[2].y, corners[3].y));
    double bottom = fmax(fmax(corners[0].y, corners[1].y), fmax(corners[2].y, corners[3].y));
    int last = clamp_to_int(ceil(bottom - SLIVER), mask->top, mask->bottom);
    for (int y = clamp_to_int(top + SLIVER, mask->top, mask->bottom); y < last; y++) {
        Point left, right;
        span_between(corners, y + SLIVER, y + 1 - SLIVER, &left, &right);
        int begin = clamp_to_int(left.x + SLIVER, mask->left, mask->right);
        int end = clamp_to_int(ceil(right.x - SLIVER), mask->left, mask->right);
        int x = find_pixel(row_words(mask, y), begin, end, true);
        if (x < end) {
            *hit = point_in_column(left, right, x);
            return true;
        }
    }
    return false;
}

static bool row_hits(const EggsBitMask *a, int y, const Grid *grid, const EggsBitMask *b,
                     Point *hit) {
    const uint64_t *row = row_words(a, y);
    int begin = find_pixel(row, a->left, a->right, true);
    while (begin < a->right) {
        int end = find_pixel(row, begin, a->right, false);
        const Point run[4] = {grid_point(grid, begin, y), grid_point(grid, end, y),
                              grid_point(grid, end, y + 1), grid_point(grid, begin, y + 1)};
        if (quadrilateral_hits(b, run, hit)) {
            return true;
        }
        begin = find_pixel(row, end, a->right, true);
    }
    return false;
}

bool eggs_bit_mask_overlaps(const EggsBitMask *a, EggsPixelGrid a_grid, const EggsBitMask *b,
                            EggsPixelGrid b_grid, EggsVec2 *point) {
    if (!eggs_turned_box_overlaps(eggs_pixel_grid_box(a_grid, eggs_bit_mask_tight_box(a)),
                                  eggs_pixel_grid_box(b_grid, eggs_bit_mask_tight_box(b)))) {
        return false;
    }
    Grid grid = {point_to_pixels(b_grid, a_grid.corner),
                 to_pixels(b_grid, a_grid.across.x, a_grid.across.y),
                 to_pixels(b_grid, a_grid.down.x, a_grid.down.y)};
    for (int y = a->top; y < a->bottom; y++) {
        Point hit;
        if (row_hits(a, y, &grid, b, &hit)) {
            if (point) {
                EggsRect pixel = {(float)hit.x, (float)hit.y, 0, 0};
                *point = eggs_pixel_grid_box(b_grid, pixel).corner;
            }
            return true;
        }
    }
    return false;
}
