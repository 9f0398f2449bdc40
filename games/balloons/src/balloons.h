/* Balloons: throw darts at balloons before they drift away.
 *
 *   main.c     the actions, and loading        rules.c   one game, a tick at a time
 *   play.c     the screen that runs a game     draw.c    how it looks
 *   title.c    the title screen     bot.c     a player for tests */
#ifndef BALLOONS_H
#define BALLOONS_H

#include <eggs/eggs.h>

/* Lengths are in units of the canvas, with y down. The sprites are painted at twice that size. */
enum { WIDTH = 1280, HEIGHT = 720 };
#define ART_SCALE 0.5f
#define CANNON eggs_vec2(WIDTH / 2.0f, HEIGHT - 76)

enum { THROW, LEFT, RIGHT, UP, DOWN };

/* The layer of the nearest hill, behind which balloons rise, and of all that is before it. */
enum { FOREGROUND = 1 };

typedef enum Kind { RED, YELLOW, GREEN, BLUE, PURPLE, GOLD, BOMB, KINDS } Kind;

/* content/rules.xml; the table in rules.c explains each number. */
typedef struct Wave {
    int bunches, most;
    float seconds, speed, size, sway, golds, bombs;
} Wave;

typedef struct Rules {
    int lives, bomb_lives, points, gold_points, life_points, hits_a_step, best_multiplier;
    float reload_seconds, triple_seconds, rest_seconds, dart_speed, dart_spin, gravity, aim_speed;
    EGGS_LIST(Wave) waves;
} Rules;

/* What is loaded once, for every screen. */
typedef struct Assets {
    Rules rules;
    EggsAsset font;
    EggsPicture balloons[KINDS], string, dart, scrap, crosshair, cannon, stand, title;
    EggsPicture sky, scenery[4];
    EggsFlipbook pop;
    EggsBitMask *balloon_masks[KINDS], *dart_mask;
    int latest_score; /* for --report */
} Assets;

typedef struct Balloon {
    Kind kind;
    EggsVec2 start;
    float age, speed, size, sway, phase;
} Balloon;

typedef struct Dart {
    EggsVec2 start, velocity;
    float age;
    int pops;
    int golden; /* 1 after a gold balloon: it defuses bombs, and a miss costs nothing */
} Dart;

typedef struct Pop {
    Kind kind;
    EggsVec2 position;
    float age;
    int points;
} Pop;

enum { MAX_BALLOONS = 128, MAX_DARTS = 64, MAX_POPS = 32 };

typedef struct Game {
    const Assets *assets;
    EggsAudio *audio;
    EggsRandom random;
    EggsOutcome outcome;
    int score, lives, streak, wave, bunches;
    float age, wave_age, since_press, since_throw, since_hurt, triple_seconds;
    EggsVec2 aim;
    int balloon_count, dart_count, pop_count;
    Balloon balloons[MAX_BALLOONS];
    Dart darts[MAX_DARTS];
    Pop pops[MAX_POPS]; /* the latest, in a ring */
} Game;

extern const EggsTable RULES_TABLE;

void game_start(Game *game, const Assets *assets, EggsAudio *audio, EggsRandom random);
void game_tick(Game *game, const EggsInputFrame *input);
uint64_t game_hash(const Game *game, uint64_t hash);
int game_multiplier(const Game *game);

/* Flight is a formula of age, so hits, drawing and the bot can all ask about any moment. */
EggsSprite balloon_sprite(const Assets *assets, const Balloon *balloon, float seconds_on);
EggsSprite dart_sprite(const Assets *assets, const Dart *dart, float seconds_on);
Dart dart_toward(const Rules *rules, EggsVec2 aim);

/* `behind` is how long before the last tick to show. */
void draw_game(EggsBatch *batch, const Game *game, float behind, bool playing);
void draw_title(EggsBatch *batch, const Assets *assets, float seconds, bool with_name);
void draw_scenery(EggsBatch *batch, const Assets *assets, float seconds);

void bot_play(const Game *game, EggsInputFrame *input);

/* The title and play replace each other. The scores lie over either; `result` may be NULL. */
void switch_screen(EggsApp *app, EggsScreenDesc screen);
void open_title(EggsApp *app);
void open_play(EggsApp *app);
void open_scores(EggsApp *app, const char *result, int points);

#endif
