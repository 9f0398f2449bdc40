#include "image/decoders.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

typedef struct Errors {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    EggsDecoding *decoding;
} Errors;

static void fail(j_common_ptr jpeg) {
    Errors *errors = (Errors *)jpeg->err;
    char cause[JMSG_LENGTH_MAX];
    errors->manager.format_message(jpeg, cause);
    bool cut_off = errors->manager.msg_code == JWRN_JPEG_EOF;
    eggs_decoding_fail(errors->decoding, "JPEG", cut_off ? "it is cut off" : cause);
    longjmp(errors->escape, 1);
}

/* Left alone, the library fills what is missing from a file with grey. */
static void notice(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER)) {
        fail(jpeg);
    }
}

/* Adobe's programs store each ink inverted. */
static void inks_to_light(uint8_t *pixels, size_t count, bool inverted) {
    for (uint8_t *pixel = pixels; pixel < pixels + count * 4; pixel += 4) {
        int white = inverted ? pixel[3] : UINT8_MAX - pixel[3];
        for (int channel = 0; channel < 3; channel++) {
            int light = inverted ? pixel[channel] : UINT8_MAX - pixel[channel];
            pixel[channel] = (uint8_t)((light * white + UINT8_MAX / 2) / UINT8_MAX);
        }
        pixel[3] = UINT8_MAX;
    }
}

static bool read_pixels(j_decompress_ptr jpeg, EggsDecoding *decoding) {
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, decoding->bytes, decoding->size);
    jpeg_read_header(jpeg, TRUE);
    uint8_t *pixels = eggs_decoding_make_room(decoding, jpeg->image_width, jpeg->image_height);
    if (!pixels) {
        return false;
    }
    bool inks = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = pixels + (size_t)jpeg->output_scanline * jpeg->output_width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (inks) {
        inks_to_light(pixels, (size_t)jpeg->output_width * jpeg->output_height,
                      jpeg->saw_Adobe_marker);
    }
    return true;
}

/* libjpeg reports errors by jumping here. */
static bool read_guarded(j_decompress_ptr jpeg, Errors *errors) {
    if (setjmp(errors->escape)) {
        return false;
    }
    return read_pixels(jpeg, errors->decoding);
}

bool eggs_decode_jpeg(EggsDecoding *decoding) {
    Errors errors = {.decoding = decoding};
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors.manager)};
    errors.manager.error_exit = fail;
    errors.manager.emit_message = notice;
    bool decoded = read_guarded(&jpeg, &errors);
    jpeg_destroy_decompress(&jpeg);
    return decoded;
}
