#include "drawing/drawing.h"

#include "core/file.h"
#include "core/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool open_renderer(Drawing *drawing, EggsError *error) {
    EggsContentDesc content = eggs_content_defaults();
    drawing->content = eggs_content_create(&content, error);
    drawing->gl = drawing->content ? eggs_headless_gl_create(error) : NULL;
    drawing->gpu = drawing->gl ? eggs_gpu_create(error) : NULL;
    if (!drawing->gpu ||
        !eggs_gpu_set_offscreen_output(drawing->gpu, DRAWING_WIDTH, DRAWING_HEIGHT, error)) {
        return false;
    }
    EggsRendererDesc renderer = eggs_renderer_defaults();
    renderer.gpu = drawing->gpu;
    renderer.content = drawing->content;
    renderer.settings.edge_filter = false;
    drawing->renderer = eggs_renderer_create(&renderer, error);
    return drawing->renderer != NULL;
}

bool drawing_open(Drawing *drawing, Bench *bench) {
    EggsError error = {0};
    drawing->list = eggs_draw_list_create();
    drawing->pixels = EGGS_NEW(uint8_t, DRAWING_WIDTH * DRAWING_HEIGHT * 4);
    bool opened = open_renderer(drawing, &error);
    return bench_check(bench, opened, "%s", error.cause);
}

void drawing_close(Drawing *drawing) {
    if (drawing->workload.text[0]) {
        unlink(drawing->workload.text);
    }
    eggs_free(drawing->pixels);
    eggs_draw_list_destroy(drawing->list);
    eggs_renderer_destroy(drawing->renderer);
    eggs_gpu_destroy(drawing->gpu);
    eggs_headless_gl_destroy(drawing->gl);
    eggs_content_destroy(drawing->content);
}

double drawing_read(Drawing *drawing, Bench *bench, const char *path) {
    EggsError error = {0};
    EggsImage image = {DRAWING_WIDTH, DRAWING_HEIGHT, drawing->pixels};
    eggs_gpu_read_output(drawing->gpu, drawing->pixels);
    bool done =
        eggs_gpu_check(drawing->gpu, &error) && (!path || eggs_image_save_png(image, path, &error));
    bench_check(bench, done, "%s: %s", error.file, error.cause);
    double sum = 0;
    for (int i = 0; i < DRAWING_WIDTH * DRAWING_HEIGHT * 4; i++) {
        sum += i % 4 < 3 ? drawing->pixels[i] : 0;
    }
    return sum / (3.0 * DRAWING_WIDTH * DRAWING_HEIGHT);
}

void drawing_append_numbers(EggsBuffer *json, const float *numbers, int count) {
    eggs_buffer_append_text(json, "[");
    for (int i = 0; i < count; i++) {
        eggs_buffer_format(json, "%s%s", i ? "," : "", eggs_number_fixed_text(numbers[i], 6).text);
    }
    eggs_buffer_append_text(json, "],");
}

void drawing_write_workload(Drawing *drawing, Bench *bench, EggsBuffer *json,
                            const EggsView *view) {
    const float camera[] = {
        view->position.x, view->position.y, view->position.z, view->rotation.x,
        view->rotation.y, view->rotation.z, view->rotation.w, view->field_of_view / EGGS_DEGREES};
    eggs_buffer_append_text(json, "\"camera\":");
    drawing_append_numbers(json, camera, EGGS_COUNT(camera));
    eggs_buffer_format(json, "\"size\":[%d,%d]}", DRAWING_WIDTH, DRAWING_HEIGHT);
    const char *folder = getenv("TMPDIR");
    drawing->workload = eggs_path_join(folder ? folder : "/tmp", "eggs-workload-XXXXXX");
    EggsError error = {0};
    int file = mkstemp(drawing->workload.text);
    bool saved =
        file >= 0 && close(file) == 0
            ? eggs_file_save_unsynced(drawing->workload.text, json->bytes, json->size, &error)
            : eggs_file_fail(&error, drawing->workload.text, "create");
    bench_check(bench, saved, "%s: %s", error.file, error.cause);
    eggs_buffer_free(json);
}

const char *drawing_peer_name(const BenchSide *peer, char *name, size_t capacity) {
    double version = bench_side_number(peer, "version");
    int number = isnan(version) ? 0 : (int)version;
    snprintf(name, capacity, "Godot %d.%d.%d", number >> 16, number >> 8 & 0xff, number & 0xff);
    return number ? name : "Godot 3";
}
