#include "balloons.h"

#include <stdio.h>

static const EggsColor WHITE = {1, 1, 1, 1}, NAVY = {0.1f, 0.2f, 0.42f, 1};
static const EggsColor COLORS[KINDS] = {
    {1, 0.3f, 0.3f, 1},  {1, 0.85f, 0.25f, 1}, {0.4f, 0.9f, 0.35f, 1}, {0.3f, 0.65f, 1, 1},
    {0.75f, 0.4f, 1, 1}, {1, 0.7f, 0.15f, 1},  {0.2f, 0.18f, 0.25f, 1}};
static const float POP_SECONDS = 0.9f, HURT_SECONDS = 0.4f;
enum { SCRAPS = 9, TITLE_BALLOONS = 14 };

static EggsSprite art(EggsPicture picture, EggsVec2 position, float size, float rotation) {
    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = picture;
    sprite.position = position;
    sprite.scale = eggs_vec2(ART_SCALE * size, ART_SCALE * size);
    sprite.rotation = rotation;
    return sprite;
}

static void add(EggsBatch *batch, EggsSprite sprite, EggsColor tint) {
    sprite.tint = tint;
    eggs_batch_add_sprite(batch, &sprite);
}

static void say(EggsBatch *batch, const Game *game, const char *text, EggsVec2 position, float size,
                EggsAlign align, EggsColor color) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = game->assets->font;
    style.size = size;
    style.color = color;
    style.outline = size / 10;
    style.outline_color = eggs_color_fade(NAVY, color.a * color.a);
    style.align = align;
    style.vertical_align = EGGS_ALIGN_CENTER;
    eggs_batch_add_text(batch, text, position, &style);
}

void draw_scenery(EggsBatch *batch, const Assets *assets, float seconds) {
    const float tops[] = {40, 130, HEIGHT - 240, HEIGHT - 160};
    const float speeds[] = {6, 14, 24, 60};
    EggsBackground layer = eggs_background_defaults();
    layer.picture = assets->sky;
    eggs_batch_set_blend(batch, EGGS_BATCH_REPLACE);
    eggs_batch_add_backgrounds(batch, &layer, 1, eggs_vec2(0, 0));
    eggs_batch_set_blend(batch, EGGS_BATCH_ALPHA);
    layer.wrap_x = true;
    for (int index = 0; index < EGGS_COUNT(tops); index++) {
        layer.picture = assets->scenery[index];
        layer.position.y = tops[index];
        layer.parallax.x = speeds[index];
        eggs_batch_set_layer(batch, index == EGGS_COUNT(tops) - 1 ? FOREGROUND : 0);
        eggs_batch_add_backgrounds(batch, &layer, 1, eggs_vec2(seconds, 0));
    }
    eggs_batch_set_layer(batch, 0);
}

static void draw_balloon(EggsBatch *batch, const Assets *assets, const Balloon *balloon,
                         float behind) {
    EggsSprite body = balloon_sprite(assets, balloon, -behind);
    EggsVec2 knot = eggs_vec2_add_scaled(body.position, eggs_sprite_box(&body).down, 0.47f);
    EggsSprite string = art(assets->string, knot, balloon->size, 1.5f * body.rotation);
    string.origin.y = 0;
    add(batch, string, WHITE);
    add(batch, body, WHITE);
}

static void draw_pop(EggsBatch *batch, const Game *game, const Pop *pop, float age) {
    const Assets *assets = game->assets;
    float left = eggs_min(3 * (1 - age / POP_SECONDS), 1);
    if (age < eggs_flipbook_seconds(&assets->pop)) {
        EggsPicture frame = eggs_flipbook_picture(&assets->pop, age);
        add(batch, art(frame, pop->position, pop->kind == BOMB ? 3 : 1.3f, 0), COLORS[pop->kind]);
    }
    EggsRandom looks = eggs_random_seed((uint64_t)(pop - game->pops), 0);
    for (int scrap = 0; scrap < SCRAPS; scrap++) {
        float heading = eggs_random_float(&looks, 0, EGGS_TAU);
        float reach = eggs_random_float(&looks, 60, 150) * sqrtf(age);
        EggsVec2 place =
            eggs_vec2_add_scaled(pop->position, eggs_heading_direction(heading), reach);
        place.y += assets->rules.gravity * age * age / 4;
        add(batch, art(assets->scrap, place, 1.2f, heading + 9 * age),
            eggs_color_fade(COLORS[pop->kind], left));
    }
    char text[32];
    snprintf(text, sizeof text, pop->points > 0 ? "+%d" : "Boom!", pop->points);
    say(batch, game, text, eggs_vec2(pop->position.x, pop->position.y - 50 * age), 30,
        EGGS_ALIGN_CENTER, eggs_color_fade(WHITE, left));
}

static void draw_cannon(EggsBatch *batch, const Game *game) {
    EggsVec2 way = eggs_vec2_normalize(dart_toward(&game->assets->rules, game->aim).velocity);
    float recoil = 16 * eggs_max(1 - game->since_throw / game->assets->rules.reload_seconds, 0);
    EggsSprite barrel = art(game->assets->cannon, eggs_vec2_add_scaled(CANNON, way, -recoil), 1.1f,
                            eggs_atan2(way.y, way.x));
    barrel.origin.x = 0.3f;
    EggsSprite stand = art(game->assets->stand, CANNON, 1.1f, 0);
    stand.origin.y = 0.19f;
    add(batch, barrel, game->triple_seconds > 0 ? COLORS[YELLOW] : WHITE);
    add(batch, stand, WHITE);
}

static void draw_status(EggsBatch *batch, const Game *game) {
    const Rules *rules = &game->assets->rules;
    char text[64];
    snprintf(text, sizeof text, "%d", game->score);
    say(batch, game, text, eggs_vec2(28, 44), 48, EGGS_ALIGN_START, WHITE);
    snprintf(text, sizeof text, "×%d%s", game_multiplier(game),
             game->triple_seconds > 0 ? "  Golden darts!" : "");
    say(batch, game, text, eggs_vec2(28, 92), 28, EGGS_ALIGN_START, COLORS[YELLOW]);
    for (int life = 0; life < rules->lives; life++) {
        EggsVec2 place = {WIDTH - 28 - 30 * (float)life, 44};
        say(batch, game, "♥", place, 30, EGGS_ALIGN_END,
            life < game->lives ? COLORS[RED] : eggs_color_fade(NAVY, 0.35f));
    }
}

static void draw_banner(EggsBatch *batch, const Game *game) {
    const Rules *rules = &game->assets->rules;
    char text[64];
    float banner =
        eggs_min(3 * eggs_min(game->wave_age, rules->rest_seconds + 1 - game->wave_age), 1);
    if (banner > 0 && game->wave < rules->waves.count) {
        const char *hints[] = {"Pop them all before they get away",
                               "One dart can pop a whole line",
                               "Leave the bombs alone",
                               "Never miss, and your multiplier grows",
                               "Golden darts defuse bombs",
                               "Here they all come!"};
        snprintf(text, sizeof text, "Wave %d of %d", game->wave + 1, rules->waves.count);
        say(batch, game, text, eggs_vec2(WIDTH / 2.0f, 250), 72, EGGS_ALIGN_CENTER,
            eggs_color_fade(WHITE, banner));
        say(batch, game, game->wave < EGGS_COUNT(hints) ? hints[game->wave] : "",
            eggs_vec2(WIDTH / 2.0f, 320), 30, EGGS_ALIGN_CENTER,
            eggs_color_fade(COLORS[YELLOW], banner));
    }
}

void draw_game(EggsBatch *batch, const Game *game, float behind, bool playing) {
    const Assets *assets = game->assets;
    float hurt = eggs_max(1 - game->since_hurt / HURT_SECONDS, 0);
    EggsCamera2 shaken = eggs_camera2_defaults();
    shaken.offset.x = 10 * hurt * eggs_sin(70 * game->since_hurt);
    eggs_batch_set_camera(batch, &shaken);
    for (int index = 0; index < game->balloon_count; index++) {
        draw_balloon(batch, assets, &game->balloons[index], behind);
    }
    eggs_batch_set_layer(batch, FOREGROUND);
    for (int index = 0; index < game->dart_count; index++) {
        for (int ghost = 3; ghost >= 0; ghost--) {
            EggsSprite dart =
                dart_sprite(assets, &game->darts[index], -behind - 0.008f * (float)ghost);
            add(batch, dart,
                eggs_color_fade(game->darts[index].golden ? COLORS[YELLOW] : WHITE,
                                ghost ? 0.3f / (float)ghost : 1));
        }
    }
    draw_cannon(batch, game);
    for (int index = 0; index < MAX_POPS && index < game->pop_count; index++) {
        if (game->pops[index].age < POP_SECONDS) {
            draw_pop(batch, game, &game->pops[index], eggs_max(game->pops[index].age - behind, 0));
        }
    }
    eggs_batch_set_camera(batch, NULL);
    if (hurt > 0 && playing) {
        eggs_batch_add_rect(batch, eggs_batch_bounds(batch),
                            eggs_color_fade(COLORS[RED], hurt / 4));
    }
    draw_status(batch, game);
    if (playing) {
        draw_banner(batch, game);
        add(batch, art(assets->crosshair, game->aim, 1, 0), WHITE);
    }
}

void draw_title(EggsBatch *batch, const Assets *assets, float seconds, bool with_name) {
    draw_scenery(batch, assets, seconds);
    EggsRandom looks = eggs_random_seed(1, 0);
    for (int index = 0; index < TITLE_BALLOONS; index++) {
        float share = (float)index / TITLE_BALLOONS;
        Balloon balloon = {(Kind)(index % BOMB),
                           {WIDTH * share + 40, HEIGHT + 70},
                           .sway = 25,
                           .phase = 40 * share};
        balloon.size = eggs_random_float(&looks, 0.6f, 1.2f);
        balloon.speed = 70 * balloon.size;
        balloon.age =
            fmodf(seconds + eggs_random_float(&looks, 0, 99), (HEIGHT + 250) / balloon.speed);
        draw_balloon(batch, assets, &balloon, 0);
    }
    eggs_batch_set_layer(batch, FOREGROUND);
    if (with_name) {
        EggsVec2 place = {WIDTH / 2.0f, 170 + 8 * eggs_sin(1.5f * seconds)};
        add(batch, art(assets->title, place, 2, 0.015f * eggs_sin(seconds)), WHITE);
    }
}
