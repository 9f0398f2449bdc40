/* A spell kindles a shrine. Its flame then grows while the hero stays near, and calls waves of
 * creatures, until it is lit for good. */
#include "world.h"

#include <stdio.h>

/* The hero is sent to the shrines in the map's order, unless she comes this near to another. */
#define NEAR_METRES 22.0f

/* Of the parts that are tagged with any state, those tagged with this one wake. */
static void enter(World *world, Shrine *shrine, ShrineState state) {
    static const char *const tags[] = {"cold", "kindled", "lit"};
    shrine->state = state;
    for (int tag = 0; tag < EGGS_COUNT(tags); tag++) {
        for (EggsActor part = shrine->actor;
             eggs_actor_next_tagged(world->stage, shrine->actor, tags[tag], &part);) {
            bool awake = eggs_node_has_tag(eggs_actor_node(world->stage, part), tags[state]);
            eggs_actor_set_awake(world->stage, part, awake, NULL);
        }
    }
}

bool shrines_open(World *world, EggsError *error) {
    for (EggsActor actor = world->map;
         eggs_actor_next_tagged(world->stage, world->map, "shrine", &actor);) {
        if (world->shrine_count == MOST_SHRINES) {
            return world_refuse(world, actor, "a map has 8 shrines at most", error);
        }
        Shrine *shrine = &world->shrines[world->shrine_count++];
        shrine->actor = actor;
        shrine->position = eggs_vec3_to_plane(eggs_actor_position(world->stage, actor));
        enter(world, shrine, SHRINE_COLD);
    }
    return world->shrine_count > 0 ||
           world_refuse(world, world->map, "no node has the tag 'shrine'", error);
}

void shrines_kindle(World *world, EggsVec2 center, float radius) {
    for (int i = 0; i < world->shrine_count; i++) {
        Shrine *shrine = &world->shrines[i];
        if (shrine->state == SHRINE_COLD &&
            eggs_vec2_distance(shrine->position, center) <= radius) {
            enter(world, shrine, SHRINE_KINDLED);
            world_announce(world, "Guard the flame");
        }
    }
}

bool shrine_is_tended(const World *world, const Shrine *shrine) {
    return eggs_vec2_distance(shrine->position, world->hero.walker.position) <=
           world->tuning->shrines.radius;
}

const Shrine *shrine_next(const World *world) {
    const Shrine *next = NULL;
    for (int i = 0; i < world->shrine_count; i++) {
        const Shrine *shrine = &world->shrines[i];
        bool near = eggs_vec2_distance(shrine->position, world->hero.walker.position) < NEAR_METRES;
        if (shrine->state != SHRINE_LIT && (!next || near)) {
            next = shrine;
        }
    }
    return next;
}

/* Its signals are its name and a word: "lake 1", "lake 2" and at last "lake lit". */
static void send(World *world, const Shrine *shrine, const char *word) {
    char signal[256];
    snprintf(signal, sizeof signal, "%s %s", eggs_actor_node(world->stage, shrine->actor)->name,
             word);
    signal_send(world, signal);
}

static void light(World *world, Shrine *shrine) {
    enter(world, shrine, SHRINE_LIT);
    world->score->shrines++;
    eggs_health_heal(&world->hero.health, world->hero.health.max);
    world->jolt += 0.5f;
    world_emit(world, EFFECT_BLESSING, world_above(world, shrine->position, 0), 1);
    eggs_sound_play(world->audio, "shrine");
    world_announce(world, "The shrine is lit");
    send(world, shrine, "lit");
}

static void feed(World *world, Shrine *shrine) {
    const ShrineTuning *tuning = &world->tuning->shrines;
    shrine->progress += EGGS_TICK_SECONDS / tuning->seconds;
    if (shrine->progress >= 1) {
        light(world, shrine);
    } else if (shrine->progress * (float)tuning->waves > (float)shrine->waves) {
        char wave[16];
        snprintf(wave, sizeof wave, "%d", ++shrine->waves);
        send(world, shrine, wave);
    }
}

void shrines_step(World *world) {
    for (int i = 0; i < world->shrine_count; i++) {
        if (world->shrines[i].state == SHRINE_KINDLED &&
            shrine_is_tended(world, &world->shrines[i])) {
            feed(world, &world->shrines[i]);
        }
    }
}
