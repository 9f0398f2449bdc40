/* A loading screen that counts primes, a little in each tick, and then opens the next screen. */
#include <eggs/eggs.h>

enum { STEPS = 200, NUMBERS_A_STEP = 5000 };

static bool count_primes(EggsApp *app, void *primes, int step, EggsError *error) {
    (void)app;
    (void)error;
    for (int number = step * NUMBERS_A_STEP; number < (step + 1) * NUMBERS_A_STEP; number++) {
        int factor = 2;
        while (factor * factor <= number && number % factor != 0) {
            factor++;
        }
        *(int *)primes += number >= 2 && factor * factor > number;
    }
    return true;
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    const char *text =
        eggs_arena_format(eggs_app_scratch(eggs_screen_app(screen)),
                          "There are %d primes below a million.", *(int *)eggs_screen_user(screen));
    eggs_batch_add_text(drawing->batch, text, eggs_vec2(400, 340), NULL);
}

static bool show_result(EggsApp *app, void *primes, EggsError *error) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = "result";
    screen.user = primes;
    screen.draw = draw;
    return eggs_screen_open(app, &screen, error);
}

static bool start(EggsApp *app, EggsError *error) {
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.title = "Counting primes";
    loading.user = eggs_app_user(app);
    loading.steps = STEPS;
    loading.step = count_primes;
    loading.finish = show_result;
    return eggs_loading_open(app, &loading, error);
}

int main(int argc, char **argv) {
    int primes = 0;
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-loading";
    app.user = &primes;
    app.start = start;
    return eggs_app_main(&app, argc, argv);
}
