/* Bars, the count of shrines, the pointer to the next, prompts and news. */
#include "looks.h"

#include <stdio.h>

#define MARGIN 24.0f
#define NEWS_SECONDS 3.0f
#define HINT_SECONDS 12.0f
#define PROMPT_METRES 8.0f
#define POINTER_METRES 10.0f /* nearer than this, a shrine needs no pointer */

static const EggsColor shadow = {0.08f, 0.07f, 0.05f, 0.65f};
static const EggsColor cream = {1, 0.96f, 0.85f, 1};
static const EggsColor flame = {1, 0.66f, 0.18f, 1};
static const EggsColor blood = {0.9f, 0.2f, 0.2f, 1};

static EggsTextStyle text_style(const Looks *looks, float size) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = looks->font;
    style.size = size;
    style.color = cream;
    style.outline = 1.5f;
    style.outline_color = shadow;
    style.align = EGGS_ALIGN_CENTER;
    style.vertical_align = EGGS_ALIGN_CENTER;
    return style;
}

static void add_text(EggsBatch *batch, const Looks *looks, const char *text, EggsVec2 position,
                     float size) {
    EggsTextStyle style = text_style(looks, size);
    eggs_batch_add_text(batch, text, position, &style);
}

static void add_caption(EggsBatch *batch, const Looks *looks, const char *text, EggsVec2 middle) {
    EggsTextStyle style = text_style(looks, 19);
    style.outline = 0;
    EggsVec2 size = eggs_vec2_add(eggs_batch_measure_text(batch, text, &style), eggs_vec2(40, 14));
    EggsRoundRect plate = eggs_round_rect_defaults();
    plate.rect = (EggsRect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
    plate.color = shadow;
    plate.radius = size.y / 2;
    eggs_batch_add_round_rect(batch, &plate);
    eggs_batch_add_text(batch, text, middle, &style);
}

static void add_bar(EggsBatch *batch, EggsRect rect, float share, EggsColor color) {
    float rim = eggs_min(rect.height / 5, 3);
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = rect;
    shape.color = shadow;
    shape.radius = rect.height / 2;
    eggs_batch_add_round_rect(batch, &shape);
    shape.rect =
        (EggsRect){rect.x + rim, rect.y + rim, (rect.width - 2 * rim) * eggs_clamp(share, 0, 1),
                   rect.height - 2 * rim};
    shape.color = color;
    shape.radius -= rim;
    shape.shade = 0.35f;
    eggs_batch_add_round_rect(batch, &shape);
}

static void add_creature_bars(const Looks *looks, const World *world, const EggsDrawing *drawing) {
    for (int row = 0; row < MOST_CREATURES; row++) {
        const Creature *creature = &world->creatures[row];
        if (!creature_alive(world, row) ||
            creature->health.amount >= creature_tuning(world, row)->health) {
            continue;
        }
        const KindTuning *tuning = creature_tuning(world, row);
        EggsVec3 above =
            eggs_mat4_position(walker_matrix(world, &creature->walker, drawing->alpha, 1));
        above.y += 4 * tuning->radius;
        float width = 80 * tuning->radius;
        EggsVec2 place;
        if (eggs_batch_project(drawing->batch, &looks->view, above, &place)) {
            add_bar(drawing->batch, (EggsRect){place.x - width / 2, place.y - 10, width, 7},
                    creature->health.amount / tuning->health, blood);
        }
    }
}

static void add_status(EggsBatch *batch, EggsRect area, const World *world) {
    const Hero *hero = &world->hero;
    EggsColor fire = flame;
    fire.a = hero->fire >= world->tuning->fire.cost ? 1 : 0.45f;
    add_bar(batch, (EggsRect){area.x + MARGIN, area.y + MARGIN, 250, 20},
            hero->health.amount / world->tuning->hero.health, blood);
    add_bar(batch, (EggsRect){area.x + MARGIN, area.y + MARGIN + 25, 180, 14}, hero->fire, fire);
    const float radius = 15;
    for (int i = 0; i < world->shrine_count; i++) {
        float from_right = MARGIN + radius + 2.6f * radius * (float)(world->shrine_count - 1 - i);
        EggsVec2 center = {area.x + area.width - from_right, area.y + MARGIN + radius};
        eggs_batch_add_circle(batch, center, radius, 0, shadow);
        eggs_batch_add_circle(batch, center, radius * world->shrines[i].progress, 0, flame);
        eggs_batch_add_circle(batch, center, radius, 2, cream);
    }
}

static void add_pointer(EggsBatch *batch, EggsRect area, const Looks *looks, EggsVec2 offset) {
    float distance = eggs_vec2_length(offset);
    if (distance < POINTER_METRES) {
        return;
    }
    EggsVec2 way = eggs_vec2_scale(offset, 1 / distance);
    EggsVec2 tip = {area.x + area.width * (0.5f + 0.44f * way.x),
                    area.y + area.height * (0.5f + 0.38f * way.y)};
    EggsVec2 base = eggs_vec2_add_scaled(tip, way, -12);
    EggsVec2 across = {-way.y * 11, way.x * 11};
    for (int pass = 0; pass < 2; pass++) {
        float width = pass ? 5 : 9;
        eggs_batch_add_line(batch, eggs_vec2_add(base, across), tip, width, pass ? flame : shadow);
        eggs_batch_add_line(batch, eggs_vec2_sub(base, across), tip, width, pass ? flame : shadow);
    }
    char text[32];
    snprintf(text, sizeof text, "%d m", (int)distance);
    add_text(batch, looks, text, eggs_vec2_add_scaled(tip, way, -40), 15);
}

static void add_prompt(EggsBatch *batch, EggsRect area, const Looks *looks, const World *world,
                       const EggsInput *devices, EggsScheme scheme) {
    const Shrine *shrine = shrine_next(world);
    EggsScheme attacks = world->hero.mouse_seconds > 0 ? EGGS_SCHEME_MOUSE : scheme;
    EggsControlName keys[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++) {
        keys[action] = eggs_input_prompt(devices, action < SWING ? scheme : attacks, action);
    }
    char text[sizeof keys + 64] = "";
    if (shrine->state == SHRINE_KINDLED && !shrine_is_tended(world, shrine)) {
        snprintf(text, sizeof text, "The flame grows only while you are in its ring");
    } else if (shrine->state == SHRINE_COLD &&
               eggs_vec2_distance(shrine->position, world->hero.walker.position) < PROMPT_METRES) {
        snprintf(text, sizeof text, "%s: cast fire at the shrine", keys[CAST].text);
    } else if ((float)world->score->ticks * EGGS_TICK_SECONDS < HINT_SECONDS) {
        snprintf(text, sizeof text, "%s %s %s %s: run        %s: sword        %s: fire",
                 keys[NORTH].text, keys[WEST].text, keys[SOUTH].text, keys[EAST].text,
                 keys[SWING].text, keys[CAST].text);
    }
    if (text[0]) {
        add_caption(batch, looks, text,
                    eggs_vec2(area.x + area.width / 2, area.y + area.height - 2 * MARGIN));
    }
}

static void add_news(EggsBatch *batch, EggsRect area, const Looks *looks, const World *world) {
    float left = NEWS_SECONDS - (float)(world->score->ticks - world->news_tick) * EGGS_TICK_SECONDS;
    if (world->news && left > 0) {
        eggs_batch_set_opacity(batch, eggs_min(left, 1));
        add_text(batch, looks, world->news,
                 eggs_vec2(area.x + area.width / 2, area.y + 0.3f * area.height), 38);
        eggs_batch_set_opacity(batch, 1);
    }
}

void hud_draw(const Looks *looks, const World *world, const EggsInput *devices, EggsScheme scheme,
              const EggsDrawing *drawing) {
    EggsRect area = eggs_batch_bounds(drawing->batch);
    add_creature_bars(looks, world, drawing);
    add_status(drawing->batch, area, world);
    if (world_outcome(world) != EGGS_LOST) {
        add_news(drawing->batch, area, looks, world);
    }
    if (world_outcome(world) == EGGS_UNFINISHED) {
        add_pointer(drawing->batch, area, looks,
                    eggs_vec2_sub(shrine_next(world)->position, world->hero.walker.position));
        add_prompt(drawing->batch, area, looks, world, devices, scheme);
    }
}
