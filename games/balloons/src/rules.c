#include "balloons.h"

static const EggsProperty WAVE_PROPERTIES[] = {
    {EGGS_PROPERTY(Wave, bunches, INT), "Bunches", "10", "How many bunches rise.", 1, 1000},
    {EGGS_PROPERTY(Wave, most, INT), "Most", "3", "The most balloons in a bunch.", 1, 8},
    {EGGS_PROPERTY(Wave, seconds, FLOAT), "Seconds", "2", "The time between bunches.", 0.1, 60},
    {EGGS_PROPERTY(Wave, speed, FLOAT), "Speed", "90", "How fast they rise.", 10, 1000},
    {EGGS_PROPERTY(Wave, size, FLOAT), "Size", "1", "How large they are.", 0.2, 2},
    {EGGS_PROPERTY(Wave, sway, FLOAT), "Sway", "20", "How far they drift aside.", 0, 100},
    {EGGS_PROPERTY(Wave, golds, FLOAT), "Golds", "0", "A bunch's chance of a gold one.", 0, 1},
    {EGGS_PROPERTY(Wave, bombs, FLOAT), "Bombs", "0", "A bunch's chance of a bomb.", 0, 1},
};
static const EggsTable WAVE_TABLE = {EGGS_TABLE(Wave, WAVE_PROPERTIES)};

#define RULE(member, kind) EGGS_PROPERTY(Rules, member, kind)
static const EggsProperty RULES_PROPERTIES[] = {
    {RULE(lives, INT), "Lives", "10", "An escape costs one; a wave gives one back.", 1, 20},
    {RULE(bomb_lives, INT), "BombLives", "2", "What popping a bomb costs.", 0, 20},
    {RULE(points, INT), "Points", "10", "For a dart's first pop; twice for its next.", 0, 1000},
    {RULE(gold_points, INT), "GoldPoints", "50", "The same for gold, or a defused bomb.", 0, 1000},
    {RULE(life_points, INT), "LifePoints", "500", "For each life left at the end.", 0, 10000},
    {RULE(hits_a_step, INT), "HitsAStep", "4", "Hits in a row that raise the multiplier.", 1, 99},
    {RULE(best_multiplier, INT), "BestMultiplier", "5", "Where the multiplier stops.", 1, 10},
    {RULE(reload_seconds, FLOAT), "ReloadSeconds", "0.35", "Between throws.", 0.05, 5},
    {RULE(triple_seconds, FLOAT), "TripleSeconds", "6", "Of golden darts, three at once.", 0, 60},
    {RULE(rest_seconds, FLOAT), "RestSeconds", "2", "Before each wave.", 0, 10},
    {RULE(dart_speed, FLOAT), "DartSpeed", "1150", "Toward the crosshair.", 500, 2000},
    {RULE(dart_spin, ANGLE), "DartSpin", "900", "In a second.", 0, 3600},
    {RULE(gravity, FLOAT), "Gravity", "900", "On darts.", 100, 2000},
    {RULE(aim_speed, FLOAT), "AimSpeed", "800", "Of the crosshair, by keys or pad.", 100, 5000},
    {RULE(waves, LIST), "Wave", "", "In order.", .table = &WAVE_TABLE},
};
const EggsTable RULES_TABLE = {EGGS_TABLE(Rules, RULES_PROPERTIES), "Rules"};

static const float MARGIN = 70; /* past the canvas's edge, things are out of sight */
static const float BUNCH_SPACING = 95;
static const float SWAY_RATE = 1.3f;      /* radians a second */
static const float TRIPLE_SPREAD = 0.16f; /* radians */
static const float EARLY_SECONDS = 0.15f; /* a click this long before reloading ends counts */
static const float LONG_AGO = 100;        /* seconds */

void game_start(Game *game, const Assets *assets, EggsAudio *audio, EggsRandom random) {
    *game = (Game){assets,
                   audio,
                   random,
                   .lives = assets->rules.lives,
                   .since_press = LONG_AGO,
                   .since_throw = LONG_AGO,
                   .since_hurt = LONG_AGO,
                   .aim = {WIDTH / 2.0f, HEIGHT / 2.0f}};
}

int game_multiplier(const Game *game) {
    const Rules *rules = &game->assets->rules;
    int multiplier = 1 + game->streak / rules->hits_a_step;
    return multiplier < rules->best_multiplier ? multiplier : rules->best_multiplier;
}

EggsSprite balloon_sprite(const Assets *assets, const Balloon *balloon, float seconds_on) {
    float age = balloon->age + seconds_on;
    float swing = balloon->phase + age * SWAY_RATE;
    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = assets->balloons[balloon->kind];
    sprite.position = eggs_vec2(balloon->start.x + balloon->sway * eggs_sin(swing),
                                balloon->start.y - balloon->speed * age);
    sprite.scale = eggs_vec2(ART_SCALE * balloon->size, ART_SCALE * balloon->size);
    sprite.rotation = eggs_atan2(balloon->sway * eggs_cos(swing), 2 * balloon->speed);
    return sprite;
}

EggsSprite dart_sprite(const Assets *assets, const Dart *dart, float seconds_on) {
    float age = dart->age + seconds_on;
    float spin = dart->velocity.x < 0 ? -assets->rules.dart_spin : assets->rules.dart_spin;
    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = assets->dart;
    sprite.position = eggs_vec2_add_scaled(dart->start, dart->velocity, age);
    sprite.position.y += assets->rules.gravity * age * age / 2;
    sprite.scale = eggs_vec2(ART_SCALE, ART_SCALE);
    sprite.rotation = eggs_atan2(dart->velocity.y, dart->velocity.x) + spin * age;
    return sprite;
}

/* It is lobbed just enough to pass through the aim. */
Dart dart_toward(const Rules *rules, EggsVec2 aim) {
    EggsVec2 way = eggs_vec2_sub(aim, CANNON);
    Dart dart = {CANNON, eggs_vec2_scale(eggs_vec2_normalize(way), rules->dart_speed)};
    dart.velocity.y -= rules->gravity * eggs_vec2_length(way) / rules->dart_speed / 2;
    return dart;
}

static void aim_and_throw(Game *game, const EggsInputFrame *input) {
    const Rules *rules = &game->assets->rules;
    EggsVec2 stick = eggs_action_vector(input, 0, LEFT, RIGHT, UP, DOWN);
    game->aim = input->pointer_moved ? input->pointer : game->aim;
    game->aim = eggs_vec2_add_scaled(game->aim, stick, rules->aim_speed * EGGS_TICK_SECONDS);
    game->aim =
        eggs_vec2(eggs_clamp(game->aim.x, 0, WIDTH), eggs_clamp(game->aim.y, 0, CANNON.y - 1));
    game->since_press = eggs_action_pressed(input, 0, THROW) ? 0 : game->since_press;
    bool wanted = eggs_action_held(input, 0, THROW) || game->since_press < EARLY_SECONDS;
    if (!wanted || game->since_throw < rules->reload_seconds) {
        return;
    }
    game->since_throw = 0;
    game->since_press = LONG_AGO;
    eggs_sound_play(game->audio, "throw");
    int extra = game->triple_seconds > 0;
    for (int side = -extra; side <= extra && game->dart_count < MAX_DARTS; side++) {
        Dart dart = dart_toward(rules, game->aim);
        EggsVec2 aside = {-dart.velocity.y, dart.velocity.x};
        dart.velocity = eggs_vec2_add_scaled(dart.velocity, aside, TRIPLE_SPREAD * (float)side);
        dart.golden = extra;
        game->darts[game->dart_count++] = dart;
    }
}

/* Nothing rises right behind the cannon, where every throw would hit it. */
static float beside_cannon(EggsRandom *random, float least, float most) {
    float distance = eggs_random_float(random, least, most) * WIDTH;
    return CANNON.x + (eggs_random_chance(random, 0.5f) ? distance : -distance);
}

/* A bunch is a slanting line, so that a well-timed dart can run through it. */
static void release_bunch(Game *game, const Wave *wave) {
    EggsRandom *random = &game->random;
    int count = eggs_random_int(random, (wave->most + 1) / 2, wave->most);
    float spacing = BUNCH_SPACING * wave->size;
    float middle = beside_cannon(random, 0.13f, 0.3f);
    EggsVec2 step = {middle < CANNON.x ? spacing : -spacing, eggs_random_float(random, 0, spacing)};
    Balloon balloon = {.start = {middle - step.x * (float)(count - 1) / 2, HEIGHT + MARGIN},
                       .size = wave->size,
                       .sway = wave->sway};
    balloon.kind = (Kind)eggs_random_int(random, RED, PURPLE);
    balloon.speed = wave->speed * eggs_random_float(random, 0.85f, 1.15f);
    balloon.phase = eggs_random_float(random, 0, EGGS_TAU);
    bool gold = eggs_random_chance(random, wave->golds);
    bool bomb = eggs_random_chance(random, wave->bombs);
    for (int index = 0; index < count + gold + bomb && game->balloon_count < MAX_BALLOONS;
         index++) {
        if (index >= count) {
            balloon.kind = gold && index == count ? GOLD : BOMB;
            balloon.start.x = beside_cannon(random, 0.15f, 0.38f);
            balloon.speed = wave->speed * (balloon.kind == GOLD ? 1.6f : 0.8f);
        }
        game->balloons[game->balloon_count++] = balloon;
        balloon.start = eggs_vec2_add(balloon.start, step);
    }
}

static void run_waves(Game *game) {
    const Rules *rules = &game->assets->rules;
    if (game->wave == rules->waves.count) {
        game->outcome = EGGS_WON;
        game->score += game->lives * rules->life_points;
        return;
    }
    const Wave *wave = &rules->waves.items[game->wave];
    if (game->bunches < wave->bunches) {
        if (game->wave_age >= rules->rest_seconds + wave->seconds * (float)game->bunches) {
            release_bunch(game, wave);
            game->bunches++;
        }
    } else if (game->balloon_count == 0) {
        game->wave++;
        game->lives += game->lives < rules->lives;
        game->wave_age = 0;
        game->bunches = 0;
        eggs_sound_play(game->audio, "wave");
    }
}

static void hurt(Game *game, int lives, const char *cue) {
    game->lives = game->lives > lives ? game->lives - lives : 0;
    game->streak = 0;
    game->since_hurt = 0;
    eggs_sound_play(game->audio, cue);
}

static void pop_balloon(Game *game, Dart *dart, Kind kind, EggsVec2 position) {
    const Rules *rules = &game->assets->rules;
    int points = 0;
    if (kind == BOMB && !dart->golden) {
        hurt(game, rules->bomb_lives, "bomb");
    } else {
        game->streak += dart->pops++ == 0;
        points = (kind >= GOLD ? rules->gold_points : rules->points) * dart->pops *
                 game_multiplier(game);
        game->triple_seconds = kind == GOLD ? rules->triple_seconds : game->triple_seconds;
        EggsVoice voice = eggs_sound_play(game->audio, kind == GOLD ? "gold" : "pop");
        eggs_voice_set_pitch(game->audio, voice, 1 + (float)(dart->pops - 1) / 8);
    }
    game->score += points;
    game->pops[game->pop_count++ % MAX_POPS] = (Pop){kind, position, 0, points};
}

/* A dart is thin and quick, so it is tested halfway through the tick too. */
static Dart *dart_that_hits(Game *game, Kind kind, const EggsSprite *balloon) {
    const Assets *assets = game->assets;
    for (int test = 0; test < 2 * game->dart_count; test++) {
        Dart *dart = &game->darts[test / 2];
        EggsSprite sprite = dart_sprite(assets, dart, test % 2 ? -EGGS_TICK_SECONDS / 2 : 0);
        if (eggs_bit_mask_overlaps(assets->dart_mask, eggs_sprite_grid(&sprite),
                                   assets->balloon_masks[kind], eggs_sprite_grid(balloon), NULL)) {
            return dart;
        }
    }
    return NULL;
}

static void move_darts(Game *game) {
    for (int index = game->dart_count - 1; index >= 0; index--) {
        Dart *dart = &game->darts[index];
        dart->age += EGGS_TICK_SECONDS;
        EggsVec2 place = dart_sprite(game->assets, dart, 0).position;
        if (place.x < -MARGIN || place.x > WIDTH + MARGIN || place.y < -MARGIN ||
            place.y > HEIGHT) {
            game->streak = dart->pops > 0 || dart->golden ? game->streak : 0;
            *dart = game->darts[--game->dart_count];
        }
    }
}

/* Balloons rise from behind the cannon's hill, and cannot be hit until they show. */
static void move_balloons(Game *game) {
    for (int index = game->balloon_count - 1; index >= 0; index--) {
        Balloon *balloon = &game->balloons[index];
        balloon->age += EGGS_TICK_SECONDS;
        EggsSprite sprite = balloon_sprite(game->assets, balloon, 0);
        bool hidden = sprite.position.y > CANNON.y - (balloon->kind == BOMB ? MARGIN : 0);
        Dart *dart = hidden ? NULL : dart_that_hits(game, balloon->kind, &sprite);
        bool escaped = sprite.position.y < -MARGIN;
        if (dart) {
            pop_balloon(game, dart, balloon->kind, sprite.position);
        } else if (escaped && balloon->kind < GOLD) {
            hurt(game, 1, "miss");
        }
        if (dart || escaped) {
            *balloon = game->balloons[--game->balloon_count];
        }
    }
}

void game_tick(Game *game, const EggsInputFrame *input) {
    game->age += EGGS_TICK_SECONDS;
    game->wave_age += EGGS_TICK_SECONDS;
    game->since_press += EGGS_TICK_SECONDS;
    game->since_throw += EGGS_TICK_SECONDS;
    game->since_hurt += EGGS_TICK_SECONDS;
    game->triple_seconds = eggs_max(game->triple_seconds - EGGS_TICK_SECONDS, 0);
    for (int index = 0; index < MAX_POPS; index++) {
        game->pops[index].age += EGGS_TICK_SECONDS;
    }
    aim_and_throw(game, input);
    move_darts(game);
    move_balloons(game);
    if (game->lives == 0) {
        game->outcome = EGGS_LOST;
    } else {
        run_waves(game);
    }
}

/* All of a game from its generator on is plain numbers with no padding. */
uint64_t game_hash(const Game *game, uint64_t hash) {
    size_t start = offsetof(Game, random);
    return eggs_hash_bytes(hash, (const char *)game + start, offsetof(Game, pops) - start);
}
