/* eggs nodes: prints the reference of the node types, which is also docs/nodes.md. */
#include "commands.h"

#include "core/number.h"
#include "core/options.h"
#include "eggs/nodes.h"
#include "eggs/scene.h"
#include "nodes/check/check.h"
#include "schema/value.h"

#include <stdio.h>

static const char introduction[] =
    "# Node types\n\n"
    "This page is made from the property tables by `eggs nodes > docs/nodes.md`.\n"
    "[scenes.md](scenes.md) describes the files, and "
    "[data-files.md](data-files.md#kinds) each kind of value.\n\n"
    "## Every node\n";

/* In a cell of a table, a bar would end the cell. */
static void append_cell_text(EggsBuffer *page, const char *text, const char *bar) {
    for (; text && *text; text++) {
        if (*text == '|') {
            eggs_buffer_append_text(page, bar);
        } else {
            eggs_buffer_append(page, text, 1);
        }
    }
}

static void append_range(EggsBuffer *page, const EggsProperty *property) {
    bool low = isfinite(property->low);
    bool high = isfinite(property->high);
    if ((property->low == 0 && property->high == 0) || (!low && !high)) {
        return;
    }
    /* Most bounds are written as floats, and would show their rounding as doubles. */
    EggsNumberText least = eggs_number_float_text(low ? (float)property->low : 0);
    EggsNumberText most = eggs_number_float_text(high ? (float)property->high : 0);
    if (low && high) {
        eggs_buffer_format(page, ", %s to %s", least.text, most.text);
    } else {
        eggs_buffer_format(page, ", %s or %s", low ? least.text : most.text, low ? "more" : "less");
    }
}

static void append_kind(EggsBuffer *page, const EggsProperty *property) {
    if (property->kind == EGGS_KIND_CHOICE) {
        eggs_buffer_append_text(page, "`");
        append_cell_text(page, property->choices, "`, `");
        eggs_buffer_append_text(page, "`");
    } else if (property->kind == EGGS_KIND_ASSET && property->asset) {
        eggs_buffer_format(page, "%s file", property->asset);
    } else {
        eggs_buffer_append_text(page, eggs_kind_name(property->kind));
        append_range(page, property);
    }
}

static void append_default(EggsBuffer *page, const EggsProperty *property) {
    EggsBuffer text = {0};
    if (!eggs_kind_is_nested(property->kind)) {
        eggs_value_format(property, eggs_value_default(property), property->initial, &text);
    }
    if (text.size > 0) {
        eggs_buffer_append_text(page, "`");
        append_cell_text(page, text.bytes, "\\|");
        eggs_buffer_append_text(page, "` ");
    }
    eggs_buffer_free(&text);
}

static void append_rows(EggsBuffer *page, const EggsTable *table, const char *within,
                        EggsArena *arena) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        bool nested = eggs_kind_is_nested(property->kind);
        const char *name = eggs_arena_format(arena, "%s`%s%s%s`", within, nested ? "<" : "",
                                             property->name, nested ? ">" : "");
        eggs_buffer_format(page, "| %s | ", name);
        append_kind(page, property);
        eggs_buffer_append_text(page, " | ");
        append_default(page, property);
        eggs_buffer_append_text(page, "| ");
        append_cell_text(page, property->help, "\\|");
        eggs_buffer_append_text(page, " |\n");
        if (nested) {
            append_rows(page, property->table, eggs_arena_format(arena, "%s ", name), arena);
        }
    }
}

static void append_table(EggsBuffer *page, const EggsTable *table, EggsArena *arena) {
    if (table->count > 0) {
        eggs_buffer_append_text(page,
                                "\n| Property | Kind | Default | Meaning |\n|---|---|---|---|\n");
        append_rows(page, table, "", arena);
    }
}

static void print_reference(const EggsNodeTypes *types) {
    EggsArena *arena = eggs_arena_create();
    EggsBuffer page = {0};
    eggs_buffer_append_text(&page, introduction);
    append_table(&page, &eggs_node_table, arena);
    for (int i = 0; i < eggs_node_types_count(types); i++) {
        const EggsNodeType *type = eggs_node_types_at(types, i);
        eggs_buffer_format(&page, "\n## %s\n", type->name);
        if (type->help) {
            eggs_buffer_format(&page, "\n%s\n", type->help);
        }
        append_table(&page, type->table, arena);
    }
    (void)fputs(page.bytes, stdout);
    eggs_buffer_free(&page);
    eggs_arena_destroy(arena);
}

int nodes_command(int count, char **arguments) {
    const char *program = NULL;
    EggsOption options[] = {
        {"--program", EGGS_OPTION_TEXT, &program, "FILE", "add the node types of this game"},
    };
    EggsCommandLine line = {"eggs nodes", "[OPTIONS]",
                            "Prints the node types and their properties as Markdown.", options,
                            EGGS_COUNT(options)};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsError error;
    if (eggs_game_types_add(types, NULL, program, &error)) {
        print_reference(types);
    } else {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_node_types_destroy(types);
    return status;
}
