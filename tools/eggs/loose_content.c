#include "loose_content.h"

#include "core/file.h"
#include "eggs/schema/project.h"

EggsContent *eggs_content_for_path(const char *path, EggsLog *log, EggsError *error) {
    EggsProject *project = NULL;
    if (!eggs_file_info(path).exists) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0, "no such file or folder");
        return NULL;
    }
    if (!eggs_project_find(path, &project, log, error)) {
        return NULL;
    }
    EggsContentDesc desc = eggs_content_defaults();
    desc.folder = project ? project->content_folder : NULL;
    desc.log = log;
    EggsContent *content = eggs_content_create(&desc, error);
    eggs_project_close(project);
    return content;
}

static void drop_message(void *user, EggsLogLevel level, const EggsError *message) {
    (void)user;
    (void)level;
    (void)message;
}

EggsLog *silent_log_create(void) {
    return eggs_log_create(drop_message, NULL);
}
