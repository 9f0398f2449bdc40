#include "script/libraries/parts.h"

#include "eggs/camera.h"

typedef struct Cameras {
    EggsGroupRig rigs[EGGS_MAX_VIEWS];
    EggsChaseRig chasers[EGGS_MAX_VIEWS];
    EggsShake shake;
} Cameras;

typedef struct Lens {
    float field_of_view, far_distance;
    int split;
    EggsChaseRig chase; /* only for camera.chase */
} Lens;

enum { COMMON_OPTIONS = 3 };

static const EggsProperty lens_properties[] = {
    {EGGS_PROPERTY(Lens, field_of_view, ANGLE), "field_of_view", "60", "", 1, 179},
    {EGGS_PROPERTY(Lens, far_distance, FLOAT), "far", "500", "", 1, 1e7},
    {EGGS_PROPERTY(Lens, split, INT), "split", "1", "How many views share the screen.", 1, 4},
    {EGGS_PROPERTY(Lens, chase.distance, FLOAT), "distance", "6", "", -1e6, 1e6},
    {EGGS_PROPERTY(Lens, chase.height, FLOAT), "height", "3", "", -1e6, 1e6},
    {EGGS_PROPERTY(Lens, chase.look_ahead, FLOAT), "look_ahead", "2", "", -1e6, 1e6},
    {EGGS_PROPERTY(Lens, chase.look_height, FLOAT), "look_height", "1", "", -1e6, 1e6},
    {EGGS_PROPERTY(Lens, chase.lag_seconds, FLOAT), "lag_seconds", "0.12", "", 0, 1000},
    {EGGS_PROPERTY(Lens, chase.turn_seconds, FLOAT), "turn_seconds", "0.35", "", 0, 1000},
};
static const EggsTable lens_options = {sizeof(Lens), lens_properties, COMMON_OPTIONS};
static const EggsTable chase_options = {EGGS_TABLE(Lens, lens_properties)};

static void start_rigs(EggsScriptCall *call) {
    Cameras *cameras = call->user;
    for (int i = 0; i < EGGS_MAX_VIEWS; i++) {
        cameras->rigs[i] = eggs_group_rig_defaults();
        cameras->chasers[i] = eggs_chase_rig_defaults();
    }
    cameras->shake = eggs_shake_defaults();
}

static void calm_down(EggsScriptCall *call) {
    eggs_shake_update(&((Cameras *)call->user)->shake, call->scripts->drawing->seconds);
}

static int next_view(const EggsScriptCall *call) {
    return eggs_draw_list_view_count(call->scripts->drawing->list) % OPTIONS(Lens)->split;
}

static EggsView view_of(const EggsScriptCall *call) {
    EggsView view = eggs_view_defaults();
    view.field_of_view = OPTIONS(Lens)->field_of_view;
    view.far_distance = OPTIONS(Lens)->far_distance;
    view.viewport = eggs_view_split(next_view(call), OPTIONS(Lens)->split);
    return view;
}

static bool show(const EggsScriptCall *call, const EggsView *view) {
    EggsView shaken = eggs_shake_apply(&((const Cameras *)call->user)->shake, view);
    eggs_draw_view(call->scripts->drawing->list, &shaken);
    return true;
}

EGGS_BODY(look) {
    EggsView view = view_of(call);
    eggs_view_look_at(&view, ARG(0).vector, ARG(1).vector);
    if (!ARG(2).is_nil) {
        view.rotation = eggs_quat_look(eggs_vec3_sub(ARG(1).vector, ARG(0).vector), ARG(2).vector);
    }
    return show(call, &view);
}

EGGS_BODY(follow) {
    const EggsDrawing *drawing = call->scripts->drawing;
    EggsGroupRig *rig = &((Cameras *)call->user)->rigs[next_view(call)];
    int count = 0;
    const EggsVec3 *targets = eggs_script_take_points(eggs_call_lua(call), 1, &count);
    rig->offset = ARG(1).is_nil ? eggs_group_rig_defaults().offset : ARG(1).vector;
    /* A frame that takes no time, as a lone screenshot does, shows where the rig would settle. */
    rig->started = rig->started && drawing->seconds > 0;
    EggsView view = view_of(call);
    eggs_group_rig_update(rig, targets, count, drawing->size, drawing->seconds, &view);
    return show(call, &view);
}

EGGS_BODY(chase) {
    const EggsChaseRig *given = &OPTIONS(Lens)->chase;
    EggsChaseRig *rig = &((Cameras *)call->user)->chasers[next_view(call)];
    float seconds = call->scripts->drawing->seconds;
    rig->distance = given->distance;
    rig->height = given->height;
    rig->look_ahead = given->look_ahead;
    rig->look_height = given->look_height;
    rig->lag_seconds = given->lag_seconds;
    rig->turn_seconds = given->turn_seconds;
    rig->started = rig->started && seconds > 0;
    EggsView view = view_of(call);
    eggs_chase_rig_update_free(rig, ARG(0).vector, ARG(1).rotation, seconds, &view);
    RESULT(0).vector = view.position;
    RESULT(1).rotation = view.rotation;
    return show(call, &view);
}

EGGS_BODY(use) {
    EggsView view;
    return eggs_actor_view(call->stage, ARG(0).actor, call->scripts->drawing->alpha, &view)
               ? show(call, &view)
               : EGGS_REFUSE("the actor is not a CameraNode");
}

EGGS_BODY(shake) {
    eggs_shake_add(&((Cameras *)call->user)->shake, ARG(0).number);
    return true;
}

EGGS_BODY(project) {
    const EggsDrawing *drawing = call->scripts->drawing;
    const EggsView *view =
        eggs_draw_list_view(drawing->list, eggs_draw_list_view_count(drawing->list) - 1);
    EggsVec2 point = {0};
    bool seen = view && eggs_batch_project(drawing->batch, view, ARG(0).vector, &point);
    RESULT(0) = (EggsScriptValue){.is_nil = !seen, .number = point.x};
    RESULT(1) = (EggsScriptValue){.is_nil = !seen, .number = point.y};
    return true;
}

#define DRAWS EGGS_SCRIPT_DRAWS

static const EggsScriptFunction functions[] = {
    {"camera.look", "from: Vec, at: Vec, up: Vec?", "", "", look, DRAWS, &lens_options},
    {"camera.follow", "targets: Vec|Vec[], offset: Vec?", "",
     "Trails them smoothly from `offset`, and backs away to keep them all in view.", follow, DRAWS,
     &lens_options},
    {"camera.chase", "target: Vec, facing: Rotation", "Vec, Rotation",
     "Stays behind something that may turn any way up, and never flips. Returns where the camera "
     "is, and how it is turned.",
     chase, DRAWS, &chase_options},
    {"camera.use", "camera: Actor", "", "A CameraNode.", use, DRAWS},
    {"camera.shake", "stress: number", "", "0.2 for a shot, 0.8 for an explosion.", shake},
    {"camera.project", "point: Vec", "number?, number?",
     "Where the last view shows it on the canvas; nil if it is behind, or if `draw` has added no "
     "view yet.",
     project, DRAWS},
};

const EggsScriptPart eggs_script_cameras = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Cameras",
     "Each of the first four adds a view to the frame. With none, the first CameraNode is used."},
    sizeof(Cameras),
    start_rigs,
    .after_draw = calm_down};
