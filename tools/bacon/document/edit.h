/* What a user can do to a document. Each is one step, changes nothing if it fails, and selects what
 * it makes. Most work on the selection. */
#ifndef BACON_EDIT_H
#define BACON_EDIT_H

#include "document/document.h"

/* edit.c */

/* A node with its defaults at a place in the world. A polygon starts as a square. */
EggsNode *edit_add(Document *document, EggsNode *parent, const char *type, EggsVec3 position,
                   EggsError *error);

/* A model or a scene, by its absolute path. A scene is linked, or else copied under a group. */
EggsNode *edit_place_file(Document *document, EggsNode *parent, const char *path, bool as_copy,
                          EggsTransform transform, EggsError *error);

bool edit_delete(Document *document, EggsError *error);
bool edit_duplicate(Document *document, EggsError *error);

/* Puts the selection under a new ObjectNode. */
bool edit_group(Document *document, EggsError *error);

/* The nodes stay where they are in the world. `before` is a child of `parent`, or NULL. */
bool edit_reparent(Document *document, EggsNode *parent, EggsNode *before, EggsError *error);

/* The selection as a scene of its own, which the caller destroys; NULL if nothing is selected. */
EggsScene *edit_copy(Document *document);
bool edit_paste(Document *document, const EggsScene *clipboard, EggsError *error);

/* The tops of the selection that are not locked. The caller frees the list. */
NodeList edit_targets(Document *document);

/* tidy.c */

/* Rounds away the dust of arithmetic, so that files say 1.5 and 45 and not 1.4999999. */
float tidy_number(float value);
EggsTransform tidy_transform(EggsTransform transform);

/* What a child of `parent` needs in order to have this matrix in the world. */
EggsTransform transform_under(const EggsNode *parent, EggsMat4 world);

/* properties.c */

enum { WHOLE_VALUE = -1 };

/* `name` may go into lists: "Point[2].Position". `part` is a number's place in a vector, or
 * WHOLE_VALUE. The result lives in `arena`, and is NULL where the selected nodes differ. */
const char *edit_get_property(Document *document, const char *name, int part, EggsArena *arena);
bool edit_set_property(Document *document, const char *name, int part, const char *text,
                       EggsError *error);
bool edit_reset_property(Document *document, const char *name, EggsError *error);
bool edit_property_is_default(Document *document, const char *name);

/* Points a property at a node, which is given an Id so that it can be renamed and moved. */
bool edit_set_reference(Document *document, const char *name, EggsNode *target, EggsError *error);

typedef EGGS_ARRAY(const char *) WordList;

/* The names of the clips of the last selected node's model, in `arena`. The caller frees the list.
 */
WordList edit_list_clips(const Document *document, EggsArena *arena);

bool edit_add_item(Document *document, const char *list, EggsError *error);
bool edit_remove_item(Document *document, const char *list, int index, EggsError *error);

/* Whether every selected node has a property of this name and kind. */
bool edit_shares_property(const Document *document, const EggsProperty *property);

/* One word of a vector's text, and the text with that word replaced. */
const char *text_part(const char *text, int part, EggsArena *arena);
const char *text_with_part(const char *text, int part, const char *word, EggsArena *arena);

#endif
