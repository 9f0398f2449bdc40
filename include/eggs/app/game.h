/* A game describes itself and hands over its main function:
 *
 *     int main(int argc, char **argv) {
 *         EggsAppDesc app = eggs_app_defaults();
 *         app.name = "toy";
 *         app.screen.tick = tick;
 *         app.screen.draw = draw;
 *         return eggs_app_main(&app, argc, argv);
 *     }
 *
 * Main thread only. */
#ifndef EGGS_APP_GAME_H
#define EGGS_APP_GAME_H

#include "eggs/app/screen.h"
#include "eggs/audio.h"
#include "eggs/input/devices.h"
#include "eggs/render/renderer.h"

EGGS_BEGIN_C

typedef enum EggsOutcome { EGGS_UNFINISHED, EGGS_WON, EGGS_LOST } EggsOutcome;

/* All that it points to must outlive the run. Each function may be NULL. */
typedef struct EggsAppDesc {
    uint32_t from_defaults;
    const char *name;    /* of the program, and of its folders for settings and saves */
    const char *version; /* the game's own; a replay from another one may differ */
    const char *title;   /* of the window; NULL takes the project's, or the name */
    const char *summary; /* for --help */

    /* Its folder, with a project.xml. A relative one lies in ../share/eggs from the program, or
     * else is the folder that the program was built in. --project, and then a packed game's own
     * pack, come first. NULL for a program with no content. */
    const char *project;
    EggsCanvas canvas; /* the units of 2D drawing and of the pointer */
    bool forward;      /* it takes the forward path at any quality, unless --renderer is given */
    const EggsAction *actions;
    int action_count;

    /* The game's own flags: the property "MaxSpeed" of this table is --max-speed, and may be a
     * bool, an int, a float, a choice or text. `flags` is the record that receives them. */
    const EggsTable *flags_table;
    void *flags;

    void *user; /* for eggs_app_user */
    bool (*add_types)(EggsNodeTypes *types, EggsError *error);

    /* Loads what the whole game needs and opens the first screen. `stop` is called even if it
     * fails, after the screens are closed. */
    bool (*start)(EggsApp *app, EggsError *error);
    void (*stop)(EggsApp *app);

    /* Opened after `start` if it has a function: all that a program of one screen needs. */
    EggsScreenDesc screen;

    uint64_t (*hash)(EggsApp *app, uint64_t hash); /* what play reads outside its screens */
    void (*report)(EggsApp *app);                  /* adds to --report, as the run ends */
} EggsAppDesc;

EggsAppDesc eggs_app_defaults(void);

/* Reads the flags, runs the game, prints any error, and returns the exit status. */
int eggs_app_main(const EggsAppDesc *desc, int argc, char **argv);

/* These last for the run. The renderer is NULL in a run with no picture. */
void *eggs_app_user(const EggsApp *app);
EggsLog *eggs_app_log(const EggsApp *app);
EggsJobs *eggs_app_jobs(const EggsApp *app);
EggsProfiler *eggs_app_profiler(const EggsApp *app);
EggsEvents *eggs_app_events(const EggsApp *app);
EggsContent *eggs_app_content(const EggsApp *app);
EggsInput *eggs_app_input(const EggsApp *app);
EggsAudio *eggs_app_audio(const EggsApp *app);
EggsRenderer *eggs_app_renderer(const EggsApp *app);
const EggsCanvas *eggs_app_canvas(const EggsApp *app);

/* Memory that lasts until the end of this tick or this frame's drawing. */
EggsArena *eggs_app_scratch(const EggsApp *app);

/* The run's seed, from which all of play's random numbers must come, and the ticks so far. */
uint64_t eggs_app_seed(const EggsApp *app);
int64_t eggs_app_ticks(const EggsApp *app);

/* Whether the game should go straight to play, as it does with --headless or --bot. A replay
 * answers as its recording did. */
bool eggs_app_skips_menus(const EggsApp *app);

/* Whether any of the game's own flags was given, even at its default, so that the game can go
 * straight to what they ask for. Call it while starting; a replay answers as its recording did. */
bool eggs_app_has_own_flags(EggsApp *app);

/* Sets the report's outcome. A run that skips its menus ends with this tick. */
void eggs_app_finish(EggsApp *app, EggsOutcome outcome);

/* End the run with this tick: well, or with an error and exit status 1. */
void eggs_app_quit(EggsApp *app);
void eggs_app_fail(EggsApp *app, const EggsError *error);

/* From the descriptor's `report`: adds a key to the JSON. */
void eggs_app_report_number(EggsApp *app, const char *key, double value);
void eggs_app_report_text(EggsApp *app, const char *key, const char *text);

EGGS_END_C

#endif
