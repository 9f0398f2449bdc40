/* eggs render: one picture of a scene or a model. */
#include "app/flags.h"
#include "app/graphics.h"
#include "commands.h"
#include "core/file.h"
#include "core/options.h"
#include "core/path.h"
#include "loose_content.h"
#include "preview.h"

#define MOST_SECONDS 3600

typedef struct Request {
    const char *file, *output, *clip;
    float time;
    int samples;
    EggsRunFlags flags;
} Request;

static bool pose(Preview *preview, const Request *request, EggsError *error) {
    const EggsModel *model = eggs_model_get(preview->content, preview->model);
    const char *clip = request->clip;
    clip = !clip && request->time > 0 && model && model->clip_count > 0 ? "0" : clip;
    if (clip && !preview_choose_clip(preview, clip, error)) {
        return false;
    }
    preview->time = request->time;
    while (!model &&
           eggs_stage_ticks(preview->stage) < lroundf(request->time * EGGS_TICKS_PER_SECOND)) {
        eggs_stage_tick(preview->stage);
    }
    preview_measure(preview);
    return true;
}

static bool photograph(Preview *preview, const Request *request, EggsError *error) {
    const EggsGraphicsOptions options = {.width = request->flags.size[0],
                                         .height = request->flags.size[1],
                                         .quality = request->flags.quality,
                                         .path = request->flags.renderer,
                                         .content = preview->content};
    EggsVec2 screen = {(float)options.width, (float)options.height};
    EggsDrawList *list = eggs_draw_list_create();
    eggs_draw_list_begin(list, request->time);
    if (!preview->has_camera) {
        EggsView view = preview_frame(preview, screen);
        eggs_draw_view(list, &view);
    }
    eggs_stage_draw(preview->stage, list, screen, 1);
    preview_draw(preview, list);

    EggsGraphics graphics = {0};
    bool done = eggs_graphics_open(&graphics, &options, error);
    if (done) {
        EggsRenderSettings settings = *eggs_renderer_settings(graphics.renderer);
        settings.samples = request->samples;
        eggs_renderer_configure(graphics.renderer, &settings);
        eggs_renderer_draw(graphics.renderer, list);
        done = eggs_graphics_save(&graphics, request->output, error);
    }
    eggs_graphics_close(&graphics);
    eggs_draw_list_destroy(list);
    return done;
}

static bool render(const Request *request, EggsContent *content, EggsError *error) {
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsStageDesc desc = eggs_stage_defaults();
    desc.content = content;
    desc.types = types;
    EggsStage *stage = eggs_stage_create(&desc);
    Preview preview = {0};
    bool done = preview_open(&preview, stage, types, request->file, error) &&
                pose(&preview, request, error) && photograph(&preview, request, error);
    preview_close(&preview);
    eggs_stage_destroy(stage);
    eggs_node_types_destroy(types);
    return done;
}

int render_command(int count, char **arguments) {
    Request request = {.flags = eggs_run_flags_defaults()};
    EggsOption options[] = {
        {"--output", EGGS_OPTION_TEXT, &request.output, "OUT.png", "the picture", .alias = "-o"},
        {"--size", EGGS_OPTION_SIZE, request.flags.size, "WxH", "1280x720 by default", 1,
         EGGS_APP_MAX_SIDE},
        {"--renderer", EGGS_OPTION_CHOICE, &request.flags.renderer, "deferred|forward",
         "deferred by default"},
        {"--quality", EGGS_OPTION_CHOICE, &request.flags.quality, "low|medium|high",
         "medium by default"},
        {"--samples", EGGS_OPTION_INT, &request.samples, "N",
         "multisampling, with --renderer forward; 1 by default", 1, 32},
        {"--clip", EGGS_OPTION_TEXT, &request.clip, "CLIP", "a model's clip, by number or name"},
        {"--time", EGGS_OPTION_FLOAT, &request.time, "SECONDS",
         "how far into the clip, or how long a scene runs first", 0, MOST_SECONDS},
    };
    EggsCommandLine line = {"eggs render",
                            "FILE -o OUT.png [OPTIONS]",
                            "Draws a scene through its first camera. A model, or a scene with no "
                            "camera or no light,\nis framed and lit for you.",
                            options,
                            EGGS_COUNT(options),
                            &request.file,
                            1,
                            1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    if (!request.output) {
        return eggs_options_refuse(&line, "say where the picture goes, with -o OUT.png");
    }
    if (strcmp(eggs_path_absolute(request.file).text, eggs_path_absolute(request.output).text) ==
        0) {
        return eggs_options_refuse(&line, "the picture would replace '%s'", request.file);
    }
    EggsError error;
    EggsContent *content = eggs_file_can_save(request.output, &error)
                               ? eggs_content_for_path(request.file, NULL, &error)
                               : NULL;
    if (!content || !render(&request, content, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_content_destroy(content);
    return status;
}
