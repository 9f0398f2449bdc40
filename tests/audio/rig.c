#include "audio/rig.h"

#include <stdlib.h>

void write_tone(const char *name, int format, int rate, int channels, double hertz,
                double seconds) {
    SF_INFO info = {.samplerate = rate, .channels = channels, .format = format};
    SNDFILE *file = sf_open(test_write(name, ""), SFM_WRITE, &info);
    assert_non_null(file);
    enum { BLOCK_FRAMES = 1024 };
    float *block = EGGS_ARENA_NEW(test_arena(), float, BLOCK_FRAMES *channels);
    int frames = (int)lround(seconds * rate);
    for (int start = 0; start < frames; start += BLOCK_FRAMES) {
        int count = frames - start < BLOCK_FRAMES ? frames - start : BLOCK_FRAMES;
        for (int i = 0; i < count * channels; i++) {
            int frame = start + i / channels;
            double turns = ldexp(hertz, i % channels) * frame / rate;
            block[i] = (float)(TONE_AMPLITUDE * sin(2 * M_PI * turns));
        }
        assert_int_equal(sf_writef_float(file, block, count), count);
    }
    sf_close(file);
}

Rig rig_create(EggsAudioOutput output, int voices) {
    setenv("ALSOFT_CONF", test_source("tests/audio/alsoft.conf"), 1);
    unsetenv("ALSOFT_DRIVERS");
    EggsContentDesc content = eggs_content_defaults();
    content.folder = test_path(".");
    content.cache_folder = test_path("../cache");
    content.importer = test_program("eggs-import");
    content.log = test_log();
    EggsError error = {0};
    EggsAudioDesc audio = eggs_audio_defaults();
    audio.content = eggs_content_create(&content, &error);
    assert_succeeds(audio.content, &error);
    audio.log = test_log();
    audio.output = output;
    audio.voices = voices;
    return (Rig){audio.content, eggs_audio_create(&audio)};
}

bool rig_load(Rig *rig, const char *cues, EggsError *error) {
    test_write("sounds.xml",
               eggs_arena_format(test_arena(), "<Sounds Version='1'>\n%s\n</Sounds>", cues));
    return eggs_audio_load_cues(rig->audio, "sounds.xml", error);
}

Rig rig_open(const char *cues, int voices) {
    Rig rig = rig_create(EGGS_AUDIO_MEMORY, voices);
    EggsError error = {0};
    assert_succeeds(rig_load(&rig, cues, &error), &error);
    return rig;
}

void rig_close(Rig *rig) {
    eggs_audio_destroy(rig->audio);
    eggs_content_destroy(rig->content);
}

Recording record(Rig *rig, double seconds) {
    Recording recording = {.frames = (int)lround(seconds * EGGS_AUDIO_RATE)};
    recording.samples = EGGS_ARENA_NEW(test_arena(), float, 2 * recording.frames);
    eggs_audio_render(rig->audio, recording.samples, recording.frames);
    return recording;
}

Recording listen(Rig *rig) {
    record(rig, 0.02);
    return record(rig, 0.1);
}

double amplitude(Recording recording, int side, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (int frame = 0; frame < recording.frames; frame++) {
        double angle = 2 * M_PI * hertz * frame / EGGS_AUDIO_RATE;
        real += recording.samples[2 * frame + side] * cos(angle);
        imaginary += recording.samples[2 * frame + side] * sin(angle);
    }
    return 2 * hypot(real, imaginary) / recording.frames;
}

double loudness(Recording recording) {
    double sum = 0;
    for (int i = 0; i < 2 * recording.frames; i++) {
        sum += (double)recording.samples[i] * recording.samples[i];
    }
    return sqrt(sum / recording.frames);
}
