/* The rebinding screen. It edits a copy of the bindings, which takes effect when it is saved. */
#include "kit/menus/dialog.h"
#include "kit/menus/kit.h"

#include <string.h>

enum {
    SHOWN_ROWS = 7,
    FIRST_CELL = 1, /* the number of its widget: the choice of a scheme comes before */
    NO_CELL = -1,

    /* Someone with only a pad can get out of waiting for a key, and the other way round. */
    WAIT_TICKS = 6 * EGGS_TICKS_PER_SECOND
};

typedef struct ControlsScreen {
    EggsDialog dialog;
    EggsInput *input;
    const EggsAction *actions;
    int action_count;
    EggsBindings bindings;
    EggsScheme schemes[EGGS_SCHEME_COUNT];
    const char *scheme_labels[EGGS_SCHEME_COUNT];
    int scheme_count, chosen_scheme;
    int waiting_cell; /* a cell is action * EGGS_MAX_BINDINGS + slot */
    int wait_ticks;
    bool leaving; /* the player is being reminded of unsaved changes */
} ControlsScreen;

static EggsBindingPlace place_of(const ControlsScreen *screen, int cell) {
    return (EggsBindingPlace){screen->schemes[screen->chosen_scheme], cell / EGGS_MAX_BINDINGS};
}

static EggsControl control_of(const ControlsScreen *screen, int cell) {
    EggsBindingPlace place = place_of(screen, cell);
    return screen->bindings.of[place.scheme][place.action].controls[cell % EGGS_MAX_BINDINGS];
}

/* Keeps the action's controls at the front, and each only once. */
static void set_cell(ControlsScreen *screen, int cell, EggsControl control) {
    EggsBindingPlace place = place_of(screen, cell);
    EggsBinding *binding = &screen->bindings.of[place.scheme][place.action];
    binding->controls[cell % EGGS_MAX_BINDINGS] = control;
    EggsBinding tidy = {0};
    for (int slot = 0, count = 0; slot < EGGS_MAX_BINDINGS; slot++) {
        if (binding->controls[slot] && !eggs_binding_has(tidy, binding->controls[slot])) {
            tidy.controls[count++] = binding->controls[slot];
        }
    }
    *binding = tidy;
}

static bool is_changed(const ControlsScreen *screen) {
    return memcmp(&screen->bindings, eggs_input_live_bindings(screen->input),
                  sizeof screen->bindings) != 0;
}

static void save(ControlsScreen *screen) {
    EggsApp *app = screen->dialog.app;
    eggs_stored_bindings_save(app, &eggs_kit_of(app)->bindings, &screen->bindings);
}

/* What pauses, or works the overlay or full screen, is not the game's to bind. */
static void wait_for_control(ControlsScreen *screen, const EggsInputFrame *input) {
    EggsScheme scheme = place_of(screen, screen->waiting_cell).scheme;
    bool reserved = eggs_menu_pressed(input, EGGS_MENU_PAUSE) ||
                    eggs_menu_pressed(input, EGGS_MENU_OVERLAY) ||
                    eggs_menu_pressed(input, EGGS_MENU_FULL_SCREEN);
    if (!reserved && eggs_scheme_accepts(scheme, input->control)) {
        set_cell(screen, screen->waiting_cell, input->control);
        eggs_kit_play_cue(screen->dialog.app, "menu_accept");
        screen->waiting_cell = NO_CELL;
    } else if (eggs_dialog_goes_back(&screen->dialog, input) ||
               eggs_menu_pressed(input, EGGS_MENU_PAUSE) || --screen->wait_ticks == 0) {
        screen->waiting_cell = NO_CELL;
    }
}

static void declare_cell(ControlsScreen *screen, int cell) {
    EggsUi *ui = screen->dialog.ui;
    EggsControl control = control_of(screen, cell);
    EggsControlName label = eggs_input_label(screen->input, control);
    EggsBindingPlace other;
    const char *text = control ? label.text : "–";
    EggsTone tone = control ? EGGS_TONE_PLAIN : EGGS_TONE_DIM;
    if (eggs_bindings_find_conflict(&screen->bindings, place_of(screen, cell), control, &other)) {
        text = eggs_arena_format(eggs_app_scratch(screen->dialog.app), "%s  (!)", label.text);
        tone = EGGS_TONE_WARNING;
    }
    eggs_ui_set_tone(ui, tone);
    if (eggs_ui_button(ui, cell == screen->waiting_cell ? "…" : text)) {
        screen->waiting_cell = cell;
        screen->wait_ticks = WAIT_TICKS;
    }
    eggs_ui_set_tone(ui, EGGS_TONE_PLAIN);
}

static void declare_table(ControlsScreen *screen) {
    static const float shares[1 + EGGS_MAX_BINDINGS] = {1.5f, 1, 1};
    EggsUi *ui = screen->dialog.ui;
    eggs_ui_begin_scroll(ui, SHOWN_ROWS);
    for (int action = 0; action < screen->action_count; action++) {
        eggs_ui_columns(ui, EGGS_COUNT(shares), shares);
        eggs_ui_label(ui, eggs_action_label(&screen->actions[action]), EGGS_ALIGN_START);
        for (int slot = 0; slot < EGGS_MAX_BINDINGS; slot++) {
            declare_cell(screen, action * EGGS_MAX_BINDINGS + slot);
        }
    }
    eggs_ui_end_scroll(ui);
}

static int focused_cell(const ControlsScreen *screen) {
    int cell = eggs_ui_focus(screen->dialog.ui) - FIRST_CELL;
    return cell < screen->action_count * EGGS_MAX_BINDINGS ? cell : NO_CELL;
}

/* That of the cell in focus, or else the first on the page. */
static const char *describe_conflict(const ControlsScreen *screen) {
    int cells = screen->action_count * EGGS_MAX_BINDINGS;
    int first = focused_cell(screen) == NO_CELL ? 0 : focused_cell(screen);
    for (int step = 0; step < cells; step++) {
        int cell = (first + step) % cells;
        EggsBindingPlace place = place_of(screen, cell);
        EggsBindingPlace other;
        if (eggs_bindings_find_conflict(&screen->bindings, place, control_of(screen, cell),
                                        &other)) {
            bool elsewhere = other.scheme != place.scheme;
            return eggs_arena_format(
                eggs_app_scratch(screen->dialog.app), "%s is both “%s” and%s%s%s “%s”",
                eggs_input_label(screen->input, control_of(screen, cell)).text,
                eggs_action_label(&screen->actions[place.action]), elsewhere ? " " : "",
                elsewhere ? eggs_input_scheme_label(screen->input, other.scheme) : "",
                elsewhere ? "’s" : "", eggs_action_label(&screen->actions[other.action]));
        }
    }
    return NULL;
}

static void declare_status(ControlsScreen *screen) {
    EggsDialog *dialog = &screen->dialog;
    bool on_pad = screen->schemes[screen->chosen_scheme] == EGGS_SCHEME_PAD;
    const char *conflict = describe_conflict(screen);
    if (screen->waiting_cell != NO_CELL) {
        const EggsAction *action = &screen->actions[place_of(screen, screen->waiting_cell).action];
        eggs_dialog_note(dialog, EGGS_TONE_ACCENT,
                         eggs_arena_format(eggs_app_scratch(dialog->app),
                                           "Press a %s for “%s”, or %s to cancel",
                                           on_pad ? "button" : "key", eggs_action_label(action),
                                           on_pad ? "Start" : "Escape"));
    } else if (conflict) {
        eggs_dialog_note(dialog, EGGS_TONE_WARNING, conflict);
    } else if (is_changed(screen)) {
        eggs_dialog_note(dialog, EGGS_TONE_ACCENT, "Your changes are not saved yet");
    } else {
        eggs_dialog_note(dialog, EGGS_TONE_DIM,
                         on_pad ? "Choose a control to change it. X clears it."
                                : "Choose a control to change it. Delete clears it.");
    }
}

static void declare_buttons(ControlsScreen *screen, bool goes_back) {
    EggsUi *ui = screen->dialog.ui;
    eggs_ui_columns(ui, 3, NULL);
    if (eggs_ui_button(ui, "Save")) {
        save(screen);
        eggs_dialog_finish(&screen->dialog, 0);
    }
    if (eggs_ui_button(ui, "Defaults")) {
        EggsScheme scheme = screen->schemes[screen->chosen_scheme];
        memcpy(screen->bindings.of[scheme], eggs_input_default_bindings(screen->input)->of[scheme],
               sizeof screen->bindings.of[scheme]);
    }
    if (!eggs_ui_button(ui, "Back") && !goes_back) {
        return;
    }
    if (is_changed(screen)) {
        screen->leaving = true;
        eggs_ui_reset(ui);
    } else {
        eggs_dialog_finish(&screen->dialog, 0);
    }
}

static void declare_editor(ControlsScreen *screen, const EggsInputFrame *input) {
    EggsDialog *dialog = &screen->dialog;
    bool was_waiting = screen->waiting_cell != NO_CELL;
    bool clears =
        eggs_menu_pressed(input, EGGS_MENU_ERASE) || eggs_menu_pressed(input, EGGS_MENU_DELETE);
    if (was_waiting) {
        wait_for_control(screen, input);
    } else if (clears && input->control && focused_cell(screen) != NO_CELL) {
        set_cell(screen, focused_cell(screen), EGGS_CONTROL_NONE);
    }
    eggs_ui_title(dialog->ui, "Controls");
    eggs_ui_choice(dialog->ui, "", screen->scheme_labels, screen->scheme_count,
                   &screen->chosen_scheme);
    declare_table(screen);
    declare_status(screen);
    declare_buttons(screen, !was_waiting && eggs_dialog_goes_back(dialog, input));
    dialog->deaf = screen->waiting_cell != NO_CELL;
}

static void declare_reminder(ControlsScreen *screen, const EggsInputFrame *input) {
    EggsDialog *dialog = &screen->dialog;
    eggs_ui_title(dialog->ui, "Save your new controls?");
    eggs_dialog_note(dialog, EGGS_TONE_DIM, "You have changes that are not saved yet.");
    eggs_ui_columns(dialog->ui, 3, NULL);
    if (eggs_ui_button(dialog->ui, "Save")) {
        save(screen);
        eggs_dialog_finish(dialog, 0);
    }
    if (eggs_ui_button(dialog->ui, "Discard")) {
        eggs_dialog_finish(dialog, 0);
    }
    if (eggs_ui_button(dialog->ui, "Keep editing") || eggs_dialog_goes_back(dialog, input)) {
        screen->leaving = false;
        eggs_ui_reset(dialog->ui);
    }
}

static void declare(EggsDialog *dialog, const EggsInputFrame *input) {
    ControlsScreen *screen = (ControlsScreen *)dialog;
    (screen->leaving ? declare_reminder : declare_editor)(screen, input);
}

static void list_schemes(ControlsScreen *screen) {
    for (EggsScheme scheme = 0; scheme < EGGS_SCHEME_COUNT; scheme++) {
        bool last_resort = scheme == EGGS_SCHEME_PAD && screen->scheme_count == 0;
        if (eggs_input_offers(screen->input, scheme) || last_resort) {
            screen->schemes[screen->scheme_count] = scheme;
            screen->scheme_labels[screen->scheme_count++] =
                eggs_input_scheme_label(screen->input, scheme);
        }
    }
}

void eggs_kit_open_controls(EggsApp *app) {
    static const EggsDialogKind kind = {.size = sizeof(ControlsScreen),
                                        .order = EGGS_DIALOG_MENU_ORDER,
                                        .width = 860,
                                        .declare = declare};
    ControlsScreen *screen = eggs_dialog_open(app, "kit controls", &kind);
    if (screen) {
        screen->input = eggs_app_input(app);
        screen->actions = eggs_input_actions(screen->input, &screen->action_count);
        screen->bindings = *eggs_input_live_bindings(screen->input);
        screen->waiting_cell = NO_CELL;
        list_schemes(screen);
        eggs_dialog_show(&screen->dialog);
    }
}
