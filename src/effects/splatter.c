/* Turns a spill into a picture. */
#include "core/check.h"
#include "core/memory.h"
#include "core/number.h"
#include "effects/spill.h"
#include "effects/stamps.h"
#include "eggs/content/image.h"

enum { LEAST_PIXELS = 32, MOST_PIXELS = 1024, USUAL_PIXELS = 128, DEEP_BLURS = 3 };

EggsSplatterDesc eggs_splatter_defaults(void) {
    return (EggsSplatterDesc){
        .from_defaults = EGGS_FROM_DEFAULTS, .milliliters = 1024, .pixels = USUAL_PIXELS};
}

float eggs_splatter_size(const EggsSplatterDesc *desc) {
    EGGS_CHECK_DEFAULTS(desc);
    const float pool_radius = sqrtf(desc->milliliters / (1000 * EGGS_PI));
    return 5.2f * pool_radius;
}

static bool check_desc(const EggsSplatterDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if (!(desc->milliliters >= EGGS_SPLATTER_MIN_MILLILITERS &&
          desc->milliliters <= EGGS_SPLATTER_MAX_MILLILITERS)) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a splatter takes 20 to 8192 ml, not %s",
                              eggs_number_float_text(desc->milliliters).text);
    }
    if (!(desc->slope >= 0 && desc->slope <= 90.001f * EGGS_DEGREES)) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a splatter's slope is from 0 to 90 degrees, not %s",
                              eggs_number_float_text(desc->slope / EGGS_DEGREES).text);
    }
    if (desc->pixels < LEAST_PIXELS || desc->pixels > MOST_PIXELS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a splatter is %d to %d pixels a side, not %d", LEAST_PIXELS,
                              MOST_PIXELS, desc->pixels);
    }
    return true;
}

/* Mixes each cell with those `reach` away, along the rows and then along the columns. */
static void blur(float *cells, float *spare, int side, int reach) {
    for (int pass = 0; pass < 2; pass++) {
        const float *from = pass == 0 ? cells : spare;
        float *to = pass == 0 ? spare : cells;
        for (int y = 0; y < side; y++) {
            const float *row = from + y * side;
            for (int x = 0; x < side; x++) {
                float around =
                    (x >= reach ? row[x - reach] : 0) + (x + reach < side ? row[x + reach] : 0);
                to[x * side + y] = 0.5f * row[x] + 0.25f * around;
            }
        }
    }
}

static void paint(float *depths, int side, uint32_t seed, uint8_t *pixels) {
    const int cells = side * side;
    const int scale = side > USUAL_PIXELS ? side / USUAL_PIXELS : 1;
    float *spare = EGGS_NEW(float, cells);
    /* Surface tension rounds the outline. */
    for (int reach = scale; reach > 0; reach /= 2) {
        blur(depths, spare, side, reach);
    }
    for (int cell = 0; cell < cells; cell++) {
        pixels[4 * cell + 3] = (uint8_t)(255 * eggs_smooth_step(0.2f, 0.55f, depths[cell]) + 0.5f);
    }
    for (int round = DEEP_BLURS; round > 0; round--) {
        blur(depths, spare, side, round * scale);
    }
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, pixels += 4) {
            float clots =
                eggs_noise(eggs_vec2_scale(eggs_vec2((float)x, (float)y), 12 / (float)side), seed);
            float deep = eggs_smooth_step(0.3f, 1.2f, depths[y * side + x]);
            pixels[0] = pixels[1] = pixels[2] =
                (uint8_t)(255 * (1 - deep * (0.2f + 0.15f * clots)));
        }
    }
    eggs_free(spare);
}

EggsAsset eggs_splatter_create(EggsContent *content, const EggsSplatterDesc *desc,
                               EggsError *error) {
    if (!check_desc(desc, error)) {
        return (EggsAsset){0};
    }
    float *depths = eggs_spill(desc);
    uint8_t *pixels = EGGS_NEW(uint8_t, 4 * desc->pixels * desc->pixels);
    paint(depths, desc->pixels, (uint32_t)desc->seed, pixels);
    EggsAsset image =
        eggs_image_create(content, (EggsImage){desc->pixels, desc->pixels, pixels}, error);
    eggs_free(pixels);
    eggs_free(depths);
    return image;
}
