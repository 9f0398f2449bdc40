#include "effects/stamps.h"

typedef struct Texel {
    float shade, alpha;
} Texel;

static float lattice(int x, int y, uint32_t seed) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u ^ seed * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return (float)(bits >> 8) / (float)(1 << 24);
}

float eggs_noise(EggsVec2 point, uint32_t seed) {
    int x = (int)floorf(point.x);
    int y = (int)floorf(point.y);
    float across = eggs_smooth_step(0, 1, point.x - (float)x);
    float down = eggs_smooth_step(0, 1, point.y - (float)y);
    return eggs_lerp(eggs_lerp(lattice(x, y, seed), lattice(x + 1, y, seed), across),
                     eggs_lerp(lattice(x, y + 1, seed), lattice(x + 1, y + 1, seed), across), down);
}

/* Three octaves. Each is turned, which hides the lattice. */
static float rough_noise(EggsVec2 point, uint32_t seed) {
    const float weights[] = {0.55f, 0.3f, 0.15f};
    float sum = 0;
    for (int octave = 0; octave < EGGS_COUNT(weights); octave++) {
        point = eggs_vec2(0.8f * point.x + 0.6f * point.y + 0.3f, 0.8f * point.y - 0.6f * point.x);
        sum += weights[octave] * eggs_noise(point, seed + (uint32_t)octave);
        point = eggs_vec2_scale(point, 2.1f);
    }
    return sum;
}

/* 1 in the middle and 0 at a distance of 1, with a tighter core as `tightness` rises. */
static float bell(float distance, float tightness) {
    float fade = eggs_max(1 - distance * distance, 0);
    return fade * fade / (1 + tightness * distance * distance);
}

static float star(EggsVec2 point) {
    float x = fabsf(point.x);
    float y = fabsf(point.y);
    float rays = bell(x, 6) * bell(y * (9 + 14 * x), 1) + bell(y, 6) * bell(x * (9 + 14 * y), 1);
    return eggs_min(rays + bell(eggs_vec2_length(point) * 1.3f, 40), 1);
}

/* A lumpy cloud, lighter on its bulges. */
static Texel smoke(EggsVec2 point, uint32_t seed) {
    float distance = eggs_vec2_length(point);
    float lumps = rough_noise(eggs_vec2_scale(point, 2.4f), seed);
    float body = eggs_smooth_step(0.95f, 0.3f, distance + 0.95f * (0.55f - lumps));
    float rim = eggs_smooth_step(0.97f, 0.7f, distance);
    return (Texel){eggs_min(0.3f + 1.05f * lumps, 1), body * rim * (0.6f + 0.7f * lumps)};
}

/* Curling wisps around a dense core. */
static Texel flame(EggsVec2 point, uint32_t seed) {
    EggsVec2 scaled = eggs_vec2_scale(point, 1.8f);
    EggsVec2 curl = {eggs_noise(scaled, seed + 8) - 0.5f, eggs_noise(scaled, seed + 9) - 0.5f};
    float wisps = rough_noise(eggs_vec2_add_scaled(eggs_vec2_scale(point, 2.3f), curl, 1.7f), seed);
    float body = bell(eggs_vec2_length(eggs_vec2_add_scaled(point, curl, 0.35f)), 0);
    float rim = eggs_smooth_step(0.97f, 0.7f, eggs_vec2_length(point));
    float density = eggs_min(body * (0.15f + 1.5f * wisps * wisps + 0.3f * wisps), 1);
    return (Texel){0.7f + 0.3f * density, density * rim};
}

/* `point` runs from -1 to 1. */
static Texel stamp_texel(EggsStamp stamp, EggsVec2 point, uint32_t seed) {
    const float distance = eggs_vec2_length(point);
    switch (stamp) {
    case EGGS_STAMP_DISC:
        return (Texel){1, eggs_smooth_step(0.99f, 0.95f, distance)};
    case EGGS_STAMP_GLOW:
        return (Texel){1, bell(distance, 9)};
    case EGGS_STAMP_RING:
        return (Texel){1,
                       eggs_smooth_step(0.99f, 0.92f, distance) * bell((0.92f - distance) * 3, 40)};
    case EGGS_STAMP_STAR:
        return (Texel){1, star(point)};
    case EGGS_STAMP_BEAM:
        return (Texel){1, bell(point.y, 5)};
    case EGGS_STAMP_SMOKE:
        return smoke(point, seed);
    case EGGS_STAMP_FLAME:
        return flame(point, seed);
    default:
        return (Texel){1, 1};
    }
}

void eggs_stamp_paint(EggsStamp stamp, uint8_t pixels[EGGS_STAMP_PIXELS * EGGS_STAMP_PIXELS * 4]) {
    const int side = EGGS_STAMP_PIXELS / eggs_stamp_variants((int)stamp);
    for (int y = 0; y < EGGS_STAMP_PIXELS; y++) {
        for (int x = 0; x < EGGS_STAMP_PIXELS; x++, pixels += 4) {
            EggsVec2 point = {(float)(2 * (x % side) + 1) / (float)side - 1,
                              (float)(2 * (y % side) + 1) / (float)side - 1};
            Texel texel = stamp_texel(stamp, point, (uint32_t)(16 * (x / side + 2 * (y / side))));
            pixels[0] = pixels[1] = pixels[2] = (uint8_t)(255 * texel.shade + 0.5f);
            pixels[3] = (uint8_t)(255 * eggs_clamp(texel.alpha, 0, 1) + 0.5f);
        }
    }
}
