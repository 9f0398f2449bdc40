/* An animator poses one instance from layers of clips, for heroes and bosses. It holds references
 * to its models, and knows clips and nodes by name, so it plays on through a reload. It must be
 * destroyed before its content. One thread at a time. */
#ifndef EGGS_ANIM_ANIMATOR_H
#define EGGS_ANIM_ANIMATOR_H

#include "eggs/anim/pose.h"

EGGS_BEGIN_C

/* Each layer lies over those with lower numbers. */
#define EGGS_ANIMATOR_LAYERS 8

typedef struct EggsAnimator EggsAnimator;

typedef struct EggsPlayDesc {
    uint32_t from_defaults;
    const char *clip; /* NULL: the one at `clip_index` */
    int clip_index;
    EggsAsset source; /* another model that has the clip, matched by node names; zero: its own */
    int layer;
    EggsPlayMode mode;  /* loop */
    float speed;        /* 1; a negative one starts from the end */
    float time;         /* how far in to start */
    float fade_seconds; /* from what the layer shows now, if layer 0 shows anything: 0.15 */
    bool restart;       /* otherwise, asking for what is playing changes only its speed */
} EggsPlayDesc;

typedef struct EggsAnimatorLayerDesc {
    uint32_t from_defaults;
    const char *mask; /* the layer sets this node and those below it; NULL: what its clips move */
    float weight;     /* 1 */
    /* The mask's node faces as it does in the layer's own clip, whatever the layers beneath do to
     * its parents: it makes up the difference. */
    bool keep_facing;
    float turn; /* radians about the model's Y, added at the mask's node */
} EggsAnimatorLayerDesc;

typedef enum EggsAnimatorControl {
    EGGS_ANIMATOR_NODE_ANIMATED, /* by the clips alone */
    EGGS_ANIMATOR_NODE_ADDED, /* the transform acts in the node's own space, on top of the clips */
    EGGS_ANIMATOR_NODE_REPLACED /* the transform is the node's, in its parent's space */
} EggsAnimatorControl;

typedef struct EggsAnimatorEvent {
    const char *name, *clip;
    int layer;
} EggsAnimatorEvent;

/* In the order of the layers, then of time. It lasts until the next advance or reload. */
typedef struct EggsAnimatorEvents {
    const EggsAnimatorEvent *items;
    int count;
} EggsAnimatorEvents;

EggsPlayDesc eggs_play_defaults(void);
EggsAnimatorLayerDesc eggs_animator_layer_defaults(void);

/* NULL if the handle is not a model's. */
EggsAnimator *eggs_animator_create(EggsContent *content, EggsAsset model, EggsError *error);
void eggs_animator_destroy(EggsAnimator *animator);

/* Fails, and changes nothing, if there is no such clip or it moves none of this model's nodes. */
bool eggs_animator_play(EggsAnimator *animator, const EggsPlayDesc *desc, EggsError *error);

/* Fades the layer out. */
void eggs_animator_stop(EggsAnimator *animator, int layer, float fade_seconds);

/* Jumps to a time, passing no events. */
void eggs_animator_seek(EggsAnimator *animator, int layer, float time);
void eggs_animator_set_speed(EggsAnimator *animator, int layer, float speed);
float eggs_animator_time(const EggsAnimator *animator, int layer);

/* Whether the layer plays nothing, or a clip that plays once has reached its end. */
bool eggs_animator_finished(EggsAnimator *animator, int layer);

/* These fail if there is no node of that name. They are cheap enough to call every tick. */
bool eggs_animator_set_layer(EggsAnimator *animator, int layer, const EggsAnimatorLayerDesc *desc,
                             EggsError *error);
bool eggs_animator_set_node(EggsAnimator *animator, const char *name, EggsAnimatorControl control,
                            EggsTransform transform, EggsError *error);

/* Moves time on, and returns the events that it passed. */
EggsAnimatorEvents eggs_animator_advance(EggsAnimator *animator, float seconds);

/* The finished pose as of now, worked out when it is first asked for. It belongs to the animator,
 * which keeps changes to its looks. */
EggsPose *eggs_animator_pose(EggsAnimator *animator);

/* A node's matrix in the model's space, for attaching things to it. The scale that it has at rest
 * is taken out, so they keep their size whatever the rig's units. False, and the identity, if there
 * is no node of that name. */
bool eggs_animator_attachment(EggsAnimator *animator, const char *name, EggsMat4 *matrix);

EGGS_END_C

#endif
