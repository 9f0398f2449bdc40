#include "render/extension.h"

#include "render/list/list.h"
#include "render/state.h"

static const EggsExtended *find(const EggsExtensions *extensions, const EggsExtension *extension) {
    for (int i = 0; i < extensions->count; i++) {
        if (extensions->items[i].extension == extension) {
            return &extensions->items[i];
        }
    }
    return NULL;
}

void *eggs_draw_list_extend(EggsDrawList *list, const EggsExtension *extension) {
    const EggsExtended *known = find(&list->extensions, extension);
    if (known) {
        return known->data;
    }
    void *part = eggs_alloc(1, extension->part_size);
    EGGS_ARRAY_PUSH(&list->extensions, (EggsExtended){extension, part});
    return part;
}

const void *eggs_draw_list_part(const EggsDrawList *list, const EggsExtension *extension) {
    const EggsExtended *known = find(&list->extensions, extension);
    return known ? known->data : NULL;
}

void eggs_extensions_clear_parts(EggsDrawList *list) {
    for (int i = 0; i < list->extensions.count; i++) {
        list->extensions.items[i].extension->clear_part(list->extensions.items[i].data);
    }
}

void eggs_extensions_free_parts(EggsDrawList *list) {
    for (int i = 0; i < list->extensions.count; i++) {
        list->extensions.items[i].extension->free_part(list->extensions.items[i].data);
        eggs_free(list->extensions.items[i].data);
    }
    EGGS_ARRAY_FREE(&list->extensions);
}

void eggs_extensions_attach(EggsRenderer *renderer, const EggsDrawList *list) {
    for (int i = 0; i < list->extensions.count; i++) {
        const EggsExtension *extension = list->extensions.items[i].extension;
        if (!find(&renderer->extensions, extension)) {
            EGGS_ARRAY_PUSH(&renderer->extensions,
                            (EggsExtended){extension, extension->attach(renderer)});
        }
    }
}

void eggs_extensions_detach(EggsRenderer *renderer) {
    for (int i = 0; i < renderer->extensions.count; i++) {
        renderer->extensions.items[i].extension->detach(renderer->extensions.items[i].data,
                                                        renderer);
    }
    EGGS_ARRAY_FREE(&renderer->extensions);
}
