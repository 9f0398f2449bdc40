/* Lets drops seep over a grid. A cell holds a thin film, thinner on a slope. A drop fills the cells
 * under it and carries the rest on, bent by the grain of the surface and by gravity, until it is
 * used up. So the first drops make a pool, later ones push out its edge, and on a wall they run. */
#include "effects/spill.h"

#include "core/memory.h"
#include "effects/stamps.h"
#include "eggs/core/random.h"

#define FILM_MILLIMETRES 1.0f

/* The shares of the liquid that fly off as spray, and that run down a wall. */
#define SPRAY_SHARE 0.3f
#define RUNNING_SHARE 0.3f

/* Lengths below are in radii of the pool that all the liquid would make on a floor. */
#define POOL_DROP_RADIUS 0.09f
#define GRAIN 0.45f

enum { POOL_DROPS = 220, MOST_JETS = 16, MOST_STEPS = 400 };

typedef struct Grid {
    float *depths;
    int side;
    float pool_radius; /* in cells */
    float steepness;   /* the sine of the slope */
    uint32_t grain_seed;
    EggsRandom random;
} Grid;

typedef struct Drop {
    EggsVec2 position, direction;
    float radius; /* in cells */
    float volume; /* in millimetres over a cell */
    float taper;  /* multiplies the radius at each step */
    float wander; /* how much the grain bends it */
    float weight; /* how much gravity does */
} Drop;

/* Raises the cells under the drop to `level`, as far as its volume goes. With `heap`, it adds. */
static void wet(Grid *grid, Drop *drop, float level, bool heap) {
    const float last = (float)grid->side - 1;
    const float reach = drop->radius + 0.5f;
    const int left = (int)eggs_clamp(drop->position.x - reach, 0, last);
    const int right = (int)eggs_clamp(drop->position.x + reach, 0, last);
    const int top = (int)eggs_clamp(drop->position.y - reach, 0, last);
    const int bottom = (int)eggs_clamp(drop->position.y + reach, 0, last);
    float wanted = 0;
    for (int pass = 0; pass < 2; pass++) {
        const float share = pass == 0 || wanted == 0 ? 0 : eggs_min(drop->volume / wanted, 1);
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                float *depth = &grid->depths[y * grid->side + x];
                EggsVec2 center = {(float)x + 0.5f, (float)y + 0.5f};
                float cover = eggs_clamp(reach - eggs_vec2_distance(center, drop->position), 0, 1);
                float room = heap ? level * cover : eggs_max(level * cover - *depth, 0);
                wanted += pass == 0 ? room : 0;
                *depth += room * share;
            }
        }
    }
    drop->volume = eggs_max(drop->volume - wanted, 0);
}

static bool near_edge(const Grid *grid, const Drop *drop) {
    const float middle = (float)grid->side / 2;
    float out = eggs_max(fabsf(drop->position.x - middle), fabsf(drop->position.y - middle));
    return out + 2 * drop->radius + 3 > middle;
}

/* Returns what is left of the drop if it is stopped by the edge of the grid or runs too thin. */
static float seep(Grid *grid, Drop *drop) {
    const float film = FILM_MILLIMETRES * (1 - 0.25f * grid->steepness);
    for (int step = 0; step < MOST_STEPS && !near_edge(grid, drop) && drop->radius > 0.2f; step++) {
        wet(grid, drop, film, false);
        if (drop->volume == 0) {
            break;
        }
        const float length = eggs_max(0.6f * drop->radius, 0.6f);
        const float pace = length / grid->pool_radius;
        EggsVec2 grain_point = eggs_vec2_scale(drop->position, 1 / (GRAIN * grid->pool_radius));
        EggsVec2 bend = {eggs_noise(grain_point, grid->grain_seed) - 0.5f,
                         eggs_noise(grain_point, grid->grain_seed + 1) - 0.5f};
        bend = eggs_vec2_scale(bend, drop->wander);
        bend.y += drop->weight * grid->steepness;
        drop->direction = eggs_vec2_normalize(eggs_vec2_add_scaled(drop->direction, bend, pace));
        drop->position = eggs_vec2_add_scaled(drop->position, drop->direction, length);
        drop->radius *= 1 - drop->taper * pace;
    }
    return drop->volume;
}

static float random_unit(Grid *grid) {
    return eggs_random_float(&grid->random, 0, 1);
}

static EggsVec2 from_middle(const Grid *grid, EggsVec2 direction, float radii) {
    const float middle = (float)grid->side / 2;
    return eggs_vec2_add_scaled(eggs_vec2(middle, middle), direction, radii * grid->pool_radius);
}

/* Small drops seep out from the middle, more of them in some directions than in others. */
static float pour_pool(Grid *grid, float volume) {
    float left = 0;
    for (int index = 0; index < POOL_DROPS; index++) {
        float turn = EGGS_TAU * random_unit(grid);
        turn += 0.9f * (eggs_noise(eggs_vec2_scale(eggs_heading_direction(turn), 1.6f),
                                   grid->grain_seed + 2) -
                        0.5f);
        Drop drop = {.direction = eggs_heading_direction(turn),
                     .radius = eggs_max(POOL_DROP_RADIUS * grid->pool_radius, 0.8f),
                     .volume = volume / POOL_DROPS,
                     .wander = 3,
                     .weight = 0.7f};
        drop.position = from_middle(grid, drop.direction, 0);
        left += seep(grid, &drop);
    }
    return left;
}

/* Each jet leaves a finger that thins as it goes, and then a line of ever smaller droplets. */
static float throw_spray(Grid *grid, float volume, int jets) {
    float left = 0;
    for (int jet = 0; jet < jets; jet++) {
        const float turn = EGGS_TAU * ((float)jet + 0.9f * random_unit(grid)) / (float)jets;
        const float force = random_unit(grid);
        Drop finger = {.direction = eggs_heading_direction(turn),
                       .radius = (0.12f + 0.1f * force) * grid->pool_radius,
                       .volume = 0.55f * volume / (float)jets,
                       .taper = 4.2f - 2.6f * force,
                       .wander = 0.7f,
                       .weight = 0.3f};
        finger.position = from_middle(grid, finger.direction, 0.6f);
        float carried = seep(grid, &finger) + 0.45f * volume / (float)jets;
        float distance = 1.05f + 0.4f * force;
        for (int droplet = 0; droplet < 5; droplet++) {
            EggsVec2 aside = eggs_heading_direction(turn + 0.5f * (random_unit(grid) - 0.5f));
            distance += 0.36f * random_unit(grid);
            Drop drop = {.position = from_middle(grid, aside, distance)};
            drop.volume = carried * (0.05f + 0.4f * random_unit(grid) * force);
            drop.radius = sqrtf(drop.volume / (EGGS_PI * FILM_MILLIMETRES));
            if (!near_edge(grid, &drop)) {
                carried -= drop.volume;
                wet(grid, &drop, FILM_MILLIMETRES, true);
                carried += drop.volume;
            }
        }
        left += carried;
    }
    return left;
}

/* Rivulets leave the pool downhill, and each ends in a bead. */
static float run_down(Grid *grid, float volume, int rivulets) {
    float left = 0;
    for (int index = 0; index < rivulets; index++) {
        const float across = 1.7f * (((float)index + random_unit(grid)) / (float)rivulets - 0.5f);
        const float share = (0.25f + 0.75f * random_unit(grid)) * volume / (float)rivulets;
        Drop drop = {.position = from_middle(grid, eggs_vec2(across, 0.1f), 1),
                     .direction = {0, 1},
                     .radius = (0.04f + 0.035f * random_unit(grid)) * grid->pool_radius,
                     .volume = 0.8f * share,
                     .taper = 0.2f,
                     .wander = 3,
                     .weight = 12};
        drop.volume = seep(grid, &drop) + 0.2f * share;
        drop.radius *= 1.35f;
        left += volume / (float)rivulets - share;
        wet(grid, &drop, 1.5f * FILM_MILLIMETRES, true);
        left += drop.volume;
    }
    return left;
}

/* What found no place deepens the middle of the pool. */
static void deepen(Grid *grid, float volume) {
    const int cells = grid->side * grid->side;
    float total = 0;
    for (int cell = 0; cell < cells; cell++) {
        total += grid->depths[cell] * grid->depths[cell];
    }
    for (int cell = 0; total > 0 && cell < cells; cell++) {
        grid->depths[cell] += grid->depths[cell] * grid->depths[cell] * volume / total;
    }
}

float *eggs_spill(const EggsSplatterDesc *desc) {
    const float cell_metres = eggs_splatter_size(desc) / (float)desc->pixels;
    /* A millilitre is a millimetre's depth over a thousandth of a square metre. */
    const float volume = desc->milliliters / (1000 * cell_metres * cell_metres);
    Grid grid = {.depths = EGGS_NEW(float, desc->pixels * desc->pixels),
                 .side = desc->pixels,
                 .pool_radius = sqrtf(volume / (EGGS_PI * FILM_MILLIMETRES)),
                 .steepness = eggs_sin(desc->slope),
                 .random = eggs_random_seed(desc->seed, 0)};
    grid.grain_seed = (uint32_t)eggs_random_bits(&grid.random);
    const int jets = (int)eggs_min(5 + 0.2f * sqrtf(desc->milliliters), MOST_JETS);
    const float running = RUNNING_SHARE * grid.steepness * volume;
    float left = pour_pool(&grid, (1 - SPRAY_SHARE) * volume - running);
    left += throw_spray(&grid, SPRAY_SHARE * volume, jets);
    if (running > 0) {
        left += run_down(&grid, running, 1 + jets / 2);
    }
    deepen(&grid, left);
    return grid.depths;
}
