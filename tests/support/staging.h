/* A stage with the built-in node types, whose content is the test's scratch folder. */
#ifndef TESTS_SUPPORT_STAGING_H
#define TESTS_SUPPORT_STAGING_H

#include "eggs/eggs.h"
#include "support/test.h"

typedef struct TestStage {
    EggsContent *content;
    EggsNodeTypes *types;
    EggsStage *stage;
    EggsCrowd *crowd;
    EggsDrawList *list;
} TestStage;

TestStage test_stage_open(void);
void test_stage_close(TestStage *test);

/* Writes a scene file around these nodes, which start on its line 2. */
const char *test_write_scene(const char *name, const char *nodes);

/* Writes such a file and places it. The first must succeed; the second gives the error's text. */
EggsActor test_place(const TestStage *test, const char *name, const char *nodes);
const char *test_place_error(const TestStage *test, const char *name, const char *nodes);

void test_tick(const TestStage *test, int ticks);

/* Looks at the disk until an edit has been noticed, and returns how many scenes were reloaded. */
int test_reload(const TestStage *test);

/* Fills `list` for a square picture through this view, or through none. */
void test_draw_stage(const TestStage *test, const EggsView *view, float alpha);

/* The points of a square with a side of 2 about the origin. */
#define TEST_SQUARE                                                                                \
    "<Point Position='-1 -1'/><Point Position='1 -1'/><Point Position='1 1'/>"                     \
    "<Point Position='-1 1'/>"

#endif
