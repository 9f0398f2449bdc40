/* A thousand robots, each at its own phase and fading between two clips, on a floor that is made
 * from arrays. Edit content/robot.gltf.import while it runs, and they change. */
#include <eggs/eggs.h>

enum { COLUMNS = 40, ROBOTS = 1000 };

typedef struct Parade {
    EggsAsset robot, floor;
    EggsVec3 positions[ROBOTS];
    EggsPlayback playbacks[ROBOTS];
    EggsRandom random;
} Parade;

static EggsAsset make_floor(EggsContent *content, EggsError *error) {
    static const EggsVec3 corners[] = {{-31, 0, -2}, {-31, 0, 38}, {31, 0, 38}, {31, 0, -2}};
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    EggsMeshDesc mesh = eggs_mesh_defaults();
    mesh.positions = corners;
    mesh.vertex_count = EGGS_COUNT(corners);
    mesh.indices = indices;
    mesh.index_count = EGGS_COUNT(indices);
    mesh.material.color = eggs_color(0.25f, 0.35f, 0.4f, 1);
    return eggs_model_create(content, &mesh, 1, error);
}

static bool open_parade(EggsScreen *screen, void *state, EggsError *error) {
    Parade *parade = state;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    parade->floor = eggs_screen_keep(screen, make_floor(content, error));
    parade->robot = eggs_screen_keep(screen, eggs_model_load(content, "robot.gltf", NULL, error));
    const EggsModel *model = eggs_model_get(content, parade->robot);
    parade->random = eggs_random_seed(eggs_app_seed(eggs_screen_app(screen)), 0);
    for (int i = 0; model && i < ROBOTS; i++) {
        int row = i / COLUMNS;
        parade->positions[i] = eggs_vec3((float)(i % COLUMNS) * 1.5f - 29, 0, (float)row * 1.5f);
        parade->playbacks[i] =
            eggs_playback_start(eggs_model_find_clip(model, "walk"), EGGS_PLAY_LOOP);
        parade->playbacks[i].blend.time = eggs_random_float(&parade->random, 0, 1);
    }
    return model != NULL;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)input;
    Parade *parade = state;
    const EggsModel *model =
        eggs_model_get(eggs_app_content(eggs_screen_app(screen)), parade->robot);
    EggsPlayback *chosen = &parade->playbacks[eggs_random_int(&parade->random, 0, ROBOTS - 1)];
    const char *clip = eggs_random_chance(&parade->random, 0.5f) ? "wave" : "walk";
    eggs_playback_fade(chosen, eggs_model_find_clip(model, clip), EGGS_PLAY_LOOP, 0.4f);
    eggs_playback_advance(parade->playbacks, ROBOTS, model, EGGS_TICK_SECONDS);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    Parade *parade = state;
    EggsView view = eggs_view_defaults();
    eggs_view_look_at(&view, eggs_vec3(0, 6, -5), eggs_vec3(0, 0, 5));
    eggs_draw_view(drawing->list, &view);
    EggsEnvironment environment = eggs_environment_defaults();
    environment.ambient = eggs_color(0.5f, 0.5f, 0.55f, 1);
    eggs_draw_environment(drawing->list, &environment);
    EggsLight lamp = eggs_light_defaults();
    lamp.position = eggs_vec3(5, 12, -8);
    lamp.radius = 60;
    eggs_draw_light(drawing->list, &lamp);

    EggsInstance ground = eggs_instance_defaults();
    ground.model = parade->floor;
    eggs_draw_model(drawing->list, &ground);
    EggsInstances robots = eggs_instances_defaults();
    robots.model = parade->robot;
    robots.count = ROBOTS;
    robots.positions = (EggsColumn){parade->positions, 0};
    robots.animations = (EggsColumn){&parade->playbacks[0].blend, sizeof(EggsPlayback)};
    eggs_draw_models(drawing->list, &robots);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-parade";
    app.project = "examples";
    app.screen.state_size = sizeof(Parade);
    app.screen.open = open_parade;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
