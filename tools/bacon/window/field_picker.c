/* A searchable list of the files, nodes or clips that a property can name. */
#include "document/edit.h"
#include "window/fields.h"

enum { MOST_CHOICES = 200, PICKER_WIDTH = 300, PICKER_HEIGHT = 320, PICTURE_PIXELS = 24 };

bool field_set_file(Field *field, const char *path) {
    const Window *window = field->fields->window;
    const char *inside = path_inside(window->workspace->folder.text, path);
    if (field->fields->record) {
        return field_set(field, WHOLE_VALUE, inside ? inside : path);
    }
    const char *from = document_path(window->tab->document);
    return field_set(field, WHOLE_VALUE, workspace_reference(window->workspace, path, from).text);
}

static void on_pick(GtkListBox *list, GtkListBoxRow *row, Field *field) {
    Window *window = field->fields->window;
    Document *document = window->tab->document;
    const char *word = g_object_get_data(G_OBJECT(gtk_list_box_row_get_child(row)), "word");
    EggsNode *node = eggs_node_find(document_root(document), word);
    EggsError error;
    if (!word[0] || field->property->kind == EGGS_KIND_TEXT) {
        field_set(field, WHOLE_VALUE, word);
    } else if (field->property->kind == EGGS_KIND_ASSET) {
        field_set_file(field, eggs_path_join(window->workspace->folder.text, word).text);
    } else if (node) {
        window_report(window, edit_set_reference(document, field->name, node, &error), &error);
    }
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_POPOVER)));
}

static void add_choice(const Field *field, GtkListBox *list, const char *word) {
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *picture = gtk_image_new();
    content_tree_picture(field->fields->window, word, GTK_IMAGE(picture));
    gtk_image_set_pixel_size(GTK_IMAGE(picture), PICTURE_PIXELS);
    gtk_box_append(GTK_BOX(row), picture);
    gtk_box_append(GTK_BOX(row), label_new(word[0] ? word : "None", word[0] ? NULL : "dim"));
    g_object_set_data_full(G_OBJECT(row), "word", g_strdup(word), g_free);
    gtk_list_box_append(list, row);
}

static WordList list_words(const Field *field, EggsArena *arena) {
    const Window *window = field->fields->window;
    WordList words = {0};
    if (field->property->kind == EGGS_KIND_ASSET) {
        for (int i = 0; i < window->catalog.entries.count; i++) {
            const CatalogEntry *entry = &window->catalog.entries.items[i];
            if (catalog_entry_suits(entry, field->property->asset)) {
                EGGS_ARRAY_PUSH(&words, entry->path);
            }
        }
    } else if (field->property->kind == EGGS_KIND_NODE) {
        const EggsNode *root = document_root(window->tab->document);
        for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
            EGGS_ARRAY_PUSH(&words, eggs_node_path(node, arena));
        }
    } else {
        words = edit_list_clips(window->tab->document, arena);
    }
    return words;
}

static void fill(GtkEditable *search, Field *field) {
    GtkListBox *list = g_object_get_data(G_OBJECT(search), "list");
    const char *wanted = gtk_editable_get_text(search);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));) {
        gtk_list_box_remove(list, GTK_WIDGET(row));
    }
    if (!wanted[0]) {
        add_choice(field, list, "");
    }
    EggsArena *arena = eggs_arena_create();
    WordList words = list_words(field, arena);
    for (int i = 0, room = MOST_CHOICES; i < words.count && room > 0; i++) {
        if (catalog_entry_matches(&(CatalogEntry){words.items[i]}, wanted)) {
            add_choice(field, list, words.items[i]);
            room--;
        }
    }
    EGGS_ARRAY_FREE(&words);
    eggs_arena_destroy(arena);
}

static void on_enter(GtkEditable *search, Field *field) {
    GtkListBox *list = g_object_get_data(G_OBJECT(search), "list");
    GtkListBoxRow *first = gtk_list_box_get_row_at_index(list, 0);
    if (first && gtk_editable_get_text(search)[0]) {
        on_pick(list, first, field);
    }
}

static void create_popup(GtkMenuButton *button, void *user) {
    GtkWidget *box = box_new(GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *search = gtk_entry_new();
    GtkWidget *list = gtk_list_box_new();
    gtk_entry_set_placeholder_text(GTK_ENTRY(search), "Search");
    gtk_widget_set_size_request(box, PICKER_WIDTH, PICKER_HEIGHT);
    gtk_box_append(GTK_BOX(box), search);
    gtk_box_append(GTK_BOX(box), scrolled_new(list));
    g_object_set_data(G_OBJECT(search), "list", list);
    g_signal_connect(search, "changed", G_CALLBACK(fill), user);
    g_signal_connect(search, "activate", G_CALLBACK(on_enter), user);
    g_signal_connect(list, "row-activated", G_CALLBACK(on_pick), user);
    fill(GTK_EDITABLE(search), user);
    GtkWidget *popover = gtk_popover_new();
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), false);
    gtk_popover_set_child(GTK_POPOVER(popover), box);
    gtk_menu_button_set_popover(button, popover);
}

GtkWidget *field_create_picker(Field *field) {
    GtkWidget *button = gtk_menu_button_new();
    gtk_widget_add_css_class(button, "small");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_popup, field, NULL);
    return button;
}
