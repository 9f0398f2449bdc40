/* The tools, the options of the one in hand, the grids, and Play. */
#include "window/fields.h"

typedef struct Toolbar {
    GtkWidget *options;
    const Tool *tool;
    Fields *fields, *grid;
} Toolbar;

static const EggsProperty grid_properties[] = {
    {EGGS_PROPERTY(Toolbox, grid_step, FLOAT), "Grid", "0.5",
     "The grid's step, in metres. [ and ] halve and double it.", .low = 0.001, .high = 1000},
};
static const EggsTable grid_table = {EGGS_TABLE(Toolbox, grid_properties)};

static GtkWidget *add_button(GtkWidget *box, GtkWidget *button, const char *action,
                             const char *tip) {
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_tooltip_text(button, tip);
    gtk_widget_set_focus_on_click(button, false);
    gtk_widget_add_css_class(button, "tool");
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static GtkWidget *add_group(GtkWidget *bar) {
    GtkWidget *group = box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    gtk_box_append(GTK_BOX(bar), group);
    return group;
}

static void add_tool(GtkWidget *group, const Tool *tool) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(tool->key, &key, &modifiers);
    char *key_name = gtk_accelerator_get_label(key, modifiers);
    char *tip = g_strdup_printf("%s (%s)\n%s", tool->title, key_name, tool->help);
    char *label = g_strdup_printf("%s %s", tool->glyph, tool->title);
    char *action = g_strdup_printf("bacon.tool('%s')", tool->title);
    add_button(group, gtk_toggle_button_new_with_label(label), action, tip);
    g_free(action);
    g_free(label);
    g_free(tip);
    g_free(key_name);
}

static void add_field(GtkWidget *box, Fields *fields, const EggsProperty *property) {
    GtkWidget *label = gtk_label_new(property->name);
    GtkWidget *controls = fields_add(fields, property, property->name);
    gtk_widget_add_css_class(label, "dim");
    gtk_widget_set_hexpand(controls, false);
    gtk_widget_set_margin_end(controls, 4);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), controls);
}

/* A row that scrolls when the window is too narrow for it. */
static GtkWidget *add_row(GtkWidget *rows) {
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 6, "tool-bar");
    GtkWidget *scrolled = gtk_scrolled_window_new();
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scrolled), GTK_POLICY_EXTERNAL,
                                   GTK_POLICY_NEVER);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scrolled), row);
    gtk_box_append(GTK_BOX(rows), scrolled);
    return row;
}

GtkWidget *toolbar_create(Window *window) {
    Toolbar *toolbar = EGGS_NEW(Toolbar, 1);
    window->toolbar = toolbar;
    GtkWidget *rows = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *bar = add_row(rows);
    GtkWidget *group = add_group(bar);
    add_button(group, gtk_button_new_from_icon_name("document-save-symbolic"), "bacon.save",
               "Save");
    add_button(group, gtk_button_new_from_icon_name("edit-undo-symbolic"), "bacon.undo", "Undo");
    add_button(group, gtk_button_new_from_icon_name("edit-redo-symbolic"), "bacon.redo", "Redo");
    group = add_group(bar);
    for (int i = 0; tool_at(i); i++) {
        add_tool(group, tool_at(i));
    }
    gtk_box_append(GTK_BOX(bar), label_new("", NULL));
    group = add_group(bar);
    add_button(group, gtk_button_new_with_label("▦ Level"), "bacon.level", "Preview a level (F4)");
    add_button(group, gtk_button_new_with_label("▶ Play"), "bacon.play", "Play this scene (F5)");
    add_button(group, gtk_button_new_with_label("■"), "bacon.stop", "Stop the game (Shift+F5)");

    bar = add_row(rows);
    toolbar->options = box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    gtk_widget_set_hexpand(toolbar->options, true);
    gtk_box_append(GTK_BOX(bar), toolbar->options);
    toolbar->grid = fields_create(window, &grid_table, window->toolbox);
    add_field(bar, toolbar->grid, grid_properties);
    group = add_group(bar);
    add_button(group, gtk_toggle_button_new_with_label("XZ"), "bacon.grid-xz",
               "The ground's grid (G)");
    add_button(group, gtk_toggle_button_new_with_label("XY"), "bacon.grid-xy",
               "The upright grid (Shift+G)");
    group = add_group(bar);
    add_button(group, gtk_toggle_button_new_with_label("3D"), "bacon.perspective",
               "Perspective (5)");
    add_button(group, gtk_toggle_button_new_with_label("Top"), "bacon.top", "From the top (7)");
    add_button(group, gtk_toggle_button_new_with_label("Front"), "bacon.front",
               "From the front (1)");
    add_button(group, gtk_toggle_button_new_with_label("Side"), "bacon.side", "From the side (3)");
    add_button(bar, gtk_toggle_button_new_with_label("Flat"), "bacon.flat", "Even lighting (Z)");
    return rows;
}

static void show_options(Window *window, const Tool *tool) {
    Toolbar *toolbar = window->toolbar;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window->root));
    if (focus && gtk_widget_is_ancestor(focus, toolbar->options)) {
        gtk_widget_grab_focus(window->area);
    }
    box_clear(toolbar->options);
    fields_destroy(toolbar->fields);
    toolbar->tool = tool;
    toolbar->fields = fields_create(window, tool->options, toolbox_options(window->toolbox, tool));
    GtkWidget *title = gtk_label_new(tool->title);
    gtk_widget_add_css_class(title, "heading");
    gtk_widget_set_margin_end(title, 8);
    gtk_box_append(GTK_BOX(toolbar->options), title);
    for (int i = 0; tool->options && i < tool->options->count; i++) {
        add_field(toolbar->options, toolbar->fields, &tool->options->properties[i]);
    }
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window->actions), "tool");
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_string(tool->title));
}

void toolbar_refresh(Window *window) {
    if (window->toolbar->tool != window->toolbox->tool) {
        show_options(window, window->toolbox->tool);
    }
    fields_refresh(window->toolbar->fields);
    fields_refresh(window->toolbar->grid);
}
