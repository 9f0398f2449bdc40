#include "eggs/geometry/heightfield.h"

#include "core/check.h"
#include "core/memory.h"
#include "eggs/geometry/box.h"

#include <float.h>

struct EggsHeightfield {
    EggsHeightfieldDesc desc;
    float *heights;
    EggsBox3 bounds;
};

/* The triangle over a point: its height there, and its rise for each metre along X and Z. */
typedef struct Facet {
    float height;
    EggsVec2 gradient;
} Facet;

EggsHeightfieldDesc eggs_heightfield_defaults(void) {
    return (EggsHeightfieldDesc){EGGS_FROM_DEFAULTS, .columns = 2, .rows = 2, .spacing = 1};
}

static bool check_desc(const EggsHeightfieldDesc *desc, EggsError *error) {
    if (desc->columns < 2 || desc->rows < 2 || desc->columns > EGGS_HEIGHTFIELD_MAX_SIDE ||
        desc->rows > EGGS_HEIGHTFIELD_MAX_SIDE) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a heightfield has 2 to %d samples a side, not %d by %d",
                              EGGS_HEIGHTFIELD_MAX_SIDE, desc->columns, desc->rows);
    }
    if (!(desc->spacing > 0) || !isfinite(desc->spacing * EGGS_HEIGHTFIELD_MAX_SIDE) ||
        !isfinite(desc->origin.x) || !isfinite(desc->origin.y)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "a heightfield needs a finite origin and a finite spacing above 0");
    }
    for (int i = 0; desc->heights && i < desc->columns * desc->rows; i++) {
        if (!isfinite(desc->heights[i])) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "the height in column %d of row %d is not a finite number",
                                  i % desc->columns, i / desc->columns);
        }
    }
    return true;
}

static EggsVec3 sample_position(const EggsHeightfield *field, int column, int row) {
    const EggsHeightfieldDesc *desc = &field->desc;
    return eggs_vec3(desc->origin.x + (float)column * desc->spacing,
                     field->heights[row * desc->columns + column],
                     desc->origin.y + (float)row * desc->spacing);
}

EggsHeightfield *eggs_heightfield_create(const EggsHeightfieldDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if (!check_desc(desc, error)) {
        return NULL;
    }
    size_t count = (size_t)desc->columns * (size_t)desc->rows;
    EggsHeightfield *field = EGGS_NEW(EggsHeightfield, 1);
    field->heights =
        desc->heights ? eggs_copy(desc->heights, count, sizeof(float)) : EGGS_NEW(float, count);
    field->desc = *desc;
    field->desc.heights = field->heights;
    EggsVec3 ends[] = {sample_position(field, 0, 0),
                       sample_position(field, desc->columns - 1, desc->rows - 1)};
    field->bounds = eggs_box3_from_points(ends, EGGS_COUNT(ends));
    for (size_t i = 0; i < count; i++) {
        field->bounds.min.y = eggs_min(field->bounds.min.y, field->heights[i]);
        field->bounds.max.y = eggs_max(field->bounds.max.y, field->heights[i]);
    }
    return field;
}

void eggs_heightfield_destroy(EggsHeightfield *field) {
    if (field) {
        eggs_free(field->heights);
        eggs_free(field);
    }
}

EggsHeightfieldDesc eggs_heightfield_describe(const EggsHeightfield *field) {
    return field->desc;
}

bool eggs_heightfield_set(EggsHeightfield *field, int column, int row, float height) {
    if (column < 0 || row < 0 || column >= field->desc.columns || row >= field->desc.rows ||
        !isfinite(height)) {
        return false;
    }
    field->heights[row * field->desc.columns + column] = height;
    field->bounds = eggs_box3_add_point(field->bounds, sample_position(field, column, row));
    return true;
}

EggsBox3 eggs_heightfield_bounds(const EggsHeightfield *field) {
    return field->bounds;
}

/* Along one axis: the square that holds a coordinate, and how far across it that lies. */
static int square_at(float metres, float spacing, int samples, float *fraction) {
    float place = eggs_clamp(metres / spacing, 0, (float)(samples - 1));
    int square = (int)place < samples - 2 ? (int)place : samples - 2;
    *fraction = place - (float)square;
    return square;
}

static Facet facet_at(const EggsHeightfield *field, EggsVec2 point) {
    const EggsHeightfieldDesc *desc = &field->desc;
    EggsVec2 across;
    int column = square_at(point.x - desc->origin.x, desc->spacing, desc->columns, &across.x);
    int row = square_at(point.y - desc->origin.y, desc->spacing, desc->rows, &across.y);
    const float *north = &field->heights[row * desc->columns + column];
    const float *south = north + desc->columns;
    EggsVec2 rise = across.x >= across.y ? eggs_vec2(north[1] - north[0], south[1] - north[1])
                                         : eggs_vec2(south[1] - south[0], south[0] - north[0]);
    return (Facet){north[0] + eggs_vec2_dot(rise, across),
                   eggs_vec2_scale(rise, 1 / desc->spacing)};
}

float eggs_heightfield_height(const EggsHeightfield *field, EggsVec2 point) {
    return facet_at(field, point).height;
}

EggsVec3 eggs_heightfield_normal(const EggsHeightfield *field, EggsVec2 point) {
    EggsVec2 gradient = facet_at(field, point).gradient;
    return eggs_vec3_normalize(eggs_vec3(-gradient.x, 1, -gradient.y));
}

float eggs_heightfield_slope(const EggsHeightfield *field, EggsVec2 point) {
    return eggs_atan2(eggs_vec2_length(facet_at(field, point).gradient), 1);
}

/* `from` is the ray's origin from sample (0, 0), as the walk has rounded it. The square reaches
 * past its edges by more than that rounding, so no ray slips between two of them. */
static float distance_to_square(EggsRay ray, EggsVec2 from, const EggsHeightfield *field,
                                int column, int row) {
    const EggsHeightfieldDesc *desc = &field->desc;
    const float *north = &field->heights[row * desc->columns + column];
    const float *south = north + desc->columns;
    const EggsVec2 rises[] = {{north[1] - north[0], south[1] - north[1]},
                              {south[1] - south[0], south[0] - north[0]}};
    float slack = 4 * FLT_EPSILON * (float)(desc->columns + desc->rows);
    EggsVec2 start = {from.x / desc->spacing - (float)column, from.y / desc->spacing - (float)row};
    EggsVec2 way = eggs_vec2_scale(eggs_vec3_to_plane(ray.direction), 1 / desc->spacing);
    float nearest = INFINITY;
    for (int southern = 0; southern < 2; southern++) {
        float above = ray.origin.y - north[0] - eggs_vec2_dot(rises[southern], start);
        float sinking = eggs_vec2_dot(rises[southern], way) - ray.direction.y;
        float distance = sinking != 0 ? above / sinking : -1;
        EggsVec2 at = eggs_vec2_add_scaled(start, way, distance);
        float more = southern ? at.y : at.x;
        float less = southern ? at.x : at.y;
        if (distance >= 0 && less >= -slack && less <= more + slack && more <= 1 + slack) {
            nearest = eggs_min(nearest, distance);
        }
    }
    return nearest;
}

/* Along one axis: how far the ray goes before it leaves a square. */
static float distance_to_leave(float origin, float direction, int square, float spacing) {
    if (direction == 0) {
        return INFINITY;
    }
    return ((float)(square + (direction > 0)) * spacing - origin) / direction;
}

bool eggs_ray_hits_heightfield(EggsRay ray, const EggsHeightfield *field, float *distance) {
    const EggsHeightfieldDesc *desc = &field->desc;
    float enter;
    if (!eggs_ray_hits_box(ray, eggs_box3_expand(field->bounds, desc->spacing / 16), &enter)) {
        return false;
    }
    /* Starting from the box keeps the triangles' tests precise for a distant ray. */
    ray.origin = eggs_ray_point(ray, enter);
    EggsVec2 from = eggs_vec2_sub(eggs_vec3_to_plane(ray.origin), desc->origin);
    float unused;
    int column = square_at(from.x, desc->spacing, desc->columns, &unused);
    int row = square_at(from.y, desc->spacing, desc->rows, &unused);
    while (column >= 0 && row >= 0 && column < desc->columns - 1 && row < desc->rows - 1) {
        float found = distance_to_square(ray, from, field, column, row);
        if (found < INFINITY) {
            if (distance) {
                *distance = enter + found;
            }
            return true;
        }
        if (distance_to_leave(from.x, ray.direction.x, column, desc->spacing) <
            distance_to_leave(from.y, ray.direction.z, row, desc->spacing)) {
            column += ray.direction.x > 0 ? 1 : -1;
        } else {
            row += ray.direction.z > 0 ? 1 : -1;
        }
    }
    return false;
}
