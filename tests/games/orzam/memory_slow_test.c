/* Level after level of bot play leaves nothing behind. */
#include "games/orzam/session.h"

#include <malloc.h>
#include <stdlib.h>

enum { TICKS_PER_MINUTE = 60 * EGGS_TICKS_PER_SECOND, SLACK_BYTES = 16 * 1024 };

/* glibc keeps some freed blocks of each small size for the thread, and counts them as in use. They
 * can come to 230 KiB, so the cache is filled before each measurement. */
static void fill_thread_cache(void) {
    enum { SIZE_STEP = 16, LARGEST_CACHED = 1032, BLOCKS = 32 };
    for (size_t size = 8; size <= LARGEST_CACHED; size += SIZE_STEP) {
        void *volatile blocks[BLOCKS];
        for (int i = 0; i < BLOCKS; i++) {
            blocks[i] = malloc(size);
        }
        for (int i = 0; i < BLOCKS; i++) {
            free(blocks[i]);
        }
    }
}

static size_t bytes_in_use(void) {
    fill_thread_cache();
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

/* Measured in the same small arena each time, since levels differ in size. */
static size_t bytes_between_levels(Session *session) {
    session->game.setup.horde = 1;
    assert_true(play_open(session->app, NULL));
    session_run(session, 2);
    session->game.setup.horde = 0;
    return bytes_in_use();
}

/* Until the level ends or this many ticks have passed; returns how many did. */
static int play_level(Session *session, int level, int most_ticks) {
    eggs_screen_close(eggs_screen_find(session->app, "result"));
    session->game.level = level;
    assert_true(play_open(session->app, NULL));
    int ticks = 0;
    for (; ticks < most_ticks && !session_shows(session, "result"); ticks++) {
        session_run(session, 1);
    }
    return ticks;
}

TEST(memory_does_not_grow_from_level_to_level) {
    const char *minutes = getenv("ORZAM_SOAK_MINUTES");
    long ticks = (minutes ? strtol(minutes, NULL, 10) : 1) * TICKS_PER_MINUTE;
    int longest = minutes ? 10 * TICKS_PER_MINUTE : TICKS_PER_MINUTE / 6;
    Session *session = session_open((Setup){4, EASY, 1}, 1);
    session->app->flags.bot = true;
    for (int level = 1; level <= 3; level++) {
        play_level(session, level, longest);
    }
    size_t before = bytes_between_levels(session);
    for (int level = 0; ticks > 0; level++) {
        ticks -= play_level(session, 1 + level % 3, longest);
    }
    assert_true(session->game.score.kills > 50);
    size_t after = bytes_between_levels(session);
    print_message("%zu bytes before, and %zu after\n", before, after);
    assert_true(after < before + SLACK_BYTES);
    session_close(session);
}
