#include "sprites/workload.h"

#include "core/memory.h"
#include "eggs/core/random.h"

#include <string.h>

enum { MOST_PIXELS_A_FRAME = 3, PEAK_ALPHA = 90 };

/* Two sprites' x and y. */
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Masks __attribute__((vector_size(16)));

static const EggsVec2 FAR_CORNER = {SPRITES_WIDTH - SPRITE_SIDE, SPRITES_HEIGHT - SPRITE_SIDE};

static void paint_disc(uint8_t *rgba) {
    const float radius = SPRITE_SIDE / 2.0f;
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++, rgba += 4) {
            float distance = hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius);
            float alpha = eggs_clamp(radius - 0.5f - distance, 0, 1) * PEAK_ALPHA;
            memcpy(rgba, (uint8_t[]){255, 190, 60, (uint8_t)alpha}, 4);
        }
    }
}

SpritesWorkload sprites_workload_make(int count) {
    SpritesWorkload workload = {count, EGGS_NEW(EggsVec2, count + 1),
                                EGGS_NEW(EggsVec2, count + 1)};
    EggsRandom random = eggs_random_seed(1, 0);
    for (int index = 0; index < count; index++) {
        workload.positions[index].x = eggs_random_float(&random, 0, FAR_CORNER.x);
        workload.positions[index].y = eggs_random_float(&random, 0, FAR_CORNER.y);
        workload.velocities[index].x = eggs_random_float(&random, -1, 1) * MOST_PIXELS_A_FRAME;
        workload.velocities[index].y = eggs_random_float(&random, -1, 1) * MOST_PIXELS_A_FRAME;
    }
    paint_disc(workload.rgba);
    return workload;
}

void sprites_workload_move(SpritesWorkload *workload) {
    const Floats far = {FAR_CORNER.x, FAR_CORNER.y, FAR_CORNER.x, FAR_CORNER.y};
    EggsVec2 *positions = workload->positions;
    EggsVec2 *velocities = workload->velocities;
    for (int index = 0, count = workload->count; index < count; index += 2) {
        Floats position, velocity;
        memcpy(&position, &positions[index], sizeof position);
        memcpy(&velocity, &velocities[index], sizeof velocity);
        position += velocity;
        Masks bounces = (position < 0) | (position > far);
        velocity = (Floats)((Masks)velocity ^ (bounces & INT32_MIN));
        memcpy(&positions[index], &position, sizeof position);
        memcpy(&velocities[index], &velocity, sizeof velocity);
    }
}

void sprites_workload_free(SpritesWorkload *workload) {
    eggs_free(workload->positions);
    eggs_free(workload->velocities);
}

double sprites_frame_signature(const uint8_t *rgba) {
    double sum = 0;
    for (int y = 0; y < SPRITES_HEIGHT; y++) {
        for (int x = 0; x < SPRITES_WIDTH; x++, rgba += 4) {
            sum += (double)*rgba * (SPRITES_WIDTH - x) * (SPRITES_HEIGHT - y);
        }
    }
    double pixels = (double)SPRITES_WIDTH * SPRITES_HEIGHT;
    return sum * 4 / (pixels * pixels);
}
