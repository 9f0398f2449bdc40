/* Questions and forms lie over the window and are not windows of their own, so they have the
 * keyboard whatever the window manager does. */
#include "window/fields.h"

enum { SHEET_WIDTH = 440, TEXT_CHARACTERS = 56 };

typedef struct Sheet {
    GtkWidget *veil, *card, *complaint, *answers;
    Fields *fields;
    bool (*submit)(Window *window, EggsError *error);
} Sheet;

typedef struct Answer {
    Window *window;
    WindowAction *action;
} Answer;

static GtkWidget *paragraph_new(const char *text, const char *style) {
    GtkWidget *label = label_new(text, style);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
    gtk_label_set_wrap(GTK_LABEL(label), true);
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
    gtk_label_set_max_width_chars(GTK_LABEL(label), TEXT_CHARACTERS);
    return label;
}

static void close_sheet(Window *window) {
    Sheet *sheet = window->sheet;
    if (!sheet) {
        return;
    }
    gtk_widget_set_can_focus(window->body, true);
    gtk_widget_grab_focus(window->area);
    gtk_window_set_default_widget(GTK_WINDOW(window->root), NULL);
    gtk_overlay_remove_overlay(GTK_OVERLAY(window->overlay), sheet->veil);
    fields_destroy(sheet->fields);
    eggs_free(sheet);
    window->sheet = NULL;
    window_changed(window);
}

void sheet_open(Window *window, const char *title, const char *text) {
    close_sheet(window);
    Sheet *sheet = EGGS_NEW(Sheet, 1);
    window->sheet = sheet;
    sheet->veil = box_new(GTK_ORIENTATION_VERTICAL, 0, "veil");
    sheet->card = box_new(GTK_ORIENTATION_VERTICAL, 12, "sheet");
    sheet->complaint = paragraph_new("", "wrong");
    sheet->answers = box_new(GTK_ORIENTATION_HORIZONTAL, 8, "answers");
    gtk_widget_set_size_request(sheet->card, SHEET_WIDTH, -1);
    gtk_widget_set_halign(sheet->card, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(sheet->card, GTK_ALIGN_CENTER);
    gtk_widget_set_vexpand(sheet->card, true);
    gtk_widget_set_halign(sheet->answers, GTK_ALIGN_END);
    gtk_widget_set_visible(sheet->complaint, false);
    gtk_box_append(GTK_BOX(sheet->card), paragraph_new(title, "heading"));
    if (text) {
        gtk_box_append(GTK_BOX(sheet->card), paragraph_new(text, NULL));
    }
    gtk_box_append(GTK_BOX(sheet->card), sheet->complaint);
    gtk_box_append(GTK_BOX(sheet->card), sheet->answers);
    gtk_box_append(GTK_BOX(sheet->veil), sheet->card);
    gtk_overlay_add_overlay(GTK_OVERLAY(window->overlay), sheet->veil);
    gtk_widget_set_can_focus(window->body, false);
}

void sheet_add_error(Window *window, const EggsError *error) {
    const Sheet *sheet = window->sheet;
    char text[sizeof *error];
    label_set(sheet->complaint, eggs_error_text(error, text, sizeof text));
    gtk_widget_set_visible(sheet->complaint, true);
}

void sheet_add_form(Window *window, const EggsTable *table, void *record) {
    Sheet *sheet = window->sheet;
    GtkWidget *grid = form_new();
    sheet->fields = fields_create(window, table, record);
    for (int i = 0; i < table->count; i++) {
        fields_add_row(sheet->fields, grid, &table->properties[i], table->properties[i].name, true);
    }
    gtk_box_insert_child_after(GTK_BOX(sheet->card), grid, gtk_widget_get_first_child(sheet->card));
    fields_refresh(sheet->fields);
    gtk_widget_child_focus(grid, GTK_DIR_TAB_FORWARD);
}

static void add_answer(Window *window, GtkWidget *button) {
    Sheet *sheet = window->sheet;
    GtkWidget *previous = gtk_widget_get_last_child(sheet->answers);
    if (previous) {
        gtk_widget_remove_css_class(previous, "suggested-action");
    }
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_box_append(GTK_BOX(sheet->answers), button);
    gtk_window_set_default_widget(GTK_WINDOW(window->root), button);
    if (!sheet->fields) {
        gtk_widget_grab_focus(button);
    }
}

static void on_answer(const Answer *pressed) {
    Answer answer = *pressed;
    if (answer.window->sheet->fields) {
        fields_commit(answer.window->sheet->fields, NULL);
    }
    close_sheet(answer.window);
    if (answer.action) {
        answer.action(answer.window);
    }
}

void sheet_add_button(Window *window, const char *label, WindowAction *action) {
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    Answer *answer = eggs_copy(&(Answer){window, action}, 1, sizeof(Answer));
    g_object_set_data_full(G_OBJECT(button), "answer", answer, eggs_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_answer), answer);
    add_answer(window, button);
}

void sheet_submit(Window *window) {
    Sheet *sheet = window->sheet;
    EggsError error;
    if (fields_commit(sheet->fields, &error) && sheet->submit(window, &error)) {
        close_sheet(window);
    } else {
        sheet_add_error(window, &error);
    }
}

void sheet_add_submit(Window *window, const char *label, bool (*submit)(Window *, EggsError *)) {
    window->sheet->submit = submit;
    add_answer(window, action_button_new(window, label, sheet_submit));
}

void sheet_cancel(Window *window) {
    window->intent = INTENT_NONE;
    close_sheet(window);
}

void sheet_add_cancel(Window *window) {
    sheet_add_button(window, "_Cancel", sheet_cancel);
}

void sheet_show_error(Window *window, const char *title, const EggsError *error) {
    sheet_open(window, title, NULL);
    sheet_add_error(window, error);
    sheet_add_button(window, "_Close", NULL);
}
