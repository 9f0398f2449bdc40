#include "support/test.h"

enum { MOST_ITEMS = 500, GRAIN = 7 };

static void mark_chunk(void *user, int begin, int end, int thread) {
    (void)thread;
    for (int i = begin; i < end; i++) {
        ((int *)user)[i] += begin + 1;
    }
}

TEST(every_item_is_done_once_in_the_same_chunk_with_any_threads) {
    const int thread_counts[] = {1, 2, 5};
    for (int which = 0; which < EGGS_COUNT(thread_counts); which++) {
        EggsJobs *jobs = eggs_jobs_create(thread_counts[which]);
        assert_int_equal(eggs_jobs_threads(jobs), thread_counts[which]);
        for (int count = 0; count < MOST_ITEMS; count++) {
            int marks[MOST_ITEMS] = {0};
            eggs_jobs_for(jobs, count, GRAIN, mark_chunk, marks);
            for (int i = 0; i < MOST_ITEMS; i++) {
                assert_int_equal(marks[i], i < count ? i / GRAIN * GRAIN + 1 : 0);
            }
        }
        eggs_jobs_destroy(jobs);
    }
}

static void use_no_grain(void) {
    eggs_jobs_for(NULL, 1, 0, mark_chunk, NULL);
}

TEST(a_grain_of_zero_is_a_programmers_mistake) {
    assert_true(test_aborts(use_no_grain));
}
