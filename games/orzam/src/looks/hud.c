/* Each view's health, weapons, map and messages. */
#include "looks/looks.h"

#include <stdio.h>

#define MARGIN 16.0f
#define SHARED_SCALE 0.78f /* of it all, on a split screen */
#define PANEL_WIDTH 290.0f
#define PANEL_HEIGHT 88.0f
#define MAP_SIDE 160.0f
#define HINT_SECONDS 9.0f
#define HURT_SECONDS 0.4f

static const EggsColor plate = {0.03f, 0.04f, 0.08f, 0.86f};
static const EggsColor veil = {0.03f, 0.04f, 0.08f, 0.6f};
static const EggsColor white = {1, 1, 1, 1};
static const EggsColor amber = {1, 0.76f, 0.22f, 1};
static const EggsColor red = {0.95f, 0.22f, 0.2f, 1};
static const EggsColor green = {0.3f, 0.8f, 0.35f, 1};

/* One player's part of the picture, in units of its own. */
typedef struct Hud {
    const Looks *looks;
    const World *world;
    const Player *player;
    int index;
    EggsBatch *batch;
    EggsVec2 size;
} Hud;

static EggsTextStyle label_style(EggsAlign align, float size, EggsColor color) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = size;
    style.bold = true;
    style.color = color;
    style.outline = size / 11;
    style.align = align;
    style.vertical_align = EGGS_ALIGN_CENTER;
    return style;
}

void hud_add_label(EggsBatch *batch, const char *text, EggsVec2 position, EggsAlign align,
                   float size, EggsColor color) {
    EggsTextStyle style = label_style(align, size, color);
    eggs_batch_add_text(batch, text, position, &style);
}

static void add_plate(EggsBatch *batch, EggsRect rect, EggsColor color, float radius, float shade) {
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = rect;
    shape.color = color;
    shape.radius = radius;
    shape.shade = shade;
    eggs_batch_add_round_rect(batch, &shape);
}

static void add_bar(EggsBatch *batch, EggsRect rect, float share, EggsColor color) {
    add_plate(batch, rect, eggs_color(1, 1, 1, 0.14f), 4, 0);
    rect.width *= eggs_clamp(share, 0, 1);
    add_plate(batch, rect, color, 4, 0.3f);
}

static void add_weapon_picture(const Hud *hud, const Gun *gun, EggsRect rect, float opacity) {
    EggsPicture picture =
        eggs_picture_from_image(hud->looks->content, hud->looks->assets.weapon_pictures[gun->kind]);
    eggs_batch_add_picture(hud->batch, picture, rect, eggs_color(1, 1, 1, opacity));
}

static EggsControlName key_for(const Hud *hud, Action action) {
    EggsScheme scheme =
        hud->world->input ? hud->world->input->players[hud->index].scheme : EGGS_SCHEME_KEYS_1;
    return eggs_input_prompt(eggs_app_input(hud->looks->app),
                             scheme == EGGS_SCHEME_MOUSE ? EGGS_SCHEME_KEYS_1 : scheme,
                             (int)action);
}

static void add_gun(const Hud *hud, EggsVec2 corner) {
    const Gun *gun = &hud->player->guns[hud->player->slot];
    const WeaponTuning *tuning = gun_tuning(hud->world, gun);
    const EggsWeapon *weapon = &gun->weapon;
    bool reloading = weapon->reloading > 0;
    bool low = gun_rounds(gun) <= tuning->rules.clip;
    char rounds[32];
    if (hud->world->is_horde) {
        snprintf(rounds, sizeof rounds, "%d / ∞", weapon->loaded);
    } else {
        snprintf(rounds, sizeof rounds, "%d / %d", weapon->loaded, weapon->spare);
    }
    add_weapon_picture(hud, gun, (EggsRect){corner.x + 6, corner.y + 6, 88, 44},
                       reloading ? 0.45f : 1);
    hud_add_label(hud->batch, reloading ? "Reloading" : tuning->name,
                  eggs_vec2(corner.x + 100, corner.y + 20), EGGS_ALIGN_START, 15, white);
    hud_add_label(hud->batch, rounds, eggs_vec2(corner.x + PANEL_WIDTH - 10, corner.y + 20),
                  EGGS_ALIGN_END, 17, low ? red : amber);
    float share = reloading ? 1 - weapon->reloading / tuning->rules.reload_seconds
                            : (float)weapon->loaded / (float)tuning->rules.clip;
    add_bar(hud->batch, (EggsRect){corner.x + 100, corner.y + 35, PANEL_WIDTH - 110, 10}, share,
            reloading ? white : amber);
}

static void add_other_gun(const Hud *hud, EggsVec2 corner) {
    const Gun *gun = &hud->player->guns[hud->player->slot == SLOT_SMALL ? SLOT_BIG : SLOT_SMALL];
    if (gun->kind == NO_WEAPON) {
        return;
    }
    char text[96];
    snprintf(text, sizeof text, "%d   [%s]", gun_rounds(gun), key_for(hud, SWITCH).text);
    add_weapon_picture(hud, gun, (EggsRect){corner.x + 6, corner.y - 34, 60, 30}, 0.85f);
    hud_add_label(hud->batch, text, eggs_vec2(corner.x + 72, corner.y - 18), EGGS_ALIGN_START, 14,
                  white);
}

static void add_panel(const Hud *hud) {
    const EggsHealth *health = &hud->player->health;
    EggsVec2 corner = {MARGIN, hud->size.y - MARGIN - PANEL_HEIGHT};
    add_plate(hud->batch, (EggsRect){corner.x, corner.y, PANEL_WIDTH, PANEL_HEIGHT}, plate, 11, 0);
    add_gun(hud, corner);
    add_other_gun(hud, corner);
    float share = health->amount / health->max;
    char amount[16];
    snprintf(amount, sizeof amount, "♥ %d", (int)ceilf(health->amount));
    add_bar(hud->batch, (EggsRect){corner.x + 10, corner.y + 55, PANEL_WIDTH - 20, 23}, share,
            share > LOW_HEALTH ? green : red);
    hud_add_label(hud->batch, amount, eggs_vec2(corner.x + 18, corner.y + 66.5f), EGGS_ALIGN_START,
                  16, white);
}

static void add_minimap(const Hud *hud) {
    const float rim = 10;
    EggsRect frame = {hud->size.x - MARGIN - MAP_SIDE, MARGIN, MAP_SIDE, MAP_SIDE};
    add_plate(hud->batch, frame, plate, 11, 0);
    /* The tops of walls are as dark as the plate. */
    EggsRoundRect edge = eggs_round_rect_defaults();
    edge.rect = frame;
    edge.color = eggs_color(1, 1, 1, 0.22f);
    edge.radius = 11;
    edge.border = 1.5f;
    eggs_batch_add_round_rect(hud->batch, &edge);
    chart_draw_minimap(
        hud->looks, hud->batch,
        (EggsRect){frame.x + rim, frame.y + rim, MAP_SIDE - 2 * rim, MAP_SIDE - 2 * rim},
        hud->index);
}

static void add_wave(const Hud *hud) {
    const World *world = hud->world;
    int waves = world->tuning->horde.waves;
    int seconds = (int)ceilf(eggs_max(world->arena.seconds, 0));
    char text[64];
    if (world->arena.wave >= waves) {
        snprintf(text, sizeof text, "Survive %d:%02d", world->arena.wave > waves ? 0 : seconds / 60,
                 world->arena.wave > waves ? 0 : seconds % 60);
    } else {
        snprintf(text, sizeof text, "Wave %d of %d   %d:%02d", world->arena.wave, waves,
                 seconds / 60, seconds % 60);
    }
    hud_add_label(hud->batch, text, eggs_vec2(hud->size.x - MARGIN, MARGIN + 12), EGGS_ALIGN_END,
                  22, white);
    snprintf(text, sizeof text, "Bears: %d", world->bear_count);
    hud_add_label(hud->batch, text, eggs_vec2(hud->size.x - MARGIN, MARGIN + 40), EGGS_ALIGN_END,
                  18, amber);
}

/* The first death loses it for everyone, so each view shows how the others are doing. */
static void add_friends(const Hud *hud) {
    EggsRect bar = {MARGIN + 3, MARGIN + 36, 74, 8};
    for (int i = 0; i < hud->world->player_count; i++) {
        const EggsHealth *health = &hud->world->players[i].health;
        if (i != hud->index) {
            add_plate(hud->batch, (EggsRect){bar.x - 3, bar.y - 3, bar.width + 6, bar.height + 6},
                      plate, 6, 0);
            add_bar(hud->batch, bar, health->amount / health->max,
                    health->since_hurt < HURT_SECONDS ? white : player_colors[i]);
            bar.y += 17;
        }
    }
}

static void add_alarm(const Hud *hud) {
    const Gate *gate = gates_find_alarm(hud->world, hud->player->position);
    if (!gate) {
        return;
    }
    const EggsRect frame = {hud->size.x / 2 - 100, MARGIN, 200, 48};
    char text[32];
    snprintf(text, sizeof text, "Quarantine: %d", (int)ceilf(gate->seconds));
    add_plate(hud->batch, frame, plate, 11, 0);
    hud_add_label(hud->batch, text, eggs_vec2(hud->size.x / 2, frame.y + 17), EGGS_ALIGN_CENTER, 18,
                  white);
    add_bar(hud->batch, (EggsRect){frame.x + 10, frame.y + 32, frame.width - 20, 8},
            gate->seconds / hud->world->tuning->gate.seconds, red);
}

static void add_line(const Hud *hud, const char *text, float down, float size, float opacity) {
    eggs_batch_set_opacity(hud->batch, eggs_min(opacity, 1));
    EggsTextStyle style = label_style(EGGS_ALIGN_CENTER, size, white);
    EggsVec2 middle = {hud->size.x / 2, hud->size.y * down};
    EggsVec2 extent = eggs_vec2_add(eggs_batch_measure_text(hud->batch, text, &style),
                                    eggs_vec2(size * 1.2f, size / 2));
    add_plate(hud->batch,
              (EggsRect){middle.x - extent.x / 2, middle.y - extent.y / 2, extent.x, extent.y},
              veil, 9, 0);
    eggs_batch_add_text(hud->batch, text, middle, &style);
    eggs_batch_set_opacity(hud->batch, 1);
}

static void add_hint(const Hud *hud, float opacity) {
    char text[sizeof(EggsControlName) * 6 + 80];
    if (hud->world->input && hud->world->input->players[hud->index].scheme == EGGS_SCHEME_PAD) {
        snprintf(text, sizeof text, "Drive with the stick\nFire: %s    Reload: %s",
                 key_for(hud, FIRE).text, key_for(hud, RELOAD).text);
    } else {
        snprintf(text, sizeof text, "Drive: %s, %s, %s, %s\nFire: %s    Reload: %s",
                 key_for(hud, FORWARD).text, key_for(hud, LEFT).text, key_for(hud, BACKWARD).text,
                 key_for(hud, RIGHT).text, key_for(hud, FIRE).text, key_for(hud, RELOAD).text);
    }
    add_line(hud, text, 0.69f, 17, opacity);
}

static void add_messages(const Hud *hud) {
    const World *world = hud->world;
    char text[sizeof(EggsControlName) + 80];
    float hint = HINT_SECONDS - (float)eggs_stage_ticks(world->stage) * EGGS_TICK_SECONDS;
    if (hud->player->offered != NO_WEAPON) {
        snprintf(text, sizeof text, "[%s] Swap for the %s", key_for(hud, TAKE).text,
                 world->tuning->weapons.items[hud->player->offered].name);
        add_line(hud, text, 0.66f, 19, 1);
    } else if (hint > 0 && world->game->attempts == 1 && !world->bots) {
        add_hint(hud, hint);
    }
    if (hud->looks->message_seconds > 0) {
        add_line(hud, hud->looks->message, 0.22f, 20, hud->looks->message_seconds);
    }
}

static void add_frame(const Hud *hud) {
    const EggsHealth *health = &hud->player->health;
    float pain = eggs_max(1 - health->since_hurt / HURT_SECONDS,
                          health->amount < health->max * LOW_HEALTH ? 0.45f : 0);
    EggsRoundRect frame = eggs_round_rect_defaults();
    if (pain > 0) {
        frame.rect = (EggsRect){-40, -40, hud->size.x + 80, hud->size.y + 80};
        frame.border = 75;
        frame.blur = 70;
        frame.color = eggs_color(0.85f, 0, 0, 0.65f * pain);
        eggs_batch_add_round_rect(hud->batch, &frame);
    }
    if (hud->world->player_count > 1) {
        frame.rect = (EggsRect){0, 0, hud->size.x, hud->size.y};
        frame.border = 3;
        frame.blur = 0;
        frame.color = player_colors[hud->index];
        eggs_batch_add_round_rect(hud->batch, &frame);
    }
}

static void draw_view(const Hud *hud) {
    char kills[32];
    snprintf(kills, sizeof kills, "☠ %d", hud->player->kills);
    add_frame(hud);
    hud_add_label(hud->batch, kills, eggs_vec2(MARGIN, MARGIN + 12), EGGS_ALIGN_START, 24, white);
    add_friends(hud);
    add_alarm(hud);
    add_panel(hud);
    if (hud->world->is_horde) {
        add_wave(hud);
    } else {
        add_minimap(hud);
    }
    add_messages(hud);
}

void hud_draw(const Looks *looks, const EggsDrawing *drawing) {
    const World *world = looks->world;
    float scale = world->player_count > 1 ? SHARED_SCALE : 1;
    EggsRect whole = eggs_batch_bounds(drawing->batch);
    for (int i = 0; i < world->player_count; i++) {
        EggsCanvas canvas = eggs_canvas_defaults();
        canvas.area = looks->viewers[i].view.viewport;
        canvas.size = eggs_vec2(whole.width * canvas.area.width / scale,
                                whole.height * canvas.area.height / scale);
        eggs_batch_save(drawing->batch);
        eggs_batch_set_canvas(drawing->batch, &canvas);
        draw_view(&(Hud){looks, world, &world->players[i], i, drawing->batch, canvas.size});
        eggs_batch_restore(drawing->batch);
    }
}
