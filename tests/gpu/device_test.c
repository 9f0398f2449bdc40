#include "gpu/device.h"
#include "support/gl.h"
#include "support/test.h"

static EggsGpu *open_gpu(void) {
    test_use_gl();
    EggsError error = {0};
    EggsGpu *gpu = eggs_gpu_create(&error);
    assert_succeeds(gpu, &error);
    return gpu;
}

static void close_gpu(EggsGpu *gpu) {
    EggsError error = {0};
    assert_succeeds(eggs_gpu_check(gpu, &error), &error);
    eggs_gpu_destroy(gpu);
}

/* Instance N fills column N of the top row of 2 by 2 pixels. */
static const char COLUMNS[] = "#ifdef VERTEX\n"
                              "layout(location = 3) in vec4 color;\n"
                              "out vec4 shade;\n"
                              "void main() {\n"
                              "    shade = color;\n"
                              "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
                              "    gl_Position = vec4(corner + vec2(gl_InstanceID - 1, 0), 0, 1);\n"
                              "}\n"
                              "#else\n"
                              "in vec4 shade;\n"
                              "uniform vec4 factor;\n"
                              "layout(location = 0) out vec4 result;\n"
                              "void main() { result = shade * factor; }\n"
                              "#endif\n";

TEST(instances_reach_a_framebuffer_that_is_not_0_and_come_back_top_row_first) {
    static const EggsGpuLayout layout = {4, true, {{3, 4, EGGS_GPU_UNORM8, 0}}};
    static const uint8_t colors[] = {9, 9, 9, 9, 200, 100, 0, 255, 0, 50, 250, 255};
    EggsGpu *gpu = open_gpu();
    assert_true(eggs_gpu_set_offscreen_output(gpu, 2, 2, NULL));
    EggsGpuShader *shader =
        eggs_gpu_shader_create(gpu, &(EggsGpuShaderDesc){.sources = {{"columns", COLUMNS}}}, NULL);
    EggsGpuBuffer *buffer = eggs_gpu_buffer_create(gpu, EGGS_GPU_VERTICES, colors, sizeof colors);
    EGGS_GPU_SET(gpu, shader, "factor", 1, 2, 1, 1);
    eggs_gpu_clear_color(gpu, (EggsVec4){0, 0, 0, 1});
    eggs_gpu_draw(gpu, &(EggsGpuDraw){.shader = shader,
                                      .primitive = EGGS_GPU_TRIANGLE_STRIP,
                                      .streams = {{&layout, buffer, 4}},
                                      .count = 4,
                                      .instances = 2});
    uint8_t pixels[16];
    eggs_gpu_read_output(gpu, pixels);
    const uint8_t expected[] = {200, 200, 0, 255, 0, 100, 250, 255, 0, 0, 0, 255, 0, 0, 0, 255};
    assert_memory_equal(pixels, expected, sizeof expected);
    assert_int_equal(eggs_gpu_counts(gpu)->draw_calls, 1);
    assert_int_equal(eggs_gpu_counts(gpu)->triangles, 4);
    eggs_gpu_buffer_destroy(gpu, buffer);
    eggs_gpu_shader_destroy(gpu, shader);
    close_gpu(gpu);
}

TEST(an_output_past_the_limit_is_refused) {
    EggsGpu *gpu = open_gpu();
    EggsError error = {0};
    assert_false(eggs_gpu_set_offscreen_output(gpu, 1 << 20, 1, &error));
    assert_int_equal(error.code, EGGS_ERROR_LIMIT);
    close_gpu(gpu);
}

TEST(a_shader_error_names_its_source_and_line) {
    EggsGpu *gpu = open_gpu();
    EggsError error = {0};
    EggsGpuShaderDesc desc = {.defines = "#define A\n#define B\n",
                              .sources = {{"first", "\n\n"},
                                          {"second", "\nfloat x = 1.0;\nfloat y = ;\n"},
                                          {"third", COLUMNS}}};
    assert_null(eggs_gpu_shader_create(gpu, &desc, &error));
    assert_string_equal(error.file, "second");
    assert_int_equal(error.line, 3);
    close_gpu(gpu);
}

TEST(the_logs_of_other_drivers_are_read_too) {
    static const char *const logs[] = {
        "0(100003) : warning C7022: odd\n0(200012) : error C1503: undefined variable \"x\"\n",
        "ERROR: 0:200012: undefined variable \"x\"\nERROR: 1 compilation errors.\n"};
    EggsGpuShaderDesc desc = {.sources = {{"first", ""}, {"second", ""}, {"third", ""}}};
    for (int i = 0; i < EGGS_COUNT(logs); i++) {
        EggsError error = {0};
        eggs_gpu_explain_log(logs[i], &desc, &error);
        assert_string_equal(error.file, "second");
        assert_int_equal(error.line, 12);
        assert_contains(error.cause, "undefined variable");
    }
}
