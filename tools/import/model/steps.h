/* The steps from a file to a cooked model, in order. Those that fail set the draft's error. */
#ifndef TOOLS_IMPORT_MODEL_STEPS_H
#define TOOLS_IMPORT_MODEL_STEPS_H

#include "model/draft.h"

/* The readers. They are given the source's bytes, which end in a zero. */
bool eggs_draft_read_gltf(EggsDraft *draft, const char *bytes, size_t size);
bool eggs_draft_read_md5(EggsDraft *draft, const char *bytes, size_t size);
bool eggs_draft_read_with_assimp(EggsDraft *draft, const char *bytes, size_t size);

/* Refuses numbers that are not finite and indices out of range; mends normals and coordinates. */
bool eggs_draft_check(EggsDraft *draft);

/* Merges equal vertices, drops unused ones, and makes the normals and tangents that are missing. */
void eggs_draft_finish_mesh(EggsDraft *draft, EggsDraftMesh *mesh);

/* Orders the triangles for the GPU, and adds coarser levels of detail. */
void eggs_draft_add_details(EggsDraft *draft, EggsDraftMesh *mesh);

/* Lays the draft out as a model that points into it, with bounds at rest. */
bool eggs_draft_build(EggsDraft *draft, EggsCookedModel *cooked);

/* Fills in all that comes from posing the model, except its bounds over clips. */
void eggs_model_measure_rest(EggsModel *model);
void eggs_model_measure_clips(EggsModel *model);

/* All that follows reading. */
bool eggs_draft_cook(EggsDraft *draft, EggsBuffer *cooked);

#endif
