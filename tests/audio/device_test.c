/* alsoft.conf makes the device a file, so these tests can take it away. */
#include "audio/rig.h"

#include "audio/audio.h"
#include "core/clock.h"

#include <sys/stat.h>
#include <unistd.h>

static void play_on(Rig *rig) {
    write_tone("a.wav", WAV, 8000, 1, 200, 0.1);
    EggsError error = {0};
    assert_succeeds(rig_load(rig, "<Cue Name='a' Sound='a.wav' Loop='true'/>", &error), &error);
    for (int frame = 0; frame < 3000 && (frame < 5 || rig->audio->device); frame++) {
        eggs_sound_play(rig->audio, "a");
        eggs_music_play(rig->audio, "a", 1);
        eggs_audio_update(rig->audio, 0.01f);
        eggs_clock_sleep(0.005);
    }
    eggs_audio_update(rig->audio, 0.01f);
    assert_false(eggs_voice_playing(rig->audio, eggs_sound_play(rig->audio, "a")));
    rig_close(rig);
    assert_int_equal(chdir("/"), 0);
}

TEST(with_no_device_the_game_plays_on_and_says_so_once) {
    assert_int_equal(chdir(test_path(".")), 0);
    Rig rig = rig_create(EGGS_AUDIO_DEVICE, 8);
    play_on(&rig);
    assert_contains(test_log_text(), "no sound device");
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 1);
}

TEST(a_device_that_disappears_is_mentioned_once) {
    assert_int_equal(chdir(test_path(".")), 0);
    assert_int_equal(mkdir("speakers", 0700), 0);
    assert_int_equal(symlink("/dev/full", "speakers/out.wav"), 0);
    Rig rig = rig_create(EGGS_AUDIO_DEVICE, 8);
    play_on(&rig);
    assert_contains(test_log_text(), "has gone");
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 1);
}

TEST(a_silent_run_still_finds_missing_files_and_cues) {
    test_write("never-decoded.ogg", "");
    Rig rig = rig_create(EGGS_AUDIO_SILENT, 8);
    assert_false(rig_load(&rig, "<Cue Name='pistol' Sound='missing.ogg'/>", NULL));
    assert_true(rig_load(&rig, "<Cue Name='pistol' Sound='never-decoded.ogg'/>", NULL));
    eggs_sound_play(rig.audio, "pistol");
    eggs_sound_play(rig.audio, "pistl");
    eggs_sound_play(rig.audio, "pistl");
    assert_contains(test_log_text(), "did you mean pistol?");
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 1);
    rig_close(&rig);
}
