#include "document/game_types.h"

#include "core/watch.h"
#include "eggs/core/hash.h"
#include "scene/scene.h"
#include "scene/tooling.h"

static const double most_build_seconds = 1800, most_answer_seconds = 120;

void game_types_ask(Workspace *workspace, uint64_t scripts) {
    GameTypes *game = workspace->game;
    const EggsProject *project = workspace->project;
    if (!project || (!project->program[0] && !project->script[0]) || game->process.id) {
        return;
    }
    EggsTypesQuestion question;
    EggsError error;
    bool fit = eggs_game_types_question(project, &question, &error);
    uint64_t state = eggs_hash_int(scripts, (int64_t)eggs_watch_stamp(question.program.text));
    /* A program that goes missing later is being rebuilt by someone else. */
    if (state == game->asked_about || (question.builds && game->asked_about)) {
        return;
    }
    game->asked_about = state;
    const EggsProcessOptions options = {
        question.arguments, .capture_output = true, .capture_errors = true,
        .seconds = question.builds ? most_build_seconds : most_answer_seconds};
    fit = fit && eggs_process_start(&game->process, &options, &error);
    game->building = fit && question.builds;
    if (!fit) {
        problems_clear(&game->problems);
        problems_take_message(&game->problems, EGGS_LOG_WARNING, &error);
    }
}

/* A description that does not read leaves the types as they were. */
static bool replace_types(Workspace *workspace, const char *description, EggsError *error) {
    const char *source = workspace->project->folder;
    EggsNodeTypes *trial = eggs_node_types_create();
    bool sound = eggs_node_types_add_described(trial, description, source, error);
    eggs_node_types_destroy(trial);
    if (sound) {
        eggs_node_types_truncate(workspace->types, workspace->built_in_types);
    }
    return sound && eggs_node_types_add_described(workspace->types, description, source, error);
}

static void note_failure(GameTypes *game) {
    const char *cause = game->process.timed_out ? "the game took too long to tell its node types"
                                                : "the game could not tell its node types";
    problems_add_lines(&game->problems, eggs_buffer_text(&game->process.output), true);
    problems_add(&game->problems, &(EggsProblem){EGGS_LOG_WARNING, "", 0, "", cause});
}

bool game_types_take(Workspace *workspace, double seconds) {
    GameTypes *game = workspace->game;
    if (!game->process.id || !eggs_process_wait(&game->process, seconds)) {
        return false;
    }
    game->building = false;
    problems_clear(&game->problems);
    const char *description =
        game->process.status == 0 ? eggs_game_types_cut_out(game->process.output.bytes) : NULL;
    uint64_t hash = description ? eggs_hash_text(0, description) : 0;
    bool changed = description && hash != game->description;
    EggsError error;
    if (!description) {
        note_failure(game);
    } else if (changed && replace_types(workspace, description, &error)) {
        game->description = hash;
    } else if (changed) {
        problems_take_message(&game->problems, EGGS_LOG_WARNING, &error);
        changed = false;
    }
    eggs_process_free(&game->process);
    return changed;
}

void game_types_destroy(GameTypes *game) {
    eggs_process_free(&game->process);
    problems_clear(&game->problems);
    eggs_free(game);
}
