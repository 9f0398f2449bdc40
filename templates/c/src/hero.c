/* The players' chicks. content/hero.xml gives each its body and its looks. */
#include "game.h"

static const float speed = 6.5f; /* metres a second */
static const float bite_reach = 0.6f;
static const float bite_damage = 10;
static const EggsHealthRules health_rules = {.amount = 100, .grace_seconds = 0.5f};
static const EggsWeaponRules gun_rules = {.range = 8,
                                          .rays = 1,
                                          .targets = 1,
                                          .interval = 0.125f,
                                          .clip = 12,
                                          .max_clips = 1,
                                          .reload_seconds = 1};

EggsColor hero_color(int player) {
    return eggs_lobby_defaults().colors[player];
}

static EggsActor body_of(const Play *play, const Hero *hero) {
    return eggs_actor_find(play->stage, hero->actor, "body");
}

bool hero_add(Play *play, EggsError *error) {
    int player = play->hero_count++;
    Hero *hero = &play->heroes[player];
    hero->position = eggs_vec2_add(play->start, eggs_vec2(1.2f * (float)player, 0));
    hero->health = eggs_health_start(&health_rules, 1);
    hero->gun = eggs_weapon_start(&gun_rules, 1);

    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "hero.xml";
    place.transform.position = eggs_vec3_from_plane(hero->position, 0);
    EggsActor scene = eggs_stage_place(play->stage, &place, error);
    hero->actor = eggs_actor_find(play->stage, scene, "hero");
    EggsValue tint = {EGGS_KIND_COLOR, .as.color = hero_color(player)};
    return scene.generation &&
           eggs_actor_set(play->stage, body_of(play, hero), "Tint", tint, error);
}

static void walk(Play *play, Hero *hero, EggsVec2 way) {
    eggs_crowd_set_velocity(eggs_stage_crowd(play->stage),
                            eggs_actor_body(play->stage, hero->actor), eggs_vec2_scale(way, speed),
                            NULL);
    bool walking = eggs_vec2_length(way) > 0;
    if (walking) {
        hero->heading = eggs_angle_lerp(hero->heading, eggs_direction_heading(way), 0.3f);
    }
    EggsActor body = body_of(play, hero);
    EggsTransform transform = eggs_actor_transform(play->stage, body);
    transform.rotation = eggs_quat_from_axis(eggs_vec3(0, 1, 0), hero->heading);
    eggs_actor_set_transform(play->stage, body, transform, NULL);
    eggs_actor_play(play->stage, body, walking ? "walk" : "idle", EGGS_PLAY_LOOP, NULL);
}

static void shoot(Play *play, Hero *hero) {
    EggsCrowd *crowd = eggs_stage_crowd(play->stage);
    EggsBody nearest = eggs_horde_nearest(play->slimes, hero->position, gun_rules.range);
    if (nearest.generation) {
        EggsVec2 way = eggs_vec2_sub(eggs_crowd_position(crowd, nearest), hero->position);
        hero->heading = eggs_direction_heading(way);
    }
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = ~(uint32_t)HERO_LAYER;
    EggsWeaponRay ray = eggs_weapon_trace(crowd, &gun_rules, hero->position, hero->heading, &filter,
                                          SLIME_LAYER, &play->random);
    if (ray.hit_count > 0 && ray.hits[0].shape.layer == SLIME_LAYER) {
        eggs_crowd_remove(crowd, ray.hits[0].shape.body);
        play->score += 1;
        play_burst(play, ray.end, eggs_color(0.8f, 0.4f, 1, 1));
        eggs_sound_play(eggs_app_audio(play->app), "pop");
    }
    EggsTracer tracer = eggs_tracer_defaults();
    tracer.from = eggs_vec3_from_plane(hero->position, 0.8f);
    tracer.to = eggs_vec3_from_plane(ray.end, 0.5f);
    eggs_effects_add_tracer(eggs_stage_effects(play->stage), &tracer);
    eggs_sound_play(eggs_app_audio(play->app), "shot");
}

static void take_bites(Play *play, Hero *hero) {
    eggs_health_step(&hero->health, EGGS_TICK_SECONDS);
    EggsCrowdFilter slimes = eggs_crowd_filter_defaults();
    slimes.mask = SLIME_LAYER;
    int biting = eggs_crowd_overlap_circle(eggs_stage_crowd(play->stage), hero->position,
                                           bite_reach, &slimes, NULL, 0);
    if (biting > 0 && eggs_health_hurt(&hero->health, bite_damage) > 0) {
        play_burst(play, hero->position, eggs_color(1, 0.2f, 0.1f, 1));
        eggs_sound_play(eggs_app_audio(play->app), "hurt");
        eggs_shake_add(&play->shake, 0.5f);
    }
    if (hero->health.amount <= 0) {
        eggs_actor_destroy(play->stage, hero->actor);
    }
}

void hero_tick(Play *play, int player, const EggsInputFrame *input) {
    Hero *hero = &play->heroes[player];
    hero->position = eggs_vec3_to_plane(eggs_actor_position(play->stage, hero->actor));
    eggs_weapon_add_clips(&hero->gun, &gun_rules, 1); /* it never runs out for good */
    if (eggs_weapon_step(&hero->gun, &gun_rules, eggs_action_held(input, player, FIRE), false,
                         EGGS_TICK_SECONDS) == EGGS_WEAPON_FIRED) {
        shoot(play, hero);
    }
    walk(play, hero, eggs_action_vector(input, player, LEFT, RIGHT, UP, DOWN));
    take_bites(play, hero);
}
