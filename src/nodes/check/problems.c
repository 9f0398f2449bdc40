/* The checker's list of problems. */
#include "nodes/check/checker.h"

#include "core/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* One file can be reached by several paths, so it is known by its absolute one. */
static EggsProblem *add(EggsChecker *checker, EggsLogLevel level, const EggsError *message) {
    checker->errors += level == EGGS_LOG_ERROR;
    EggsBuffer key = {0};
    eggs_buffer_format(&key, "%s:%d:%s", eggs_path_absolute(message->file).text, message->line,
                       message->cause);
    bool known = eggs_map_get_text(&checker->said, key.bytes) >= (int)level;
    if (!known) {
        eggs_map_set_text(&checker->said, key.bytes, (int)level);
    }
    eggs_buffer_free(&key);
    if (known) {
        return NULL;
    }
    EggsProblem *problem = EGGS_ARRAY_ADD(&checker->problems);
    *problem =
        (EggsProblem){level, eggs_arena_copy_text(checker->arena, message->file), message->line, "",
                      eggs_arena_copy_text(checker->arena, message->cause)};
    return problem;
}

/* A game plays on past a missing file or a failed override, with a warning that has an error's
 * code. To the checker these are errors. */
static void take_message(void *user, EggsLogLevel level, const EggsError *message) {
    if (level != EGGS_LOG_INFO) {
        add(user, message->code == EGGS_ERROR_NONE ? level : EGGS_LOG_ERROR, message);
    }
}

/* A linked node is edited in its own file, so its path starts there. */
static const char *path_in_file(const EggsNode *node, EggsArena *arena) {
    const EggsNode *link = eggs_node_link(node);
    return eggs_node_path(node, arena) + (link ? strlen(eggs_node_path(link, arena)) + 1 : 0);
}

void eggs_check_report(EggsChecker *checker, EggsLogLevel level, const EggsNode *node,
                       const char *format, ...) {
    char cause[sizeof(EggsError){0}.cause];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    EggsError message;
    eggs_error_set(&message, EGGS_ERROR_VALUE, node->file, node->line, "%s", cause);
    EggsProblem *problem = add(checker, level, &message);
    if (problem) {
        problem->node = path_in_file(node, checker->arena);
    }
}

void eggs_check_name_nodes(EggsChecker *checker, const EggsScene *scene, int first) {
    const EggsNode *root = eggs_scene_root(scene);
    for (int i = first; i < checker->problems.count; i++) {
        EggsProblem *problem = &checker->problems.items[i];
        if (problem->node[0] || strcmp(problem->file, root->file) != 0) {
            continue;
        }
        const EggsNode *nearest = root;
        for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
            nearest = node->line <= problem->line && node->line > nearest->line ? node : nearest;
        }
        problem->node = eggs_node_path(nearest, checker->arena);
    }
}

EggsChecker *eggs_checker_create(const EggsCheckerDesc *desc) {
    EggsChecker *checker = EGGS_NEW(EggsChecker, 1);
    checker->desc = *desc;
    checker->arena = eggs_arena_create();
    checker->log = eggs_log_create(take_message, checker);
    if (!desc->skip_assets) {
        EggsContentDesc content = eggs_content_defaults();
        content.folder = desc->content_folder;
        content.log = checker->log;
        checker->content = eggs_content_create(&content, NULL);
    }
    return checker;
}

void eggs_checker_destroy(EggsChecker *checker) {
    if (checker) {
        eggs_content_destroy(checker->content);
        eggs_log_destroy(checker->log);
        eggs_arena_destroy(checker->arena);
        EGGS_ARRAY_FREE(&checker->problems);
        EGGS_ARRAY_FREE(&checker->asset_faults);
        eggs_map_free(&checker->said);
        eggs_map_free(&checker->files);
        eggs_map_free(&checker->assets);
        eggs_free(checker);
    }
}

EggsLog *eggs_checker_log(const EggsChecker *checker) {
    return checker->log;
}

static int compare_problems(const void *first, const void *second) {
    const EggsProblem *a = first;
    const EggsProblem *b = second;
    int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : a->line != b->line ? a->line - b->line : strcmp(a->cause, b->cause);
}

const EggsProblem *eggs_checker_problems(EggsChecker *checker, int *count) {
    *count = checker->problems.count;
    if (*count > 1) {
        qsort(checker->problems.items, (size_t)*count, sizeof(EggsProblem), compare_problems);
    }
    return checker->problems.items;
}

int eggs_checker_file_count(const EggsChecker *checker) {
    return (int)checker->files.count;
}
