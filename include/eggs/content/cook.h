/* Cooking a whole folder ahead of loading. Loading cooks what it needs by itself, one file at a
 * time; this does it on all cores, and tells how far it is. */
#ifndef EGGS_CONTENT_COOK_H
#define EGGS_CONTENT_COOK_H

#include "eggs/content/assets.h"

EGGS_BEGIN_C

typedef struct EggsCook EggsCook;

typedef struct EggsCookProgress {
    int total;        /* files that can be cooked */
    int done;         /* those dealt with: up to date, cooked or failed */
    int cooked;       /* those that had changed */
    int failed;       /* each is an error in the content's log */
    const char *file; /* the latest to be started, or ""; it lives as long as the cook */
} EggsCookProgress;

/* Lists `folder` and its subfolders (NULL: the content folder), or takes one file. Fails if that
 * cannot be read. The cook must be destroyed before its content. */
EggsCook *eggs_cook_create(EggsContent *content, const char *folder, EggsError *error);

/* Stops any importers that are still running. NULL is allowed. */
void eggs_cook_destroy(EggsCook *cook);

/* Works, or waits for importers, for about `seconds` at most; they go on between calls. Returns
 * true while there is more to do, so `while (eggs_cook_step(cook, 0.01f))` can draw a loading
 * screen. */
bool eggs_cook_step(EggsCook *cook, float seconds);

EggsCookProgress eggs_cook_progress(const EggsCook *cook);

EGGS_END_C

#endif
