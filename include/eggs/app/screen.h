/* Screens: a menu, a level, a dialog. Each tick the running ones are given the input, from the
 * bottom up, and each frame the visible ones are drawn in that order. Main thread only. */
#ifndef EGGS_APP_SCREEN_H
#define EGGS_APP_SCREEN_H

#include "eggs/input/frame.h"
#include "eggs/sprite/batch.h"
#include "eggs/stage/world.h"
#include "eggs/ui/ui.h"

EGGS_BEGIN_C

typedef struct EggsApp EggsApp;

/* It lasts until its `close` has returned. */
typedef struct EggsScreen EggsScreen;

/* From the bottom up. */
typedef enum EggsScreenKind {
    EGGS_SCREEN_BACKDROP, /* never gets input, and runs on beneath dialogs */
    EGGS_SCREEN_PLAIN,
    EGGS_SCREEN_DIALOG, /* while it runs, the plain screens and dialogs beneath are frozen */
    EGGS_SCREEN_OVERLAY
} EggsScreenKind;

typedef enum EggsScreenMode {
    EGGS_SCREEN_RUNNING,
    EGGS_SCREEN_FROZEN, /* drawn, but not ticked */
    EGGS_SCREEN_HIDDEN  /* neither */
} EggsScreenMode;

/* What a screen draws into. */
typedef struct EggsDrawing {
    EggsDrawList *list; /* 3D, which all screens share */
    EggsBatch *batch;   /* 2D, over it, set to the app's canvas */
    EggsVec2 size;      /* of the picture, in pixels */
    float alpha;        /* how far through the last tick to show things; 1 while frozen */
    float seconds;      /* since the last frame, for cameras and other looks; 0 while frozen */
} EggsDrawing;

/* Each function may be NULL. `state` is `state_size` zeroed bytes that the screen owns. */
typedef struct EggsScreenDesc {
    uint32_t from_defaults;
    const char *id;      /* copied; no two open screens share one */
    EggsScreenKind kind; /* plain */
    int order;           /* within its kind, higher lies over lower, and later over earlier */
    bool hides_cursor;   /* while it runs, for a screen that draws its own */
    size_t state_size;
    void *user; /* for eggs_screen_user */

    bool (*open)(EggsScreen *screen, void *state, EggsError *error);
    void (*close)(EggsScreen *screen, void *state); /* also after an `open` that failed */

    /* All of play happens here, and in the screen's stage, which is ticked next. */
    void (*tick)(EggsScreen *screen, void *state, const EggsInputFrame *input);

    /* It must change nothing that play reads. The screen's stage is drawn next. */
    void (*draw)(EggsScreen *screen, void *state, const EggsDrawing *drawing);

    /* With --bot, presses actions before each tick. It is not called in a replay, so it must change
     * nothing that play reads, random generators included. */
    void (*bot)(EggsScreen *screen, void *state, EggsInputFrame *input);

    /* Folds in all that play reads, but for the screen's stage. */
    uint64_t (*hash)(EggsScreen *screen, void *state, uint64_t hash);
} EggsScreenDesc;

EggsScreenDesc eggs_screen_defaults(void);

/* Calls `open` now; the first tick is the next one. NULL if that fails or the id is taken. */
EggsScreen *eggs_screen_open(EggsApp *app, const EggsScreenDesc *desc, EggsError *error);

/* Opens it in place of any screen that has its id. If that fails, so does the run, and the result
 * is NULL. */
EggsScreen *eggs_screen_switch(EggsApp *app, const EggsScreenDesc *desc);

/* It stops now, which frees its id, and is freed when the tick ends. NULL is allowed. The run ends
 * when only backdrops and overlays are left. */
void eggs_screen_close(EggsScreen *screen);

/* NULL if no open screen has this id. */
EggsScreen *eggs_screen_find(const EggsApp *app, const char *id);

/* A screen that is set running gets its first tick with the next input, so that one key press never
 * reaches two screens in turn. The mode that is read counts the dialogs above. */
void eggs_screen_set_mode(EggsScreen *screen, EggsScreenMode mode);
EggsScreenMode eggs_screen_mode(const EggsScreen *screen);

EggsApp *eggs_screen_app(const EggsScreen *screen);
void *eggs_screen_state(const EggsScreen *screen);
void *eggs_screen_user(const EggsScreen *screen);

/* What is freed with the screen, after its `close`: memory; a reference to an asset, which is
 * returned; and a stage, which is made when it is first asked for and goes before `close`. */
EggsArena *eggs_screen_arena(const EggsScreen *screen);
EggsAsset eggs_screen_keep(EggsScreen *screen, EggsAsset asset);
EggsStage *eggs_screen_stage(EggsScreen *screen);

/* The screen's menu, in the game's theme and on the app's canvas. It is made when it is first asked
 * for and freed after `close`. Never NULL: if the theme cannot be loaded, the run fails. */
EggsUi *eggs_screen_ui(EggsScreen *screen);

EGGS_END_C

#endif
