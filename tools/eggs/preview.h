/* A scene or a model, made ready to be looked at: what `eggs render` and `eggs view` share. */
#ifndef TOOLS_EGGS_PREVIEW_H
#define TOOLS_EGGS_PREVIEW_H

#include "eggs/eggs.h"

typedef struct Preview {
    EggsContent *content;
    EggsStage *stage;
    EggsActor root;  /* zero for a model */
    EggsAsset model; /* zero for a scene */
    EggsPose *pose;
    int clip;
    float time;      /* in the clip */
    bool has_camera; /* a scene's own */
    EggsQuat camera_rotation;
    bool has_light;
    EggsBox3 bounds; /* as of preview_measure */
} Preview;

/* Stages a scene, or loads a model. `types` are the stage's, and gain the game's own if the scene
 * needs them. `preview` starts zeroed; close it even after a failure. */
bool preview_open(Preview *preview, EggsStage *stage, EggsNodeTypes *types, const char *file,
                  EggsError *error);
void preview_close(Preview *preview);

/* Chooses a model's clip by its number or its name. */
bool preview_choose_clip(Preview *preview, const char *clip, EggsError *error);

/* Finds the bounds, and whether it brings its own camera and light. */
void preview_measure(Preview *preview);

/* A view of all of it, from the front, above and to one side. */
EggsView preview_frame(const Preview *preview, EggsVec2 screen);

/* Adds the model, if it is one, and lights that suit the list's first view, if it has none. The
 * caller draws the stage. */
void preview_draw(Preview *preview, EggsDrawList *list);

#endif
