#include "anim/baked.h"
#include "anim/figure.h"
#include "anim/playhead.h"
#include "content/fixture.h"

static const EggsModel *figure(EggsContent *content) {
    return eggs_model_get(content, figure_create(content, 1, ""));
}

TEST(time_follows_the_formula_in_every_mode_at_any_speed) {
    EggsContent *content = fixture_content();
    const EggsModel *model = figure(content);
    EggsRandom random = eggs_random_seed(1, 0);
    for (int trial = 0; trial < 300; trial++) {
        EggsPlayback playback = eggs_playback_start(WALK, (EggsPlayMode)(trial % 3));
        double time = playback.blend.time = eggs_random_float(&random, 0, 1);
        double speed = playback.speed = eggs_random_float(&random, -3, 3);
        for (int step = 0; step < 20; step++) {
            float seconds = eggs_random_float(&random, 0, step % 5 ? 0.1f : 2);
            eggs_playback_advance(&playback, 1, model, seconds);
            time += speed * seconds;
            const double expected[] = {time - floor(time), fmin(fmax(time, 0), 1),
                                       fabs(remainder(time, 2))};
            double miss = playback.blend.time - expected[playback.mode];
            assert_near(playback.mode == EGGS_PLAY_LOOP ? remainder(miss, 1) : miss, 0, 1e-4);
            assert_int_equal(eggs_playback_finished(&playback, model),
                             playback.mode == EGGS_PLAY_ONCE && (time < 0 || time > 1));
        }
    }
    eggs_content_destroy(content);
}

static void note_initial(void *text, const EggsClipEvent *event) {
    strncat(text, event->name, 1);
}

/* Steps are multiples of an eighth, so they often end exactly on an event. */
static void check_events(const EggsClip *clip, EggsPlayhead start, const char *expected) {
    enum { EIGHTHS = 26 };
    EggsRandom random = eggs_random_seed(2, 0);
    for (int trial = 0; trial < 200; trial++) {
        char heard[64] = "";
        EggsPlayhead head = start;
        for (int left = EIGHTHS; left > 0;) {
            int step = eggs_random_int(&random, 0, trial % 2 && left > 4 ? 4 : left);
            eggs_playhead_events(head, clip, (float)step / 8, note_initial, heard);
            head = eggs_playhead_advance(head, clip, (float)step / 8);
            left -= step;
        }
        assert_string_equal(heard, expected);
    }
}

TEST(each_event_comes_once_however_time_is_cut) {
    EggsContent *content = fixture_content();
    const EggsClip *walk = &figure(content)->clips[WALK];
    check_events(walk, (EggsPlayhead){0, 1, EGGS_PLAY_LOOP}, "lrelrelrel");
    check_events(walk, (EggsPlayhead){1, -1, EGGS_PLAY_LOOP}, "erlerlerle");
    check_events(walk, (EggsPlayhead){0, 1, EGGS_PLAY_ONCE}, "lre");
    check_events(walk, (EggsPlayhead){1, -1, EGGS_PLAY_ONCE}, "erl");
    check_events(walk, (EggsPlayhead){0, 1, EGGS_PLAY_PING_PONG}, "lrerlre");
    eggs_content_destroy(content);
}

TEST(a_playback_fades_between_two_clips) {
    EggsContent *content = fixture_content();
    const EggsModel *model = figure(content);
    EggsPlayback playback = eggs_playback_start(WALK, EGGS_PLAY_LOOP);
    assert_false(eggs_playback_reaches(&playback, model, 0.5f, "right"));
    eggs_playback_advance(&playback, 1, model, 0.5f);
    assert_true(eggs_playback_reaches(&playback, model, 0.01f, "right"));
    for (int i = 0; i < 2; i++) {
        eggs_playback_fade(&playback, REACH, EGGS_PLAY_ONCE, 0.8f);
        eggs_playback_advance(&playback, 1, model, 0.1f);
    }
    EggsPose *pose = eggs_pose_create(model);
    eggs_pose_sample_blend(pose, model, playback.blend);
    assert_near(pose->locals[LEGS].position.x, 0.7 * 0.75, 1e-6);
    assert_near(pose->locals[LEGS].position.z, 0.2 * 0.25, 1e-6);
    eggs_pose_destroy(pose);
    eggs_content_destroy(content);
}

TEST(baked_rows_give_the_pose_and_keep_to_their_budget) {
    EggsContent *content = fixture_content();
    const EggsModel *model = figure(content);
    EggsPose *pose = eggs_pose_create(model);
    EggsRandom random = eggs_random_seed(3, 0);
    for (size_t budget = 1000; budget <= 100000; budget *= 100) {
        EggsBakedClips baked = eggs_baked_create(model, budget);
        assert_true((size_t)(baked.row_count * baked.row_texels) <= budget);
        for (int trial = 0; trial < 200; trial++) {
            int clip = eggs_random_int(&random, -1, FIGURE_CLIPS);
            float time = eggs_random_float(&random, -0.1f, 1.1f);
            eggs_pose_sample(pose, model, clip, time);
            eggs_pose_finish(pose, model);
            float row = eggs_baked_row(&baked, clip, time);
            assert_true((int)row + 1 < baked.row_count);
            const float *hand = baked.texels + ((int)row * baked.row_texels + HAND * 3) * 4;
            for (int i = 0; i < 12; i++) {
                float mixed = eggs_lerp(hand[i], hand[i + baked.row_texels * 4], row - floorf(row));
                assert_near(mixed, pose->bones[HAND].m[i % 4 * 4 + i / 4], 1e-3);
            }
        }
        eggs_baked_free(&baked);
    }
    eggs_pose_destroy(pose);
    eggs_content_destroy(content);
}

TEST(looks_change_a_branch_of_one_instance) {
    EggsContent *content = fixture_content();
    const EggsModel *model = figure(content);
    EggsPose *pose = eggs_pose_create(model);
    assert_true(eggs_pose_hide(pose, model, "Spine", true));
    assert_true(eggs_pose_retexture(pose, model, "legs", (EggsAsset){5, 1}));
    assert_false(eggs_pose_hide(pose, model, "tail", true));
    eggs_pose_sample(pose, model, WALK, 0.5f);
    for (int i = 0; i < FIGURE_NODES; i++) {
        assert_int_equal(pose->looks[i].hidden, i == SPINE || i == HAND);
        assert_int_equal(pose->looks[i].color_map.index, i == LEGS ? 5 : 0);
    }
    eggs_pose_destroy(pose);
    eggs_content_destroy(content);
}
