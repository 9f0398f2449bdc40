#include "nodes/effects/ink.h"

typedef struct Billboard {
    EggsNodeInk paint;
    EggsVec2 size, repeats;
    EggsFacing facing;
    float angle, softness;
    EggsTextureAnimation animation;
} Billboard;

#define DATA(member, kind) EGGS_PROPERTY(Billboard, member, kind)
static const EggsProperty properties[] = {
    EGGS_INK_PROPERTIES(Billboard, "solid", "alpha"),
    {DATA(size, VEC2), "Size", "1 1", "Its width and height.", 0, 100000},
    {DATA(facing, CHOICE), "Facing", "camera",
     "The camera; the camera, but upright; up, as a ground plane; or its own +Z.",
     .choices = "camera|upright|ground|fixed"},
    {DATA(angle, ANGLE), "Angle", "0", "Turns it anticlockwise in its own plane."},
    {DATA(repeats, VEC2), "Repeats", "1 1", "Of the picture, across and down.", -100000, 100000},
    {DATA(softness, FLOAT), "Softness", "0", "Metres over which it fades into solid things.", 0,
     100},
    {DATA(animation.columns, INT), "SheetColumns", "1",
     "Makes the texture a sheet of frames, this many across.", 1, 4096},
    {DATA(animation.rows, INT), "SheetRows", "1", "And this many down.", 1, 4096},
    {DATA(animation.frame_count, INT), "SheetFrames", "0", "How many are used; 0 is all.", 0, 1e7},
    {DATA(animation.frame, INT), "SheetFrame", "0",
     "The first one shown. With no rate, the game steps this."},
    {DATA(animation.frames_per_second, FLOAT), "SheetRate", "0", "Frames a second.", -1000, 1000},
};
static const EggsTable table = {EGGS_TABLE(Billboard, properties)};

static bool create(const EggsHookCall *call, EggsError *error) {
    const float reach = eggs_vec2_length(((const Billboard *)call->data)->size) / 2;
    const EggsBox3 bounds = {{-reach, -reach, -reach}, {reach, reach, reach}};
    eggs_actor_set_bounds(call->stage, call->actor, bounds);
    return eggs_node_ink_create(call, error);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Billboard *data = call->data;
    const EggsTransform transform = eggs_mat4_to_transform(call->matrix);
    const bool on_ground = data->facing == EGGS_FACING_GROUND;
    EggsBillboard billboard = eggs_billboard_defaults();
    billboard.ink = eggs_node_ink(call);
    billboard.position = transform.position;
    billboard.rotation = transform.rotation;
    billboard.size = eggs_vec2(data->size.x * transform.scale.x,
                               data->size.y * (on_ground ? transform.scale.z : transform.scale.y));
    billboard.facing = data->facing;
    billboard.angle = data->angle + (on_ground ? eggs_quat_to_euler(transform.rotation).y : 0);
    billboard.repeats = data->repeats;
    billboard.softness = data->softness;
    EggsPlayMode looping = billboard.animation.mode;
    billboard.animation = data->animation;
    billboard.animation.mode = looping;
    eggs_draw_billboard(list, &billboard);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                    .create = create,
                                    .destroy = eggs_node_ink_destroy,
                                    .change = eggs_node_ink_change,
                                    .draw = draw};

EggsNodeType eggs_billboard_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "BillboardNode";
    type.help = "A flat picture that faces the camera, lies on the ground, or stands still.";
    type.table = &table;
    type.icon = "billboard";
    type.hooks = &hooks;
    return type;
}
