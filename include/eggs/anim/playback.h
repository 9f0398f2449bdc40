/* Playing clips in bulk. A playback is a plain value with no padding: keep one in each row of a
 * horde, advance them all in one call, and hand each one's `blend` to the renderer, which poses the
 * instance on the GPU. */
#ifndef EGGS_ANIM_PLAYBACK_H
#define EGGS_ANIM_PLAYBACK_H

#include "eggs/content/model.h"

EGGS_BEGIN_C

/* As a clip's index: the model's rest pose. Any index out of range means the same. */
#define EGGS_CLIP_REST (-1)

typedef enum EggsPlayMode {
    EGGS_PLAY_LOOP,
    EGGS_PLAY_ONCE, /* and then holds the last pose */
    EGGS_PLAY_PING_PONG
} EggsPlayMode;

/* A moment of one clip, mixed with a moment of another. Times are held to their clips' lengths. */
typedef struct EggsClipBlend {
    int clip;
    float time;
    int other_clip;
    float other_time;
    float other_weight; /* 0: `clip` alone */
} EggsClipBlend;

typedef struct EggsPlayback {
    EggsClipBlend blend; /* set `blend.time` to seek; the other clip is the one fading out */
    float speed;         /* negative plays backward; ping-pong changes its sign at each end */
    EggsPlayMode mode;
    float other_speed;
    EggsPlayMode other_mode;
    float fade_rate; /* weight a second */
} EggsPlayback;

/* At the start of the clip, at speed 1. */
EggsPlayback eggs_playback_start(int clip, EggsPlayMode mode);

/* Crossfades to the start of another clip, at speed 1. Does nothing if that clip is already the
 * one playing in that mode, so it can be called every tick. */
void eggs_playback_fade(EggsPlayback *playback, int clip, EggsPlayMode mode, float seconds);

void eggs_playback_advance(EggsPlayback *playbacks, int count, const EggsModel *model,
                           float seconds);

/* Whether a clip that plays once has reached its end. */
bool eggs_playback_finished(const EggsPlayback *playback, const EggsModel *model);

/* Whether advancing by `seconds` will pass an event of this name. */
bool eggs_playback_reaches(const EggsPlayback *playback, const EggsModel *model, float seconds,
                           const char *event);

EGGS_END_C

#endif
