/* Which controls work which actions, as a plain value that a rebinding screen can copy and edit. */
#ifndef EGGS_INPUT_BINDINGS_H
#define EGGS_INPUT_BINDINGS_H

#include "input/controls.h"

/* An action's controls come first, and EGGS_CONTROL_NONE fills the rest. */
typedef struct EggsBinding {
    EggsControl controls[EGGS_MAX_BINDINGS];
} EggsBinding;

typedef struct EggsBindings {
    EggsBinding of[EGGS_SCHEME_COUNT][EGGS_MAX_ACTIONS];
} EggsBindings;

/* A place in EggsBindings. */
typedef struct EggsBindingPlace {
    EggsScheme scheme;
    int action;
} EggsBindingPlace;

/* The pad's scheme takes a pad's controls; the others take keys and the mouse alike. */
bool eggs_scheme_accepts(EggsScheme scheme, EggsControl control);

/* `text` may be NULL. On failure `binding` is left alone. */
bool eggs_binding_read(EggsBinding *binding, EggsScheme scheme, const char *text, EggsError *error);
EggsControlName eggs_binding_text(EggsBinding binding);
bool eggs_binding_has(EggsBinding binding, EggsControl control);

/* Checks a game's table and reads its default bindings. */
bool eggs_bindings_from_actions(EggsBindings *bindings, const EggsAction *actions, int count,
                                EggsError *error);

/* Finds another place that has `control`. The keyboard's schemes share one keyboard and mouse, so
 * they conflict with each other too. */
bool eggs_bindings_find_conflict(const EggsBindings *bindings, EggsBindingPlace place,
                                 EggsControl control, EggsBindingPlace *other);

/* The input's own, for kit. */
const EggsAction *eggs_input_actions(const EggsInput *input, int *count);
const EggsBindings *eggs_input_default_bindings(const EggsInput *input);
EggsBindings *eggs_input_live_bindings(EggsInput *input);
EggsControlName eggs_input_label(const EggsInput *input, EggsControl control);
const char *eggs_input_scheme_label(const EggsInput *input, EggsScheme scheme);
const char *eggs_action_label(const EggsAction *action);
bool eggs_input_action_joins(const EggsInput *input, int action);

/* Whether the game has any default binding in this scheme. */
bool eggs_input_offers(const EggsInput *input, EggsScheme scheme);

#endif
