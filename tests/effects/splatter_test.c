#include "core/memory.h"
#include "effects/spill.h"
#include "support/staging.h"

typedef struct Measures {
    double milliliters, wet_square_metres;
    double drop; /* of its centre below the middle, as a share of the side */
} Measures;

static Measures measure(const EggsSplatterDesc *desc) {
    float *depths = eggs_spill(desc);
    const double cell_area = pow(eggs_splatter_size(desc) / (double)desc->pixels, 2);
    Measures measures = {0};
    for (int y = 0; y < desc->pixels; y++) {
        for (int x = 0; x < desc->pixels; x++) {
            const float depth = depths[y * desc->pixels + x];
            const double milliliters = 1000 * depth * cell_area;
            assert_true(depth >= 0);
            assert_true(depth == 0 ||
                        (x > 0 && y > 0 && x < desc->pixels - 1 && y < desc->pixels - 1));
            measures.milliliters += milliliters;
            measures.wet_square_metres += depth > 0.3f ? cell_area : 0;
            measures.drop += ((y + 0.5) / desc->pixels - 0.5) * milliliters / desc->milliliters;
        }
    }
    eggs_free(depths);
    return measures;
}

TEST(all_the_liquid_lies_in_a_film_inside_the_picture) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int trial = 0; trial < 40; trial++) {
        EggsSplatterDesc desc = eggs_splatter_defaults();
        desc.seed = (uint64_t)trial;
        desc.milliliters =
            trial < 2 ? 20 + 8172 * (float)trial : eggs_random_float(&random, 20, 8192);
        desc.slope = eggs_random_float(&random, 0, EGGS_PI / 2);
        desc.pixels = eggs_random_int(&random, 32, 160);
        Measures measures = measure(&desc);
        assert_near(measures.milliliters / desc.milliliters, 1, 0.001);
        assert_near(measures.wet_square_metres / (desc.milliliters / 1000), 1.1, 0.4);
    }
}

TEST(it_runs_down_a_slope) {
    double drops[3] = {0};
    for (int trial = 0; trial < 24; trial++) {
        EggsSplatterDesc desc = eggs_splatter_defaults();
        desc.seed = (uint64_t)(trial / 3);
        desc.slope = (float)(trial % 3 * (trial % 3)) * EGGS_PI / 8;
        drops[trial % 3] += measure(&desc).drop / 8;
    }
    assert_near(drops[0], 0, 0.01);
    assert_true(drops[1] > 0.015 && drops[2] > drops[1] + 0.015);
}

static uint64_t hash_of(EggsContent *content, uint64_t seed) {
    EggsSplatterDesc desc = eggs_splatter_defaults();
    desc.seed = seed;
    const EggsImage *image = eggs_image_get(content, eggs_splatter_create(content, &desc, NULL));
    assert_int_equal(image->pixels[4 * (64 * 128 + 64) + 3], 255);
    assert_int_equal(image->pixels[3], 0);
    return eggs_hash_bytes(0, image->pixels, 4 * 128 * 128);
}

TEST(the_seed_chooses_the_picture_and_limits_are_refused) {
    TestStage test = test_stage_open();
    assert_int_equal(hash_of(test.content, 1), hash_of(test.content, 1));
    assert_int_not_equal(hash_of(test.content, 1), hash_of(test.content, 2));
    const float bad[][3] = {{19, 0, 64},    {8193, 0, 64}, {NAN, 0, 64}, {50, -0.1f, 64},
                            {50, 1.6f, 64}, {50, NAN, 64}, {50, 0, 31},  {50, 0, 1025}};
    for (int index = 0; index < EGGS_COUNT(bad); index++) {
        EggsSplatterDesc desc = eggs_splatter_defaults();
        desc.milliliters = bad[index][0];
        desc.slope = bad[index][1];
        desc.pixels = (int)bad[index][2];
        EggsError error;
        assert_int_equal(eggs_splatter_create(test.content, &desc, &error).generation, 0);
        assert_int_equal(error.code, EGGS_ERROR_LIMIT);
    }
    test_stage_close(&test);
}
