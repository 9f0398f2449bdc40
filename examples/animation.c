/* One robot, animated in layers: its legs walk in a circle while its torso waves at the camera. A
 * light is attached to its hand, and its visor blinks at each left step. */
#include <eggs/eggs.h>

#include <string.h>

typedef struct Robot {
    EggsAsset model;
    EggsAnimator *animator;
    float heading;
    int blink_ticks;
} Robot;

static bool open_robot(EggsScreen *screen, void *state, EggsError *error) {
    Robot *robot = state;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    robot->model = eggs_screen_keep(screen, eggs_model_load(content, "robot.gltf", NULL, error));
    robot->animator =
        robot->model.generation ? eggs_animator_create(content, robot->model, error) : NULL;
    robot->heading = 2;
    EggsPlayDesc walk = eggs_play_defaults();
    walk.clip = "walk";
    EggsPlayDesc wave = eggs_play_defaults();
    wave.clip = "wave";
    wave.layer = 1;
    return robot->animator && eggs_animator_play(robot->animator, &walk, error) &&
           eggs_animator_play(robot->animator, &wave, error);
}

static void close_robot(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_animator_destroy(((Robot *)state)->animator);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    (void)input;
    Robot *robot = state;
    robot->heading = eggs_angle_wrap(robot->heading + EGGS_TICK_SECONDS / 2);
    EggsAnimatorLayerDesc torso = eggs_animator_layer_defaults();
    torso.mask = "spine";
    torso.keep_facing = true;
    torso.turn = EGGS_PI - robot->heading;
    eggs_animator_set_layer(robot->animator, 1, &torso, NULL);
    robot->blink_ticks -= robot->blink_ticks > 0;
    EggsAnimatorEvents events = eggs_animator_advance(robot->animator, EGGS_TICK_SECONDS);
    for (int i = 0; i < events.count; i++) {
        robot->blink_ticks = strcmp(events.items[i].name, "left step") == 0 ? 5 : 0;
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    Robot *robot = state;
    EggsView view = eggs_view_defaults();
    eggs_view_look_at(&view, eggs_vec3(0, 2, 4.5f), eggs_vec3(0, 1, 0));
    eggs_draw_view(drawing->list, &view);
    EggsEnvironment environment = eggs_environment_defaults();
    environment.ambient = eggs_color(0.6f, 0.6f, 0.65f, 1);
    environment.background = eggs_color(0.1f, 0.12f, 0.16f, 1);
    eggs_draw_environment(drawing->list, &environment);

    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    EggsPose *pose = eggs_animator_pose(robot->animator);
    eggs_pose_hide(pose, eggs_model_get(content, robot->model), "visor", robot->blink_ticks > 0);
    EggsVec2 place = eggs_heading_direction(robot->heading - EGGS_PI / 2);
    EggsInstance instance = eggs_instance_defaults();
    instance.model = robot->model;
    instance.transform = eggs_mat4_from_heading(eggs_vec3_from_plane(place, 0), robot->heading, 1);
    instance.pose = pose;
    eggs_draw_model(drawing->list, &instance);

    EggsMat4 hand;
    eggs_animator_attachment(robot->animator, "hand", &hand);
    EggsLight light = eggs_light_defaults();
    light.position =
        eggs_mat4_point(eggs_mat4_multiply(instance.transform, hand), eggs_vec3(0, 0, -0.6f));
    eggs_draw_light(drawing->list, &light);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-animation";
    app.project = "examples";
    app.screen.state_size = sizeof(Robot);
    app.screen.open = open_robot;
    app.screen.close = close_robot;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
