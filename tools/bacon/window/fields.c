#include "window/fields.h"

#include "document/edit.h"

static void free_field(void *data) {
    Field *field = data;
    for (int i = 0; i < field->part_count; i++) {
        g_free(field->shown[i]);
    }
    g_free(field->name);
    eggs_free(field);
}

Fields *fields_create(Window *window, const EggsTable *table, void *record) {
    Fields fields = {window, table, record, g_ptr_array_new_with_free_func(free_field)};
    return eggs_copy(&fields, 1, sizeof fields);
}

void fields_destroy(Fields *fields) {
    if (fields) {
        g_ptr_array_unref(fields->all);
        eggs_free(fields);
    }
}

static const char *get(const Field *field, int part, EggsArena *arena) {
    const Fields *fields = field->fields;
    if (!fields->record) {
        return edit_get_property(fields->window->tab->document, field->name, part, arena);
    }
    return text_part(eggs_record_get_text(fields->table, fields->record, field->name, arena, NULL),
                     part, arena);
}

static bool set(const Field *field, int part, const char *text, EggsError *error) {
    const Fields *fields = field->fields;
    Document *document = fields->window->tab->document;
    if (!fields->record) {
        /* What was typed for other nodes must not land on these. */
        return fields->selection_revision != document->selection_revision ||
               edit_set_property(document, field->name, part, text, error);
    }
    EggsArena *arena = eggs_arena_create();
    const char *whole = text_with_part(get(field, WHOLE_VALUE, arena), part, text, arena);
    bool done = eggs_record_set_text(fields->table, fields->record, field->name, whole, error);
    eggs_arena_destroy(arena);
    return done;
}

static int part_of(const Field *field, int index) {
    return field->part_count > 1 ? index : WHOLE_VALUE;
}

static void refresh_field(Field *field, EggsArena *arena) {
    for (int i = 0; i < field->part_count; i++) {
        const char *text = get(field, part_of(field, i), arena);
        gtk_entry_set_placeholder_text(GTK_ENTRY(field->entries[i]), text ? NULL
                                                                     : field->part_count > 1
                                                                         ? "—"
                                                                         : "mixed");
        if (g_strcmp0(text ? text : "", field->shown[i]) != 0) {
            g_free(field->shown[i]);
            field->shown[i] = g_strdup(text ? text : "");
            gtk_editable_set_text(GTK_EDITABLE(field->entries[i]), field->shown[i]);
            /* Of a path that does not fit, the end says most. */
            gtk_editable_set_position(GTK_EDITABLE(field->entries[i]),
                                      field->property->kind == EGGS_KIND_ASSET ? -1 : 0);
        }
    }
    if (field->control) {
        field_show_control(field, get(field, WHOLE_VALUE, arena));
    }
    if (field->reset) {
        bool changed = !edit_property_is_default(field->fields->window->tab->document, field->name);
        gtk_widget_set_opacity(field->reset, changed);
        gtk_widget_set_sensitive(field->reset, changed);
    }
}

void fields_refresh(Fields *fields) {
    EggsArena *arena = eggs_arena_create();
    fields->showing = true;
    fields->selection_revision = fields->window->tab->document->selection_revision;
    for (guint i = 0; i < fields->all->len; i++) {
        refresh_field(fields->all->pdata[i], arena);
        eggs_arena_reset(arena);
    }
    fields->showing = false;
    eggs_arena_destroy(arena);
}

bool field_set(Field *field, int part, const char *text) {
    Fields *fields = field->fields;
    if (fields->showing) {
        return false;
    }
    EggsError error;
    bool done = window_report(fields->window, set(field, part, text, &error), &error);
    if (fields->record) {
        fields_refresh(fields);
    }
    return done;
}

bool field_commit_entry(Field *field, int index, EggsError *error) {
    const char *text = gtk_editable_get_text(GTK_EDITABLE(field->entries[index]));
    if (field->fields->showing || !field->shown[index] || strcmp(text, field->shown[index]) == 0) {
        return true;
    }
    /* The next refresh then shows what the value has become, whether or not it was taken. */
    bool done = set(field, part_of(field, index), text, error);
    if (done || !field->fields->window->sheet) {
        g_free(field->shown[index]);
        field->shown[index] = g_strdup(text);
    }
    return done;
}

bool fields_commit(Fields *fields, EggsError *error) {
    for (guint i = 0; i < fields->all->len; i++) {
        Field *field = fields->all->pdata[i];
        for (int index = 0; index < field->part_count; index++) {
            if (!field_commit_entry(field, index, error)) {
                return false;
            }
        }
    }
    return true;
}

GtkWidget *fields_add(Fields *fields, const EggsProperty *property, const char *name) {
    Field *field = eggs_copy(&(Field){fields, property, g_strdup(name)}, 1, sizeof(Field));
    g_ptr_array_add(fields->all, field);
    fields->showing = true;
    GtkWidget *controls = field_create_controls(field);
    fields->showing = false;
    gtk_widget_set_tooltip_text(controls, property->help);
    return controls;
}

GtkWidget *form_new(void) {
    GtkWidget *form = gtk_grid_new();
    gtk_grid_set_row_spacing(GTK_GRID(form), 3);
    gtk_grid_set_column_spacing(GTK_GRID(form), 4);
    return form;
}

void form_add_wide(Fields *fields, GtkWidget *form, GtkWidget *widget) {
    gtk_grid_attach(GTK_GRID(form), widget, 0, fields->rows++, 3, 1);
}

static void on_reset(Field *field) {
    Window *window = field->fields->window;
    EggsError error;
    window_settle(window);
    window_report(window, edit_reset_property(window->tab->document, field->name, &error), &error);
}

static GtkWidget *create_label(const EggsProperty *property) {
    enum { MOST_CHARACTERS = 12 };
    char *text = spaced_name(property->name, false);
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_wrap(GTK_LABEL(label), true);
    gtk_label_set_width_chars(GTK_LABEL(label), MOST_CHARACTERS);
    gtk_label_set_max_width_chars(GTK_LABEL(label), MOST_CHARACTERS);
    gtk_widget_set_tooltip_text(label, property->help);
    g_free(text);
    return label;
}

Field *fields_add_row(Fields *fields, GtkWidget *form, const EggsProperty *property,
                      const char *name, bool explained) {
    int row = fields->rows++;
    gtk_grid_attach(GTK_GRID(form), create_label(property), 0, row, 1, 1);
    gtk_grid_attach(GTK_GRID(form), fields_add(fields, property, name), 1, row, 1, 1);
    Field *field = fields->all->pdata[fields->all->len - 1];
    if (!fields->record && strcmp(name, "Name") != 0) {
        field->reset = icon_button_new("edit-undo-symbolic", "Reset to the default");
        g_signal_connect_swapped(field->reset, "clicked", G_CALLBACK(on_reset), field);
        gtk_grid_attach(GTK_GRID(form), field->reset, 2, row, 1, 1);
    }
    if (explained && property->help) {
        GtkWidget *help = label_new(property->help, "dim");
        gtk_widget_set_margin_bottom(help, 5);
        gtk_grid_attach(GTK_GRID(form), help, 1, fields->rows++, 2, 1);
    }
    return field;
}
