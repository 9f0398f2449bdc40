/* The camera and the HUD. The stage draws all the rest. Nothing here may change play. */
#include "game.h"

static const EggsColor gold = {1, 0.82f, 0.3f, 1};

static void add_view(Play *play, const EggsDrawing *drawing) {
    EggsVec3 targets[EGGS_MAX_PLAYERS] = {eggs_vec3_from_plane(play->start, 0)};
    int count = play->hero_count == 0;
    for (int player = 0; player < play->hero_count; player++) {
        EggsActor actor = play->heroes[player].actor;
        if (eggs_actor_exists(play->stage, actor)) {
            EggsMat4 matrix = eggs_actor_drawn_matrix(play->stage, actor, drawing->alpha);
            targets[count++] = eggs_mat4_point(matrix, eggs_vec3(0, 0, 0));
        }
    }
    if (count == 0) {
        targets[count++] = eggs_vec3_from_plane(play->heroes[0].position, 0);
    }
    EggsView view = eggs_view_defaults();
    play->camera.offset = eggs_vec3(0, 18, 12);
    view.field_of_view = 45 * EGGS_DEGREES;
    eggs_group_rig_update(&play->camera, targets, count, drawing->size, drawing->seconds, &view);
    eggs_shake_update(&play->shake, drawing->seconds);
    view = eggs_shake_apply(&play->shake, &view);
    eggs_draw_view(drawing->list, &view);
}

static void draw_hero(const EggsUi *ui, EggsBatch *batch, const Hero *hero, int player) {
    EggsRect bar = {25, 25 + 52 * (float)player, 240, 22};
    eggs_ui_draw_bar(ui, batch, bar, hero->health.amount / hero->health.max, hero_color(player));
    for (int shot = 0; shot < hero->gun.loaded; shot++) {
        eggs_batch_add_circle(batch, eggs_vec2(36 + 13 * (float)shot, bar.y + 32), 4, 0, gold);
    }
}

static void draw_compass(EggsBatch *batch, EggsVec2 way) {
    EggsVec2 center = {64, 656};
    EggsVec2 tip = eggs_vec2_add_scaled(center, way, 24);
    EggsVec2 side = {-way.y, way.x};
    eggs_batch_add_circle(batch, center, 40, 0, eggs_color(0, 0, 0, 0.6f));
    eggs_batch_add_line(batch, eggs_vec2_add_scaled(center, way, -24), tip, 8, gold);
    eggs_batch_add_line(batch, eggs_vec2_add_scaled(center, side, 16), tip, 8, gold);
    eggs_batch_add_line(batch, eggs_vec2_add_scaled(center, side, -16), tip, 8, gold);
}

void hud_draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    Play *play = state;
    add_view(play, drawing);
    if (play->hero_count == 0) {
        return;
    }
    EggsVec2 leader = play->start;
    for (int player = play->hero_count - 1; player >= 0; player--) {
        const Hero *hero = &play->heroes[player];
        draw_hero(eggs_screen_ui(screen), drawing->batch, hero, player);
        leader = hero->health.amount > 0 ? hero->position : leader;
    }
    draw_compass(drawing->batch, way_to_goal(play, leader));

    EggsTextStyle style = eggs_text_style_defaults();
    style.size = 24;
    style.bold = true;
    style.outline = 2;
    eggs_batch_add_text(drawing->batch, "To the golden egg", eggs_vec2(118, 642), &style);
    EggsArena *scratch = eggs_app_scratch(play->app);
    const char *round = eggs_arena_format(scratch, "Garden %d", play->round);
    const char *score = eggs_arena_format(scratch, "%d", play->score);
    style.align = EGGS_ALIGN_END;
    eggs_batch_add_text(drawing->batch, round, eggs_vec2(1250, 68), &style);
    style.size = 44;
    eggs_batch_add_text(drawing->batch, score, eggs_vec2(1250, 16), &style);
}
