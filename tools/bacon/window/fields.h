/* Controls made from a table's properties: for the selected nodes, a tool's options or a form. */
#ifndef BACON_FIELDS_H
#define BACON_FIELDS_H

#include "window/window.h"

enum { FIELD_MOST_PARTS = 4 };

typedef struct Fields {
    Window *window;
    const EggsTable *table;
    void *record; /* NULL for the selected nodes */
    GPtrArray *all;
    bool showing;                /* signals come from here, and not from the user */
    uint64_t selection_revision; /* that is shown */
    int rows;
} Fields;

typedef struct Field {
    Fields *fields;
    const EggsProperty *property;
    char *name; /* may go into lists */
    int part_count;
    GtkWidget *entries[FIELD_MOST_PARTS];
    char *shown[FIELD_MOST_PARTS];
    GtkWidget *control; /* a check, a drop-down, a slider or a colour; or NULL */
    GtkWidget *reset;
} Field;

/* fields.c */

Fields *fields_create(Window *window, const EggsTable *table, void *record);

/* Remove their widgets first, and before that take the focus from them. NULL is allowed. */
void fields_destroy(Fields *fields);
void fields_refresh(Fields *fields);

/* Takes in all that has been typed and not yet entered. */
bool fields_commit(Fields *fields, EggsError *error);

GtkWidget *form_new(void);
void form_add_wide(Fields *fields, GtkWidget *form, GtkWidget *widget);

/* A label and controls. The help is a tooltip, and with `explained` also a line of its own. */
Field *fields_add_row(Fields *fields, GtkWidget *form, const EggsProperty *property,
                      const char *name, bool explained);

/* The controls alone. */
GtkWidget *fields_add(Fields *fields, const EggsProperty *property, const char *name);

/* Writes the value, or one number of it, and reports a failure. */
bool field_set(Field *field, int part, const char *text);
bool field_commit_entry(Field *field, int index, EggsError *error);

/* field_controls.c */

GtkWidget *field_create_controls(Field *field);

/* `text` is NULL where the selected nodes differ. */
void field_show_control(const Field *field, const char *text);

/* field_picker.c */

/* A button that offers the files, nodes or clips that suit the field. */
GtkWidget *field_create_picker(Field *field);

/* Sets an asset from a file's absolute path. */
bool field_set_file(Field *field, const char *path);

#endif
