/* The scenes that a stage has loaded by name, and their reloading. */
#include "stage/stage.h"

#include "scene/tooling.h"

void eggs_watch_add_scene(EggsWatch *watch, const EggsScene *scene) {
    const char *path = eggs_scene_path(scene);
    for (int linked = 0; path; path = eggs_scene_linked_file(scene, linked++)) {
        eggs_watch_add(watch, path, eggs_watch_stamp(path));
    }
}

static EggsScene *load(const EggsStage *stage, const char *path, EggsError *error) {
    const EggsStageDesc *desc = &stage->desc;
    return eggs_scene_load_expanded(desc->types, path, eggs_content_folder(desc->content),
                                    desc->log, error);
}

int eggs_stage_open_scene(EggsStage *stage, const char *reference, EggsError *error) {
    int index = eggs_map_get_text(&stage->scene_file_by_reference, reference);
    if (index != EGGS_MAP_ABSENT) {
        return index;
    }
    char path[EGGS_PATH_MAX];
    bool exists = eggs_content_resolve(stage->desc.content, reference, NULL, path, error);
    EggsSceneFile file = {.scene = exists ? load(stage, path, error) : NULL};
    if (!file.scene) {
        return -1;
    }
    eggs_watch_add_scene(&file.watch, file.scene);
    eggs_map_set_text(&stage->scene_file_by_reference, reference, stage->scene_files.count);
    EGGS_ARRAY_PUSH(&stage->scene_files, file);
    return stage->scene_files.count - 1;
}

void eggs_stage_refuse_edit(EggsStage *stage, const EggsError *error) {
    stage->problem = *error;
    eggs_log_report(stage->desc.log, EGGS_LOG_ERROR, error);
}

static void restage_copies(EggsStage *stage, int index, const EggsScene *scene) {
    for (int i = 0; i < stage->lives.count; i++) {
        EggsLive *live = eggs_live_get(stage, stage->lives.items[i]->handle);
        if (live && live->scene_file == index) {
            eggs_live_restage(stage, live, scene, NULL);
        }
    }
}

static bool reload(EggsStage *stage, int index) {
    EggsError error;
    EggsScene *old = stage->scene_files.items[index].scene;
    EggsScene *scene = load(stage, eggs_scene_path(old), &error);
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    place.awake = false;
    EggsActor trial = scene ? eggs_stage_place(stage, &place, &error) : (EggsActor){0};
    if (!trial.generation) {
        eggs_stage_refuse_edit(stage, &error);
        eggs_scene_destroy(scene);
        return false;
    }
    EggsSceneFile *file = &stage->scene_files.items[index];
    file->scene = scene;
    eggs_watch_free(&file->watch);
    eggs_watch_add_scene(&file->watch, scene);
    restage_copies(stage, index, scene);
    eggs_actor_destroy(stage, trial);
    eggs_scene_destroy(old);
    stage->problem.code = EGGS_ERROR_NONE;
    return true;
}

int eggs_stage_reload_scenes(EggsStage *stage) {
    int reloaded = 0;
    for (int i = 0; i < stage->scene_files.count; i++) {
        reloaded += eggs_watch_changed(&stage->scene_files.items[i].watch) && reload(stage, i);
    }
    return reloaded;
}

void eggs_stage_close_scenes(EggsStage *stage) {
    for (int i = 0; i < stage->scene_files.count; i++) {
        eggs_scene_destroy(stage->scene_files.items[i].scene);
        eggs_watch_free(&stage->scene_files.items[i].watch);
    }
    EGGS_ARRAY_FREE(&stage->scene_files);
    eggs_map_free(&stage->scene_file_by_reference);
}
