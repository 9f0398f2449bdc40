#include "outdoors/terrain/from_images.h"

#include "core/file.h"

#include <png.h>

enum { CHANNELS = 3, SAMPLE_BYTES = 2, MOST_SIDE = 8193 };

/* Red, green and blue of 16 bits, the high byte first. */
typedef struct Picture {
    int width, height;
    uint8_t *samples;
} Picture;

typedef struct Reading {
    EggsBuffer file;
    size_t position;
    const char *path;
    EggsError *error;
} Reading;

static void on_error(png_structp png, const char *cause) {
    const Reading *reading = png_get_error_ptr(png);
    eggs_error_set(reading->error, EGGS_ERROR_SYNTAX, reading->path, 0,
                   "cannot be read as a PNG image: %s", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *cause) {
    (void)png;
    (void)cause;
}

static void on_read(png_structp png, png_bytep bytes, size_t size) {
    Reading *reading = png_get_io_ptr(png);
    if (size > reading->file.size - reading->position) {
        png_error(png, "it is cut off");
    }
    memcpy(bytes, reading->file.bytes + reading->position, size);
    reading->position += size;
}

/* Not libpng's simplified calls, which would bend the values by a gamma. */
static bool decode(png_structp png, png_infop info, Picture *picture) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_read_info(png, info);
    picture->width = (int)png_get_image_width(png, info);
    picture->height = (int)png_get_image_height(png, info);
    if (picture->width > MOST_SIDE || picture->height > MOST_SIDE) {
        png_error(png, "it has more than 8193 pixels a side");
    }
    png_set_expand_16(png);
    png_set_gray_to_rgb(png);
    png_set_strip_alpha(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t row_bytes = png_get_rowbytes(png, info);
    picture->samples = eggs_alloc((size_t)picture->height, row_bytes);
    for (int row = 0; row < passes * picture->height; row++) {
        png_read_row(png, picture->samples + (size_t)(row % picture->height) * row_bytes, NULL);
    }
    return true;
}

static bool load(const char *path, Picture *picture, EggsError *error) {
    Reading reading = {.path = path, .error = error};
    *picture = (Picture){0};
    if (!eggs_file_read(path, EGGS_TERRAIN_MAX_FILE_BYTES, &reading.file, error)) {
        return false;
    }
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reading, on_read);
    bool loaded = decode(png, info, picture);
    png_destroy_read_struct(&png, &info, NULL);
    eggs_buffer_free(&reading.file);
    if (!loaded) {
        eggs_free(picture->samples);
    }
    return loaded;
}

static float pixel(const Picture *picture, int x, int y, int channel) {
    size_t index = (size_t)eggs_index_clamp(y, picture->height) * (size_t)picture->width +
                   (size_t)eggs_index_clamp(x, picture->width);
    const uint8_t *sample = picture->samples + (index * CHANNELS + (size_t)channel) * SAMPLE_BYTES;
    return (float)(sample[0] << 8 | sample[1]) / UINT16_MAX;
}

/* From 0 to 1, at the point `index` of a lattice whose corners are the picture's. */
static float sample(const Picture *picture, int columns, int rows, int index, int channel) {
    int across = index % columns * (picture->width - 1);
    int down = index / columns * (picture->height - 1);
    int x = across / (columns - 1);
    int y = down / (rows - 1);
    float east = (float)(across % (columns - 1)) / (float)(columns - 1);
    float south = (float)(down % (rows - 1)) / (float)(rows - 1);
    return eggs_lerp(
        eggs_lerp(pixel(picture, x, y, channel), pixel(picture, x + 1, y, channel), east),
        eggs_lerp(pixel(picture, x, y + 1, channel), pixel(picture, x + 1, y + 1, channel), east),
        south);
}

/* An image of 8 bits says only within which step a height lies. Each is drawn to the mean of its
 * neighbours, again and again, and held within its step. */
static void smooth_steps(float *heights, int columns, int rows, float step) {
    enum { PASSES = 24 };
    float *given = eggs_copy(heights, (size_t)columns * (size_t)rows, sizeof *heights);
    for (int pass = 0; pass < PASSES; pass++) {
        for (int row = 0; row < rows; row++) {
            int south = row > 0 && row + 1 < rows ? columns : 0;
            for (int column = 0; column < columns; column++) {
                int east = column > 0 && column + 1 < columns;
                int i = row * columns + column;
                float sum =
                    heights[i - south] + heights[i + south] + heights[i + east] + heights[i - east];
                heights[i] = eggs_clamp(sum / 4, given[i] - step / 2, given[i] + step / 2);
            }
        }
    }
    eggs_free(given);
}

static EggsTerrain *from_heights(const EggsTerrainImages *images, EggsTerrainDesc desc,
                                 EggsError *error) {
    Picture picture;
    if (!load(images->heights, &picture, error)) {
        return NULL;
    }
    desc.columns = images->columns ? images->columns : picture.width;
    desc.rows = images->rows ? images->rows : picture.height;
    EggsTerrain *terrain = NULL;
    if (eggs_terrain_check_size(desc.columns, desc.rows, desc.spacing, error)) {
        float *heights = EGGS_NEW(float, desc.columns *desc.rows);
        for (int i = 0; i < desc.columns * desc.rows; i++) {
            heights[i] = eggs_lerp(images->low, images->high,
                                   sample(&picture, desc.columns, desc.rows, i, 0));
        }
        if (images->smooth) {
            smooth_steps(heights, desc.columns, desc.rows,
                         fabsf(images->high - images->low) / UINT8_MAX);
        }
        desc.heights = heights;
        terrain = eggs_terrain_make(&desc, error);
        eggs_free(heights);
    }
    if (!terrain) {
        eggs_error_locate(error, images->heights, 0);
    }
    eggs_free(picture.samples);
    return terrain;
}

typedef void Painter(EggsTerrainPaint *paint, const uint8_t color[CHANNELS], int layer);

static void paint_layer(EggsTerrainPaint *paint, const uint8_t color[CHANNELS], int layer) {
    paint->weights[0] = paint->weights[0] > color[0] ? (uint8_t)(paint->weights[0] - color[0]) : 0;
    paint->weights[layer] = color[0];
}

static void paint_grass(EggsTerrainPaint *paint, const uint8_t color[CHANNELS], int layer) {
    (void)layer;
    paint->grass = color[0];
}

static void paint_tint(EggsTerrainPaint *paint, const uint8_t color[CHANNELS], int layer) {
    (void)layer;
    memcpy(paint->tint, color, CHANNELS);
}

static void paint_passage(EggsTerrainPaint *paint, const uint8_t color[CHANNELS], int layer) {
    (void)layer;
    if (color[0] - color[1] > INT8_MAX) {
        paint->passage = EGGS_PASSAGE_BLOCKED;
    } else if (color[1] - color[0] > INT8_MAX) {
        paint->passage = EGGS_PASSAGE_OPEN;
    }
}

static bool paint_from(EggsTerrain *terrain, const char *path, Painter *painter, int layer,
                       EggsError *error) {
    Picture picture;
    if (!path || !load(path, &picture, error)) {
        return !path;
    }
    const EggsHeightfieldDesc *lattice = &terrain->lattice;
    for (int i = 0; i < lattice->columns * lattice->rows; i++) {
        uint8_t color[CHANNELS];
        for (int channel = 0; channel < CHANNELS; channel++) {
            float value = sample(&picture, lattice->columns, lattice->rows, i, channel);
            color[channel] = (uint8_t)lroundf(value * UINT8_MAX);
        }
        painter(&terrain->paint[i], color, layer);
    }
    eggs_free(picture.samples);
    return true;
}

EggsTerrain *eggs_terrain_from_images(const EggsTerrainImages *images, EggsError *error) {
    EggsTerrainDesc desc = eggs_terrain_defaults();
    desc.columns = images->columns ? images->columns : desc.columns;
    desc.rows = images->rows ? images->rows : desc.rows;
    desc.spacing = images->spacing;
    EggsTerrain *terrain =
        images->heights ? from_heights(images, desc, error) : eggs_terrain_make(&desc, error);
    bool made = terrain && paint_from(terrain, images->grass, paint_grass, 0, error) &&
                paint_from(terrain, images->tint, paint_tint, 0, error) &&
                paint_from(terrain, images->passage, paint_passage, 0, error);
    /* The first goes last, so that its own image replaces what the others left it. */
    for (int layer = EGGS_TERRAIN_MAX_LAYERS - 1; made && layer >= 0; layer--) {
        made = paint_from(terrain, images->layers[layer], paint_layer, layer, error);
    }
    if (!made) {
        eggs_terrain_free(terrain);
        return NULL;
    }
    eggs_quadtree_refresh(terrain, eggs_terrain_whole(terrain));
    return terrain;
}
