/* Finding files by the names that people, and other systems, give them. */
#ifndef EGGS_CONTENT_RESOLVE_H
#define EGGS_CONTENT_RESOLVE_H

#include "core/path.h"
#include "eggs/core/error.h"

/* With slashes for backslashes. */
EggsPath eggs_resolve_slashes(const char *reference);

/* Whether two names of files differ only in letter case, or in how accents are encoded. */
bool eggs_resolve_same_name(const char *a, const char *b);

/* Finds the file `reference` in `folder`, forgiving backslashes and letter case. On failure `found`
 * is the deepest folder on the way that does exist. */
bool eggs_resolve_in(const char *folder, const char *reference, EggsPath *found);

/* eggs_content_resolve, for a content folder that may be NULL. */
bool eggs_resolve(const char *content_folder, const char *reference, const char *named_by,
                  EggsPath *found, EggsError *error);

/* The one name under which a source is cooked: absolute, with links to folders followed. A link to
 * the file itself is kept, since its neighbours are beside the link. */
EggsPath eggs_resolve_source(const char *path);

#endif
