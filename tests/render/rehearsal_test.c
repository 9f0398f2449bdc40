/* A renderer that rehearses compiles shaders before their models show. */
#include "render/puppet.h"

#include "gpu/gpu.h"
#include "render/hooks.h"

static void shoot_horde(Studio *studio, EggsAsset puppet, int count) {
    const EggsVec3 position = {0, 1, 0};
    const EggsClipBlend blend = {.time = 0.5f};
    studio_begin(studio);
    studio_put_floor(studio);
    EggsInstances horde = eggs_instances_defaults();
    horde.model = puppet;
    horde.count = count;
    horde.positions.first = &position;
    horde.animations.first = &blend;
    eggs_draw_models(studio->list, &horde);
    studio_shoot(studio);
}

TEST(a_rehearsal_shows_nothing_and_leaves_nothing_to_compile) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(0.5f, 0.5f, 0.5f, 1);
    EggsAsset puppet = puppet_create(studio);
    EggsMaterial glass = studio_matt();
    glass.alpha_mode = EGGS_ALPHA_BLEND;
    EggsAsset pane = studio_square(studio, glass);
    shoot_horde(studio, puppet, 0);
    const uint8_t *plain = studio_keep(studio);
    const EggsGpuCounts *counts = eggs_gpu_counts(studio->gpu);
    int64_t compiled = counts->shaders_compiled;

    eggs_renderer_rehearse(studio->renderer);
    shoot_horde(studio, puppet, 0);
    assert_near(studio_compare(studio, plain).mean, 0, 0);
    assert_true(counts->shaders_compiled > compiled);
    compiled = counts->shaders_compiled;
    int rehearsal_calls = eggs_renderer_stats(studio->renderer).draw_calls;
    shoot_horde(studio, puppet, 0);
    assert_true(eggs_renderer_stats(studio->renderer).draw_calls < rehearsal_calls);

    shoot_horde(studio, puppet, 1);
    studio_put(studio, pane, eggs_vec3(4, 1, 4), eggs_vec3(1, 1, 1));
    studio_shoot(studio);
    assert_int_equal(eggs_renderer_stats(studio->renderer).instances, 3);
    assert_int_equal(counts->shaders_compiled, compiled);
    studio_close(studio);
}
