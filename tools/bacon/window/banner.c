/* Offers that can wait: recovering work after a crash, and a file that has changed on disk. */
#include "window/window.h"

typedef struct Banner {
    GtkWidget *box, *text;
    GtkWidget *recovery, *conflict; /* a pair of buttons each */
} Banner;

static Tab *tab_for(Window *window, const Orphan *orphan) {
    Tab *tab = tabs_find(window, orphan->path.text);
    Document *document =
        tab || orphan->untitled ? NULL : document_open(window->workspace, orphan->path.text, NULL);
    if (tab && !orphan->untitled) {
        tabs_show(window, tab);
        return tab;
    }
    if (!document) {
        EggsScene *empty = eggs_scene_create(window->workspace->types, orphan->path.text);
        document = document_from_scene(window->workspace, empty);
    }
    return tabs_add(window, document);
}

void recover_work(Window *window) {
    while (window->orphans.count > 0) {
        Orphan *orphan = &window->orphans.items[--window->orphans.count];
        Tab *tab = tab_for(window, orphan);
        EggsError error;
        /* The old autosave goes only once there is a new one. */
        if (!recovery_apply(orphan, tab->document, &error) ||
            !autosave_update(&tab->autosave, tab->document, &error)) {
            autosave_abandon(&orphan->autosave);
            sheet_show_error(window, "The autosave is kept, but could not be taken in", &error);
            return;
        }
        autosave_discard(&orphan->autosave);
        tab->framed = false;
        window_say(window, "Recovered. Save to keep it, or undo to see the file as it is.");
    }
}

static void discard_work(Window *window) {
    while (window->orphans.count > 0) {
        autosave_discard(&window->orphans.items[--window->orphans.count].autosave);
    }
}

static void confirm_discard(Window *window) {
    sheet_open(window, "Discard the unsaved work?", "It cannot be recovered afterwards.");
    sheet_add_button(window, "_Discard", discard_work);
    sheet_add_cancel(window);
}

static void reload(Window *window) {
    Tab *tab = window->tab;
    window_settle(window);
    if (document_reload(tab->document, &tab->disk_problem)) {
        tab->disk_problem.code = EGGS_ERROR_NONE;
        window_say(window, "Reloaded. Undo brings your own version back.");
    }
}

static void keep_mine(Window *window) {
    document_keep_mine(window->tab->document);
    window->tab->disk_problem.code = EGGS_ERROR_NONE;
}

static GtkWidget *add_pair(const Banner *banner, GtkWidget *first, GtkWidget *second) {
    GtkWidget *pair = box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    gtk_widget_set_focus_on_click(first, false);
    gtk_widget_set_focus_on_click(second, false);
    gtk_box_append(GTK_BOX(pair), first);
    gtk_box_append(GTK_BOX(pair), second);
    gtk_box_append(GTK_BOX(banner->box), pair);
    return pair;
}

GtkWidget *banner_create(Window *window) {
    Banner *banner = EGGS_NEW(Banner, 1);
    window->banner = banner;
    banner->box = box_new(GTK_ORIENTATION_HORIZONTAL, 6, "banner");
    banner->text = label_new("", NULL);
    gtk_box_append(GTK_BOX(banner->box), banner->text);
    banner->recovery = add_pair(banner, action_button_new(window, "Discard…", confirm_discard),
                                action_button_new(window, "_Recover", recover_work));
    banner->conflict = add_pair(banner, action_button_new(window, "_Keep Mine", keep_mine),
                                action_button_new(window, "Re_load", reload));
    gtk_widget_set_visible(banner->box, false);
    return banner->box;
}

void banner_refresh(Window *window) {
    const Banner *banner = window->banner;
    const Tab *tab = window->tab;
    bool recovering = window->orphans.count > 0;
    bool shown = recovering || tab->document->conflict;
    gtk_widget_set_visible(banner->box, shown);
    gtk_widget_set_visible(banner->recovery, recovering);
    gtk_widget_set_visible(banner->conflict, !recovering);
    if (!shown) {
        return;
    }
    GString *text = g_string_new(recovering ? "BACON stopped with unsaved work in " : "");
    for (int i = 0; i < window->orphans.count; i++) {
        g_string_append_printf(text, "%s%s", i ? ", " : "",
                               eggs_path_name(window->orphans.items[i].path.text));
    }
    if (!recovering && tab->disk_problem.code != EGGS_ERROR_NONE) {
        g_string_printf(text, "%s has changed, and does not load: %s",
                        eggs_path_name(tab->disk_problem.file), tab->disk_problem.cause);
        if (tab->disk_problem.line > 0) {
            g_string_append_printf(text, " (line %d)", tab->disk_problem.line);
        }
    } else if (!recovering) {
        const char *changed = document_would_overwrite(tab->document);
        g_string_printf(text, "%s has changed on disk, and has been edited here too.",
                        changed ? eggs_path_name(changed) : "The file");
    }
    label_set(banner->text, text->str);
    g_string_free(text, true);
}
