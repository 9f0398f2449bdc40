#include "app/graphics.h"

#include "core/memory.h"
#include "eggs/content/image.h"
#include "render/hooks.h"

static EggsRenderSettings choose_settings(const EggsGraphics *graphics,
                                          const EggsGraphicsOptions *options) {
    EggsQuality quality = options->windowed ? eggs_quality_suggest(eggs_gpu_info(graphics->gpu))
                                            : EGGS_QUALITY_MEDIUM;
    EggsRenderSettings settings = eggs_render_settings_defaults(
        options->quality >= 0 ? (EggsQuality)options->quality : quality);
    settings.path = options->path >= 0 ? (EggsRenderPath)options->path : settings.path;
    return settings;
}

static bool open_device(EggsGraphics *graphics, const EggsGraphicsOptions *options,
                        EggsError *error) {
    graphics->headless = options->windowed ? NULL : eggs_headless_gl_create(error);
    graphics->gpu = options->windowed || graphics->headless ? eggs_gpu_create(error) : NULL;
    return graphics->gpu &&
           (options->windowed ||
            eggs_gpu_set_offscreen_output(graphics->gpu, options->width, options->height, error));
}

bool eggs_graphics_open(EggsGraphics *graphics, const EggsGraphicsOptions *options,
                        EggsError *error) {
    if (!open_device(graphics, options, error)) {
        return false;
    }
    EggsRendererDesc desc = eggs_renderer_defaults();
    desc.gpu = graphics->gpu;
    desc.content = options->content;
    desc.log = options->log;
    desc.profiler = options->profiler;
    desc.settings = choose_settings(graphics, options);
    graphics->renderer = eggs_renderer_create(&desc, error);
    if (graphics->renderer && options->windowed) {
        eggs_renderer_rehearse(graphics->renderer);
    }
    if (!graphics->renderer || !options->batch) {
        return graphics->renderer;
    }
    graphics->sprites = eggs_sprite_renderer_create(graphics->renderer, options->batch, error);
    return graphics->sprites;
}

void eggs_graphics_close(EggsGraphics *graphics) {
    eggs_sprite_renderer_destroy(graphics->sprites);
    eggs_renderer_destroy(graphics->renderer);
    eggs_gpu_destroy(graphics->gpu);
    eggs_headless_gl_destroy(graphics->headless);
    *graphics = (EggsGraphics){0};
}

bool eggs_graphics_save(const EggsGraphics *graphics, const char *path, EggsError *error) {
    EggsImage image = {0};
    eggs_gpu_output_size(graphics->gpu, &image.width, &image.height);
    uint8_t *pixels = eggs_alloc((size_t)image.width * (size_t)image.height, 4);
    eggs_gpu_read_output(graphics->gpu, pixels);
    image.pixels = pixels;
    bool saved = eggs_gpu_check(graphics->gpu, error) && eggs_image_save_png(image, path, error);
    eggs_free(pixels);
    return saved;
}
