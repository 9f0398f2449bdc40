/* Saving, closing and quitting, with the questions that keep work from being lost. */
#include "window/window.h"

static void proceed(Window *window);

static bool conclude(Window *window, bool saved, const EggsError *error) {
    Tab *tab = window->tab;
    if (!saved) {
        window->intent = INTENT_NONE;
        autosave_update(&tab->autosave, tab->document, NULL);
        eggs_log_report(NULL, EGGS_LOG_ERROR, error);
        sheet_open(window, "Not saved", "The file is as it was, and your edits are still here.");
        sheet_add_error(window, error);
        sheet_add_button(window, "Save _As…", save_tab_as);
        sheet_add_button(window, "_Close", NULL);
        return false;
    }
    autosave_discard(&tab->autosave);
    tab->disk_problem.code = EGGS_ERROR_NONE;
    window_say(window, "Saved %s", document_path(tab->document));
    proceed(window);
    return true;
}

static void overwrite(Window *window) {
    EggsError error;
    conclude(window, document_save(window->tab->document, &error), &error);
}

static void save_to(Window *window, const char *chosen) {
    if (!chosen) {
        window->intent = INTENT_NONE;
        return;
    }
    char *path = g_strconcat(chosen, eggs_path_extension(chosen)[0] ? "" : ".xml", NULL);
    const Tab *holder = tabs_find(window, path);
    EggsError error;
    bool fit = true;
    if (holder && holder != window->tab) {
        fit = eggs_error_set(&error, EGGS_ERROR_VALUE, path, 0, "it is open in another tab");
    } else if (strcmp(path, chosen) != 0 && g_file_test(path, G_FILE_TEST_EXISTS)) {
        fit = eggs_error_set(&error, EGGS_ERROR_VALUE, path, 0, "there is such a file already");
    }
    conclude(window, fit && document_save_as(window->tab->document, path, &error), &error);
    g_free(path);
}

void save_tab_as(Window *window) {
    choose_path(window, "Save As", GTK_FILE_CHOOSER_ACTION_SAVE,
                document_path(window->tab->document), save_to);
}

void save_tab(Window *window) {
    const Document *document = window->tab->document;
    if (document->untitled) {
        save_tab_as(window);
    } else if (document_would_overwrite(document)) {
        char *title = g_strdup_printf("%s has changed on disk",
                                      eggs_path_name(document_would_overwrite(document)));
        sheet_open(window, title, "Saving would replace what another program has written there.");
        g_free(title);
        sheet_add_button(window, "_Overwrite", overwrite);
        sheet_add_button(window, "Save _As…", save_tab_as);
        sheet_add_cancel(window);
    } else {
        overwrite(window);
    }
}

bool save_changed(Window *window) {
    Tab *shown = window->tab;
    for (int i = 0; i < window->tabs.count; i++) {
        Tab *tab = window->tabs.items[i];
        if (document_modified(tab->document) && !tab->document->untitled) {
            tabs_show(window, tab);
            save_tab(window);
            if (document_modified(tab->document)) {
                return false;
            }
        }
    }
    tabs_show(window, shown);
    return true;
}

void save_all(Window *window) {
    save_changed(window);
}

static void forsake(Window *window) {
    window->tab->forsaken = true;
    proceed(window);
}

static bool needs_question(const Tab *tab) {
    return document_modified(tab->document) && !tab->forsaken;
}

static void ask(Window *window, Tab *tab) {
    tabs_show(window, tab);
    char *title =
        g_strdup_printf("Save the changes to %s?", eggs_path_name(document_path(tab->document)));
    sheet_open(window, title, "If you do not, they will be lost.");
    sheet_add_button(window, "_Don't Save", forsake);
    sheet_add_cancel(window);
    sheet_add_button(window, "_Save", save_tab);
    g_free(title);
}

static void proceed(Window *window) {
    if (window->intent == INTENT_CLOSE_TAB && needs_question(window->tab)) {
        ask(window, window->tab);
    } else if (window->intent == INTENT_CLOSE_TAB) {
        window->intent = INTENT_NONE;
        tabs_remove(window, window->tab);
    } else if (window->intent == INTENT_QUIT) {
        for (int i = 0; i < window->tabs.count; i++) {
            if (needs_question(window->tabs.items[i])) {
                ask(window, window->tabs.items[i]);
                return;
            }
        }
        window->finished = true;
    }
}

static void intend(Window *window, Intent intent, const char *next_path) {
    window_settle(window);
    for (int i = 0; i < window->tabs.count; i++) {
        window->tabs.items[i]->forsaken = false;
    }
    window->intent = intent;
    window->next_path = eggs_path_from(next_path);
    proceed(window);
}

void close_tab(Window *window) {
    intend(window, INTENT_CLOSE_TAB, "");
}

void quit(Window *window) {
    intend(window, INTENT_QUIT, "");
}

void switch_workspace(Window *window, const char *path) {
    EggsProject *project = NULL;
    EggsError error;
    bool exists = g_file_test(path, G_FILE_TEST_EXISTS) ||
                  eggs_error_set(&error, EGGS_ERROR_NOT_FOUND, path, 0, "it is no longer there");
    if (exists && eggs_project_find(path, &project, NULL, &error)) {
        eggs_project_close(project);
        intend(window, INTENT_QUIT, path);
    } else {
        sheet_show_error(window, "The project could not be opened", &error);
    }
}
