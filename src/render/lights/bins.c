/* A row of tiles sees a wedge of space. What a ball has inside that wedge fits in a smaller ball,
 * whose tangents give the row's first and last tile: a lamp costs a square root a row, and covers
 * its own round shape rather than a rectangle. Seen from above, much of that is empty air, so the
 * ends of each row are then trimmed to the heights at which there is something to light. */
#include "render/lights/bins.h"

typedef struct Interval {
    float low, high;
} Interval;

/* Where a circle shows along one axis: in slopes, or in metres if the lens is orthographic. */
static Interval seen_interval(const EggsLens *lens, float aside, float ahead, float radius) {
    if (!lens->perspective) {
        return (Interval){aside - radius, aside + radius};
    }
    float tangent_squared = aside * aside + ahead * ahead - radius * radius;
    if (tangent_squared <= 0) {
        return (Interval){-INFINITY, INFINITY};
    }
    float tangent = sqrtf(tangent_squared);
    float low_ahead = ahead * tangent + aside * radius;
    float high_ahead = ahead * tangent - aside * radius;
    if (low_ahead <= 0 && high_ahead <= 0) {
        return (Interval){INFINITY, -INFINITY};
    }
    /* A tangent that points behind the camera leaves that side open. */
    return (Interval){low_ahead > 0 ? (aside * tangent - ahead * radius) / low_ahead : -INFINITY,
                      high_ahead > 0 ? (aside * tangent + ahead * radius) / high_ahead : INFINITY};
}

/* Returns false if the interval misses all `count` tiles. */
static bool find_tiles(Interval seen, float extent, float tile_width, int count, int *first,
                       int *last) {
    if (!(seen.high >= -extent && seen.low <= extent)) {
        return false;
    }
    *first = (int)eggs_clamp((seen.low + extent) / tile_width, 0, (float)(count - 1));
    *last = (int)eggs_clamp((seen.high + extent) / tile_width, 0, (float)(count - 1));
    return true;
}

/* Shrinks the ball to hold only its part above (side 1) or below (-1) a row's edge. */
static void cut_ball(const EggsLens *lens, float edge, float side, EggsVec3 *center,
                     float *radius) {
    float scale = lens->perspective ? 1 / sqrtf(1 + edge * edge) : 1;
    EggsVec3 normal = {0, scale, lens->perspective ? -edge * scale : 0};
    float above = eggs_vec3_dot(normal, *center) - (lens->perspective ? 0 : edge);
    if (above * side < 0) {
        *center = eggs_vec3_add_scaled(*center, normal, -above);
        *radius = sqrtf(eggs_max(*radius * *radius - above * above, 0));
    }
}

/* A ball and the bins' heights as the lens sees them, both widened by the reach of a tile, so that
 * the tile's middle ray can stand for all of its rays. */
typedef struct Slice {
    EggsVec3 center, upward;
    float radius, low, high;
} Slice;

static bool ray_meets_slice(const EggsLens *lens, const Slice *slice, float x, float y) {
    EggsVec3 origin = lens->perspective ? eggs_vec3(0, 0, 0) : eggs_vec3(x, y, 0);
    EggsVec3 direction = lens->perspective ? eggs_vec3(x, y, 1) : eggs_vec3(0, 0, 1);
    EggsVec3 offset = eggs_vec3_sub(slice->center, origin);
    float along = eggs_vec3_dot(offset, direction) / eggs_vec3_dot(direction, direction);
    float climb = eggs_vec3_dot(direction, slice->upward);
    float height = eggs_vec3_dot(origin, slice->upward) + climb * along;
    float outside = eggs_clamp(height, slice->low, slice->high) - height;
    if (outside != 0) {
        along += outside / climb;
    }
    EggsVec3 miss = eggs_vec3_add_scaled(offset, direction, -along);
    return eggs_vec3_dot(miss, miss) <= slice->radius * slice->radius;
}

static Slice slice_of(const EggsBins *bins, const EggsLens *lens, EggsVec3 center, float radius,
                      EggsVec2 tile) {
    float margin = eggs_vec2_length(tile) / 2 * (lens->perspective ? fabsf(center.z) + radius : 1);
    return (Slice){center,
                   {lens->right.y, lens->up.y, lens->forward.y},
                   radius + margin,
                   bins->lowest - lens->view.position.y - margin,
                   bins->highest - lens->view.position.y + margin};
}

static void trim_row(const EggsLens *lens, const Slice *slice, float tile_width, float y,
                     int *first, int *last) {
    float left = tile_width / 2 - lens->extent.x;
    while (*first <= *last && !ray_meets_slice(lens, slice, left + (float)*first * tile_width, y)) {
        ++*first;
    }
    while (*first < *last && !ray_meets_slice(lens, slice, left + (float)*last * tile_width, y)) {
        --*last;
    }
}

static void add_spans(EggsBins *bins, const EggsLens *lens, const EggsLampBall *ball) {
    EggsVec3 center = eggs_lens_see(lens, ball->center);
    float tile_width = 2 * lens->extent.x * (float)bins->tile_size / (float)lens->width;
    float tile_height = 2 * lens->extent.y * (float)bins->tile_size / (float)lens->height;
    int first_row = 0;
    int last_row = 0;
    if (!find_tiles(seen_interval(lens, center.y, center.z, ball->radius), lens->extent.y,
                    tile_height, bins->rows, &first_row, &last_row)) {
        return;
    }
    Slice slice = slice_of(bins, lens, center, ball->radius, eggs_vec2(tile_width, tile_height));
    for (int row = first_row; row <= last_row; row++) {
        float bottom = (float)row * tile_height - lens->extent.y;
        EggsVec3 part = center;
        float radius = ball->radius;
        cut_ball(lens, bottom, 1, &part, &radius);
        cut_ball(lens, bottom + tile_height, -1, &part, &radius);
        int first = 0;
        int last = 0;
        if (!find_tiles(seen_interval(lens, part.x, part.z, radius), lens->extent.x, tile_width,
                        bins->columns, &first, &last)) {
            continue;
        }
        trim_row(lens, &slice, tile_width, bottom + tile_height / 2, &first, &last);
        if (first <= last) {
            bins->listed += last - first + 1;
            EGGS_ARRAY_PUSH(&bins->spans, (EggsTileSpan){row * bins->columns + first,
                                                         last - first + 1, ball->entry});
        }
    }
}

/* Leaves in each tile's place the end of its list, or 0 if it has none. Returns the length of all.
 */
static int count_lists(EggsBins *bins, int tiles) {
    uint32_t *places = bins->entries.items;
    memset(places, 0, (size_t)(tiles + 1) * sizeof *places);
    for (int i = 0; i < bins->spans.count; i++) {
        EggsTileSpan span = bins->spans.items[i];
        places[span.first_tile]++;
        places[span.first_tile + span.count]--;
    }
    uint32_t in_tile = 0;
    uint32_t end = (uint32_t)tiles + 1;
    bins->max_in_tile = 0;
    for (int tile = 0; tile < tiles; tile++) {
        in_tile += places[tile];
        end += in_tile;
        places[tile] = in_tile ? end : 0;
        bins->max_in_tile = (int)in_tile > bins->max_in_tile ? (int)in_tile : bins->max_in_tile;
    }
    return (int)end;
}

/* Fills each list from its end. The one entry after the tiles is the list of those with no lamp. */
static void write_lists(EggsBins *bins, int tiles) {
    uint32_t *entries = bins->entries.items;
    for (int i = 0; i < bins->spans.count; i++) {
        EggsTileSpan span = bins->spans.items[i];
        for (int tile = span.first_tile; tile < span.first_tile + span.count; tile++) {
            entries[--entries[tile]] = span.entry;
        }
    }
    entries[tiles] = 0;
    entries[bins->entries.count - 1] |= EGGS_LAST_LAMP;
    for (int tile = 0; tile < tiles; tile++) {
        if (entries[tile]) {
            entries[entries[tile] - 1] |= EGGS_LAST_LAMP;
        } else {
            entries[tile] = (uint32_t)tiles;
        }
    }
}

/* Returns false if the lists would be too long. */
static bool find_spans(EggsBins *bins, const EggsLens *lens, int tile_size,
                       const EggsLampBall *balls, int count) {
    bins->tile_size = tile_size;
    bins->columns = (lens->width + tile_size - 1) / tile_size;
    bins->rows = (lens->height + tile_size - 1) / tile_size;
    bins->spans.count = 0;
    bins->lamps_in_view = 0;
    bins->listed = 0;
    for (int i = 0; i < count && bins->listed <= EGGS_MOST_LISTED; i++) {
        if (eggs_frustum_touches_sphere(&lens->frustum, balls[i].center, balls[i].radius)) {
            bins->lamps_in_view++;
            add_spans(bins, lens, &balls[i]);
        }
    }
    return bins->listed <= EGGS_MOST_LISTED;
}

void eggs_bins_fill(EggsBins *bins, const EggsLens *lens, int tile_size, const EggsLampBall *balls,
                    int count) {
    while (!find_spans(bins, lens, tile_size, balls, count)) {
        tile_size *= 2;
    }
    int tiles = bins->columns * bins->rows;
    EGGS_ARRAY_RESERVE(&bins->entries, tiles + 1);
    int length = count_lists(bins, tiles);
    EGGS_ARRAY_RESERVE(&bins->entries, length);
    bins->entries.count = length;
    write_lists(bins, tiles);
}

void eggs_bins_free(EggsBins *bins) {
    EGGS_ARRAY_FREE(&bins->entries);
    EGGS_ARRAY_FREE(&bins->spans);
}
