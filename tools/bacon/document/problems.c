#include "document/problems.h"

#include "content/resolve.h"
#include "core/file.h"
#include "core/number.h"
#include "document/mirror.h"

#include <limits.h>
#include <stdio.h>

void problems_add(Problems *problems, const EggsProblem *problem) {
    for (int i = 0; i < problems->list.count; i++) {
        const EggsProblem *known = &problems->list.items[i];
        if (known->line == problem->line && strcmp(known->cause, problem->cause) == 0 &&
            strcmp(known->file, problem->file) == 0) {
            return;
        }
    }
    if (problems->list.count < PROBLEMS_MOST) {
        problems->arena = problems->arena ? problems->arena : eggs_arena_create();
        EggsProblem *copy = EGGS_ARRAY_ADD(&problems->list);
        *copy = (EggsProblem){problem->level, eggs_arena_copy_text(problems->arena, problem->file),
                              problem->line, eggs_arena_copy_text(problems->arena, problem->node),
                              eggs_arena_copy_text(problems->arena, problem->cause)};
        problems->revision++;
    }
}

void problems_take_message(void *user, EggsLogLevel level, const EggsError *message) {
    if (level != EGGS_LOG_INFO) {
        problems_add(user, &(EggsProblem){level, message->file, message->line, "", message->cause});
    }
}

void problems_add_line(Problems *problems, const char *line) {
    static const char warning[] = "warning: ";
    EggsProblem problem = {strcasestr(line, "error") ? EGGS_LOG_ERROR : EGGS_LOG_INFO, "", 0, "",
                           line};
    EggsPath file = eggs_path_from(line);
    char *colon = strchr(file.text, ':');
    if (colon) {
        *colon = '\0';
    }
    /* A program starts its own messages with its name, which a file or folder may have too. */
    if (colon && eggs_path_extension(file.text)[0] && eggs_file_info(file.text).exists) {
        int64_t number = 0;
        const char *end = eggs_number_read_int(colon + 1, &number);
        bool numbered = end && *end == ':' && number > 0 && number < INT_MAX;
        problem.file = file.text;
        problem.line = numbered ? (int)number : 0;
        problem.cause = numbered ? end + 1 : colon + 1;
        problem.cause += strspn(problem.cause, " ");
        problem.level = EGGS_LOG_ERROR;
    }
    if (strncmp(problem.cause, warning, strlen(warning)) == 0) {
        problem.cause += strlen(warning);
        problem.level = EGGS_LOG_WARNING;
    }
    problems_add(problems, &problem);
}

size_t problems_add_lines(Problems *problems, const char *text, bool ended) {
    const char *rest = text;
    while (*rest && (ended || strchr(rest, '\n'))) {
        size_t length = strcspn(rest, "\n");
        char line[sizeof(EggsError)];
        snprintf(line, sizeof line, "%.*s", (int)length, rest);
        if (line[0]) {
            problems_add_line(problems, line);
        }
        rest += length + (rest[length] == '\n');
    }
    return (size_t)(rest - text);
}

void problems_clear(Problems *problems) {
    eggs_arena_destroy(problems->arena);
    EGGS_ARRAY_FREE(&problems->list);
    problems->arena = NULL;
    problems->revision++;
}

static EggsChecker *start(const Workspace *workspace, bool skip_assets) {
    const EggsCheckerDesc desc = {workspace->types, workspace_content_folder(workspace),
                                  skip_assets};
    return eggs_checker_create(&desc);
}

static void finish(Problems *problems, EggsChecker *checker) {
    problems_clear(problems);
    int count = 0;
    const EggsProblem *found = eggs_checker_problems(checker, &count);
    for (int i = 0; i < count && i < PROBLEMS_MOST; i++) {
        problems_add(problems, &found[i]);
    }
    eggs_checker_destroy(checker);
}

/* The scene is written and read again, so that new nodes have lines for their problems to name. */
void problems_check_document(Problems *problems, const Document *document) {
    EggsChecker *checker = start(document->workspace, !mirror_had_trouble(document->mirror));
    EggsArena *arena = eggs_arena_create();
    EggsError error;
    const char *text = eggs_scene_write(document->scene, arena, &error);
    EggsScene *scene = text ? eggs_scene_read(document->workspace->types, document_path(document),
                                              text, strlen(text), eggs_checker_log(checker), &error)
                            : NULL;
    if (scene) {
        eggs_check_scene(checker, scene);
    } else {
        eggs_log_report(eggs_checker_log(checker), EGGS_LOG_ERROR, &error);
    }
    finish(problems, checker);
    eggs_scene_destroy(scene);
    eggs_arena_destroy(arena);
}

/* Assets are left to the cooking that goes on in the background. */
void problems_check_workspace(Problems *problems, const Workspace *workspace) {
    EggsChecker *checker = start(workspace, true);
    eggs_check_path(checker, workspace->folder.text);
    finish(problems, checker);
}

static bool links_file(const Document *document, const EggsNode *node, const char *file) {
    EggsPath found;
    return eggs_node_is(node, EGGS_SCENE_NODE) &&
           eggs_resolve(workspace_content_folder(document->workspace),
                        ((const EggsSceneLink *)node->data)->scene, node->file, &found, NULL) &&
           strcmp(eggs_path_clean(found.text).text, eggs_path_clean(file).text) == 0;
}

EggsNode *problem_node(const EggsProblem *problem, const Document *document) {
    EggsNode *root = document_root(document);
    bool here = strcmp(eggs_path_absolute(problem->file).text, document_path(document)) == 0;
    if (here && problem->node[0]) {
        return eggs_node_find(root, problem->node);
    }
    EggsNode *found = NULL;
    for (EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        if (here ? node->line > 0 && node->line <= problem->line
                 : !found && links_file(document, node, problem->file)) {
            found = node;
        }
    }
    return found;
}
