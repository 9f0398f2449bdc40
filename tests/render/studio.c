#include "render/studio.h"

#include "support/gl.h"

#include <stdlib.h>

enum { BALL_RINGS = 24, BALL_SEGMENTS = 48 };

Studio *studio_open(void) {
    test_use_gl();
    EggsError error = {0};
    Studio *studio = EGGS_ARENA_NEW(test_arena(), Studio, 1);
    studio->gpu = eggs_gpu_create(&error);
    assert_succeeds(studio->gpu, &error);
    EggsContentDesc content = eggs_content_defaults();
    content.log = test_log();
    content.importer = test_program("eggs-import");
    studio->content = eggs_content_create(&content, &error);
    assert_succeeds(studio->content, &error);
    EggsRendererDesc renderer = eggs_renderer_defaults();
    renderer.gpu = studio->gpu;
    renderer.content = studio->content;
    renderer.log = test_log();
    studio->renderer = eggs_renderer_create(&renderer, &error);
    assert_succeeds(studio->renderer, &error);
    studio->list = eggs_draw_list_create();
    studio->settings = eggs_render_settings_defaults(EGGS_QUALITY_HIGH);
    studio->settings.edge_filter = false;
    studio->environment = eggs_environment_defaults();
    studio->view = eggs_view_defaults();
    studio->view.projection = EGGS_PROJECTION_ORTHOGRAPHIC;
    studio->view.height = 16;
    eggs_view_look_at(&studio->view, eggs_vec3(0, 20, 0), eggs_vec3(0, 0, 0));
    studio->width = STUDIO_SIDE;
    studio->height = STUDIO_SIDE;
    studio->square = studio_square(studio, studio_matt());
    studio->cube = studio_cube(studio, studio_matt());
    return studio;
}

void studio_close(Studio *studio) {
    eggs_draw_list_destroy(studio->list);
    eggs_renderer_destroy(studio->renderer);
    eggs_content_destroy(studio->content);
    EggsError error = {0};
    assert_succeeds(eggs_gpu_check(studio->gpu, &error), &error);
    eggs_gpu_destroy(studio->gpu);
}

void studio_begin(Studio *studio) {
    eggs_draw_list_begin(studio->list, 0);
    eggs_draw_view(studio->list, &studio->view);
    eggs_draw_environment(studio->list, &studio->environment);
}

void studio_shoot(Studio *studio) {
    EggsError error = {0};
    assert_true(studio->width * studio->height <= STUDIO_MOST_PIXELS);
    assert_succeeds(
        eggs_gpu_set_offscreen_output(studio->gpu, studio->width, studio->height, &error), &error);
    eggs_renderer_configure(studio->renderer, &studio->settings);
    eggs_renderer_draw(studio->renderer, studio->list);
    eggs_gpu_read_output(studio->gpu, studio->pixels);
    assert_succeeds(eggs_gpu_check(studio->gpu, &error), &error);
    if (!studio->expects_errors) {
        assert_string_equal(test_log_text(), "");
    }
}

const uint8_t *studio_keep(const Studio *studio) {
    return memcpy(eggs_arena_alloc(test_arena(), 1, sizeof studio->pixels), studio->pixels,
                  sizeof studio->pixels);
}

EggsMaterial studio_matt(void) {
    EggsMaterial material = eggs_material_defaults();
    material.specular = eggs_color(0, 0, 0, 1);
    return material;
}

static EggsAsset create(Studio *studio, const EggsMeshDesc *mesh) {
    EggsError error = {0};
    EggsAsset model = eggs_model_create(studio->content, mesh, 1, &error);
    assert_succeeds(model.generation, &error);
    return model;
}

/* The first `count` faces of a cube about `center`, the top one first. */
static EggsAsset make_faces(Studio *studio, EggsMaterial material, int count, EggsVec3 center) {
    static const EggsVec3 normals[] = {{0, 1, 0},  {0, -1, 0}, {1, 0, 0},
                                       {-1, 0, 0}, {0, 0, 1},  {0, 0, -1}};
    static const EggsVec2 corners[] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    EggsVec3 positions[36];
    EggsVec2 uvs[36];
    for (int i = 0; i < 6 * count; i++) {
        EggsVec3 normal = normals[i / 6];
        EggsVec3 up = normal.y == 0 ? eggs_vec3(0, 1, 0) : eggs_vec3(0, 0, -1);
        uvs[i] = corners[i % 6];
        EggsVec3 point = eggs_vec3_add_scaled(center, normal, 0.5f);
        point = eggs_vec3_add_scaled(point, eggs_vec3_cross(up, normal), uvs[i].x - 0.5f);
        positions[i] = eggs_vec3_add_scaled(point, up, 0.5f - uvs[i].y);
    }
    EggsMeshDesc mesh = eggs_mesh_defaults();
    mesh.vertex_count = 6 * count;
    mesh.positions = positions;
    mesh.uvs = uvs;
    mesh.material = material;
    return create(studio, &mesh);
}

EggsAsset studio_square(Studio *studio, EggsMaterial material) {
    return make_faces(studio, material, 1, eggs_vec3(0, -0.5f, 0));
}

EggsAsset studio_cube(Studio *studio, EggsMaterial material) {
    return make_faces(studio, material, 6, eggs_vec3(0, 0.5f, 0));
}

EggsAsset studio_ball(Studio *studio, EggsMaterial material) {
    static const int corners[][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    EggsMeshDesc mesh = eggs_mesh_defaults();
    mesh.vertex_count = 6 * BALL_RINGS * BALL_SEGMENTS;
    EggsVec3 *points = EGGS_ARENA_NEW(test_arena(), EggsVec3, mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count; i++) {
        int segment = i / 6 % BALL_SEGMENTS + corners[i % 6][0];
        int ring = i / 6 / BALL_SEGMENTS + corners[i % 6][1];
        float around = EGGS_TAU * (float)segment / BALL_SEGMENTS;
        float down = EGGS_PI * (float)ring / BALL_RINGS;
        points[i] = eggs_vec3(sinf(down) * sinf(around), cosf(down), sinf(down) * cosf(around));
    }
    mesh.positions = points;
    mesh.normals = points;
    mesh.material = material;
    return create(studio, &mesh);
}

EggsAsset studio_image(Studio *studio, int width, int height, const uint32_t *pixels) {
    uint8_t *bytes = EGGS_ARENA_NEW(test_arena(), uint8_t, width * height * 4);
    for (int i = 0; i < width * height * 4; i++) {
        bytes[i] = (uint8_t)(pixels[i / 4] >> (24 - 8 * (i % 4)));
    }
    EggsError error = {0};
    EggsAsset image = eggs_image_create(studio->content, (EggsImage){width, height, bytes}, &error);
    assert_succeeds(image.generation, &error);
    return image;
}

EggsInstance studio_instance(EggsAsset model, EggsVec3 position, EggsVec3 size) {
    EggsInstance instance = eggs_instance_defaults();
    instance.model = model;
    instance.transform =
        eggs_mat4_from_transform((EggsTransform){position, eggs_quat_identity(), size});
    return instance;
}

void studio_put(Studio *studio, EggsAsset model, EggsVec3 position, EggsVec3 size) {
    EggsInstance instance = studio_instance(model, position, size);
    eggs_draw_model(studio->list, &instance);
}

void studio_put_floor(Studio *studio) {
    studio_put(studio, studio->square, eggs_vec3(0, 0, 0), eggs_vec3(40, 1, 40));
}

EggsLight studio_lamp(EggsVec3 position, float radius) {
    EggsLight light = eggs_light_defaults();
    light.position = position;
    light.radius = radius;
    return light;
}

EggsLight studio_sun(EggsVec3 direction) {
    EggsLight light = eggs_light_defaults();
    light.kind = EGGS_LIGHT_DIRECTIONAL;
    light.direction = direction;
    return light;
}

static EggsVec2 screen_of(const Studio *studio) {
    return eggs_vec2((float)studio->width, (float)studio->height);
}

const uint8_t *studio_pixel(const Studio *studio, int x, int y) {
    assert_true(x >= 0 && x < studio->width && y >= 0 && y < studio->height);
    return &studio->pixels[(size_t)(y * studio->width + x) * 4];
}

const uint8_t *studio_at(const Studio *studio, EggsVec3 point) {
    EggsVec2 pixel = {0};
    assert_true(eggs_view_to_screen(&studio->view, screen_of(studio), point, &pixel));
    return studio_pixel(studio, (int)(pixel.x + 0.01f), (int)(pixel.y + 0.01f));
}

EggsVec3 studio_floor_point(const Studio *studio, int x, int y) {
    EggsVec2 point = {0};
    EggsVec2 pixel = {(float)x + 0.5f, (float)y + 0.5f};
    assert_true(eggs_view_to_plane(&studio->view, screen_of(studio), pixel, 0, &point));
    return eggs_vec3_from_plane(point, 0);
}

float studio_shown(float linear) {
    return 255 * eggs_linear_to_srgb(eggs_clamp(linear, 0, 1));
}

StudioDifference studio_compare(const Studio *studio, const uint8_t *other) {
    StudioDifference difference = {0};
    int count = studio->width * studio->height;
    for (int pixel = 0; pixel < count; pixel++) {
        bool far = false;
        for (int i = 4 * pixel; i < 4 * pixel + 3; i++) {
            int step = abs(studio->pixels[i] - other[i]);
            difference.mean += step / (3.0 * count);
            difference.brightness += studio->pixels[i] / (3.0 * count);
            far |= step > 8;
        }
        difference.share_over_8 += far / (double)count;
    }
    return difference;
}

Studio *studio_open_bright(void) {
    Studio *studio = studio_open();
    studio->environment.ambient = eggs_color(1, 1, 1, 1);
    return studio;
}
