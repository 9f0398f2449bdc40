/* References to files beside a scene, when nodes go to a scene in another folder. */
#include "scene/scene.h"

#include "scene/tooling.h"

typedef struct Rebasing {
    const char *from;
    const char *to;
} Rebasing;

/* The way from `folder` to `path`. Both are absolute and clean. */
static void append_relative(EggsBuffer *way, const char *folder, const char *path) {
    EggsPath inside = eggs_path_from(folder);
    for (;;) {
        size_t length = strcmp(inside.text, "/") == 0 ? 0 : strlen(inside.text);
        if (length <= 1 || (strncmp(inside.text, path, length) == 0 && path[length] == '/')) {
            eggs_buffer_append_text(way, path + (length <= 1 ? 0 : length) + 1);
            return;
        }
        eggs_buffer_append_text(way, "../");
        inside = eggs_path_folder(inside.text);
    }
}

static void rebase(void *user, const EggsProperty *property, void *member) {
    (void)property;
    const Rebasing *rebasing = user;
    const char **reference = member;
    EggsPath found;
    if (!**reference || **reference == '/' ||
        !eggs_resolve(NULL, *reference, rebasing->from, &found, NULL)) {
        return;
    }
    EggsPath old_folder = eggs_path_absolute(eggs_path_folder(rebasing->from).text);
    EggsPath new_folder = eggs_path_absolute(eggs_path_folder(rebasing->to).text);
    if (strcmp(old_folder.text, new_folder.text) == 0) {
        return;
    }
    EggsPath file = eggs_resolve_source(found.text);
    EggsBuffer way = {0};
    append_relative(&way, eggs_path_clean(new_folder.text).text, file.text);
    eggs_record_assign_text(reference, way.bytes);
    eggs_buffer_free(&way);
}

void eggs_node_rebase(EggsNode *node, const char *from, const char *to) {
    Rebasing rebasing = {from, to};
    eggs_record_visit(node->type->table, node->data, EGGS_KIND_ASSET, rebase, &rebasing);
    EggsSceneLink *link = eggs_node_is_link(node) ? node->data : NULL;
    /* An override's kind is in another file, but a value that names a file is an asset. */
    for (int i = 0; link && i < link->overrides.count; i++) {
        if (eggs_path_extension(link->overrides.items[i].value)[0]) {
            rebase(&rebasing, NULL, &link->overrides.items[i].value);
        }
    }
}

void eggs_scene_set_path(EggsScene *scene, const char *path) {
    scene->path = eggs_arena_copy_text(scene->arena, path ? path : "");
    EggsNode *root = eggs_scene_root(scene);
    for (EggsNode *node = root; node; node = eggs_node_walk(node, root)) {
        if (!eggs_node_link(node)) {
            eggs_node_rebase(node, node->file, scene->path);
            node->file = scene->path;
        }
    }
}
