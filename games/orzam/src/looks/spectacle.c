/* Particles, stains, sounds and messages for what the rules announce. */
#include "looks/looks.h"

#include <stdio.h>

#define SHOT_HEIGHT 1.05f
#define MESSAGE_SECONDS 4.0f
#define ROAR_CHANCE 0.3f
#define FAINT_VOLUME 0.45f
#define BITE_STRESS 0.5f
/* Hundreds of bears a second would otherwise hide the picture. */
#define HORDE_BLOOD_SHARE 0.25f
#define SIREN_SECONDS 2.0f
#define BLAST_METRES 14.0f

static void emit(const Looks *looks, Effect effect, EggsVec3 position, EggsVec3 direction,
                 float size, float amount) {
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = looks->assets.effects[effect];
    emission.position = position;
    emission.direction = direction;
    emission.size = size;
    emission.amount = amount;
    eggs_effects_emit(looks->effects, &emission);
}

static void say(Looks *looks, const char *message) {
    snprintf(looks->message, sizeof looks->message, "%s", message);
    looks->message_seconds = MESSAGE_SECONDS;
}

static void shake(Looks *looks, int player, float stress) {
    if (looks->world->game->options.shake) {
        eggs_shake_add(&looks->viewers[player].shake, stress);
    }
}

/* It sprays along the shot and a little upward, and so falls in an arc. */
static void bleed(const Looks *looks, EggsVec2 position, EggsVec2 direction, float amount) {
    const float rise = 0.45f;
    Effect effect = looks->world->game->options.gore ? EFFECT_BLOOD : EFFECT_STUFFING;
    emit(looks, effect, eggs_vec3_from_plane(position, SHOT_HEIGHT),
         eggs_vec3_from_plane(direction, rise), 1,
         looks->world->is_horde ? amount * HORDE_BLOOD_SHARE : amount);
}

static void show_shot(Looks *looks, const Happening *shot) {
    const WeaponTuning *weapon = &looks->world->tuning->weapons.items[shot->what];
    EggsVec3 muzzle = monkey_muzzle(looks->world, shot->player);
    eggs_sound_play_at(looks->audio, weapon->sound, muzzle);
    emit(looks, EFFECT_MUZZLE, muzzle, eggs_vec3_from_plane(shot->direction, 0),
         0.85f + weapon->kick * 1.5f, 1);
    shake(looks, shot->player, weapon->kick);
    eggs_input_rumble(eggs_app_input(looks->app), shot->player, 0, eggs_min(weapon->kick * 2, 1),
                      0.06f);
}

static void show_ray(const Looks *looks, const Happening *ray) {
    const World *world = looks->world;
    EggsTracer tracer = eggs_tracer_defaults();
    tracer.from = monkey_muzzle(world, ray->player);
    tracer.to = eggs_vec3_from_plane(ray->position, SHOT_HEIGHT);
    tracer.width = 0.07f;
    if (ray->what == 0 &&
        world->players[ray->player].shots % world->tuning->looks.tracer_every == 0) {
        tracer.ink.color = eggs_color(1, 0.16f, 0.1f, 1);
        tracer.width = 0.2f;
        tracer.speed = 55;
        tracer.light_radius = 4;
        tracer.light_intensity = 2.5f;
    }
    /* Against a wall the muzzle lies past the ray's end, and the streak would fly backward. */
    EggsVec2 flight = eggs_vec3_to_plane(eggs_vec3_sub(tracer.to, tracer.from));
    if (eggs_vec2_dot(flight, ray->direction) > 0) {
        eggs_effects_add_tracer(looks->effects, &tracer);
    }
}

static void show_death(Looks *looks, const Happening *death) {
    BearTuning tuning = bear_tuning(looks->world, death->bear);
    looks->corpses[looks->corpses_ever++ % MOST_CORPSES] =
        (Corpse){death->bear->kind, death->position, eggs_direction_heading(death->direction),
                 tuning.scale, eggs_stage_ticks(looks->world->stage)};
    bleed(looks, death->position, eggs_vec2_scale(death->direction, -0.4f),
          1.5f * tuning.scale * tuning.scale);
    eggs_sound_play_at(looks->audio, tuning.death, eggs_vec3_from_plane(death->position, 0));
}

static void show_hurt(Looks *looks, const Happening *hurt) {
    const EggsHealth *health = &looks->world->players[hurt->player].health;
    bool lives = health->amount > 0;
    /* The first death loses it for everyone, so everyone should know. */
    if (looks->world->player_count > 1 && health->amount < health->max * LOW_HEALTH) {
        char warning[48];
        snprintf(warning, sizeof warning, "%s is nearly lunch!", player_names[hurt->player]);
        say(looks, warning);
    }
    bleed(looks, hurt->position, hurt->direction, 1);
    shake(looks, hurt->player, BITE_STRESS);
    eggs_sound_play_at(looks->audio, lives ? "monkey_hurt" : "monkey_death",
                       eggs_vec3_from_plane(hurt->position, 0));
    eggs_input_rumble(eggs_app_input(looks->app), hurt->player, 1, 0, 0.2f);
}

static void show_blast(Looks *looks, EggsVec2 position) {
    emit(looks, EFFECT_EXPLOSION, eggs_vec3_from_plane(position, 0.6f), eggs_vec3(0, 1, 0), 0.8f,
         1);
    EggsDecal scorch = eggs_decal_defaults();
    scorch.ink.stamp = EGGS_STAMP_SMOKE;
    scorch.ink.color = eggs_color(0.02f, 0.02f, 0.02f, 1);
    scorch.position = eggs_vec3_from_plane(position, 0);
    scorch.size = eggs_vec2(4.5f, 4.5f);
    eggs_effects_add_decal(looks->effects, &scorch);
    for (int i = 0; i < looks->world->player_count; i++) {
        float distance = eggs_vec2_distance(looks->world->players[i].position, position);
        shake(looks, i, eggs_max(1 - distance / BLAST_METRES, 0));
    }
}

static void show_wave(Looks *looks, int wave) {
    say(looks, wave == looks->world->tuning->horde.waves ? "Last wave. That is all of them."
                                                         : "More bears!");
    eggs_sound_play(looks->audio, "bear_big_moan");
}

static void play_plain_sound(const Looks *looks, const Happening *happening) {
    static const char *const cues[WAVE_BEGAN + 1] = {[METAL_HIT] = "ricochet",
                                                     [CANNON_HIT] = "cannon_hit",
                                                     [BEAR_HIT] = "hit",
                                                     [BEAR_BIT] = "bite",
                                                     [WEAPON_RELOADED] = "reload",
                                                     [WEAPON_CLICKED] = "empty",
                                                     [CANNON_FIRED] = "cannon_fire",
                                                     [CANNON_DESTROYED] = "explosion",
                                                     [DOOR_MOVED] = "door",
                                                     [DOOR_REFUSED] = "door_locked",
                                                     [GATE_OPENED] = "pickup_key"};
    const char *cue = happening->kind == ITEM_TAKEN
                          ? looks->world->tuning->items[happening->what].sound
                          : cues[happening->kind];
    if (cue) {
        eggs_sound_play_at(looks->audio, cue, eggs_vec3_from_plane(happening->position, 0));
    }
}

void spectacle_show(void *user, const EggsEvent *event) {
    Looks *looks = user;
    const Happening *happening = event->data;
    EggsVec3 place = eggs_vec3_from_plane(happening->position, SHOT_HEIGHT);
    EggsVec3 direction = eggs_vec3_from_plane(happening->direction, 0.2f);
    play_plain_sound(looks, happening);
    switch (happening->kind) {
    case SHOT_FIRED:
        show_shot(looks, happening);
        break;
    case RAY_FLEW:
        show_ray(looks, happening);
        break;
    case METAL_HIT:
    case CANNON_HIT:
        emit(looks, EFFECT_SPARKS, place, direction, 1, 1);
        break;
    case BEAR_HIT:
        bleed(looks, happening->position, happening->direction, 1);
        break;
    case BEAR_DIED:
        show_death(looks, happening);
        break;
    case BEAR_ROARED:
        if (happening->bear->kind == BEAR_BIG || eggs_random_chance(&looks->random, ROAR_CHANCE)) {
            eggs_sound_play_at(looks->audio,
                               looks->world->tuning->bears[happening->bear->kind].moan, place);
        }
        break;
    case PLAYER_HURT:
        show_hurt(looks, happening);
        break;
    case ITEM_TAKEN:
        emit(looks, EFFECT_SPARKLE, place, eggs_vec3(0, 1, 0), 1, 1);
        if (happening->what == ITEM_KEY) {
            say(looks, "Key card! The red door will open now.");
        }
        break;
    case CANNON_FIRED:
        emit(looks, EFFECT_PUFF, place, direction, 1, 1);
        eggs_sound_play_at(looks->audio, looks->world->tuning->bears[BEAR_SMALL].moan, place);
        break;
    case CANNON_DESTROYED:
        show_blast(looks, happening->position);
        break;
    case DOOR_REFUSED:
        say(looks, "Locked. The key card is on your map.");
        break;
    case GATE_ALARMED:
        say(looks, "Live monkey detected. Please hold.");
        break;
    case GATE_OPENED:
        say(looks, "Certified clean. Have a biscuit.");
        break;
    case FALSE_EXIT_FOUND:
        say(looks, "Out of order. Of course it is.");
        break;
    case WAVE_BEGAN:
        show_wave(looks, happening->what);
        break;
    default:
        break;
    }
}

static void splatter(Looks *looks, EggsVec3 position) {
    EggsDecal decal = eggs_decal_defaults();
    float side = eggs_random_float(&looks->random, 1.8f, 3);
    /* Neighbours in time that share a picture are drawn in one call; turning hides the likeness. */
    int run = looks->world->is_horde ? 32 : 4;
    decal.ink.texture = looks->assets.splatters[looks->splatters_ever++ / run % SPLATTERS];
    decal.ink.color = eggs_color(0.5f, 0.03f, 0.04f, 0.95f);
    decal.position = position;
    decal.angle = eggs_random_float(&looks->random, 0, EGGS_TAU);
    decal.size = eggs_vec2(side, side);
    decal.gloss = 0.6f;
    decal.grow_seconds = 0.25f;
    eggs_effects_add_decal(looks->effects, &decal);
}

static void count_drops(Looks *looks) {
    EggsLandings landings = eggs_effects_landings(looks->effects);
    for (int i = 0; i < landings.count; i++) {
        if (eggs_asset_equal(landings.items[i].effect, looks->assets.effects[EFFECT_BLOOD]) &&
            ++looks->drops_landed >= looks->world->tuning->looks.drops_in_splatter) {
            looks->drops_landed = 0;
            splatter(looks, landings.items[i].position);
        }
    }
}

/* From a place nearby at which there may be nothing at all. */
static void moan(Looks *looks) {
    const World *world = looks->world;
    EggsVec2 listener =
        world->players[eggs_random_int(&looks->random, 0, world->player_count - 1)].position;
    EggsVec2 direction = eggs_heading_direction(eggs_random_float(&looks->random, 0, EGGS_TAU));
    EggsVec2 place =
        eggs_vec2_add_scaled(listener, direction, eggs_random_float(&looks->random, 7, 14));
    EggsVoice voice = eggs_sound_play_at(looks->audio, world->tuning->bears[BEAR_PLAIN].moan,
                                         eggs_vec3_from_plane(place, 0));
    eggs_voice_set_volume(looks->audio, voice, FAINT_VOLUME);
    looks->until_moan = eggs_random_float(&looks->random, world->tuning->looks.moan_seconds.x,
                                          world->tuning->looks.moan_seconds.y);
}

static void wail(Looks *looks, float seconds) {
    const Laboratory *lab = &looks->world->lab;
    looks->until_siren = eggs_approach(looks->until_siren, 0, seconds);
    bool due = looks->until_siren == 0;
    for (int i = 0; i < lab->gate_count && due; i++) {
        if (lab->gates[i].state == GATE_ALARM) {
            eggs_sound_play_at(looks->audio, "siren",
                               eggs_vec3_from_plane(lab->gates[i].center, 0));
            looks->until_siren = SIREN_SECONDS;
        }
    }
}

void spectacle_step(Looks *looks, float seconds) {
    wail(looks, seconds);
    looks->message_seconds = eggs_approach(looks->message_seconds, 0, seconds);
    looks->until_moan -= seconds;
    if (looks->until_moan <= 0) {
        moan(looks);
    }
    count_drops(looks);
}
