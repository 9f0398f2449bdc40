#include "eggs/kit/shooter.h"
#include "eggs/schema.h"
#include "support/test.h"

static void walk(EggsCrowd *crowd, EggsBody walker, EggsVec2 velocity, EggsDoor *door,
                 const EggsDoorRules *rules, int *events) {
    for (int tick = 0; tick < 150; tick++) {
        events[eggs_door_step(door, rules, crowd, EGGS_TICK_SECONDS)]++;
        eggs_crowd_set_velocity(crowd, walker, velocity, NULL);
        eggs_crowd_step(crowd, EGGS_TICK_SECONDS);
    }
}

TEST(a_door_on_any_side_stops_a_walker_until_it_is_unlocked_and_shuts_behind) {
    EggsLevelDesc layout = eggs_level_defaults();
    EggsLevel *level = eggs_level_generate(&layout, NULL);
    EggsDoorRules rules;
    eggs_record_init(&eggs_door_rules_table, &rules);
    for (EggsSide side = EGGS_SIDE_NORTH; side <= EGGS_SIDE_WEST; side++) {
        EggsCrowdDesc desc = eggs_crowd_defaults();
        EggsCrowd *crowd = eggs_crowd_create(&desc);
        EggsDoor door;
        EggsDoorPlace place = {.tile = 0, .side = side, .key_tile = 1};
        assert_true(eggs_door_start(&door, &rules, crowd, level, (EggsTilesetInfo){16, 4, 3},
                                    &place, NULL));
        EggsVec2 outward = eggs_side_direction(side);
        EggsBodyDesc body = eggs_body_defaults();
        body.position =
            eggs_vec2_add_scaled(eggs_vec2_add_scaled(door.center, outward, -5), door.along, 1.2f);
        EggsBody walker = eggs_crowd_add(crowd, &body, NULL);
        int events[4] = {0};

        walk(crowd, walker, eggs_vec2_scale(outward, 5), &door, &rules, events);
        assert_near(
            eggs_vec2_dot(eggs_vec2_sub(eggs_crowd_position(crowd, walker), door.center), outward),
            -0.7, 0.02);
        assert_int_equal(events[EGGS_DOOR_REFUSES], 1);

        door.locked = 0;
        walk(crowd, walker, eggs_vec2_scale(outward, 5), &door, &rules, events);
        walk(crowd, walker, eggs_vec2(0, 0), &door, &rules, events);
        assert_true(eggs_vec2_dot(eggs_vec2_sub(eggs_crowd_position(crowd, walker), door.center),
                                  outward) > 5);
        assert_int_equal(events[EGGS_DOOR_OPENS], 1);
        assert_int_equal(events[EGGS_DOOR_CLOSES], 1);
        assert_true(eggs_crowd_ray(
            crowd, eggs_crowd_position(crowd, walker), body.position,
            &(EggsCrowdFilter){eggs_crowd_filter_defaults().from_defaults, 1, .polygons = true},
            NULL));

        place.tile = -1;
        assert_false(eggs_door_start(&door, &rules, crowd, level, (EggsTilesetInfo){16, 4, 3},
                                     &place, NULL));
        eggs_crowd_destroy(crowd);
    }
    eggs_level_destroy(level);
}
