#include "eggs/kit/shooter.h"
#include "eggs/schema.h"
#include "support/test.h"

static EggsWeaponRules usual_rules(void) {
    EggsWeaponRules rules;
    eggs_record_init(&eggs_weapon_rules_table, &rules);
    return rules;
}

static int count_shots(EggsWeapon *weapon, const EggsWeaponRules *rules, int ticks) {
    int shots = 0;
    for (int tick = 0; tick < ticks; tick++) {
        shots +=
            eggs_weapon_step(weapon, rules, true, false, EGGS_TICK_SECONDS) == EGGS_WEAPON_FIRED;
    }
    return shots;
}

TEST(the_rate_of_fire_is_not_rounded_to_ticks_and_waits_for_the_spin) {
    EggsWeaponRules rules = usual_rules();
    rules.clip = 1000;
    rules.interval = 0.075f;
    rules.spin_up_seconds = 0.5f;
    EggsWeapon weapon = eggs_weapon_start(&rules, 0);
    assert_int_equal(count_shots(&weapon, &rules, 29), 0);
    assert_near(count_shots(&weapon, &rules, 900), 15 / 0.075, 1);
}

TEST(no_round_is_made_or_lost_whatever_is_pressed) {
    EggsWeaponRules rules = usual_rules();
    EggsRandom random = eggs_random_seed(1, 0);
    EggsWeapon weapon = eggs_weapon_start(&rules, 2);
    int rounds = 30;
    int clicks = 0;
    for (int tick = 0; tick < 50000; tick++) {
        bool trigger = eggs_random_chance(&random, 0.7f);
        bool reload = eggs_random_chance(&random, 0.01f);
        bool was_reloading = weapon.reloading > 0;
        EggsWeaponEvent event =
            eggs_weapon_step(&weapon, &rules, trigger, reload, EGGS_TICK_SECONDS);
        assert_false(event == EGGS_WEAPON_FIRED && (was_reloading || !trigger));
        assert_false(event == EGGS_WEAPON_CLICKED && rounds > 0);
        clicks += event == EGGS_WEAPON_CLICKED;
        rounds -= event == EGGS_WEAPON_FIRED;
        rounds +=
            eggs_random_chance(&random, 0.001f) ? eggs_weapon_add_clips(&weapon, &rules, 2) : 0;
        assert_int_equal(weapon.loaded + weapon.spare, rounds);
        assert_in_range(weapon.loaded, 0, rules.clip);
    }
    assert_true(clicks > 0);
    eggs_weapon_add_clips(&weapon, &rules, INT32_MAX);
    assert_int_equal(weapon.spare, 100);
}

TEST(a_ray_pierces_soft_bodies_up_to_its_count_and_stops_at_others) {
    EggsCrowdDesc desc = eggs_crowd_defaults();
    EggsCrowd *crowd = eggs_crowd_create(&desc);
    for (int i = 1; i <= 5; i++) {
        EggsBodyDesc body = eggs_body_defaults();
        body.position = eggs_vec2(0.3f, -2 * (float)i);
        body.layer = i == 4 ? 1 : 2;
        eggs_crowd_add(crowd, &body, NULL);
    }
    EggsWeaponRules rules = usual_rules();
    EggsRandom random = eggs_random_seed(1, 0);
    for (rules.targets = 1; rules.targets <= 6; rules.targets++) {
        EggsWeaponRay ray = eggs_weapon_trace(crowd, &rules, eggs_vec2(0, 0), 0, NULL, 2, &random);
        assert_int_equal(ray.hit_count, rules.targets < 4 ? rules.targets : 4);
        assert_near(ray.hits[ray.hit_count - 1].distance, 2 * ray.hit_count - 0.4, 0.02);
        assert_near(ray.end.y, 0.4 - 2 * ray.hit_count, 0.02);
    }
    rules.spread = 0.2f;
    float widest = 0;
    for (int shot = 0; shot < 200; shot++) {
        EggsWeaponRay ray = eggs_weapon_trace(crowd, &rules, eggs_vec2(50, 0), 0, NULL, 2, &random);
        assert_near(eggs_vec2_distance(ray.end, eggs_vec2(50, 0)), rules.range, 1e-3);
        widest = eggs_max(widest, fabsf(eggs_direction_heading(ray.direction)));
    }
    assert_near(widest, 0.195, 0.0051);
    eggs_crowd_destroy(crowd);
}
