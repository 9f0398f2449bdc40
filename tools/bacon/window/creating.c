/* New documents, and the level preview. */
#include "window/window.h"

/* The form that is being filled in, which lasts until the next one. */
typedef struct Draft {
    const Template *template;
    void *record;
} Draft;

static void free_draft(void *data) {
    Draft *draft = data;
    eggs_record_free(draft->template->form, draft->record);
    eggs_free(draft->record);
    eggs_free(draft);
}

/* The current document, the tileset that it is in, or else the first that there is. */
static const char *likely_tileset(const Window *window) {
    const Document *document = window->tab->document;
    const char *own =
        document->tileset_path.text[0] ? document->tileset_path.text : document_path(document);
    own = path_inside(window->workspace->folder.text, own);
    const char *first = NULL;
    for (int i = 0; i < window->catalog.entries.count; i++) {
        const CatalogEntry *entry = &window->catalog.entries.items[i];
        if (catalog_entry_suits(entry, "tileset") && (!first || g_strcmp0(own, entry->path) == 0)) {
            first = entry->path;
        }
    }
    return first ? first : "";
}

static bool submit_draft(Window *window, EggsError *error) {
    const Draft *draft = g_object_get_data(G_OBJECT(window->root), "draft");
    Document *document = draft->template->create(window->workspace, draft->record, error);
    if (document) {
        tabs_add(window, document);
        catalog_scan(&window->catalog, window->workspace);
    }
    return document;
}

void create_from_template(Window *window, const Template *template) {
    Draft *draft = EGGS_NEW(Draft, 1);
    *draft = (Draft){template, eggs_alloc(1, template->form->size)};
    eggs_record_init(template->form, draft->record);
    eggs_record_set_text(template->form, draft->record, "Tileset", likely_tileset(window), NULL);
    g_object_set_data_full(G_OBJECT(window->root), "draft", draft, free_draft);
    char *title = g_strconcat("New ", template->title, NULL);
    sheet_open(window, title, NULL);
    sheet_add_form(window, template->form, draft->record);
    sheet_add_cancel(window);
    sheet_add_submit(window, "C_reate", submit_draft);
    g_free(title);
}

/* It takes the place of a preview that has not been edited. */
static bool submit_level(Window *window, EggsError *error) {
    Document *document = level_preview_create(window->workspace, &window->level, error);
    if (!document) {
        return false;
    }
    Tab *old = window->tab;
    bool replaces = old->document->untitled && old->document->steps.count == 0 &&
                    document_root(old->document)->first_child;
    tabs_add(window, document);
    if (replaces) {
        tabs_remove(window, old);
    }
    window_say(window, "Seed %" G_GUINT64_FORMAT ": %d tiles. Shift+F4 tries the next seed.",
               window->level.seed, eggs_scene_count(document->scene) - 1);
    return true;
}

void preview_level(Window *window) {
    if (!save_changed(window)) {
        return;
    }
    if (!window->level.tileset[0] || !window->tab->document->untitled) {
        eggs_record_assign_text(&window->level.tileset, likely_tileset(window));
    }
    sheet_open(window, "Preview a Level", NULL);
    sheet_add_form(window, &level_form_table, &window->level);
    sheet_add_cancel(window);
    sheet_add_submit(window, "_Generate", submit_level);
}

void preview_next_level(Window *window) {
    EggsError error;
    if (!window->level.tileset[0]) {
        preview_level(window);
    } else if (save_changed(window)) {
        window->level.seed++;
        window_report(window, submit_level(window, &error), &error);
    }
}
