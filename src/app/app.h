/* The inside of an app, for its own files, `kit`, and tests that drive it tick by tick. */
#ifndef EGGS_APP_APP_H
#define EGGS_APP_APP_H

#include "app/flags.h"
#include "app/graphics.h"
#include "app/home.h"
#include "app/replay.h"
#include "core/array.h"
#include "eggs/schema/project.h"
#include "platform/platform.h"

struct EggsScreen {
    EggsApp *app;
    EggsScreenDesc desc;
    EggsScreenMode mode;
    EggsArena *arena;
    void *state;
    EggsStage *stage; /* NULL until it is asked for */
    EggsUi *ui;       /* the same */
    EGGS_ARRAY(EggsAsset) assets;
    bool closed;
    bool ticking; /* it is taking part in this tick, or did in the last */
};

struct EggsApp {
    EggsAppDesc desc;
    EggsRunFlags flags;
    EggsLog *log;
    EggsJobs *jobs;
    EggsProfiler *profiler;
    EggsEvents *events;
    EggsArena *scratch;
    EggsNodeTypes *types;
    EggsPack *pack; /* NULL unless the app opened one for its project */
    EggsProject *project;
    EggsContent *content;
    EggsPlatform *platform; /* NULL in a headless run */
    EggsInput *input;
    EggsAudio *audio;

    EggsDrawList *list;
    EggsBatch *batch;
    EggsGraphics graphics; /* all NULL if none is wanted */

    EGGS_ARRAY(EggsScreen *) screens; /* from the bottom up */
    EGGS_ARRAY(EggsScreen *) visited; /* a copy, for while their functions change that */
    EggsInputFrame frame;
    int64_t ticks;
    bool skips_menus;
    bool started, stopping;
    EggsOutcome outcome;
    EggsError failure; /* the first; its code is EGGS_ERROR_NONE while all is well */
    EggsBuffer report;
    int reloads; /* how many files have been reloaded */

    EggsRecorder *recorder;
    EggsReplay *replay;
    bool replay_may_differ; /* it is from another release */
    bool replay_has_differed;
};

/* app.c */

/* The built-in types and then the game's, the first of which has the index `first_own`. */
EggsNodeTypes *eggs_app_make_types(const EggsAppDesc *desc, int *first_own, EggsError *error);

/* Makes everything and starts the game, whose flags must be initialised. A test passes a fake
 * `platform`, which the app then owns, and gets a picture only if it asks for a screenshot. */
EggsApp *eggs_app_create(const EggsAppDesc *desc, const EggsRunFlags *flags, EggsPlatform *platform,
                         EggsError *error);
void eggs_app_destroy(EggsApp *app);

/* The picture's size in pixels. */
EggsVec2 eggs_app_size(const EggsApp *app);

/* tick.c */

/* Hands the platform's events to the input. */
void eggs_app_poll(EggsApp *app);

/* Runs one tick, unless the run is over. */
void eggs_app_tick(EggsApp *app);
bool eggs_app_is_over(const EggsApp *app);
uint64_t eggs_app_hash(EggsApp *app);

/* draw.c */

/* Fills the draw list and the batch, and draws them if there is a picture. */
void eggs_app_draw(EggsApp *app, float alpha, float seconds);

/* loop.c */

void eggs_app_run(EggsApp *app);

/* results.c */

/* Ends the recording, and writes the screenshot and the report. A failure goes to `failure`. */
void eggs_app_write_results(EggsApp *app);
void eggs_app_report_bool(EggsApp *app, const char *key, bool value);

/* screen.c */

/* Copies the screens to `visited`. */
void eggs_app_list_screens(EggsApp *app);
void eggs_app_free_closed_screens(EggsApp *app);

/* journal.c */

/* Opens the replay, taking its seed and flags, and the recording. */
bool eggs_app_open_journal(EggsApp *app, EggsError *error);
void eggs_app_end_recording(EggsApp *app);

/* Records the tick's hash, and holds it to the replay's. */
void eggs_app_check_tick(EggsApp *app);

#endif
