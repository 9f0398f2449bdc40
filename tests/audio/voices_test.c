#include "audio/rig.h"

#include "audio/audio.h"

static Rig open_tones(const char *cues, int voices) {
    write_tone("200.wav", WAV, 16000, 1, 200, 0.5);
    write_tone("300.wav", WAV, 16000, 1, 300, 0.5);
    write_tone("500.wav", WAV, 16000, 1, 500, 0.5);
    return rig_open(cues, voices);
}

static bool is_heard(Recording recording, double hertz) {
    return amplitude(recording, LEFT, hertz) > 0.002;
}

TEST(variants_all_come_up_and_never_twice_running) {
    Rig rig = open_tones("<Cue Name='a' Sound='200.wav'><Variant Sound='300.wav'/>"
                         "<Variant Sound='500.wav'/></Cue>",
                         4);
    int last = 0;
    int seen = 0;
    for (int i = 0; i < 20; i++) {
        EggsVoice voice = eggs_sound_play(rig.audio, "a");
        Recording heard = listen(&rig);
        int now = is_heard(heard, 200) | is_heard(heard, 300) << 1 | is_heard(heard, 500) << 2;
        assert_int_equal(__builtin_popcount((unsigned)now), 1);
        assert_int_not_equal(now, last);
        seen |= now;
        last = now;
        eggs_voice_stop(rig.audio, voice, 0);
    }
    assert_int_equal(seen, 7);
    rig_close(&rig);
}

static double frequency(Recording heard) {
    int rises = 0;
    for (size_t frame = 1; frame < (size_t)heard.frames; frame++) {
        rises += heard.samples[2 * frame - 2] < 0 && heard.samples[2 * frame] >= 0;
    }
    return (double)rises * EGGS_AUDIO_RATE / heard.frames;
}

TEST(pitch_strays_within_its_spread) {
    Rig rig = open_tones("<Cue Name='a' Sound='500.wav' Pitch='2' PitchSpread='0.2'/>", 4);
    double lowest = 1e9;
    double highest = 0;
    for (int i = 0; i < 30; i++) {
        EggsVoice voice = eggs_sound_play(rig.audio, "a");
        double hertz = frequency(listen(&rig));
        lowest = fmin(lowest, hertz);
        highest = fmax(highest, hertz);
        eggs_voice_stop(rig.audio, voice, 0);
    }
    assert_near(lowest, 840, 50);
    assert_near(highest, 1160, 50);
    rig_close(&rig);
}

TEST(groups_have_their_own_volume_pause_and_stop) {
    Rig rig = open_tones("<Cue Name='a' Sound='200.wav'/>"
                         "<Cue Name='b' Sound='300.wav' Group='interface' Loop='true'/>",
                         4);
    EggsVoice effect = eggs_sound_play(rig.audio, "a");
    eggs_sound_play(rig.audio, "b");
    double full = amplitude(listen(&rig), LEFT, 200);
    eggs_audio_set_volume(rig.audio, EGGS_SOUND_EFFECTS, 0.5f);
    eggs_audio_set_volume(rig.audio, EGGS_SOUND_ALL, 0.5f);
    Recording heard = listen(&rig);
    assert_near(amplitude(heard, LEFT, 200) / full, 0.25, 0.01);
    assert_near(amplitude(heard, LEFT, 300) / full, 0.5, 0.01);
    eggs_audio_set_paused(rig.audio, EGGS_SOUND_EFFECTS, true);
    record(&rig, 1);
    heard = listen(&rig);
    assert_true(!is_heard(heard, 200) && is_heard(heard, 300));
    eggs_audio_set_paused(rig.audio, EGGS_SOUND_EFFECTS, false);
    eggs_audio_stop(rig.audio, EGGS_SOUND_INTERFACE, 0);
    heard = listen(&rig);
    assert_true(is_heard(heard, 200) && !is_heard(heard, 300));
    assert_true(eggs_voice_playing(rig.audio, effect));
    rig_close(&rig);
}

TEST(short_of_voices_priority_wins_and_a_loop_comes_back) {
    Rig rig = open_tones("<Cue Name='hum' Sound='200.wav' Loop='true' Volume='0.3'/>"
                         "<Cue Name='moan' Sound='300.wav'/>"
                         "<Cue Name='alarm' Sound='500.wav' Priority='5' Volume='0.1'/>",
                         2);
    eggs_sound_play(rig.audio, "hum");
    assert_true(is_heard(listen(&rig), 200));
    eggs_sound_play(rig.audio, "alarm");
    for (int i = 0; i < 5; i++) {
        eggs_sound_play(rig.audio, "moan");
    }
    Recording heard = listen(&rig);
    assert_true(is_heard(heard, 500) && is_heard(heard, 300) && !is_heard(heard, 200));
    record(&rig, 0.5);
    assert_true(is_heard(listen(&rig), 200));
    rig_close(&rig);
}

TEST(of_a_horde_the_nearest_are_heard_whatever_their_order) {
    Rig rig = open_tones("<Cue Name='moan' Sound='300.wav' Limit='3' Near='1'/>", 32);
    enum { BEARS = 10007 };
    EggsVoice *by_distance = EGGS_ARENA_NEW(test_arena(), EggsVoice, BEARS);
    for (int i = 0; i < BEARS; i++) {
        int rank = (i * 4099 + 77) % BEARS;
        by_distance[rank] =
            eggs_sound_play_at(rig.audio, "moan", eggs_vec3(2 + (float)rank / 100, 0, 0));
    }
    listen(&rig);
    for (int rank = 0; rank < BEARS; rank++) {
        assert_int_equal(eggs_voice_playing(rig.audio, by_distance[rank]), rank < 3);
    }
    assert_int_equal(eggs_audio_heard_count(rig.audio), 3);
    rig_close(&rig);
}

TEST(a_gap_spaces_out_the_starts) {
    Rig rig = open_tones("<Cue Name='a' Sound='300.wav' Gap='0.095'/>", 32);
    int started = 0;
    for (int step = 0; step < 100; step++) {
        started += eggs_sound_play(rig.audio, "a").generation != 0;
        record(&rig, 0.01);
    }
    assert_int_equal(started, 10);
    rig_close(&rig);
}

TEST(a_stale_voice_does_not_steer_its_successor) {
    Rig rig = open_tones("<Cue Name='a' Sound='300.wav'/>", 4);
    EggsVoice old = eggs_sound_play(rig.audio, "a");
    record(&rig, 0.6);
    assert_int_equal(eggs_sound_play(rig.audio, "a").index, old.index);
    eggs_voice_stop(rig.audio, old, 0);
    assert_true(is_heard(listen(&rig), 300));
    rig_close(&rig);
}

TEST(two_audios_do_not_hear_each_other) {
    Rig first = open_tones("<Cue Name='a' Sound='200.wav'/>", 4);
    Rig second = rig_open("<Cue Name='a' Sound='300.wav'/>", 4);
    eggs_sound_play(first.audio, "a");
    eggs_sound_play(second.audio, "a");
    assert_false(is_heard(listen(&first), 300));
    assert_true(is_heard(listen(&second), 300));
    rig_close(&second);
    assert_true(is_heard(listen(&first), 200));
    rig_close(&first);
}
