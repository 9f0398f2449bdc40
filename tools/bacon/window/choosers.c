/* GTK 4.10 replaces all of these. */
#define GDK_DISABLE_DEPRECATION_WARNINGS
#include "window/window.h"

typedef struct Request {
    Window *window;
    PathAction *chosen;
} Request;

static void on_response(GtkNativeDialog *dialog, int response, Request *request) {
    GFile *file = response == GTK_RESPONSE_ACCEPT
                      ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                      : NULL;
    char *path = file ? g_file_get_path(file) : NULL;
    gtk_window_present(GTK_WINDOW(request->window->root));
    request->chosen(request->window, path);
    window_changed(request->window);
    g_free(path);
    g_clear_object(&file);
    g_object_unref(dialog);
    eggs_free(request);
}

void choose_path(Window *window, const char *title, GtkFileChooserAction action, const char *start,
                 PathAction *chosen) {
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, GTK_WINDOW(window->root), action, NULL, NULL);
    bool saving = action == GTK_FILE_CHOOSER_ACTION_SAVE;
    EggsPath place = saving ? eggs_path_folder(start) : eggs_path_from(start);
    GFile *folder = g_file_new_for_path(place.text);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    g_object_unref(folder);
    if (saving) {
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), eggs_path_name(start));
    }
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     eggs_copy(&(Request){window, chosen}, 1, sizeof(Request)));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

GtkWidget *color_button_new(GCallback changed, void *user) {
    GtkWidget *button = gtk_color_button_new();
    g_object_set(button, "use-alpha", true, "show-editor", true, "modal", true, NULL);
    g_signal_connect(button, "color-set", changed, user);
    return button;
}

EggsColor color_button_get(GtkWidget *button) {
    GdkRGBA color;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(button), &color);
    return eggs_color(color.red, color.green, color.blue, color.alpha);
}

void color_button_set(GtkWidget *button, EggsColor color) {
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button),
                               &(GdkRGBA){color.r, color.g, color.b, color.a});
}
