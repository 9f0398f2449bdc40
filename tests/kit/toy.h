/* A game with the kit, on a fake platform, to be driven tick by tick. */
#ifndef TESTS_KIT_TOY_H
#define TESTS_KIT_TOY_H

#include "app/app.h"
#include "eggs/kit.h"
#include "platform/fake.h"
#include "support/test.h"

enum { TOY_LEFT, TOY_FIRE };

typedef struct ToyOptions {
    bool gore;
    int steering;
    int lives;
} ToyOptions;

typedef struct Toy {
    EggsApp *app;
    EggsPlatform *platform;
    ToyOptions options;
    int ticks_played;
    int answer; /* the last that toy_answer got, or -1 */
} Toy;

/* In play, Escape pauses. The toy lasts for the test. */
Toy *toy_open(void);
Toy *toy_open_with(EggsRunFlags flags, EggsPlatform *platform);
void toy_close(Toy *toy);

void toy_run(Toy *toy, int ticks);

/* Taps controls by name, with spaces between them; those of a pad are on pad 0. */
void toy_press(Toy *toy, const char *controls);
bool toy_shows(const Toy *toy, const char *screen);

/* All the text of the dialog on top, with a | after each piece. */
const char *toy_dialog_text(const Toy *toy);

EggsKitAnswer toy_answer;

/* The toy's stored files, such as "settings.xml". One that is absent reads as "". */
const char *toy_stored(const char *name);
void toy_store(const char *name, const char *text);

#endif
