/* The control for each kind of property. */
#include "core/number.h"
#include "document/edit.h"
#include "schema/value.h"
#include "window/fields.h"

enum { COLOR_STEPS = 1000, SLIDER_STEPS = 100 };

static void on_leave(Field *field) {
    EggsError error;
    Window *window = field->fields->window;
    for (int i = 0; i < field->part_count && !window->sheet; i++) {
        window_report(window, field_commit_entry(field, i, &error), &error);
    }
}

static void on_enter(Field *field) {
    const Fields *fields = field->fields;
    Window *window = fields->window;
    if (window->sheet) {
        sheet_submit(window);
    } else {
        on_leave(field);
        gtk_widget_grab_focus(window->area);
    }
}

/* Up and Down step a number: by 1, or by a tenth where that is much, and ten times as far with
 * Shift. */
static void step_number(Field *field, int index, double steps) {
    const EggsProperty *property = field->property;
    double span = property->high - property->low;
    bool coarse = property->kind == EGGS_KIND_INT || property->kind == EGGS_KIND_ANGLE ||
                  property->kind == EGGS_KIND_ROTATION;
    double value = g_ascii_strtod(gtk_editable_get_text(GTK_EDITABLE(field->entries[index])), NULL);
    value += steps * (coarse ? 1 : 0.1);
    value = span > 0 ? CLAMP(value, property->low, property->high) : value;
    gtk_editable_set_text(GTK_EDITABLE(field->entries[index]),
                          eggs_number_float_text(tidy_number((float)value)).text);
    on_leave(field);
}

static bool holds_numbers(const Field *field) {
    EggsKind kind = field->property->kind;
    return field->part_count > 1 || kind == EGGS_KIND_INT || kind == EGGS_KIND_FLOAT ||
           kind == EGGS_KIND_ANGLE;
}

static gboolean on_key(Field *field, guint key, guint code, GdkModifierType modifiers,
                       GtkEventController *keys) {
    (void)code;
    for (int i = 0; i < field->part_count && (key == GDK_KEY_Up || key == GDK_KEY_Down); i++) {
        if (field->entries[i] == gtk_event_controller_get_widget(keys) && holds_numbers(field)) {
            step_number(field, i,
                        (key == GDK_KEY_Up ? 1 : -1) * (modifiers & GDK_SHIFT_MASK ? 10 : 1));
            return true;
        }
    }
    for (int i = 0; key == GDK_KEY_Escape && i < field->part_count && field->shown[i]; i++) {
        gtk_editable_set_text(GTK_EDITABLE(field->entries[i]), field->shown[i]);
    }
    return false;
}

static void on_focus(Field *field) {
    if (field->property->help && !field->fields->window->sheet) {
        window_say(field->fields->window, "%s: %s", field->property->name, field->property->help);
    }
}

static GtkWidget *add_entry(Field *field, GtkWidget *box, int characters) {
    GtkWidget *entry = gtk_entry_new();
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), characters);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(entry), characters);
    gtk_widget_set_hexpand(entry, true);
    gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_enter), field);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focus), field);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), field);
    gtk_widget_add_controller(entry, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), field);
    gtk_widget_add_controller(entry, keys);
    gtk_box_append(GTK_BOX(box), entry);
    field->entries[field->part_count++] = entry;
    return entry;
}

static void on_check(Field *field) {
    bool active = gtk_check_button_get_active(GTK_CHECK_BUTTON(field->control));
    field_set(field, WHOLE_VALUE, active ? "true" : "false");
}

static void on_choice(Field *field) {
    GtkStringObject *item = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(field->control));
    size_t length = 0;
    guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(field->control));
    if (item && eggs_choice_word(field->property->choices, (int)place, &length)) {
        field_set(field, WHOLE_VALUE, gtk_string_object_get_string(item));
    }
}

static void on_slide(Field *field) {
    Document *document = field->fields->window->tab->document;
    uint64_t before = document_state(document);
    double value = gtk_range_get_value(GTK_RANGE(field->control));
    value = CLAMP(round(value * SLIDER_STEPS) / SLIDER_STEPS, field->property->low,
                  field->property->high);
    field_set(field, WHOLE_VALUE, eggs_number_double_text(value).text);
    if (document_state(document) != before) {
        document_merge(document);
    }
}

static void on_color(GtkWidget *button, Field *field) {
    EggsColor color = color_button_get(button);
    float parts[] = {color.r, color.g, color.b, color.a};
    for (int i = 0; i < EGGS_COUNT(parts); i++) {
        parts[i] = roundf(parts[i] * COLOR_STEPS) / COLOR_STEPS;
    }
    EggsBuffer text = {0};
    eggs_floats_format(parts, EGGS_COUNT(parts), &text);
    field_set(field, WHOLE_VALUE, text.bytes);
    eggs_buffer_free(&text);
}

static gboolean on_drop(Field *field, const GValue *value) {
    return g_value_get_string(value)[0] == '/' && field_set_file(field, g_value_get_string(value));
}

static GtkWidget *create_drop_down(Field *field) {
    char **words = g_strsplit(field->property->choices, "|", -1);
    GtkWidget *drop_down = gtk_drop_down_new_from_strings((const char *const *)words);
    g_strfreev(words);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_choice), field);
    return drop_down;
}

/* The wheel scrolls the panel, and never changes a value on its way. */
static GtkWidget *create_slider(Field *field) {
    const EggsProperty *property = field->property;
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, property->low,
                                                 property->high, 1.0 / SLIDER_STEPS);
    gtk_range_set_round_digits(GTK_RANGE(slider), property->kind == EGGS_KIND_ANGLE ? 0 : 2);
    gtk_widget_set_focusable(slider, false);
    GListModel *controllers = gtk_widget_observe_controllers(slider);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        GtkEventController *controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller)) {
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
        }
        g_object_unref(controller);
    }
    g_object_unref(controllers);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_slide), field);
    return slider;
}

static void add_control(Field *field, GtkWidget *box, GtkWidget *control, bool stretches) {
    field->control = control;
    gtk_widget_set_hexpand(control, stretches);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), control);
}

static void add_number(Field *field, GtkWidget *box) {
    const EggsProperty *property = field->property;
    double span = property->high - property->low;
    bool narrow = span > 0 && span <= (property->kind == EGGS_KIND_ANGLE ? 360 : 10);
    bool slides = narrow && property->kind != EGGS_KIND_INT && !field->fields->record;
    gtk_widget_set_hexpand(add_entry(field, box, 5), !slides);
    if (slides) {
        add_control(field, box, create_slider(field), true);
    }
}

static void add_reference(Field *field, GtkWidget *box) {
    GtkWidget *entry = add_entry(field, box, field->fields->record ? 16 : 8);
    gtk_box_append(GTK_BOX(box), field_create_picker(field));
    if (field->property->kind == EGGS_KIND_ASSET) {
        GtkDropTarget *target = gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY);
        gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
        g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), field);
        gtk_widget_add_controller(entry, GTK_EVENT_CONTROLLER(target));
    }
}

static bool names_clip(const Field *field) {
    return field->property->kind == EGGS_KIND_TEXT && !field->fields->record &&
           g_str_has_suffix(field->property->name, "Clip");
}

GtkWidget *field_create_controls(Field *field) {
    GtkWidget *box = box_new(GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    EggsKind kind = field->property->kind;
    int numbers = kind == EGGS_KIND_ROTATION ? 3 : eggs_kind_floats(kind);
    if (kind == EGGS_KIND_BOOL) {
        add_control(field, box, gtk_check_button_new(), false);
        g_signal_connect_swapped(field->control, "toggled", G_CALLBACK(on_check), field);
    } else if (kind == EGGS_KIND_CHOICE) {
        add_control(field, box, create_drop_down(field), true);
    } else if (kind == EGGS_KIND_COLOR) {
        add_control(field, box, color_button_new(G_CALLBACK(on_color), field), false);
        add_entry(field, box, 6);
    } else if (kind == EGGS_KIND_ASSET || kind == EGGS_KIND_NODE || names_clip(field)) {
        add_reference(field, box);
    } else if (kind == EGGS_KIND_TEXT || kind == EGGS_KIND_SEED) {
        add_entry(field, box, 8);
    } else if (numbers > 1) {
        gtk_box_set_homogeneous(GTK_BOX(box), true);
        for (int i = 0; i < numbers; i++) {
            static const char *const styles[] = {"axis-x", "axis-y", "axis-z"};
            set_style(add_entry(field, box, 2), numbers == 3 ? styles[i] : NULL, true);
        }
    } else {
        add_number(field, box);
    }
    return box;
}

/* Where the nodes differ, a last item says so. */
static void show_choice(const Field *field, const EggsValue *value) {
    GtkDropDown *drop_down = GTK_DROP_DOWN(field->control);
    GtkStringList *words = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(words));
    size_t length = 0;
    bool says_mixed = !eggs_choice_word(field->property->choices, (int)count - 1, &length);
    if (!value && !says_mixed) {
        gtk_string_list_append(words, "mixed");
    }
    gtk_drop_down_set_selected(drop_down, value ? (guint)value->as.integer : count - says_mixed);
}

void field_show_control(const Field *field, const char *text) {
    EggsValue value = eggs_value_default(field->property);
    bool known = text && eggs_value_parse(field->property, text, &value, NULL);
    switch (field->property->kind) {
    case EGGS_KIND_BOOL:
        gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(field->control), !known);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(field->control), known && value.as.boolean);
        break;
    case EGGS_KIND_CHOICE:
        show_choice(field, known ? &value : NULL);
        break;
    case EGGS_KIND_COLOR:
        color_button_set(field->control, value.as.color);
        break;
    default:
        gtk_range_set_value(GTK_RANGE(field->control),
                            value.as.number / (value.kind == EGGS_KIND_ANGLE ? EGGS_DEGREES : 1));
    }
}
