#include "image/decoders.h"

#include <webp/decode.h>

bool eggs_decode_webp(EggsDecoding *decoding) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(decoding->bytes, decoding->size, &features) != VP8_STATUS_OK) {
        return eggs_decoding_fail(decoding, "WebP", "its header is damaged");
    }
    if (features.has_animation) {
        return eggs_decoding_fail(decoding, "WebP", "it is animated; save one frame of it");
    }
    uint8_t *pixels = eggs_decoding_make_room(decoding, features.width, features.height);
    if (!pixels) {
        return false;
    }
    int stride = features.width * 4;
    size_t size = (size_t)stride * (size_t)features.height;
    return WebPDecodeRGBAInto(decoding->bytes, decoding->size, pixels, size, stride) ||
           eggs_decoding_fail(decoding, "WebP", "it is cut off or damaged");
}
