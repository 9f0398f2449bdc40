/* What a script plays is heard. */
#include "audio/rig.h"

#include "app/app.h"
#include "eggs/nodes.h"
#include "eggs/script.h"

#define CUES                                                                                       \
    "<Cue Name='hum' Sound='hum.wav' Loop='true'/>"                                                \
    "<Cue Name='song' Sound='hum.wav' Loop='true' Group='music' Pitch='3'/>"

enum { HERTZ = 500 };

/* Runs the code with an app whose sound goes to memory. */
static Recording hear(const char *code) {
    write_tone("hum.wav", WAV, 48000, 1, HERTZ, 1);
    test_write("main.lua",
               eggs_arena_format(test_arena(), "return {start = function()\n%s end}", code));
    Rig rig = rig_open(CUES, 8);
    EggsApp app = {.audio = rig.audio, .events = eggs_events_create()};
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsStageDesc stage_desc = eggs_stage_defaults();
    stage_desc.content = rig.content;
    stage_desc.types = types;
    stage_desc.log = test_log();
    EggsStage *stage = eggs_stage_create(&stage_desc);
    EggsScriptsDesc desc = eggs_scripts_defaults();
    desc.app = &app;
    EggsScripts *scripts = eggs_scripts_create(stage, &desc, NULL);
    EggsScene *scene = eggs_scene_create(types, NULL);
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    assert_true(
        eggs_scripts_attach(scripts, eggs_stage_place(stage, &place, NULL), "main.lua", NULL));
    eggs_stage_tick(stage);
    assert_int_equal(eggs_scripts_error_count(scripts), 0);
    Recording heard = listen(&rig);
    eggs_stage_destroy(stage);
    eggs_scene_destroy(scene);
    eggs_events_destroy(app.events);
    eggs_node_types_destroy(types);
    rig_close(&rig);
    return heard;
}

TEST(a_scripts_sound_has_its_volume_and_pitch) {
    double full = amplitude(hear("sound.play('hum')"), LEFT, HERTZ);
    assert_true(full > TONE_AMPLITUDE / 2);
    Recording changed = hear("sound.play('hum', nil, {volume = 0.5, pitch = 2})");
    assert_float_equal(amplitude(changed, LEFT, 2 * HERTZ), full / 2, full / 20);
    changed = hear("sound.play('hum'):change(nil, {volume = 0.25})");
    assert_float_equal(amplitude(changed, LEFT, HERTZ), full / 4, full / 20);
    assert_true(loudness(hear("sound.play('hum'):stop()")) < full / 100);
    assert_true(amplitude(hear("sound.music('song', 0)"), LEFT, 3 * HERTZ) > full / 2);
}

TEST(a_scripts_sound_comes_from_its_side_of_the_listener) {
    Recording heard = hear("sound.listen(vec(100)) sound.play('hum', vec(95))");
    assert_true(amplitude(heard, LEFT, HERTZ) > 2 * amplitude(heard, RIGHT, HERTZ));
}

TEST(an_unknown_cue_names_the_scripts_line) {
    hear("sound.play('humm')");
    assert_contains(test_log_text(), "main.lua:2: ");
    assert_contains(test_log_text(), "did you mean hum?");
}
