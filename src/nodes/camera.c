#include "nodes/types.h"

typedef struct Camera {
    EggsProjection projection;
    float field_of_view, height;
    float near_distance, far_distance;
} Camera;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Camera, projection, CHOICE), "Projection", "perspective",
     "Whether far things look smaller.", .choices = "perspective|orthographic"},
    {EGGS_PROPERTY(Camera, field_of_view, ANGLE), "FieldOfView", "60",
     "What a perspective camera sees from bottom to top.", .low = 0.1, .high = 179},
    {EGGS_PROPERTY(Camera, height, FLOAT), "Height", "10",
     "The metres that an orthographic camera sees from bottom to top.", .low = 0.0001, .high = 1e6},
    {EGGS_PROPERTY(Camera, near_distance, FLOAT), "Near", "0.1", "It sees nothing nearer.",
     .low = 0.0001, .high = 1e6},
    {EGGS_PROPERTY(Camera, far_distance, FLOAT), "Far", "500", "It sees nothing farther.",
     .low = 0.001, .high = 1e7},
};
static const EggsTable table = {EGGS_TABLE(Camera, properties)};

static bool check(const void *data, EggsError *error) {
    const Camera *camera = data;
    return camera->near_distance < camera->far_distance ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "Near must be less than Far");
}

static EggsView view_of(const Camera *camera, EggsMat4 matrix) {
    EggsTransform transform = eggs_mat4_to_transform(matrix);
    EggsView view = eggs_view_defaults();
    view.position = transform.position;
    view.rotation = transform.rotation;
    view.projection = camera->projection;
    view.field_of_view = camera->field_of_view;
    view.height = camera->height;
    view.near_distance = camera->near_distance;
    view.far_distance = camera->far_distance;
    return view;
}

/* With this hook an edit does not make the camera the one that woke last. */
static bool change(const EggsHookCall *call) {
    (void)call;
    return true;
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    if (eggs_draw_list_view_count(list) == 0) {
        EggsView view = view_of(call->data, call->matrix);
        eggs_draw_view(list, &view);
    }
}

static const EggsNodeHooks hooks = {.check = check, .change = change, .draw = draw};

EggsNodeType eggs_camera_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_CAMERA_NODE;
    type.help = "Looks along its own -Z. The first one is used unless the game gives a view.";
    type.table = &table;
    type.icon = "camera";
    type.hooks = &hooks;
    return type;
}

bool eggs_actor_view(const EggsStage *stage, EggsActor camera, float alpha, EggsView *view) {
    const EggsNode *node = eggs_actor_node(stage, camera);
    if (!node || node->type->hooks != &hooks) {
        return false;
    }
    *view = view_of(eggs_actor_data(stage, camera), eggs_actor_drawn_matrix(stage, camera, alpha));
    return true;
}
