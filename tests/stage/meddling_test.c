/* Hooks that do anything to any actor, their own included, from inside any hook. */
#include "support/staging.h"

enum { MOST_ROOTS = 2000, MOST_DEPTH = 3, SCENE_VERSIONS = 3 };

typedef struct Imp {
    int mood;
    const char *motto;
} Imp;

typedef struct ImpState {
    EggsActor owner;
    bool created, awake;
} ImpState;

static struct {
    EggsRandom random;
    EggsActor roots[MOST_ROOTS];
    int root_count, depth, created, awake;
    EggsScene *scenes[SCENE_VERSIONS];
} world;

static const EggsScene *any_scene(void) {
    return world.scenes[eggs_random_int(&world.random, 0, SCENE_VERSIONS - 1)];
}

static EggsActor recent_root(void) {
    int oldest = world.root_count > 6 ? world.root_count - 6 : 0;
    return world.roots[eggs_random_int(&world.random, oldest, world.root_count)];
}

static EggsActor any_actor(EggsStage *stage) {
    const char *const paths[] = {"", "a", "a/b", "c", "d"};
    EggsActor root = recent_root();
    return eggs_actor_find(stage, root, paths[eggs_random_int(&world.random, 0, 4)]);
}

static void place(EggsStage *stage, EggsActor parent) {
    EggsPlaceDesc desc = eggs_place_defaults();
    desc.scene = any_scene();
    desc.parent = parent;
    EggsActor root = eggs_stage_place(stage, &desc, NULL);
    if (world.root_count + 1 < MOST_ROOTS) {
        world.roots[world.root_count++] = root;
    }
}

static void act_on(EggsStage *stage, EggsActor actor) {
    int choice = eggs_random_int(&world.random, 0, 7);
    if (choice < 2) {
        eggs_actor_destroy(stage, choice ? actor : eggs_actor_parent(stage, actor));
        place(stage, (EggsActor){0});
    } else if (choice == 2) {
        place(stage, actor);
    } else if (choice < 5) {
        eggs_actor_set_awake(stage, actor, choice == 4, NULL);
    } else if (choice < 7) {
        const char *text = eggs_random_chance(&world.random, 0.5f) ? "1" : "2";
        eggs_actor_set_text(stage, actor, choice == 5 ? "Mood" : "Motto", text, NULL);
    } else {
        eggs_actor_set_position(stage, actor, eggs_vec3(1, 0, 0), NULL);
    }
}

/* Whatever happens, the state is still this actor's when the hook returns. */
static ImpState *meddle(const EggsHookCall *call) {
    if (world.depth < MOST_DEPTH && eggs_random_chance(&world.random, 0.06f)) {
        world.depth++;
        bool own = eggs_random_chance(&world.random, 0.6f);
        act_on(call->stage, own ? call->actor : any_actor(call->stage));
        world.depth--;
    }
    ImpState *state = call->state;
    assert_memory_equal(&state->owner, &call->actor, sizeof call->actor);
    return state;
}

static bool create(const EggsHookCall *call, EggsError *error) {
    (void)error;
    ((ImpState *)call->state)->owner = call->actor;
    ImpState *state = meddle(call);
    assert_false(state->created);
    state->created = true;
    world.created++;
    return true;
}

static void destroy(const EggsHookCall *call) {
    ImpState *state = meddle(call);
    assert_true(state->created && !state->awake);
    state->created = false;
    world.created--;
}

static bool change(const EggsHookCall *call) {
    assert_true(meddle(call)->created);
    return ((const Imp *)call->data)->mood == 1;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    ImpState *state = meddle(call);
    assert_true(state->created && !state->awake);
    state->awake = true;
    world.awake++;
    return true;
}

static void sleep_imp(const EggsHookCall *call) {
    ImpState *state = meddle(call);
    assert_true(state->created && state->awake);
    state->awake = false;
    world.awake--;
}

static void tick(const EggsHookCall *call) {
    assert_true(((const ImpState *)call->state)->awake);
    meddle(call);
}

static bool move(const EggsHookCall *call, EggsError *error) {
    (void)error;
    tick(call);
    return true;
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)list;
    (void)alpha;
    tick(call);
}

static TestStage open_with_imps(uint64_t seed) {
    static const EggsProperty properties[] = {{EGGS_PROPERTY(Imp, mood, INT), "Mood", "0", ""},
                                              {EGGS_PROPERTY(Imp, motto, TEXT), "Motto", "", ""}};
    static const EggsTable table = {EGGS_TABLE(Imp, properties)};
    static const EggsNodeHooks hooks = {.state_size = sizeof(ImpState),
                                        .create = create,
                                        .destroy = destroy,
                                        .change = change,
                                        .wake = wake,
                                        .sleep = sleep_imp,
                                        .move = move,
                                        .tick = tick,
                                        .draw = draw};
    static const char *const versions[SCENE_VERSIONS] = {
        "<Imp Name='a'><Imp Name='b'/></Imp><Imp Name='c'/>",
        "<Imp Name='a' Mood='2' Position='1 0 0'/><Imp Name='c' Motto='x'/><Imp Name='d'/>",
        "<Imp Name='d' Mood='1'/><ObjectNode Name='a'><Imp Name='b'/></ObjectNode>"};
    TestStage test = test_stage_open();
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "Imp";
    type.table = &table;
    type.hooks = &hooks;
    assert_non_null(eggs_node_types_add(test.types, &type, NULL));
    memset(&world, 0, sizeof world);
    world.random = eggs_random_seed(seed, 0);
    for (int i = 0; i < SCENE_VERSIONS; i++) {
        const char *path = test_write_scene("imps.xml", versions[i]);
        world.scenes[i] = eggs_scene_load(test.types, path, NULL, NULL);
    }
    return test;
}

/* Between calls, each actor is awake just if its hooks think so, and only under an awake parent. */
static void check_actors(EggsStage *stage) {
    for (int i = 0; i < world.root_count; i++) {
        for (EggsActor imp = world.roots[i];
             eggs_actor_next_of_type(stage, world.roots[i], "Imp", &imp);) {
            const ImpState *state = eggs_actor_state(stage, imp);
            assert_true(state->created);
            assert_int_equal(state->awake, eggs_actor_awake(stage, imp));
            assert_true(!state->awake || eggs_actor_awake(stage, eggs_actor_parent(stage, imp)));
        }
    }
}

TEST(hooks_pair_up_and_keep_their_state_whatever_they_do) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        TestStage test = open_with_imps(seed);
        place(test.stage, (EggsActor){0});
        for (int step = 0; step < 25; step++) {
            act_on(test.stage, any_actor(test.stage));
            EggsActor root = recent_root();
            eggs_actor_restage(test.stage, root, any_scene(), NULL);
            test_tick(&test, world.created < 100);
            if (world.created < 100) {
                test_draw_stage(&test, NULL, 1);
            }
            check_actors(test.stage);
        }
        eggs_stage_destroy(test.stage);
        test.stage = NULL;
        assert_int_equal(world.created, 0);
        assert_int_equal(world.awake, 0);
        for (int i = 0; i < SCENE_VERSIONS; i++) {
            eggs_scene_destroy(world.scenes[i]);
        }
        test_stage_close(&test);
    }
}
