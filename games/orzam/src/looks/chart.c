/* The level's maps: the outline in the briefing, and each view's minimap. */
#include "looks/looks.h"

static const EggsColor ink = {0.04f, 0.05f, 0.09f, 1};
static const EggsColor white = {1, 1, 1, 1};
static const EggsColor lift_color = {1, 0.8f, 0.2f, 1};
static const EggsColor gate_color = {1, 0.55f, 0.1f, 1};
static const EggsColor key_color = {1, 0.3f, 0.28f, 1};

typedef struct Chart {
    EggsBatch *batch;
    EggsCamera2 camera;
    EggsRect area;
    float mark; /* the radius of one */
} Chart;

/* What lies off the chart is held to its edge, in the right direction. */
static EggsVec2 place_on(const Chart *chart, EggsVec2 point) {
    EggsVec2 offset =
        eggs_vec2_sub(eggs_camera2_to_canvas(&chart->camera, point), chart->camera.offset);
    float beyond = eggs_max(fabsf(offset.x) / (chart->area.width / 2),
                            fabsf(offset.y) / (chart->area.height / 2));
    return eggs_vec2_add_scaled(chart->camera.offset, offset, 1 / eggs_max(beyond, 1));
}

static void add_mark(const Chart *chart, EggsVec2 place, const char *letter, EggsColor color) {
    eggs_batch_add_circle(chart->batch, place, chart->mark + 1.5f, 0, ink);
    eggs_batch_add_circle(chart->batch, place, chart->mark, 0, color);
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = chart->mark * 1.45f;
    style.bold = true;
    style.color = ink;
    style.align = EGGS_ALIGN_CENTER;
    style.vertical_align = EGGS_ALIGN_CENTER;
    eggs_batch_add_text(chart->batch, letter, place, &style);
}

static void add_goals(const Chart *chart, const Laboratory *lab) {
    bool knows = eggs_minimap_is_explored(lab->map, lab->false_exit) ||
                 eggs_minimap_is_explored(lab->map, lab->exit);
    add_mark(chart, place_on(chart, lab->exit), knows ? "↑" : "?", lift_color);
    if (!knows) {
        add_mark(chart, place_on(chart, lab->false_exit), "?", lift_color);
    }
    if (lab->key_missing) {
        add_mark(chart, place_on(chart, lab->key), "K", key_color);
    }
}

static void add_lock(const Chart *chart, const Laboratory *lab, const EggsDoor *door) {
    EggsVec2 across = {door->along.y, door->along.x};
    bool seen = eggs_minimap_is_explored(lab->map, eggs_vec2_add(door->center, across)) ||
                eggs_minimap_is_explored(lab->map, eggs_vec2_sub(door->center, across));
    if (door->locked && seen) {
        EggsVec2 place = place_on(chart, door->center);
        eggs_batch_add_line(chart->batch, eggs_vec2_add_scaled(place, door->along, -chart->mark),
                            eggs_vec2_add_scaled(place, door->along, chart->mark), 4, key_color);
    }
}

static void add_gate(const Chart *chart, const Laboratory *lab, const Gate *gate) {
    EggsVec2 place = eggs_camera2_to_canvas(&chart->camera, gate->center);
    bool on_chart = eggs_vec2_distance(place, place_on(chart, gate->center)) < 1;
    if (gate->state != GATE_OPEN && on_chart && eggs_minimap_is_explored(lab->map, gate->center)) {
        EggsVec2 along = {-gate->onward.y, gate->onward.x};
        eggs_batch_add_line(chart->batch, eggs_vec2_add_scaled(place, along, -chart->mark),
                            eggs_vec2_add_scaled(place, along, chart->mark), 3, gate_color);
    }
}

void chart_draw_minimap(const Looks *looks, EggsBatch *batch, EggsRect area, int player) {
    const World *world = looks->world;
    const Laboratory *lab = &world->lab;
    EggsVec2 here = world->players[player].position;
    Chart chart = {batch,
                   eggs_minimap_draw(lab->map, &world->tuning->looks.minimap, batch, area, here),
                   area, area.width / 21};
    for (int i = 0; i < lab->door_count; i++) {
        add_lock(&chart, lab, &lab->doors[i]);
    }
    for (int i = 0; i < lab->gate_count; i++) {
        add_gate(&chart, lab, &lab->gates[i]);
    }
    add_goals(&chart, lab);
    EggsVec2 dish = eggs_heading_direction(laboratory_dish_heading(world, here));
    for (int dot = 2; dot <= 5; dot++) {
        eggs_batch_add_circle(
            batch, eggs_vec2_add_scaled(chart.camera.offset, dish, chart.mark * (float)dot), 1.6f,
            0, lift_color);
    }
    /* This view's own player comes last, to lie on top. */
    for (int turn = 1; turn <= world->player_count; turn++) {
        int i = (player + turn) % world->player_count;
        EggsVec2 place = place_on(&chart, world->players[i].position);
        EggsVec2 nose = eggs_vec2_add_scaled(
            place, eggs_heading_direction(world->players[i].heading), chart.mark * 1.1f);
        eggs_batch_add_circle(batch, place, chart.mark * 0.8f, 0, ink);
        eggs_batch_add_line(batch, place, nose, 2.5f, white);
        eggs_batch_add_circle(batch, place, chart.mark * 0.6f, 0, player_colors[i]);
    }
}

void chart_draw_outline(const World *world, EggsBatch *batch, EggsRect area) {
    const EggsColor start_color = {0.4f, 0.9f, 0.45f, 1};
    const float legend_height = 40;
    const struct {
        const char *letter, *meaning;
        EggsColor color;
    } legend[] = {{"S", "You", start_color},
                  {"?", "A lift. One works.", lift_color},
                  {"K", "Key card", key_color}};
    const float columns[] = {0.04f, 0.26f, 0.76f};
    area.height -= legend_height;
    Chart chart = {batch,
                   eggs_minimap_draw(world->lab.map, &world->tuning->looks.outline, batch, area,
                                     world->lab.start),
                   area, 11};
    add_mark(&chart, place_on(&chart, world->lab.start), "S", start_color);
    add_goals(&chart, &world->lab);
    for (int i = 0; i < EGGS_COUNT(legend) - !world->lab.key_missing; i++) {
        EggsVec2 place = {area.x + columns[i] * area.width,
                          area.y + area.height + legend_height * 0.7f};
        add_mark(&chart, place, legend[i].letter, legend[i].color);
        hud_add_label(batch, legend[i].meaning, eggs_vec2(place.x + 18, place.y), EGGS_ALIGN_START,
                      15, white);
    }
}
