#include "support/staging.h"

TestStage test_stage_open(void) {
    EggsContentDesc content = eggs_content_defaults();
    content.folder = test_path("");
    content.importer = test_program("eggs-import");
    content.log = test_log();
    TestStage test = {.content = eggs_content_create(&content, NULL),
                      .types = eggs_node_types_create(),
                      .list = eggs_draw_list_create()};
    eggs_nodes_register(test.types);
    EggsStageDesc stage = eggs_stage_defaults();
    stage.content = test.content;
    stage.types = test.types;
    stage.log = test_log();
    test.stage = eggs_stage_create(&stage);
    test.crowd = eggs_stage_crowd(test.stage);
    return test;
}

void test_stage_close(TestStage *test) {
    eggs_draw_list_destroy(test->list);
    eggs_stage_destroy(test->stage);
    eggs_node_types_destroy(test->types);
    eggs_content_destroy(test->content);
}

const char *test_write_scene(const char *name, const char *nodes) {
    return test_write(name,
                      eggs_arena_format(test_arena(), "<Scene Version='1'>\n%s</Scene>", nodes));
}

static EggsActor place(const TestStage *test, const char *name, const char *nodes,
                       EggsError *error) {
    test_write_scene(name, nodes);
    EggsPlaceDesc desc = eggs_place_defaults();
    desc.file = name;
    return eggs_stage_place(test->stage, &desc, error);
}

EggsActor test_place(const TestStage *test, const char *name, const char *nodes) {
    EggsError error;
    EggsActor root = place(test, name, nodes, &error);
    assert_succeeds(root.generation, &error);
    return root;
}

const char *test_place_error(const TestStage *test, const char *name, const char *nodes) {
    EggsError error;
    assert_int_equal(place(test, name, nodes, &error).generation, 0);
    return eggs_error_text(&error, EGGS_ARENA_NEW(test_arena(), char, sizeof error), sizeof error);
}

void test_tick(const TestStage *test, int ticks) {
    for (int i = 0; i < ticks; i++) {
        eggs_stage_tick(test->stage);
    }
}

int test_reload(const TestStage *test) {
    int reloaded = eggs_stage_reload(test->stage);
    return reloaded + eggs_stage_reload(test->stage);
}

void test_draw_stage(const TestStage *test, const EggsView *view, float alpha) {
    eggs_draw_list_begin(test->list, 0);
    if (view) {
        eggs_draw_view(test->list, view);
    }
    eggs_stage_draw(test->stage, test->list, eggs_vec2(100, 100), alpha);
}
