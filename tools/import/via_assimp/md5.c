/* An MD5 mesh has its clips in files of their own, which Assimp reads one at a time. */
#include "core/text.h"
#include "via_assimp/reader.h"

#include <dirent.h>
#include <stdlib.h>

#include <assimp/cimport.h>

/* Several characters may share a folder. A clip is this one's if it knows all the joints moved. */
static bool fits_skeleton(const EggsAssimp *reader, const struct aiAnimation *animation) {
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        const char *joint = animation->mChannels[i]->mNodeName.data;
        if (eggs_map_get_text(&reader->nodes, joint) == EGGS_MAP_ABSENT) {
            return false;
        }
    }
    return animation->mNumChannels > 0;
}

static void read_file(EggsAssimp *reader, const char *path) {
    EggsDraft *draft = reader->draft;
    EggsBuffer file = {0};
    EggsError error;
    const struct aiScene *scene =
        eggs_import_read(draft->job, path, &file, &error)
            ? eggs_assimp_parse(draft, path, file.bytes, file.size, false, &error)
            : NULL;
    eggs_buffer_free(&file);
    if (!scene) {
        eggs_import_warn_damaged(draft->job, &error);
        return;
    }
    if (scene->mNumAnimations > 0 && fits_skeleton(reader, scene->mAnimations[0])) {
        EggsPath name = eggs_path_stem(path);
        eggs_assimp_read_clip(reader, scene->mAnimations[0], name.text);
    } else {
        eggs_import_warn(draft->job, NULL, 0, "left out: %s, which is not for this skeleton",
                         eggs_path_name(path));
    }
    aiReleaseImport(scene);
}

static int is_clip(const struct dirent *item) {
    return item->d_name[0] != '.' && eggs_text_ends_any_case(item->d_name, ".md5anim");
}

void eggs_assimp_read_md5_clips(EggsAssimp *reader) {
    EggsPath folder = eggs_path_folder(reader->draft->job->source);
    eggs_import_depend(reader->draft->job, folder.text);
    struct dirent **items = NULL;
    int count = scandir(folder.text, &items, is_clip, alphasort);
    for (int i = 0; i < count; i++) {
        EggsPath path = eggs_path_join(folder.text, items[i]->d_name);
        read_file(reader, path.text);
        free(items[i]);
    }
    free(items);
}
