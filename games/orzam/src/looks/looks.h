/* How play looks and sounds. Nothing here changes it, and a run with no picture skips it all. */
#ifndef ORZAM_LOOKS_LOOKS_H
#define ORZAM_LOOKS_LOOKS_H

#include "rules/world.h"

enum { MOST_CORPSES = 384, SPLATTERS = 6, FACES = 3 };

typedef enum Effect {
    EFFECT_BLOOD,
    EFFECT_STUFFING,
    EFFECT_SPARKS,
    EFFECT_MUZZLE,
    EFFECT_PUFF,
    EFFECT_EXPLOSION,
    EFFECT_SPARKLE,
    EFFECT_COUNT
} Effect;

typedef struct Assets {
    EggsAsset monkeys[EGGS_MAX_PLAYERS], bears[BEAR_KIND_COUNT], items[ITEM_KIND_COUNT];
    EggsAsset weapons[MOST_WEAPONS], weapon_pictures[MOST_WEAPONS];
    EggsAsset cannon, door, locked_door, gate, faces[FACES];
    EggsAsset effects[EFFECT_COUNT], splatters[SPLATTERS];
} Assets;

typedef struct Corpse {
    BearKind kind;
    EggsVec2 position;
    float heading, scale;
    int64_t tick; /* of its death */
} Corpse;

/* What belongs to one player's view. */
typedef struct Viewer {
    EggsFollowRig rig;
    EggsShake shake;
    EggsView view; /* without the shake */
    EggsBox2
        sight; /* around the floor that it shows, with room for what stands or shines into it */
    EggsPose *pose;
    EggsVoice motor;
} Viewer;

/* A bear as the renderer reads it. */
typedef struct BearRow {
    EggsVec3 position;
    float heading, scale;
    EggsColor tint, flash;
    EggsClipBlend animation;
    int bear; /* its row in the world, if it lives */
} BearRow;

typedef struct Looks {
    const World *world; /* NULL until it is opened */
    EggsApp *app;
    EggsContent *content;
    EggsAudio *audio;
    EggsEffects *effects;
    EggsRandom random;
    Assets assets;
    Viewer viewers[EGGS_MAX_PLAYERS];
    EggsPose *cannon_pose;
    BearRow *bear_rows;           /* room for all the living and the dead */
    Corpse corpses[MOST_CORPSES]; /* a ring */
    int corpses_ever, splatters_ever;
    float bears_in_sight; /* smoothed over frames */
    int drops_landed;     /* since the last splatter */
    float until_moan, until_siren;
    char message[96]; /* shown in every view */
    float message_seconds;
} Looks;

/* The share of its health below which a monkey is in danger. */
#define LOW_HEALTH 0.3f

extern const EggsColor player_colors[EGGS_MAX_PLAYERS];
extern const char *const player_names[EGGS_MAX_PLAYERS];

/* looks.c: `looks` starts zeroed. Close it even after a failure. */
bool looks_open(Looks *looks, const World *world, EggsScreen *screen, EggsError *error);
void looks_close(Looks *looks);
void looks_step(Looks *looks, float seconds);
void looks_draw(Looks *looks, const EggsDrawing *drawing);
void looks_add_light(EggsDrawList *list, EggsVec3 position, EggsColor color, float radius,
                     float intensity);
/* The colour, fading with the seconds since a blow. */
EggsColor looks_flash(EggsColor color, float seconds_since);
void looks_turn_node(EggsPose *pose, const EggsModel *model, const char *name, EggsVec3 axis,
                     float radians);

/* assets.c */
bool assets_load(Looks *looks, EggsScreen *screen, EggsError *error);

/* spectacle.c: particles, sounds and messages for what the rules announce. */
void spectacle_show(void *user, const EggsEvent *event);
void spectacle_step(Looks *looks, float seconds);

/* cameras.c: moves the cameras and the listeners, and adds a view for each player. */
void cameras_open(Looks *looks);
void cameras_follow(Looks *looks, const EggsDrawing *drawing);
bool cameras_may_see(const Looks *looks, EggsVec2 point);
EggsVec2 cameras_point_at(void *user, EggsVec2 pixel, EggsVec2 size);

/* monkeys.c, bears.c, fittings.c and gates.c */
void monkeys_draw(Looks *looks, const EggsDrawing *drawing);
EggsVec2 monkey_drawn_position(const World *world, int player, float alpha);
EggsVec3 monkey_muzzle(const World *world, int player);
void bears_draw(Looks *looks, const EggsDrawing *drawing);
void fittings_draw(Looks *looks, const EggsDrawing *drawing);
void gates_draw(const Looks *looks, const EggsDrawing *drawing);

/* hud.c and chart.c */
void hud_draw(const Looks *looks, const EggsDrawing *drawing);
void hud_add_label(EggsBatch *batch, const char *text, EggsVec2 position, EggsAlign align,
                   float size, EggsColor color);
void chart_draw_minimap(const Looks *looks, EggsBatch *batch, EggsRect area, int player);
void chart_draw_outline(const World *world, EggsBatch *batch, EggsRect area);

#endif
