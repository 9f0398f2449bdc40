#include "nodes/script.h"

static const EggsProperty field_properties[] = {
    {EGGS_PROPERTY(EggsScriptField, name, TEXT), "Name", "",
     "Starts with a small letter: `speed` is `self.speed`."},
    {EGGS_PROPERTY(EggsScriptField, value, TEXT), "Value", "",
     "A number, `true`, `false`, or else text."},
};
static const EggsTable field_table = {EGGS_TABLE(EggsScriptField, field_properties)};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsScriptNodeData, script, ASSET), "Script", "", "A .lua file.",
     .asset = "script"},
    {EGGS_PROPERTY(EggsScriptNodeData, fields, LIST), "Field", "",
     "Sets a field of `self` before the script starts.", .table = &field_table},
};
static const EggsTable table = {EGGS_TABLE(EggsScriptNodeData, properties)};

static bool check(const void *data, EggsError *error) {
    const EggsScriptNodeData *node = data;
    for (int i = 0; i < node->fields.count; i++) {
        const char *name = node->fields.items[i].name;
        if (name[0] < 'a' || name[0] > 'z') {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "the Field '%s' must start with a small letter", name);
        }
    }
    return true;
}

static void announce(const EggsHookCall *call, const char *event) {
    eggs_events_send(eggs_stage_events(call->stage), event, &call->actor, sizeof call->actor);
}

bool eggs_script_node_wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    announce(call, EGGS_EVENT_SCRIPT_WAKE);
    return true;
}

void eggs_script_node_destroy(const EggsHookCall *call) {
    announce(call, EGGS_EVENT_SCRIPT_DESTROY);
}

static const EggsNodeHooks hooks = {
    .check = check, .wake = eggs_script_node_wake, .destroy = eggs_script_node_destroy};

EggsNodeType eggs_script_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_SCRIPT_NODE;
    type.help = "Gives its parent a Lua script, in a game that runs scripts.";
    type.table = &table;
    type.icon = "script";
    type.hooks = &hooks;
    return type;
}
