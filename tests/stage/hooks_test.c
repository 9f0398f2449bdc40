/* A game's own node type, whose hooks must pair up whatever is done to its actors. */
#include "support/staging.h"

typedef struct Bomb {
    int fuse;
} Bomb;

typedef struct BombState {
    bool awake;
    int ticks;
} BombState;

static int created_now, awake_now;

static bool create(const EggsHookCall *call, EggsError *error) {
    if (((const Bomb *)call->data)->fuse == 13) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "unlucky");
    }
    assert_int_equal(((BombState *)call->state)->ticks, 0);
    created_now++;
    return true;
}

static void destroy(const EggsHookCall *call) {
    assert_false(((BombState *)call->state)->awake);
    created_now--;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    assert_false(((BombState *)call->state)->awake);
    ((BombState *)call->state)->awake = true;
    awake_now++;
    return true;
}

static void sleep_bomb(const EggsHookCall *call) {
    assert_true(((BombState *)call->state)->awake);
    ((BombState *)call->state)->awake = false;
    awake_now--;
}

/* It takes its parent, and so itself and its siblings, with it. */
static void tick(const EggsHookCall *call) {
    BombState *state = call->state;
    assert_true(state->awake);
    if (++state->ticks == ((const Bomb *)call->data)->fuse) {
        eggs_actor_destroy(call->stage, eggs_actor_parent(call->stage, call->actor));
    }
}

static TestStage open_with_bombs(void) {
    static const EggsProperty properties[] = {{EGGS_PROPERTY(Bomb, fuse, INT), "Fuse", "0", ""}};
    static const EggsTable table = {EGGS_TABLE(Bomb, properties)};
    static const EggsNodeHooks hooks = {.state_size = sizeof(BombState),
                                        .create = create,
                                        .destroy = destroy,
                                        .wake = wake,
                                        .sleep = sleep_bomb,
                                        .tick = tick};
    TestStage test = test_stage_open();
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "BombNode";
    type.table = &table;
    type.hooks = &hooks;
    assert_non_null(eggs_node_types_add(test.types, &type, NULL));
    return test;
}

TEST(state_survives_sleep_and_a_hook_may_destroy_its_own_scene) {
    TestStage test = open_with_bombs();
    EggsActor root =
        test_place(&test, "a.xml", "<BombNode Name='a' Fuse='5'/><BombNode Name='b'/>");
    test_tick(&test, 3);
    eggs_actor_set_awake(test.stage, root, false, NULL);
    test_tick(&test, 10);
    eggs_actor_set_awake(test.stage, root, true, NULL);
    test_tick(&test, 1);
    assert_true(eggs_actor_exists(test.stage, root));
    test_tick(&test, 1);
    assert_false(eggs_actor_exists(test.stage, root));
    assert_int_equal(created_now, 0);
    test_stage_close(&test);
}

static void count_actors(const TestStage *test, const EggsActor *roots, int count, int *bombs,
                         int *awake) {
    for (int i = 0; i < count; i++) {
        if (eggs_actor_parent(test->stage, roots[i]).generation) {
            continue;
        }
        for (EggsActor actor = roots[i];
             eggs_actor_next_of_type(test->stage, roots[i], "BombNode", &actor);) {
            ++*bombs;
            *awake += eggs_actor_awake(test->stage, actor);
        }
    }
}

TEST(hooks_pair_up_through_random_changes) {
    enum { STEPS = 1500 };
    TestStage test = open_with_bombs();
    EggsActor roots[STEPS] = {test_place(
        &test, "a.xml", "<BombNode Name='a'><BombNode Name='b'/></BombNode><BombNode Name='c'/>")};
    const char *const paths[] = {"", "a", "a/b", "c"};
    EggsRandom random = eggs_random_seed(1, 0);
    int count = 1;
    for (int step = 1; step < STEPS; step++) {
        EggsActor root = roots[eggs_random_int(&random, count > 20 ? count - 20 : 0, count - 1)];
        EggsActor actor = eggs_actor_find(test.stage, root, paths[eggs_random_int(&random, 0, 3)]);
        int choice = eggs_random_int(&random, 0, 9);
        EggsPlaceDesc place = eggs_place_defaults();
        place.file = "a.xml";
        place.parent = choice == 0 ? actor : place.parent;
        if (choice < 2) {
            roots[count++] = eggs_stage_place(test.stage, &place, NULL);
        } else if (choice < 5) {
            eggs_actor_set_awake(test.stage, actor, choice != 2, NULL);
        } else if (choice < 8) {
            EggsValue fuse = {EGGS_KIND_INT, .as.integer = eggs_random_int(&random, 10, 14)};
            bool set = eggs_actor_set(test.stage, actor, "Fuse", fuse, NULL);
            assert_false(set && fuse.as.integer == 13);
        } else if (choice == 8) {
            eggs_actor_destroy(test.stage, actor);
        }
        test_tick(&test, 1);
        int bombs = 0;
        int awake = 0;
        count_actors(&test, roots, count, &bombs, &awake);
        assert_int_equal(created_now, bombs);
        assert_int_equal(awake_now, awake);
    }
    test_stage_close(&test);
    assert_int_equal(created_now, 0);
    assert_int_equal(awake_now, 0);
}
