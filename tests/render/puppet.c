#include "render/puppet.h"

#include "content/model_format.h"

#define CORNER(x, z)                                                                               \
    {                                                                                              \
        {x, 0, z}, {0, 1, 0}, {1, 0, 0, 1}, {0, 0}, {                                              \
            65535, 65535, 65535, 65535                                                             \
        }                                                                                          \
    }
#define AT(x, y, z)                                                                                \
    {                                                                                              \
        {x, y, z}, {0, 0, 0, 1}, {                                                                 \
            1, 1, 1                                                                                \
        }                                                                                          \
    }
#define MOVED(z)                                                                                   \
    {                                                                                              \
        { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, z, 1 }                                         \
    }

static const EggsVertex BODY[] = {CORNER(-1, -1), CORNER(-1, 1), CORNER(1, 1), CORNER(1, -1)};
static const EggsVertex HAT[] = {CORNER(-0.5f, -0.5f), CORNER(-0.5f, 0.5f), CORNER(0.5f, 0.5f),
                                 CORNER(0.5f, -0.5f)};
static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3, 0, 1, 2};

/* One corner spreads its weight over six places, to reach the second four. */
static const EggsVertexSkin SKIN[] = {
    {{0}, {65535}},
    {{0, 0}, {40000, 25535}},
    {{1, 1, 1, 1, 1, 1}, {15535, 10000, 10000, 10000, 10000, 10000}},
    {{1}, {65535}}};
static const EggsVertexMorph SHIFT[] = {{{2, 0, 0}}, {{2, 0, 0}}, {{2, 0, 0}}, {{2, 0, 0}}};

static const EggsMesh MESHES[] = {{.vertex_count = 4,
                                   .vertices = BODY,
                                   .influences = 6,
                                   .skin = SKIN,
                                   .index_count = 9,
                                   .indices = INDICES,
                                   .detail_count = 2,
                                   .details = {{0, 6, 0}, {6, 3, 0.1f}},
                                   .bounds = {{-1, 0, -1}, {1, 0, 1}}},
                                  {.vertex_count = 4,
                                   .vertices = HAT,
                                   .morph_count = 1,
                                   .morphs = SHIFT,
                                   .index_count = 6,
                                   .indices = INDICES,
                                   .detail_count = 1,
                                   .details = {{0, 6, 0}},
                                   .bounds = {{-0.5f, 0, -0.5f}, {0.5f, 0, 0.5f}}}};

static const EggsModelNode NODES[] = {{"body", -1, AT(0, 0, 0)},
                                      {"west", -1, AT(0, 0, 0)},
                                      {"east", -1, AT(0, 0, 0)},
                                      {"hat", -1, AT(0, 0, -3), 0, 1}};
static const EggsBone BONES[] = {
    {PUPPET_HAT, MOVED(0), MOVED(-3), {{-0.5f, 0, -0.5f}, {2.5f, 0, 0.5f}}},
    {PUPPET_WEST, MOVED(0), MOVED(0), {{-1, 0, -1}, {-1, 0, 1}}},
    {PUPPET_EAST, MOVED(0), MOVED(0), {{1, 0, -1}, {1, 0, 1}}}};
static const EggsModelPart PARTS[] = {{PUPPET_BODY, 0, 1, 2}, {PUPPET_HAT, 1, 0, 1}};
static const EggsModelMorph MORPHS[] = {{"shift", 0}};

static const float TIMES[] = {0, 1};
static const float EASTWARD[] = {0, 0, 0, 4, 0, 0};
static const float WESTWARD[] = {0, 0, 0, -4, 0, 0};
static const EggsTrack TRACKS[] = {
    {PUPPET_EAST, EGGS_TRACK_POSITION, EGGS_INTERPOLATION_LINEAR, 3, 2, TIMES, EASTWARD},
    {PUPPET_WEST, EGGS_TRACK_POSITION, EGGS_INTERPOLATION_LINEAR, 3, 2, TIMES, WESTWARD},
    {PUPPET_HAT, EGGS_TRACK_MORPH, EGGS_INTERPOLATION_LINEAR, 1, 2, TIMES, TIMES}};
static const EggsClip CLIPS[] = {{"east", 1, 1, &TRACKS[0]}, {"west", 1, 2, &TRACKS[1]}};

EggsAsset puppet_create(Studio *studio) {
    EggsArena *arena = eggs_arena_create();
    EggsMaterial *material = EGGS_ARENA_NEW(arena, EggsMaterial, 1);
    *material = studio_matt();
    EggsModel *model = EGGS_ARENA_NEW(arena, EggsModel, 1);
    *model = (EggsModel){.node_count = EGGS_COUNT(NODES),
                         .bone_count = EGGS_COUNT(BONES),
                         .part_count = EGGS_COUNT(PARTS),
                         .mesh_count = EGGS_COUNT(MESHES),
                         .material_count = 1,
                         .morph_count = EGGS_COUNT(MORPHS),
                         .clip_count = EGGS_COUNT(CLIPS),
                         .nodes = NODES,
                         .bones = BONES,
                         .parts = PARTS,
                         .meshes = MESHES,
                         .materials = material,
                         .morphs = MORPHS,
                         .clips = CLIPS,
                         .triangle_count = 4,
                         .bounds = {{-1, 0, -3.5f}, {1, 0, 1}},
                         .animated_bounds = {{-5, 0, -3.5f}, {5, 0, 1}}};
    assert_true(eggs_model_is_sound(model));
    return eggs_model_adopt(studio->content, model, arena);
}
