#include "kit/menus/stored_bindings.h"

#include "eggs/kit/menus.h"
#include "eggs/schema/record.h"

#include <string.h>

static const EggsProperty binding_properties[] = {
    {EGGS_PROPERTY(EggsStoredBinding, action, TEXT), "Action", "", "The action's name."},
    {EGGS_PROPERTY(EggsStoredBinding, scheme, CHOICE), "Scheme", "keys1", "Whose binding it is.",
     .choices = "keys1|keys2|mouse|pad"},
    {EGGS_PROPERTY(EggsStoredBinding, controls, TEXT), "Controls", "", "Their names, or none."},
};
static const EggsTable binding_table = {EGGS_TABLE(EggsStoredBinding, binding_properties)};

static const EggsProperty file_properties[] = {
    {EGGS_PROPERTY(EggsStoredBindings, bindings, LIST), "Binding", "",
     "Those that differ from the game's own.", .table = &binding_table},
};
const EggsTable eggs_stored_bindings_table = {EGGS_TABLE(EggsStoredBindings, file_properties),
                                              "Bindings"};

static bool apply(EggsInput *input, const EggsStoredBinding *binding, EggsError *error) {
    int count = 0;
    const EggsAction *actions = eggs_input_actions(input, &count);
    for (int action = 0; action < count; action++) {
        if (!strcmp(actions[action].name, binding->action)) {
            return eggs_input_bind(input, (EggsScheme)binding->scheme, action, binding->controls,
                                   error);
        }
    }
    return true;
}

void eggs_stored_bindings_load(EggsApp *app, EggsStoredBindings *stored) {
    eggs_kit_load(app, EGGS_STORAGE_SETTINGS, "bindings", &eggs_stored_bindings_table, stored);
    const char *fault = NULL;
    for (int i = 0; i < stored->bindings.count; i++) {
        const EggsStoredBinding *binding = &stored->bindings.items[i];
        EggsError error;
        if (!apply(eggs_app_input(app), binding, &error)) {
            fault = eggs_arena_format(eggs_app_scratch(app),
                                      "bindings.xml: \"%s\" keeps its usual controls, because %s",
                                      binding->action, error.cause);
            eggs_log_write(eggs_app_log(app), EGGS_LOG_WARNING, NULL, 0, "%s", fault);
        }
    }
    if (fault) {
        eggs_kit_tell(app, "A binding could not be used", fault);
    }
}

static bool is_same(const EggsBindings *a, const EggsBindings *b, int scheme, int action) {
    return !memcmp(&a->of[scheme][action], &b->of[scheme][action], sizeof(EggsBinding));
}

static void forget(EggsStoredBindings *stored, int scheme, const char *action) {
    for (int i = stored->bindings.count - 1; i >= 0; i--) {
        const EggsStoredBinding *binding = &stored->bindings.items[i];
        if (binding->scheme == scheme && !strcmp(binding->action, action)) {
            eggs_list_remove(&binding_table, &stored->bindings, i);
        }
    }
}

static void remember(EggsStoredBindings *stored, int scheme, const char *action,
                     EggsBinding controls) {
    EggsStoredBinding *binding =
        eggs_list_insert(&binding_table, &stored->bindings, stored->bindings.count);
    binding->scheme = scheme;
    eggs_record_assign_text(&binding->action, action);
    eggs_record_assign_text(&binding->controls, eggs_binding_text(controls).text);
}

void eggs_stored_bindings_save(EggsApp *app, EggsStoredBindings *stored,
                               const EggsBindings *wanted) {
    EggsInput *input = eggs_app_input(app);
    int count = 0;
    const EggsAction *actions = eggs_input_actions(input, &count);
    for (int scheme = 0; scheme < EGGS_SCHEME_COUNT; scheme++) {
        for (int action = 0; action < count; action++) {
            forget(stored, scheme, actions[action].name);
            if (!is_same(wanted, eggs_input_default_bindings(input), scheme, action)) {
                remember(stored, scheme, actions[action].name, wanted->of[scheme][action]);
            }
        }
    }
    *eggs_input_live_bindings(input) = *wanted;
    eggs_kit_save(app, EGGS_STORAGE_SETTINGS, "bindings", &eggs_stored_bindings_table, stored);
}
