/* Creatures and the warnings of their blows, hearts, and the rings of shrines. */
#include "looks.h"

#define FADE_SECONDS 0.12f
#define STANDING_SPEED 0.3f
#define STRIKE_SECONDS 0.6f /* into an attack clip, at which the blow lands */
#define GROW_SECONDS 0.3f
#define SEEN_METRES 45.0f

enum { RING_MOTES = 60 };

static void animate(World *world, int row) {
    Creature *creature = &world->creatures[row];
    const Kind *kind = &world->kinds[creature->kind];
    float speed = eggs_vec2_length(eggs_crowd_velocity(world->crowd, creature->walker.body));
    Clip clip = CLIP_IDLE;
    float rate = 1;
    if (!creature_alive(world, row)) {
        clip = CLIP_DIE;
    } else if (creature_is(world, row, ATTACK)) {
        clip = CLIP_ATTACK;
        rate = STRIKE_SECONDS / kind->tuning->wind_up;
    } else if (speed > STANDING_SPEED && !creature_is(world, row, STAGGER)) {
        clip = creature_is(world, row, PATROL) ? CLIP_WALK : CLIP_RUN;
        rate = speed / (clip == CLIP_WALK ? kind->tuning->walk_speed : kind->tuning->run_speed);
    }
    EggsPlayMode mode = clip == CLIP_DIE || clip == CLIP_ATTACK ? EGGS_PLAY_ONCE : EGGS_PLAY_LOOP;
    eggs_playback_fade(&creature->playback, kind->clips[clip], mode, FADE_SECONDS);
    creature->playback.speed = rate;
    eggs_playback_advance(&creature->playback, 1, eggs_model_get(world->content, kind->model),
                          EGGS_TICK_SECONDS);
}

void cast_tick(World *world) {
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (world->creatures[row].present) {
            animate(world, row);
        }
    }
}

static void draw_glow(EggsDrawList *list, EggsVec3 position, float size, EggsColor color,
                      float brightness) {
    EggsBillboard glow = eggs_billboard_defaults();
    glow.ink = (EggsInk){.stamp = EGGS_STAMP_GLOW,
                         .blend = EGGS_INK_ALPHA,
                         .color = color,
                         .brightness = brightness};
    glow.position = position;
    glow.size = eggs_vec2(size, size);
    eggs_draw_billboard(list, &glow);
}

/* A red light where the blow will fall. */
static void draw_warning(EggsDrawList *list, const World *world, int row) {
    float wind_up = creature_wind_up(world, row);
    if (wind_up == 0) {
        return;
    }
    float reach = creature_tuning(world, row)->reach;
    EggsVec2 ahead = eggs_vec2_add_scaled(world->creatures[row].walker.position,
                                          world->agents[row].facing, reach / 2);
    EggsLight light = eggs_light_defaults();
    light.position = world_above(world, ahead, 0.9f);
    light.color = eggs_color(1, 0.1f, 0.05f, 1);
    light.radius = 0.6f * reach + 0.9f;
    light.intensity = 6 * wind_up;
    eggs_draw_light(list, &light);
}

static void draw_creature(const World *world, int row, const EggsDrawing *drawing) {
    const Creature *creature = &world->creatures[row];
    const Kind *kind = &world->kinds[creature->kind];
    float scale = kind->tuning->scale * eggs_clamp(creature->age / GROW_SECONDS, 0.1f, 1);
    EggsStyle style = eggs_style_defaults();
    style.rim = eggs_color(0.3f, 0.3f, 0.32f, 1);
    EggsInstance instance = eggs_instance_defaults();
    instance.model = kind->model;
    instance.transform = walker_matrix(world, &creature->walker, drawing->alpha, scale);
    instance.animation = creature->playback.blend;
    instance.flash = wound_flash(eggs_color(1, 1, 1, 0.7f), creature->health.since_hurt);
    instance.style = &style;
    eggs_draw_model(drawing->list, &instance);
    draw_warning(drawing->list, world, row);
}

static void draw_hearts(const Looks *looks, const World *world, EggsDrawList *list) {
    float seconds = (float)eggs_stage_ticks(world->stage) * EGGS_TICK_SECONDS;
    for (int i = 0; i < world->heart_count; i++) {
        EggsTransform place = eggs_transform_identity();
        float phase = 3 * seconds + world->hearts[i].x;
        place.position = world_above(world, world->hearts[i], 0.9f + 0.12f * eggs_sin(phase));
        place.rotation = eggs_quat_from_euler(eggs_vec3(-0.7f, 0.6f * eggs_cos(phase), 0));
        EggsInstance heart = eggs_instance_defaults();
        heart.model = looks->heart;
        heart.transform = eggs_mat4_from_transform(place);
        eggs_draw_model(list, &heart);
    }
}

/* Motes mark the ground to hold, and catch fire one by one. */
static void draw_ring(const World *world, const Shrine *shrine, EggsDrawList *list) {
    for (int mote = 0; mote < RING_MOTES; mote++) {
        float share = (float)mote / RING_MOTES;
        EggsVec2 point =
            eggs_vec2_add_scaled(shrine->position, eggs_heading_direction(-EGGS_TAU * share),
                                 world->tuning->shrines.radius);
        EggsVec3 position =
            world_above(world, point, 0.5f + eggs_stage_water_depth(world->stage, point));
        if (share < shrine->progress) {
            draw_glow(list, position, 0.5f, eggs_color(1, 0.72f, 0.1f, 1), 2.2f);
        } else {
            draw_glow(list, position, 0.4f, eggs_color(0.3f, 0.7f, 1, 1), 2);
        }
    }
}

void cast_draw(const Looks *looks, const World *world, const EggsDrawing *drawing) {
    for (int row = 0; row < MOST_CREATURES; row++) {
        const Creature *creature = &world->creatures[row];
        if (creature->present && eggs_vec2_distance(creature->walker.position,
                                                    world->hero.walker.position) < SEEN_METRES) {
            draw_creature(world, row, drawing);
        }
    }
    draw_hearts(looks, world, drawing->list);
    for (int i = 0; i < world->shrine_count; i++) {
        if (world->shrines[i].state == SHRINE_KINDLED) {
            draw_ring(world, &world->shrines[i], drawing->list);
        }
    }
}
