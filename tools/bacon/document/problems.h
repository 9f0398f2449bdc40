/* Lists of problems: from the checker behind `eggs check`, from cooking, and from a game. */
#ifndef BACON_PROBLEMS_H
#define BACON_PROBLEMS_H

#include "document/document.h"
#include "nodes/check/check.h"

enum { PROBLEMS_MOST = 1000 };

/* Starts zeroed. */
typedef struct Problems {
    EggsArena *arena;
    EGGS_ARRAY(EggsProblem) list;
    uint64_t revision;
} Problems;

/* Copies it, unless the list has it already or is full. */
void problems_add(Problems *problems, const EggsProblem *problem);

/* An EggsLogSink whose `user` is a Problems. */
void problems_take_message(void *user, EggsLogLevel level, const EggsError *message);

/* Adds a line that a program printed, as "FILE:LINE: cause". One that names no file, and says
 * neither "error" nor "warning", is only information. */
void problems_add_line(Problems *problems, const char *line);

/* The same for each whole line of `text`, and with `ended` for an unfinished last one too. Returns
 * the number of bytes taken. */
size_t problems_add_lines(Problems *problems, const char *text, bool ended);

/* These replace the list: with the problems of the document as it is now, saved or not; and with
 * those of all the workspace's files. */
void problems_check_document(Problems *problems, const Document *document);
void problems_check_workspace(Problems *problems, const Workspace *workspace);

void problems_clear(Problems *problems);

/* The node of this document that causes the problem, or that links the file that does; or NULL. */
EggsNode *problem_node(const EggsProblem *problem, const Document *document);

#endif
