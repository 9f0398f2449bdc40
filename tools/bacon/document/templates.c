#include "document/templates.h"

#include "core/file.h"
#include "core/text.h"

#include <stdio.h>

const Template *template_at(int index) {
#define TEMPLATE(name) &name##_template,
    static const Template *const templates[] = {
#include "document/templates.def"
    };
#undef TEMPLATE
    return index < EGGS_COUNT(templates) ? templates[index] : NULL;
}

EggsScene *template_start(Workspace *workspace, const char *folder, const char *name,
                          EggsError *error) {
    char file[EGGS_PATH_MAX];
    snprintf(file, sizeof file, "%s%s", name, eggs_text_ends_any_case(name, ".xml") ? "" : ".xml");
    EggsPath path = eggs_path_clean(eggs_path_join(folder, file).text);
    if (eggs_path_name(file)[0] == '.' || strchr(name, '\\') || !path_inside(folder, path.text)) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "give it a name, such as \"hall\", that stays inside %s", folder);
        return NULL;
    }
    if (eggs_file_info(path.text).exists) {
        eggs_error_set(error, EGGS_ERROR_VALUE, path.text, 0, "there is such a file already");
        return NULL;
    }
    bool ready = eggs_folder_create(eggs_path_folder(path.text).text, error);
    return ready ? eggs_scene_create(workspace->types, path.text) : NULL;
}

Document *template_finish(Workspace *workspace, EggsScene *scene, EggsError *error) {
    const char *path = eggs_scene_path(scene);
    Document *document =
        eggs_scene_save(scene, path, error) ? document_open(workspace, path, error) : NULL;
    eggs_scene_destroy(scene);
    return document;
}

void template_set_asset(const Workspace *workspace, EggsNode *node, const char *property,
                        const char *reference) {
    if (reference[0]) {
        EggsPath path = eggs_path_clean(eggs_path_join(workspace->folder.text, reference).text);
        eggs_node_set_text(node, property,
                           workspace_reference(workspace, path.text, node->file).text, NULL);
    }
}

typedef struct SceneForm {
    const char *name;
} SceneForm;

static Document *create_scene(Workspace *workspace, const void *record, EggsError *error) {
    const SceneForm *form = record;
    EggsScene *scene = template_start(workspace, workspace->folder.text, form->name, error);
    return scene ? template_finish(workspace, scene, error) : NULL;
}

static const EggsProperty scene_properties[] = {
    {EGGS_PROPERTY(SceneForm, name, TEXT), "Name", "", "Its place in the content: props/desk."},
};
static const EggsTable scene_table = {EGGS_TABLE(SceneForm, scene_properties)};
const Template scene_template = {"Scene", "<Control>n", &scene_table, create_scene};

bool project_create(const char *folder, const char *title, EggsError *error) {
    EggsPath file = eggs_path_join(folder, EGGS_PROJECT_FILE);
    if (eggs_file_info(file.text).exists) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, folder, 0,
                              "there is a project here already");
    }
    EggsProject project = {0};
    eggs_record_init(&eggs_project_table, &project);
    eggs_record_assign_text(&project.title, title);
    bool made = eggs_folder_create(eggs_path_join(folder, project.content).text, error) &&
                eggs_data_save(&eggs_project_table, file.text, &project, error);
    eggs_record_free(&eggs_project_table, &project);
    return made;
}
