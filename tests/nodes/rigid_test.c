#include "support/staging.h"

#include <stdio.h>

#define GRAVITY 9.81
#define FLOOR "<RigidBodyNode Name='floor' Motion='static' Size='100 2 100' Position='0 -1 0'/>"

typedef struct Yard {
    TestStage test;
    EggsRigid *world;
    EggsActor root;
} Yard;

static Yard open_yard(const char *nodes) {
    Yard yard = {test_stage_open()};
    yard.world = eggs_stage_rigid(yard.test.stage);
    yard.root = test_place(&yard.test, "yard.xml", nodes);
    return yard;
}

static EggsActor actor(const Yard *yard, const char *path) {
    EggsActor found = eggs_actor_find(yard->test.stage, yard->root, path);
    assert_true(found.generation);
    return found;
}

static EggsVec3 place(const Yard *yard, const char *path) {
    return eggs_actor_position(yard->test.stage, actor(yard, path));
}

static EggsRigidBody body(const Yard *yard, const char *path) {
    return eggs_actor_rigid_body(yard->test.stage, actor(yard, path));
}

static float joint_position(const Yard *yard, const char *path) {
    EggsRigidJoint joint = eggs_actor_rigid_joint(yard->test.stage, actor(yard, path));
    assert_true(joint.generation);
    return eggs_rigid_joint_position(yard->world, joint);
}

static void set(const Yard *yard, const char *path, const char *name, const char *text) {
    EggsError error;
    assert_succeeds(eggs_actor_set_text(yard->test.stage, actor(yard, path), name, text, &error),
                    &error);
}

TEST(a_node_stands_still_until_there_is_a_world_and_then_falls_with_its_children) {
    Yard yard = {test_stage_open()};
    yard.root = test_place(&yard.test, "yard.xml",
                           "<ObjectNode Name='shelf' Rotation='0 30 40' Scale='2 2 2'>"
                           "<RigidBodyNode Name='crate'><ObjectNode Name='lid' Position='1 0 0'/>"
                           "</RigidBodyNode></ObjectNode>");
    EggsVec3 lid = place(&yard, "shelf/crate/lid");
    test_tick(&yard.test, 10);
    assert_near(place(&yard, "shelf/crate").y, 0, 0);
    eggs_stage_rigid(yard.test.stage);
    test_tick(&yard.test, 60);
    lid.y -= (float)GRAVITY / 2;
    assert_near(eggs_vec3_distance(place(&yard, "shelf/crate/lid"), lid), 0, 0.03);
    EggsActor found = eggs_actor_of_rigid_body(yard.test.stage, body(&yard, "shelf/crate"));
    assert_string_equal(eggs_actor_node(yard.test.stage, found)->name, "crate");
    test_stage_close(&yard.test);
}

TEST(shapes_rest_at_their_scaled_sizes) {
    Yard yard = open_yard(
        FLOOR "<RigidBodyNode Name='box' Position='0 3 0' Size='2 1 2' Scale='1 3 1'/>"
              "<RigidBodyNode Name='ball' Shape='sphere' Position='5 3 0' Scale='2 -2 2'/>"
              "<RigidBodyNode Name='pill' Shape='capsule' Position='10 3 0' Rotation='0 0 90'/>"
              "<RigidBodyNode Name='table' Position='15 3 0'>"
              "<Part Position='0 -1 0' Size='0.5 3 3' Rotation='0 0 90'/></RigidBodyNode>");
    test_tick(&yard.test, 150);
    assert_near(place(&yard, "box").y, 1.5, 0.01);
    assert_near(place(&yard, "ball").y, 1, 0.01);
    assert_near(eggs_actor_matrix(yard.test.stage, actor(&yard, "ball")).m[5], -2, 0.01);
    assert_near(place(&yard, "pill").y, 0.5, 0.01);
    assert_near(place(&yard, "table").y, 1.25, 0.01);
    set(&yard, "box", "Scale", "1 1 1");
    test_tick(&yard.test, 90);
    assert_near(place(&yard, "box").y, 0.5, 0.01);
    test_stage_close(&yard.test);
}

TEST(a_mirrored_model_is_solid_from_above) {
    test_write("slab.obj", "v -4 1 -4\nv -4 1 4\nv 4 1 4\nv 4 1 -4\nf 1 2 3\nf 1 3 4\n");
    Yard yard = open_yard(
        "<RigidBodyNode Name='slab' Motion='static' Shape='mesh' Model='slab.obj' Scale='-1 2 1'/>"
        "<RigidBodyNode Name='crate' Position='1 4 0'/>"
        "<CharacterNode Name='hero' Position='-2 4 0'/>");
    test_tick(&yard.test, 120);
    assert_near(place(&yard, "crate").y, 2.5, 0.01);
    assert_near(place(&yard, "hero").y, 2, 0.01);
    test_stage_close(&yard.test);
}

TEST(a_character_rides_a_moved_node_and_turns_without_losing_its_footing) {
    Yard yard = open_yard("<RigidBodyNode Name='lift' Motion='moved' Size='4 1 4'>"
                          "<RigidBodyNode Name='crate' Position='0 1 1.3' Friction='2'/>"
                          "</RigidBodyNode><CharacterNode Name='hero' Position='0 0.5 0'/>");
    test_tick(&yard.test, 10);
    for (int tick = 1; tick <= 120; tick++) {
        EggsVec3 to = {(float)tick / 120, (float)tick / 60, 0};
        eggs_actor_set_position(yard.test.stage, actor(&yard, "lift"), to, NULL);
        set(&yard, "hero", "Rotation", tick % 2 ? "0 90 0" : "0 -90 0");
        assert_true(eggs_rigid_ground(yard.world, body(&yard, "hero")).generation);
        test_tick(&yard.test, 1);
    }
    test_tick(&yard.test, 60);
    assert_near(eggs_vec3_distance(place(&yard, "lift"), eggs_vec3(1, 2, 0)), 0, 1e-5);
    assert_near(eggs_vec3_distance(place(&yard, "hero"), eggs_vec3(1, 2.5f, 0)), 0, 0.02);
    /* As the lift stops, the crate flies on for 2 v / g seconds. */
    assert_near(place(&yard, "lift/crate").x, 1 + 0.5 * 2 / GRAVITY, 0.02);
    assert_near(place(&yard, "lift/crate").y, 3, 0.01);
    eggs_rigid_set_velocity(yard.world, body(&yard, "lift"), eggs_vec3(0, 0, 1));
    test_tick(&yard.test, 60);
    assert_near(place(&yard, "lift").z, 1, 1e-4);
    test_stage_close(&yard.test);
}

TEST(a_chain_of_nested_bodies_hangs_from_where_its_scene_is_moved) {
    Yard yard = open_yard("<RigidBodyNode Name='upper' Position='1 0 0' Size='1 .2 .2' Damping='2'>"
                          "<BallJointNode Name='pin' Position='-1 0 0'/>"
                          "<RigidBodyNode Name='lower' Position='2 0 0' Size='1 .2 .2' Damping='2'>"
                          "<HingeJointNode Name='knee' Position='-1 0 0' Other='upper'/>"
                          "</RigidBodyNode></RigidBodyNode>");
    test_tick(&yard.test, 20);
    eggs_actor_set_position(yard.test.stage, yard.root, eggs_vec3(10, 20, 0), NULL);
    test_tick(&yard.test, 600);
    assert_near(eggs_vec3_distance(place(&yard, "upper"), eggs_vec3(10, 19, 0)), 0, 0.03);
    assert_near(eggs_vec3_distance(place(&yard, "upper/lower"), eggs_vec3(10, 17, 0)), 0, 0.03);
    test_stage_close(&yard.test);
}

TEST(limits_count_from_the_scene_even_after_a_sleep) {
    Yard yard = open_yard("<HingeJointNode Name='hinge' Body='door' Limited='true' Low='-30'"
                          " High='60' MotorSpeed='20' MotorForce='1000'/>"
                          "<RigidBodyNode Name='door' Position='1 0 0'/>");
    test_tick(&yard.test, 60);
    assert_near(joint_position(&yard, "hinge"), 20 * EGGS_DEGREES, 0.01);
    eggs_actor_set_awake(yard.test.stage, yard.root, false, NULL);
    test_tick(&yard.test, 30);
    eggs_actor_set_awake(yard.test.stage, yard.root, true, NULL);
    set(&yard, "door", "Mass", "2");
    test_tick(&yard.test, 240);
    assert_near(place(&yard, "door").y, sin(M_PI / 3), 0.01);
    set(&yard, "hinge", "MotorSpeed", "-90");
    test_tick(&yard.test, 120);
    assert_near(place(&yard, "door").y, -0.5, 0.01);
    eggs_actor_destroy(yard.test.stage, actor(&yard, "hinge"));
    test_tick(&yard.test, 60);
    assert_true(place(&yard, "door").y < -5);
    test_stage_close(&yard.test);
}

TEST(springs_ropes_sliders_and_welds_hold_their_loads) {
    Yard yard = open_yard(
        "<RigidBodyNode Name='bob' Position='0 -2 0' Mass='5'/>"
        "<SpringJointNode Name='spring' Body='bob' Damping='30'/>"
        "<RigidBodyNode Name='bucket' Position='5 -1 0'/>"
        "<SpringJointNode Name='rope' Position='5 0 0' Body='bucket' BodyAnchor='0 0.5 0'"
        " Stiffness='0' Damping='0' Limited='true' High='3'/>"
        "<RigidBodyNode Name='gate' Position='10 0 0'>"
        "<SliderJointNode Name='rail' Axis='0 1 0' Limited='true' Low='-1.5'/></RigidBodyNode>"
        "<RigidBodyNode Name='sign' Position='15 0 0'><FixedJointNode "
        "Name='nail'/></RigidBodyNode>");
    test_tick(&yard.test, 300);
    assert_near(place(&yard, "bob").y, -2 - 5 * GRAVITY / 100, 0.01);
    assert_near(place(&yard, "bucket").y, -3.5, 0.01);
    assert_near(joint_position(&yard, "gate/rail"), -1.5, 0.01);
    assert_near(place(&yard, "sign").y, 0, 0.001);
    test_stage_close(&yard.test);
}

typedef struct Diary {
    EggsStage *stage;
    char text[200];
} Diary;

static void note_crossing(void *user, const EggsEvent *event) {
    Diary *diary = user;
    const EggsTriggerEvent *crossing = event->data;
    size_t used = strlen(diary->text);
    snprintf(diary->text + used, sizeof diary->text - used, "%s %s %s;", crossing->signal,
             strchr(event->name, ' ') + 1, eggs_actor_node(diary->stage, crossing->visitor)->name);
}

TEST(triggers_report_crossings_by_mask_and_once) {
    Yard yard = open_yard("<RigidTriggerNode Name='a' Position='0 -5 0' Signal='high' Mask='1'/>"
                          "<RigidTriggerNode Name='b' Position='0 -20 0' Signal='low' Once='true'/>"
                          "<CharacterNode Name='hero'/>"
                          "<RigidBodyNode Name='ghost' Position='0 9 0' Layer='2'/>");
    Diary diary = {yard.test.stage};
    EggsEvents *events = eggs_stage_events(yard.test.stage);
    eggs_events_subscribe(events, EGGS_EVENT_TRIGGER_ENTER, note_crossing, &diary);
    eggs_events_subscribe(events, EGGS_EVENT_TRIGGER_LEAVE, note_crossing, &diary);
    test_tick(&yard.test, 240);
    assert_string_equal(diary.text, "high enter hero;high leave hero;low enter hero;");
    test_stage_close(&yard.test);
}

TEST(what_cannot_be_is_refused_with_its_line_with_or_without_a_world) {
    static const char *const cases[][2] = {
        {"<RigidBodyNode Name='a' Scale='0 1 1'/>", "the size must be"},
        {"<RigidBodyNode Name='a' Position='1e9 0 0'/>", "the position must be"},
        {"<RigidBodyNode Name='a' Shape='mesh' Model='a.obj'/>", "static or moved"},
        {"<RigidBodyNode Name='a' Shape='mesh' Motion='static'/>", "needs a Model"},
        {"<CharacterNode Name='a' Plane='xz'/>", "cannot be held to XZ"},
        {"<HingeJointNode Name='a'/>", "must lie under a RigidBodyNode"},
        {"<RigidBodyNode Name='b'/><HingeJointNode Name='a' Body='b' Axis='0 0 0'/>", "Axis"},
        {"<RigidBodyNode Name='b'/><BallJointNode Name='a' Body='b' Other='b'/>", "itself"},
    };
    TestStage test = test_stage_open();
    for (int i = 0; i < 2 * EGGS_COUNT(cases); i++) {
        if (i == EGGS_COUNT(cases)) {
            eggs_stage_rigid(test.stage);
        }
        const char *file = eggs_arena_format(test_arena(), "bad%d.xml", i);
        const char *text = test_place_error(&test, file, cases[i % EGGS_COUNT(cases)][0]);
        assert_contains(text, ".xml:2: ");
        assert_contains(text, cases[i % EGGS_COUNT(cases)][1]);
    }
    test_stage_close(&test);
}

TEST(two_stages_keep_one_hash_until_a_body_is_pushed) {
    const char *nodes = FLOOR "<RigidBodyNode Name='a' Position='0 1 0' Rotation='10 20 30'/>"
                              "<RigidBodyNode Name='b' Position='0.3 3 0' Bounce='0.5'/>";
    Yard yards[] = {open_yard(nodes), open_yard(nodes)};
    for (int tick = 0; tick < 90; tick++) {
        test_tick(&yards[0].test, 1);
        test_tick(&yards[1].test, 1);
        assert_int_equal(eggs_stage_hash(yards[0].test.stage, 0),
                         eggs_stage_hash(yards[1].test.stage, 0));
    }
    eggs_rigid_impulse(yards[0].world, body(&yards[0], "a"), eggs_vec3(0.001f, 0, 0));
    assert_int_not_equal(eggs_stage_hash(yards[0].test.stage, 0),
                         eggs_stage_hash(yards[1].test.stage, 0));
    test_stage_close(&yards[0].test);
    test_stage_close(&yards[1].test);
}

TEST(a_joint_whose_ends_are_the_wrong_way_round_is_warned_of) {
    Yard right =
        open_yard("<RigidBodyNode Name='frame' Motion='static'/>"
                  "<RigidBodyNode Name='door'><HingeJointNode Other='frame'/></RigidBodyNode>");
    test_stage_close(&right.test);
    assert_null(strstr(test_log_text(), "holds nothing"));
    Yard wrong =
        open_yard("<RigidBodyNode Name='door'/><RigidBodyNode Name='frame' Motion='static'>"
                  "<HingeJointNode Other='door'/></RigidBodyNode>");
    test_stage_close(&wrong.test);
    assert_contains(test_log_text(), "make 'door' its Body, and 'frame' its Other");
}
