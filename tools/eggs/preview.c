#include "preview.h"

#include "core/number.h"
#include "core/path.h"
#include "core/text.h"
#include "stand_ins.h"

/* Ambient light above this, in sRGB, is enough to see by. */
#define BRIGHT_AMBIENT 0.2f

#define FRAMING_FIELD_OF_VIEW (35 * EGGS_DEGREES)

static bool is_scene(const char *file) {
    return eggs_text_ends_any_case(file, ".xml") || eggs_text_ends_any_case(file, ".scene");
}

bool preview_open(Preview *preview, EggsStage *stage, EggsNodeTypes *types, const char *file,
                  EggsError *error) {
    preview->stage = stage;
    preview->content = eggs_stage_describe(stage)->content;
    preview->clip = EGGS_CLIP_REST;
    /* Named from the current folder, so that a file of that name in the content is not meant. */
    EggsPath path =
        eggs_content_folder(preview->content) ? eggs_path_absolute(file) : eggs_path_from(file);
    if (is_scene(file)) {
        stand_ins_add(types, path.text);
        EggsPlaceDesc place = eggs_place_defaults();
        place.file = path.text;
        preview->root = eggs_stage_place(stage, &place, error);
        return preview->root.generation != 0;
    }
    preview->model = eggs_model_load(preview->content, path.text, NULL, error);
    const EggsModel *model = eggs_model_get(preview->content, preview->model);
    preview->pose = model ? eggs_pose_create(model) : NULL;
    return model;
}

void preview_close(Preview *preview) {
    eggs_pose_destroy(preview->pose);
    if (preview->content) {
        eggs_asset_release(preview->content, preview->model);
    }
}

bool preview_choose_clip(Preview *preview, const char *clip, EggsError *error) {
    const EggsModel *model = eggs_model_get(preview->content, preview->model);
    if (!model) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "--clip is for a model; in a scene, set a ModelNode's Clip");
    }
    int64_t number = -1;
    const char *end = eggs_number_read_int(clip, &number);
    bool numbered = end && !*end && number >= 0 && number < model->clip_count;
    preview->clip = numbered ? (int)number : eggs_model_find_clip(model, clip);
    return preview->clip >= 0 ||
           eggs_error_set(error, EGGS_ERROR_NOT_FOUND,
                          eggs_asset_path(preview->content, preview->model), 0,
                          "there is no clip '%s' among its %d; 'eggs info' lists them", clip,
                          model->clip_count);
}

static void draw_model(Preview *preview, EggsDrawList *list) {
    const EggsModel *model = eggs_model_get(preview->content, preview->model);
    if (model) {
        eggs_pose_sample(preview->pose, model, preview->clip, preview->time);
        eggs_pose_finish(preview->pose, model);
        EggsInstance instance = eggs_instance_defaults();
        instance.model = preview->model;
        instance.pose = preview->pose;
        eggs_draw_model(list, &instance);
    }
}

/* Effects have no bounds of their own, so each is given some room about its node. */
static EggsBox3 effect_bounds(const Preview *preview) {
    static const char *const types[] = {"ParticleNode", "BillboardNode", "DecalNode",
                                        "SplatterNode", "RibbonNode"};
    const EggsBox3 room = {{-1, 0, -1}, {1, 2, 1}};
    EggsBox3 bounds = eggs_box3_empty();
    for (int i = 0; i < EGGS_COUNT(types); i++) {
        EggsActor actor = preview->root;
        while (eggs_actor_next_of_type(preview->stage, preview->root, types[i], &actor)) {
            EggsMat4 place = eggs_actor_matrix(preview->stage, actor);
            bounds = eggs_box3_union(bounds, eggs_box3_transform(room, place));
        }
    }
    return bounds;
}

void preview_measure(Preview *preview) {
    /* With a view that takes in everything, nothing is culled and no camera adds its own. */
    const float everything = 1e9f;
    const EggsVec2 screen = {1, 1};
    EggsDrawList *list = eggs_draw_list_create();
    eggs_draw_list_begin(list, 0);
    eggs_stage_draw(preview->stage, list, screen, 1);
    const EggsView *camera = eggs_draw_list_view(list, 0);
    preview->has_camera = camera;
    preview->camera_rotation = camera ? camera->rotation : eggs_quat_identity();

    EggsView view = eggs_view_defaults();
    view.projection = EGGS_PROJECTION_ORTHOGRAPHIC;
    view.position = eggs_vec3(0, 0, everything / 2);
    view.height = everything;
    view.far_distance = everything;
    eggs_draw_list_begin(list, 0);
    eggs_draw_view(list, &view);
    eggs_stage_draw(preview->stage, list, screen, 1);
    draw_model(preview, list);
    EggsColor ambient = eggs_draw_list_environment(list)->ambient;
    preview->has_light = eggs_draw_list_light_count(list) > 0 ||
                         eggs_max(ambient.r, eggs_max(ambient.g, ambient.b)) > BRIGHT_AMBIENT;
    preview->bounds =
        eggs_box3_union(eggs_draw_list_bounds(list, preview->content), effect_bounds(preview));
    if (eggs_box3_is_empty(preview->bounds)) {
        preview->bounds = (EggsBox3){{-1, -1, -1}, {1, 1, 1}};
    }
    eggs_draw_list_destroy(list);
}

EggsView preview_frame(const Preview *preview, EggsVec2 screen) {
    EggsView view = eggs_view_defaults();
    view.field_of_view = FRAMING_FIELD_OF_VIEW;
    EggsVec3 from =
        preview->model.generation ? eggs_vec3(0.6f, 0.45f, 1) : eggs_vec3(0.25f, 1.5f, 1);
    eggs_view_look_at(&view, from, eggs_vec3(0, 0, 0));
    eggs_view_frame_box(&view, preview->bounds, screen);
    return view;
}

static void add_sun(EggsDrawList *list, EggsQuat camera, EggsVec3 direction, EggsColor color,
                    float intensity) {
    EggsLight light = eggs_light_defaults();
    light.kind = EGGS_LIGHT_DIRECTIONAL;
    light.direction = eggs_quat_rotate(camera, direction);
    light.color = color;
    light.intensity = intensity;
    eggs_draw_light(list, &light);
}

void preview_draw(Preview *preview, EggsDrawList *list) {
    draw_model(preview, list);
    if (preview->has_light) {
        return;
    }
    const EggsView *view = eggs_draw_list_view(list, 0);
    EggsQuat camera = view ? view->rotation : preview->camera_rotation;
    add_sun(list, camera, eggs_vec3(0.5f, -0.7f, -1), eggs_color(1, 0.98f, 0.94f, 1), 0.75f);
    add_sun(list, camera, eggs_vec3(-1, 0.2f, -0.5f), eggs_color(0.85f, 0.9f, 1, 1), 0.25f);
    if (preview->model.generation) {
        EggsEnvironment studio = eggs_environment_defaults();
        studio.ambient = eggs_color(0.4f, 0.4f, 0.42f, 1);
        studio.background = eggs_color(0.16f, 0.17f, 0.2f, 1);
        eggs_draw_environment(list, &studio);
    }
}
