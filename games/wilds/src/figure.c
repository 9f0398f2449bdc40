/* The hero's figure. One layer runs her legs, and a second lays attacks over her chest. */
#include "looks.h"

#define SCALE 1.15f
#define RUN_CLIP_SPEED 5.5f /* metres a second */
#define ATTACK_CLIP_SECONDS 0.4f
#define STANDING_SPEED 0.4f
#define STEP_METRES 1.65f
#define TWIST_RATE 30.0f /* radians a second */
#define TRAIL_SECONDS 0.3f

enum { LEGS, CHEST };

/* The stretch of the blade that leaves the ribbon, in the sword's space. */
static const EggsVec3 ribbon_root = {0, -0.05f, -0.6f};
static const EggsVec3 ribbon_tip = {0, -0.05f, -1.6f};

bool figure_open(Figure *figure, EggsScreen *screen, EggsError *error) {
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    figure->trail = eggs_trail_defaults();
    figure->trail.seconds = TRAIL_SECONDS;
    figure->model =
        eggs_screen_keep(screen, eggs_model_load(content, "models/hero.glb", NULL, error));
    if (!figure->model.generation) {
        return false;
    }
    figure->sword =
        eggs_screen_keep(screen, eggs_model_load(content, "models/sword.glb", NULL, error));
    figure->animator =
        figure->sword.generation ? eggs_animator_create(content, figure->model, error) : NULL;
    return figure->animator;
}

static void move_legs(Figure *figure, const World *world, EggsVec2 velocity) {
    float speed = eggs_vec2_length(velocity);
    EggsPlayDesc play = eggs_play_defaults();
    play.clip = "idle";
    if (world_outcome(world) == EGGS_WON) {
        play.clip = "cheer";
    } else if (world_outcome(world) == EGGS_LOST) {
        play.clip = "die";
        play.mode = EGGS_PLAY_ONCE;
    } else if (speed > STANDING_SPEED) {
        float forward = eggs_vec2_dot(velocity, eggs_heading_direction(world->hero.walker.heading));
        play.clip = "run";
        play.speed = copysignf(speed / RUN_CLIP_SPEED, forward);
    }
    eggs_animator_play(figure->animator, &play, NULL);
}

static void move_chest(Figure *figure, const World *world) {
    static const char *const clips[] = {
        [FOREHAND] = "forehand", [BACKHAND] = "backhand", [SPELL] = "cast"};
    const Hero *hero = &world->hero;
    if (hero->attack != NO_ATTACK && figure->attacks != hero->attacks) {
        EggsPlayDesc play = eggs_play_defaults();
        play.clip = clips[hero->attack];
        play.layer = CHEST;
        play.mode = EGGS_PLAY_ONCE;
        play.speed = ATTACK_CLIP_SECONDS / (hero->attack == SPELL ? world->tuning->fire.seconds
                                                                  : world->tuning->sword.seconds);
        play.fade_seconds = 0.05f;
        play.restart = true;
        eggs_animator_play(figure->animator, &play, NULL);
        figure->attacks = hero->attacks;
        figure->trail.count = 0;
    } else if (hero->attack == NO_ATTACK && figure->attacks != 0) {
        eggs_animator_stop(figure->animator, CHEST, 0.2f);
        figure->attacks = 0;
    }
    float twist = hero->attack != NO_ATTACK ? eggs_angle_wrap(hero->aim - hero->walker.heading) : 0;
    figure->twist = eggs_approach(figure->twist, twist, TWIST_RATE * EGGS_TICK_SECONDS);
    EggsAnimatorLayerDesc layer = eggs_animator_layer_defaults();
    layer.mask = "chest";
    layer.keep_facing = true;
    layer.turn = figure->twist;
    eggs_animator_set_layer(figure->animator, CHEST, &layer, NULL);
}

static EggsMat4 sword_matrix(Figure *figure, EggsMat4 body) {
    EggsMat4 hand;
    eggs_animator_attachment(figure->animator, "right_hand", &hand);
    return eggs_mat4_multiply(body, hand);
}

static void sweep_ribbon(Figure *figure, const World *world) {
    const Hero *hero = &world->hero;
    if ((hero->attack != FOREHAND && hero->attack != BACKHAND) || hero->progress < 0.15f) {
        eggs_trail_update(&figure->trail, NULL, NULL, EGGS_TICK_SECONDS);
        return;
    }
    EggsMat4 sword = sword_matrix(figure, walker_matrix(world, &hero->walker, 1, SCALE));
    EggsVec3 root = eggs_mat4_point(sword, ribbon_root);
    EggsVec3 tip = eggs_mat4_point(sword, ribbon_tip);
    eggs_trail_update(&figure->trail, &root, &tip, EGGS_TICK_SECONDS);
}

static void tread(Figure *figure, World *world, float metres) {
    figure->stepped += metres;
    if (figure->stepped < STEP_METRES) {
        return;
    }
    figure->stepped = 0;
    EggsVec2 position = world->hero.walker.position;
    bool wet = world_is_wet(world, position);
    eggs_sound_play(world->audio, wet ? "splash" : "step");
    if (wet) {
        world_emit(world, EFFECT_SPLASH,
                   world_above(world, position, eggs_stage_water_depth(world->stage, position)), 1);
    }
}

void figure_tick(Figure *figure, World *world) {
    const Walker *walker = &world->hero.walker;
    EggsVec2 moved = eggs_vec2_sub(walker->position, walker->previous_position);
    move_legs(figure, world, eggs_vec2_scale(moved, EGGS_TICKS_PER_SECOND));
    move_chest(figure, world);
    eggs_animator_advance(figure->animator, EGGS_TICK_SECONDS);
    sweep_ribbon(figure, world);
    tread(figure, world, eggs_vec2_length(moved));
}

void figure_draw(Figure *figure, const World *world, const EggsDrawing *drawing) {
    EggsStyle style = eggs_style_defaults();
    style.rim = eggs_color(0.45f, 0.42f, 0.35f, 1);
    EggsInstance hero = eggs_instance_defaults();
    hero.model = figure->model;
    hero.transform = walker_matrix(world, &world->hero.walker, drawing->alpha, SCALE);
    hero.pose = eggs_animator_pose(figure->animator);
    hero.flash = wound_flash(eggs_color(1, 0.15f, 0.1f, 0.9f), world->hero.health.since_hurt);
    hero.style = &style;
    eggs_draw_model(drawing->list, &hero);

    EggsStyle steel = eggs_style_defaults();
    steel.reflection = 0.7f;
    EggsInstance sword = eggs_instance_defaults();
    sword.model = figure->sword;
    sword.transform = sword_matrix(figure, hero.transform);
    sword.style = &steel;
    eggs_draw_model(drawing->list, &sword);

    EggsRibbon ribbon = eggs_ribbon_defaults();
    ribbon.ink = (EggsInk){.stamp = EGGS_STAMP_BEAM,
                           .blend = EGGS_INK_ALPHA,
                           .color = {0.85f, 0.95f, 1, 1},
                           .brightness = 2.6f};
    ribbon.end_tint = eggs_color(0.3f, 0.6f, 1, 1);
    eggs_draw_trail(drawing->list, &figure->trail, &ribbon);
}
