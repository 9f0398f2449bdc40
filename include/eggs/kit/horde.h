/* A horde: bodies in a stage's crowd that share a model, and that the stage steers, animates, draws
 * and hashes. A member is its body: eggs_crowd_remove takes it out of the horde too. A game that
 * outgrows this keeps its own rows, with eggs_steer and eggs_draw_models. */
#ifndef EGGS_KIT_HORDE_H
#define EGGS_KIT_HORDE_H

#include "eggs/nav/steering.h"
#include "eggs/stage/world.h"

EGGS_BEGIN_C

typedef struct EggsHorde EggsHorde;

typedef struct EggsHordeDesc {
    uint32_t from_defaults;
    const char *name;  /* of its system; NULL takes "horde", or "horde 2" and so on */
    const char *model; /* a file in the content folder */
    const char *clip;  /* that members loop; NULL for none */
    EggsColor tint;    /* white */
    float scale;       /* of the model; 1 */
    EggsNavGrid *grid; /* for hunting round walls, or NULL. It must outlive the horde */
    EggsBodyDesc body; /* what each member starts as. It reports no contacts by default */
    EggsAgent agent;
} EggsHordeDesc;

EggsHordeDesc eggs_horde_defaults(void);

/* The horde is a system of the stage, and goes with it; dropping the system removes its bodies.
 * NULL if the model does not load, lacks the clip, or the name is taken. */
EggsHorde *eggs_horde_create(EggsStage *stage, const EggsHordeDesc *desc, EggsError *error);

/* Returns the new member's body, or zero if the crowd refuses it. */
EggsBody eggs_horde_add(EggsHorde *horde, EggsVec2 position, EggsError *error);

/* Members whose bodies were removed are counted, and listed, until the stage next ticks. The game
 * may write to the agents, which are oldest first and last until then or the next eggs_horde_add.
 */
int eggs_horde_count(const EggsHorde *horde);
EggsAgent *eggs_horde_agents(EggsHorde *horde);

/* One member's agent, which lasts as long; NULL if the body is not, or no longer, a member. */
EggsAgent *eggs_horde_agent(EggsHorde *horde, EggsBody member);

/* Change how one member looks: its tint, and the clip that it fades to looping. They fail for a
 * body that is no member, and a clip that the model lacks. */
bool eggs_horde_set_tint(EggsHorde *horde, EggsBody member, EggsColor tint);
bool eggs_horde_play(EggsHorde *horde, EggsBody member, const char *clip, EggsError *error);

/* Sends every member after the nearest of these goals, round walls if there is a grid; with none
 * they stop. Call it each tick. Goals past EGGS_FLOW_MAX_GOALS are ignored. */
void eggs_horde_hunt(EggsHorde *horde, const EggsVec2 *goals, int count);

/* The member whose centre is nearest to a point and less than `reach` from it, or zero. */
EggsBody eggs_horde_nearest(const EggsHorde *horde, EggsVec2 point, float reach);

EGGS_END_C

#endif
