#include "audio/rig.h"

#include "audio/audio.h"
#include "core/clock.h"
#include "core/file.h"
#include "eggs/schema.h"

#include <unistd.h>

TEST(every_format_and_rate_keeps_its_pitch_level_and_sides) {
    const struct {
        const char *name;
        int format, rate;
    } files[] = {{"a.wav", WAV, 8000},
                 {"b.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11025},
                 {"c.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 96000},
                 {"d.WAV", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 192000},
                 {"e.ogg", OGG, 44100},
                 {"f.flac", FLAC, 22050}};
    for (int i = 0; i < EGGS_COUNT(files); i++) {
        write_tone(files[i].name, files[i].format, files[i].rate, 2, 200, 0.3);
        Rig rig = rig_open(
            eggs_arena_format(test_arena(), "<Cue Name='a' Sound='%s'/>", files[i].name), 4);
        EggsVoice voice = eggs_sound_play(rig.audio, "a");
        Recording heard = listen(&rig);
        assert_near(amplitude(heard, LEFT, 200), TONE_AMPLITUDE, 0.005);
        assert_near(amplitude(heard, RIGHT, 400), TONE_AMPLITUDE, 0.005);
        assert_near(amplitude(heard, RIGHT, 200), 0, 0.003);
        record(&rig, 0.17);
        assert_true(eggs_voice_playing(rig.audio, voice));
        record(&rig, 0.03);
        assert_false(eggs_voice_playing(rig.audio, voice));
        rig_close(&rig);
    }
}

TEST(surround_is_mixed_down_to_its_sides) {
    write_tone("six.wav", WAV, 48000, 6, 100, 0.2);
    Rig rig = rig_open("<Cue Name='a' Sound='six.wav'/>", 4);
    eggs_sound_play(rig.audio, "a");
    Recording heard = listen(&rig);
    double share = TONE_AMPLITUDE / (2 + sqrt(0.5));
    assert_near(amplitude(heard, LEFT, 100), share, 0.001);
    assert_near(amplitude(heard, RIGHT, 400), share * sqrt(0.5), 0.001);
    assert_near(amplitude(heard, RIGHT, 3200), share, 0.001);
    assert_near(amplitude(heard, LEFT, 3200), 0, 0.001);
    rig_close(&rig);
}

/* OpenAL has a law of its own for sharing a mono sound between two speakers. */
static double gain_of_plain_tone(int channels) {
    write_tone("plain.wav", WAV, 48000, channels, 400, 0.2);
    Rig rig = rig_open("<Cue Name='a' Sound='plain.wav'/>", 4);
    eggs_sound_play(rig.audio, "a");
    double gain = loudness(listen(&rig)) / (TONE_AMPLITUDE * sqrt(channels / 2.0));
    rig_close(&rig);
    return gain;
}

TEST(the_corpus_plays_with_the_length_and_energy_of_its_files) {
    const char *names[] = {"sounds/break.ogg", "sounds/coin.ogg", "sounds/jump.ogg"};
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        const char *path = test_corpus(names[i]);
        SF_INFO info = {0};
        SNDFILE *file = sf_open(path, SFM_READ, &info);
        float *samples = EGGS_ARENA_NEW(test_arena(), float, info.frames *info.channels);
        sf_readf_float(file, samples, info.frames);
        sf_close(file);
        double energy = 0;
        for (sf_count_t n = 0; n < info.frames * info.channels; n++) {
            energy += (double)samples[n] * samples[n] / info.samplerate;
        }
        double gain = 0.5 * gain_of_plain_tone(info.channels);
        Rig rig = rig_open(
            eggs_arena_format(test_arena(), "<Cue Name='a' Sound='%s' Volume='0.5'/>", path), 4);
        EggsVoice voice = eggs_sound_play(rig.audio, "a");
        double seconds = (double)info.frames / info.samplerate;
        double level = loudness(record(&rig, seconds));
        assert_true(eggs_voice_playing(rig.audio, voice));
        assert_near(level / (gain * sqrt(energy / seconds)), 1, 0.02);
        record(&rig, 0.02);
        assert_false(eggs_voice_playing(rig.audio, voice));
        rig_close(&rig);
    }
}

TEST(a_bad_file_says_why_and_changes_nothing) {
    write_tone("good.wav", WAV, 8000, 1, 200, 0.1);
    write_tone("empty.wav", WAV, 8000, 1, 200, 0);
    write_tone("slow.wav", WAV, 10, 1, 1, 1);
    test_write("text.ogg", "not a sound");
    const char *cases[][2] = {
        {"<Cue Name='b' Sound='god.wav'/>", "good.wav"},
        {"<Cue Name='b' Sound='text.ogg'/>", "not a whole WAV, Ogg or FLAC"},
        {"<Cue Name='b' Sound='empty.wav'/>", "no samples"},
        {"<Cue Name='b' Sound='slow.wav'/>", "10 Hz"},
        {"<Cue Name='b'/>", "no Sound"},
        {"<Cue Sound='good.wav'/>", "no Name"},
        {"<Cue Name='a' Sound='good.wav'/>", "same Name"},
        {"<Cue Name='b' Sound='good.wav' Far='2'/>", "Far must be more than Near"},
        {"<Cue Name='b' Sound='good.wav' Volume='9'/>", "Volume"}};
    Rig rig = rig_open("", 4);
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        EggsError error = {0};
        const char *cues =
            eggs_arena_format(test_arena(), "<Cue Name='a' Sound='good.wav'/>\n%s", cases[i][0]);
        assert_false(rig_load(&rig, cues, &error));
        assert_contains(error.cause, cases[i][1]);
        assert_contains(error.file, "sounds.xml");
        assert_int_equal(error.line, 3);
        assert_false(eggs_audio_has_cue(rig.audio, "a"));
    }
    rig_close(&rig);
}

TEST(a_file_that_is_cut_off_plays_what_it_has_with_a_warning) {
    write_tone("cut.flac", FLAC, 48000, 1, 200, 2);
    assert_int_equal(
        truncate(test_path("cut.flac"), eggs_file_info(test_path("cut.flac")).size / 2), 0);
    Rig rig = rig_open("<Cue Name='a' Sound='cut.flac'/>", 4);
    assert_contains(test_log_text(), "cut off");
    eggs_sound_play(rig.audio, "a");
    assert_true(amplitude(listen(&rig), LEFT, 200) > 0.05);
    rig_close(&rig);
}

TEST(an_edited_stream_is_heard_while_it_loops) {
    write_tone("long.wav", WAV, 4000, 1, 100, 11);
    Rig rig = rig_open("<Cue Name='a' Sound='long.wav' Loop='true'/>", 4);
    eggs_sound_play(rig.audio, "a");
    assert_true(amplitude(listen(&rig), LEFT, 100) > 0.05);
    write_tone("long.wav", WAV, 4000, 1, 200, 12);
    for (int tries = 0; tries < 3000 && !eggs_content_poll(rig.content); tries++) {
        eggs_clock_sleep(0.01);
    }
    assert_true(amplitude(listen(&rig), LEFT, 200) > 0.05);
    rig_close(&rig);
}

static void edit_cues(const Rig *rig, const char *cues) {
    test_write("sounds.xml", eggs_arena_format(test_arena(), "<Sounds>\n%s</Sounds>", cues));
    eggs_audio_reload_cues(rig->audio);
    eggs_audio_reload_cues(rig->audio);
}

TEST(a_loop_plays_on_through_edits_of_its_cue_file_broken_ones_too) {
    write_tone("a.wav", WAV, 4000, 1, 100, 1);
    Rig rig = rig_open("<Cue Name='a' Sound='a.wav' Loop='true'/>", 4);
    eggs_sound_play(rig.audio, "a");
    double full = amplitude(listen(&rig), LEFT, 100);
    edit_cues(&rig, "<Cue Name='a' Sound='a.wav' Loop='true' Volume='0.5'/>"
                    "<Cue Name='b' Sound='a.wav'/>");
    assert_near(amplitude(listen(&rig), LEFT, 100) / full, 0.5, 0.02);
    assert_true(eggs_audio_has_cue(rig.audio, "b"));
    edit_cues(&rig, "<Cue Name='a' Sound='missing.wav'/>");
    assert_contains(test_log_text(), "sounds.xml:2:");
    assert_near(amplitude(listen(&rig), LEFT, 100) / full, 0.5, 0.02);
    rig_close(&rig);
}

TEST(a_cue_file_of_version_1_loads_whole) {
    EggsCueFile file = {0};
    const char *path = test_source("tests/audio/stored/sounds-1.xml");
    assert_true(eggs_cue_file_load(path, &file, test_log(), NULL));
    assert_string_equal(test_log_text(), "");
    const EggsCueSettings *full = &file.cues.items[0];
    const EggsCueSettings *bare = &file.cues.items[1];
    assert_string_equal(full->variants.items[1].sound, "b.ogg");
    assert_true(full->group == EGGS_SOUND_MUSIC && full->loop && full->gap_seconds == 0.125f);
    assert_true(full->volume == 2 && full->pitch == 0.5f && full->pitch_spread == 0.25f);
    assert_true(full->near == 3 && full->far == 9 && full->priority == 7 && full->limit == 2);
    assert_true(bare->group == EGGS_SOUND_EFFECTS && !bare->loop && bare->gap_seconds == 0);
    assert_true(bare->volume == 1 && bare->pitch == 1 && bare->pitch_spread == 0);
    assert_true(bare->near == 6 && bare->far == 40 && bare->priority == 1 && bare->limit == 8);
    eggs_record_free(&eggs_cue_file_table, &file);
}
