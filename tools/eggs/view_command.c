/* eggs view: a scene or a model in a window, with an orbit camera and a list of clips. */
#include "app/app.h"
#include "commands.h"
#include "core/file.h"
#include "core/options.h"
#include "core/path.h"
#include "preview.h"

#define RADIANS_PER_UNIT 0.008f /* of dragging, on the canvas */
#define KEY_TURN_RATE 2.0f      /* radians a second */
#define ZOOM_PER_NOTCH 0.88f
#define STEEPEST_PITCH (89 * EGGS_DEGREES)

enum { PAN, TURN_LEFT, TURN_RIGHT, FRAME, OWN_CAMERA };
enum { PANEL_WIDTH = 260, PANEL_INSET = 12, MOST_CLIP_ROWS = 8 };

static const EggsAction actions[] = {[PAN] = {"Pan", .mouse = "MouseRight MouseMiddle"},
                                     [TURN_LEFT] = {"Left", .keys_1 = "Q"},
                                     [TURN_RIGHT] = {"Right", .keys_1 = "E"},
                                     [FRAME] = {"Frame", .keys_1 = "F"},
                                     [OWN_CAMERA] = {"Camera", .keys_1 = "C"}};

typedef struct Viewer {
    Preview preview;
    EggsUi *ui;
    bool paused;
    bool orbiting; /* otherwise a scene is seen through its own camera */
    bool steered;  /* the user has moved the camera since it was framed */
    bool dragging;
    int reloads; /* the app's count, when the file was last measured */
    EggsVec2 pointer;
    EggsVec3 target;
    float heading, pitch, distance;
} Viewer;

static void frame_everything(Viewer *viewer, EggsVec2 screen) {
    EggsView view = preview_frame(&viewer->preview, screen);
    EggsVec3 angles = eggs_quat_to_euler(view.rotation);
    viewer->target = eggs_box3_center(viewer->preview.bounds);
    viewer->distance = eggs_vec3_distance(view.position, viewer->target);
    viewer->pitch = angles.x;
    viewer->heading = angles.y;
    viewer->steered = false;
}

/* An edit may add or remove lights and cameras, or change the size. The user's own viewpoint stays,
 * unless the size is now so different that little would be seen from there. */
static void measure(Viewer *viewer, const EggsApp *app) {
    const float most_growth = 4;
    Preview *preview = &viewer->preview;
    float old_size = eggs_vec3_length(eggs_box3_size(preview->bounds));
    preview_measure(preview);
    float size = eggs_vec3_length(eggs_box3_size(preview->bounds));
    if (!viewer->steered || size > old_size * most_growth || old_size > size * most_growth) {
        frame_everything(viewer, eggs_app_size(app));
        viewer->orbiting = !preview->has_camera;
    }
    viewer->reloads = app->reloads;
}

static bool open_viewer(EggsScreen *screen, void *state, EggsError *error) {
    Viewer *viewer = state;
    EggsUiDesc ui = eggs_ui_defaults();
    viewer->ui = eggs_ui_create(&ui, error);
    if (!viewer->ui ||
        !preview_open(&viewer->preview, eggs_screen_stage(screen), eggs_screen_app(screen)->types,
                      eggs_screen_user(screen), error)) {
        return false;
    }
    measure(viewer, eggs_screen_app(screen));
    return true;
}

static void close_viewer(EggsScreen *screen, void *state) {
    (void)screen;
    Viewer *viewer = state;
    preview_close(&viewer->preview);
    eggs_ui_destroy(viewer->ui);
}

static EggsQuat camera_rotation(const Viewer *viewer) {
    return eggs_quat_from_euler(eggs_vec3(viewer->pitch, viewer->heading, 0));
}

static void orbit(Viewer *viewer, const EggsInputFrame *input, bool over_panel) {
    const float pan_per_unit = 0.0009f; /* of the distance */
    EggsVec2 drag = eggs_vec2_sub(input->pointer, viewer->pointer);
    viewer->pointer = input->pointer;
    if (viewer->dragging && input->pointer_held) {
        viewer->heading -= drag.x * RADIANS_PER_UNIT;
        viewer->pitch =
            eggs_clamp(viewer->pitch - drag.y * RADIANS_PER_UNIT, -STEEPEST_PITCH, STEEPEST_PITCH);
    }
    viewer->dragging =
        eggs_pointer_pressed(input) ? !over_panel : viewer->dragging && input->pointer_held;
    bool panning = eggs_action_held(input, 0, PAN) && !eggs_action_pressed(input, 0, PAN);
    if (panning) {
        EggsVec3 across = eggs_quat_rotate(camera_rotation(viewer), eggs_vec3(-drag.x, drag.y, 0));
        viewer->target =
            eggs_vec3_add_scaled(viewer->target, across, viewer->distance * pan_per_unit);
    }
    float turn = eggs_action_axis(input, 0, TURN_LEFT, TURN_RIGHT);
    float notches = over_panel ? 0 : (float)input->wheel;
    viewer->heading += turn * KEY_TURN_RATE * EGGS_TICK_SECONDS;
    viewer->distance = eggs_clamp(viewer->distance * powf(ZOOM_PER_NOTCH, notches), 1e-6f, 1e8f);
    bool dragged = (viewer->dragging || panning) && (drag.x != 0 || drag.y != 0);
    viewer->steered = viewer->steered || dragged || turn != 0 || notches != 0;
    viewer->orbiting = viewer->orbiting || viewer->steered;
}

static void list_clips(Viewer *viewer, const EggsModel *model, EggsArena *arena) {
    const char **names = EGGS_ARENA_NEW(arena, const char *, model->clip_count + 1);
    names[0] = "At rest";
    for (int i = 0; i < model->clip_count; i++) {
        names[i + 1] = eggs_arena_format(arena, "%d  %s", i, model->clips[i].name);
    }
    Preview *preview = &viewer->preview;
    int chosen = preview->clip < model->clip_count ? preview->clip + 1 : 0;
    int rows = model->clip_count < MOST_CLIP_ROWS ? model->clip_count + 1 : MOST_CLIP_ROWS;
    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = EGGS_ANCHOR_TOP_LEFT;
    panel.inset = eggs_vec2(PANEL_INSET, PANEL_INSET);
    panel.width = PANEL_WIDTH;
    eggs_ui_begin_panel(viewer->ui, &panel);
    if (eggs_ui_list(viewer->ui, names, model->clip_count + 1, rows, &chosen)) {
        preview->time = 0;
    }
    preview->clip = chosen - 1;
    float length = chosen > 0 ? model->clips[preview->clip].seconds : 0;
    float time = preview->time + (viewer->paused ? 0 : EGGS_TICK_SECONDS);
    preview->time = length > 0 ? fmodf(time, length) : 0;
    eggs_ui_bar(viewer->ui, "", length > 0 ? preview->time / length : 0);
    eggs_ui_toggle(viewer->ui, "Pause", &viewer->paused);
    eggs_ui_end_panel(viewer->ui);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Viewer *viewer = state;
    EggsApp *app = eggs_screen_app(screen);
    if (viewer->reloads != app->reloads) {
        measure(viewer, app);
    }
    const EggsModel *model = eggs_model_get(viewer->preview.content, viewer->preview.model);
    bool has_clips = model && model->clip_count > 0;
    eggs_ui_begin(viewer->ui, input);
    if (has_clips) {
        list_clips(viewer, model, eggs_app_scratch(app));
    }
    eggs_ui_end(viewer->ui);
    float left = eggs_canvas_place(eggs_app_canvas(app), eggs_app_size(app)).bounds.x;
    float panel_edge = eggs_max(left, 0) + PANEL_INSET + PANEL_WIDTH;
    orbit(viewer, input, has_clips && input->pointer.x < panel_edge);
    if (eggs_action_pressed(input, 0, FRAME)) {
        preview_measure(&viewer->preview);
        frame_everything(viewer, eggs_app_size(app));
        viewer->orbiting = true;
    }
    if (eggs_action_pressed(input, 0, OWN_CAMERA) && viewer->preview.has_camera) {
        frame_everything(viewer, eggs_app_size(app));
        viewer->orbiting = false;
    }
    if (eggs_menu_pressed(input, EGGS_MENU_BACK)) {
        eggs_app_quit(app);
    }
}

static void add_orbit_view(const Viewer *viewer, const EggsDrawing *drawing) {
    const float nearest_share = 0.02f;
    EggsView view = preview_frame(&viewer->preview, drawing->size);
    view.rotation = camera_rotation(viewer);
    view.position = eggs_vec3_add(
        viewer->target, eggs_quat_rotate(view.rotation, eggs_vec3(0, 0, viewer->distance)));
    view.near_distance = viewer->distance * nearest_share;
    view.far_distance =
        2 * (viewer->distance + eggs_vec3_length(eggs_box3_size(viewer->preview.bounds)));
    eggs_draw_view(drawing->list, &view);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    Viewer *viewer = state;
    if (viewer->orbiting) {
        add_orbit_view(viewer, drawing);
    }
    preview_draw(&viewer->preview, drawing->list);
    eggs_ui_draw(viewer->ui, drawing->batch);
    EggsRect bounds = eggs_batch_bounds(drawing->batch);
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = 18;
    style.outline = 1;
    style.align = EGGS_ALIGN_CENTER;
    style.vertical_align = EGGS_ALIGN_END;
    const char *hints = eggs_arena_format(
        eggs_app_scratch(eggs_screen_app(screen)),
        "Drag: orbit    Right drag: pan    Wheel: zoom    F: frame    %sEscape: quit",
        viewer->preview.has_camera ? "C: scene's camera    " : "");
    eggs_batch_add_text(
        drawing->batch, hints,
        eggs_vec2(bounds.x + bounds.width / 2, bounds.y + bounds.height - PANEL_INSET), &style);
}

static bool view(const char *file, EggsRunFlags flags, EggsError *error) {
    if (!eggs_file_info(file).exists) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, file, 0, "no such file");
    }
    EggsProject *project = NULL;
    if (!eggs_project_find(file, &project, NULL, error)) {
        return false;
    }
    flags.project = project ? project->folder : NULL;
    EggsAppDesc desc = eggs_app_defaults();
    desc.name = "eggs-view";
    desc.title = eggs_path_name(file);
    desc.actions = actions;
    desc.action_count = EGGS_COUNT(actions);
    desc.screen.user = (char *)file;
    desc.screen.state_size = sizeof(Viewer);
    desc.screen.open = open_viewer;
    desc.screen.close = close_viewer;
    desc.screen.tick = tick;
    desc.screen.draw = draw;
    EggsApp *app = eggs_app_create(&desc, &flags, NULL, error);
    if (app) {
        eggs_app_run(app);
        eggs_app_write_results(app);
        *error = app->failure;
    }
    eggs_app_destroy(app);
    eggs_project_close(project);
    return error->code == EGGS_ERROR_NONE;
}

int view_command(int count, char **arguments) {
    const char *file = NULL;
    EggsRunFlags flags = eggs_run_flags_defaults();
    EggsOption options[] = {
        {"--size", EGGS_OPTION_SIZE, flags.size, "WxH", "of the window", 1, EGGS_APP_MAX_SIDE},
        {"--renderer", EGGS_OPTION_CHOICE, &flags.renderer, "deferred|forward", "how it is lit"},
        {"--quality", EGGS_OPTION_CHOICE, &flags.quality, "low|medium|high", "of the picture"},
        {"--screenshot", EGGS_OPTION_TEXT, &flags.screenshot, "FILE.png", "save the last frame"},
    };
    EggsCommandLine line = {"eggs view",
                            "FILE [OPTIONS]",
                            "Shows a scene or a model in a window, and reloads it when it changes.",
                            options,
                            EGGS_COUNT(options),
                            &file,
                            1,
                            1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    flags.seed_given = true;
    flags.size_given = options[0].given;
    EggsError error;
    if (!view(file, flags, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        return EGGS_EXIT_FAILURE;
    }
    return EGGS_EXIT_SUCCESS;
}
