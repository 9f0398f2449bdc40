/* The reference and the language server's definitions, written from the functions' rows. */
#include "script/game/game.h"

#include "core/buffer.h"
#include "schema/value.h"

static const char *const uses[] = {"play", "any handler", "`draw`", "`bot`", "anywhere"};

static const char reference_start[] =
    "# Lua reference\n\n"
    "This page is made by `eggs lua > docs/lua-reference.md`. [lua.md](lua.md) explains scripts. "
    "`?` marks what may be nil,\nand \"play\" is every handler but `draw` and `bot`.\n";

static const char definitions_start[] =
    "---@meta\n"
    "-- For the Lua language server. Made by `eggs lua --definitions`.\n\n"
    "---@alias Color number[]|string\n"
    "---@alias File string\n\n"
    "---What `draw` and `bot` remember. Play must not read it.\n"
    "scratch = {}\n\n"
    "---@class Vec\n"
    "---@field x number\n---@field y number\n---@field z number\n"
    "---@operator add(Vec): Vec\n---@operator sub(Vec): Vec\n---@operator unm: Vec\n"
    "---@operator mul(number): Vec\n---@operator div(number): Vec\n\n"
    "---@class Rotation\n"
    "---@operator mul(Vec): Vec\n---@operator mul(Rotation): Rotation\n\n"
    "---@class Actor\n"
    "---@field Name string\n---@field Position Vec\n---@field Rotation Rotation\n"
    "---@field Scale Vec\n---@field [string] any\n";

static void append_replacing_bars(EggsBuffer *page, const char *text, const char *bar) {
    for (; text && *text; text++) {
        eggs_buffer_append(page, *text == '|' ? bar : text, *text == '|' ? strlen(bar) : 1);
    }
}

static void append_option_notes(EggsBuffer *page, const EggsTable *table) {
    for (int i = 0; table && i < table->count; i++) {
        const EggsProperty *option = &table->properties[i];
        eggs_buffer_format(page, "%s`%s` (", i ? ", " : " Options: ", option->name);
        append_replacing_bars(
            page, option->choices ? option->choices : eggs_kind_name(option->kind), "/");
        if (option->initial && option->initial[0]) {
            eggs_buffer_format(page, ", %s%s", option->initial,
                               option->kind == EGGS_KIND_ANGLE ? "°" : "");
        }
        bool helps = option->help && option->help[0];
        eggs_buffer_format(page, "%s%s)", helps ? ". " : "", helps ? option->help : "");
    }
}

static void append_row(EggsBuffer *page, const EggsScriptFunction *function) {
    bool takes = function->parameters && function->parameters[0];
    eggs_buffer_format(page, "| `%s(", function->name);
    append_replacing_bars(page, function->parameters, "\\|");
    eggs_buffer_format(page, "%s%s)` | ", takes && function->options ? ", " : "",
                       function->options ? "options?" : "");
    if (function->results && function->results[0]) {
        eggs_buffer_append_text(page, "`");
        append_replacing_bars(page, function->results, "\\|");
        eggs_buffer_append_text(page, "`");
    }
    eggs_buffer_format(page, " | %s | ", uses[function->use]);
    append_replacing_bars(page, function->help, "\\|");
    append_option_notes(page, function->options);
    eggs_buffer_append_text(page, " |\n");
}

static void append_section(EggsBuffer *page, const EggsScriptLibrary *library, EggsMap *homes) {
    (void)homes;
    eggs_buffer_format(page, "\n## %s\n\n%s%s", library->title ? library->title : "The game's own",
                       library->help ? library->help : "", library->help ? "\n\n" : "");
    eggs_buffer_append_text(page, "| Call | Returns | In | Notes |\n|---|---|---|---|\n");
    for (int i = 0; i < library->count; i++) {
        append_row(page, &library->functions[i]);
    }
}

static void append_words(EggsBuffer *page, const char *choices) {
    eggs_buffer_append_text(page, "\"");
    append_replacing_bars(page, choices, "\"|\"");
    eggs_buffer_append_text(page, "\"");
}

static void append_type(EggsBuffer *page, const EggsScriptSlot *slot) {
    if (slot->type == EGGS_TYPE_CHOICE) {
        append_words(page, slot->spelling);
    } else {
        eggs_buffer_append_text(page, slot->spelling);
    }
    eggs_buffer_append_text(page, slot->optional && slot->name[0] != '.' ? "|nil\n" : "\n");
}

static void append_options_type(EggsBuffer *page, const EggsTable *table) {
    static const char *const types[] = {"boolean",  "integer", "integer",  "number",   "number",
                                        "number[]", "Vec",     "number[]", "Rotation", "Color"};
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *option = &table->properties[i];
        eggs_buffer_format(page, "%s%s?: ", i ? ", " : "---@param options? {", option->name);
        if (option->kind == EGGS_KIND_CHOICE) {
            append_words(page, option->choices);
        } else {
            eggs_buffer_append_text(page, option->kind < EGGS_KIND_CHOICE ? types[option->kind]
                                                                          : "string");
        }
    }
    eggs_buffer_append_text(page, table->count ? "}\n" : "");
}

static void append_home(EggsBuffer *page, const char *name, EggsMap *homes) {
    int length = (int)strcspn(name, ".:");
    if (!name[length] || eggs_map_get(homes, name, (size_t)length) != EGGS_MAP_ABSENT) {
        return;
    }
    eggs_map_set(homes, name, (size_t)length, 1);
    if (name[length] == ':') {
        eggs_buffer_format(page, "\n---@class %.*s\nlocal %.*s = {}\n", length, name, length, name);
    } else {
        eggs_buffer_format(page, "\n%.*s = {}\n", length, name);
    }
}

static void append_definition(EggsBuffer *page, const EggsScriptFunction *function) {
    EggsScriptSlots parameters = eggs_script_read_slots(function->parameters);
    EggsScriptSlots results = eggs_script_read_slots(function->results);
    bool helps = function->help && function->help[0];
    eggs_buffer_format(page, "\n---%s%sIn: %s.\n", helps ? function->help : "", helps ? " " : "",
                       uses[function->use]);
    for (int i = 0; i < parameters.count; i++) {
        eggs_buffer_format(page, "---@param %s ", parameters.items[i].name);
        append_type(page, &parameters.items[i]);
    }
    if (function->options) {
        append_options_type(page, function->options);
    }
    for (int i = 0; i < results.count; i++) {
        eggs_buffer_append_text(page, "---@return ");
        append_type(page, &results.items[i]);
    }
    eggs_buffer_format(page, "function %s(", function->name);
    for (int i = 0; i < parameters.count + (function->options != NULL); i++) {
        eggs_buffer_format(page, "%s%s", i ? ", " : "",
                           i < parameters.count ? parameters.items[i].name : "options");
    }
    eggs_buffer_append_text(page, ") end\n");
}

static void append_definitions(EggsBuffer *page, const EggsScriptLibrary *library, EggsMap *homes) {
    for (int i = 0; i < library->count; i++) {
        append_home(page, library->functions[i].name, homes);
        append_definition(page, &library->functions[i]);
    }
}

static const char *write_page(const EggsScripts *scripts, EggsArena *arena, const char *start,
                              void (*append)(EggsBuffer *, const EggsScriptLibrary *, EggsMap *)) {
    EggsScripts *own = scripts ? NULL : eggs_scripts_open(NULL, ".", NULL);
    if (own) {
        eggs_lua_game_add_libraries(own, NULL);
        scripts = own;
    }
    EggsBuffer page = {0};
    EggsMap homes = {0};
    eggs_buffer_append_text(&page, start);
    for (int i = 0; i < scripts->libraries.count; i++) {
        append(&page, scripts->libraries.items[i].library, &homes);
    }
    const char *text = eggs_arena_copy_text(arena, page.bytes);
    eggs_buffer_free(&page);
    eggs_map_free(&homes);
    if (own) {
        eggs_scripts_close(own);
    }
    return text;
}

const char *eggs_scripts_reference(const EggsScripts *scripts, EggsArena *arena) {
    return write_page(scripts, arena, reference_start, append_section);
}

const char *eggs_scripts_definitions(const EggsScripts *scripts, EggsArena *arena) {
    return write_page(scripts, arena, definitions_start, append_definitions);
}
