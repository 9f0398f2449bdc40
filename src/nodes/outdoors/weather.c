#include "nodes/outdoors/outdoors.h"

#define VALUE(member, kind) EGGS_PROPERTY(EggsWeatherData, values.member, kind)

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsWeatherData, active, BOOL), "Active", "true",
     "Whether the scene starts in it. Others wait for a trigger or the game."},
    {VALUE(rain, FLOAT), "Rain", "0", "How hard it rains.", .low = 0, .high = 1},
    {VALUE(snow, FLOAT), "Snow", "0", "How hard it snows.", .low = 0, .high = 1},
    {VALUE(wind, VEC2), "Wind", "1.5 0.5", "Metres a second, as x z.", .low = -50, .high = 50},
    {VALUE(snow_cover, FLOAT), "SnowCover", "0", "How much snow comes to lie on what faces up.",
     .low = 0, .high = 1},
    {VALUE(snow_line, FLOAT), "SnowLine", "-100000", "None lies below this height.", .low = -1e5,
     .high = 1e5},
    {EGGS_PROPERTY(EggsWeatherData, gather_seconds, FLOAT), "GatherSeconds", "20",
     "In this weather, from bare to wholly covered.", .low = 0.01, .high = 1e6},
    {EGGS_PROPERTY(EggsWeatherData, melt_seconds, FLOAT), "MeltSeconds", "30", "And back.",
     .low = 0.01, .high = 1e6},
    {VALUE(sun_tint, COLOR), "SunTint", "1 1 1", "Multiplies the directional lights' colour."},
    {VALUE(sunlight, FLOAT), "Sunlight", "1", "Multiplies their intensity.", .low = 0, .high = 100},
    {VALUE(sun_turn, ROTATION), "SunTurn", "0 0 0", "Turns them."},
    {VALUE(ambient_tint, COLOR), "AmbientTint", "1 1 1",
     "Multiplies the ambient light, and dims the sky."},
    {VALUE(fog_color, COLOR), "FogColor", "0.6 0.65 0.7", "Of the fog that it adds."},
    {VALUE(fog_density, FLOAT), "FogDensity", "0", "Added to the environment's.", .low = 0,
     .high = 100},
    {VALUE(bloom, FLOAT), "Bloom", "0", "Added to the environment's.", .low = 0, .high = 100},
};
static const EggsTable table = {EGGS_TABLE(EggsWeatherData, properties)};

typedef struct WeatherState {
    bool was_active;
    float snow_cover, snow_line;
} WeatherState;

static WeatherState state_of(const EggsWeatherData *data) {
    return (WeatherState){data->active, data->values.snow_cover, data->values.snow_line};
}

static bool is_target(const EggsOutdoors *outdoors, EggsActor actor) {
    return eggs_actor_equal(outdoors->target, actor);
}

static void fall_back(EggsOutdoors *outdoors) {
    outdoors->target = (EggsActor){0};
    outdoors->duration = 0;
    outdoors->now = eggs_weather_defaults();
    for (int i = 0; i < outdoors->weathers.count; i++) {
        const EggsWeatherData *data = eggs_actor_data(outdoors->stage, outdoors->weathers.items[i]);
        if (data && data->active) {
            eggs_stage_change_weather(outdoors->stage, outdoors->weathers.items[i], 0);
        }
    }
}

/* What has bounds is drawn after the sun and the environment, which the weather changes. */
static bool fit_bounds(const EggsHookCall *call, EggsError *error) {
    (void)error;
    const float everywhere = 1e6f;
    return eggs_hook_set_reach(call, everywhere);
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    const EggsWeatherData *data = call->data;
    EggsOutdoors *outdoors = eggs_stage_outdoors(call->stage);
    EGGS_ARRAY_PUSH(&outdoors->weathers, call->actor);
    *(WeatherState *)call->state = state_of(data);
    if (data->active) {
        eggs_stage_change_weather(call->stage, call->actor, 0);
    }
    return fit_bounds(call, error);
}

static void fall_asleep(const EggsHookCall *call) {
    EggsOutdoors *outdoors = eggs_stage_outdoors(call->stage);
    eggs_actors_remove(&outdoors->weathers, call->actor);
    if (is_target(outdoors, call->actor)) {
        fall_back(outdoors);
    }
}

/* Snow that is written shows at once, for an editor. A game that writes a gust of wind must not cut
 * short a blend, nor the gathering. */
static bool change(const EggsHookCall *call) {
    const EggsWeatherData *data = call->data;
    WeatherState *state = call->state;
    EggsOutdoors *outdoors = eggs_stage_outdoors(call->stage);
    bool shows = is_target(outdoors, call->actor);
    bool snow_differs =
        data->values.snow_cover != state->snow_cover || data->values.snow_line != state->snow_line;
    if (shows && state->was_active && !data->active) {
        fall_back(outdoors);
    } else if ((shows && snow_differs) || (data->active && !state->was_active)) {
        eggs_stage_change_weather(call->stage, call->actor, 0);
    } else if (shows) {
        eggs_outdoors_refresh_weather(outdoors);
    }
    *state = state_of(data);
    return true;
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    EggsWeather weather = eggs_stage_weather(call->stage);
    eggs_draw_weather(list, &weather);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(WeatherState),
                                    .change = change,
                                    .wake = wake,
                                    .sleep = fall_asleep,
                                    .move = fit_bounds,
                                    .draw = draw};

EggsNodeType eggs_weather_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_WEATHER_NODE;
    type.help = "One kind of weather, for the whole scene. Play blends from one to another.";
    type.table = &table;
    type.icon = "environment";
    type.hooks = &hooks;
    return type;
}
