/* The rules of how play looks and sounds, checked on the draw list and the effects, with no GPU. */
#include "games/orzam/session.h"

#include "effects/state.h"
#include "looks/looks.h"
#include "render/list/list.h"

static Looks *watch(Session *session) {
    Looks *looks = EGGS_ARENA_NEW(test_arena(), Looks, 1);
    EggsError error;
    assert_succeeds(
        looks_open(looks, session->world, eggs_screen_find(session->app, "play"), &error), &error);
    return looks;
}

static void stop_watching(Session *session, Looks *looks) {
    looks_close(looks);
    session_close(session);
}

static int count_effect_lights(const Looks *looks) {
    EggsDrawList *list = eggs_draw_list_create();
    eggs_draw_list_begin(list, 0);
    eggs_effects_draw(looks->effects, list, 1);
    int count = eggs_draw_list_light_count(list);
    eggs_draw_list_destroy(list);
    return count;
}

TEST(every_fifth_shot_is_a_red_tracer_with_a_light) {
    Session *session = session_open_range(1);
    Looks *looks = watch(session);
    for (int shot = 1; shot <= 10; shot++) {
        eggs_effects_clear(looks->effects);
        session_press(session, "Space");
        assert_int_equal(looks->effects->tracers.count, 1);
        const EggsTracer *tracer = &looks->effects->tracers.items[0].desc;
        assert_int_equal(tracer->light_radius > 0, shot % 5 == 0);
        assert_int_equal(tracer->ink.color.g < 0.2f, shot % 5 == 0);
        session_run(session, 12);
    }
    stop_watching(session, looks);
}

TEST(sparks_carry_a_light_each) {
    Session *session = session_open_range(1);
    Looks *looks = watch(session);
    eggs_effects_clear(looks->effects);
    world_announce(session->world, (Happening){METAL_HIT, .direction = {1, 0}});
    session_run(session, 4);
    assert_true(count_effect_lights(looks) >= 4);
    stop_watching(session, looks);
}

TEST(blood_lands_along_the_shot_and_fifty_drops_leave_a_splatter_unless_gore_is_off) {
    for (int gore = 0; gore < 2; gore++) {
        Session *session = session_open_range(1);
        Looks *looks = watch(session);
        session->game.options.gore = gore;
        int drops = 0;
        float east = 0;
        for (int tick = 0; tick < 240; tick++) {
            world_announce(session->world, (Happening){BEAR_HIT, .direction = {1, 0}});
            session_run(session, 1);
            spectacle_step(looks, EGGS_TICK_SECONDS);
            EggsLandings landings = eggs_effects_landings(looks->effects);
            for (int i = 0; i < landings.count; i++) {
                if (eggs_asset_equal(landings.items[i].effect,
                                     looks->assets.effects[EFFECT_BLOOD])) {
                    drops++;
                    east += landings.items[i].position.x;
                }
            }
        }
        assert_true(gore ? drops > 200 && east > (float)drops : drops == 0);
        assert_int_equal(eggs_effects_counts(looks->effects).decals, drops / 50);
        stop_watching(session, looks);
    }
}

TEST(faint_moans_come_one_to_three_seconds_apart) {
    Session *session = session_open_range(1);
    Looks *looks = watch(session);
    int last = 0;
    int least = 1000;
    int most = 0;
    spectacle_step(looks, EGGS_TICK_SECONDS);
    for (int tick = 1; tick < 20000; tick++) {
        float before = looks->until_moan;
        spectacle_step(looks, EGGS_TICK_SECONDS);
        if (looks->until_moan > before) {
            least = tick - last < least ? tick - last : least;
            most = tick - last > most ? tick - last : most;
            last = tick;
        }
    }
    assert_in_range(least, 60, 70);
    assert_in_range(most, 170, 181);
    stop_watching(session, looks);
}

/* Which of the faces is drawn, or -1. */
static int face_shown(Looks *looks) {
    EggsDrawList *list = eggs_draw_list_create();
    eggs_draw_list_begin(list, 0);
    fittings_draw(looks, &(EggsDrawing){list});
    int shown = -1;
    for (int run = 0; run < list->runs.count; run++) {
        for (int face = 0; face < FACES; face++) {
            shown = eggs_asset_equal(list->runs.items[run].model, looks->assets.faces[face])
                        ? face
                        : shown;
        }
    }
    eggs_draw_list_destroy(list);
    return shown;
}

TEST(a_face_goes_from_sad_to_happy_while_an_item_returns_and_a_drop_leaves_none) {
    Session *session = session_open_range(1);
    World *world = session->world;
    Looks *looks = watch(session);
    world->players[0].health.amount = 1;
    item_drop(world, ITEM_HEALTH, world->players[0].position);
    session_run(session, 1);
    assert_near(world->players[0].health.amount, 31, 0);
    assert_int_equal(face_shown(looks), -1);

    session->game.tuning.items[ITEM_HEALTH].rules.return_seconds = 2;
    world->difficulty = &world->tuning->difficulties[HARD]; /* half as long again */
    item_place(world, ITEM_HEALTH, world->players[0].position);
    session_run(session, 30);
    session_move(session, 0, eggs_vec2(0, 4));
    for (int second = 0; second <= FACES; second++) {
        assert_int_equal(face_shown(looks), second < FACES ? second : -1);
        session_run(session, 60);
    }
    stop_watching(session, looks);
}

static EggsVec3 settle_camera(Session *session, Looks *looks, EggsVec2 position) {
    EggsDrawList *list = eggs_draw_list_create();
    session_move(session, 0, position);
    for (int frame = 0; frame < 100; frame++) {
        eggs_draw_list_begin(list, 0);
        cameras_follow(looks, &(EggsDrawing){list, NULL, {1280, 720}, 1, 0.1f});
    }
    eggs_draw_list_destroy(list);
    return looks->viewers[0].view.position;
}

TEST(the_camera_follows_but_stands_still_in_a_tile_with_its_own_placement) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 1);
    const Laboratory *lab = &session->world->lab;
    Looks *looks = watch(session);
    const int tiles[] = {eggs_level_start(lab->level), eggs_level_exit(lab->level)};
    for (int placed = 0; placed < EGGS_COUNT(tiles); placed++) {
        EggsVec2 middle =
            eggs_vec3_to_plane(eggs_mat4_position(eggs_tiles_matrix(lab->tiles, tiles[placed])));
        EggsVec3 first = settle_camera(session, looks, middle);
        EggsVec3 second = settle_camera(session, looks, eggs_vec2_add(middle, eggs_vec2(2, 0)));
        assert_near(second.x - first.x, placed ? 0 : 2, 0.01);
        assert_near(second.y, placed ? 12.5 : session->game.tuning.camera.height, 0.01);
    }
    stop_watching(session, looks);
}

TEST(everyone_is_told_when_a_friend_is_nearly_dead) {
    Session *session = session_open_range(2);
    Looks *looks = watch(session);
    player_hurt(session->world, 1, 60, eggs_vec2(1, 0));
    session_run(session, 30);
    assert_string_equal(looks->message, "");
    player_hurt(session->world, 1, 20, eggs_vec2(1, 0));
    assert_string_equal(looks->message, "Blue is nearly lunch!");
    stop_watching(session, looks);
}
