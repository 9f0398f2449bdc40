#include "audio/rig.h"

#include "audio/audio.h"

TEST(a_loop_is_its_file_again_and_again_whole_or_streamed) {
    const struct {
        const char *name;
        int format;
        double seconds;
    } files[] = {{"short.wav", WAV, 0.3101}, {"long.flac", FLAC, 10.13}, {"long.ogg", OGG, 10.13}};
    for (int i = 0; i < EGGS_COUNT(files); i++) {
        write_tone(files[i].name, files[i].format, EGGS_AUDIO_RATE, 2, 1003, files[i].seconds);
        SF_INFO info = {0};
        SNDFILE *file = sf_open(test_path(files[i].name), SFM_READ, &info);
        float *expected = EGGS_ARENA_NEW(test_arena(), float, 2 * info.frames);
        sf_readf_float(file, expected, info.frames);
        sf_close(file);
        Rig rig = rig_open(eggs_arena_format(test_arena(), "<Cue Name='a' Sound='%s' Loop='true'/>",
                                             files[i].name),
                           2);
        eggs_music_play(rig.audio, "a", 0);
        Recording heard = record(&rig, files[i].seconds + 1);
        const int fading_in = 1000;
        for (int n = fading_in; n < 2 * heard.frames; n++) {
            /* One sample too many or too few would be off by up to 0.013. */
            assert_near(heard.samples[n], expected[n % (2 * info.frames)], 1e-4);
        }
        rig_close(&rig);
    }
}

TEST(a_stream_that_does_not_loop_ends_on_time) {
    write_tone("long.wav", WAV, 4000, 1, 100, 10.5);
    Rig rig = rig_open("<Cue Name='a' Sound='long.wav'/>", 2);
    EggsVoice voice = eggs_sound_play(rig.audio, "a");
    record(&rig, 10.35);
    assert_true(amplitude(listen(&rig), LEFT, 100) > 0.05);
    record(&rig, 0.06);
    assert_false(eggs_voice_playing(rig.audio, voice));
    rig_close(&rig);
}

TEST(a_stream_outlasts_a_short_stall_and_recovers_from_a_long_one) {
    write_tone("long.wav", WAV, EGGS_AUDIO_RATE, 1, 100, 10.5);
    Rig rig = rig_open("<Cue Name='a' Sound='long.wav' Loop='true'/>", 2);
    eggs_music_play(rig.audio, "a", 0);
    Recording second = record(&rig, 1);
    for (int stalled = 1; stalled <= 5; stalled++) {
        eggs_sound_device_render(rig.audio->device, second.samples, second.frames);
        assert_int_equal(amplitude(second, LEFT, 100) > 0.04, stalled <= 4);
    }
    assert_true(amplitude(listen(&rig), LEFT, 100) > 0.05);
    rig_close(&rig);
}

TEST(a_crossfade_keeps_its_power) {
    write_tone("a.wav", WAV, 8000, 1, 200, 11);
    write_tone("b.wav", WAV, 8000, 1, 300, 11);
    Rig rig = rig_open("<Cue Name='a' Sound='a.wav' Group='music' Loop='true'/>"
                       "<Cue Name='b' Sound='b.wav' Group='music' Loop='true'/>",
                       2);
    eggs_music_play(rig.audio, "a", 0);
    double full = loudness(listen(&rig));
    for (int step = 0; step < 10; step++) {
        eggs_music_play(rig.audio, "b", 1);
        Recording heard = record(&rig, 0.1);
        double mix = atan2(amplitude(heard, LEFT, 300), amplitude(heard, LEFT, 200));
        assert_near(mix / (M_PI / 2), (step + 0.5) / 10, 0.02);
        assert_near(loudness(heard) / full, 1, 0.02);
    }
    eggs_music_play(rig.audio, NULL, 0.01f);
    assert_near(loudness(listen(&rig)), 0, 1e-4);
    rig_close(&rig);
}
