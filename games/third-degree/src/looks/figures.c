/* The hero and the guards: which clip each plays, the gun arm laid over it, and their flashes. */
#include "looks/looks.h"

#define RUN_CLIP_SPEED 5.2f /* metres a second */
#define WALK_CLIP_SPEED 1.3f
#define STANDING_SPEED 0.3f
#define RUNNING_SPEED 2.6f
#define FALLING_SECONDS 0.08f /* in the air, before it shows */
#define TURN_RATE 18.0f       /* radians a second */
#define ARM_RATE 22.0f
#define LEAN_RATE 9.0f
#define TOWARD_CAMERA 0.3f /* radians, so that a face shows while the gun is down */
#define LOWERED_ARM (-1.0f)
#define FLASH_SECONDS 0.25f
#define SEEN_METRES 25.0f

static const EggsColor alarm_red = {1, 0.1f, 0.06f, 1};

static bool open_figure(Figure *figure, const Person *person, EggsContent *content, EggsAsset model,
                        EggsError *error) {
    figure->heading = -person->facing * EGGS_PI / 2;
    figure->animator = eggs_animator_create(content, model, error);
    return figure->animator;
}

bool figures_open(Looks *looks, EggsScreen *screen, EggsError *error) {
    const World *world = looks->world;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    looks->convict =
        eggs_screen_keep(screen, eggs_model_load(content, "models/convict.glb", NULL, error));
    if (!looks->convict.generation) {
        return false;
    }
    looks->constable =
        eggs_screen_keep(screen, eggs_model_load(content, "models/constable.glb", NULL, error));
    bool opened = looks->constable.generation &&
                  open_figure(&looks->hero, &world->hero.person, content, looks->convict, error);
    for (int i = 0; i < world->guard_count && opened; i++) {
        opened = open_figure(&looks->guards[i], &world->guards[i].person, content, looks->constable,
                             error);
    }
    return opened;
}

void figures_close(Looks *looks) {
    eggs_animator_destroy(looks->hero.animator);
    for (int i = 0; i < MOST_GUARDS; i++) {
        eggs_animator_destroy(looks->guards[i].animator);
    }
}

static EggsPlayDesc clip_named(const char *name) {
    EggsPlayDesc play = eggs_play_defaults();
    play.clip = name;
    play.fade_seconds = 0.12f;
    return play;
}

static EggsPlayDesc gait(const Person *person, bool alive) {
    if (!alive) {
        EggsPlayDesc play = clip_named("die");
        play.mode = EGGS_PLAY_ONCE;
        return play;
    }
    if (fabsf(person->run) < STANDING_SPEED) {
        return clip_named("idle");
    }
    bool runs = fabsf(person->run) > RUNNING_SPEED;
    EggsPlayDesc play = clip_named(runs ? "run" : "walk");
    play.speed = person->run * person->facing / (runs ? RUN_CLIP_SPEED : WALK_CLIP_SPEED);
    return play;
}

static void animate(Figure *figure, const Person *person, EggsPlayDesc play, bool holds_gun) {
    bool aims = holds_gun && person->aiming > 0;
    float arm = aims ? eggs_atan2(person->aim.y, fabsf(person->aim.x)) : LOWERED_ARM;
    figure->arm = eggs_approach(figure->arm, holds_gun ? arm : 0, ARM_RATE * EGGS_TICK_SECONDS);
    float heading = -person->facing * (EGGS_PI / 2 + (aims ? 0 : TOWARD_CAMERA));
    figure->heading = eggs_angle_approach(figure->heading, heading, TURN_RATE * EGGS_TICK_SECONDS);
    EggsTransform turn = eggs_transform_identity();
    turn.rotation = eggs_quat_from_axis(eggs_vec3(1, 0, 0), figure->arm);
    eggs_animator_set_node(figure->animator, "right_arm", EGGS_ANIMATOR_NODE_ADDED, turn, NULL);
    eggs_animator_play(figure->animator, &play, NULL);
    eggs_animator_advance(figure->animator, EGGS_TICK_SECONDS);
}

static void animate_hero(Figure *figure, const World *world) {
    const Hero *hero = &world->hero;
    EggsVec3 velocity = eggs_rigid_velocity(world->rigid, hero->person.body);
    EggsPlayDesc play = gait(&hero->person, hero->stance != DEAD);
    float lean = 0;
    if (hero->stance == FOCUSING) {
        play = clip_named("focus");
    } else if (hero->stance == FLYING && velocity.y > -fabsf(velocity.x) / 2) {
        play = clip_named("fly");
        lean = -eggs_atan2(velocity.x, eggs_max(velocity.y, fabsf(velocity.x) / 2));
    } else if (hero->stance != DEAD && (hero->jumping || hero->airborne > FALLING_SECONDS)) {
        play = clip_named(velocity.y > 0 ? "jump" : "fall");
    }
    figure->lean = eggs_approach(figure->lean, lean, LEAN_RATE * EGGS_TICK_SECONDS);
    animate(figure, &hero->person, play, hero->stance == FREE || hero->stance == THROUGH);
}

static bool is_near(const World *world, const Guard *guard) {
    return fabsf(guard->person.feet.x - world->hero.person.feet.x) < SEEN_METRES;
}

void figures_tick(Looks *looks) {
    const World *world = looks->world;
    animate_hero(&looks->hero, world);
    for (int i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        if (is_near(world, guard)) {
            bool alive = guard->health > 0;
            animate(&looks->guards[i], &guard->person, gait(&guard->person, alive), alive);
        }
    }
}

static float wound_flash(const Person *person) {
    return eggs_clamp(1 - person->since_hurt / FLASH_SECONDS, 0, 1);
}

/* Each carries a light, so that he stands out between the lamps. */
static void draw_figure(const Figure *figure, const Person *person, EggsInstance instance,
                        EggsColor glow, const EggsDrawing *drawing) {
    EggsVec2 feet = eggs_vec2_lerp(person->previous_feet, person->feet, drawing->alpha);
    EggsTransform chest = eggs_transform_identity();
    chest.position = lane_point(above(feet, CHEST_HEIGHT));
    chest.rotation = eggs_quat_from_axis(eggs_vec3(0, 0, 1), figure->lean);
    EggsMat4 body = eggs_mat4_from_heading(eggs_vec3(0, -CHEST_HEIGHT, 0), figure->heading, 1);
    EggsStyle style = eggs_style_defaults();
    style.rim = eggs_color(glow.r * glow.a / 2, glow.g * glow.a / 2, glow.b * glow.a / 2, 1);
    instance.transform = eggs_mat4_multiply(eggs_mat4_from_transform(chest), body);
    instance.pose = eggs_animator_pose(figure->animator);
    instance.style = &style;
    eggs_draw_model(drawing->list, &instance);

    EggsLight light = eggs_light_defaults();
    light.position = eggs_vec3(feet.x + person->facing / 2, feet.y + BODY_HEIGHT, 1.3f);
    light.color = glow;
    light.radius = 3.4f;
    light.intensity = 2.2f * glow.a;
    eggs_draw_light(drawing->list, &light);
}

void figures_draw(const Looks *looks, const EggsDrawing *drawing) {
    const World *world = looks->world;
    EggsInstance instance = eggs_instance_defaults();
    instance.model = looks->convict;
    instance.flash = alarm_red;
    instance.flash.a = 0.8f * eggs_max(wound_flash(&world->hero.person), looks_alarm(looks));
    draw_figure(&looks->hero, &world->hero.person, instance, eggs_color(0.9f, 0.96f, 1, 1),
                drawing);
    instance.model = looks->constable;
    for (int i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        if (is_near(world, guard)) {
            instance.flash = eggs_color(1, 1, 1, 0.6f * wound_flash(&guard->person));
            EggsColor lantern = {1, 0.72f, 0.55f, guard->health > 0 ? 1 : 0};
            draw_figure(&looks->guards[i], &guard->person, instance, lantern, drawing);
        }
    }
}
