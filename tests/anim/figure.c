#include "anim/figure.h"

#include "content/model_format.h"

static EggsTrack make_track(EggsArena *arena, int node, EggsTrackKind kind, EggsVec4 from,
                            EggsVec4 to) {
    static const float times[] = {0, 1};
    int width = kind == EGGS_TRACK_ROTATION ? 4 : 3;
    float *values = EGGS_ARENA_NEW(arena, float, 8);
    memcpy(values, &from, sizeof from);
    memcpy(values + width, &to, sizeof to);
    return (EggsTrack){node, kind, EGGS_INTERPOLATION_LINEAR, width, 2, times, values};
}

static const EggsClip *make_clips(EggsArena *arena, float size) {
    static const EggsClipEvent events[] = {{"left", 0}, {"right", 0.5f}, {"end", 1}};
    const EggsVec4 rest = {0, size, 0, 0};
    const EggsVec4 east = {size, size, 0, 0};
    const EggsVec4 south = {0, size, size, 0};
    EggsTrack *tracks = EGGS_ARENA_NEW(arena, EggsTrack, 5);
    tracks[0] = make_track(arena, HIPS, EGGS_TRACK_POSITION, rest, east);
    tracks[1] = make_track(arena, LEGS, EGGS_TRACK_POSITION, rest, east);
    tracks[2] = make_track(arena, LEGS, EGGS_TRACK_POSITION, rest, south);
    tracks[3] = make_track(arena, HAND, EGGS_TRACK_POSITION, rest, south);
    tracks[4] = make_track(arena, HIPS, EGGS_TRACK_ROTATION, (EggsVec4){0, 0, 0, 1},
                           (EggsVec4){0, sinf(0.5f), 0, cosf(0.5f)});
    EggsClip *clips = EGGS_ARENA_NEW(arena, EggsClip, FIGURE_CLIPS);
    clips[WALK] = (EggsClip){"Rig|walk", 1, 2, tracks, EGGS_COUNT(events), events};
    clips[REACH] = (EggsClip){"reach", 1, 2, tracks + 2};
    clips[TWIST] = (EggsClip){"twist", 1, 1, tracks + 4};
    return clips;
}

EggsAsset figure_create(EggsContent *content, float size, const char *prefix) {
    static const char *const names[] = {"hips", "legs", "spine", "hand"};
    static const int parents[] = {-1, HIPS, HIPS, SPINE};
    EggsArena *arena = eggs_arena_create();
    EggsModelNode *nodes = EGGS_ARENA_NEW(arena, EggsModelNode, FIGURE_NODES);
    EggsBone *bones = EGGS_ARENA_NEW(arena, EggsBone, FIGURE_NODES);
    EggsModelPart *parts = EGGS_ARENA_NEW(arena, EggsModelPart, FIGURE_NODES);
    for (int i = 0; i < FIGURE_NODES; i++) {
        nodes[i] = (EggsModelNode){eggs_arena_format(arena, "%s%s", prefix, names[i]), parents[i],
                                   eggs_transform_identity()};
        nodes[i].rest.position.y = size;
        bones[i] = (EggsBone){i, eggs_mat4_identity()};
        parts[i] = (EggsModelPart){i, 0, i, 1};
    }
    const EggsModel model = {.node_count = FIGURE_NODES,
                             .bone_count = FIGURE_NODES,
                             .part_count = FIGURE_NODES,
                             .clip_count = FIGURE_CLIPS,
                             .nodes = nodes,
                             .bones = bones,
                             .parts = parts,
                             .clips = make_clips(arena, size)};
    return eggs_model_adopt(content, &model, arena);
}
