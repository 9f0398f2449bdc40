/* Object switching: the props and hoardings of a placed scene follow the bar. */
#ifndef THIRD_DEGREE_RULES_PROPS_H
#define THIRD_DEGREE_RULES_PROPS_H

#include "tuning.h"

#define PROP_NODE "PropNode"

/* The properties of a PropNode, and its state. */
typedef struct PropData {
    const char *model, *future;
    PropSize size;
    EggsColor future_light;
    bool casts_shadows;
} PropData;

typedef struct PropState {
    EggsAsset models[2]; /* then and now */
    float threshold;     /* 0 until it is drawn */
    bool turned;
    int64_t flash_until; /* a tick of the stage */
} PropState;

typedef struct Props {
    EggsStage *stage;
    EggsActor root;
    const MindTuning *tuning;
    EggsRandom random;
    int step; /* of the bar, when they last looked */
} Props;

bool prop_add_type(EggsNodeTypes *types, EggsError *error);

Props props_start(EggsStage *stage, EggsActor root, const MindTuning *tuning, EggsRandom random);

/* Each prop that turns, either way, is heard through `audio`, which may be NULL. */
void props_follow(Props *props, float bar, EggsAudio *audio);

#endif
