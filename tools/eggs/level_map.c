/* Draws a level as a floor plan. Every shape is a rounded box, shaded by its distance from each
 * pixel, so the plan is smooth at any scale. Lengths are in tiles. */
#include "level_map.h"

#include "core/memory.h"
#include "eggs/content.h"
#include "eggs/geometry.h"

#define MARGIN_TILES 0.5f
#define MOST_PIXELS_A_TILE 72.0f
#define LEAST_PIXELS_A_TILE 6.0f
#define USUAL_SIDE_PIXELS 1400.0f
#define MOST_SIDE_PIXELS 4096.0f

#define ROOM_HALF 0.33f
#define PASSAGE_HALF 0.12f
#define WALL 0.045f

static const EggsVec3 paper = {16, 21, 33};
static const EggsVec3 ruling = {25, 32, 49};
static const EggsVec3 wall = {168, 190, 222};
static const EggsVec3 near_floor = {40, 104, 124};
static const EggsVec3 far_floor = {92, 62, 132};
static const EggsVec3 route = {240, 240, 226};
static const EggsVec3 start_mark = {92, 222, 128};
static const EggsVec3 exit_mark = {255, 96, 92};
static const EggsVec3 point_mark = {255, 204, 72};
static const EggsVec3 door_mark = {226, 234, 246};
static const EggsVec3 key_marks[] = {
    {72, 216, 255}, {255, 140, 220}, {255, 150, 60}, {190, 255, 90}};

typedef struct Canvas {
    uint8_t *pixels;
    int width, height;
    EggsVec2 corner;
    float scale; /* pixels a tile */
} Canvas;

static EggsVec2 center_of(const EggsTile *tile) {
    return eggs_vec2((float)tile->x, (float)tile->y);
}

static void blend(uint8_t *pixel, EggsVec3 color, float cover) {
    pixel[0] = (uint8_t)(eggs_lerp(pixel[0], color.x, cover) + 0.5f);
    pixel[1] = (uint8_t)(eggs_lerp(pixel[1], color.y, cover) + 0.5f);
    pixel[2] = (uint8_t)(eggs_lerp(pixel[2], color.z, cover) + 0.5f);
    pixel[3] = UINT8_MAX;
}

/* Paints all that lies within `radius` of the box between two points. */
static void paint(Canvas *canvas, EggsVec2 from, EggsVec2 to, float radius, EggsVec3 color) {
    EggsVec2 low =
        eggs_vec2_scale(eggs_vec2_sub(eggs_vec2_min(from, to), canvas->corner), canvas->scale);
    EggsVec2 high =
        eggs_vec2_scale(eggs_vec2_sub(eggs_vec2_max(from, to), canvas->corner), canvas->scale);
    float reach = radius * canvas->scale + 0.5f;
    int right = (int)eggs_min(high.x + reach, (float)canvas->width - 1);
    int bottom = (int)eggs_min(high.y + reach, (float)canvas->height - 1);
    for (int y = (int)eggs_max(low.y - reach, 0); y <= bottom; y++) {
        for (int x = (int)eggs_max(low.x - reach, 0); x <= right; x++) {
            EggsVec2 at = {(float)x + 0.5f, (float)y + 0.5f};
            float distance = eggs_vec2_distance(at, eggs_vec2_min(eggs_vec2_max(at, low), high));
            blend(&canvas->pixels[4 * ((size_t)y * (size_t)canvas->width + (size_t)x)], color,
                  eggs_clamp(reach - distance, 0, 1));
        }
    }
}

static Canvas make_canvas(const EggsLevel *level) {
    EggsBox2 bounds = eggs_box2_expand(eggs_level_bounds(level, 1), MARGIN_TILES);
    EggsVec2 size = eggs_box2_size(bounds);
    float longest = eggs_max(size.x, size.y);
    float scale =
        eggs_clamp(floorf(USUAL_SIDE_PIXELS / longest), LEAST_PIXELS_A_TILE, MOST_PIXELS_A_TILE);
    Canvas canvas = {.corner = bounds.min, .scale = eggs_min(scale, MOST_SIDE_PIXELS / longest)};
    canvas.width = (int)ceilf(size.x * canvas.scale);
    canvas.height = (int)ceilf(size.y * canvas.scale);
    canvas.pixels = EGGS_NEW(uint8_t, 4 * canvas.width * canvas.height);
    for (size_t i = 0; i < (size_t)canvas.width * (size_t)canvas.height; i++) {
        blend(&canvas.pixels[4 * i], paper, 1);
    }
    bool ruled = scale > LEAST_PIXELS_A_TILE;
    for (int line = 0; ruled && line < (int)longest; line++) {
        EggsVec2 at = eggs_vec2_add_scaled(bounds.min, eggs_vec2(1, 1), MARGIN_TILES + (float)line);
        paint(&canvas, eggs_vec2(at.x, bounds.min.y), eggs_vec2(at.x, bounds.max.y), 0.01f, ruling);
        paint(&canvas, eggs_vec2(bounds.min.x, at.y), eggs_vec2(bounds.max.x, at.y), 0.01f, ruling);
    }
    return canvas;
}

/* A room and its passages, fattened by `margin`. */
static void paint_tile(Canvas *canvas, const EggsTile *tile, float margin, EggsVec3 color) {
    const float rounding = 0.08f;
    EggsVec2 center = center_of(tile);
    EggsVec2 half = {ROOM_HALF - rounding, ROOM_HALF - rounding};
    paint(canvas, eggs_vec2_sub(center, half), eggs_vec2_add(center, half), rounding + margin,
          color);
    for (int side = EGGS_SIDE_NORTH; side <= EGGS_SIDE_WEST; side++) {
        if (tile->exits >> side & 1) {
            EggsVec2 edge = eggs_vec2_add_scaled(center, eggs_side_direction((EggsSide)side), 0.5f);
            paint(canvas, center, edge, PASSAGE_HALF + margin, color);
        }
    }
}

static void paint_floors(Canvas *canvas, const EggsLevel *level) {
    float farthest = (float)eggs_level_tile(level, eggs_level_exit(level))->distance;
    for (int i = 0; i < eggs_level_tile_count(level); i++) {
        paint_tile(canvas, eggs_level_tile(level, i), WALL, wall);
    }
    for (int i = 0; i < eggs_level_tile_count(level); i++) {
        const EggsTile *tile = eggs_level_tile(level, i);
        float share = eggs_min((float)tile->distance / farthest, 1);
        paint_tile(canvas, tile, 0, eggs_vec3_lerp(near_floor, far_floor, share));
    }
}

static const EggsTile *step_toward_start(const EggsLevel *level, const EggsTile *tile) {
    for (int side = EGGS_SIDE_NORTH; side <= EGGS_SIDE_WEST; side++) {
        const EggsTile *next = eggs_level_tile(level, tile->neighbors[side]);
        if (next && next->distance < tile->distance) {
            return next;
        }
    }
    return NULL;
}

static void paint_route(Canvas *canvas, const EggsLevel *level) {
    const int dots = 5;
    float radius = eggs_max(0.035f, 1 / canvas->scale);
    const EggsTile *tile = eggs_level_tile(level, eggs_level_exit(level));
    for (const EggsTile *next; (next = step_toward_start(level, tile)); tile = next) {
        for (int dot = 0; dot < dots; dot++) {
            EggsVec2 at =
                eggs_vec2_lerp(center_of(tile), center_of(next), (float)dot / (float)dots);
            paint(canvas, at, at, radius, route);
        }
    }
}

static void paint_badge(Canvas *canvas, const EggsTile *tile, float radius, EggsVec3 color) {
    EggsVec2 center = center_of(tile);
    paint(canvas, center, center, radius * 1.2f, paper);
    paint(canvas, center, center, radius, color);
}

static void paint_key(Canvas *canvas, const EggsTile *tile, EggsVec3 color) {
    EggsVec2 center = center_of(tile);
    EggsVec2 bow = eggs_vec2_add(center, eggs_vec2(-0.09f, 0));
    EggsVec2 tip = eggs_vec2_add(center, eggs_vec2(0.15f, 0));
    paint(canvas, center, center, 0.25f, tile->point ? point_mark : paper);
    paint(canvas, center, center, 0.225f, paper);
    paint(canvas, bow, tip, 0.025f, color);
    paint(canvas, tip, eggs_vec2_add(tip, eggs_vec2(-0.04f, 0.06f)), 0.02f, color);
    paint(canvas, bow, bow, 0.085f, color);
    paint(canvas, bow, bow, 0.035f, paper);
}

static void paint_door(Canvas *canvas, const EggsLevel *level, const EggsDoorPlace *door,
                       EggsVec3 color) {
    EggsVec2 out = eggs_side_direction(door->side);
    EggsVec2 at = eggs_vec2_add_scaled(center_of(eggs_level_tile(level, door->tile)), out, 0.5f);
    EggsVec2 half = eggs_vec2_scale(eggs_vec2(out.y, out.x), PASSAGE_HALF + WALL);
    paint(canvas, eggs_vec2_sub(at, half), eggs_vec2_add(at, half), 0.085f, paper);
    paint(canvas, eggs_vec2_sub(at, half), eggs_vec2_add(at, half), 0.055f, color);
}

static void paint_marks(Canvas *canvas, const EggsLevel *level) {
    float radius = eggs_max(0.19f, 3 / canvas->scale);
    for (int i = 0; i < eggs_level_point_count(level); i++) {
        paint_badge(canvas, eggs_level_tile(level, eggs_level_point(level, i)), radius, point_mark);
    }
    radius = eggs_max(0.22f, 8 / canvas->scale);
    const EggsTile *way_out = eggs_level_tile(level, eggs_level_exit(level));
    paint_badge(canvas, eggs_level_tile(level, eggs_level_start(level)), radius, start_mark);
    /* A ring, so that it differs from the start by more than red and green. */
    paint_badge(canvas, way_out, radius, exit_mark);
    paint_badge(canvas, way_out, radius * 0.45f, paper);
}

bool level_map_save(const EggsLevel *level, const EggsDoorPlace *doors, int door_count,
                    const char *path, EggsError *error) {
    Canvas canvas = make_canvas(level);
    paint_floors(&canvas, level);
    paint_route(&canvas, level);
    paint_marks(&canvas, level);
    for (int i = 0; i < door_count; i++) {
        const EggsTile *key_tile = eggs_level_tile(level, doors[i].key_tile);
        EggsVec3 color = key_tile ? key_marks[i % EGGS_COUNT(key_marks)] : door_mark;
        paint_door(&canvas, level, &doors[i], color);
        if (key_tile) {
            paint_key(&canvas, key_tile, color);
        }
    }
    bool saved =
        eggs_image_save_png((EggsImage){canvas.width, canvas.height, canvas.pixels}, path, error);
    eggs_free(canvas.pixels);
    return saved;
}
