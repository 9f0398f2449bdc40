/* Autosaves. Each changed document has a folder under XDG_STATE_HOME, which its editor keeps
 * locked. A folder that is not locked was left by an editor that died. */
#ifndef BACON_RECOVERY_H
#define BACON_RECOVERY_H

#include "document/document.h"

/* Starts zeroed. */
typedef struct Autosave {
    EggsPath folder; /* empty while there is none */
    int lock;
    uint64_t state; /* of the document that it holds */
} Autosave;

/* Writes the document if it has changed since the last time, and removes the autosave if it has no
 * changes to lose. */
bool autosave_update(Autosave *autosave, Document *document, EggsError *error);

/* The first deletes it; the second leaves it to be recovered. */
void autosave_discard(Autosave *autosave);
void autosave_abandon(Autosave *autosave);

typedef struct Orphan {
    Autosave autosave; /* locked, so that no other editor offers it too */
    EggsPath path;     /* of the document */
    bool untitled;
} Orphan;

typedef EGGS_ARRAY(Orphan) OrphanList;

/* Adds the autosaves that dead editors left of files in `folder`. Discard or abandon each. */
void recovery_find(const char *folder, OrphanList *orphans);

/* Brings the work back into `document` as one step. The file itself is not touched. */
bool recovery_apply(const Orphan *orphan, Document *document, EggsError *error);

#endif
