/* Steps, and going back and forth through them. */
#include "core/check.h"
#include "core/text.h"
#include "document/mirror.h"

static void drop_changes(Step *step, int first) {
    while (step->changes.count > first) {
        Change change = step->changes.items[--step->changes.count];
        change.destroy(change.data);
    }
}

static void free_step(Step *step) {
    drop_changes(step, 0);
    EGGS_ARRAY_FREE(&step->changes);
    EGGS_ARRAY_FREE(&step->selection);
}

static void drop_steps(Document *document, int first) {
    while (document->steps.count > first) {
        free_step(&document->steps.items[--document->steps.count]);
    }
}

static void swap_backward(Document *document, const Step *step, int first) {
    for (int i = step->changes.count - 1; i >= first; i--) {
        step->changes.items[i].swap(document, step->changes.items[i].data);
    }
}

static NodeList copy_selection(const Document *document) {
    NodeList copy = {0};
    for (int i = 0; i < document->selection.count; i++) {
        EGGS_ARRAY_PUSH(&copy, document->selection.items[i]);
    }
    return copy;
}

int document_begin(Document *document, const char *label) {
    if (document->depth++ == 0) {
        eggs_text_copy(document->open.label, sizeof document->open.label, label);
        document->open.selection = copy_selection(document);
    }
    document->touches++;
    return document->open.changes.count;
}

void document_record(Document *document, Change change) {
    EGGS_CHECK(document->depth > 0, "a change needs an open step");
    EGGS_ARRAY_PUSH(&document->open.changes, change);
    document->revision++;
}

static bool is_void(const Step *step) {
    for (int i = 0; i < step->changes.count; i++) {
        const Change *change = &step->changes.items[i];
        if (!change->is_void || !change->is_void(change->data)) {
            return false;
        }
    }
    return true;
}

static void close_step(Document *document, bool keep) {
    Step step = document->open;
    document->open = (Step){0};
    if (!keep) {
        selection_swap(document, &step.selection);
    }
    if (is_void(&step)) {
        free_step(&step);
    } else {
        drop_steps(document, document->done);
        step.id = ++document->last_id;
        EGGS_ARRAY_PUSH(&document->steps, step);
        document->done++;
    }
    mirror_sweep(document->mirror);
}

bool document_end(Document *document, int mark, bool keep) {
    if (!keep) {
        swap_backward(document, &document->open, mark);
        drop_changes(&document->open, mark);
        document->touches++;
    }
    document->revision++;
    if (--document->depth == 0) {
        close_step(document, keep);
    }
    return keep;
}

/* The selection is taken aside first, since the changes may take its nodes away. */
static void cross(Document *document, Step *step, bool forward) {
    NodeList left = copy_selection(document);
    selection_clear(document);
    for (int i = 0; forward && i < step->changes.count; i++) {
        step->changes.items[i].swap(document, step->changes.items[i].data);
    }
    if (!forward) {
        swap_backward(document, step, 0);
    }
    selection_swap(document, &step->selection);
    EGGS_ARRAY_FREE(&step->selection);
    step->selection = left;
    document->revision++;
    document_seal(document);
    mirror_sweep(document->mirror);
}

bool document_undo(Document *document) {
    if (!document_undo_label(document)) {
        return false;
    }
    cross(document, &document->steps.items[--document->done], false);
    return true;
}

bool document_redo(Document *document) {
    if (!document_redo_label(document)) {
        return false;
    }
    cross(document, &document->steps.items[document->done++], true);
    return true;
}

const char *document_undo_label(const Document *document) {
    bool can = document->depth == 0 && document->done > 0;
    return can ? document->steps.items[document->done - 1].label : NULL;
}

const char *document_redo_label(const Document *document) {
    bool can = document->depth == 0 && document->done < document->steps.count;
    return can ? document->steps.items[document->done].label : NULL;
}

void document_merge(Document *document) {
    Step *steps = document->steps.items;
    int last = document->done - 1;
    if (last > 0 && document->done == document->steps.count &&
        steps[last - 1].id == document->mergeable_id &&
        strcmp(steps[last - 1].label, steps[last].label) == 0) {
        for (int i = 0; i < steps[last].changes.count; i++) {
            EGGS_ARRAY_PUSH(&steps[last - 1].changes, steps[last].changes.items[i]);
        }
        steps[last].changes.count = 0;
        steps[last - 1].id = steps[last].id;
        drop_steps(document, --document->done);
    }
    document->mergeable_id = document_state(document);
}

void document_seal(Document *document) {
    document->mergeable_id = 0;
}

uint64_t document_state(const Document *document) {
    return document->done > 0 ? document->steps.items[document->done - 1].id : 0;
}

bool document_modified(const Document *document) {
    return document_state(document) != document->saved_id || document->open.changes.count > 0;
}

void document_free_history(Document *document) {
    free_step(&document->open);
    drop_steps(document, 0);
    EGGS_ARRAY_FREE(&document->steps);
}
