/* A tree shown as a flat list of the rows that are unfolded. Only those near the screen have
 * widgets, and a new set of rows replaces only the stretch that differs. */
#ifndef BACON_ROWS_H
#define BACON_ROWS_H

#include "window/window.h"

typedef EGGS_ARRAY(void *) RowKeys;

typedef struct Rows {
    Window *window;
    GtkWidget *(*create)(Window *window);
    void (*fill)(Window *window, GtkWidget *row, void *key);

    GtkWidget *view;
    GListStore *store;
    GtkSelectionModel *selection;
    RowKeys keys;
    GPtrArray *bound; /* the widgets that show a row now */
    bool changing;    /* signals come from here, and not from the user */
} Rows;

/* Set the first three members before this. */
GtkWidget *rows_create(Rows *rows, bool many_selected);

/* Takes over `keys`, and fills every row in sight again. */
void rows_set(Rows *rows, RowKeys keys);
void rows_refill(const Rows *rows);

/* The key of the row that holds this widget, or NULL. */
void *row_key(GtkWidget *widget);

/* The start of a row: an indent, and an arrow that calls `toggle` with its button and the window.
 */
GtkWidget *row_new(Window *window, GCallback toggle);
void row_set_fold(GtkWidget *row, int depth, bool foldable, bool expanded);

/* Adds a part to a row, to be found again by its name. */
GtkWidget *row_add(GtkWidget *row, const char *name, GtkWidget *part);
GtkWidget *row_part(GtkWidget *row, const char *name);

#endif
