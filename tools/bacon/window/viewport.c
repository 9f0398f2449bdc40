/* The GL area: it draws the current tab's editor, and passes the pointer on to it. */
#include "content/kind.h"
#include "core/clock.h"
#include "window/window.h"

#include <epoxy/gl.h>

typedef struct Viewport {
    EggsGraphics graphics;
    bool ready;
    EggsDrawList *list;
    EggsBatch *batch;
    GtkWidget *menu;
    bool menu_has_place;
    EggsVec3 menu_place;
    double started_at;
} Viewport;

static void on_realize(GtkGLArea *area, Window *window) {
    Viewport *viewport = window->viewport;
    gtk_gl_area_make_current(area);
    if (gtk_gl_area_get_error(area)) {
        return;
    }
    const EggsGraphicsOptions options = {.windowed = true,
                                         .quality = -1,
                                         .path = -1,
                                         .content = window->workspace->content,
                                         .batch = viewport->batch,
                                         .log = window->workspace->log};
    EggsError error;
    viewport->ready = eggs_graphics_open(&viewport->graphics, &options, &error);
    if (viewport->ready) {
        /* Frames are drawn only when something changes, so even a slow GPU can afford every pixel.
         */
        EggsRenderSettings settings = *eggs_renderer_settings(viewport->graphics.renderer);
        settings.scale = 1;
        settings.max_pixels = 0;
        eggs_renderer_configure(viewport->graphics.renderer, &settings);
    } else {
        GError *shown = g_error_new_literal(GDK_GL_ERROR, GDK_GL_ERROR_NOT_AVAILABLE, error.cause);
        gtk_gl_area_set_error(area, shown);
        g_error_free(shown);
    }
}

static Editor *fitted_editor(const Window *window) {
    Tab *tab = window->tab;
    tab->editor->camera.screen = eggs_vec2((float)MAX(gtk_widget_get_width(window->area), 1),
                                           (float)MAX(gtk_widget_get_height(window->area), 1));
    if (!tab->framed) {
        tab->framed = true;
        editor_frame(tab->editor);
    }
    return tab->editor;
}

static gboolean on_render(Window *window) {
    Viewport *viewport = window->viewport;
    Editor *editor = fitted_editor(window);
    int scale = gtk_widget_get_scale_factor(window->area);
    int width = (int)editor->camera.screen.x * scale;
    int height = (int)editor->camera.screen.y * scale;
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    eggs_gpu_set_output(viewport->graphics.gpu, (uint32_t)framebuffer, width, height);
    eggs_draw_list_begin(viewport->list,
                         window->animated ? eggs_clock_seconds() - viewport->started_at : 0);
    eggs_batch_begin(viewport->batch, width, height);
    editor_draw(editor, viewport->list, viewport->batch);
    eggs_renderer_draw(viewport->graphics.renderer, viewport->list);
    return true;
}

uint8_t *viewport_photograph(Window *window, Document *document, const Camera *camera, int side) {
    Viewport *viewport = window->viewport;
    if (!viewport->ready) {
        return NULL;
    }
    gtk_gl_area_make_current(GTK_GL_AREA(window->area));
    if (!eggs_gpu_set_offscreen_output(viewport->graphics.gpu, side, side, NULL)) {
        return NULL;
    }
    eggs_draw_list_begin(viewport->list, 0);
    eggs_batch_begin(viewport->batch, side, side);
    picture_draw_scene(document, camera, true, viewport->list);
    eggs_renderer_draw(viewport->graphics.renderer, viewport->list);
    uint8_t *pixels = eggs_alloc((size_t)side * (size_t)side, 4);
    eggs_gpu_read_output(viewport->graphics.gpu, pixels);
    return pixels;
}

void viewport_show_menu(Window *window, GtkWidget *over, double x, double y) {
    Viewport *viewport = window->viewport;
    if (!viewport->menu) {
        viewport->menu =
            gtk_popover_menu_new_from_model_full(menus_context(window), GTK_POPOVER_MENU_NESTED);
        gtk_popover_set_has_arrow(GTK_POPOVER(viewport->menu), false);
        gtk_widget_set_halign(viewport->menu, GTK_ALIGN_START);
        gtk_widget_set_parent(viewport->menu, window->body);
    }
    viewport->menu_has_place =
        over == window->area &&
        editor_ground(window->tab->editor, eggs_vec2((float)x, (float)y), &viewport->menu_place);
    gtk_widget_translate_coordinates(over, window->body, x, y, &x, &y);
    gtk_popover_set_pointing_to(GTK_POPOVER(viewport->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(viewport->menu));
}

EggsVec3 viewport_add_position(Window *window) {
    Viewport *viewport = window->viewport;
    const Editor *editor = fitted_editor(window);
    EggsVec3 position = viewport->menu_has_place ? viewport->menu_place : eggs_vec3(0, 0, 0);
    if (!viewport->menu_has_place) {
        EggsVec2 middle = eggs_vec2_scale(editor->camera.screen, 0.5f);
        editor_ground(editor, editor->hovering ? editor->pointer.pixel : middle, &position);
    }
    viewport->menu_has_place = false;
    return position;
}

static Pointer pointer_of(const Window *window, GdkEvent *event) {
    double x = 0;
    double y = 0;
    double left = 0;
    double top = 0;
    gdk_event_get_position(event, &x, &y);
    gtk_native_get_surface_transform(GTK_NATIVE(window->root), &left, &top);
    gtk_widget_translate_coordinates(window->root, window->area, x - left, y - top, &x, &y);
    GdkModifierType keys = gdk_event_get_modifier_state(event);
    return (Pointer){
        {(float)x, (float)y}, keys & GDK_SHIFT_MASK, keys & GDK_CONTROL_MASK, keys & GDK_ALT_MASK};
}

static gboolean on_event(Window *window, GdkEvent *event) {
    GdkEventType type = event ? gdk_event_get_event_type(event) : GDK_DELETE;
    if (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE && type != GDK_MOTION_NOTIFY) {
        return false;
    }
    Editor *editor = fitted_editor(window);
    Pointer pointer = pointer_of(window, event);
    int button = type == GDK_MOTION_NOTIFY ? 0 : (int)gdk_button_event_get_button(event);
    if (type == GDK_MOTION_NOTIFY) {
        editor_move(editor, pointer);
        window->viewport->menu_has_place &=
            window->viewport->menu && gtk_widget_get_visible(window->viewport->menu);
    } else if (type == GDK_BUTTON_PRESS && button <= BUTTON_RIGHT) {
        gtk_widget_grab_focus(window->area);
        window->started = true;
        editor_press(editor, button, pointer);
    } else if (type == GDK_BUTTON_RELEASE && editor_release(editor, button, pointer)) {
        viewport_show_menu(window, window->area, pointer.pixel.x, pointer.pixel.y);
    }
    if (button || editor->button || editor->tool != &select_tool) {
        window_changed(window);
    }
    return true;
}

static void on_leave(Window *window) {
    window->tab->editor->hovering = false;
    gtk_widget_queue_draw(window->area);
}

static gboolean on_scroll(Window *window, double across, double down) {
    (void)across;
    const double most_steps = 3;
    Editor *editor = fitted_editor(window);
    camera_zoom(&editor->camera, (float)CLAMP(down, -most_steps, most_steps),
                editor->pointer.pixel);
    gtk_widget_queue_draw(window->area);
    return true;
}

/* Shift takes effect at once, and not with the pointer's next move. */
static void follow_shift(Window *window, guint key, bool down) {
    Editor *editor = window->tab->editor;
    if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && editor->hovering) {
        Pointer pointer = editor->pointer;
        pointer.shift = down;
        editor_move(editor, pointer);
        window_changed(window);
    }
}

static gboolean on_key_down(Window *window, guint key, guint code, GdkModifierType modifiers) {
    (void)code;
    follow_shift(window, key, true);
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        editor_enter(window->tab->editor);
        window_changed(window);
    }
    EggsVec3 way = {(float)((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                    (float)((key == GDK_KEY_Up) - (key == GDK_KEY_Down)),
                    (float)((key == GDK_KEY_Page_Up) - (key == GDK_KEY_Page_Down))};
    bool nudges = eggs_vec3_length(way) > 0 && !(modifiers & GDK_CONTROL_MASK);
    if (nudges) {
        editor_nudge(fitted_editor(window), way);
        window_changed(window);
    }
    return key == GDK_KEY_Return || nudges;
}

static void on_key_up(Window *window, guint key) {
    follow_shift(window, key, false);
}

static gboolean on_drop(Window *window, const GValue *value, double x, double y) {
    EggsVec3 position = {0, 0, 0};
    editor_ground(fitted_editor(window), eggs_vec2((float)x, (float)y), &position);
    const char *path = g_value_get_string(value);
    const char *kind = eggs_asset_kind_of(path);
    if (kind && strcmp(kind, "image") == 0) {
        window_changed(window);
        return editor_apply_texture(window->tab->editor, eggs_vec2((float)x, (float)y), path);
    }
    return path[0] == '/' &&
           content_tree_drop(window, path, document_root(window->tab->document), position);
}

static void connect_controller(Window *window, void *controller, const char *signal,
                               GCallback callback) {
    g_signal_connect_swapped(controller, signal, callback, window);
    gtk_widget_add_controller(window->area, controller);
}

/* With no GPU, GTK starts in less than half the time if Cairo draws its widgets. */
static void choose_widget_renderer(void) {
    GdkDisplay *display = gdk_display_get_default();
    GdkGLContext *context =
        g_getenv("GSK_RENDERER") ? NULL : gdk_display_create_gl_context(display, NULL);
    if (context && gdk_gl_context_realize(context, NULL)) {
        gdk_gl_context_make_current(context);
        const char *name = (const char *)glGetString(GL_RENDERER);
        if (name && strstr(name, "llvmpipe")) {
            g_object_set_data(G_OBJECT(display), "gsk-renderer", "cairo");
        }
        gdk_gl_context_clear_current();
    }
    g_clear_object(&context);
}

GtkWidget *viewport_create(Window *window) {
    Viewport *viewport = EGGS_NEW(Viewport, 1);
    window->viewport = viewport;
    viewport->list = eggs_draw_list_create();
    viewport->batch = eggs_batch_create(window->workspace->content);
    viewport->started_at = eggs_clock_seconds();
    choose_widget_renderer();
    window->area = gtk_gl_area_new();
    gtk_gl_area_set_required_version(GTK_GL_AREA(window->area), 3, 3);
    g_object_set(window->area, "focusable", true, "hexpand", true, "vexpand", true, "width-request",
                 160, "height-request", 120, NULL);
    g_signal_connect(window->area, "realize", G_CALLBACK(on_realize), window);
    g_signal_connect_swapped(window->area, "render", G_CALLBACK(on_render), window);
    connect_controller(window, gtk_event_controller_legacy_new(), "event", G_CALLBACK(on_event));
    connect_controller(window, gtk_event_controller_motion_new(), "leave", G_CALLBACK(on_leave));
    connect_controller(window,
                       gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                       "scroll", G_CALLBACK(on_scroll));
    connect_controller(window, gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY), "drop",
                       G_CALLBACK(on_drop));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), window);
    connect_controller(window, keys, "key-pressed", G_CALLBACK(on_key_down));
    return window->area;
}

void viewport_destroy(Window *window) {
    Viewport *viewport = window->viewport;
    if (viewport->ready) {
        gtk_gl_area_make_current(GTK_GL_AREA(window->area));
        eggs_graphics_close(&viewport->graphics);
    }
    eggs_batch_destroy(viewport->batch);
    eggs_draw_list_destroy(viewport->list);
}
