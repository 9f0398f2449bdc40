/* No scene: a draw list filled by hand. A thousand moving lamps among walls that stop them, and
 * four views, in each of which the walls fade where they would hide its ball. */
#include <eggs/eggs.h>

enum { LAMPS = 1000, WALLS_A_SIDE = 12, WALL_SPACING = 6, VIEWS = 4 };

static const EggsVec2 WALL_OUTLINE[] = {{-2, -0.2f}, {-2, 0.2f}, {2, 0.2f}, {2, -0.2f}};
static const float WALL_HEIGHT = 2.5f;

typedef struct Models {
    EggsAsset block, ball;
} Models;

/* A cube of 1 m that stands on the origin. */
static EggsAsset make_block(EggsContent *content, EggsError *error) {
    static const char corners[] = "267273"
                                  "137175"
                                  "457476"
                                  "023031"
                                  "015054"
                                  "046062";
    EggsVec3 positions[36];
    for (int i = 0; i < EGGS_COUNT(positions); i++) {
        int corner = corners[i] - '0';
        positions[i] =
            eggs_vec3(corner & 1 ? 0.5f : -0.5f, corner & 2 ? 1.0f : 0, corner & 4 ? 0.5f : -0.5f);
    }
    EggsMeshDesc mesh = eggs_mesh_defaults();
    mesh.vertex_count = EGGS_COUNT(positions);
    mesh.positions = positions;
    return eggs_model_create(content, &mesh, 1, error);
}

static bool load(EggsScreen *screen, void *state, EggsError *error) {
    Models *models = state;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    models->block = eggs_screen_keep(screen, make_block(content, error));
    models->ball =
        eggs_screen_keep(screen, eggs_model_load(content, "gallery/ball.obj", NULL, error));
    return models->block.generation && models->ball.generation;
}

static void draw_walls(EggsDrawList *list, EggsAsset block) {
    EggsInstance instance = eggs_instance_defaults();
    instance.model = block;
    instance.transform = eggs_mat4_from_heading(eggs_vec3(0, -100, 0), 0, 100);
    eggs_draw_model(list, &instance);
    EggsStyle style = eggs_style_defaults();
    style.fades = true;
    instance.style = &style;
    EggsTransform size = {.rotation = eggs_quat_identity(), .scale = {4, WALL_HEIGHT, 0.4f}};
    for (int i = 0; i < WALLS_A_SIDE * WALLS_A_SIDE; i++) {
        int x = (i % WALLS_A_SIDE - WALLS_A_SIDE / 2) * WALL_SPACING;
        int z = (i / WALLS_A_SIDE - WALLS_A_SIDE / 2) * WALL_SPACING;
        EggsMat4 place = eggs_mat4_from_heading(eggs_vec3((float)x, 0, (float)z),
                                                i % 5 % 2 ? EGGS_PI / 2 : 0, 1);
        instance.transform = eggs_mat4_multiply(place, eggs_mat4_from_transform(size));
        eggs_draw_model(list, &instance);
        eggs_draw_blocker(list, WALL_OUTLINE, EGGS_COUNT(WALL_OUTLINE), WALL_HEIGHT, &place);
    }
}

static void draw_lamps(EggsDrawList *list, float seconds) {
    EggsLight lamp = eggs_light_defaults();
    lamp.radius = 3;
    for (int i = 0; i < LAMPS; i++) {
        float spread = 40 * sqrtf((float)i / LAMPS);
        EggsVec2 way = eggs_heading_direction(2.4f * (float)i + seconds / (1 + spread));
        lamp.position = eggs_vec3_from_plane(eggs_vec2_scale(way, spread), 0.8f);
        lamp.color = eggs_color(i % 3 ? 0.25f : 1, i % 4 ? 0.35f : 1, i % 5 < 3 ? 0.3f : 1, 1);
        eggs_draw_light(list, &lamp);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Models *models = state;
    float seconds = (float)eggs_draw_list_seconds(drawing->list);
    EggsEnvironment environment = eggs_environment_defaults();
    environment.ambient = eggs_color(0.16f, 0.16f, 0.22f, 1);
    eggs_draw_environment(drawing->list, &environment);
    draw_walls(drawing->list, models->block);
    draw_lamps(drawing->list, seconds);
    EggsVec3 balls[VIEWS];
    for (int i = 0; i < VIEWS; i++) {
        balls[i] =
            eggs_vec3(15 * sinf(seconds / 8 + (float)i), 0, (float)(i * WALL_SPACING) - 8.6f);
        EggsView view = eggs_view_defaults();
        view.viewport = eggs_view_split(i, VIEWS);
        eggs_view_look_at(&view, eggs_vec3_add(balls[i], eggs_vec3(0, 6, 8)), balls[i]);
        eggs_draw_focus(drawing->list, eggs_draw_view(drawing->list, &view),
                        eggs_vec3_add(balls[i], eggs_vec3(0, 0.5f, 0)), 0.7f);
    }
    EggsInstances all = eggs_instances_defaults();
    all.model = models->ball;
    all.count = VIEWS;
    all.positions.first = balls;
    eggs_draw_models(drawing->list, &all);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-draw-list";
    app.project = "examples";
    app.screen.state_size = sizeof(Models);
    app.screen.open = load;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
