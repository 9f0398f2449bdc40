/* Two views of three runners: one chases the first, and one keeps them all in sight. */
#include <eggs/eggs.h>

enum { RUNNERS = 3 };

typedef struct Cameras {
    EggsChaseRig chase;
    EggsGroupRig group;
} Cameras;

static bool open_yard(EggsScreen *screen, void *state, EggsError *error) {
    *(Cameras *)state = (Cameras){eggs_chase_rig_defaults(), eggs_group_rig_defaults()};
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "yard.xml";
    return eggs_stage_place(eggs_screen_stage(screen), &place, error).generation;
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    Cameras *cameras = state;
    const float turn = (float)fmod(0.3 * eggs_draw_list_seconds(drawing->list), EGGS_TAU);
    EggsVec3 runners[RUNNERS];
    for (int index = 0; index < RUNNERS; index++) {
        EggsVec2 spoke = eggs_heading_direction(turn * (float)(index + 1));
        runners[index] =
            eggs_vec3_from_plane(eggs_vec2_scale(spoke, (float)(14 - 4 * index)), 0.5f);
        EggsBillboard runner = eggs_billboard_defaults();
        runner.position = runners[index];
        runner.ink.stamp = EGGS_STAMP_DISC;
        runner.ink.color = eggs_color(1, 0.8f - 0.3f * (float)index, 0.2f, 1);
        eggs_draw_billboard(drawing->list, &runner);
        EggsLineStyle track = eggs_line_style_defaults();
        eggs_draw_circle(drawing->list, eggs_vec3(0, 0.05f, 0), (float)(14 - 4 * index), &track);
    }
    EggsView view = eggs_view_defaults();
    view.viewport = eggs_view_split(0, 2);
    eggs_chase_rig_update(&cameras->chase, runners[0], turn + EGGS_PI / 2, drawing->seconds, &view);
    eggs_draw_view(drawing->list, &view);
    view.viewport = eggs_view_split(1, 2);
    eggs_group_rig_update(&cameras->group, runners, RUNNERS, drawing->size, drawing->seconds,
                          &view);
    eggs_draw_view(drawing->list, &view);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-camera-rigs";
    app.project = "examples";
    app.screen.state_size = sizeof(Cameras);
    app.screen.open = open_yard;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
