#include "eggs/kit/scores.h"

#include "core/check.h"
#include "core/text.h"
#include "eggs/schema/record.h"
#include "kit/menus/dialog.h"
#include "kit/menus/kit.h"

enum {
    MOST_SCORES = 8,
    NAME_BYTES = 32,
    NO_PLACE = -1,
    /* A player who is still firing must not click the result away. */
    DEAF_TICKS = 42
};

typedef struct Score {
    const char *name;
    int points;
} Score;

typedef struct Scores {
    const char *last_name;
    EGGS_LIST(Score) best;
} Scores;

static const EggsProperty SCORE_PROPERTIES[] = {
    {EGGS_PROPERTY(Score, name, TEXT), "Name", "", "Who made it."},
    {EGGS_PROPERTY(Score, points, INT), "Points", "0", "The score."},
};
static const EggsTable SCORE_TABLE = {EGGS_TABLE(Score, SCORE_PROPERTIES)};

static const EggsProperty SCORES_PROPERTIES[] = {
    {EGGS_PROPERTY(Scores, last_name, TEXT), "LastName", "", "Offered for the next score."},
    {EGGS_PROPERTY(Scores, best, LIST), "Score", "", "The best first.", .table = &SCORE_TABLE},
};
static const EggsTable SCORES_TABLE = {EGGS_TABLE(Scores, SCORES_PROPERTIES), "Scores"};

typedef struct ScoresDialog {
    EggsDialog dialog;
    const char *file, *result;
    bool shows_result;
    int points, place, ticks;
    char name[NAME_BYTES];
    Scores scores;
} ScoresDialog;

EggsScoresDesc eggs_scores_defaults(void) {
    return (EggsScoresDesc){.from_defaults = EGGS_FROM_DEFAULTS, .name = "scores"};
}

/* An equal score goes below the older one. */
static int place_for(const Scores *scores, int points) {
    int place = 0;
    while (place < scores->best.count && scores->best.items[place].points >= points) {
        place++;
    }
    return points > 0 && place < MOST_SCORES ? place : NO_PLACE;
}

static void add_score(ScoresDialog *table) {
    Scores *scores = &table->scores;
    Score *score = eggs_list_insert(&SCORE_TABLE, &scores->best, table->place);
    score->points = table->points;
    eggs_record_assign_text(&score->name, table->name[0] ? table->name : "Somebody");
    eggs_record_assign_text(&scores->last_name, table->name);
    while (scores->best.count > MOST_SCORES) {
        eggs_list_remove(&SCORE_TABLE, &scores->best, MOST_SCORES);
    }
}

static void declare_result(ScoresDialog *table, const EggsInputFrame *input) {
    EggsDialog *dialog = &table->dialog;
    bool placed = table->place != NO_PLACE;
    eggs_ui_title(dialog->ui, table->result);
    eggs_dialog_note(dialog, EGGS_TONE_PLAIN,
                     eggs_arena_format(eggs_app_scratch(dialog->app), "Score: %d%s", table->points,
                                       placed ? ", one of the best!" : ""));
    bool named = placed && eggs_ui_text_field(dialog->ui, "Your name", table->name, NAME_BYTES);
    if (eggs_ui_button(dialog->ui, "Continue") || named ||
        (!placed && !dialog->deaf && eggs_dialog_goes_back(dialog, input))) {
        if (placed) {
            add_score(table);
            eggs_kit_save(dialog->app, EGGS_STORAGE_SAVES, table->file, &SCORES_TABLE,
                          &table->scores);
        }
        table->shows_result = false;
        eggs_ui_reset(dialog->ui);
    }
    dialog->deaf = ++table->ticks < DEAF_TICKS;
}

static void declare_row(const ScoresDialog *table, int place) {
    EggsUi *ui = table->dialog.ui;
    EggsArena *scratch = eggs_app_scratch(table->dialog.app);
    const Score *score = place < table->scores.best.count ? &table->scores.best.items[place] : NULL;
    EggsTone tone = score ? EGGS_TONE_PLAIN : EGGS_TONE_DIM;
    eggs_ui_set_tone(ui, place == table->place ? EGGS_TONE_ACCENT : tone);
    eggs_ui_columns(ui, 3, (const float[]){1, 7, 3});
    eggs_ui_label(ui, eggs_arena_format(scratch, "%d", place + 1), EGGS_ALIGN_START);
    eggs_ui_label(ui, score ? score->name : "…", EGGS_ALIGN_START);
    eggs_ui_label(ui, score ? eggs_arena_format(scratch, "%d", score->points) : "", EGGS_ALIGN_END);
    eggs_ui_set_tone(ui, EGGS_TONE_PLAIN);
}

static void declare_scores(EggsDialog *dialog, const EggsInputFrame *input) {
    ScoresDialog *table = (ScoresDialog *)dialog;
    if (table->shows_result) {
        declare_result(table, input);
        return;
    }
    eggs_ui_title(dialog->ui, "High scores");
    for (int place = 0; place < MOST_SCORES; place++) {
        declare_row(table, place);
    }
    eggs_ui_columns(dialog->ui, 2, NULL);
    if (eggs_ui_button(dialog->ui, table->result ? "Play again" : "Play")) {
        eggs_dialog_finish(dialog, 1);
    }
    if (eggs_ui_button(dialog->ui, "Back") || eggs_dialog_goes_back(dialog, input)) {
        eggs_dialog_finish(dialog, 0);
    }
}

/* A player who closes the window instead of confirming a name keeps the place. */
static void close_scores(EggsDialog *dialog) {
    ScoresDialog *table = (ScoresDialog *)dialog;
    if (table->shows_result && table->place != NO_PLACE) {
        add_score(table);
        eggs_kit_save_at_exit(dialog->app, EGGS_STORAGE_SAVES, table->file, &SCORES_TABLE,
                              &table->scores);
    }
    eggs_record_free(&SCORES_TABLE, &table->scores);
}

void eggs_kit_open_scores(EggsApp *app, const EggsScoresDesc *desc) {
    static const EggsDialogKind kind = {.size = sizeof(ScoresDialog),
                                        .order = EGGS_DIALOG_MENU_ORDER,
                                        .width = 480,
                                        .declare = declare_scores,
                                        .close = close_scores};
    EGGS_CHECK_DEFAULTS(desc);
    ScoresDialog *table = eggs_dialog_open(app, "kit scores", &kind);
    if (!table) {
        return;
    }
    EggsArena *arena = eggs_screen_arena(table->dialog.screen);
    table->dialog.done = desc->done;
    table->dialog.user = desc->user;
    table->file = eggs_arena_copy_text(arena, desc->name);
    table->result = desc->result ? eggs_arena_copy_text(arena, desc->result) : NULL;
    table->shows_result = desc->result != NULL;
    table->points = desc->points;
    eggs_kit_load(app, EGGS_STORAGE_SAVES, table->file, &SCORES_TABLE, &table->scores);
    eggs_text_copy(table->name, sizeof table->name, table->scores.last_name);
    table->place = desc->result ? place_for(&table->scores, desc->points) : NO_PLACE;
    eggs_dialog_show(&table->dialog);
}
