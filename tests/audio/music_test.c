#include "audio/rig.h"

/* A pure tone obeys x[n+1] + x[n-1] = 2 cos(w) x[n]; a gap or a jump of one sample breaks that. */
static double worst_kink(Recording heard, double hertz) {
    double factor = 2 * cos(2 * M_PI * hertz / EGGS_AUDIO_RATE);
    double worst = 0;
    for (size_t frame = 1; frame + 1 < (size_t)heard.frames; frame++) {
        const float *left = &heard.samples[2 * frame];
        worst = fmax(worst, fabs(left[2] + left[-2] - factor * left[0]));
    }
    return worst;
}

TEST(loops_have_no_seam_whole_or_streamed) {
    const struct {
        const char *name;
        int format, rate;
        double seconds, tolerance;
    } files[] = {{"short.wav", WAV, 48000, 0.31, 3e-4},
                 {"long.flac", FLAC, 48000, 10.13, 3e-4},
                 {"long.ogg", OGG, 48000, 10.13, 4e-3}};
    /* At this pitch, one sample too many or too few is a kink of 0.013. */
    const double hertz = 1000;
    for (int i = 0; i < EGGS_COUNT(files); i++) {
        write_tone(files[i].name, files[i].format, files[i].rate, 2, hertz, files[i].seconds);
        Rig rig = rig_open(eggs_arena_format(test_arena(), "<Cue Name='a' Sound='%s' Loop='true'/>",
                                             files[i].name),
                           2);
        eggs_music_play(rig.audio, "a", 0);
        record(&rig, 0.05);
        assert_near(worst_kink(record(&rig, files[i].seconds + 0.5), hertz), 0, files[i].tolerance);
        assert_near(amplitude(listen(&rig), LEFT, hertz), TONE_AMPLITUDE, 0.005);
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
