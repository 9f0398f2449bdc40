/* Running ORZAM or Wilds inside a benchmark, with a picture and no window. */
#ifndef BENCH_GAMES_GAMES_H
#define BENCH_GAMES_GAMES_H

#include "app/app.h"
#include "bench.h"

typedef struct BenchGame {
    const char *name;
    EggsAppDesc (*describe)(void); /* its `user` is new, and the caller's to free */
} BenchGame;

extern const BenchGame bench_orzam, bench_wilds;

/* The bot plays seed 1, on low quality. */
EggsRunFlags game_flags(int width, int height);

/* `platform` may be NULL. Returns NULL if it fails the benchmark. */
EggsApp *game_open(Bench *bench, const BenchGame *game, const EggsRunFlags *flags,
                   EggsPlatform *platform);

/* Fails the benchmark if the game or the GPU has failed. */
void game_close(Bench *bench, EggsApp *app);

/* Runs this many ticks, as the loop does. */
void game_tick(EggsApp *app, int ticks);

/* The same, and draws a frame to its end. */
void game_run_frame(EggsApp *app, int ticks);

/* Reports GAME_KEY. */
void game_report(Bench *bench, const BenchGame *game, const char *key, double value);

#endif
