/* Atlases, which pack many pictures into one image so that they draw together, and flipbooks. */
#ifndef EGGS_SPRITE_ATLAS_H
#define EGGS_SPRITE_ATLAS_H

#include "eggs/anim/playback.h"
#include "eggs/sprite/sprite.h"

EGGS_BEGIN_C

/* Loads a NAME.atlas.xml file, as eggs_image_load does an image. Zero on failure. Its pictures last
 * as long as it does. */
EggsAsset eggs_atlas_load(EggsContent *content, const char *reference, const char *named_by,
                          EggsError *error);

/* Finds a picture by its file's path within the atlas's folder, without the ending. If there is
 * none, `picture` is zeroed and the error suggests a near name. A picture shows a reloaded image at
 * once, unless an image was added, removed or resized: it then stays as it was until found again.
 */
bool eggs_atlas_find(const EggsContent *content, EggsAsset atlas, const char *name,
                     EggsPicture *picture, EggsError *error);

#define EGGS_FLIPBOOK_MAX_FRAMES 64

/* A plain value with no clock of its own, so any number of sprites can share one. */
typedef struct EggsFlipbook {
    uint32_t from_defaults;
    EggsPicture frames[EGGS_FLIPBOOK_MAX_FRAMES];
    int frame_count;
    float frames_per_second; /* 12 */
    EggsPlayMode mode;       /* loop; ping-pong shows no end twice in a row */
} EggsFlipbook;

EggsFlipbook eggs_flipbook_defaults(void);

/* Sets the frames to the atlas's pictures whose names are `prefix` and a number, in the order of
 * those numbers. Fails if there are none, or too many. */
bool eggs_flipbook_from_atlas(EggsFlipbook *flipbook, const EggsContent *content, EggsAsset atlas,
                              const char *prefix, EggsError *error);

/* What shows this long after the start. */
EggsPicture eggs_flipbook_picture(const EggsFlipbook *flipbook, float seconds);

/* How long it takes to play once, or to come round to its start. */
float eggs_flipbook_seconds(const EggsFlipbook *flipbook);

EGGS_END_C

#endif
