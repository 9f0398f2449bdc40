/* Samples are taken as they are stored, whatever gamma the file states: normal maps are data, and
 * painting programs show colours that way too. */
#include "image/decoders.h"

#include <png.h>

typedef struct Reader {
    EggsDecoding *decoding;
    size_t position;
} Reader;

static void read_bytes(png_structp png, png_bytep bytes, size_t size) {
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->decoding->size - reader->position) {
        png_error(png, "it is cut off");
    }
    memcpy(bytes, reader->decoding->bytes + reader->position, size);
    reader->position += size;
}

static void fail(png_structp png, png_const_charp cause) {
    eggs_decoding_fail(png_get_error_ptr(png), "PNG", cause);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static bool read_pixels(png_structp png, png_infop info, EggsDecoding *decoding) {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    size_t width = png_get_image_width(png, info);
    size_t height = png_get_image_height(png, info);
    uint8_t *pixels = eggs_decoding_make_room(decoding, (int64_t)width, (int64_t)height);
    if (!pixels) {
        return false;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < height; y++) {
            png_read_row(png, pixels + y * width * 4, NULL);
        }
    }
    return true;
}

/* libpng reports errors by jumping here. */
static bool read_guarded(png_structp png, png_infop info, EggsDecoding *decoding) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_pixels(png, info, decoding);
}

bool eggs_decode_png(EggsDecoding *decoding) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, fail, ignore);
    png_infop info = png_create_info_struct(png);
    Reader reader = {decoding, 0};
    png_set_read_fn(png, &reader, read_bytes);
    bool decoded = info ? read_guarded(png, info, decoding)
                        : eggs_decoding_fail(decoding, "PNG", "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
