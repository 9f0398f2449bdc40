/* An island made in code, with grass, water and weather. Space brings snow, and takes it away. */
#include <eggs/eggs.h>

enum { SIDE = 97, MEADOW = 0, SAND = 1 };

static const EggsAction actions[] = {{"Weather", .keys_1 = "Space"}};

typedef struct Island {
    EggsGround ground;
    bool snowing;
    float winter; /* from 0 to 1 */
} Island;

static EggsTerrainPoint point_at(EggsVec2 place) {
    float hills = eggs_sin(place.x * 0.35f) * eggs_cos(place.y * 0.3f);
    float height = 3.2f - 0.012f * eggs_vec2_dot(place, place) + hills;
    uint8_t green = (uint8_t)(255 * eggs_clamp(height * 2 - 1, 0, 1));
    return (EggsTerrainPoint){
        height, {{[MEADOW] = green, [SAND] = (uint8_t)(255 - green)}, green, {255, 255, 255}}};
}

static bool open_island(EggsScreen *screen, void *state, EggsError *error) {
    EggsGround *ground = &((Island *)state)->ground;
    EggsContent *content = eggs_stage_describe(eggs_screen_stage(screen))->content;
    EggsTerrainDesc desc = eggs_terrain_defaults();
    desc.columns = SIDE;
    desc.rows = SIDE;
    desc.spacing = 0.5f;
    *ground = eggs_ground_defaults();
    ground->layers[MEADOW].color = eggs_color(0.3f, 0.45f, 0.17f, 1);
    ground->layers[SAND].color = eggs_color(0.8f, 0.72f, 0.52f, 1);
    ground->terrain = eggs_terrain_create(content, &desc, error);
    EggsTerrain *terrain = eggs_terrain_get(content, ground->terrain);
    for (int row = 0; terrain && row < SIDE; row++) {
        EggsTerrainPoint points[SIDE];
        for (int column = 0; column < SIDE; column++) {
            points[column] = point_at(eggs_vec2((float)column / 2 - 24, (float)row / 2 - 24));
        }
        eggs_terrain_write(terrain, (EggsTerrainArea){0, row, SIDE, 1}, points);
    }
    return terrain;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    Island *island = state;
    island->snowing ^= eggs_action_pressed(input, 0, 0);
    island->winter = eggs_approach(island->winter, island->snowing, EGGS_TICK_SECONDS / 5);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Island *island = state;
    EggsView view = eggs_view_defaults();
    eggs_view_look_at(&view, eggs_vec3(6, 11, 21), eggs_vec3(2, 0, 6));
    eggs_draw_view(drawing->list, &view);
    EggsEnvironment day = eggs_environment_defaults();
    day.ambient = eggs_color(0.5f, 0.55f, 0.65f, 1);
    day.background = eggs_color(0.55f, 0.72f, 0.92f, 1);
    eggs_draw_environment(drawing->list, &day);
    EggsLight sun = eggs_light_defaults();
    sun.kind = EGGS_LIGHT_DIRECTIONAL;
    sun.direction = eggs_vec3(-0.5f, -0.7f, 0.5f);
    eggs_draw_light(drawing->list, &sun);

    eggs_draw_ground(drawing->list, &island->ground);
    EggsWater sea = eggs_water_defaults();
    sea.size = eggs_vec2(900, 900);
    eggs_draw_water(drawing->list, &sea);
    EggsWeather fair = eggs_weather_defaults();
    EggsWeather winter = fair;
    winter.snow = 1;
    winter.snow_cover = 1;
    winter.sunlight = 0.4f;
    EggsWeather now = eggs_weather_blend(&fair, &winter, island->winter);
    eggs_draw_weather(drawing->list, &now);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-outdoors";
    app.project = "examples";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(Island);
    app.screen.open = open_island;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
