#include "document/play.h"

#include "core/options.h"

#include <stdio.h>

static bool run_eggs(Play *play, const char *command, const char *subject, const char *scene,
                     EggsError *error) {
    EggsPath eggs = eggs_path_join(eggs_path_program_folder().text, "eggs");
    const char *const arguments[] = {eggs.text, command, subject, scene ? "--scene" : NULL,
                                     scene,     NULL};
    const EggsProcessOptions options = {arguments, .capture_errors = true};
    play_stop(play);
    problems_clear(&play->messages);
    play->asked_for_scene = scene;
    return eggs_process_start(&play->process, &options, error);
}

bool play_start(Play *play, const Workspace *workspace, const char *scene, EggsError *error) {
    const EggsProject *project = workspace->project;
    if (!project || (!project->program[0] && !project->script[0])) {
        return run_eggs(play, "view", scene, NULL, error);
    }
    play->project = eggs_path_from(project->folder);
    return run_eggs(play, "run", project->folder, scene, error);
}

static void note_ending(Play *play) {
    const EggsProcess *process = &play->process;
    char cause[128];
    if (process->status == EGGS_EXIT_USAGE && play->asked_for_scene &&
        strstr(eggs_buffer_text(&process->output), "--scene") &&
        run_eggs(play, "run", play->project.text, NULL, NULL)) {
        problems_add(&play->messages,
                     &(EggsProblem){EGGS_LOG_WARNING, "", 0, "",
                                    "the game has no --scene flag, so it starts at its beginning"});
    } else if (process->signal) {
        snprintf(cause, sizeof cause, "the game crashed: %s", strsignal(process->signal));
        problems_add(&play->messages, &(EggsProblem){EGGS_LOG_ERROR, "", 0, "", cause});
    } else if (process->status != 0) {
        snprintf(cause, sizeof cause, "the game ended with status %d", process->status);
        problems_add(&play->messages, &(EggsProblem){EGGS_LOG_ERROR, "", 0, "", cause});
    }
}

bool play_poll(Play *play) {
    if (play_running(play)) {
        bool ended = eggs_process_wait(&play->process, 0);
        const char *unread = eggs_buffer_text(&play->process.output) + play->read;
        play->read += problems_add_lines(&play->messages, unread, ended);
        if (ended) {
            note_ending(play);
        }
    }
    return play_running(play);
}

bool play_running(const Play *play) {
    return play->process.id != 0;
}

void play_stop(Play *play) {
    eggs_process_free(&play->process);
    play->process = (EggsProcess){0};
    play->read = 0;
}

bool play_create_game(const char *folder, bool in_lua, EggsError *error) {
    EggsPath eggs = eggs_path_join(eggs_path_program_folder().text, "eggs");
    const char *const arguments[] = {eggs.text, "new", folder, in_lua ? "--lua" : NULL, NULL};
    const EggsProcessOptions options = {arguments, .capture_output = true, .capture_errors = true};
    EggsProcess process;
    if (!eggs_process_start(&process, &options, error)) {
        return false;
    }
    eggs_process_wait(&process, -1);
    const char *said = eggs_buffer_text(&process.output);
    bool made = process.status == 0 || eggs_error_set(error, EGGS_ERROR_IO, NULL, 0, "%.*s",
                                                      (int)strcspn(said, "\n"), said);
    eggs_process_free(&process);
    return made;
}
