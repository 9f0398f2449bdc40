#include "eggs/schema.h"
#include "support/test.h"

TEST(a_project_of_version_1_opens) {
    EggsError error;
    EggsProject *project =
        eggs_project_open(test_source("tests/schema/samples/project-1"), test_log(), &error);
    assert_succeeds(project, &error);
    assert_string_equal(project->title, "Café Wars");
    assert_string_equal(project->program, "cafe");
    assert_string_equal(project->script, "main.lua");
    assert_contains(project->content_folder, "samples/project-1/data");
    assert_string_equal(test_log_text(), "");
    eggs_project_close(project);
}

TEST(the_nearest_project_above_a_file_is_found) {
    EggsProject *project = NULL;
    const char *scene = test_write("outer/inner/content/rooms/a.xml", "");
    assert_true(eggs_project_find(scene, &project, NULL, NULL));
    assert_null(project);
    test_write("outer/project.xml", "<Project Title='outer'/>");
    test_write("outer/inner/project.xml", "<Project Title='inner'/>");
    assert_true(eggs_project_find(scene, &project, NULL, NULL));
    assert_string_equal(project->title, "inner");
    assert_string_equal(project->content_folder, test_path("outer/inner/content"));
    eggs_project_close(project);
}

TEST(what_is_not_a_usable_project_is_refused) {
    EggsError error;
    assert_null(eggs_project_open(test_path(""), NULL, &error));
    assert_contains(error.cause, "no project.xml");
    assert_null(
        eggs_project_open(test_write("project.xml", "<Project Version='2'/>"), NULL, &error));
    assert_int_equal(error.code, EGGS_ERROR_VERSION);
}
