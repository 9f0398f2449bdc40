/* Making and opening projects, and opening scenes that may belong to another. */
#include "window/window.h"

#include <unistd.h>

typedef enum Start { START_LUA, START_C, START_EMPTY } Start;

typedef struct ProjectForm {
    const char *name, *place;
    int start;
} ProjectForm;

static const EggsProperty project_properties[] = {
    {EGGS_PROPERTY(ProjectForm, name, TEXT), "Name", "my-game", "Of the game and its folder."},
    {EGGS_PROPERTY(ProjectForm, place, TEXT), "Place", "", "The folder to make it in."},
    {EGGS_PROPERTY(ProjectForm, start, CHOICE), "StartWith", "a game in Lua",
     "A small game lets F5 play your scenes at once.",
     .choices = "a game in Lua|a game in C|nothing"},
};
static const EggsTable project_table = {EGGS_TABLE(ProjectForm, project_properties)};

static void free_project_form(void *form) {
    eggs_record_free(&project_table, form);
    eggs_free(form);
}

static gboolean enter_made_project(void *user) {
    Window *window = user;
    const ProjectForm *form = g_object_get_data(G_OBJECT(window->root), "project");
    switch_workspace(window, eggs_path_absolute(eggs_path_join(form->place, form->name).text).text);
    return G_SOURCE_REMOVE;
}

/* Entering it may ask about unsaved work, which must wait until this sheet has closed. */
static bool submit_project(Window *window, EggsError *error) {
    const ProjectForm *form = g_object_get_data(G_OBJECT(window->root), "project");
    EggsPath folder = eggs_path_absolute(eggs_path_join(form->place, form->name).text);
    if (!form->name[0] || !form->place[0]) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "give it a name and a place");
    }
    bool made = form->start == START_EMPTY
                    ? project_create(folder.text, eggs_path_name(folder.text), error)
                    : play_create_game(folder.text, form->start == START_LUA, error);
    if (made) {
        g_idle_add_full(G_PRIORITY_HIGH, enter_made_project, window, NULL);
    }
    return made;
}

static EggsPath beside_project(const Window *window) {
    const EggsProject *project = window->workspace->project;
    return project ? eggs_path_folder(project->folder) : window->workspace->folder;
}

static void ask_about_project(Window *window);

static void take_place(Window *window, const char *folder) {
    ProjectForm *form = g_object_get_data(G_OBJECT(window->root), "project");
    if (folder) {
        eggs_record_assign_text(&form->place, folder);
    }
    ask_about_project(window);
}

static void choose_place(Window *window) {
    const ProjectForm *form = g_object_get_data(G_OBJECT(window->root), "project");
    choose_path(window, "The Folder to Make It In", GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                form->place, take_place);
}

static void ask_about_project(Window *window) {
    sheet_open(window, "New Project", NULL);
    sheet_add_form(window, &project_table, g_object_get_data(G_OBJECT(window->root), "project"));
    sheet_add_button(window, "Choose a _Place…", choose_place);
    sheet_add_cancel(window);
    sheet_add_submit(window, "C_reate", submit_project);
}

void create_project(Window *window) {
    ProjectForm *form = EGGS_NEW(ProjectForm, 1);
    EggsPath place = beside_project(window);
    eggs_record_init(&project_table, form);
    eggs_record_assign_text(&form->place,
                            access(place.text, W_OK) == 0 ? place.text : g_get_home_dir());
    g_object_set_data_full(G_OBJECT(window->root), "project", form, free_project_form);
    ask_about_project(window);
}

static void enter_project(Window *window, const char *folder) {
    if (folder) {
        switch_workspace(window, folder);
    }
}

void open_project(Window *window) {
    choose_path(window, "Open Project", GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                beside_project(window).text, enter_project);
}

static void open_chosen(Window *window, const char *path) {
    if (!path) {
        return;
    }
    const EggsProject *own = window->workspace->project;
    EggsProject *project = NULL;
    eggs_project_find(path, &project, NULL, NULL);
    bool foreign = project && (!own || strcmp(own->folder, project->folder) != 0);
    /* With nothing open, a loose scene brings its own folder into the content tree. */
    bool idle = !own && window->tabs.count == 1 && tab_is_blank(window->tab) &&
                strcmp(eggs_path_folder(path).text, window->workspace->folder.text) != 0;
    Document *trial = foreign || idle ? document_open(window->workspace, path, NULL) : NULL;
    if (trial) {
        document_close(trial);
        switch_workspace(window, path);
    } else {
        tabs_open(window, path);
    }
    eggs_project_close(project);
}

void open_scene(Window *window) {
    choose_path(window, "Open Scene", GTK_FILE_CHOOSER_ACTION_OPEN, window->workspace->folder.text,
                open_chosen);
}
