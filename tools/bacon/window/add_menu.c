/* The menus that list node types: Add, by family, and the named previews. */
#include "window/window.h"

/* A built-in type joins the family that lists its icon, or else the last but one. */
static const struct {
    const char *title, *icons;
} families[] = {
    {"_Objects", " object model scene camera "},
    {"L_ight and Air", " light environment haze "},
    {"_Polygons and Bodies", " polygon wall circle body character joint "},
    {"_Effects", " particles billboard decal ribbon "},
    {"O_utdoors", " terrain water "},
    {"_Gameplay", " spawn trigger script tile tileset "},
    {"_More", ""},
    {"_This Game's", ""},
};
enum { FAMILY_COUNT = EGGS_COUNT(families) };

static int family_of(const EggsNodeType *type) {
    char *word = g_strdup_printf(" %s ", type->icon ? type->icon : "object");
    int family = 0;
    while (family < FAMILY_COUNT - 2 && !strstr(families[family].icons, word)) {
        family++;
    }
    g_free(word);
    return family;
}

static void append_type(GMenu *menu, const EggsNodeType *type) {
    char *label = spaced_name(type->name, true);
    if (g_str_has_suffix(label, " Node")) {
        label[strlen(label) - strlen(" Node")] = '\0';
    }
    menu_append_verbatim(menu, label, "add", type->name);
    g_free(label);
}

static void list_families(const Window *window) {
    const Workspace *workspace = window->workspace;
    g_menu_remove_all(window->add_menu);
    for (int family = 0; family < FAMILY_COUNT; family++) {
        GMenu *menu = g_menu_new();
        for (int i = 0; i < eggs_node_types_count(workspace->types); i++) {
            const EggsNodeType *type = eggs_node_types_at(workspace->types, i);
            if (family == (i < workspace->built_in_types ? family_of(type) : FAMILY_COUNT - 1)) {
                append_type(menu, type);
            }
        }
        if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) > 0) {
            g_menu_append_submenu(window->add_menu, families[family].title, G_MENU_MODEL(menu));
        }
        g_object_unref(menu);
    }
}

static void list_previews(const Window *window) {
    const EggsNodeTypes *types = window->workspace->types;
    GHashTable *listed = g_hash_table_new(g_str_hash, g_str_equal);
    g_menu_remove_all(window->preview_menu);
    for (int i = 0; i < eggs_node_types_count(types); i++) {
        const EggsNodeType *type = eggs_node_types_at(types, i);
        for (int j = 0; j < type->preview_count; j++) {
            const char *name = type->previews[j].name;
            if (g_hash_table_size(listed) == 0) {
                menu_append_verbatim(window->preview_menu, "No Preview", "preview", "");
            }
            if (g_hash_table_add(listed, (void *)name)) {
                char *label = g_strconcat("Preview: ", name, NULL);
                menu_append_verbatim(window->preview_menu, label, "preview", name);
                g_free(label);
            }
        }
    }
    g_hash_table_unref(listed);
}

void menus_list_types(Window *window) {
    list_families(window);
    list_previews(window);
}
