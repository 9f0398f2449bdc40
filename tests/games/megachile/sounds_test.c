/* The pitches and seams of Megachile Pluto's sounds, measured in their files. */
#include "support/test.h"

#include <sndfile.h>

typedef struct Sound {
    float *samples;
    int count, rate;
} Sound;

static Sound read_sound(const char *name) {
    SF_INFO info = {0};
    const char *path =
        eggs_arena_format(test_arena(), "games/megachile/content/sounds/%s.ogg", name);
    SNDFILE *file = sf_open(test_source(path), SFM_READ, &info);
    assert_non_null(file);
    assert_int_equal(info.channels, 1);
    Sound sound = {EGGS_ARENA_NEW(test_arena(), float, (size_t)info.frames), (int)info.frames,
                   info.samplerate};
    sf_readf_float(file, sound.samples, info.frames);
    sf_close(file);
    return sound;
}

/* The loudest semitone, as a MIDI number, in the 80 ms from this time. */
static int note_at(Sound sound, double seconds, int lowest, int highest) {
    const float *samples = sound.samples + (int)(seconds * sound.rate);
    int best = 0;
    double most = 0;
    for (int note = lowest; note <= highest; note++) {
        double step = EGGS_TAU * 440 * pow(2, (note - 69) / 12.0) / sound.rate;
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < sound.rate * 8 / 100; i++) {
            real += samples[i] * cos(step * i);
            imaginary += samples[i] * sin(step * i);
        }
        if (hypot(real, imaginary) > most) {
            most = hypot(real, imaginary);
            best = note;
        }
    }
    return best;
}

TEST(making_rises_and_dropping_falls) {
    Sound make = read_sound("make");
    Sound drop = read_sound("drop");
    assert_true(note_at(make, 0.46, 60, 100) > note_at(make, 0, 60, 100) + 6);
    assert_true(note_at(drop, 0.27, 60, 100) < note_at(drop, 0, 60, 100) - 6);
}

/* It opens E, G, C. The lament has it an octave down, with its third flattened. */
TEST(the_theme_is_quick_in_a_win_and_slow_minor_and_falling_in_a_loss) {
    const struct {
        const char *name;
        double seconds_a_note;
        int notes[3];
    } versions[] = {
        {"music_1", 0.52, {76, 79, 84}}, {"win", 0.21, {76, 79, 84}}, {"lose", 0.66, {63, 67, 72}}};
    for (int i = 0; i < EGGS_COUNT(versions); i++) {
        Sound sound = read_sound(versions[i].name);
        const int *notes = versions[i].notes;
        for (int j = 0; j < 3; j++) {
            double seconds = (j + 0.2) * versions[i].seconds_a_note;
            assert_int_equal(note_at(sound, seconds, notes[0] - 2, notes[2] + 2), notes[j]);
        }
    }
    assert_int_equal(note_at(read_sound("lose"), 5.6, 58, 74), 60);
}

TEST(level_music_joins_its_end_to_its_start) {
    const int nearby = 400;
    const char *const names[] = {"music_1", "music_2", "music_3"};
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        Sound sound = read_sound(names[i]);
        float steepest = 0;
        float loudest_at_end = 0;
        for (int j = 1; j < nearby; j++) {
            steepest = fmaxf(steepest, fabsf(sound.samples[j] - sound.samples[j - 1]));
            loudest_at_end = fmaxf(loudest_at_end, fabsf(sound.samples[sound.count - j]));
        }
        assert_true(fabsf(sound.samples[0] - sound.samples[sound.count - 1]) <= steepest);
        assert_true(loudest_at_end > 0.005f);
    }
}
