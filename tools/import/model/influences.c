/* Choosing and packing the bones of a vertex. */
#include "model/draft.h"

enum { LAST = EGGS_MESH_MAX_INFLUENCES - 1 };

bool eggs_influences_add(EggsInfluences *influences, int bone, float weight) {
    if (!(weight > 0) || !isfinite(weight)) {
        return true;
    }
    bool has_room = influences->weights[LAST] == 0;
    if (weight <= influences->weights[LAST]) {
        return false;
    }
    int place = LAST;
    for (; place > 0 && influences->weights[place - 1] < weight; place--) {
        influences->bones[place] = influences->bones[place - 1];
        influences->weights[place] = influences->weights[place - 1];
    }
    influences->bones[place] = bone;
    influences->weights[place] = weight;
    return has_room;
}

EggsVertexSkin eggs_influences_pack(const EggsInfluences *influences, int spare_bone) {
    double total = 0;
    for (int i = 0; i <= LAST; i++) {
        total += (double)influences->weights[i];
    }
    EggsVertexSkin skin = {{(uint16_t)(total > 0 ? influences->bones[0] : spare_bone)},
                           {UINT16_MAX}};
    /* Rounding down leaves the remainder with the strongest, which so stays the strongest. */
    for (int i = 1; i <= LAST && influences->weights[i] > 0; i++) {
        skin.weights[i] = (uint16_t)((double)influences->weights[i] / total * UINT16_MAX);
        skin.bones[i] = skin.weights[i] > 0 ? (uint16_t)influences->bones[i] : 0;
        skin.weights[0] = (uint16_t)(skin.weights[0] - skin.weights[i]);
    }
    return skin;
}

void eggs_draft_warn_of_influences(EggsDraft *draft, const EggsDraftMesh *mesh) {
    eggs_import_warn(draft->job, NULL, 0,
                     "left out: all but the %d strongest bones of a vertex, in mesh '%s'",
                     EGGS_MESH_MAX_INFLUENCES, mesh->name);
}
