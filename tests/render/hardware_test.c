/* A GPU gets other shaders and formats than a software renderer does. Tests have only the second,
 * so here it is passed off as the first. */
#include "render/studio.h"

static const uint8_t *shoot_as(bool software, EggsRenderPath path, int samples) {
    Studio *studio = studio_open();
    EggsGpuInfo *info = (EggsGpuInfo *)eggs_gpu_info(studio->gpu);
    bool truth = info->software;
    info->software = software;
    studio->settings.path = path;
    studio->settings.samples = samples;
    studio->environment.background = eggs_color(0.2f, 0.4f, 0.6f, 1);
    studio->environment.shadow_size = 256;
    studio_begin(studio);
    studio_put(studio, studio->square, eggs_vec3(0, 0, 0), eggs_vec3(12, 1, 12));
    studio_put(studio, studio->cube, eggs_vec3(2, 0, 2), eggs_vec3(2, 2, 2));
    const EggsVec2 outline[] = {{-3, -2}, {-2, -2}, {-2, -1}, {-3, -1}};
    eggs_draw_blocker(studio->list, outline, EGGS_COUNT(outline), 3, NULL);
    EggsLight sun = studio_sun(eggs_vec3(2, -1, 0));
    sun.casts_shadows = true;
    eggs_draw_light(studio->list, &sun);
    for (int i = 0; i < 4; i++) {
        EggsLight lamp = studio_lamp(eggs_vec3(3 * (float)i - 4.5f, 2, -3), 4);
        lamp.kind = i % 2 ? EGGS_LIGHT_SPOT : EGGS_LIGHT_POINT;
        lamp.direction = eggs_vec3(0, -1, 0);
        eggs_draw_light(studio->list, &lamp);
    }
    studio_shoot(studio);
    const uint8_t *picture = studio_keep(studio);
    info->software = truth;
    studio_close(studio);
    return picture;
}

static void assert_alike(EggsRenderPath path, int samples, int tolerance) {
    const uint8_t *software = shoot_as(true, path, samples);
    const uint8_t *hardware = shoot_as(false, path, samples);
    for (int i = 0; i < STUDIO_SIDE * STUDIO_SIDE * 4; i++) {
        assert_near(hardware[i], software[i], tolerance);
    }
}

TEST(a_gpu_lights_the_g_buffer_as_software_does) {
    assert_alike(EGGS_RENDER_DEFERRED, 1, 1);
}

/* Blue has five bits there. */
TEST(a_gpu_multisamples_as_software_does) {
    assert_alike(EGGS_RENDER_FORWARD, 4, 6);
}
