/* Finding a clip that a game has named. */
#ifndef EGGS_CONTENT_CLIPS_H
#define EGGS_CONTENT_CLIPS_H

#include "eggs/content/model.h"

/* Like eggs_model_find_clip, with an error that lists the clips that there are. */
int eggs_model_require_clip(const EggsModel *model, const char *name, EggsError *error);

#endif
