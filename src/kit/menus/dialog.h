/* What the kit's screens share: a dialog with a menu of its own. */
#ifndef EGGS_KIT_MENUS_DIALOG_H
#define EGGS_KIT_MENUS_DIALOG_H

#include "eggs/kit/menus.h"
#include "eggs/ui.h"

typedef struct EggsDialog EggsDialog;

typedef struct EggsDialogKind {
    size_t size; /* of a struct that starts with an EggsDialog */
    int order;
    float width;

    /* Declares the widgets of its one panel, and acts on them. */
    void (*declare)(EggsDialog *dialog, const EggsInputFrame *input);

    /* These may be NULL. `draw` adds to the picture after the menu. */
    void (*draw)(const EggsDialog *dialog, EggsBatch *batch);
    void (*close)(EggsDialog *dialog);
} EggsDialogKind;

struct EggsDialog {
    const EggsDialogKind *kind;
    EggsApp *app;
    EggsScreen *screen;
    EggsUi *ui;
    bool deaf; /* the widgets get no input, though `declare` does */
    EggsKitAnswer *done;
    void *user;
    int answer;
    bool finished;
};

/* Messages lie over the other dialogs. */
enum { EGGS_DIALOG_MENU_ORDER = 1000, EGGS_DIALOG_MESSAGE_ORDER };

/* Returns the zeroed struct, to be filled in and then shown, or NULL if it did not open. */
void *eggs_dialog_open(EggsApp *app, const char *id, const EggsDialogKind *kind);

/* Lays it out, so that it is in the very next frame. */
void eggs_dialog_show(EggsDialog *dialog);

/* Closes it once `declare` has returned, and then tells `done`. */
void eggs_dialog_finish(EggsDialog *dialog, int answer);

/* Whether the player went back, which also makes its sound. */
bool eggs_dialog_goes_back(EggsDialog *dialog, const EggsInputFrame *input);

/* A label in a tone of its own. */
void eggs_dialog_note(EggsDialog *dialog, EggsTone tone, const char *text);

/* Plays a cue if the game has it. */
void eggs_kit_play_cue(EggsApp *app, const char *cue);

/* After eggs_ui_end: plays the cue for what the player did. */
void eggs_kit_play_feedback(EggsApp *app, const EggsUi *ui);

#endif
