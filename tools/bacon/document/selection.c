#include "document/document.h"

void selection_clear(Document *document) {
    for (int i = 0; i < document->selection.count; i++) {
        document_marks(document, document->selection.items[i])->selected = false;
    }
    document->selection_revision += document->selection.count > 0;
    document->selection.count = 0;
}

void selection_add(Document *document, EggsNode *node) {
    if (node && node->parent && !selection_has(document, node)) {
        document_marks(document, node)->selected = true;
        EGGS_ARRAY_PUSH(&document->selection, node);
        document->selection_revision++;
    }
}

void selection_toggle(Document *document, EggsNode *node) {
    if (!selection_has(document, node)) {
        selection_add(document, node);
        return;
    }
    int place = 0;
    while (document->selection.items[place] != node) {
        place++;
    }
    EGGS_ARRAY_REMOVE(&document->selection, place);
    document_marks(document, node)->selected = false;
    document->selection_revision++;
}

void selection_set(Document *document, EggsNode *node) {
    if (document->selection.count != 1 || document->selection.items[0] != node) {
        selection_clear(document);
        selection_add(document, node);
    }
}

void selection_all(Document *document) {
    selection_clear(document);
    EggsNode *root = document_root(document);
    for (EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        if (!document_is_hidden(document, node) && !document_is_locked(document, node)) {
            selection_add(document, node);
        }
    }
}

static bool is_selection(const Document *document, const NodeList *nodes) {
    bool same = nodes->count == document->selection.count;
    for (int i = 0; same && i < nodes->count; i++) {
        same = nodes->items[i] == document->selection.items[i];
    }
    return same;
}

void selection_swap(Document *document, NodeList *nodes) {
    if (is_selection(document, nodes)) {
        return;
    }
    NodeList old = document->selection;
    selection_clear(document);
    document->selection = (NodeList){0};
    for (int i = 0; i < nodes->count; i++) {
        if (document_holds(document, nodes->items[i])) {
            selection_add(document, nodes->items[i]);
        }
    }
    EGGS_ARRAY_FREE(nodes);
    *nodes = old;
}

bool selection_has(Document *document, const EggsNode *node) {
    return node && document_marks(document, node)->selected;
}

bool selection_covers(Document *document, const EggsNode *node) {
    while (node && !selection_has(document, node)) {
        node = node->parent;
    }
    return node;
}

NodeList selection_tops(Document *document) {
    NodeList tops = {0};
    for (int i = 0; i < document->selection.count; i++) {
        EggsNode *node = document->selection.items[i];
        if (!selection_covers(document, node->parent)) {
            EGGS_ARRAY_PUSH(&tops, node);
        }
    }
    return tops;
}

EggsNode *selection_last(const Document *document) {
    int count = document->selection.count;
    return count > 0 ? document->selection.items[count - 1] : NULL;
}
