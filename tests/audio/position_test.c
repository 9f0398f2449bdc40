#include "audio/rig.h"

static Rig open_hum(EggsVoice *voice, int channels) {
    write_tone("hum.wav", WAV, 48000, channels, 400, 0.1);
    Rig rig = rig_open("<Cue Name='hum' Sound='hum.wav' Loop='true' Near='2' Far='20'/>", 4);
    *voice = eggs_sound_play_at(rig.audio, "hum", eggs_vec3(0, 0, 0));
    return rig;
}

static Recording listen_at(Rig *rig, EggsVoice voice, float x, float z) {
    eggs_voice_set_position(rig->audio, voice, eggs_vec3(x, 0, z));
    return listen(rig);
}

/* From -1, all on the left, to 1. */
static double balance(Recording heard) {
    double left = amplitude(heard, LEFT, 400);
    double right = amplitude(heard, RIGHT, 400);
    return (right - left) / (right + left);
}

TEST(a_sound_comes_from_its_side_whether_mono_or_stereo) {
    for (int channels = 1; channels <= 2; channels++) {
        EggsVoice voice;
        Rig rig = open_hum(&voice, channels);
        double last = -1;
        for (int step = -3; step <= 3; step++) {
            float angle = (float)step * 30 * EGGS_DEGREES;
            double now = balance(listen_at(&rig, voice, 5 * sinf(angle), -5 * cosf(angle)));
            assert_true(now > last);
            assert_near(now, -balance(listen_at(&rig, voice, -5 * sinf(angle), 5 * cosf(angle))),
                        0.01);
            last = now;
        }
        assert_true(last > 0.6 && last < 0.95);
        eggs_audio_set_listeners(rig.audio, &(EggsListener){.heading = EGGS_PI / 2}, 1);
        assert_near(balance(listen_at(&rig, voice, 0, -5)), last, 0.01);
        rig_close(&rig);
    }
}

TEST(loudness_follows_the_documented_curve) {
    EggsVoice voice;
    Rig rig = open_hum(&voice, 1);
    double full = loudness(listen(&rig));
    const double expected[][2] = {{2, 1}, {4, 4.0 / 9}, {11, 1.0 / 11}, {20, 0}, {500, 0}, {1, 1}};
    for (int i = 0; i < EGGS_COUNT(expected); i++) {
        assert_near(loudness(listen_at(&rig, voice, 0, (float)expected[i][0])) / full,
                    expected[i][1], 0.005);
    }
    assert_near(loudness(listen_at(&rig, voice, NAN, 0)), 0, 1e-6);
    rig_close(&rig);
}

TEST(on_a_split_screen_the_nearest_player_hears_it_on_their_side) {
    EggsVoice voice;
    Rig rig = open_hum(&voice, 1);
    double alone = loudness(listen(&rig));
    EggsListener players[] = {{.side = -1}, {.position = {100, 0, 0}, .side = 1}};
    eggs_audio_set_listeners(rig.audio, players, 2);
    assert_true(balance(listen_at(&rig, voice, 0, 0)) < -0.2);
    assert_true(balance(listen_at(&rig, voice, 100, 0)) > 0.2);
    assert_near(loudness(listen_at(&rig, voice, 50, 0)), 0, 1e-6);
    players[1].position.x = 0;
    eggs_audio_set_listeners(rig.audio, players, 2);
    assert_near(loudness(listen_at(&rig, voice, 0, 0)), alone, 1e-4);
    rig_close(&rig);
}
