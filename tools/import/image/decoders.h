/* A decoder for each image format. Each checks the size before it makes room for pixels. */
#ifndef TOOLS_IMPORT_IMAGE_DECODERS_H
#define TOOLS_IMPORT_IMAGE_DECODERS_H

#include "import.h"

typedef struct EggsDecoding {
    const uint8_t *bytes;
    size_t size;
    const char *path;
    EggsArena *arena;
    EggsError *error;
    EggsImage image;
} EggsDecoding;

/* Sets the image's size and returns its pixels, or NULL if it is past the limits. */
uint8_t *eggs_decoding_make_room(EggsDecoding *decoding, int64_t width, int64_t height);
bool eggs_decoding_fail(const EggsDecoding *decoding, const char *format_name, const char *cause);

bool eggs_decode_png(EggsDecoding *decoding);
bool eggs_decode_jpeg(EggsDecoding *decoding);
bool eggs_decode_webp(EggsDecoding *decoding);
bool eggs_decode_bmp(EggsDecoding *decoding);

/* A TGA file has no signature, so the first says whether its header makes sense. */
bool eggs_looks_like_tga(const EggsDecoding *decoding);
bool eggs_decode_tga(EggsDecoding *decoding);

#endif
