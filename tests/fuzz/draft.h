/* What the targets for models share. The importer runs here in the target's own process. */
#ifndef TESTS_FUZZ_DRAFT_H
#define TESTS_FUZZ_DRAFT_H

#include "eggs/anim.h"
#include "fuzz/fuzz.h"
#include "model/steps.h"

typedef bool FuzzReader(EggsDraft *draft, const char *bytes, size_t size);

/* Whether the bytes are a cooked model. One that is can be posed by each of its clips. */
static inline bool fuzz_pose_cooked(const void *bytes, size_t size) {
    EggsCookedModel cooked;
    if (!eggs_model_read(bytes, size, fuzz_arena(), &cooked)) {
        return false;
    }
    EggsPose *pose = eggs_pose_create(&cooked.model);
    for (int clip = 0; clip < cooked.model.clip_count; clip++) {
        eggs_pose_sample(pose, &cooked.model, clip, cooked.model.clips[clip].seconds / 3);
        eggs_pose_finish(pose, &cooked.model);
    }
    eggs_pose_exact_bounds(pose, &cooked.model);
    eggs_pose_destroy(pose);
    return true;
}

/* The bytes either cook to a model that loads, which is appended to `cooked` unless that is NULL,
 * or fail with a cause. The source lies in a folder of its own, so that the search for its textures
 * and settings stays among the files of the target. */
static inline void fuzz_cook(FuzzReader *read, const void *bytes, size_t size, EggsBuffer *cooked) {
    EggsPath folder = eggs_path_folder(fuzz_file("project.xml", "", 0));
    EggsPath source = eggs_path_join(folder.text, "art/model");
    EggsImport job = eggs_import_begin(source.text, NULL, NULL);
    EggsError error = {0};
    EggsDraft draft = eggs_draft_begin(&job, &error);
    char *text = EGGS_ARENA_NEW(fuzz_arena(), char, size + 1);
    if (size > 0) {
        memcpy(text, bytes, size);
    }
    if (read(&draft, text, size) && eggs_draft_cook(&draft, &job.cooked)) {
        FUZZ_REQUIRE(fuzz_pose_cooked(job.cooked.bytes, job.cooked.size));
    } else {
        FUZZ_REQUIRE(error.code != EGGS_ERROR_NONE && error.file[0] && error.cause[0]);
    }
    if (cooked) {
        eggs_buffer_append(cooked, job.cooked.bytes, job.cooked.size);
    }
    eggs_draft_end(&draft);
    eggs_import_end(&job);
}

/* A skinned triangle with a morph, and a clip that has every kind of track. */
static const char fuzz_gltf[] =
    "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0,1]}],\"nodes\":["
    "{\"name\":\"a\",\"mesh\":0,\"skin\":0},{\"name\":\"b\",\"children\":[2]},"
    "{\"mesh\":0,\"matrix\":[1,0,0,0,1,1,0,0,0,0,1,0,0,0,0,1]}],\"skins\":[{\"joints\":[1,2]}],"
    "\"buffers\":[{\"uri\":\"data:;base64,"
    "AAAAAAAAgD8AAABAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAEAAQEAAQA"
    "AAQAB\"}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":48}],\"accessors\":["
    "{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
    "{\"bufferView\":0,\"byteOffset\":36,\"componentType\":5121,\"count\":3,\"type\":\"VEC4\"},"
    "{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"SCALAR\"},"
    "{\"componentType\":5126,\"count\":9,\"type\":\"VEC3\",\"sparse\":{\"count\":2,\"values\":"
    "{\"bufferView\":0},\"indices\":{\"bufferView\":0,\"byteOffset\":36,\"componentType\":5121}}}],"
    "\"meshes\":[{\"primitives\":[{\"mode\":5,\"material\":0,\"targets\":[{\"POSITION\":0}],"
    "\"attributes\":{\"POSITION\":0,\"JOINTS_0\":1,\"WEIGHTS_0\":1,\"TEXCOORD_0\":0}}]}],"
    "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}}],"
    "\"textures\":[{\"source\":0}],\"images\":[{\"bufferView\":0}],"
    "\"animations\":[{\"samplers\":[{\"input\":2,\"output\":3,\"interpolation\":\"CUBICSPLINE\"},"
    "{\"input\":2,\"output\":1},{\"input\":2,\"output\":2,\"interpolation\":\"STEP\"}],"
    "\"channels\":["
    "{\"sampler\":0,\"target\":{\"node\":1,\"path\":\"translation\"}},"
    "{\"sampler\":1,\"target\":{\"node\":1,\"path\":\"rotation\"}},"
    "{\"sampler\":2,\"target\":{\"node\":0,\"path\":\"weights\"}}]}]}";

#endif
