/* Small pieces that several panels use, and the style sheet. */
#include "window/window.h"

static const char styles[] =
    "window { font-size: 13px; }"
    "entry, dropdown button, button { min-height: 22px; }"
    "entry { padding: 0 5px; }"
    "button { padding: 1px 8px; }"
    "button.small, menubutton.small > button { padding: 0 2px; min-width: 18px; min-height: 18px; }"
    "button.quiet { opacity: 0; }"
    "row:hover button.quiet { opacity: 0.5; }"
    "button.tool:checked { background: #b4651a; color: white; }"
    "scale { padding: 4px 8px; }"
    "notebook tab { min-height: 22px; padding: 2px 6px 2px 12px; }"
    "listview row, list row { padding: 0 4px; }"
    ".tool-bar { padding: 4px 6px; border-bottom: 1px solid #1b1b1b; }"
    ".status-bar { padding: 3px 8px; border-top: 1px solid #1b1b1b; color: #a9abb0; }"
    ".panel-head { padding: 3px 6px; min-height: 24px; border-bottom: 1px solid #1b1b1b; }"
    ".heading { font-weight: bold; }"
    ".dim { opacity: 0.55; }"
    ".news, .warning { color: #ffc66b; }"
    ".wrong { color: #ff7b72; }"
    ".form { padding: 8px; }"
    ".banner { padding: 5px 10px; background: #6b4a12; color: white; }"
    ".veil { background: rgba(0, 0, 0, 0.55); }"
    ".sheet { padding: 20px; border-radius: 10px; background: #353535; border: 1px solid #555; }"
    ".sheet > .heading { font-size: 16px; }"
    ".start-page { padding: 22px 26px; background: rgba(43, 43, 46, 0.96); }"
    ".start-page .title { font-size: 22px; font-weight: bold; color: #ffb454; }"
    ".start-page button { padding: 1px 6px; margin-left: -6px; }"
    "entry.axis-x { box-shadow: inset 2px 0 #c8484e; }"
    "entry.axis-y { box-shadow: inset 2px 0 #6aa53a; }"
    "entry.axis-z { box-shadow: inset 2px 0 #4a7fd6; }"
    ".answers button { padding: 4px 16px; }"
    ".drop-before { box-shadow: inset 0 2px #ff9e26; }"
    ".drop-after { box-shadow: inset 0 -2px #ff9e26; }"
    ".drop-into { box-shadow: inset 0 0 0 2px #ff9e26; }";

/* With no compositor, shadows and round corners would be black frames. */
static const char opaque_styles[] =
    "popover > contents, tooltip { box-shadow: none; border-radius: 0; border: 1px solid #555; }";

static void add_styles(const char *sheet) {
    GtkCssProvider *provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, sheet, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_unref(provider);
}

void load_styles(void) {
    add_styles(styles);
    if (!gdk_display_is_composited(gdk_display_get_default())) {
        add_styles(opaque_styles);
    }
}

void set_style(GtkWidget *widget, const char *style, bool on) {
    if (style && on) {
        gtk_widget_add_css_class(widget, style);
    } else if (style) {
        gtk_widget_remove_css_class(widget, style);
    }
}

GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *style) {
    GtkWidget *box = gtk_box_new(orientation, spacing);
    set_style(box, style, true);
    return box;
}

void label_set(GtkWidget *label, const char *text) {
    char *valid = g_utf8_make_valid(text, -1);
    if (strcmp(valid, gtk_label_get_text(GTK_LABEL(label))) != 0) {
        gtk_label_set_text(GTK_LABEL(label), valid);
    }
    g_free(valid);
}

GtkWidget *label_new(const char *text, const char *style) {
    GtkWidget *label = gtk_label_new(NULL);
    label_set(label, text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_widget_set_hexpand(label, true);
    set_style(label, style, true);
    return label;
}

GtkWidget *icon_button_new(const char *icon, const char *tip) {
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_button_set_has_frame(GTK_BUTTON(button), false);
    gtk_widget_add_css_class(button, "small");
    gtk_widget_set_tooltip_text(button, tip);
    gtk_widget_set_focusable(button, false);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    return button;
}

GtkWidget *scrolled_new(GtkWidget *child) {
    GtkWidget *scrolled = gtk_scrolled_window_new();
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scrolled), GTK_POLICY_NEVER,
                                   GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scrolled), child);
    gtk_widget_set_vexpand(scrolled, true);
    return scrolled;
}

void box_clear(GtkWidget *box) {
    while (gtk_widget_get_first_child(box)) {
        gtk_box_remove(GTK_BOX(box), gtk_widget_get_first_child(box));
    }
}

GtkWidget *action_button_new(Window *window, const char *label, WindowAction *action) {
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(action), window);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(window_changed), window);
    return button;
}

char *spaced_name(const char *name, bool capitals) {
    GString *text = g_string_new(NULL);
    for (const char *letter = name; *letter; letter++) {
        bool starts_word = text->len > 0 && g_ascii_isupper(*letter) && g_ascii_islower(letter[-1]);
        g_string_append(text, starts_word ? " " : "");
        g_string_append_c(text, starts_word && !capitals ? g_ascii_tolower(*letter) : *letter);
    }
    return g_string_free(text, false);
}
