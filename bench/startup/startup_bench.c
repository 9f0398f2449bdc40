/* The wall time from starting a process to the end of the first frame of a game's menu, on low
 * quality. It runs eggs-bench again, whose game takes the path that a window's does, loading screen
 * included, on a fake platform. So only opening the window and the sound device is left out. */
#include "games/games.h"

#include "core/number.h"
#include "core/path.h"
#include "core/process.h"
#include "platform/fake.h"

#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, MOST_TICKS_A_FRAME = 8 };

static const BenchGame *const games[] = {&bench_orzam, &bench_wilds};

/* Prints the clock, which processes share, once the menu shows. */
static void reach_menu(Bench *bench, const BenchGame *game) {
    EggsRunFlags flags = game_flags(WIDTH, HEIGHT);
    flags.headless = flags.bot = false;
    EggsApp *app = game_open(bench, game, &flags, eggs_fake_open(WIDTH, HEIGHT, 1));
    if (!app) {
        return;
    }
    double start = eggs_clock_seconds();
    for (bool loading = true; loading && !eggs_app_is_over(app);) {
        eggs_clock_sleep(start + (double)app->ticks * EGGS_TICK_SECONDS - eggs_clock_seconds());
        double due = (eggs_clock_seconds() - start) * EGGS_TICKS_PER_SECOND - (double)app->ticks;
        game_run_frame(app, (int)fmin(fmax(due + 1, 1), MOST_TICKS_A_FRAME));
        loading = eggs_screen_find(app, "loading") != NULL;
    }
    /* A menu declares its widgets in its first tick. */
    game_run_frame(app, 1);
    puts(eggs_number_fixed_text(eggs_clock_seconds(), 6).text);
    game_close(bench, app);
}

static double time_start(void *name) {
    EggsPath program = eggs_path_join(eggs_path_program_folder().text, "eggs-bench");
    const char *arguments[] = {program.text, "startup", "--only", name, NULL};
    const EggsProcessOptions options = {.arguments = arguments, .capture_output = true};
    EggsProcess process;
    double start = eggs_clock_seconds();
    if (!eggs_process_start(&process, &options, NULL)) {
        return NAN;
    }
    eggs_process_wait(&process, -1);
    double end = NAN;
    bool ran =
        process.status == 0 && eggs_number_read_double(eggs_buffer_text(&process.output), &end);
    eggs_process_free(&process);
    return ran ? 1000 * (end - start) : NAN;
}

int startup_bench(Bench *bench, int count, char **arguments) {
    int only = -1;
    EggsOption options[] = {{"--only", EGGS_OPTION_CHOICE, &only, "orzam|wilds",
                             "reach that menu, and print the clock"}};
    int status = 0;
    if (!bench_begin(bench, options, EGGS_COUNT(options), count, arguments, &status)) {
        return status;
    }
    if (only >= 0) {
        reach_menu(bench, games[only]);
        return bench_end(bench);
    }
    BenchSide sides[] = {{time_start, (char[]){"orzam"}}, {time_start, (char[]){"wilds"}}};
    for (int i = 0; i < EGGS_COUNT(sides) && !bench->quick; i++) {
        /* Cooks it, and fills the driver's cache. */
        time_start(sides[i].user);
    }
    bench_measure(bench, sides, EGGS_COUNT(sides));
    bench_report_ratio(bench, fmax(sides[0].ms, sides[1].ms), NULL, NAN);
    for (int i = 0; i < EGGS_COUNT(games); i++) {
        game_report(bench, games[i], "ms", sides[i].ms);
    }
    return bench_end(bench);
}
