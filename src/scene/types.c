/* The registry of node types. */
#include "scene/scene.h"

#include "core/check.h"
#include "core/text.h"

struct EggsNodeTypes {
    EggsArena *arena;
    EGGS_ARRAY(const EggsNodeType *) types;
    EggsMap by_name; /* in lower case */
};

static const EggsProperty override_properties[] = {
    {EGGS_PROPERTY(EggsOverride, node, TEXT), "Node", "",
     "The Id or path of a node in the linked scene."},
    {EGGS_PROPERTY(EggsOverride, property, TEXT), "Property", "", "The property to change."},
    {EGGS_PROPERTY(EggsOverride, value, TEXT), "Value", "", "Its value in this instance."},
};

const EggsTable eggs_override_table = {EGGS_TABLE(EggsOverride, override_properties), "Override"};

static const EggsProperty link_properties[] = {
    {EGGS_PROPERTY(EggsSceneLink, scene, ASSET), "Scene", "", "The scene to place here.",
     .asset = "scene"},
    {EGGS_PROPERTY(EggsSceneLink, overrides, LIST), "Override", "",
     "What differs from the linked scene.", .table = &eggs_override_table},
};

static const EggsTable link_table = {EGGS_TABLE(EggsSceneLink, link_properties)};

EggsNodeType eggs_node_type_defaults(void) {
    return (EggsNodeType){.from_defaults = EGGS_FROM_DEFAULTS};
}

EggsNodeTypes *eggs_node_types_create(void) {
    EggsNodeTypes *types = EGGS_NEW(EggsNodeTypes, 1);
    types->arena = eggs_arena_create();
    EggsNodeType link = eggs_node_type_defaults();
    link.name = EGGS_SCENE_NODE;
    link.help = "Another scene, placed here as a linked instance that follows its file.";
    link.table = &link_table;
    link.icon = "scene";
    eggs_node_types_add(types, &link, NULL);
    return types;
}

void eggs_node_types_destroy(EggsNodeTypes *types) {
    if (types) {
        eggs_arena_destroy(types->arena);
        EGGS_ARRAY_FREE(&types->types);
        eggs_map_free(&types->by_name);
        eggs_free(types);
    }
}

EggsArena *eggs_node_types_arena(EggsNodeTypes *types) {
    return types->arena;
}

bool eggs_node_is_link(const EggsNode *node) {
    return node->type->table == &link_table;
}

/* A longer name is cut one past the limit, where it matches no type. */
static size_t lower_name(const char *name, char key[EGGS_IDENTIFIER_MAX + 1]) {
    size_t length = 0;
    for (; name[length] && length <= EGGS_IDENTIFIER_MAX; length++) {
        key[length] = eggs_text_lower(name[length]);
    }
    return length;
}

const EggsNodeType *eggs_node_types_find(const EggsNodeTypes *types, const char *name) {
    char key[EGGS_IDENTIFIER_MAX + 1];
    return eggs_node_types_at(types, eggs_map_get(&types->by_name, key, lower_name(name, key)));
}

int eggs_node_types_count(const EggsNodeTypes *types) {
    return types->types.count;
}

const EggsNodeType *eggs_node_types_at(const EggsNodeTypes *types, int index) {
    return index >= 0 && index < types->types.count ? types->types.items[index] : NULL;
}

static bool check_asset_property(const EggsTable *table, const char *name, EggsError *error) {
    const EggsProperty *property = name ? eggs_table_find(table, name) : NULL;
    return !name || (property && property->kind == EGGS_KIND_ASSET) ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s is not one of its assets", name);
}

static bool check_preview(const EggsTable *table, const EggsNodePreview *preview,
                          EggsError *error) {
    bool whole = preview->name && preview->property && preview->with;
    const EggsProperty *shown = whole ? eggs_table_find(table, preview->property) : NULL;
    const EggsProperty *with = whole ? eggs_table_find(table, preview->with) : NULL;
    return (shown && with && shown->kind == with->kind) ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                          "a preview needs a name, and two of its properties of one kind");
}

static bool check_type(const EggsNodeTypes *types, const EggsNodeType *type, EggsError *error) {
    if (!eggs_is_identifier(type->name)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "a name is up to %d letters, digits and '_', and does not start "
                              "with a digit",
                              EGGS_IDENTIFIER_MAX);
    }
    if (eggs_node_types_find(types, type->name) || eggs_text_equal_any_case(type->name, "Scene")) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the name is taken");
    }
    bool sound = eggs_table_check(type->table, error) &&
                 check_asset_property(type->table, type->model_property, error) &&
                 check_asset_property(type->table, type->icon_property, error);
    for (int i = 0; i < eggs_node_table.count && sound; i++) {
        const char *common = eggs_node_table.properties[i].name;
        sound =
            !eggs_table_find(type->table, common) ||
            eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "every node already has %s", common);
    }
    for (int i = 0; i < type->preview_count && sound; i++) {
        sound = check_preview(type->table, &type->previews[i], error);
    }
    return sound;
}

const EggsNodeType *eggs_node_types_add(EggsNodeTypes *types, const EggsNodeType *type,
                                        EggsError *error) {
    EGGS_CHECK_DEFAULTS(type);
    EggsNodeType *copy = EGGS_ARENA_NEW(types->arena, EggsNodeType, 1);
    *copy = *type;
    copy->table = type->table ? type->table : &eggs_empty_table;
    EggsError fault;
    if (!check_type(types, copy, &fault)) {
        eggs_error_set(error, fault.code, NULL, 0, "node type \"%s\": %s",
                       type->name ? type->name : "", fault.cause);
        return NULL;
    }
    char key[EGGS_IDENTIFIER_MAX + 1];
    eggs_map_set(&types->by_name, key, lower_name(copy->name, key), types->types.count);
    EGGS_ARRAY_PUSH(&types->types, copy);
    return copy;
}

void eggs_node_types_truncate(EggsNodeTypes *types, int count) {
    while (types->types.count > count) {
        char key[EGGS_IDENTIFIER_MAX + 1];
        const EggsNodeType *last = types->types.items[--types->types.count];
        eggs_map_remove(&types->by_name, key, lower_name(last->name, key));
    }
}

void eggs_node_types_offer_names(const EggsNodeTypes *types, EggsNearName *near) {
    for (int i = 0; i < types->types.count; i++) {
        eggs_near_name_offer(near, types->types.items[i]->name);
    }
}
