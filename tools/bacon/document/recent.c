#include "document/recent.h"

#include "core/file.h"
#include "core/path.h"

enum { MOST_PROJECTS = 10 };

static const EggsProperty project_properties[] = {
    {EGGS_PROPERTY(RecentProject, folder, TEXT), "Folder", "", "Its absolute path."},
};
static const EggsTable project_table = {EGGS_TABLE(RecentProject, project_properties)};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Recent, projects, LIST), "Project", "", "The latest first.",
     .table = &project_table},
};
static const EggsTable table = {EGGS_TABLE(Recent, properties), "Recent"};

void recent_load(Recent *recent, const char *folder) {
    EggsPath place = eggs_path_join(eggs_path_user_folder(EGGS_USER_CONFIG).text, "eggs/bacon");
    EggsPath file = eggs_path_join(place.text, "recent.xml");
    eggs_data_load(&table, file.text, recent, NULL, NULL);
    if (!folder) {
        return;
    }
    for (int i = recent->projects.count - 1; i >= 0; i--) {
        if (strcmp(recent->projects.items[i].folder, folder) == 0) {
            eggs_list_remove(&project_table, &recent->projects, i);
        }
    }
    RecentProject *first = eggs_list_insert(&project_table, &recent->projects, 0);
    eggs_record_assign_text(&first->folder, folder);
    while (recent->projects.count > MOST_PROJECTS) {
        eggs_list_remove(&project_table, &recent->projects, MOST_PROJECTS);
    }
    if (eggs_folder_create(place.text, NULL)) {
        eggs_data_save(&table, file.text, recent, NULL);
    }
}

void recent_free(Recent *recent) {
    eggs_record_free(&table, recent);
}
