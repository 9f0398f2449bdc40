#include "document/game_types.h"
#include "rig.h"

#include <stdio.h>
#include <sys/stat.h>

#define CRATE(properties)                                                                          \
    "echo '{\"version\": 1, \"types\": [{\"name\": \"CrateNode\", \"properties\": [" properties    \
    "]}]}'"
#define HEALTH "{\"name\": \"Health\", \"kind\": \"int\", \"default\": \"20\"}"
#define MYSTERY "{\"name\": \"Mystery\", \"kind\": \"text\"}"

static Rig open_with_game(void) {
    Rig rig = rig_open("<CrateNode Name='crate' Health='7' Mystery='kept'/>");
    EggsPath path = eggs_path_from(document_path(rig.document));
    rig_close(&rig);
    test_write("project.xml", "<Project Version='1' Title='Test' Program='game'/>");
    rig = (Rig){workspace_open(path.text, test_log(), NULL), toolbox_create()};
    rig_switch(&rig, document_open(rig.workspace, path.text, NULL));
    return rig;
}

/* The game is a shell script. Returns whether the types have changed. */
static bool rebuild(Rig *rig, const char *script) {
    const char *fresh =
        test_write("build/fresh", eggs_arena_format(test_arena(), "#!/bin/sh\n%s\n", script));
    assert_int_equal(chmod(fresh, S_IRWXU), 0);
    assert_int_equal(rename(fresh, eggs_path_join(eggs_path_folder(fresh).text, "game").text), 0);
    game_types_ask(rig->workspace, 0);
    bool changed = game_types_take(rig->workspace, -1);
    document_take_types(rig->document);
    return changed;
}

TEST(open_nodes_follow_their_type_as_the_game_is_rebuilt) {
    Rig rig = open_with_game();
    const char *before = rig_text(&rig);
    assert_contains(rig.workspace->game->problems.list.items[0].cause, "not built");
    assert_true(rebuild(&rig, "echo 'a warning' >&2\n" CRATE(HEALTH)));
    assert_int_equal(rig.workspace->game->problems.list.count, 0);
    assert_string_equal(rig_get(&rig, "crate", "Health"), "7");
    assert_null(rig_get(&rig, "crate", "Mystery"));

    int steps = rig.document->done;
    assert_false(rebuild(&rig, CRATE(HEALTH)));
    assert_int_equal(rig.document->done, steps);

    assert_true(rebuild(&rig, CRATE(HEALTH "," MYSTERY)));
    assert_string_equal(rig_get(&rig, "crate", "Mystery"), "kept");
    assert_true(rebuild(&rig, "echo '{\"version\": 1, \"types\": []}'"));
    assert_false(eggs_node_known(rig_node(&rig, "crate")));
    assert_string_equal(rig_text(&rig), before);
    assert_false(document_modified(rig.document));
    rig_close(&rig);
}

TEST(a_game_that_breaks_says_why_and_its_types_stay) {
    Rig rig = open_with_game();
    const Problems *problems = &rig.workspace->game->problems;
    assert_true(rebuild(&rig, CRATE(HEALTH)));
    assert_false(rebuild(&rig, "echo 'error: no such table' >&2; exit 1"));
    assert_string_equal(problems->list.items[0].cause, "error: no such table");
    assert_false(rebuild(&rig, CRATE("{\"name\": \"Health\", \"kind\": \"banana\"}")));
    assert_contains(problems->list.items[0].cause, "banana");
    assert_string_equal(rig_get(&rig, "crate", "Health"), "7");
    rig_close(&rig);
}

TEST(a_game_that_is_still_answering_holds_nothing_up) {
    Rig rig = open_with_game();
    const char *game = test_write("build/game", "#!/bin/sh\nwhile :; do :; done\n");
    assert_int_equal(chmod(game, S_IRWXU), 0);
    game_types_ask(rig.workspace, 0);
    assert_false(game_types_take(rig.workspace, 0));
    assert_int_not_equal(rig.workspace->game->process.id, 0);
    rig_close(&rig);
}
