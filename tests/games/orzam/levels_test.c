/* Layouts, spawn points, doors and the dish. */
#include "games/orzam/session.h"

#include <stdlib.h>

TEST(from_the_second_level_the_key_can_be_reached_and_the_lift_cannot_without_it) {
    for (int seed = 0; seed < 6; seed++) {
        int level = 1 + seed % 3;
        Session *session = session_open((Setup){1, NORMAL, level}, (uint64_t)seed);
        World *world = session->world;
        const Laboratory *lab = &world->lab;
        assert_near(session->game.tiles, 75 * (0.85 + 0.15 * level), 26 * (0.85 + 0.15 * level));
        assert_int_equal(lab->door_count > 0, level > 1);
        assert_int_equal(eggs_nav_connected(world->grid, 0, lab->start, lab->exit), level == 1);
        assert_int_equal(session_count_items(session, ITEM_BIG_AMMUNITION), 0);
        if (level > 1) {
            assert_true(eggs_nav_connected(world->grid, 0, lab->start, lab->key));
            session_move(session, 0, lab->key);
            session_run(session, 2);
            assert_true(eggs_nav_connected(world->grid, 0, lab->start, lab->exit));
            assert_false(lab->doors[0].locked);
        }
        session_move(session, 0, lab->false_exit);
        session_run(session, 2);
        assert_int_equal(session->happenings[FALSE_EXIT_FOUND], 1);
        assert_int_equal(session->app->outcome, EGGS_UNFINISHED);
        session_move(session, 0, lab->exit);
        session_run(session, 1);
        assert_int_equal(session->app->outcome, EGGS_WON);
        session_close(session);
    }
}

TEST(from_afar_the_dish_cannot_tell_the_lifts_apart) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 3);
    Laboratory *lab = &session->world->lab;
    EggsVec2 near = eggs_vec2_add(lab->exit, eggs_vec2(0, 20));
    assert_near(laboratory_dish_heading(session->world, near), 0, 1e-5);
    float heading = laboratory_dish_heading(session->world, eggs_vec2(900, 900));
    EggsVec2 exit = lab->exit;
    lab->exit = lab->false_exit;
    lab->false_exit = exit;
    assert_near(laboratory_dish_heading(session->world, eggs_vec2(900, 900)), heading, 1e-4);
    session_close(session);
}

TEST(bears_appear_only_near_players_never_in_their_tile_and_leave_with_their_own) {
    Session *session = session_open((Setup){1, HARD, 1}, 4);
    World *world = session->world;
    const EggsTiles *tiles = world->lab.tiles;
    session->game.drill = true;
    session->game.tuning.spawning.pacing.interval = 0.05f;
    assert_true(world->bear_count >= 10);
    int fullest = 0;
    for (int tick = 0; tick < 900; tick++) {
        int known = world->bears_ever;
        session_run(session, 1);
        int home = eggs_tiles_find(tiles, world->players[0].position);
        for (int i = 0; i < world->bear_count; i++) {
            int tile = eggs_tiles_find(tiles, world->bears[i].position);
            if (world->bears[i].serial >= known && world->bears[i].kind != BEAR_SMALL) {
                assert_int_not_equal(tile, home);
                assert_in_range(eggs_level_tile(world->lab.level, tile)->x -
                                    eggs_level_tile(world->lab.level, home)->x + 2,
                                0, 4);
                assert_in_range(eggs_level_tile(world->lab.level, tile)->y -
                                    eggs_level_tile(world->lab.level, home)->y + 2,
                                0, 4);
                fullest = world->lab.spawned[tile] > fullest ? world->lab.spawned[tile] : fullest;
            }
        }
    }
    assert_int_equal(fullest, 10);

    int before = world->bears_ever;
    session_move(session, 0, eggs_vec2(5000, 5000));
    session_run(session, 2);
    assert_int_equal(world->bear_count, 0);
    session_move(session, 0, world->lab.start);
    session_run(session, 1);
    assert_true(world->bears_ever >= before + 10);
    session_close(session);
}

TEST(random_points_become_what_their_chances_say) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 5);
    World *world = session->world;
    SpawnTuning *tuning = &session->game.tuning.spawning;
    int points = 3 * (session->game.tiles - 1);
    int found[2][3] = {{0}};
    SpawnTuning usual = *tuning;
    const int rolls = 30;
    for (int roll = 0; roll < 2 * rolls; roll++) {
        *tuning = roll < rolls ? usual : (SpawnTuning){0};
        world->item_count = 0;
        world->lab.den_count = 0;
        world->cannon_count = MOST_CANNONS;
        assert_true(points_roll(world, NULL));
        found[roll / rolls][0] += session_count_items(session, ITEM_HEALTH);
        found[roll / rolls][1] += session_count_items(session, ITEM_AMMUNITION);
        found[roll / rolls][2] += world->lab.den_count;
    }
    const double chances[] = {0.1, 0.05, 0.05 + 0.01};
    for (int i = 0; i < EGGS_COUNT(chances); i++) {
        assert_near((double)(found[0][i] - found[1][i]) / (points * rolls), chances[i],
                    i < 2 ? 0.015 : 0.03);
    }
    session_close(session);
}

/* Makes the last spawn point of each tile certain and of this kind, and the others never active. */
static void rewrite_points(const World *world, const char *kind) {
    for (int tile = 0; tile < world->game->tiles; tile++) {
        const EggsNode *root = eggs_scene_root(eggs_tiles_scene(world->lab.tiles, tile)->scene);
        EggsSpawnPoint *point = NULL;
        for (const EggsNode *node = root;
             (node = eggs_node_next_of_type(node, root, EGGS_SPAWN_POINT_NODE));) {
            point = node->data;
            point->likelihood = 0;
        }
        assert_non_null(point);
        free((char *)point->kind);
        point->kind = strdup(kind);
        point->likelihood = 1;
    }
}

TEST(each_kind_of_point_gives_its_own_thing_once_and_big_supplies_never) {
    const struct {
        const char *kind;
        int health, ammunition, weapons, dens, big_dens, cannons;
    } cases[] = {{"Health", .health = 1},
                 {"Ammunition", .ammunition = 1},
                 {"Weapon", .weapons = 1},
                 {"Zombie", .dens = 1},
                 {"BigZombie", .dens = 1, .big_dens = 1},
                 {"ZombieLauncher", .cannons = 1},
                 {"BigAmmo"},
                 {"BigWeapon"}};
    Session *session = session_open((Setup){1, HARD, 2}, 5);
    World *world = session->world;
    int tiles = session->game.tiles;
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        rewrite_points(world, cases[i].kind);
        world->item_count = 0;
        world->lab.den_count = 0;
        world->cannon_count = 0;
        assert_true(points_roll(world, NULL));
        assert_int_equal(session_count_items(session, ITEM_HEALTH), tiles * cases[i].health);
        assert_int_equal(session_count_items(session, ITEM_AMMUNITION),
                         tiles * cases[i].ammunition);
        assert_int_equal(world->item_count,
                         tiles * (cases[i].health + cases[i].ammunition + cases[i].weapons));
        assert_int_equal(world->lab.den_count, tiles * cases[i].dens);
        assert_int_equal(world->lab.dens[0].kind == BEAR_BIG, cases[i].big_dens);
        assert_int_equal(world->cannon_count, tiles * cases[i].cannons);
    }
    EggsError error;
    rewrite_points(world, "Banana");
    assert_false(points_roll(world, &error));
    assert_non_null(strstr(error.cause, "'Banana'"));
    assert_true(error.line > 0);
    session_close(session);
}

TEST(one_more_bear_is_tried_every_two_seconds_on_a_free_point_and_none_in_a_lull) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 4);
    World *world = session->world;
    Laboratory *lab = &world->lab;
    Den den = {world->bears[0].position, BEAR_BIG,
               eggs_tiles_find(lab->tiles, world->bears[0].position)};
    eggs_system_set_paused(world->stage, eggs_system_find(world->stage, "bears"), true);
    lab->dens[0] = den;
    lab->den_count = 1;
    lab->spawned[den.tile] = 0;
    int known = world->bears_ever;
    session_run(session, 4 * 60 + 30);
    assert_int_equal(world->bears_ever, known);
    for (int second = 0; second < 12; second++) {
        while (world->bear_count > 0) {
            bear_hurt(world, 0, 1e6f, 0);
        }
        lab->pacing.lull = second < 6 ? 0 : 5;
        session_run(session, 60);
        assert_int_equal(world->bear_count, second < 6 && second % 2 == 1);
        assert_true(world->bear_count == 0 || world->bears[0].kind == BEAR_BIG);
    }
    session_close(session);
}

TEST(levels_grow_with_the_level_the_difficulty_and_the_players) {
    const struct {
        Setup setup;
        int tiles;
    } cases[] = {
        {{1, NORMAL, 1}, 75}, {{1, NORMAL, 3}, 98}, {{1, EASY, 1}, 68}, {{4, NORMAL, 1}, 93}};
    Session *session = session_open(cases[0].setup, 1);
    session->game.tuning.layout.deviation = 0;
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        session->game.setup = cases[i].setup;
        session->game.level = cases[i].setup.level;
        assert_true(play_open(session->app, NULL));
        assert_near(session->game.tiles, cases[i].tiles, 1);
        const World *world = play_world(session->app);
        assert_int_equal(eggs_level_point_count(world->lab.level), 4);
        assert_string_equal(gun_tuning(world, &world->players[0].guns[SLOT_SMALL])->name, "Pistol");
        for (int item = 0; item < world->item_count; item++) {
            const Gun *gun = &world->items[item].gun;
            assert_true(gun->kind == NO_WEAPON || gun_tuning(world, gun)->slot == SLOT_SMALL);
        }
    }
    session_close(session);
}

TEST(any_one_player_at_the_lift_wins_for_all) {
    Session *session = session_open((Setup){4, NORMAL, 1}, 1);
    session_move(session, 2, session->world->lab.exit);
    session_run(session, 1);
    assert_int_equal(session->app->outcome, EGGS_WON);
    session_close(session);
}

TEST(writing_on_the_floor_never_stands_on_its_head) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 2);
    World *world = session->world;
    session->game.drill = true;
    int seen = 0;
    for (int tile = 0; tile < session->game.tiles; tile++) {
        EggsVec3 middle = eggs_mat4_position(eggs_tiles_matrix(world->lab.tiles, tile));
        session_move(session, 0, eggs_vec3_to_plane(middle));
        laboratory_step(world, 0);
        EggsActor top = eggs_tiles_actor(world->lab.tiles, tile);
        for (EggsActor words = top;
             eggs_actor_next_tagged(world->stage, top, "lettering", &words);) {
            EggsMat4 place = eggs_actor_matrix(world->stage, words);
            assert_true(eggs_mat4_direction(place, eggs_vec3(1, 0, 0)).x > -0.5f);
            seen++;
        }
    }
    assert_true(seen >= 8);
    session_close(session);
}
