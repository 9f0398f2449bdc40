/* Scenes of rigid bodies: whatever is staged can be stepped, and stays finite. */
#include "eggs/eggs.h"
#include "fuzz/fuzz.h"

enum { TICKS = 4, MOST_BYTES = 4096 };

static void play(EggsStage *stage, const EggsScene *scene) {
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    eggs_stage_rigid(stage);
    EggsActor root = eggs_stage_place(stage, &place, NULL);
    for (int i = 0; i < TICKS; i++) {
        eggs_stage_tick(stage);
    }
    for (EggsActor actor = root; eggs_actor_next(stage, root, &actor);) {
        EggsRigidBody body = eggs_actor_rigid_body(stage, actor);
        FUZZ_REQUIRE(
            isfinite(eggs_vec3_length(eggs_rigid_position(eggs_stage_rigid(stage), body))));
    }
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    static EggsNodeTypes *types;
    static EggsContent *content;
    if (!types) {
        EggsContentDesc desc = eggs_content_defaults();
        desc.log = fuzz_log();
        content = eggs_content_create(&desc, NULL);
        types = eggs_node_types_create();
        eggs_nodes_register(types);
    }
    const char *path = fuzz_file("rigid.xml", bytes, size < MOST_BYTES ? size : MOST_BYTES);
    EggsScene *scene = eggs_scene_load(types, path, fuzz_log(), NULL);
    if (scene) {
        EggsStageDesc desc = eggs_stage_defaults();
        desc.content = content;
        desc.types = types;
        desc.log = fuzz_log();
        EggsStage *stage = eggs_stage_create(&desc);
        play(stage, scene);
        eggs_stage_destroy(stage);
    }
    eggs_scene_destroy(scene);
}
