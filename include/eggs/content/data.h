/* A game's own files, which are read once and are not assets. Each is found as eggs_content_resolve
 * finds it. */
#ifndef EGGS_CONTENT_DATA_H
#define EGGS_CONTENT_DATA_H

#include "eggs/content/assets.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

/* eggs_data_load for a file of the content, such as a game's tuning. Warnings go to its log. */
bool eggs_content_load_data(const EggsContent *content, const char *reference,
                            const EggsTable *table, void *record, EggsError *error);

/* The bytes of a file in a format of the game's own, followed by a zero, in `arena`; NULL on
 * failure. `size` may be NULL. Unlike fopen, it works in a packed game too. 1 GiB at most. */
const char *eggs_content_read(const EggsContent *content, const char *reference, EggsArena *arena,
                              size_t *size, EggsError *error);

EGGS_END_C

#endif
