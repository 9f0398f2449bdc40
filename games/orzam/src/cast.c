/* Draws everyone and everything that moves. */
#include "looks.h"

#define FLASH_SECONDS 0.15f
#define MUZZLE_SECONDS 0.07f
#define WHEEL_RADIUS 0.25f
#define SINK_AFTER_SECONDS 9.0f
#define SINK_SPEED 0.4f

static const EggsVec3 muzzle = {0.25f, 1.1f, -0.75f};

static void add_light(EggsDrawList *list, EggsVec3 position, EggsColor color, float radius,
                      float intensity) {
    EggsLight light = eggs_light_defaults();
    light.position = position;
    light.color = color;
    light.radius = radius;
    light.intensity = intensity;
    eggs_draw_light(list, &light);
}

static EggsColor flash(EggsColor color, float seconds_since) {
    color.a *= eggs_max(1 - seconds_since / FLASH_SECONDS, 0);
    return color;
}

static void turn_node(EggsPose *pose, const EggsModel *model, const char *name, EggsVec3 axis,
                      float radians) {
    int node = eggs_model_find_node(model, name);
    if (node >= 0) {
        pose->locals[node].rotation =
            eggs_quat_multiply(eggs_quat_from_axis(axis, radians), pose->locals[node].rotation);
    }
}

static void draw_monkey(Looks *looks, const World *world, int index, const EggsDrawing *drawing) {
    const float lean_at_top_speed = 0.18f;
    const Player *player = &world->players[index];
    const EggsModel *model = eggs_model_get(world->content, world->models.monkeys[index]);
    EggsVec2 position = drawn_position(world, player->body, drawing->alpha);
    float heading = eggs_angle_lerp(player->previous_heading, player->heading, drawing->alpha);
    float to_exit = eggs_direction_heading(eggs_vec2_sub(world->exit, position));
    EggsPose *pose = looks->poses[index];
    eggs_pose_sample(pose, model, EGGS_CLIP_REST, 0);
    turn_node(pose, model, "wheels", eggs_vec3(1, 0, 0), -player->travelled / WHEEL_RADIUS);
    turn_node(pose, model, "dish", eggs_vec3(0, 1, 0), to_exit - heading);
    eggs_pose_finish(pose, model);

    float lean = -lean_at_top_speed * player->speed / world->tuning->scooter.top_speed;
    EggsTransform transform = eggs_transform_identity();
    transform.position = eggs_vec3_from_plane(position, 0);
    transform.rotation = eggs_quat_from_euler(eggs_vec3(lean, heading, 0));
    EggsInstance monkey = eggs_instance_defaults();
    monkey.model = world->models.monkeys[index];
    monkey.transform = eggs_mat4_from_transform(transform);
    monkey.pose = pose;
    monkey.flash = flash(eggs_color(1, 0.1f, 0.1f, 0.8f), player->since_hurt);
    eggs_draw_model(drawing->list, &monkey);

    add_light(drawing->list, eggs_vec3_from_plane(position, 2.4f), eggs_color(1, 0.9f, 0.75f, 1), 7,
              0.9f);
    if (player->since_shot < MUZZLE_SECONDS) {
        const EggsColor fire = {1, 0.75f, 0.35f, 1};
        add_light(drawing->list, eggs_mat4_point(monkey.transform, muzzle), fire, 5, 2.5f);
        add_light(drawing->list, eggs_vec3_from_plane(player->shot_end, muzzle.y), fire, 2, 2);
    }
}

static void draw_bear(const World *world, int index, const EggsDrawing *drawing) {
    const Bear *bear = &world->bears[index];
    bool dead = bear->mood == BEAR_DEAD;
    EggsVec2 position = dead ? bear->position : drawn_position(world, bear->body, drawing->alpha);
    float sunk = dead ? eggs_max(bear->mood_seconds - SINK_AFTER_SECONDS, 0) * SINK_SPEED : 0;
    float heading = eggs_angle_lerp(bear->previous_heading, bear->heading, drawing->alpha);
    EggsRandom quirks = eggs_random_seed((uint64_t)bear->serial, 0);
    float size = eggs_random_float(&quirks, 0.9f, 1.1f);
    float shade = eggs_random_float(&quirks, 0.8f, 1) * (dead ? 0.7f : 1);

    EggsStyle style = eggs_style_defaults();
    style.rim = dead ? style.rim : eggs_color(0.3f, 0.36f, 0.4f, 1);
    EggsInstance instance = eggs_instance_defaults();
    instance.model = world->models.bear;
    instance.transform =
        eggs_mat4_from_heading(eggs_vec3_from_plane(position, -sunk), heading, size);
    instance.tint = eggs_color(shade, shade, shade, 1);
    instance.flash = flash(eggs_color(1, 1, 1, 0.7f), bear->since_hurt);
    instance.style = &style;
    instance.animation = world->bear_playbacks[index].blend;
    eggs_draw_model(drawing->list, &instance);
}

static void draw_item(const World *world, const Item *item, EggsDrawList *list) {
    static const EggsColor glows[ITEM_KIND_COUNT] = {{0.4f, 1, 0.5f, 1}, {1, 0.8f, 0.3f, 1}};
    float phase = (float)fmod(eggs_draw_list_seconds(list) * 2, EGGS_TAU) + item->position.x;
    EggsVec3 position = eggs_vec3_from_plane(item->position, 0.3f + 0.1f * eggs_sin(phase));
    EggsInstance instance = eggs_instance_defaults();
    instance.model = world->models.items[item->kind];
    instance.transform = eggs_mat4_from_heading(position, phase, 1);
    eggs_draw_model(list, &instance);
    add_light(list, eggs_vec3_from_plane(item->position, 1.4f), glows[item->kind], 2.5f, 1.2f);
}

void cast_draw(Looks *looks, const World *world, const EggsDrawing *drawing) {
    for (int i = 0; i < world->player_count; i++) {
        draw_monkey(looks, world, i, drawing);
    }
    for (int i = 0; i < world->bear_count; i++) {
        draw_bear(world, i, drawing);
    }
    for (int i = 0; i < world->item_count; i++) {
        if (item_is_there(world, &world->items[i])) {
            draw_item(world, &world->items[i], drawing->list);
        }
    }
}
