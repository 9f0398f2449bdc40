/* The JSON of --describe-types: whatever is accepted makes nodes that save and load. */
#include "eggs/scene.h"
#include "fuzz/fuzz.h"
#include "scene/tooling.h"

#include <string.h>

void fuzz_one(const uint8_t *bytes, size_t size) {
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_node_types_add_described(types, fuzz_text(bytes, size), "game", NULL);
    EggsScene *scene = eggs_scene_create(types, NULL);
    for (int i = 0; i < eggs_node_types_count(types); i++) {
        const char *name = eggs_node_types_at(types, i)->name;
        FUZZ_REQUIRE(eggs_node_add(eggs_scene_root(scene), name, NULL, NULL));
    }
    const char *text = eggs_scene_write(scene, fuzz_arena(), NULL);
    FUZZ_REQUIRE(text);
    eggs_scene_destroy(scene);

    EggsNodeTypes *again = eggs_node_types_create();
    const char *json = eggs_node_types_describe(types, 1, fuzz_arena());
    FUZZ_REQUIRE(eggs_node_types_add_described(again, json, "game", NULL));
    scene = eggs_scene_read(again, "", text, strlen(text), fuzz_log(), NULL);
    FUZZ_REQUIRE(scene);
    eggs_scene_destroy(scene);
    eggs_node_types_destroy(again);
    eggs_node_types_destroy(types);
}
