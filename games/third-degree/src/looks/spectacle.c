/* A sound and an effect for each happening; the fire and the sphere; bullets; the arc of a flight.
 */
#include "looks/looks.h"

#define STEP_METRES 1.55f
#define STREAK_METRES 1.1f
#define SPHERE_SECONDS 0.55f
#define SPHERE_FILE_RADIUS 7.0f /* that of effects/sphere.effect.xml */
#define ARC_STEP_SECONDS 0.05f

enum { MOST_ARC_DOTS = 50 };

static const char *const effect_files[EFFECT_COUNT] = {[DUST] = "effects/dust.effect.xml",
                                                       [MUZZLE] = "effects/muzzle.effect.xml",
                                                       [SPARKS] = "sparks",
                                                       [WOUND] = "effects/wound.effect.xml",
                                                       [SPLASH] = "effects/splash.effect.xml",
                                                       [BURST] = "effects/burst.effect.xml",
                                                       [JET] = "effects/jet.effect.xml",
                                                       [GATHER] = "effects/gather.effect.xml",
                                                       [SPHERE] = "effects/sphere.effect.xml"};

static const struct {
    const char *cue;
    Effect effect;
    float size, shake;
} shows[HAPPENING_KIND_COUNT] = {
    [JUMPED] = {"jump", DUST, 0.7f},
    [LANDED] = {"land", DUST, 1},
    [HERO_FIRED] = {"shot", MUZZLE, 1, 0.1f},
    [GUARD_FIRED] = {"guard_shot", MUZZLE, 1},
    [BULLET_STRUCK] = {"ricochet", SPARKS, 0.5f},
    [GUARD_ALERTED] = {"whistle"},
    [GUARD_HURT] = {"hit", WOUND, 1},
    [GUARD_FELL] = {"guard_falls", WOUND, 1.5f, 0.15f},
    [HERO_HURT] = {"hurt", WOUND, 1.2f, 0.4f},
    [HERO_SANK] = {"splash", SPLASH, 1.4f},
    [HERO_DIED] = {"death", WOUND, 2.5f, 0.7f},
    [HERO_RETURNED] = {NULL, SPHERE, 0.2f},
    [HERO_WON] = {"win", GATHER, 1.5f},
    [ARMED] = {"arm"},
    [REFUSED] = {"refuse"},
    [LAUNCHED] = {"launch", BURST, 1, 0.4f},
    [FLIGHT_ENDED] = {"land", BURST, 0.55f, 0.35f},
    [BLASTED] = {"blast", SPHERE, 1, 0.5f},
};

static EggsEmission emission_of(const Looks *looks, Effect effect, EggsVec2 position) {
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = looks->effect_files[effect];
    emission.position = lane_point(position);
    emission.floor = looks->world->hero.person.feet.y;
    return emission;
}

static void show(void *user, const EggsEvent *event) {
    Looks *looks = user;
    const Happening *happening = event->data;
    HappeningKind kind = happening->kind;
    EggsEmission emission = emission_of(looks, shows[kind].effect, happening->position);
    emission.size = shows[kind].size;
    if (eggs_vec2_length(happening->direction) > 0) {
        emission.direction = lane_point(happening->direction);
    }
    if (kind == BLASTED) {
        emission.size = looks->world->tuning->focus.radius / SPHERE_FILE_RADIUS;
        emission.amount = 2 * happening->strength;
        looks->sphere = *happening;
        looks->sphere_at = looks->seconds;
    } else if (kind == REFUSED) {
        looks->refused_at = looks->seconds;
    } else if (kind == HERO_RETURNED) {
        looks->returned_at = looks->seconds;
    }
    if (shows[kind].effect != NO_EFFECT) {
        eggs_effects_emit(looks->effects, &emission);
    }
    if (kind == HERO_SANK) {
        eggs_sound_play(looks->world->audio, shows[kind].cue);
    } else if (shows[kind].cue) {
        eggs_sound_play_at(looks->world->audio, shows[kind].cue, emission.position);
    }
    eggs_shake_add(&looks->camera.shake, shows[kind].shake * eggs_min(emission.amount, 1));
}

bool spectacle_open(Looks *looks, EggsError *error) {
    EggsStage *stage = looks->world->stage;
    looks->effects = eggs_stage_effects(stage);
    eggs_events_subscribe(eggs_stage_events(stage), EVENT_HAPPENING, show, looks);
    for (int i = NO_EFFECT + 1; i < EFFECT_COUNT; i++) {
        looks->effect_files[i] = eggs_effects_load(looks->effects, effect_files[i], NULL, error);
        if (!looks->effect_files[i].generation) {
            return false;
        }
    }
    return true;
}

static void carry(Looks *looks, EggsEmitter *emitter, Effect effect, EggsVec2 position, bool on) {
    if (!on) {
        eggs_emitter_stop(looks->effects, *emitter);
        *emitter = (EggsEmitter){0};
    } else if (!eggs_emitter_move(looks->effects, *emitter, lane_point(position),
                                  eggs_vec3(0, 1, 0))) {
        EggsEmission emission = emission_of(looks, effect, position);
        emission.loops = true;
        *emitter = eggs_effects_emit(looks->effects, &emission);
    }
}

static void hum(Looks *looks) {
    const Hero *hero = &looks->world->hero;
    EggsAudio *audio = looks->world->audio;
    if (hero->stance != FOCUSING) {
        eggs_voice_stop(audio, looks->hum, 0.05f);
        looks->hum = (EggsVoice){0};
        return;
    }
    if (!eggs_voice_playing(audio, looks->hum)) {
        looks->hum = eggs_sound_play(audio, "focus");
    }
    eggs_voice_set_pitch(audio, looks->hum, 1 + 3 * hero->drained);
}

void spectacle_tick(Looks *looks) {
    const Hero *hero = &looks->world->hero;
    EggsVec2 chest = above(hero->person.feet, CHEST_HEIGHT);
    EggsVec2 down = {eggs_sin(looks->hero.lean), -eggs_cos(looks->hero.lean)};
    carry(looks, &looks->jet, JET, eggs_vec2_add(chest, down), hero->stance == FLYING);
    carry(looks, &looks->gather, GATHER, chest, hero->stance == FOCUSING);
    hum(looks);
    looks->stepped += hero->airborne == 0 ? fabsf(hero->person.run) * EGGS_TICK_SECONDS : 0;
    if (looks->stepped > STEP_METRES) {
        looks->stepped = 0;
        eggs_sound_play(looks->world->audio, "step");
    }
}

static void draw_stamp(EggsDrawList *list, EggsStamp stamp, EggsVec2 position, float size,
                       EggsColor color, float brightness) {
    EggsBillboard billboard = eggs_billboard_defaults();
    billboard.ink =
        (EggsInk){.stamp = stamp, .blend = EGGS_INK_ADD, .color = color, .brightness = brightness};
    billboard.position = lane_point(position);
    billboard.size = eggs_vec2(size, size);
    eggs_draw_billboard(list, &billboard);
}

static void draw_bullet(const Bullet *bullet, const EggsDrawing *drawing) {
    EggsColor color =
        bullet->hostile ? eggs_color(1, 0.22f, 0.1f, 1) : eggs_color(1, 0.85f, 0.4f, 1);
    float behind = eggs_vec2_length(bullet->velocity) * EGGS_TICK_SECONDS * (1 - drawing->alpha);
    float streak = eggs_min(bullet->flown - behind - MUZZLE_REACH, STREAK_METRES);
    if (streak <= 0) {
        return;
    }
    EggsVec2 way = eggs_vec2_normalize(bullet->velocity);
    EggsVec2 tip = eggs_vec2_add_scaled(bullet->position, way, -behind);
    const EggsVec3 ends[] = {lane_point(tip), lane_point(eggs_vec2_add_scaled(tip, way, -streak))};
    EggsRibbon ribbon = eggs_ribbon_defaults();
    ribbon.ink =
        (EggsInk){.stamp = EGGS_STAMP_BEAM, .blend = EGGS_INK_ADD, .color = color, .brightness = 5};
    ribbon.points = ends;
    ribbon.count = EGGS_COUNT(ends);
    ribbon.end_scale = 0.1f;
    eggs_draw_ribbon(drawing->list, &ribbon);
    draw_stamp(drawing->list, EGGS_STAMP_GLOW, tip, 0.6f, color, 8);
    EggsLight light = eggs_light_defaults();
    light.position = ends[0];
    light.color = color;
    light.radius = 3;
    light.intensity = 2;
    eggs_draw_light(drawing->list, &light);
}

static void draw_arc(const World *world, EggsDrawList *list) {
    const EggsColor fire = {1, 0.35f, 0.12f, 1};
    EggsVec2 velocity = fire_legs_velocity(world);
    EggsVec2 last = above(world->hero.person.feet, BODY_RADIUS);
    draw_stamp(list, EGGS_STAMP_GLOW, last, 1.4f, fire, 2);
    for (int dot = 0; dot < MOST_ARC_DOTS; dot++) {
        float fall = world->tuning->hero.gravity * ARC_STEP_SECONDS;
        EggsVec2 next = eggs_vec2_add_scaled(last, above(velocity, -fall / 2), ARC_STEP_SECONDS);
        velocity.y -= fall;
        EggsRigidHit hit;
        if (world_ray(world, last, next, LAYERS_UNDERFOOT, &hit)) {
            draw_stamp(list, EGGS_STAMP_RING, on_lane(hit.point), 0.9f, fire, 4);
            return;
        }
        draw_stamp(list, EGGS_STAMP_DISC, next, 0.22f, fire, 4);
        last = next;
    }
}

static void draw_sphere(const Looks *looks, EggsDrawList *list) {
    const EggsColor mind = {0.3f, 0.85f, 1, 1};
    const Hero *hero = &looks->world->hero;
    if (hero->stance == FOCUSING) {
        EggsVec2 chest = above(hero->person.feet, CHEST_HEIGHT);
        draw_stamp(list, EGGS_STAMP_GLOW, chest, 1.5f + 4 * hero->drained, mind, 1);
    }
    float left = 1 - (looks->seconds - looks->sphere_at) / SPHERE_SECONDS;
    if (left > 0) {
        float radius = looks->world->tuning->focus.radius * (1 - left * left * left);
        draw_stamp(list, EGGS_STAMP_RING, looks->sphere.position, 2 * radius, mind,
                   left * left * looks->sphere.strength);
        eggs_draw_haze(list, lane_point(looks->sphere.position), radius,
                       4 * left * looks->sphere.strength);
    }
}

void spectacle_draw(const Looks *looks, const EggsDrawing *drawing) {
    const World *world = looks->world;
    for (int i = 0; i < world->bullet_count; i++) {
        draw_bullet(&world->bullets[i], drawing);
    }
    if (world->hero.armed) {
        draw_arc(world, drawing->list);
    }
    draw_sphere(looks, drawing->list);
}
