#include "document/outline.h"

#include "schema/value.h"

Outline *node_outline(const EggsNode *node) {
    const EggsTable *table = node->type->table;
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *list = &table->properties[i];
        if (list->kind == EGGS_KIND_LIST && list->table->count == 1 &&
            list->table->size == sizeof(EggsVec2) &&
            list->table->properties[0].kind == EGGS_KIND_VEC2) {
            return eggs_member(list, node->data);
        }
    }
    return NULL;
}

void outline_insert(Outline *outline, int index, EggsVec2 point) {
    *(EggsVec2 *)eggs_list_insert(&eggs_point_table, outline, index) = point;
}

EggsVec2 outline_normal(const Outline *outline, int edge) {
    EggsVec2 along =
        eggs_vec2_sub(outline->items[(edge + 1) % outline->count], outline->items[edge]);
    return eggs_vec2_normalize(eggs_vec2(along.y, -along.x));
}

static void reverse(Outline *outline) {
    for (int low = 0, high = outline->count - 1; low < high; low++, high--) {
        EggsVec2 held = outline->items[low];
        outline->items[low] = outline->items[high];
        outline->items[high] = held;
    }
}

bool edit_flip_normals(Document *document, EggsError *error) {
    int mark = document_begin(document, "Flip Normals");
    bool any = false;
    for (int i = 0; i < document->selection.count; i++) {
        EggsNode *node = document->selection.items[i];
        if (node_outline(node) && !document_is_locked(document, node)) {
            document_touch(document, node);
            reverse(node_outline(node));
            document_changed(document, node);
            any = true;
        }
    }
    return document_end(document, mark, any) ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "select a polygon first");
}
