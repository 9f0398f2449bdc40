/* Draws the monkeys, with their weapons and headlights. */
#include "looks/looks.h"

#define WHEEL_RADIUS 0.25f
#define LEAN_RADIANS 0.18f /* at top speed */
#define RECOIL_SECONDS 0.1f
#define RELOAD_TILT_RADIANS 0.9f
#define HAND_SCALE 1.25f
#define MOUNT_SCALE 1.5f
#define BARREL_METRES 0.7f
/* Friends ride close together, and their lights add up. */
#define DIMMING_PER_PLAYER 0.25f
#define HORDE_RING_METRES 2.6f

static const EggsVec3 hand = {0.25f, 1, -0.36f};
static const EggsVec3 mount = {0, 0.62f, -0.5f};
static const EggsVec3 headlight = {0, 1.5f, -0.3f};

EggsVec2 monkey_drawn_position(const World *world, int player, float alpha) {
    EggsVec2 position;
    eggs_crowd_positions_between(world->crowd, &world->players[player].body, 1, alpha, &position);
    return position;
}

EggsVec3 monkey_muzzle(const World *world, int player) {
    const Player *monkey = &world->players[player];
    bool mounted = gun_tuning(world, &monkey->guns[monkey->slot])->mounted;
    EggsVec3 muzzle = eggs_vec3_add(
        mounted ? mount : hand, eggs_vec3(0, 0.12f, -BARREL_METRES * (mounted ? MOUNT_SCALE : 1)));
    return eggs_mat4_point(
        eggs_mat4_from_heading(eggs_vec3_from_plane(monkey->position, 0), monkey->heading, 1),
        muzzle);
}

/* A mounted weapon shows all the time, and the other one stays in the hand meanwhile. */
static void draw_guns(const Looks *looks, const Player *player, EggsMat4 monkey,
                      EggsDrawList *list) {
    bool hand_is_free = gun_tuning(looks->world, &player->guns[player->slot])->mounted;
    for (Slot slot = SLOT_SMALL; slot < SLOT_COUNT; slot++) {
        const Gun *gun = &player->guns[slot];
        const WeaponTuning *tuning = gun->kind == NO_WEAPON ? NULL : gun_tuning(looks->world, gun);
        bool in_use = slot == player->slot;
        if (!tuning || !(in_use || tuning->mounted || hand_is_free)) {
            continue;
        }
        float recoil = in_use ? eggs_max(1 - player->since_shot / RECOIL_SECONDS, 0) : 0;
        float reloading =
            tuning->mounted
                ? 0
                : eggs_sin(EGGS_PI * gun->weapon.reloading / tuning->rules.reload_seconds);
        float scale = tuning->mounted ? MOUNT_SCALE : HAND_SCALE;
        EggsTransform grip = {
            tuning->mounted ? mount : hand,
            eggs_quat_from_axis(eggs_vec3(1, 0, 0), reloading * RELOAD_TILT_RADIANS),
            {scale, scale, scale}};
        grip.position.z += recoil * (0.05f + tuning->kick / 3);
        EggsInstance instance = eggs_instance_defaults();
        instance.model = looks->assets.weapons[gun->kind];
        instance.transform = eggs_mat4_multiply(monkey, eggs_mat4_from_transform(grip));
        eggs_draw_model(list, &instance);
    }
}

static void draw_lights(EggsDrawList *list, EggsVec2 position, float heading, float share) {
    const EggsColor warm = {1, 0.93f, 0.78f, 1};
    EggsMat4 scooter = eggs_mat4_from_heading(eggs_vec3_from_plane(position, 0), heading, 1);
    looks_add_light(list, eggs_vec3_from_plane(position, 2.6f), warm, 5, 0.8f * share);
    EggsLight beam = eggs_light_defaults();
    beam.kind = EGGS_LIGHT_SPOT;
    beam.position = eggs_mat4_point(scooter, headlight);
    beam.direction = eggs_mat4_direction(scooter, eggs_vec3(0, -0.3f, -1));
    beam.color = warm;
    beam.radius = 13;
    beam.intensity = 2.6f * share;
    beam.cone_angle = 27 * EGGS_DEGREES;
    beam.cone_blur = 0.6f;
    eggs_draw_light(list, &beam);
}

/* Among friends or in a horde, a ring of its colour says whose it is. */
static void draw_ring(const World *world, EggsDrawList *list, EggsVec2 position, EggsColor color) {
    float side = world->is_horde ? HORDE_RING_METRES : 4 * world->tuning->scooter.radius;
    EggsBillboard ring = eggs_billboard_defaults();
    ring.ink = (EggsInk){
        .stamp = EGGS_STAMP_RING, .blend = EGGS_INK_ALPHA, .color = color, .brightness = 1.2f};
    ring.position = eggs_vec3_from_plane(position, 0.04f);
    ring.size = eggs_vec2(side, side);
    ring.facing = EGGS_FACING_GROUND;
    eggs_draw_billboard(list, &ring);
}

static void draw_monkey(Looks *looks, int index, const EggsDrawing *drawing) {
    const World *world = looks->world;
    const Player *player = &world->players[index];
    const EggsModel *model = eggs_model_get(looks->content, looks->assets.monkeys[index]);
    EggsVec2 position = monkey_drawn_position(world, index, drawing->alpha);
    float heading = eggs_angle_lerp(player->previous_heading, player->heading, drawing->alpha);
    /* The arena has no exit, so there the dish only spins. */
    float bearing = world->is_horde
                        ? (float)fmod(eggs_draw_list_seconds(drawing->list) * 4, EGGS_TAU)
                        : laboratory_dish_heading(world, position);
    EggsPose *pose = looks->viewers[index].pose;
    eggs_pose_sample(pose, model, EGGS_CLIP_REST, 0);
    eggs_pose_hide(pose, model, "pistol", true);
    looks_turn_node(pose, model, "wheels", eggs_vec3(1, 0, 0), -player->travelled / WHEEL_RADIUS);
    looks_turn_node(pose, model, "dish", eggs_vec3(0, 1, 0), bearing - heading);
    eggs_pose_finish(pose, model);

    float effort = eggs_vec2_dot(player->velocity, eggs_heading_direction(heading)) /
                   world->tuning->scooter.top_speed;
    float fallen = player->health.amount > 0 ? 0 : EGGS_PI / 2.2f;
    EggsTransform transform = eggs_transform_identity();
    transform.position = eggs_vec3_from_plane(position, 0);
    transform.rotation = eggs_quat_from_euler(eggs_vec3(-LEAN_RADIANS * effort, heading, fallen));
    EggsInstance monkey = eggs_instance_defaults();
    monkey.model = looks->assets.monkeys[index];
    monkey.transform = eggs_mat4_from_transform(transform);
    monkey.pose = pose;
    monkey.flash =
        looks_flash(eggs_color(1, 0.1f, 0.1f, fallen > 0 ? 0 : 0.8f), player->health.since_hurt);
    eggs_draw_model(drawing->list, &monkey);
    draw_guns(looks, player, monkey.transform, drawing->list);
    draw_lights(drawing->list, position, heading, 1 / world_company(world, DIMMING_PER_PLAYER));
    if (world->player_count > 1 || world->is_horde) {
        draw_ring(world, drawing->list, position, player_colors[index]);
    }
}

void monkeys_draw(Looks *looks, const EggsDrawing *drawing) {
    for (int i = 0; i < looks->world->player_count; i++) {
        draw_monkey(looks, i, drawing);
    }
}
