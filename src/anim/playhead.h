/* Moving through a clip: looping, bouncing and stopping, and the events on the way. */
#ifndef EGGS_ANIM_PLAYHEAD_H
#define EGGS_ANIM_PLAYHEAD_H

#include "eggs/anim/playback.h"

typedef struct EggsPlayhead {
    float time;
    float speed;
    EggsPlayMode mode;
} EggsPlayhead;

typedef void EggsClipEventFunction(void *user, const EggsClipEvent *event);

/* A clip that is NULL has no length. */
EggsPlayhead eggs_playhead_advance(EggsPlayhead head, const EggsClip *clip, float seconds);

/* Reports, in order, the events from where the head is up to, but without, where advancing would
 * leave it. An event at an end of the clip is reported on arriving there. */
void eggs_playhead_events(EggsPlayhead head, const EggsClip *clip, float seconds,
                          EggsClipEventFunction *report, void *user);

bool eggs_playhead_finished(EggsPlayhead head, const EggsClip *clip);

#endif
