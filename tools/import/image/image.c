/* Images are known by their contents, since a JPEG named .png is common. */
#include "content/image_format.h"
#include "image/decoders.h"
#include "job.h"

uint8_t *eggs_decoding_make_room(EggsDecoding *decoding, int64_t width, int64_t height) {
    if (!eggs_image_check_size(width, height, decoding->path, decoding->error)) {
        return NULL;
    }
    uint8_t *pixels = eggs_arena_alloc(decoding->arena, (size_t)(width * height), 4);
    decoding->image = (EggsImage){(int)width, (int)height, pixels};
    return pixels;
}

bool eggs_decoding_fail(const EggsDecoding *decoding, const char *format_name, const char *cause) {
    return eggs_error_set(decoding->error, EGGS_ERROR_SYNTAX, decoding->path, 0,
                          "cannot read the %s image: %s", format_name, cause);
}

static bool has_mark(const EggsDecoding *decoding, size_t offset, const char *mark) {
    size_t length = strlen(mark);
    return decoding->size >= offset + length && memcmp(decoding->bytes + offset, mark, length) == 0;
}

static bool decode(EggsDecoding *decoding) {
    if (has_mark(decoding, 0, "\x89PNG")) {
        return eggs_decode_png(decoding);
    }
    if (has_mark(decoding, 0, "\xff\xd8\xff")) {
        return eggs_decode_jpeg(decoding);
    }
    if (has_mark(decoding, 0, "RIFF") && has_mark(decoding, 8, "WEBP")) {
        return eggs_decode_webp(decoding);
    }
    if (has_mark(decoding, 0, "BM")) {
        return eggs_decode_bmp(decoding);
    }
    if (eggs_looks_like_tga(decoding)) {
        return eggs_decode_tga(decoding);
    }
    return eggs_error_set(decoding->error, EGGS_ERROR_UNSUPPORTED, decoding->path, 0, "%s",
                          decoding->size == 0 ? "the file is empty"
                                              : "not a PNG, JPEG, WebP, TGA or BMP image");
}

bool eggs_import_decode_image(EggsImport *job, const void *bytes, size_t size, const char *path,
                              EggsImage *image, EggsError *error) {
    EggsDecoding decoding = {bytes, size, path, job->arena, error};
    bool decoded = decode(&decoding);
    *image = decoded ? decoding.image : (EggsImage){0};
    return decoded;
}

bool eggs_import_image(EggsImport *job, EggsError *error) {
    EggsBuffer file = {0};
    EggsImage image;
    bool decoded = eggs_import_read(job, job->source, &file, error) &&
                   eggs_import_decode_image(job, file.bytes, file.size, job->source, &image, error);
    eggs_buffer_free(&file);
    uint64_t key = decoded ? eggs_import_store_image(job, image, error) : 0;
    eggs_buffer_append(&job->cooked, &key, sizeof key);
    return key != 0;
}
