/* The flags that every game has, and a game's own. */
#ifndef EGGS_APP_FLAGS_H
#define EGGS_APP_FLAGS_H

#include "eggs/app.h"

#define EGGS_APP_MAX_SIDE 16384
#define EGGS_FLAG_NOT_GIVEN (-1)

typedef struct EggsRunFlags {
    bool headless, bot, describe_types;
    uint64_t seed;
    bool seed_given;
    int ticks;   /* or EGGS_FLAG_NOT_GIVEN */
    int size[2]; /* 1280 by 720 unless `size_given` */
    bool size_given;
    int quality;  /* an EggsQuality, or EGGS_FLAG_NOT_GIVEN */
    int renderer; /* an EggsRenderPath, or EGGS_FLAG_NOT_GIVEN */
    int threads;  /* 0: one for each core */
    bool simd;
    bool own_given; /* one of the game's own flags */
    const char *screenshot, *record, *replay, *report, *trace, *project;
} EggsRunFlags;

EggsRunFlags eggs_run_flags_defaults(void);

/* Fills `flags`, and the game's own record, which must already be initialised. Returns true if the
 * game should go on; otherwise it has printed the help or the mistake, and sets the exit status. */
bool eggs_run_flags_read(EggsRunFlags *flags, const EggsAppDesc *desc, int count,
                         char *const *arguments, int *status);

#endif
