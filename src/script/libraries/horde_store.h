/* Scripts' hordes: thousands of bodies that are steered, animated and drawn in C. */
#ifndef EGGS_SCRIPT_LIBRARIES_HORDE_STORE_H
#define EGGS_SCRIPT_LIBRARIES_HORDE_STORE_H

#include "kit/horde_rows.h"
#include "script/libraries/parts.h"

enum { MOST_HORDES = 64 };

typedef struct Kind {
    const char *clip;
    float radius, mass, speed, scale;
    int layer, mask;
    EggsColor tint;
} Kind;

/* A member's number is its body's `user`. Numbers are never used again, and rows keep their order.
 */
typedef struct Horde {
    Kind kind;
    EggsAsset model;
    int clip, last_number;
    int removed; /* in this tick; their rows stay until it ends */
    EGGS_ARRAY(EggsAgent) agents;
    EGGS_ARRAY(EggsHordeLook) looks;
    EGGS_ARRAY(int) numbers;
    EggsFlow *flow;
} Horde;

typedef struct Hordes {
    Horde items[MOST_HORDES];
    int count;
} Hordes;

/* The row of the member with this number, or -1. */
int eggs_script_horde_row(const Horde *horde, lua_Integer number);

bool eggs_script_horde_add(EggsScriptCall *call, Horde *horde, EggsVec2 position, EggsError *error);
EggsHordeRows eggs_script_horde_rows(const EggsScriptCall *call, const Horde *horde);

/* The hooks of the library, whose `user` is its Hordes. */
void eggs_script_hordes_advance(EggsScriptCall *call);
void eggs_script_hordes_draw(EggsScriptCall *call, EggsDrawList *list, float alpha);
uint64_t eggs_script_hordes_hash(EggsScriptCall *call, uint64_t so_far);
void eggs_script_hordes_free(EggsScriptCall *call);

#endif
