/* An open scene, with its selection, its history and its picture on a stage. A node keeps its
 * address until the document is closed: one that is deleted is only taken out of the tree. */
#ifndef BACON_DOCUMENT_H
#define BACON_DOCUMENT_H

#include "core/buffer.h"
#include "document/workspace.h"

typedef struct Document Document;
typedef struct Mirror Mirror;

typedef EGGS_ARRAY(EggsNode *) NodeList;

/* One part of a step. It holds the other version of something, and `swap` exchanges the two, which
 * serves for both undo and redo. */
typedef struct Change {
    void *data;
    void (*swap)(Document *document, void *data);
    void (*destroy)(void *data);
    bool (*is_void)(const void *data); /* both versions are the same; may be NULL */
} Change;

typedef struct Step {
    uint64_t id;
    char label[80];
    EGGS_ARRAY(Change) changes;
    NodeList selection; /* the other selection */
} Step;

/* What the editor knows of a node besides what is saved. */
typedef struct NodeMarks {
    bool selected, hidden, locked, expanded;
    uint64_t touched_in;
} NodeMarks;

/* A file that is edited through a scene, such as a terrain's heights. It is saved and autosaved
 * with the scene. */
typedef struct Attachment {
    char *path; /* absolute */
    void *data; /* NULL while it is only recovered bytes */
    void (*write)(const void *data, EggsBuffer *bytes);
    void (*destroy)(void *data);
    void (*saved)(void *data);           /* after its own file was written; may be NULL */
    bool (*is_edited)(const void *data); /* since its file was read or written; may be NULL */

    /* Takes in its file again, as part of the open step. May be NULL. */
    bool (*reload)(Document *document, void *data, EggsError *error);
    EggsBuffer recovered;
    uint64_t disk_stamp; /* of the file as it was last read or written */
    uint64_t seen_stamp, reported_stamp;
} Attachment;

struct Document {
    Workspace *workspace;
    EggsScene *scene; /* with its links not expanded */
    Mirror *mirror;
    bool untitled; /* its path is only a suggestion */

    EggsPath tileset_path; /* empty outside a tileset */
    EggsTilesetInfo tileset;

    NodeList selection;          /* in the order of choosing */
    EGGS_ARRAY(NodeMarks) marks; /* by node index */
    EGGS_ARRAY(Attachment) attachments;

    EGGS_ARRAY(Step) steps;
    int done; /* how many of them are applied */
    Step open;
    int depth; /* of nested beginnings */
    uint64_t last_id, saved_id, touches, mergeable_id;

    uint64_t disk_stamp, disk_hash; /* of the file as it was last read or written */
    uint64_t seen_stamp;
    bool conflict; /* the file has changed, and that could not simply be taken in */

    /* Each grows when anything saved changes; when the tree's rows do; and with the selection. */
    uint64_t revision, tree_revision, selection_revision;
};

/* document.c */

Document *document_open(Workspace *workspace, const char *path, EggsError *error);

/* An untitled document that takes over `scene`. */
Document *document_from_scene(Workspace *workspace, EggsScene *scene);
Document *document_untitled(Workspace *workspace);
void document_close(Document *document);

const char *document_path(const Document *document);
EggsNode *document_root(const Document *document);
NodeMarks *document_marks(Document *document, const EggsNode *node);

/* Looks for its tileset, and stages everything afresh. */
void document_restage(Document *document);

/* Whether the node is in the tree now. */
bool document_holds(const Document *document, const EggsNode *node);

/* Both reach down to descendants. They belong to the view, and are neither saved nor undone. */
void document_hide(Document *document, EggsNode *node, bool hidden);
void document_lock(Document *document, EggsNode *node, bool locked);
bool document_is_hidden(Document *document, const EggsNode *node);
bool document_is_locked(Document *document, const EggsNode *node);

/* The attachment for this file, which is added empty the first time. It lasts until the next call.
 * Whoever fills in `data` starts from `recovered` if that has bytes, and otherwise from the file.
 */
Attachment *document_attachment(Document *document, const char *path);

/* history.c */

/* What is changed between these two is one step, or part of the enclosing one. `document_end` takes
 * what `document_begin` returned, takes it all back unless `keep`, and returns `keep`. */
int document_begin(Document *document, const char *label);
bool document_end(Document *document, int mark, bool keep);

/* Adds a change that has been made, or is about to be, to the open step. */
void document_record(Document *document, Change change);

bool document_undo(Document *document);
bool document_redo(Document *document);

/* NULL if there is no such step. */
const char *document_undo_label(const Document *document);
const char *document_redo_label(const Document *document);

/* Joins the last step to the one before, if that was the last to come through here and nothing has
 * sealed it since: a slider's drag is one step. */
void document_merge(Document *document);
void document_seal(Document *document);

/* Names the state that the history has reached. */
uint64_t document_state(const Document *document);
bool document_modified(const Document *document);
void document_free_history(Document *document);

/* changes.c: each needs an open step */

/* Call these before and after writing to a node's data. */
void document_touch(Document *document, EggsNode *node);
void document_changed(Document *document, EggsNode *node);

bool document_set_text(Document *document, EggsNode *node, const char *name, const char *text,
                       EggsError *error);
bool document_set_transform(Document *document, EggsNode *node, EggsTransform transform,
                            EggsError *error);

/* Takes in a node that has just been added to the scene, with all under it. */
void document_adopt(Document *document, EggsNode *node);
void document_remove(Document *document, EggsNode *node);

/* Keeps its local transform. A name that is taken there gets a number. */
bool document_move(Document *document, EggsNode *node, EggsNode *parent, EggsNode *before,
                   EggsError *error);

/* Takes over `scene` in place of the document's own. */
void document_replace(Document *document, EggsScene *scene);

/* selection.c */

void selection_clear(Document *document);
void selection_add(Document *document, EggsNode *node);
void selection_toggle(Document *document, EggsNode *node);
void selection_set(Document *document, EggsNode *node);

/* All that is neither hidden nor locked. */
void selection_all(Document *document);

/* Exchanges the selection with `nodes`, leaving out those that are not in the tree. */
void selection_swap(Document *document, NodeList *nodes);
bool selection_has(Document *document, const EggsNode *node);

/* Whether it, or a node above it, is selected. */
bool selection_covers(Document *document, const EggsNode *node);

/* The selected nodes that are under no other selected one. The caller frees the list. */
NodeList selection_tops(Document *document);

/* The last to be chosen, or NULL. */
EggsNode *selection_last(const Document *document);

/* disk.c */

/* A failure keeps both the file and the edits. */
bool document_save(Document *document, EggsError *error);

/* The new scene gets copies of its terrains, so that sculpting it leaves the old one alone. */
bool document_save_as(Document *document, const char *path, EggsError *error);

typedef enum DiskNews { DISK_SAME, DISK_RELOADED, DISK_CONFLICT, DISK_BROKEN } DiskNews;

/* Reloads a file that has changed, unless there are edits here or it does not load. Each change is
 * reported once, when two calls have seen the file the same. `error` is for DISK_BROKEN. */
DiskNews document_poll_disk(Document *document, EggsError *error);

/* The file in which saving would overwrite something that this document has not seen, or NULL. */
const char *document_would_overwrite(const Document *document);

/* Takes in its files as one more step, so that undo brings the edits back. */
bool document_reload(Document *document, EggsError *error);

/* Reads the nodes again, as one more step, if any of their types has since changed. */
void document_take_types(Document *document);

/* Settles a conflict in favour of what is here. */
void document_keep_mine(Document *document);

/* Reads a scene, and notes that this is what the disk holds. */
EggsScene *document_read_disk(Document *document, const char *path, EggsError *error);

#endif
