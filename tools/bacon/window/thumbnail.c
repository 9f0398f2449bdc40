#include "core/file.h"
#include "document/edit.h"
#include "document/mirror.h"
#include "eggs/content/image.h"
#include "window/window.h"

enum { SIDE = 64, SAMPLES = 4, CHANNELS = 4 };

/* Loose files are not cooked in the background, so a large one would hold the window up. */
static const int64_t most_loose_bytes = 2 << 20;

static uint8_t *shrink(const EggsImage *image) {
    uint8_t *pixels = eggs_alloc(SIDE * SIDE, CHANNELS);
    for (int i = 0; i < SIDE * SIDE * CHANNELS; i++) {
        int x = i / CHANNELS % SIDE;
        int y = i / CHANNELS / SIDE;
        int sum = 0;
        for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
            int column = (x * SAMPLES + sample % SAMPLES) * image->width / (SIDE * SAMPLES);
            int row = (y * SAMPLES + sample / SAMPLES) * image->height / (SIDE * SAMPLES);
            sum += image->pixels[(row * image->width + column) * CHANNELS + i % CHANNELS];
        }
        pixels[i] = (uint8_t)(sum / (SAMPLES * SAMPLES));
    }
    return pixels;
}

static uint8_t *picture_of_image(const Window *window, const char *path) {
    EggsContent *content = window->workspace->content;
    EggsAsset asset = eggs_image_load(content, path, NULL, NULL);
    const EggsImage *image = eggs_image_get(content, asset);
    uint8_t *pixels = image ? shrink(image) : NULL;
    eggs_asset_release(content, asset);
    return pixels;
}

static uint8_t *picture_of_asset(Window *window, const char *path) {
    const float closer = 0.85f;
    Document *document = document_untitled(window->workspace);
    const EggsNode *node = edit_place_file(document, document_root(document), path, false,
                                           eggs_transform_identity(), NULL);
    uint8_t *pixels = NULL;
    if (node && !eggs_box3_is_empty(mirror_box(document->mirror, node))) {
        Camera camera = camera_defaults();
        camera.screen = eggs_vec2(SIDE, SIDE);
        camera.yaw = 150 * EGGS_DEGREES;
        camera.pitch = -35 * EGGS_DEGREES;
        EggsBox3 box = mirror_box(document->mirror, node);
        camera_frame(&camera, box, 0);
        camera.distance *= closer;
        pixels = viewport_photograph(window, document, &camera, SIDE);
    }
    document_close(document);
    return pixels;
}

GdkTexture *thumbnail_create(Window *window, const CatalogEntry *entry) {
    EggsPath path = eggs_path_join(window->workspace->folder.text, entry->path);
    if (!window->workspace->project && eggs_file_info(path.text).size > most_loose_bytes) {
        return NULL;
    }
    bool large_scene = catalog_entry_suits(entry, "scene") &&
                       eggs_file_info(path.text).size > most_loose_bytes / 16;
    uint8_t *pixels = NULL;
    if (catalog_entry_suits(entry, "texture")) {
        pixels = picture_of_image(window, path.text);
    } else if (!large_scene) {
        pixels = picture_of_asset(window, path.text);
    }
    if (!pixels) {
        return NULL;
    }
    GBytes *bytes = g_bytes_new_with_free_func(pixels, SIDE * SIDE * CHANNELS, eggs_free, pixels);
    GdkTexture *texture =
        gdk_memory_texture_new(SIDE, SIDE, GDK_MEMORY_R8G8B8A8, bytes, SIDE * CHANNELS);
    g_bytes_unref(bytes);
    return texture;
}
