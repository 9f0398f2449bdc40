/* Behind the main menu: bears chase the monkey round the reactor, for ever. */
#include "looks/looks.h"
#include "screens/screens.h"

#define SCREEN_ID "backdrop"
#define TRACK_METRES 4.7f
#define LAP_SECONDS 11.0
#define ORBIT_SECONDS 90.0
#define SHADE_WIDTH 560.0f

typedef struct Runner {
    const char *model;
    float behind; /* radians of the track */
    float outward, scale;
} Runner;

static const Runner runners[] = {
    {"models/monkey.glb", 0, 0, 1.15f},
    {"models/bear.glb", 0.65f, 0.3f, 1},
    {"models/bear.glb", 0.9f, -0.4f, 0.95f},
    {"models/bear.glb", 1.15f, 0.5f, 1.05f},
    {"models/bear_big.glb", 1.7f, 0.1f, 1.6f},
    {"models/bear.glb", 2.25f, -0.2f, 1},
    {"models/bear_small.glb", 2.55f, 0.3f, 0.55f},
    {"models/bear_small.glb", 2.8f, -0.2f, 0.55f},
    {"models/bear_small.glb", 3.5f, 0, 0.45f},
};

typedef struct Backdrop {
    EggsAsset models[EGGS_COUNT(runners)];
} Backdrop;

static bool open_backdrop(EggsScreen *screen, void *state, EggsError *error) {
    Backdrop *backdrop = state;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    for (int i = 0; i < EGGS_COUNT(runners); i++) {
        backdrop->models[i] =
            eggs_screen_keep(screen, eggs_model_load(content, runners[i].model, NULL, error));
        if (!backdrop->models[i].generation) {
            return false;
        }
    }
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "arena/title.xml";
    return eggs_stage_place(eggs_screen_stage(screen), &place, error).generation != 0;
}

static void draw_runner(const EggsContent *content, const Runner *runner, EggsAsset model,
                        EggsDrawList *list) {
    const double walk_seconds = 0.8;
    double seconds = eggs_draw_list_seconds(list);
    float angle = (float)fmod(seconds / LAP_SECONDS, 1) * EGGS_TAU - runner->behind;
    EggsVec2 position =
        eggs_vec2_scale(eggs_heading_direction(angle), TRACK_METRES + runner->outward);
    EggsInstance instance = eggs_instance_defaults();
    instance.model = model;
    instance.transform = eggs_mat4_from_heading(eggs_vec3_from_plane(position, 0),
                                                angle + EGGS_PI / 2, runner->scale);
    instance.animation.clip = eggs_model_find_clip(eggs_model_get(content, model), "walk");
    instance.animation.time =
        (float)fmod(seconds * 1.7 / runner->scale + runner->behind, walk_seconds);
    eggs_draw_model(list, &instance);
    if (runner == runners) {
        looks_add_light(list, eggs_vec3_from_plane(position, 2.8f), eggs_color(1, 0.9f, 0.75f, 1),
                        6, 1.3f);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Backdrop *backdrop = state;
    float orbit = (float)fmod(eggs_draw_list_seconds(drawing->list) / ORBIT_SECONDS, 1) * EGGS_TAU;
    EggsMat4 turn = eggs_mat4_from_heading(eggs_vec3(0, 0, 0), -orbit, 1);
    EggsView view = eggs_view_defaults();
    view.field_of_view = 45 * EGGS_DEGREES;
    eggs_view_look_at(&view, eggs_mat4_point(turn, eggs_vec3(-4.4f, 11, 10.5f)),
                      eggs_mat4_point(turn, eggs_vec3(-4.4f, 0, 0)));
    eggs_draw_view(drawing->list, &view);
    for (int i = 0; i < EGGS_COUNT(runners); i++) {
        draw_runner(eggs_app_content(eggs_screen_app(screen)), &runners[i], backdrop->models[i],
                    drawing->list);
    }
    /* A shade on the left, for the menu to stand on. */
    const float blur = 260;
    EggsRect whole = eggs_batch_bounds(drawing->batch);
    EggsRoundRect shade = eggs_round_rect_defaults();
    shade.rect = (EggsRect){whole.x - blur, whole.y - blur, SHADE_WIDTH + blur - whole.x,
                            whole.height + 2 * blur};
    shade.blur = blur;
    shade.color = eggs_color(0.02f, 0.025f, 0.05f, 0.86f);
    eggs_batch_add_round_rect(drawing->batch, &shade);
}

bool backdrop_open(EggsApp *app, EggsError *error) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = SCREEN_ID;
    screen.kind = EGGS_SCREEN_BACKDROP;
    screen.state_size = sizeof(Backdrop);
    screen.open = open_backdrop;
    screen.draw = draw;
    return eggs_screen_open(app, &screen, error);
}

void backdrop_close(EggsApp *app) {
    eggs_screen_close(eggs_screen_find(app, SCREEN_ID));
}
