/* Driving, shooting and taking things. */
#include "games/orzam/session.h"

TEST(the_scooter_reaches_its_top_speed_coasts_to_a_stop_and_turns) {
    Session *session = session_open_range(1);
    const Player *player = &session->world->players[0];
    session_hold(session, "W", true);
    session_run(session, 40);
    assert_near(player->velocity.y, -6.5, 1e-4);
    session_hold(session, "W", false);
    session_hold(session, "A", true);
    session_run(session, 30);
    assert_near(eggs_vec2_length(player->velocity), 6.5 - 8 * 0.5, 0.2);
    assert_near(player->heading, (0.5 - 0.06) * 210 * EGGS_DEGREES, 0.05);
    session_close(session);
}

TEST(twin_sticks_go_one_way_and_fire_another_and_the_mouse_aims) {
    Session *session = session_open_range(1);
    const Player *player = &session->world->players[0];
    session->game.options.controls[0] = CONTROLS_TWIN_STICK;
    session_hold(session, "W", true);
    session_hold(session, "J", true);
    session_run(session, 30);
    assert_near(player->velocity.y, -6.5, 1e-3);
    assert_near(player->heading, EGGS_PI / 2, 1e-3);
    assert_true(player->shots > 0);

    /* With no picture, the pointer lies on the origin, which is now to the south. */
    session->game.options.controls[0] = CONTROLS_MOUSE;
    session_run(session, 20);
    assert_near(fabsf(player->heading), EGGS_PI, 1e-2);
    session_close(session);
}

TEST(bullets_hurt_friends_and_the_first_death_loses) {
    Session *session = session_open_range(2);
    World *world = session->world;
    session_press(session, "RightCtrl");
    assert_near(world->players[0].health.amount, 100 - 11 * 0.3, 1e-3);
    assert_near(world->players[1].damage_to_friends, 11 * 0.3, 1e-3);
    world->players[0].health.amount = 1;
    session_run(session, 20);
    session_press(session, "RightCtrl");
    assert_int_equal(session->app->outcome, EGGS_LOST);
    session_close(session);
}

TEST(each_weapon_spends_a_round_a_shot_kills_and_reloads) {
    Session *session = session_open_range(1);
    World *world = session->world;
    Player *player = &world->players[0];
    assert_int_equal(world->tuning->weapons.count, 6);
    for (int kind = 0; kind < world->tuning->weapons.count; kind++) {
        const WeaponTuning *tuning = &world->tuning->weapons.items[kind];
        player->slot = tuning->slot;
        player->guns[player->slot] = gun_new(world, kind);
        player->shots = 0;
        bear_set_mood(&world->bears[bear_add(world, BEAR_PLAIN, eggs_vec2(0.5f, -6), EGGS_PI)],
                      BEAR_CHASING);
        session_hold(session, "Space", true);
        session_run(session, 50);
        session_hold(session, "Space", false);
        assert_int_equal(player->kills, kind + 1);
        assert_int_equal(player->guns[player->slot].weapon.loaded,
                         tuning->rules.clip - player->shots);
        session_press(session, "R");
        session_run(session, 100);
        assert_int_equal(player->guns[player->slot].weapon.loaded, tuning->rules.clip);
    }
    assert_near(player->damage_dealt, 6 * 30, 1e-3);
    session_close(session);
}

TEST(what_a_player_cannot_take_stays) {
    Session *session = session_open_range(1);
    World *world = session->world;
    Player *player = &world->players[0];
    const Item *health = item_place(world, ITEM_HEALTH, player->position);
    const Item *big = item_place(world, ITEM_BIG_AMMUNITION, player->position);
    item_place(world, ITEM_AMMUNITION, player->position);
    session_run(session, 5);
    assert_int_equal(player->guns[SLOT_SMALL].weapon.spare, 12 * (10 + 3));
    assert_true(eggs_pickup_is_there(&health->pickup, 5) && eggs_pickup_is_there(&big->pickup, 5));

    player->health.amount = 20;
    session_run(session, 60 * 60 - 5);
    assert_near(player->health.amount, 50, 0);
    assert_int_equal(player->guns[SLOT_SMALL].weapon.spare, 12 * (10 + 6));
    session_run(session, 10);
    assert_near(player->health.amount, 80, 0);
    session_close(session);
}

TEST(a_weapon_fills_a_free_slot_at_once_and_otherwise_is_swapped_with_its_ammunition) {
    Session *session = session_open_range(1);
    World *world = session->world;
    Player *player = &world->players[0];
    int uzi = tuning_find_weapon(world->tuning, "Uzi");
    int garand = tuning_find_weapon(world->tuning, "Garand");
    player->guns[SLOT_SMALL].weapon = (EggsWeapon){7, 31};
    item_drop(world, ITEM_WEAPON, player->position)->gun = gun_new(world, uzi);
    item_drop(world, ITEM_WEAPON, player->position)->gun = gun_new(world, garand);
    session_run(session, 2);
    assert_int_equal(player->guns[SLOT_BIG].kind, garand);
    assert_int_equal(player->guns[SLOT_SMALL].kind, 0);
    assert_int_equal(player->offered, uzi);

    session_press(session, "E");
    assert_int_equal(player->guns[SLOT_SMALL].kind, uzi);
    assert_int_equal(world->item_count, 1);
    session_press(session, "E");
    assert_int_equal(player->guns[SLOT_SMALL].weapon.loaded, 7);
    assert_int_equal(player->guns[SLOT_SMALL].weapon.spare, 31);
    session_press(session, "Q");
    assert_int_equal(player->slot, SLOT_BIG);
    session_close(session);
}
