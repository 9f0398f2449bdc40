#include "eggs/core/hash.h"
#include "nodes/outdoors/outdoors.h"

#define SYSTEM_NAME "outdoors"

int eggs_actors_find(const EggsActors *actors, EggsActor actor) {
    for (int i = 0; i < actors->count; i++) {
        if (eggs_actor_equal(actors->items[i], actor)) {
            return i;
        }
    }
    return -1;
}

void eggs_actors_remove(EggsActors *actors, EggsActor actor) {
    int place = eggs_actors_find(actors, actor);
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

/* Snow that lies follows its own clock, so it outlasts the weather that brought it. */
static void settle_snow(EggsWeather *now, const EggsWeather *before, const EggsWeatherData *data,
                        float seconds) {
    const EggsWeather *goal = &data->values;
    bool gathers = goal->snow_cover >= before->snow_cover;
    float pace = seconds / (gathers ? data->gather_seconds : data->melt_seconds);
    now->snow_cover = eggs_approach(before->snow_cover, goal->snow_cover, pace);
    now->snow_line = before->snow_cover > 0 ? before->snow_line : goal->snow_line;
    if (goal->snow_cover > 0) {
        const float line_pace = 4;
        now->snow_line = eggs_lerp(now->snow_line, goal->snow_line, eggs_min(line_pace * pace, 1));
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
        settle_snow(&outdoors->now, &before, data, seconds);
    }
}

static uint64_t hash(void *user, uint64_t value) {
    const EggsOutdoors *outdoors = user;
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

bool eggs_stage_change_weather(EggsStage *stage, EggsActor weather, float seconds) {
    EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    if (!outdoors || eggs_actors_find(&outdoors->weathers, weather) < 0) {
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
