/* Linked into a game in place of its loop. It does what a window's loop does, at a fixed pace, and
 * prints a line for each frame: "frame", how many times the game and the engine called the
 * allocator in it, and how many shaders have been compiled so far. */
#include "app/app.h"

#include "audio/audio.h"
#include "render/hooks.h"

#include <stdio.h>

enum { TICKS_A_FRAME = 8 };

static _Atomic int allocations;

static void look_for_edits(EggsApp *app) {
    eggs_content_poll(app->content);
    eggs_audio_reload_cues(app->audio);
    for (int i = 0; i < app->screens.count; i++) {
        if (app->screens.items[i]->stage) {
            eggs_stage_reload(app->screens.items[i]->stage);
        }
    }
}

/* NOLINTBEGIN: the linker chooses these names. */
#define COUNT(result, name, parameters, arguments)                                                 \
    result __real_##name parameters;                                                               \
    result __wrap_##name parameters;                                                               \
    result __wrap_##name parameters {                                                              \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }

COUNT(void *, malloc, (size_t size), (size))
COUNT(void *, calloc, (size_t count, size_t size), (count, size))
COUNT(void *, realloc, (void *memory, size_t size), (memory, size))
COUNT(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
COUNT(int, posix_memalign, (void **memory, size_t alignment, size_t size),
      (memory, alignment, size))
COUNT(char *, strdup, (const char *text), (text))

void __wrap_eggs_app_run(EggsApp *app);

void __wrap_eggs_app_run(EggsApp *app) {
    eggs_renderer_rehearse(app->graphics.renderer);
    while (!eggs_app_is_over(app)) {
        allocations = 0;
        look_for_edits(app);
        for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
            eggs_app_tick(app);
        }
        eggs_audio_update(app->audio, TICKS_A_FRAME * EGGS_TICK_SECONDS);
        eggs_app_draw(app, 1, TICKS_A_FRAME * EGGS_TICK_SECONDS);
        eggs_profiler_next_frame(app->profiler);
        printf("frame %d %d\n", allocations,
               (int)eggs_gpu_counts(app->graphics.gpu)->shaders_compiled);
    }
}
/* NOLINTEND */
