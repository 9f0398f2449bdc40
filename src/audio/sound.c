#include "audio/sound.h"

#include "core/memory.h"

#include <string.h>

static bool is_whole(const EggsSound *sound) {
    const EggsSoundHeader *header = &sound->header;
    bool in_range = header->rate >= EGGS_SOUND_LEAST_RATE && header->rate <= EGGS_SOUND_MOST_RATE &&
                    header->channels >= 1 && header->channels <= 2 && header->frames > 0 &&
                    header->frames <= (int64_t)header->rate * EGGS_SOUND_MOST_SECONDS;
    return in_range &&
           (header->streamed ||
            sound->size == (size_t)(header->frames * header->channels) * sizeof(int16_t));
}

static void *load(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error) {
    (void)content;
    EggsSound sound = {0};
    if (size >= sizeof sound.header) {
        memcpy(&sound.header, bytes, sizeof sound.header);
        sound.bytes = (const char *)bytes + sizeof sound.header;
        sound.size = size - sizeof sound.header;
    }
    if (!is_whole(&sound)) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "the cooked sound is damaged");
        return NULL;
    }
    return eggs_copy(&sound, 1, sizeof sound);
}

static void unload(EggsContent *content, void *data) {
    (void)content;
    eggs_free(data);
}

const EggsAssetKind eggs_sound_kind = {.name = "sound", .load = load, .unload = unload};
