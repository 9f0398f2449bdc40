#include "eggs/kit/loading.h"

#include "core/check.h"
#include "core/path.h"
#include "eggs/app/stored.h"
#include "eggs/content/cook.h"
#include "eggs/sprite/shapes.h"
#include "eggs/ui.h"

/* Little of a tick: the importers are other processes, and work on between ticks. */
static const float COOK_SECONDS = 0.004f;
static const float BAR_EASING = 0.2f;
static const float SPINNER_HEIGHT = 72;
static const float HOPS_A_SECOND = 1.4f;

/* Loading that is over sooner than this shows only the plain background, and so does not flash. */
enum { QUIET_TICKS = 6, FADE_TICKS = 10, DOTS = 5, NOTE_LINES = 3 };

typedef struct Loading {
    EggsLoadingDesc desc;
    EggsUi *ui;
    EggsCook *cook; /* NULL once cooking is over */
    int cooked_files, steps_done, ticks;
    float shown;
    int spinner;
    bool hurried; /* the player has read enough */
} Loading;

EggsLoadingDesc eggs_loading_defaults(void) {
    return (EggsLoadingDesc){.from_defaults = EGGS_FROM_DEFAULTS, .title = "Loading", .cook = true};
}

static bool open_loading(EggsScreen *screen, void *state, EggsError *error) {
    Loading *loading = state;
    EggsApp *app = eggs_screen_app(screen);
    loading->desc = *(const EggsLoadingDesc *)eggs_screen_user(screen);
    const char *title = loading->desc.title;
    loading->desc.title = eggs_arena_copy_text(eggs_screen_arena(screen), title ? title : "");
    const char *note = loading->desc.note;
    loading->desc.note = eggs_arena_copy_text(eggs_screen_arena(screen), note ? note : "");
    loading->ui = eggs_screen_ui(screen);
    if (!loading->desc.cook || !eggs_content_folder(eggs_app_content(app))) {
        return true;
    }
    loading->cook = eggs_cook_create(eggs_app_content(app), NULL, error);
    return loading->cook != NULL;
}

static void close_loading(EggsScreen *screen, void *state) {
    (void)screen;
    Loading *loading = state;
    eggs_cook_destroy(loading->cook);
}

/* How long cooking takes is not in the seed, so the replay says when it ends. */
static void cook(Loading *loading, EggsApp *app) {
    uint8_t more = eggs_cook_step(loading->cook, COOK_SECONDS);
    eggs_app_journal(app, &more, sizeof more);
    if (!more) {
        loading->cooked_files = eggs_cook_progress(loading->cook).total;
        eggs_cook_destroy(loading->cook);
        loading->cook = NULL;
    }
}

/* From 0 to 1, how much of its least time has passed. */
static float waited(const Loading *loading) {
    float seconds = (float)loading->ticks * EGGS_TICK_SECONDS;
    float least = loading->desc.min_seconds;
    return loading->hurried || !(seconds < least) ? 1 : seconds / least;
}

static bool work(EggsScreen *screen, Loading *loading, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    const EggsLoadingDesc *desc = &loading->desc;
    if (loading->cook) {
        cook(loading, app);
        return true;
    }
    if (desc->step && loading->steps_done < desc->steps) {
        return desc->step(app, desc->user, loading->steps_done++, error);
    }
    if (waited(loading) < 1) {
        return true;
    }
    eggs_screen_close(screen);
    return !desc->finish || desc->finish(app, desc->user, error);
}

static void declare_panel(Loading *loading) {
    EggsCookProgress files = {loading->cooked_files, loading->cooked_files, .file = ""};
    files = loading->cook ? eggs_cook_progress(loading->cook) : files;
    float total = eggs_max((float)(files.total + loading->desc.steps), 1);
    float done = eggs_min((float)(files.done + loading->steps_done) / total, waited(loading));
    loading->shown = eggs_lerp(loading->shown, done, BAR_EASING);

    EggsUi *ui = loading->ui;
    EggsPanel panel = eggs_panel_defaults();
    panel.framed = false;
    panel.width = 560;
    eggs_ui_begin(ui, NULL);
    eggs_ui_begin_panel(ui, &panel);
    loading->spinner = eggs_ui_space(ui, SPINNER_HEIGHT);
    eggs_ui_title(ui, loading->desc.title);
    if (loading->desc.note[0]) {
        eggs_ui_paragraph(ui, loading->desc.note, EGGS_ALIGN_CENTER, NOTE_LINES);
    }
    eggs_ui_bar(ui, "", loading->shown);
    eggs_ui_set_tone(ui, EGGS_TONE_DIM);
    eggs_ui_label(ui, eggs_path_name(files.file), EGGS_ALIGN_CENTER);
    eggs_ui_end_panel(ui);
    eggs_ui_end(ui);
}

static void tick_loading(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Loading *loading = state;
    loading->hurried = loading->hurried || eggs_menu_pressed(input, EGGS_MENU_ACCEPT);
    loading->ticks++;
    EggsError error;
    if (!work(screen, loading, &error)) {
        eggs_app_fail(eggs_screen_app(screen), &error);
    }
    declare_panel(loading);
}

/* Dots that hop one after another. */
static void draw_spinner(EggsBatch *batch, EggsRect room, float seconds, EggsColor color) {
    float radius = room.height / 7;
    for (int dot = 0; dot < DOTS; dot++) {
        float place = (float)dot - (DOTS - 1) / 2.0f;
        float hop =
            eggs_max(eggs_sin((seconds * HOPS_A_SECOND - place / (2 * DOTS)) * EGGS_TAU), 0);
        EggsVec2 center = {room.x + room.width / 2 + 3 * radius * place,
                           room.y + room.height - radius - hop * room.height / 2};
        eggs_batch_add_circle(batch, center, radius, 0, color);
    }
}

static void draw_loading(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Loading *loading = state;
    const EggsTheme *theme = eggs_ui_theme(loading->ui);
    EggsBatch *batch = drawing->batch;
    EggsColor background = theme->panel;
    background.a = 1;
    eggs_batch_add_rect(batch, eggs_batch_bounds(batch), background);

    float ticks = (float)loading->ticks + drawing->alpha;
    eggs_batch_set_opacity(batch, eggs_clamp((ticks - QUIET_TICKS) / FADE_TICKS, 0, 1));
    eggs_ui_draw(loading->ui, batch);
    draw_spinner(batch, eggs_ui_space_rect(loading->ui, loading->spinner),
                 ticks * EGGS_TICK_SECONDS, theme->accent);
}

static bool load_at_once(EggsApp *app, const EggsLoadingDesc *desc, EggsError *error) {
    for (int step = 0; desc->step && step < desc->steps; step++) {
        if (!desc->step(app, desc->user, step, error)) {
            return false;
        }
    }
    return !desc->finish || desc->finish(app, desc->user, error);
}

bool eggs_loading_open(EggsApp *app, const EggsLoadingDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if (eggs_app_skips_menus(app)) {
        return load_at_once(app, desc, error);
    }
    EggsLoadingDesc copy = *desc;
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = "loading";
    screen.state_size = sizeof(Loading);
    screen.user = &copy;
    screen.open = open_loading;
    screen.close = close_loading;
    screen.tick = tick_loading;
    screen.draw = draw_loading;
    return eggs_screen_open(app, &screen, error) != NULL;
}
