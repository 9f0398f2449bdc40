/* Import settings: MODEL.import beside a model, and folder.import in its folder or one above. */
#ifndef TOOLS_IMPORT_MODEL_SETTINGS_H
#define TOOLS_IMPORT_MODEL_SETTINGS_H

#include "eggs/schema/table.h"
#include "model/draft.h"

typedef enum EggsAxis {
    EGGS_AXIS_INHERIT,
    EGGS_AXIS_FILE,
    EGGS_AXIS_X,
    EGGS_AXIS_MINUS_X,
    EGGS_AXIS_Z,
    EGGS_AXIS_MINUS_Z,
    EGGS_AXIS_Y,
    EGGS_AXIS_MINUS_Y
} EggsAxis;

typedef enum EggsRootMotion {
    EGGS_ROOT_MOTION_INHERIT,
    EGGS_ROOT_MOTION_KEEP,
    EGGS_ROOT_MOTION_REMOVE,
    EGGS_ROOT_MOTION_SWAY
} EggsRootMotion;

typedef struct EggsClipSetting {
    const char *name, *source;
    float start, end;
} EggsClipSetting;

typedef struct EggsEventSetting {
    const char *name, *clip;
    float time;
} EggsEventSetting;

/* Zero or empty leaves a setting to the folders above. */
typedef struct EggsImportSettings {
    float scale, fit_size;
    EggsAxis up, front;
    EggsRootMotion root_motion;
    const char *root_node, *collision_mesh;
    float frame_rate;
    EGGS_LIST(EggsClipSetting) clips;
    EGGS_LIST(EggsEventSetting) events;
} EggsImportSettings;

/* The settings that hold for a model. A name that is not in the model is an error in the model's
 * own settings, and is passed over in a folder's, which speak of many models. */
typedef struct EggsModelSettings {
    EggsImportSettings values;
    const char *own_path;
    bool own_root_node, own_collision_mesh, own_clips, own_events;
} EggsModelSettings;

/* Free them on failure too. */
bool eggs_settings_load(EggsDraft *draft, EggsModelSettings *settings);
void eggs_settings_free(EggsModelSettings *settings);

/* Applies all but the size. */
bool eggs_settings_apply(EggsDraft *draft, const EggsModelSettings *settings);

/* Fails with "no `what` named `name`", and suggests the `near` one unless that is NULL. */
bool eggs_settings_fail_name(EggsDraft *draft, const EggsModelSettings *settings, const char *what,
                             const char *name, const char *near);

/* Cuts clips and marks events. */
bool eggs_settings_apply_clips(EggsDraft *draft, const EggsModelSettings *settings);

/* Keeps a node from travelling over the plane in a clip; -1 finds the node that does. */
void eggs_draft_remove_root_motion(EggsDraft *draft, EggsDraftClip *clip, int node, bool keep_sway);

#endif
