/* Signals join the map's triggers and shrines to its weathers and spawn areas. */
#include "world.h"

#include <string.h>

static bool next_area(const World *world, EggsActor *area) {
    return eggs_actor_next_of_type(world->stage, world->map, EGGS_SPAWN_AREA_NODE, area);
}

/* An area that has been used sleeps. */
static bool spring_areas(World *world, const char *signal) {
    bool sprang = false;
    for (EggsActor actor = world->map; next_area(world, &actor);) {
        const EggsSpawnArea *area = eggs_actor_data(world->stage, actor);
        int kind = tuning_find_kind(world->tuning, area->kind);
        if (kind < 0 || strcmp(area->signal, signal) != 0 ||
            !eggs_actor_awake(world->stage, actor)) {
            continue;
        }
        for (int i = 0; i < area->count; i++) {
            creature_spawn(world, kind, actor, signal[0] != '\0');
        }
        eggs_actor_set_awake(world->stage, actor, false, NULL);
        sprang = true;
    }
    return sprang;
}

bool signal_send(World *world, const char *signal) {
    for (EggsActor weather = world->map;
         eggs_actor_next_of_type(world->stage, world->map, EGGS_WEATHER_NODE, &weather);) {
        if (strcmp(eggs_actor_node(world->stage, weather)->name, signal) == 0) {
            eggs_stage_change_weather(world->stage, weather,
                                      world->tuning->shrines.weather_seconds);
        }
    }
    bool sprang = spring_areas(world, signal);
    if (sprang) {
        eggs_sound_play(world->audio, "ambush");
    }
    return sprang;
}

static void on_trigger(void *user, const EggsEvent *event) {
    World *world = user;
    const EggsTriggerEvent *entry = event->data;
    if (entry->shape.layer == LAYER_HERO && signal_send(world, entry->signal)) {
        world->score->ambushes++;
        world_announce(world, "Ambush!");
    }
}

bool signals_open(World *world, EggsError *error) {
    for (EggsActor actor = world->map; next_area(world, &actor);) {
        const EggsSpawnArea *area = eggs_actor_data(world->stage, actor);
        if (tuning_find_kind(world->tuning, area->kind) < 0) {
            return world_refuse(world, actor,
                                "its Kind is not the Name of a Creature in tuning.xml", error);
        }
    }
    spring_areas(world, "");
    eggs_events_subscribe(eggs_stage_events(world->stage), EGGS_EVENT_TRIGGER_ENTER, on_trigger,
                          world);
    return true;
}
