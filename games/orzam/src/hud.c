/* Each view's bars, text and pointer to the lift. */
#include "looks.h"

#include <stdio.h>

#define MARGIN 18.0f
#define BAR_WIDTH 230.0f
#define BAR_HEIGHT 24.0f
#define BAR_GAP 8.0f
#define COMPASS_RADIUS 26.0f
#define HINT_SECONDS 8.0f
#define HURT_SECONDS 0.4f

static const EggsColor shadow = {0, 0, 0, 0.6f};
static const EggsColor white = {1, 1, 1, 1};

static void add_label(EggsBatch *batch, const char *text, EggsVec2 position, EggsAlign align,
                      float size) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = size;
    style.bold = true;
    style.outline = 1.5f;
    style.align = align;
    style.vertical_align = EGGS_ALIGN_CENTER;
    eggs_batch_add_text(batch, text, position, &style);
}

static void add_bar(EggsBatch *batch, EggsVec2 corner, float share, EggsColor color,
                    const char *name, const char *amount) {
    const float rim = 3;
    const float indent = 10;
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = (EggsRect){corner.x, corner.y, BAR_WIDTH, BAR_HEIGHT};
    shape.color = shadow;
    shape.radius = 7;
    eggs_batch_add_round_rect(batch, &shape);
    shape.rect = (EggsRect){corner.x + rim, corner.y + rim,
                            (BAR_WIDTH - 2 * rim) * eggs_clamp(share, 0, 1), BAR_HEIGHT - 2 * rim};
    shape.color = color;
    shape.radius -= rim;
    shape.shade = 0.35f;
    eggs_batch_add_round_rect(batch, &shape);
    float middle = corner.y + BAR_HEIGHT / 2;
    add_label(batch, name, eggs_vec2(corner.x + indent, middle), EGGS_ALIGN_START, 13);
    add_label(batch, amount, eggs_vec2(corner.x + BAR_WIDTH - indent, middle), EGGS_ALIGN_END, 14);
}

static void add_bars(EggsBatch *batch, EggsRect area, const Tuning *tuning, const Player *player) {
    const Pistol *pistol = &player->pistol;
    char amount[32];
    EggsVec2 corner = {area.x + MARGIN, area.y + area.height - MARGIN - 2 * BAR_HEIGHT - BAR_GAP};
    float health = player->health / tuning->scooter.health;
    snprintf(amount, sizeof amount, "%d", (int)ceilf(player->health));
    add_bar(batch, corner, health,
            health > 0.3f ? eggs_color(0.3f, 0.8f, 0.35f, 1) : eggs_color(0.95f, 0.2f, 0.2f, 1),
            "HEALTH", amount);

    bool reloading = pistol->reloading > 0;
    float loaded = reloading ? 1 - pistol->reloading / tuning->pistol.reload_seconds
                             : (float)pistol->clip / (float)tuning->pistol.clip;
    corner.y += BAR_HEIGHT + BAR_GAP;
    snprintf(amount, sizeof amount, "%d / %d", pistol->clip, pistol->reserve);
    add_bar(batch, corner, loaded, eggs_color(0.95f, 0.7f, 0.2f, reloading ? 0.5f : 1),
            reloading ? "RELOADING" : "PISTOL", amount);
}

static void add_compass(EggsBatch *batch, EggsRect area, EggsVec2 to_exit, EggsColor color) {
    EggsVec2 center = {area.x + area.width - MARGIN - COMPASS_RADIUS,
                       area.y + area.height - MARGIN - COMPASS_RADIUS};
    EggsVec2 along = eggs_vec2_scale(eggs_vec2_normalize(to_exit), COMPASS_RADIUS * 0.6f);
    EggsVec2 tip = eggs_vec2_add(center, along);
    EggsVec2 barb = {-along.y * 0.6f, along.x * 0.6f};
    eggs_batch_add_circle(batch, center, COMPASS_RADIUS, 0, shadow);
    eggs_batch_add_circle(batch, center, COMPASS_RADIUS, 2.5f, color);
    eggs_batch_add_line(batch, eggs_vec2_sub(center, along), tip, 4, white);
    eggs_batch_add_line(batch, eggs_vec2_add(center, barb), tip, 4, white);
    eggs_batch_add_line(batch, eggs_vec2_sub(center, barb), tip, 4, white);
    char text[32];
    snprintf(text, sizeof text, "LIFT %d m", (int)eggs_vec2_length(to_exit));
    add_label(batch, text, eggs_vec2(center.x - COMPASS_RADIUS - 10, center.y), EGGS_ALIGN_END, 15);
}

static void add_hint(EggsBatch *batch, EggsRect area, const World *world, int player) {
    float seconds = (float)eggs_stage_ticks(world->stage) * EGGS_TICK_SECONDS;
    if (seconds >= HINT_SECONDS || !world->input) {
        return;
    }
    EggsScheme scheme = world->input->players[player].scheme;
    scheme = scheme == EGGS_SCHEME_MOUSE ? EGGS_SCHEME_KEYS_1 : scheme;
    EggsControlName keys[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++) {
        keys[action] = eggs_input_prompt(world->devices, scheme, action);
    }
    char text[sizeof keys + 64];
    snprintf(text, sizeof text, "Find the lift!\n%s, %s: drive    %s, %s: turn    %s: fire",
             keys[FORWARD].text, keys[BACKWARD].text, keys[LEFT].text, keys[RIGHT].text,
             keys[FIRE].text);
    eggs_batch_set_opacity(batch, eggs_min(HINT_SECONDS - seconds, 1));
    add_label(batch, text, eggs_vec2(area.x + area.width / 2, area.y + 80), EGGS_ALIGN_CENTER, 18);
    eggs_batch_set_opacity(batch, 1);
}

static void draw_view(EggsBatch *batch, EggsRect area, const World *world, int index, int level) {
    const Player *player = &world->players[index];
    EggsRoundRect frame = eggs_round_rect_defaults();
    frame.rect = area;
    if (player->since_hurt < HURT_SECONDS) {
        eggs_batch_add_rect(
            batch, area, eggs_color(0.8f, 0, 0, 0.25f * (1 - player->since_hurt / HURT_SECONDS)));
    }
    if (world->player_count > 1) {
        frame.border = 2;
        frame.color = player_colors[index];
        eggs_batch_add_round_rect(batch, &frame);
    }
    char text[64];
    snprintf(text, sizeof text, "LEVEL %d    KILLS %d", level, player->kills);
    add_label(batch, text, eggs_vec2(area.x + MARGIN, area.y + MARGIN + 8), EGGS_ALIGN_START, 16);
    add_bars(batch, area, world->tuning, player);
    add_compass(batch, area, eggs_vec2_sub(world->exit, player_position(world, index)),
                player_colors[index]);
    add_hint(batch, area, world, index);
}

void hud_draw(const Looks *looks, const World *world, int level, const EggsDrawing *drawing) {
    EggsRect whole = eggs_batch_bounds(drawing->batch);
    for (int i = 0; i < world->player_count; i++) {
        EggsRect share = looks->views[i].viewport;
        EggsRect area = {whole.x + share.x * whole.width, whole.y + share.y * whole.height,
                         share.width * whole.width, share.height * whole.height};
        draw_view(drawing->batch, area, world, i, level);
    }
}
