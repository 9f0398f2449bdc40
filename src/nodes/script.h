/* Nodes that have scripts. They only announce themselves, so that a scene with them opens in any
 * program; `script` listens, if the game has it. */
#ifndef EGGS_NODES_SCRIPT_H
#define EGGS_NODES_SCRIPT_H

#include "nodes/types.h"

#define EGGS_SCRIPT_NODE "ScriptNode"

/* Sent through the stage's events with the EggsActor. */
#define EGGS_EVENT_SCRIPT_WAKE "script wake"
#define EGGS_EVENT_SCRIPT_DESTROY "script destroy"

typedef struct EggsScriptField {
    const char *name, *value;
} EggsScriptField;

typedef struct EggsScriptNodeData {
    const char *script;
    EGGS_LIST(EggsScriptField) fields;
} EggsScriptNodeData;

/* The hooks that send those events. */
bool eggs_script_node_wake(const EggsHookCall *call, EggsError *error);
void eggs_script_node_destroy(const EggsHookCall *call);

#endif
