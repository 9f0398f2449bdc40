/* A whole scene from Assimp, in our units and axes. */
#include "core/text.h"
#include "model/steps.h"
#include "via_assimp/reader.h"

#include <assimp/cimport.h>

static const float metres_per_centimetre = 0.01f;

static EggsAssimpFormat format_of(const char *path) {
    static const char *const endings[] = {".fbx", ".x", ".obj"};
    EggsAssimpFormat format = EGGS_ASSIMP_FBX;
    while (format < EGGS_ASSIMP_COLLADA && !eggs_text_ends_any_case(path, endings[format])) {
        format++;
    }
    return format;
}

static double read_setting(const struct aiMetadata *settings, const char *key, double fallback) {
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, key) == 0) {
            return entry->mType == AI_INT32    ? *(const int32_t *)entry->mData
                   : entry->mType == AI_FLOAT  ? (double)*(const float *)entry->mData
                   : entry->mType == AI_DOUBLE ? *(const double *)entry->mData
                                               : fallback;
        }
    }
    return fallback;
}

/* An FBX file says which of its axes point right, up and to the front. If they are left-handed the
 * matrix mirrors, which the renderer allows for. Assimp converts the other formats itself. */
static void convert_fbx(EggsDraft *draft, const struct aiMetadata *settings) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    EggsMat4 axes = {.m[15] = 1};
    for (int row = 0; row < 3; row++) {
        double axis = read_setting(settings, keys[row][0], row);
        int column = axis >= 0 && axis < 3 ? (int)axis : row;
        axes.m[column * 4 + row] = read_setting(settings, keys[row][1], 1) < 0 ? -1 : 1;
    }
    EggsMat4 inverse;
    if (eggs_mat4_invert(axes, &inverse)) {
        draft->nodes.items[EGGS_DRAFT_ROOT].rest = eggs_mat4_to_transform(axes);
    } else {
        eggs_import_warn(draft->job, NULL, 0, "its axes make no sense, so Y is taken as up");
    }
    double centimetres = read_setting(settings, "UnitScaleFactor", 1);
    bool sensible = centimetres > 1e-20 && centimetres < 1e20;
    eggs_draft_scale(draft, metres_per_centimetre * (sensible ? (float)centimetres : 1));
}

static bool names_are_unique(const struct aiNode *node, EggsMap *seen) {
    bool unique = eggs_map_get_text(seen, node->mName.data) == EGGS_MAP_ABSENT;
    eggs_map_set_text(seen, node->mName.data, 1);
    for (unsigned i = 0; unique && i < node->mNumChildren; i++) {
        unique = names_are_unique(node->mChildren[i], seen);
    }
    return unique;
}

/* Games want the names that the artist gave. But Assimp ties bones and keys to nodes by name, so if
 * those of an animated Collada file repeat, its ids serve instead. */
static const struct aiScene *parse(EggsAssimp *reader, const char *bytes, size_t size) {
    const struct aiScene *scene = eggs_assimp_parse(reader, bytes, size, true);
    if (!scene || !scene->mRootNode || reader->format != EGGS_ASSIMP_COLLADA) {
        return scene;
    }
    bool moves = scene->mNumAnimations > 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        moves = moves || scene->mMeshes[i]->mNumBones > 0;
    }
    EggsMap seen = {0};
    if (moves && !names_are_unique(scene->mRootNode, &seen)) {
        aiReleaseImport(scene);
        scene = eggs_assimp_parse(reader, bytes, size, false);
    }
    eggs_map_free(&seen);
    return scene;
}

static bool read_scene(EggsAssimp *reader) {
    EggsDraft *draft = reader->draft;
    const struct aiScene *scene = reader->scene;
    if (!scene->mRootNode || (scene->mNumMeshes == 0 && scene->mNumAnimations == 0)) {
        return eggs_draft_fail(draft, EGGS_ERROR_VALUE, "it has no meshes and no clips");
    }
    reader->meshes = EGGS_DRAFT_NEW(draft, int, scene->mNumMeshes);
    reader->materials = EGGS_DRAFT_NEW(draft, int, scene->mNumMaterials);
    reader->from_maya = reader->format == EGGS_ASSIMP_FBX &&
                        read_setting(scene->mMetaData, "OriginalUpAxis", -1) == 1;
    eggs_assimp_read_nodes(reader);
    if (!eggs_assimp_read_parts(reader)) {
        return false;
    }
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        eggs_assimp_read_clip(reader, scene->mAnimations[i]);
    }
    if (reader->format == EGGS_ASSIMP_FBX) {
        convert_fbx(draft, scene->mMetaData);
    }
    if (scene->mNumCameras > 0) {
        eggs_import_warn(draft->job, NULL, 0, "left out: cameras");
    }
    if (scene->mNumLights > 0) {
        eggs_import_warn(draft->job, NULL, 0, "left out: lights");
    }
    return true;
}

bool eggs_draft_read_with_assimp(EggsDraft *draft, const char *bytes, size_t size) {
    EggsAssimp reader = {.draft = draft, .format = format_of(draft->job->source)};
    reader.scene = parse(&reader, bytes, size);
    if (!reader.scene) {
        return false;
    }
    bool read = read_scene(&reader);
    aiReleaseImport(reader.scene);
    eggs_map_free(&reader.nodes);
    EGGS_ARRAY_FREE(&reader.holders);
    EGGS_ARRAY_FREE(&reader.placements);
    EGGS_ARRAY_FREE(&reader.key_corrections);
    return read;
}
