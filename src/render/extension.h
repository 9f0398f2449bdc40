/* How a higher floor keeps values of its own in the draw list, so that any renderer shows them with
 * no help from its owner: the first time a renderer meets a list with such a part, it lets the
 * extension add its hooks. */
#ifndef EGGS_RENDER_EXTENSION_H
#define EGGS_RENDER_EXTENSION_H

#include "core/array.h"
#include "eggs/render/renderer.h"

/* Make it static: it is known by its address. */
typedef struct EggsExtension {
    size_t part_size;               /* the part starts zeroed */
    void (*clear_part)(void *part); /* as each frame begins */
    void (*free_part)(void *part);  /* frees what the part holds */
    void *(*attach)(EggsRenderer *renderer);
    void (*detach)(void *user, EggsRenderer *renderer); /* given what `attach` returned */
    /* Around the part's solid things, for framing; may be NULL. */
    EggsBox3 (*bounds)(const void *part, const EggsContent *content);
} EggsExtension;

/* The list's part for an extension. The first makes it if need be, and the second gives NULL. */
void *eggs_draw_list_extend(EggsDrawList *list, const EggsExtension *extension);
const void *eggs_draw_list_part(const EggsDrawList *list, const EggsExtension *extension);

/* The rest is for this folder. */

typedef struct EggsExtended {
    const EggsExtension *extension;
    void *data; /* a list's part, or what `attach` returned */
} EggsExtended;

typedef EGGS_ARRAY(EggsExtended) EggsExtensions;

void eggs_extensions_clear_parts(EggsDrawList *list);
void eggs_extensions_free_parts(EggsDrawList *list);
void eggs_extensions_attach(EggsRenderer *renderer, const EggsDrawList *list);
void eggs_extensions_detach(EggsRenderer *renderer);

#endif
