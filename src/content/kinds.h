/* Looking things up in kinds.def. */
#ifndef EGGS_CONTENT_KINDS_H
#define EGGS_CONTENT_KINDS_H

int eggs_kind_version(const char *kind);

/* Separated by spaces. */
const char *eggs_kind_endings(const char *kind);

#endif
