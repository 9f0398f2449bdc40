#include "document/outline.h"
#include "scene/scene.h"
#include "tools/editor.h"

const Tool *tool_at(int index) {
#define TOOL(name) &name##_tool,
    static const Tool *const tools[] = {
#include "tools/tools.def"
    };
#undef TOOL
    return index < EGGS_COUNT(tools) ? tools[index] : NULL;
}

Toolbox *toolbox_create(void) {
    Toolbox *toolbox = EGGS_NEW(Toolbox, 1);
    *toolbox = (Toolbox){&select_tool, .grid_step = 0.5f, .grid_xz = true, .icons = true};
    for (int i = 0; tool_at(i); i++) {
        const EggsTable *table = tool_at(i)->options;
        void *record = table ? eggs_alloc(1, table->size) : NULL;
        if (table) {
            eggs_record_init(table, record);
        }
        EGGS_ARRAY_PUSH(&toolbox->options, record);
    }
    return toolbox;
}

void toolbox_destroy(Toolbox *toolbox) {
    for (int i = 0; i < toolbox->options.count; i++) {
        if (toolbox->options.items[i]) {
            eggs_record_free(tool_at(i)->options, toolbox->options.items[i]);
            eggs_free(toolbox->options.items[i]);
        }
    }
    EGGS_ARRAY_FREE(&toolbox->options);
    eggs_scene_destroy(toolbox->clipboard);
    eggs_scene_destroy(toolbox->last_wall);
    eggs_free(toolbox);
}

void *toolbox_options(const Toolbox *toolbox, const Tool *tool) {
    int index = 0;
    while (tool_at(index) != tool) {
        index++;
    }
    return toolbox->options.items[index];
}

void toolbox_cycle_option(Toolbox *toolbox) {
    const EggsTable *table = toolbox->tool->options;
    if (table && table->properties[0].kind == EGGS_KIND_CHOICE) {
        int *choice = eggs_member(table->properties, toolbox_options(toolbox, toolbox->tool));
        size_t length = 0;
        *choice =
            eggs_choice_word(table->properties[0].choices, *choice + 1, &length) ? *choice + 1 : 0;
    }
}

const EggsNode *toolbox_last_wall(const Toolbox *toolbox) {
    return toolbox->last_wall ? eggs_scene_root(toolbox->last_wall)->first_child : NULL;
}

void toolbox_note_wall(Toolbox *toolbox, const EggsNode *node) {
    if (node && eggs_node_is(node, WALL_NODE)) {
        eggs_scene_destroy(toolbox->last_wall);
        toolbox->last_wall = eggs_scene_create(node->scene->types, node->file);
        wall_take_look(eggs_node_add(eggs_scene_root(toolbox->last_wall), WALL_NODE, NULL, NULL),
                       node);
    }
}
