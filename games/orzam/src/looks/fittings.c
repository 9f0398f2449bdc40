/* Draws the items, the faces that wait for them, the cannons and the doors. */
#include "looks/looks.h"

#define WEAPON_SCALE 2.0f
#define KEY_SCALE 1.6f

static void draw_plain(EggsDrawList *list, EggsAsset model, EggsMat4 transform) {
    EggsInstance instance = eggs_instance_defaults();
    instance.model = model;
    instance.transform = transform;
    eggs_draw_model(list, &instance);
}

static void draw_item(const Looks *looks, const Item *item, EggsDrawList *list) {
    EggsVec2 spot = item->pickup.position;
    EggsColor glow = looks->world->tuning->items[item->kind].glow;
    float phase = (float)fmod(eggs_draw_list_seconds(list) * 2, EGGS_TAU) + spot.x;
    EggsVec3 position = eggs_vec3_from_plane(spot, 0.4f + 0.1f * eggs_sin(phase));
    if (item->kind == ITEM_WEAPON) {
        /* On its side, since the camera looks from above. */
        EggsTransform lying = {position,
                               eggs_quat_from_euler(eggs_vec3(0, phase, 1.2f)),
                               {WEAPON_SCALE, WEAPON_SCALE, WEAPON_SCALE}};
        draw_plain(list, looks->assets.weapons[item->gun.kind], eggs_mat4_from_transform(lying));
    } else {
        draw_plain(list, looks->assets.items[item->kind],
                   eggs_mat4_from_heading(position, phase, item->kind == ITEM_KEY ? KEY_SCALE : 1));
    }
    EggsBillboard halo = eggs_billboard_defaults();
    halo.ink = (EggsInk){
        .stamp = EGGS_STAMP_RING, .blend = EGGS_INK_ADD, .color = glow, .brightness = 0.7f};
    halo.position = eggs_vec3_from_plane(spot, 0.03f);
    halo.size = eggs_vec2(1.7f, 1.7f);
    halo.facing = EGGS_FACING_GROUND;
    eggs_draw_billboard(list, &halo);
    looks_add_light(list, eggs_vec3_from_plane(spot, 1.4f), glow, 2.5f, 1.2f);
}

static void draw_items(const Looks *looks, EggsDrawList *list) {
    const World *world = looks->world;
    int64_t tick = eggs_stage_ticks(world->stage);
    for (int i = 0; i < world->item_count; i++) {
        const Item *item = &world->items[i];
        float waited = eggs_pickup_wait(&item->pickup, tick);
        if (waited < 0 || !world_is_awake(world, item->pickup.position)) {
            continue;
        }
        if (waited < 1) {
            draw_plain(
                list, looks->assets.faces[(int)(waited * FACES) % FACES],
                eggs_mat4_from_heading(eggs_vec3_from_plane(item->pickup.position, 0), 0, 1));
        } else {
            draw_item(looks, item, list);
        }
    }
}

static void draw_cannon(Looks *looks, const Cannon *cannon, EggsDrawList *list) {
    const EggsModel *model = eggs_model_get(looks->content, looks->assets.cannon);
    eggs_pose_sample(looks->cannon_pose, model, EGGS_CLIP_REST, 0);
    looks_turn_node(looks->cannon_pose, model, "turret", eggs_vec3(0, 1, 0), cannon->heading);
    eggs_pose_finish(looks->cannon_pose, model);
    EggsInstance instance = eggs_instance_defaults();
    instance.model = looks->assets.cannon;
    instance.transform = eggs_mat4_from_heading(eggs_vec3_from_plane(cannon->position, 0), 0, 1);
    instance.pose = looks->cannon_pose;
    instance.flash = looks_flash(eggs_color(1, 1, 1, 0.6f), cannon->health.since_hurt);
    eggs_draw_model(list, &instance);
    looks_add_light(list, eggs_vec3_from_plane(cannon->position, 2.2f),
                    eggs_color(0.9f, 0.4f, 1, 1), 3.5f, 1.5f);
}

static void draw_door(const Looks *looks, const EggsDoor *door, EggsDrawList *list) {
    const float height = 2.4f;
    for (int leaf = 0; leaf < EGGS_COUNT(door->leaves); leaf++) {
        draw_plain(list, door->locked ? looks->assets.locked_door : looks->assets.door,
                   eggs_door_leaf_matrix(door, leaf));
        int count = 0;
        const EggsVec2 *outline =
            eggs_crowd_polygon_outline(looks->world->crowd, door->leaves[leaf], &count);
        eggs_draw_blocker(list, outline, count, height, NULL);
    }
    EggsColor color = door->locked ? eggs_color(1, 0.2f, 0.15f, 1) : eggs_color(0.4f, 1, 0.5f, 1);
    looks_add_light(list, eggs_vec3_from_plane(door->center, height + 0.8f), color, 5, 1.5f);
}

void fittings_draw(Looks *looks, const EggsDrawing *drawing) {
    const World *world = looks->world;
    draw_items(looks, drawing->list);
    for (int i = 0; i < world->cannon_count; i++) {
        if (world->cannons[i].body.generation &&
            world_is_awake(world, world->cannons[i].position)) {
            draw_cannon(looks, &world->cannons[i], drawing->list);
        }
    }
    for (int i = 0; i < world->lab.door_count; i++) {
        if (world_is_awake(world, world->lab.doors[i].center)) {
            draw_door(looks, &world->lab.doors[i], drawing->list);
        }
    }
}
