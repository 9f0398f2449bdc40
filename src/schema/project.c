#include "eggs/schema/project.h"

#include "core/file.h"
#include "core/path.h"
#include "eggs/schema/data.h"
#include "eggs/schema/record.h"

static const EggsProperty keep_properties[] = {
    {EGGS_PROPERTY(EggsProjectKeep, files, TEXT), "Files", "",
     "A file, a folder, or a pattern with * and ?, in the content folder."},
};
static const EggsTable keep_table = {EGGS_TABLE(EggsProjectKeep, keep_properties)};

static const EggsProperty project_properties[] = {
    {EGGS_PROPERTY(EggsProject, title, TEXT), "Title", "", "The game's name, as players see it."},
    {EGGS_PROPERTY(EggsProject, content, TEXT), "Content", "content",
     "The folder of its scenes and assets, from the project's folder."},
    {EGGS_PROPERTY(EggsProject, program, TEXT), "Program", "",
     "The name of its program, for a game in C."},
    {EGGS_PROPERTY(EggsProject, script, ASSET), "Script", "",
     "Its main script, for a game in Lua alone.", .asset = "script"},
    {EGGS_PROPERTY(EggsProject, icon, ASSET), "Icon", "", "The picture of its window.",
     .asset = "texture"},
    {EGGS_PROPERTY(EggsProject, credits, TEXT), "Credits", "",
     "A text file that is shipped with it, from the project's folder."},
    {EGGS_PROPERTY(EggsProject, kept, LIST), "Keep", "",
     "Content to pack although nothing names it.", .table = &keep_table},
};

const EggsTable eggs_project_table = {EGGS_TABLE(EggsProject, project_properties), "Project"};

EggsProject *eggs_project_open(const char *path, EggsLog *log, EggsError *error) {
    bool is_folder = eggs_file_info(path).folder;
    EggsPath file = is_folder ? eggs_path_join(path, EGGS_PROJECT_FILE) : eggs_path_from(path);
    if (is_folder && !eggs_file_info(file.text).exists) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                       "this folder is not a project: it has no " EGGS_PROJECT_FILE);
        return NULL;
    }
    EggsProject *project = EGGS_NEW(EggsProject, 1);
    if (!eggs_data_load(&eggs_project_table, file.text, project, log, error)) {
        eggs_free(project);
        return NULL;
    }
    EggsPath folder = eggs_path_absolute(eggs_path_folder(file.text).text);
    EggsPath content = eggs_path_clean(eggs_path_join(folder.text, project->content).text);
    eggs_record_assign_text(&project->folder, folder.text);
    eggs_record_assign_text(&project->content_folder, content.text);
    return project;
}

void eggs_project_close(EggsProject *project) {
    if (project) {
        eggs_record_free(&eggs_project_table, project);
        eggs_record_assign_text(&project->folder, NULL);
        eggs_record_assign_text(&project->content_folder, NULL);
        eggs_free(project);
    }
}

bool eggs_project_find(const char *path, EggsProject **project, EggsLog *log, EggsError *error) {
    *project = NULL;
    EggsPath folder = eggs_path_absolute(path);
    for (;;) {
        EggsPath file = eggs_path_join(folder.text, EGGS_PROJECT_FILE);
        if (eggs_file_info(file.text).exists) {
            *project = eggs_project_open(file.text, log, error);
            return *project != NULL;
        }
        EggsPath above = eggs_path_folder(folder.text);
        if (strlen(above.text) >= strlen(folder.text)) {
            return true;
        }
        folder = above;
    }
}
