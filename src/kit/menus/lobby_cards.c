/* How the lobby's seats look. A player's card lists their controls, and each lights up when it is
 * pressed, so that people can find their keys before play starts. */
#include "kit/menus/lobby.h"

#include "eggs/sprite/shapes.h"
#include "input/bindings.h"

/* In menu units. */
#define MARGIN 10.0f
#define HEADER_HEIGHT 62.0f
#define ROW_HEIGHT 30.0f
#define LEAST_ROW_HEIGHT 20.0f

typedef struct Card {
    const EggsLobby *lobby;
    EggsBatch *batch;
    const EggsTheme *theme;
    EggsInput *input;
    EggsRect rect;
    float unit; /* of the canvas, to one of the menu */
    EggsColor color;
} Card;

/* `area` is in menu units from the card's corner. */
static EggsRect on_canvas(const Card *card, EggsRect area) {
    return (EggsRect){card->rect.x + area.x * card->unit, card->rect.y + area.y * card->unit,
                      area.width * card->unit, area.height * card->unit};
}

static float card_width(const Card *card) {
    return card->rect.width / card->unit;
}

static void draw_box(const Card *card, EggsRect area, EggsColor color, float border) {
    EggsRoundRect box = eggs_round_rect_defaults();
    box.rect = on_canvas(card, area);
    box.radius = eggs_min(card->theme->radius, area.height / 4) * card->unit;
    box.border = border * card->unit;
    box.color = color;
    eggs_batch_add_round_rect(card->batch, &box);
}

/* Text that is too wide is made smaller. */
static void draw_text(const Card *card, EggsRect area, const char *text, float size,
                      EggsColor color, EggsAlign align) {
    EggsRect rect = on_canvas(card, area);
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = card->theme->font;
    style.size = size * card->unit;
    style.color = color;
    style.align = align;
    style.vertical_align = EGGS_ALIGN_CENTER;
    float width = eggs_batch_measure_text(card->batch, text, &style).x;
    style.size *= width > rect.width ? rect.width / width : 1;
    EggsVec2 place = {rect.x + rect.width * (float)align / 2, rect.y + rect.height / 2};
    eggs_batch_add_text(card->batch, text, place, &style);
}

static void draw_control(const Card *card, float y, float height, const char *label,
                         const char *control, bool lit) {
    float half = (card_width(card) - 2 * MARGIN) / 2;
    float size = height / 2;
    EggsRect cap = {MARGIN + half, y + 2, half, height - 4};
    draw_text(card, (EggsRect){MARGIN, y, half - 4, height}, label, size, card->theme->dim_text,
              EGGS_ALIGN_START);
    draw_box(card, cap, lit ? card->color : card->theme->control, 0);
    draw_text(card, (EggsRect){cap.x + 3, cap.y, cap.width - 6, cap.height}, control, size,
              lit ? card->theme->accent_text : card->theme->text, EGGS_ALIGN_CENTER);
}

static EggsControlName control_for(const Card *card, const EggsPlayerInput *player, int action) {
    EggsControlName name = eggs_input_prompt(card->input, player->scheme, action);
    return name.text[0] || !player->has_mouse
               ? name
               : eggs_input_prompt(card->input, EGGS_SCHEME_MOUSE, action);
}

static void draw_controls(const Card *card, const EggsPlayerInput *player) {
    int count = 0;
    const EggsAction *actions = eggs_input_actions(card->input, &count);
    int rows = 0;
    for (int action = 0; action < count; action++) {
        rows += control_for(card, player, action).text[0] != '\0';
    }
    float y = HEADER_HEIGHT + MARGIN;
    float end = EGGS_LOBBY_CARD_HEIGHT - MARGIN;
    float height = eggs_clamp((end - y) / (float)(rows ? rows : 1), LEAST_ROW_HEIGHT, ROW_HEIGHT);
    const EggsInputFrame frame = {.players = {*player}};
    for (int action = 0; action < count && y + height <= end + 1; action++) {
        EggsControlName control = control_for(card, player, action);
        if (control.text[0]) {
            draw_control(card, y, height, eggs_action_label(&actions[action]), control.text,
                         eggs_action_held(&frame, 0, action));
            y += height;
        }
    }
}

static void draw_taken(const Card *card, int seat, const char *title) {
    const float flash_ticks = 15;
    const EggsPlayerInput *player = &card->lobby->players[seat];
    float width = card_width(card);
    EggsRect whole = {0, 0, width, EGGS_LOBBY_CARD_HEIGHT};
    float flash = eggs_max(0, 1 - (float)card->lobby->ticks_joined[seat] / flash_ticks);
    draw_box(card, whole, eggs_color_fade(card->color, 0.08f + 0.6f * flash), 0);
    draw_box(card, whole, card->color, 2);
    draw_box(card, (EggsRect){0, 0, width, HEADER_HEIGHT}, card->color, 0);
    draw_text(card, (EggsRect){MARGIN, 6, width - 2 * MARGIN, 30}, title, 24,
              card->theme->accent_text, EGGS_ALIGN_CENTER);
    draw_text(card, (EggsRect){MARGIN, 34, width - 2 * MARGIN, 22},
              eggs_input_scheme_label(card->input, player->scheme), 15, card->theme->accent_text,
              EGGS_ALIGN_CENTER);
    draw_controls(card, player);
}

static bool may_join(const Card *card, EggsScheme scheme) {
    for (int seat = 0; scheme != EGGS_SCHEME_PAD && seat < EGGS_MAX_PLAYERS; seat++) {
        const EggsPlayerInput *player = &card->lobby->players[seat];
        if (player->joined && player->scheme == scheme) {
            return false;
        }
    }
    return scheme != EGGS_SCHEME_MOUSE || card->lobby->desc.mouse_plays_alone;
}

static EggsControlName joining_control(const Card *card, EggsScheme scheme) {
    int count = 0;
    eggs_input_actions(card->input, &count);
    EggsControlName name = {0};
    for (int action = 0; action < count && !name.text[0]; action++) {
        if (eggs_input_action_joins(card->input, action)) {
            name = eggs_input_prompt(card->input, scheme, action);
        }
    }
    return name;
}

static void draw_invitation(const Card *card) {
    const float pulses_a_second = 0.7f;
    float turns = (float)(card->lobby->ticks % 600) * EGGS_TICK_SECONDS * pulses_a_second;
    float y = 110;
    draw_text(
        card, (EggsRect){MARGIN, y, card_width(card) - 2 * MARGIN, ROW_HEIGHT}, "Press to join", 21,
        eggs_color_fade(card->color, 0.8f + 0.2f * eggs_sin(turns * EGGS_TAU)), EGGS_ALIGN_CENTER);
    y += ROW_HEIGHT + MARGIN;
    for (EggsScheme scheme = 0; scheme < EGGS_SCHEME_COUNT; scheme++) {
        EggsControlName control = joining_control(card, scheme);
        if (control.text[0] && may_join(card, scheme)) {
            draw_control(card, y, ROW_HEIGHT, eggs_input_scheme_label(card->input, scheme),
                         control.text, false);
            y += ROW_HEIGHT;
        }
    }
}

void eggs_lobby_draw(const EggsDialog *dialog, EggsBatch *batch) {
    static const char *const titles[] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    const EggsLobby *lobby = (const EggsLobby *)dialog;
    Card card = {lobby, batch, eggs_ui_theme(dialog->ui), eggs_app_input(dialog->app)};
    bool invited = false;
    for (int seat = 0; seat < EGGS_MAX_PLAYERS; seat++) {
        card.rect = eggs_ui_space_rect(dialog->ui, lobby->spaces[seat]);
        card.unit = card.rect.height / EGGS_LOBBY_CARD_HEIGHT;
        card.color = lobby->desc.colors[seat];
        float width = card_width(&card);
        draw_box(&card, (EggsRect){0, 0, width, EGGS_LOBBY_CARD_HEIGHT}, card.theme->well, 0);
        if (lobby->players[seat].joined) {
            draw_taken(&card, seat, titles[seat]);
            continue;
        }
        draw_text(&card, (EggsRect){MARGIN, 6, width - 2 * MARGIN, 50}, titles[seat], 24,
                  eggs_color_fade(card.theme->dim_text, 0.6f), EGGS_ALIGN_CENTER);
        if (!invited) {
            draw_invitation(&card);
            invited = true;
        }
    }
}
