#include "input/state.h"

#include "core/check.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

bool eggs_scheme_accepts(EggsScheme scheme, EggsControl control) {
    return scheme == EGGS_SCHEME_PAD
               ? eggs_control_is_pad(control)
               : eggs_control_is_key(control) || eggs_control_is_mouse(control);
}

static bool read_control(EggsScheme scheme, const char *name, EggsControl *control,
                         EggsError *error) {
    *control = eggs_control_find(name);
    if (*control == EGGS_CONTROL_NONE) {
        const char *near = eggs_control_near_name(name);
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "there is no key or button named \"%s\"%s%s%s", name,
                              near ? "; did you mean " : "", near ? near : "", near ? "?" : "");
    }
    if (!eggs_scheme_accepts(scheme, *control)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "\"%s\" is not part of %s", name,
                              scheme == EGGS_SCHEME_PAD ? "a gamepad" : "a keyboard or a mouse");
    }
    return true;
}

bool eggs_binding_read(EggsBinding *binding, EggsScheme scheme, const char *text,
                       EggsError *error) {
    EggsBinding result = {0};
    const char *next = text ? text + strspn(text, " ") : "";
    for (int count = 0; *next; count++) {
        if (count == EGGS_MAX_BINDINGS) {
            return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                                  "\"%s\" has more than %d controls", text, EGGS_MAX_BINDINGS);
        }
        EggsControlName name;
        size_t length = strcspn(next, " ");
        eggs_text_copy(name.text, length < sizeof name.text ? length + 1 : sizeof name.text, next);
        if (!read_control(scheme, name.text, &result.controls[count], error)) {
            return false;
        }
        next += length;
        next += strspn(next, " ");
    }
    *binding = result;
    return true;
}

EggsControlName eggs_binding_text(EggsBinding binding) {
    EggsControlName text = {0};
    for (int i = 0; i < EGGS_MAX_BINDINGS && binding.controls[i]; i++) {
        size_t length = strlen(text.text);
        snprintf(text.text + length, sizeof text.text - length, "%s%.24s", i ? " " : "",
                 eggs_control_name(binding.controls[i]).text);
    }
    return text;
}

bool eggs_binding_has(EggsBinding binding, EggsControl control) {
    for (int i = 0; i < EGGS_MAX_BINDINGS; i++) {
        if (control != EGGS_CONTROL_NONE && binding.controls[i] == control) {
            return true;
        }
    }
    return false;
}

static bool check_action(const EggsAction *actions, int index, EggsError *error) {
    const EggsAction *action = &actions[index];
    if (!action->name || !*action->name) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "action %d has no name", index);
    }
    for (int other = 0; other < index; other++) {
        if (!strcmp(actions[other].name, action->name)) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "two actions are named \"%s\"",
                                  action->name);
        }
    }
    if (!(action->dead_zone < 1)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "action \"%s\": a dead zone must be below 1", action->name);
    }
    return true;
}

bool eggs_bindings_from_actions(EggsBindings *bindings, const EggsAction *actions, int count,
                                EggsError *error) {
    if (count < 0 || count > EGGS_MAX_ACTIONS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a game can have %d actions at most, not %d", EGGS_MAX_ACTIONS,
                              count);
    }
    memset(bindings, 0, sizeof *bindings);
    for (int i = 0; i < count; i++) {
        if (!check_action(actions, i, error)) {
            return false;
        }
        const char *texts[] = {actions[i].keys_1, actions[i].keys_2, actions[i].mouse,
                               actions[i].pad};
        for (int scheme = 0; scheme < EGGS_SCHEME_COUNT; scheme++) {
            EggsError cause;
            if (!eggs_binding_read(&bindings->of[scheme][i], (EggsScheme)scheme, texts[scheme],
                                   &cause)) {
                return eggs_error_set(error, cause.code, NULL, 0, "action \"%s\": %s",
                                      actions[i].name, cause.cause);
            }
        }
    }
    return true;
}

bool eggs_bindings_find_conflict(const EggsBindings *bindings, EggsBindingPlace place,
                                 EggsControl control, EggsBindingPlace *other) {
    for (int scheme = 0; scheme < EGGS_SCHEME_COUNT; scheme++) {
        for (int action = 0; action < EGGS_MAX_ACTIONS; action++) {
            bool same_place = scheme == (int)place.scheme && action == place.action;
            if (!same_place && eggs_binding_has(bindings->of[scheme][action], control)) {
                *other = (EggsBindingPlace){(EggsScheme)scheme, action};
                return true;
            }
        }
    }
    return false;
}

static void check_place(const EggsInput *input, EggsScheme scheme, int action) {
    EGGS_CHECK((unsigned)scheme < EGGS_SCHEME_COUNT, "there is no such scheme");
    EGGS_CHECK(action >= 0 && action < input->action_count, "there is no such action");
}

bool eggs_input_bind(EggsInput *input, EggsScheme scheme, int action, const char *controls,
                     EggsError *error) {
    check_place(input, scheme, action);
    return eggs_binding_read(&input->bindings.of[scheme][action], scheme, controls, error);
}

EggsControlName eggs_input_bindings(const EggsInput *input, EggsScheme scheme, int action) {
    check_place(input, scheme, action);
    return eggs_binding_text(input->bindings.of[scheme][action]);
}

EggsControlName eggs_input_prompt(const EggsInput *input, EggsScheme scheme, int action) {
    check_place(input, scheme, action);
    return eggs_input_label(input, input->bindings.of[scheme][action].controls[0]);
}

EggsControlName eggs_input_label(const EggsInput *input, EggsControl control) {
    return eggs_control_label(input->platform, control);
}

const EggsAction *eggs_input_actions(const EggsInput *input, int *count) {
    *count = input->action_count;
    return input->actions;
}

const EggsBindings *eggs_input_default_bindings(const EggsInput *input) {
    return &input->default_bindings;
}

EggsBindings *eggs_input_live_bindings(EggsInput *input) {
    return &input->bindings;
}

const char *eggs_action_label(const EggsAction *action) {
    return action->label ? action->label : action->name;
}

bool eggs_input_offers(const EggsInput *input, EggsScheme scheme) {
    for (int action = 0; action < input->action_count; action++) {
        if (input->default_bindings.of[scheme][action].controls[0]) {
            return true;
        }
    }
    return false;
}

const char *eggs_input_scheme_label(const EggsInput *input, EggsScheme scheme) {
    static const char *const labels[] = {"Keyboard 1", "Keyboard 2", "Mouse", "Gamepad"};
    bool only_keys = scheme == EGGS_SCHEME_KEYS_1 && !eggs_input_offers(input, EGGS_SCHEME_KEYS_2);
    return only_keys ? "Keyboard" : labels[scheme];
}

bool eggs_input_action_joins(const EggsInput *input, int action) {
    bool any_joins = false;
    for (int other = 0; other < input->action_count; other++) {
        any_joins = any_joins || input->actions[other].joins;
    }
    return !any_joins || input->actions[action].joins;
}
