#include "document/recent.h"

#include "core/file.h"
#include "core/path.h"

enum { MOST_PROJECTS = 10 };

static const EggsProperty scene_properties[] = {
    {EGGS_PROPERTY(RecentScene, path, TEXT), "Path", "", "Its absolute path."},
};
static const EggsTable scene_table = {EGGS_TABLE(RecentScene, scene_properties)};

static const EggsProperty project_properties[] = {
    {EGGS_PROPERTY(RecentProject, folder, TEXT), "Folder", "", "Its absolute path."},
    {EGGS_PROPERTY(RecentProject, scenes, LIST), "Scene", "", "One that was left open.",
     .table = &scene_table},
};
static const EggsTable project_table = {EGGS_TABLE(RecentProject, project_properties)};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Recent, projects, LIST), "Project", "", "The latest first.",
     .table = &project_table},
};
static const EggsTable table = {EGGS_TABLE(Recent, properties), "Recent"};

static EggsPath file_path(void) {
    return eggs_path_join(eggs_path_user_folder(EGGS_USER_CONFIG).text, "eggs/bacon/recent.xml");
}

static void put_first(Recent *recent, const char *folder) {
    RecentProject *first = eggs_list_insert(&project_table, &recent->projects, 0);
    eggs_record_assign_text(&first->folder, folder);
    for (int i = recent->projects.count - 1; i > 0; i--) {
        RecentProject *projects = recent->projects.items;
        if (strcmp(projects[i].folder, folder) == 0) {
            RecentProject known = projects[i];
            projects[i] = projects[0];
            projects[0] = known;
            eggs_list_remove(&project_table, &recent->projects, i);
        }
    }
    while (recent->projects.count > MOST_PROJECTS) {
        eggs_list_remove(&project_table, &recent->projects, MOST_PROJECTS);
    }
}

void recent_note_scenes(const char *folder, const char *const *paths, int count) {
    Recent recent = {0};
    recent_load(&recent, NULL);
    put_first(&recent, folder);
    RecentProject *project = recent.projects.items;
    while (project->scenes.count > 0) {
        eggs_list_remove(&scene_table, &project->scenes, 0);
    }
    for (int i = 0; i < count; i++) {
        RecentScene *scene = eggs_list_insert(&scene_table, &project->scenes, i);
        eggs_record_assign_text(&scene->path, paths[i]);
    }
    if (eggs_folder_create(eggs_path_folder(file_path().text).text, NULL)) {
        eggs_data_save(&table, file_path().text, &recent, NULL);
    }
    recent_free(&recent);
}

void recent_load(Recent *recent, const char *folder) {
    eggs_data_load(&table, file_path().text, recent, NULL, NULL);
    if (folder) {
        put_first(recent, folder);
        recent_note_scenes(folder, NULL, 0);
    }
}

void recent_free(Recent *recent) {
    eggs_record_free(&table, recent);
}
