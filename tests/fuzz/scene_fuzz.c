/* Scenes: whatever loads also saves, and saving that again changes nothing. */
#include "eggs/scene.h"
#include "fuzz/fuzz.h"
#include "schema/everything.h"

#include <string.h>

static const char prop[] = "<Scene><ThingNode Name='a' Id='i' Target='a/b'><ThingNode Name='b'/>"
                           "</ThingNode></Scene>";

static const char *saved_again(const EggsNodeTypes *types, const char *text) {
    EggsScene *scene = eggs_scene_read(types, "", text, strlen(text), fuzz_log(), NULL);
    FUZZ_REQUIRE(scene);
    const char *again = eggs_scene_write(scene, fuzz_arena(), NULL);
    eggs_scene_destroy(scene);
    return again;
}

/* Links are pointed at the one prop, so that no input can make this read another file. */
static void expand(EggsScene *scene, const char *prop_path) {
    EggsNode *root = eggs_scene_root(scene);
    for (EggsNode *node = root; (node = eggs_node_next_of_type(node, root, EGGS_SCENE_NODE));) {
        FUZZ_REQUIRE(eggs_node_set_text(node, "Scene", prop_path, NULL));
    }
    EggsScene *expanded = eggs_scene_expand(scene, NULL, fuzz_log(), NULL);
    if (expanded) {
        EggsNode *top = eggs_scene_root(expanded);
        eggs_node_copy(top, top, NULL, NULL);
        for (EggsNode *node = top; (node = eggs_node_walk(node, top));) {
            FUZZ_REQUIRE(eggs_node_find(top, eggs_node_path(node, fuzz_arena())) == node);
        }
    }
    eggs_scene_destroy(expanded);
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    static EggsNodeTypes *types;
    static char prop_path[EGGS_PATH_MAX];
    if (!types) {
        types = eggs_node_types_create();
        EggsNodeType type = eggs_node_type_defaults();
        type.name = "ThingNode";
        type.table = &everything_table;
        FUZZ_REQUIRE(eggs_node_types_add(types, &type, NULL));
        const char *path = fuzz_file("prop.xml", prop, strlen(prop));
        memcpy(prop_path, path, strlen(path) + 1);
    }
    EggsError error = {0};
    EggsScene *scene = eggs_scene_read(types, "scene.xml", bytes, size, fuzz_log(), &error);
    FUZZ_REQUIRE(scene || (error.cause[0] && error.line > 0));
    if (scene) {
        const char *text = eggs_scene_write(scene, fuzz_arena(), NULL);
        FUZZ_REQUIRE(text && strcmp(saved_again(types, text), text) == 0);
        expand(scene, prop_path);
    }
    eggs_scene_destroy(scene);
}
