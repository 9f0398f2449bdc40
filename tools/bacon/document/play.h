/* Running a scene in its game, as a separate process. */
#ifndef BACON_PLAY_H
#define BACON_PLAY_H

#include "core/process.h"
#include "document/problems.h"

/* Starts zeroed. */
typedef struct Play {
    EggsProcess process;
    size_t read; /* of its output */
    EggsPath project;
    bool asked_for_scene;
    Problems messages;
} Play;

/* Runs `eggs run PROJECT --scene FILE`; or `eggs view FILE` where there is no game. A game that has
 * no --scene is started again without it. */
bool play_start(Play *play, const Workspace *workspace, const char *scene, EggsError *error);

/* Gathers what it has printed into `messages`, and returns whether it is still running. */
bool play_poll(Play *play);
bool play_running(const Play *play);
void play_stop(Play *play);

/* Makes a small playable game with `eggs new`. */
bool play_create_game(const char *folder, bool in_lua, EggsError *error);

#endif
