/* The inside of a level on a stage. */
#ifndef EGGS_STAGE_PRIVATE_TILES_H
#define EGGS_STAGE_PRIVATE_TILES_H

#include "stage/stage.h"

typedef struct EggsTilePlace {
    EggsActor root;
    uint32_t wanted_in; /* the `follows` in which it was last within reach */
    bool awake;
} EggsTilePlace;

typedef EGGS_ARRAY(EggsActor) EggsActorList;

struct EggsTiles {
    EggsStage *stage;
    const EggsLevel *level;
    int reach;
    char *path;
    EggsTileset *tileset;
    EggsWatch watch;
    EggsActor shared;      /* the nodes of the tileset's own file */
    EggsActorList samples; /* a sleeping copy of each chosen tile, which keeps its assets loaded */
    EggsTileChoice *choices; /* these two have an item for each tile */
    EggsTilePlace *places;
    EGGS_ARRAY(int) awake;
    EGGS_ARRAY(int) wanted;
    uint32_t follows;
    bool following;
};

/* Places a sleeping copy of each scene that is chosen. On failure the list is left empty. */
bool eggs_tiles_try_out(const EggsTiles *tiles, const EggsTileset *tileset,
                        const EggsTileChoice *choices, EggsActorList *samples, EggsError *error);
void eggs_actor_list_destroy(EggsStage *stage, EggsActorList *actors);

EggsTileset *eggs_tiles_load_tileset(const EggsTiles *tiles, EggsError *error);
void eggs_tiles_watch(EggsTiles *tiles);

/* The system's `reload`. */
int eggs_tiles_reload(void *user);

#endif
