/* Making and destroying an app. */
#include "app/app.h"

#include "core/check.h"
#include "core/file.h"
#include "core/trace.h"
#include "eggs/content/image.h"
#include "eggs/geometry/box.h"
#include "eggs/nodes.h"
#include "input/input.h"

/* A few minutes of play. */
enum { TRACED_VISITS = 500000 };

EggsAppDesc eggs_app_defaults(void) {
    EggsAppDesc desc = {.from_defaults = EGGS_FROM_DEFAULTS,
                        .name = "game",
                        .version = EGGS_VERSION,
                        .summary = "A game made with EGGS.",
                        .canvas = eggs_canvas_defaults(),
                        .screen = eggs_screen_defaults()};
    desc.screen.id = "main";
    return desc;
}

EggsNodeTypes *eggs_app_make_types(const EggsAppDesc *desc, int *first_own, EggsError *error) {
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    *first_own = eggs_node_types_count(types);
    if (desc->add_types && !desc->add_types(types, error)) {
        eggs_node_types_destroy(types);
        return NULL;
    }
    return types;
}

static bool check_outputs(const EggsRunFlags *flags, EggsError *error) {
    return (!flags->screenshot || eggs_file_can_save(flags->screenshot, error)) &&
           (!flags->report || eggs_file_can_save(flags->report, error)) &&
           (!flags->trace || eggs_file_can_save(flags->trace, error)) &&
           (!flags->record || eggs_file_can_save(flags->record, error));
}

static bool open_content(EggsApp *app, EggsError *error) {
    bool has_project = app->flags.project || app->desc.project;
    if (has_project) {
        app->project =
            eggs_home_open(app->desc.project, app->flags.project, &app->pack, app->log, error);
    }
    if (app->project || !has_project) {
        EggsContentDesc desc = eggs_content_defaults();
        desc.folder = app->project ? app->project->content_folder : NULL;
        desc.log = app->log;
        desc.jobs = app->jobs;
        app->content = eggs_content_create(&desc, error);
    }
    if (!app->content && error->code == EGGS_ERROR_NOT_FOUND) {
        eggs_error_set(error, error->code, error->file, error->line, "no content: %s",
                       error->cause);
    }
    return app->content;
}

static EggsAsset load_icon(EggsApp *app) {
    if (!app->project || !app->project->icon[0]) {
        return (EggsAsset){0};
    }
    EggsError error;
    EggsAsset icon = eggs_image_load(app->content, app->project->icon, NULL, &error);
    if (!icon.generation) {
        eggs_log_report(app->log, EGGS_LOG_WARNING, &error);
    }
    return icon;
}

static bool open_window(EggsApp *app, EggsError *error) {
    EggsWindowDesc window = eggs_window_defaults();
    bool titled = app->project && app->project->title[0];
    window.title = titled ? app->project->title : app->desc.name;
    window.title = app->desc.title ? app->desc.title : window.title;
    window.width = app->flags.size[0];
    window.height = app->flags.size[1];
    EggsAsset icon = load_icon(app);
    if (icon.generation) {
        const EggsImage *image = eggs_image_get(app->content, icon);
        window.icon = (EggsWindowIcon){image->width, image->height, image->pixels};
    }
    app->platform = eggs_platform_open(&window, error);
    eggs_asset_release(app->content, icon);
    return app->platform;
}

static bool open_graphics(EggsApp *app, EggsError *error) {
    bool windowed = !app->flags.headless && !app->platform;
    app->list = eggs_draw_list_create();
    app->batch = eggs_batch_create(app->content);
    if (windowed && !open_window(app, error)) {
        return false;
    }
    EggsVec2 size = eggs_app_size(app);
    const EggsGraphicsOptions options = {.windowed = windowed,
                                         .width = (int)size.x,
                                         .height = (int)size.y,
                                         .quality = app->flags.quality,
                                         .path = app->flags.renderer,
                                         .content = app->content,
                                         .batch = app->batch,
                                         .log = app->log,
                                         .profiler = app->profiler};
    bool wanted = windowed || app->flags.screenshot;
    return !wanted || eggs_graphics_open(&app->graphics, &options, error);
}

static EggsVec2 pointer_on_canvas(void *user, EggsVec2 pixel, EggsVec2 size) {
    return eggs_canvas_from_pixel(eggs_canvas_place(user, size), pixel);
}

/* Through the last frame's view that lies under the pixel, or else its first. */
static EggsVec2 pointer_on_plane(void *user, EggsVec2 pixel, EggsVec2 size) {
    const EggsDrawList *list = user;
    const EggsView *view = eggs_draw_list_view(list, 0);
    for (int i = 1; i < eggs_draw_list_view_count(list); i++) {
        const EggsView *other = eggs_draw_list_view(list, i);
        EggsRect rect = eggs_view_pixels(other, size);
        EggsBox2 area = {{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
        view = eggs_box2_contains(area, pixel) ? other : view;
    }
    EggsVec2 point = {0, 0};
    return view && eggs_view_to_plane(view, size, pixel, 0, &point) ? point : eggs_vec2(0, 0);
}

static bool open_devices(EggsApp *app, EggsError *error) {
    app->input = eggs_input_create(app->desc.actions, app->desc.action_count, app->platform, error);
    if (!app->input) {
        return false;
    }
    eggs_input_map_pointer(app->input, pointer_on_canvas, &app->desc.canvas);
    eggs_input_map_world_pointer(app->input, pointer_on_plane, app->list);
    bool windowed = app->graphics.gpu && !app->graphics.headless;
    EggsAudioDesc audio = eggs_audio_defaults();
    audio.content = app->content;
    audio.log = app->log;
    audio.output = windowed ? EGGS_AUDIO_DEVICE : EGGS_AUDIO_SILENT;
    audio.seed = app->flags.seed;
    app->audio = eggs_audio_create(&audio);
    return true;
}

static bool start_game(EggsApp *app, EggsError *error) {
    const EggsScreenDesc *screen = &app->desc.screen;
    bool has_screen = screen->open || screen->tick || screen->draw;
    app->started = true;
    eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the game could not start");
    return (!app->desc.start || app->desc.start(app, error)) &&
           (!has_screen || eggs_screen_open(app, screen, error));
}

EggsApp *eggs_app_create(const EggsAppDesc *desc, const EggsRunFlags *flags, EggsPlatform *platform,
                         EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsApp *app = EGGS_NEW(EggsApp, 1);
    app->desc = *desc;
    app->flags = *flags;
    if (desc->forward && flags->renderer == EGGS_FLAG_NOT_GIVEN) {
        app->flags.renderer = EGGS_RENDER_FORWARD;
    }
    app->platform = platform;
    app->skips_menus = flags->headless || flags->bot;
    app->log = eggs_log_create(NULL, NULL);
    app->jobs = eggs_jobs_create(flags->threads);
    app->profiler = eggs_profiler_create();
    if (flags->trace) {
        eggs_profiler_start_trace(app->profiler, TRACED_VISITS);
    }
    app->events = eggs_events_create();
    app->scratch = eggs_arena_create();
    int first_own_type = 0;
    app->types = eggs_app_make_types(desc, &first_own_type, error);
    if (!app->types || !check_outputs(flags, error) || !open_content(app, error) ||
        !open_graphics(app, error) || !eggs_app_open_journal(app, error) ||
        !open_devices(app, error) || !start_game(app, error)) {
        eggs_app_destroy(app);
        return NULL;
    }
    return app;
}

static void stop_game(EggsApp *app) {
    while (app->screens.count > 0) {
        eggs_screen_close(app->screens.items[app->screens.count - 1]);
        eggs_app_free_closed_screens(app);
    }
    if (app->started && app->desc.stop) {
        app->desc.stop(app);
    }
    EGGS_ARRAY_FREE(&app->screens);
    EGGS_ARRAY_FREE(&app->visited);
}

void eggs_app_destroy(EggsApp *app) {
    if (!app) {
        return;
    }
    eggs_app_end_recording(app);
    stop_game(app);
    eggs_replay_close(app->replay);
    eggs_audio_destroy(app->audio);
    eggs_input_destroy(app->input);
    eggs_graphics_close(&app->graphics);
    eggs_platform_close(app->platform);
    eggs_batch_destroy(app->batch);
    eggs_draw_list_destroy(app->list);
    eggs_content_destroy(app->content);
    eggs_project_close(app->project);
    eggs_pack_close(app->pack);
    eggs_node_types_destroy(app->types);
    eggs_buffer_free(&app->report);
    eggs_arena_destroy(app->scratch);
    eggs_events_destroy(app->events);
    eggs_profiler_destroy(app->profiler);
    eggs_jobs_destroy(app->jobs);
    eggs_log_destroy(app->log);
    eggs_free(app);
}

EggsVec2 eggs_app_size(const EggsApp *app) {
    if (!app->platform) {
        return eggs_vec2((float)app->flags.size[0], (float)app->flags.size[1]);
    }
    EggsDisplay display = eggs_platform_display(app->platform);
    return eggs_vec2((float)display.pixel_width, (float)display.pixel_height);
}
