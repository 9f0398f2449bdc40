/* An .md5anim: each joint has six numbers, its position and rotation in its parent's space. A base
 * frame gives them all, and each frame replaces those that the joint's flags name. */
#include "core/map.h"
#include "core/text.h"
#include "md5/md5.h"

#include <dirent.h>
#include <stdlib.h>

enum { JOINT_NUMBERS = 6, MOST_KEYS = 1 << 24 };

typedef struct Joint {
    const char *name;
    int flags, first_number;
    float base[JOINT_NUMBERS];
} Joint;

typedef struct Clip {
    float frame_rate;
    int stated_frames, frame_count, frame_numbers;
    EGGS_ARRAY(Joint) joints;
    EGGS_ARRAY(float) numbers;
} Clip;

static void read_hierarchy(EggsMd5Text *text, Clip *clip) {
    eggs_md5_expect(text, "{");
    while (!eggs_md5_block_ended(text)) {
        Joint *joint = EGGS_ARRAY_ADD(&clip->joints);
        joint->name = eggs_md5_name(text);
        eggs_md5_whole(text, -1, INT32_MAX, "a parent");
        joint->flags = eggs_md5_whole(text, 0, (1 << JOINT_NUMBERS) - 1, "flags");
        joint->first_number =
            eggs_md5_whole(text, joint->flags ? 0 : -1, INT32_MAX / 2, "an index");
        int end = joint->first_number + __builtin_popcount((unsigned)joint->flags);
        if (joint->flags != 0 && end > clip->frame_numbers) {
            clip->frame_numbers = end;
        }
    }
}

static void read_base_frame(EggsMd5Text *text, Clip *clip) {
    eggs_md5_expect(text, "{");
    for (int i = 0; i < clip->joints.count; i++) {
        EggsVec3 position = eggs_md5_vector(text);
        const EggsVec3 base[2] = {position, eggs_md5_vector(text)};
        memcpy(clip->joints.items[i].base, base, sizeof base);
    }
    eggs_md5_expect(text, "}");
}

static void read_frame(EggsMd5Text *text, Clip *clip) {
    eggs_md5_whole(text, 0, INT32_MAX, "the frame's number");
    eggs_md5_expect(text, "{");
    for (int i = 0; i < clip->frame_numbers && !text->failed; i++) {
        EGGS_ARRAY_PUSH(&clip->numbers, eggs_md5_number(text));
    }
    while (!eggs_md5_block_ended(text)) {
        eggs_md5_number(text);
    }
    if ((int64_t)++clip->frame_count * clip->joints.count > MOST_KEYS) {
        eggs_md5_fail(text, "its frames times its joints are past the limit of %d", MOST_KEYS);
    }
}

static void parse(EggsMd5Text *text, Clip *clip) {
    while (!eggs_md5_ended(text)) {
        if (eggs_md5_accept(text, "frameRate")) {
            clip->frame_rate = eggs_md5_number(text);
        } else if (eggs_md5_accept(text, "numFrames")) {
            clip->stated_frames = eggs_md5_whole(text, 0, INT32_MAX, "a count of frames");
        } else if (clip->frame_count == 0 && eggs_md5_accept(text, "hierarchy")) {
            read_hierarchy(text, clip);
        } else if (eggs_md5_accept(text, "baseframe")) {
            read_base_frame(text, clip);
        } else if (eggs_md5_accept(text, "frame")) {
            read_frame(text, clip);
        } else {
            eggs_md5_skip(text);
        }
    }
    if (clip->frame_count == 0 || clip->frame_count < clip->stated_frames) {
        eggs_md5_fail(text, "frames are missing: is the file cut off?");
    } else if (clip->frame_rate <= 0) {
        eggs_md5_fail(text, "it has no frameRate above zero");
    }
}

static EggsTransform pose_at(const Clip *clip, const Joint *joint, int frame) {
    float values[JOINT_NUMBERS];
    int next = frame * clip->frame_numbers + joint->first_number;
    for (int i = 0; i < JOINT_NUMBERS; i++) {
        values[i] = joint->flags >> i & 1 ? clip->numbers.items[next++] : joint->base[i];
    }
    return eggs_md5_transform(eggs_vec3(values[0], values[1], values[2]),
                              eggs_vec3(values[3], values[4], values[5]));
}

static void add_clip(EggsDraft *draft, const char *path, const Clip *clip, const int *nodes) {
    float *times = EGGS_DRAFT_NEW(draft, float, clip->frame_count);
    for (int frame = 0; frame < clip->frame_count; frame++) {
        times[frame] = (float)frame / clip->frame_rate;
    }
    EggsPath name = eggs_path_stem(path);
    EggsDraftClip *added = EGGS_ARRAY_ADD(&draft->clips);
    added->name = eggs_arena_copy_text(draft->job->arena, name.text);
    added->seconds = times[clip->frame_count - 1];
    for (int i = 0; i < clip->joints.count; i++) {
        if (nodes[i] == EGGS_MAP_ABSENT) {
            eggs_import_warn(draft->job, path, 0, "left out: joint '%s', which the mesh lacks",
                             clip->joints.items[i].name);
            continue;
        }
        int keys = clip->joints.items[i].flags ? clip->frame_count : 1;
        EggsVec3 *positions = EGGS_DRAFT_NEW(draft, EggsVec3, keys);
        EggsQuat *rotations = EGGS_DRAFT_NEW(draft, EggsQuat, keys);
        for (int frame = 0; frame < keys; frame++) {
            EggsTransform pose = pose_at(clip, &clip->joints.items[i], frame);
            positions[frame] = pose.position;
            rotations[frame] = pose.rotation;
        }
        EGGS_ARRAY_PUSH(&added->tracks,
                        (EggsTrack){nodes[i], EGGS_TRACK_POSITION, EGGS_INTERPOLATION_LINEAR, 3,
                                    keys, times, (const float *)positions});
        EGGS_ARRAY_PUSH(&added->tracks,
                        (EggsTrack){nodes[i], EGGS_TRACK_ROTATION, EGGS_INTERPOLATION_LINEAR, 4,
                                    keys, times, (const float *)rotations});
    }
}

/* Several characters may share a folder. A clip is this one's if nearly all its joints are. */
static bool match_joints(const EggsDraft *draft, const Clip *clip, int *nodes) {
    const EggsDraftSkin *skin = &draft->skins.items[0];
    EggsMap by_name = {0};
    for (int i = skin->count - 1; i >= 0; i--) {
        eggs_map_set_text(&by_name, draft->nodes.items[skin->nodes[i]].name, skin->nodes[i]);
    }
    int matched = 0;
    for (int i = 0; i < clip->joints.count; i++) {
        const char *name = clip->joints.items[i].name;
        bool same_place =
            i < skin->count && strcmp(draft->nodes.items[skin->nodes[i]].name, name) == 0;
        nodes[i] = same_place ? skin->nodes[i] : eggs_map_get_text(&by_name, name);
        matched += nodes[i] != EGGS_MAP_ABSENT;
    }
    eggs_map_free(&by_name);
    return matched > 0 && matched >= clip->joints.count - clip->joints.count / 10;
}

bool eggs_md5_read_clip(EggsDraft *draft, const char *path, const char *bytes, size_t size,
                        EggsError *error) {
    EggsMd5Text text = eggs_md5_open(draft, path, bytes, size, error);
    Clip clip = {0};
    parse(&text, &clip);
    int *nodes = EGGS_DRAFT_NEW(draft, int, clip.joints.count);
    if (!text.failed && match_joints(draft, &clip, nodes)) {
        add_clip(draft, path, &clip, nodes);
    } else if (!text.failed) {
        eggs_import_warn(draft->job, NULL, 0, "left out: %s, which is for another skeleton",
                         eggs_path_name(path));
    }
    EGGS_ARRAY_FREE(&clip.joints);
    EGGS_ARRAY_FREE(&clip.numbers);
    eggs_buffer_free(&text.text);
    return !text.failed;
}

static int is_clip(const struct dirent *item) {
    return item->d_name[0] != '.' && eggs_text_ends_any_case(item->d_name, ".md5anim");
}

void eggs_md5_read_clips(EggsDraft *draft) {
    EggsPath folder = eggs_path_folder(draft->job->source);
    eggs_import_depend(draft->job, folder.text);
    struct dirent **items = NULL;
    int count = scandir(folder.text, &items, is_clip, alphasort);
    for (int i = 0; i < count; i++) {
        EggsPath path = eggs_path_join(folder.text, items[i]->d_name);
        EggsBuffer file = {0};
        EggsError error;
        if (!eggs_import_read(draft->job, path.text, &file, &error) ||
            !eggs_md5_read_clip(draft, path.text, file.bytes, file.size, &error)) {
            eggs_import_warn_damaged(draft->job, &error);
        }
        eggs_buffer_free(&file);
        free(items[i]);
    }
    free(items);
}
