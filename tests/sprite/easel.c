#include "easel.h"

#include "gpu/gpu.h"
#include "support/gl.h"

Easel easel_create(int width, int height) {
    EggsError error;
    EggsContentDesc desc = eggs_content_defaults();
    desc.folder = test_path("");
    desc.importer = test_program("eggs-import");
    desc.log = test_log();
    Easel easel = {eggs_content_create(&desc, &error), .width = width, .height = height};
    assert_succeeds(easel.content, &error);
    easel.batch = eggs_batch_create(easel.content);
    easel_begin(&easel);
    return easel;
}

void easel_destroy(Easel *easel) {
    eggs_painter_destroy(easel->painter);
    eggs_gpu_destroy(easel->gpu);
    eggs_batch_destroy(easel->batch);
    eggs_content_destroy(easel->content);
}

void easel_begin(Easel *easel) {
    eggs_batch_begin(easel->batch, easel->width, easel->height);
    EggsCanvas canvas = eggs_canvas_defaults();
    canvas.size = eggs_vec2(0, 0);
    eggs_batch_set_canvas(easel->batch, &canvas);
}

void easel_paint(Easel *easel) {
    EggsError error;
    if (!easel->gpu) {
        test_use_gl();
        easel->gpu = eggs_gpu_create(&error);
        assert_succeeds(easel->gpu, &error);
        assert_succeeds(
            eggs_gpu_set_offscreen_output(easel->gpu, easel->width, easel->height, &error), &error);
        easel->painter = eggs_painter_create(easel->gpu, easel->batch, &error);
        assert_succeeds(easel->painter, &error);
        easel->pixels = EGGS_ARENA_NEW(test_arena(), uint8_t, easel->width * easel->height * 4);
    }
    eggs_gpu_use_target(easel->gpu, NULL);
    eggs_gpu_clear_color(easel->gpu, (EggsVec4){0, 0, 0, 1});
    eggs_painter_paint(easel->painter, easel->width, easel->height);
    eggs_gpu_read_output(easel->gpu, easel->pixels);
    assert_succeeds(eggs_gpu_check(easel->gpu, &error), &error);
}

int easel_pixel(const Easel *easel, int x, int y) {
    const uint8_t *pixel = &easel->pixels[(size_t)(y * easel->width + x) * 4];
    assert_int_equal(pixel[3], 255);
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

EggsRect easel_ink(const Easel *easel) {
    EggsVec2 low = {INFINITY, INFINITY};
    EggsVec2 high = {0, 0};
    for (int y = 0; y < easel->height; y++) {
        for (int x = 0; x < easel->width; x++) {
            if (easel_pixel(easel, x, y) != BLACK) {
                low = eggs_vec2_min(low, eggs_vec2((float)x, (float)y));
                high = eggs_vec2_max(high, eggs_vec2((float)x + 1, (float)y + 1));
            }
        }
    }
    return high.x > 0 ? (EggsRect){low.x, low.y, high.x - low.x, high.y - low.y} : (EggsRect){0};
}

EggsImage easel_image(int width, const char *letters) {
    int count = (int)strlen(letters);
    uint8_t *pixels = EGGS_ARENA_NEW(test_arena(), uint8_t, count * 4);
    const char *lit[] = {"rw.", "gw", "bw.", "rgbw"};
    for (int byte = 0; byte < count * 4; byte++) {
        pixels[byte] = strchr(lit[byte % 4], letters[byte / 4]) ? 255 : 0;
    }
    return (EggsImage){width, count / width, pixels};
}

EggsPicture easel_picture(Easel *easel, int width, const char *letters) {
    EggsAsset image = eggs_image_create(easel->content, easel_image(width, letters), NULL);
    return eggs_picture_from_image(easel->content, image);
}
