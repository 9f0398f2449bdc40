/* The bar, the lives, the level's name, prompts and the crosshair. */
#include "looks/looks.h"

#define BAR_WIDTH 560.0f
#define BAR_HEIGHT 18.0f
#define BAR_TOP 42.0f
#define NAME_SECONDS 4.0f
#define REFUSAL_SECONDS 1.6f
#define FADE_SECONDS 0.5f

static const EggsColor parchment = {0.95f, 0.89f, 0.74f, 1};
static const EggsColor brass = {0.72f, 0.57f, 0.3f, 1};
static const EggsColor soot = {0.03f, 0.03f, 0.05f, 0.8f};
static const EggsColor fire = {1, 0.6f, 0.2f, 1};
static const EggsColor red = {1, 0.12f, 0.08f, 1};

static EggsTextStyle lettering(const Looks *looks, float size, EggsColor color) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = looks->font;
    style.size = size;
    style.color = color;
    style.outline = 1.5f;
    style.outline_color = eggs_color_fade(soot, color.a);
    style.align = EGGS_ALIGN_CENTER;
    style.vertical_align = EGGS_ALIGN_CENTER;
    return style;
}

static void add_words(EggsBatch *batch, const Looks *looks, const char *text, EggsVec2 place,
                      float size, EggsColor color) {
    EggsTextStyle style = lettering(looks, size, color);
    eggs_batch_add_text(batch, text, place, &style);
}

static void add_plaque(EggsBatch *batch, EggsRect rect, EggsColor edge) {
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = rect;
    shape.radius = 6;
    shape.color = eggs_color_fade(soot, edge.a);
    eggs_batch_add_round_rect(batch, &shape);
    shape.border = 1.5f;
    shape.color = edge;
    eggs_batch_add_round_rect(batch, &shape);
}

static void add_fill(EggsBatch *batch, EggsRect bar, float from, float to, EggsColor color) {
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = (EggsRect){bar.x + bar.width * from, bar.y, bar.width * (to - from), bar.height};
    shape.radius = 2;
    shape.shade = 0.35f;
    shape.color = color;
    if (to > from) {
        eggs_batch_add_round_rect(batch, &shape);
    }
}

static void add_fire_legs_mark(EggsBatch *batch, EggsRect bar, const Looks *looks) {
    const World *world = looks->world;
    const FireLegsTuning *tuning = &world->tuning->fire_legs;
    bool lit = world->bar >= tuning->needs && world->hero.cooldown == 0;
    EggsColor color = lit ? fire : eggs_color_fade(parchment, 0.55f);
    EggsVec2 foot = {bar.x + bar.width * tuning->needs, bar.y + bar.height + 8};
    eggs_batch_add_line(batch, eggs_vec2(foot.x, bar.y - 3), foot, 2, color);
    add_words(batch, looks, "FIRE LEGS", above(foot, 11), 13, world->hero.armed ? red : color);
    if (world->hero.cooldown > 0) {
        EggsRect wait = {foot.x - 38, foot.y + 22, 76, 4};
        add_fill(batch, wait, 0, world->hero.cooldown / tuning->cooldown, fire);
    }
}

static void add_bar(EggsBatch *batch, EggsRect area, const Looks *looks) {
    const World *world = looks->world;
    float middle = area.x + area.width / 2;
    EggsRect bar = {middle - BAR_WIDTH / 2, area.y + BAR_TOP, BAR_WIDTH, BAR_HEIGHT};
    float alarm = world->hero.stance == DEAD ? 1 : looks_alarm(looks);
    EggsColor color =
        eggs_color_lerp(eggs_color(0.3f, 0.9f, 1, 1), eggs_color(0.8f, 0.4f, 1, 1), world->bar);
    add_plaque(batch, (EggsRect){bar.x - 5, bar.y - 5, bar.width + 10, bar.height + 10},
               eggs_color_lerp(brass, red, alarm));
    add_fill(batch, bar, world->tuning->mind.warning, 1, eggs_color_fade(red, 0.2f));
    add_fill(batch, bar, world->bar, eggs_min(world->bar + world->hero.drained, 1),
             eggs_color(1, 1, 1, 0.4f));
    add_fill(batch, bar, 0, world->bar, eggs_color_lerp(color, red, alarm));
    add_words(batch, looks, "MENTAL DETERIORATION", eggs_vec2(middle, bar.y - 20), 16,
              eggs_color_lerp(parchment, red, alarm));
    add_fire_legs_mark(batch, bar, looks);
    for (int life = 0; life < world->tuning->mind.lives; life++) {
        EggsVec2 place = {bar.x + bar.width + 28 + 22 * (float)life, bar.y + bar.height / 2};
        eggs_batch_add_circle(batch, place, 8, 0, life < world->lives ? parchment : soot);
        eggs_batch_add_circle(batch, place, 8, 2, brass);
    }
}

static EggsVec2 notice_size(EggsBatch *batch, const char *text, const EggsTextStyle *style) {
    const EggsVec2 margins = {44, 22};
    return eggs_vec2_add(eggs_batch_measure_text(batch, text, style), margins);
}

/* On a plaque, since bare words are lost among the neon. */
static void add_notice(EggsBatch *batch, const char *text, EggsVec2 middle, EggsTextStyle style) {
    EggsVec2 size = notice_size(batch, text, &style);
    add_plaque(batch, (EggsRect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y},
               eggs_color_fade(brass, style.color.a));
    eggs_batch_add_text(batch, text, middle, &style);
}

static void add_prompt(EggsBatch *batch, EggsRect area, const Looks *looks, const char *text) {
    EggsTextStyle style = lettering(looks, 20, eggs_color_fade(parchment, looks->prompt_opacity));
    style.wrap_width = 880;
    float bottom = area.y + area.height - 18;
    EggsVec2 middle = {area.x + area.width / 2, bottom - notice_size(batch, text, &style).y / 2};
    add_notice(batch, text, middle, style);
}

static void add_news(EggsBatch *batch, EggsRect area, const Looks *looks, const char *advice) {
    const World *world = looks->world;
    EggsVec2 place = {area.x + area.width / 2, area.y + 170};
    if (world->hero.stance == DEAD) {
        add_notice(batch, "Your mind gives way", place, lettering(looks, 40, red));
    } else if (looks->seconds < looks->refused_at + REFUSAL_SECONDS && !world->hero.armed) {
        const char *cause = world->bar < world->tuning->fire_legs.needs
                                ? "Fire Legs needs the bar past its mark"
                                : "Fire Legs needs ground underfoot, and a moment to cool";
        add_notice(batch, cause, above(place, -40), lettering(looks, 18, fire));
    } else if (mind_is_failing(world)) {
        add_notice(batch, advice, above(place, -40), lettering(looks, 22, parchment));
    } else if (looks->seconds < NAME_SECONDS) {
        add_notice(batch, world->tuning->levels.items[world->game->level].name, place,
                   lettering(looks, 40, eggs_color_fade(parchment, NAME_SECONDS - looks->seconds)));
    }
}

static void add_crosshair(EggsBatch *batch, EggsVec2 place, bool armed) {
    static const EggsVec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    EggsColor color = armed ? red : parchment;
    float radius = armed ? 15 : 10;
    eggs_batch_add_circle(batch, place, radius + 1, 4.5f, soot);
    eggs_batch_add_circle(batch, place, radius, 2.5f, color);
    eggs_batch_add_circle(batch, place, radius / 4, 0, color);
    for (int i = 0; i < EGGS_COUNT(ways); i++) {
        eggs_batch_add_line(batch, eggs_vec2_add_scaled(place, ways[i], radius),
                            eggs_vec2_add_scaled(place, ways[i], radius + 6), 2, color);
    }
}

void hud_draw(const Looks *looks, const EggsInput *devices, EggsScheme scheme,
              const EggsVec2 *pointer, const EggsDrawing *drawing) {
    const Hero *hero = &looks->world->hero;
    EggsBatch *batch = drawing->batch;
    EggsRect area = eggs_batch_bounds(batch);
    float dark = 1 - (looks->seconds - looks->returned_at) / FADE_SECONDS;
    if (dark > 0) {
        eggs_batch_add_rect(batch, area, eggs_color_fade(soot, dark));
    }
    add_bar(batch, area, looks);
    char text[4 * MOST_TEXT_BYTES];
    eggs_input_fill_prompt(devices, scheme, "Hold [{focus}] to calm your mind", text, sizeof text);
    add_news(batch, area, looks, text);
    if (looks->prompt_opacity > 0) {
        eggs_input_fill_prompt(devices, scheme, looks->prompt, text, sizeof text);
        add_prompt(batch, area, looks, text);
    }
    EggsVec2 cursor;
    if (pointer) {
        add_crosshair(batch, *pointer, hero->armed);
    } else if (eggs_batch_project(batch, &looks->camera.view, lane_point(hero->cursor), &cursor)) {
        add_crosshair(batch, cursor, hero->armed);
    }
}
