#include "eggs/core/hash.h"
#include "nodes/outdoors/outdoors.h"

#define SYSTEM_NAME "outdoors"

/* The place of an actor among them, or -1. */
static int place_among(const EggsActors *actors, EggsActor actor) {
    for (int i = 0; i < actors->count; i++) {
        if (eggs_actor_equal(actors->items[i], actor)) {
            return i;
        }
    }
    return -1;
}

void eggs_actors_remove(EggsActors *actors, EggsActor actor) {
    int place = place_among(actors, actor);
    if (place >= 0) {
        EGGS_ARRAY_REMOVE(actors, place);
    }
}

static EggsWeather weather_of(const EggsWeatherData *data) {
    EggsWeather weather = eggs_weather_defaults();
    if (data) {
        uint32_t mark = weather.from_defaults;
        weather = data->values;
        weather.from_defaults = mark;
    }
    return weather;
}

static float lowest_ground(const EggsOutdoors *outdoors) {
    float lowest = INFINITY;
    for (int i = 0; i < outdoors->terrains.count; i++) {
        EggsActor actor = outdoors->terrains.items[i];
        const EggsTerrain *terrain = eggs_actor_terrain(outdoors->stage, actor);
        if (terrain) {
            float low = eggs_heightfield_bounds(eggs_terrain_heightfield(terrain)).min.y;
            lowest = eggs_min(lowest, low + eggs_actor_position(outdoors->stage, actor).y);
        }
    }
    return lowest < INFINITY ? lowest : 0;
}

/* The default line lies 100 km down. Only the part of the way that can be seen takes time. */
static float move_snow_line(const EggsOutdoors *outdoors, float from, float to, float pace) {
    const float line_pace = 4;
    const float fringe_metres = 3; /* over which snow thins out above its line */
    const float arrived_metres = 0.01f;
    float bottom = lowest_ground(outdoors) - fringe_metres;
    float start = eggs_max(from, bottom);
    float end = eggs_max(to, bottom);
    return fabsf(end - start) < arrived_metres
               ? to
               : eggs_lerp(start, end, eggs_min(line_pace * pace, 1));
}

/* Snow that lies follows its own clock, so it outlasts the weather that brought it. */
static void settle_snow(EggsOutdoors *outdoors, const EggsWeather *before,
                        const EggsWeatherData *data, float seconds) {
    EggsWeather *now = &outdoors->now;
    const EggsWeather *goal = &data->values;
    bool gathers = goal->snow_cover >= before->snow_cover;
    float pace = seconds / (gathers ? data->gather_seconds : data->melt_seconds);
    now->snow_cover = eggs_approach(before->snow_cover, goal->snow_cover, pace);
    now->snow_line = before->snow_cover > 0 ? before->snow_line : goal->snow_line;
    if (goal->snow_cover > 0) {
        now->snow_line = move_snow_line(outdoors, now->snow_line, goal->snow_line, pace);
    }
}

static void step(void *user, float seconds) {
    EggsOutdoors *outdoors = user;
    const EggsWeatherData *data = eggs_actor_data(outdoors->stage, outdoors->target);
    EggsWeather before = outdoors->now;
    EggsWeather goal = weather_of(data);
    outdoors->elapsed = eggs_min(outdoors->elapsed + seconds, outdoors->duration);
    outdoors->now = goal;
    if (outdoors->elapsed < outdoors->duration) {
        float t = outdoors->elapsed / outdoors->duration;
        outdoors->now = eggs_weather_blend(&outdoors->from, &goal, t * t * (3 - 2 * t));
    }
    if (data) {
        settle_snow(outdoors, &before, data, seconds);
    }
}

static uint64_t hash(void *user, uint64_t value) {
    const EggsOutdoors *outdoors = user;
    value = eggs_hash_int(value, outdoors->target.index);
    value = eggs_hash_float(value, outdoors->duration - outdoors->elapsed);
    return eggs_hash_bytes(value, &outdoors->now, sizeof outdoors->now);
}

static void destroy(void *user) {
    EggsOutdoors *outdoors = user;
    EGGS_ARRAY_FREE(&outdoors->terrains);
    EGGS_ARRAY_FREE(&outdoors->waters);
    EGGS_ARRAY_FREE(&outdoors->weathers);
    eggs_free(outdoors);
}

EggsOutdoors *eggs_stage_find_outdoors(const EggsStage *stage) {
    return eggs_system_user(stage, eggs_system_find(stage, SYSTEM_NAME));
}

EggsOutdoors *eggs_stage_outdoors(EggsStage *stage) {
    EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    if (outdoors) {
        return outdoors;
    }
    outdoors = EGGS_NEW(EggsOutdoors, 1);
    outdoors->stage = stage;
    outdoors->now = eggs_weather_defaults();
    EggsSystemDesc system = eggs_system_defaults();
    system.name = SYSTEM_NAME;
    system.user = outdoors;
    system.step = step;
    system.hash = hash;
    system.destroy = destroy;
    eggs_system_add(stage, &system, NULL);
    return outdoors;
}

EggsWeather eggs_stage_weather(const EggsStage *stage) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    return outdoors ? outdoors->now : eggs_weather_defaults();
}

void eggs_outdoors_refresh_weather(EggsOutdoors *outdoors) {
    step(outdoors, 0);
}

bool eggs_stage_change_weather(EggsStage *stage, EggsActor weather, float seconds) {
    EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    if (!outdoors || place_among(&outdoors->weathers, weather) < 0) {
        return false;
    }
    outdoors->target = weather;
    outdoors->from = outdoors->now;
    outdoors->elapsed = 0;
    outdoors->duration = seconds > 0 ? seconds : 0;
    if (outdoors->duration == 0) {
        outdoors->now = weather_of(eggs_actor_data(stage, weather));
    }
    return true;
}
