/* Every material, light, shadow and post effect, in two scenes, under settings that change in play.
 * content/gallery has the scenes, a surface shader and a post pass: edit them as it runs. */
#include <eggs/eggs.h>

enum { SCENE, PATH, QUALITY, BUFFER };
static const EggsAction actions[] = {{"Scene", .keys_1 = "Space"},
                                     {"Path", .keys_1 = "P"},
                                     {"Quality", .keys_1 = "Q"},
                                     {"Buffer", .keys_1 = "B"}};

typedef struct Gallery {
    EggsActor day, night;
} Gallery;

static bool open_scenes(EggsScreen *screen, void *state, EggsError *error) {
    Gallery *gallery = state;
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "gallery/day.xml";
    gallery->day = eggs_stage_place(eggs_screen_stage(screen), &place, error);
    place.file = "gallery/night.xml";
    place.awake = false;
    return gallery->day.generation &&
           (gallery->night = eggs_stage_place(eggs_screen_stage(screen), &place, error)).generation;
}

static void change_settings(EggsRenderer *renderer, const EggsInputFrame *input) {
    EggsRenderSettings settings = *eggs_renderer_settings(renderer);
    if (eggs_action_pressed(input, 0, QUALITY)) {
        settings = eggs_render_settings_defaults((settings.quality + 1) % (EGGS_QUALITY_HIGH + 1));
    }
    if (eggs_action_pressed(input, 0, PATH)) {
        settings.path = (settings.path + 1) % (EGGS_RENDER_FORWARD + 1);
    }
    if (eggs_action_pressed(input, 0, BUFFER)) {
        settings.debug_view = (settings.debug_view + 1) % (EGGS_DEBUG_SHADOW_MAP + 1);
    }
    eggs_renderer_configure(renderer, &settings);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    const Gallery *gallery = state;
    EggsStage *stage = eggs_screen_stage(screen);
    if (eggs_action_pressed(input, 0, SCENE)) {
        bool was_day = eggs_actor_awake(stage, gallery->day);
        eggs_actor_set_awake(stage, gallery->day, !was_day, NULL);
        eggs_actor_set_awake(stage, gallery->night, was_day, NULL);
    }
    EggsRenderer *renderer = eggs_app_renderer(eggs_screen_app(screen));
    if (renderer) {
        change_settings(renderer, input);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    (void)state;
    eggs_batch_add_text(drawing->batch, "Space: scene    P: path    Q: quality    B: buffer",
                        eggs_vec2(20, 20), NULL);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-gallery";
    app.project = "examples";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(Gallery);
    app.screen.open = open_scenes;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
