#include "support/test.h"

#include "app/pacer.h"

/* Plays on a machine with these costs, and returns the ticks of each second. */
static double ticks_per_second(double frame_cost, double tick_cost, double *longest_frame) {
    EggsPacer pacer = {0};
    double elapsed = 0;
    double last_frame = 0;
    int ticks = 0;
    *longest_frame = 0;
    while (elapsed < 100) {
        eggs_pacer_begin(&pacer, last_frame);
        double ticking = 0;
        for (; eggs_pacer_take_tick(&pacer, ticking); ticks++) {
            ticking += tick_cost;
        }
        assert_true(eggs_pacer_alpha(&pacer) >= 0 && eggs_pacer_alpha(&pacer) <= 1);
        last_frame = frame_cost + ticking;
        elapsed += last_frame;
        *longest_frame = fmax(*longest_frame, last_frame);
    }
    return ticks / elapsed;
}

TEST(the_game_keeps_its_speed_at_any_ordinary_frame_rate) {
    const double rates[] = {9, 30, 59.94, 144, 1000};
    for (int i = 0; i < EGGS_COUNT(rates); i++) {
        double longest = 0;
        assert_near(ticks_per_second(1 / rates[i], 0.0005, &longest), 60, 0.2);
    }
}

TEST(a_slow_machine_slows_the_game_and_frames_do_not_grow) {
    double longest = 0;
    assert_near(ticks_per_second(0.5, 0, &longest), 2 * EGGS_PACER_MOST_TICKS, 0.2);
    assert_true(ticks_per_second(0.01, 0.04, &longest) > 20);
    assert_near(longest, 0.09, 1e-9);
}

TEST(what_is_drawn_moves_evenly_between_ticks) {
    EggsPacer pacer = {0};
    int ticks = 0;
    for (int frame = 1; frame < 500; frame++) {
        eggs_pacer_begin(&pacer, 1.0 / 144);
        while (eggs_pacer_take_tick(&pacer, 0)) {
            ticks++;
        }
        assert_near((float)ticks + eggs_pacer_alpha(&pacer), frame * 60.0 / 144, 1e-4);
    }
}
