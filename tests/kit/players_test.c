#include "kit/toy.h"

#include "audio/audio.h"

static Toy *open_lobby(void) {
    Toy *toy = toy_open();
    EggsLobbyDesc lobby = eggs_lobby_defaults();
    lobby.done = toy_answer;
    eggs_kit_open_lobby(toy->app, &lobby);
    eggs_fake_add_pad(toy->platform, 0, 1);
    return toy;
}

TEST(three_join_try_their_keys_and_start) {
    Toy *toy = open_lobby();
    toy_press(toy, "Space Space PadA Enter Enter");
    assert_contains(toy_dialog_text(toy), "Start with 3 players");
    assert_true(eggs_fake_state(toy->platform)->rumbles[0].heavy > 0);
    toy_run(toy, 40);
    eggs_app_draw(toy->app, 1, 0);
    toy_press(toy, "Right D Down Space");
    assert_int_equal(toy->answer, 3);
    assert_int_equal(toy->app->frame.players[1].scheme, EGGS_SCHEME_PAD);
    assert_true(toy_shows(toy, "main"));
    toy_close(toy);
}

TEST(a_lobby_asks_nothing_when_the_count_is_known_or_a_bot_plays) {
    for (int players = 0; players <= EGGS_MAX_PLAYERS; players++) {
        EggsRunFlags flags = eggs_run_flags_defaults();
        flags.headless = players == 0;
        Toy *toy = toy_open_with(flags, eggs_fake_open(1280, 720, 1));
        EggsLobbyDesc lobby = eggs_lobby_defaults();
        lobby.players = players;
        lobby.done = toy_answer;
        eggs_kit_open_lobby(toy->app, &lobby);
        assert_int_equal(toy->answer, players > 0 ? players : 1);
        toy_run(toy, 1);
        assert_false(toy_shows(toy, "kit lobby"));
        assert_true(toy->app->frame.players[toy->answer - 1].joined);
        toy_close(toy);
    }
}

TEST(escape_leaves_a_seat_and_then_the_lobby) {
    Toy *toy = open_lobby();
    toy_press(toy, "Space MouseLeft Escape");
    assert_true(toy_shows(toy, "kit lobby"));
    toy_press(toy, "Escape");
    assert_int_equal(toy->answer, 0);
    assert_true(toy->app->frame.players[0].joined);
    assert_true(toy_shows(toy, "main"));
    toy_close(toy);
}

TEST(losing_a_pad_pauses_until_its_player_resumes) {
    Toy *toy = open_lobby();
    toy_press(toy, "Space PadA PadStart");
    eggs_fake_remove_pad(toy->platform, 0);
    toy_run(toy, 1);
    int played = toy->ticks_played;
    toy_run(toy, 10);
    assert_contains(toy_dialog_text(toy), "Waiting for player 2.");
    assert_true(toy->app->audio->paused[EGGS_SOUND_EFFECTS]);
    eggs_fake_add_pad(toy->platform, 0, 1);
    toy_run(toy, 10);
    assert_contains(toy_dialog_text(toy), "Ready to go on");
    assert_int_equal(toy->ticks_played, played);
    toy_press(toy, "PadA");
    assert_true(toy->ticks_played > played);
    assert_false(toy->app->audio->paused[EGGS_SOUND_EFFECTS]);
    toy_close(toy);
}

TEST(quitting_from_the_pause_asks_first) {
    Toy *toy = toy_open();
    toy_press(toy, "Escape Down Down Down Enter Enter");
    assert_int_equal(toy->answer, -1);
    toy_press(toy, "Enter Left Enter");
    assert_int_equal(toy->answer, 1);
    toy_press(toy, "Escape Escape");
    assert_int_equal(toy->answer, 0);
    assert_true(toy_shows(toy, "main"));
    toy_close(toy);
}
