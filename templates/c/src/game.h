/* What the files of the game share. */
#ifndef GAME_H
#define GAME_H

#include <eggs/eggs.h>

/* In the order of the table in main.c. */
enum { LEFT, RIGHT, UP, DOWN, FIRE };

/* Bits that say what a body is. Hedges are 1, and content/hero.xml sets the heroes'. */
enum { HERO_LAYER = 2, SLIME_LAYER = 4 };

/* What lasts from round to round. */
typedef struct Game {
    int players;
    int gardens, wins; /* made so far; and won in a row */
    const char *scene; /* to try out in place of a level, or empty */
} Game;

typedef struct Hero {
    EggsActor actor;
    EggsVec2 position;
    float heading;
    EggsHealth health;
    EggsWeapon gun;
} Hero;

/* One round: the state of the screen of play. */
typedef struct Play {
    EggsApp *app;
    EggsStage *stage;
    EggsRandom random;
    EggsActor scene; /* with --scene, in place of the next four */
    EggsLevel *level;
    EggsTiles *tiles;
    EggsNavGrid *grid;
    EggsNavFinder *finder;
    EggsHorde *slimes;
    EggsVec2 start, goal;
    Hero heroes[EGGS_MAX_PLAYERS];
    int hero_count;
    int round, score;
    bool won;

    /* Only for looks. */
    EggsGroupRig camera;
    EggsShake shake;
} Play;

/* play.c */
EggsScreenDesc play_screen(void);
void play_burst(Play *play, EggsVec2 position, EggsColor color);

/* garden.c */
bool garden_make(Play *play, const char *scene, EggsError *error);
void garden_free(Play *play);

/* slimes.c */
bool slimes_make(Play *play, EggsError *error);
void slimes_tick(Play *play, const EggsVec2 *heroes, int count);

/* hero.c */
bool hero_add(Play *play, EggsError *error);
void hero_tick(Play *play, int player, const EggsInputFrame *input);
EggsColor hero_color(int player);

/* egg.c: an EggNode's properties, and the event that it sends when a hero takes it. */
typedef struct Egg {
    float reach, heals;
    bool wins;
} Egg;

#define EGG_TAKEN "egg taken"

bool egg_add_type(EggsNodeTypes *types, EggsError *error);

/* hud.c and bot.c */
void hud_draw(EggsScreen *screen, void *state, const EggsDrawing *drawing);
void bot_press(EggsScreen *screen, void *state, EggsInputFrame *input);
EggsVec2 way_to_goal(const Play *play, EggsVec2 from);

#endif
