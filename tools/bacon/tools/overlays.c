/* The overlays of the built-in types. */
#include "document/outline.h"
#include "tools/overlay.h"

static const EggsVec3 up = {0, 1, 0};

static EggsVec3 ahead(const OverlayCall *call, float metres) {
    EggsVec3 forward = eggs_vec3_normalize(eggs_mat4_direction(call->matrix, eggs_vec3(0, 0, -1)));
    return eggs_vec3_add_scaled(eggs_mat4_position(call->matrix), forward, metres);
}

void point_light_overlay(const OverlayCall *call) {
    if (call->selected) {
        EggsVec3 position = eggs_mat4_position(call->matrix);
        call->sketch->color = eggs_color_fade(call->sketch->color, 0.6f);
        sketch_circle(call->sketch, position, up, overlay_number(call, "Radius"));
        sketch_line(call->sketch, position, eggs_vec3(position.x, 0, position.z));
    }
}

void haze_overlay(const OverlayCall *call) {
    point_light_overlay(call);
}

void sun_overlay(const OverlayCall *call) {
    sketch_arrow(call->sketch, ahead(call, 0), ahead(call, 1.5f));
}

void spot_light_overlay(const OverlayCall *call) {
    if (!call->selected) {
        sun_overlay(call);
        return;
    }
    float radius = overlay_number(call, "Radius");
    float angle = overlay_number(call, "Angle");
    EggsVec3 forward = eggs_vec3_sub(ahead(call, 1), ahead(call, 0));
    EggsVec3 center = ahead(call, radius * cosf(angle));
    sketch_circle(call->sketch, center, forward, radius * sinf(angle));
    for (int i = 0; i < 4; i++) {
        sketch_line(call->sketch, ahead(call, 0),
                    circle_point(center, forward, radius * sinf(angle), (float)i * EGGS_PI / 2));
    }
}

void camera_overlay(const OverlayCall *call) {
    const float depth = 1.2f;
    const float aspect = 16.0f / 9;
    float height = depth * eggs_min(tanf(overlay_number(call, "FieldOfView") / 2), 2);
    EggsBox3 window = {{-height * aspect, -height, -depth}, {height * aspect, height, -depth}};
    sketch_box(call->sketch, window, call->matrix);
    for (int corner = 0; corner < 4; corner++) {
        sketch_line(call->sketch, ahead(call, 0),
                    eggs_mat4_point(call->matrix, eggs_box3_corner(window, corner)));
    }
}

void spawn_point_overlay(const OverlayCall *call) {
    const float readable_pixel_size = 0.05f;
    EggsVec3 position = ahead(call, 0);
    EggsVec2 pixel;
    sketch_arrow(call->sketch, position, ahead(call, 1));
    if (camera_pixel_size(call->sketch->camera, position) < readable_pixel_size &&
        sketch_project(call->sketch, position, &pixel)) {
        sketch_caption(call->sketch, eggs_vec2(pixel.x, pixel.y + 19),
                       ((const EggsSpawnPoint *)call->node->data)->kind);
    }
}

void circle_overlay(const OverlayCall *call) {
    float scale = eggs_vec3_length(eggs_mat4_direction(call->matrix, eggs_vec3(1, 0, 0)));
    sketch_circle(call->sketch, ahead(call, 0), up, overlay_number(call, "Radius") * scale);
}

void overlay_tile(const Editor *editor, Sketch *sketch) {
    static const char *const names[] = {"north exit", "east exit", "south exit", "west exit"};
    const EggsNode *info = document_tile_info(editor->document);
    if (!info) {
        return;
    }
    float half = editor->document->tileset.tile_size / 2;
    sketch_pen(sketch, eggs_color_fade(COLOR_PLAIN, 0.45f), 1);
    sketch_box(sketch, (EggsBox3){{-half, 0, -half}, {half, 0, half}}, eggs_mat4_identity());
    uint32_t exits = eggs_tile_exits(((const EggsTileInfo *)info->data)->type, 0);
    for (int side = 0; side < EGGS_COUNT(names); side++) {
        EggsVec3 out = eggs_vec3_from_plane(eggs_side_direction((EggsSide)side), 0);
        EggsVec3 middle = eggs_vec3_scale(out, half);
        EggsVec3 along =
            eggs_vec3_scale(eggs_vec3_cross(out, up), editor->document->tileset.exit_width / 2);
        if (exits & 1u << side) {
            sketch_pen(sketch, COLOR_PREVIEW, 3);
            sketch_line(sketch, eggs_vec3_sub(middle, along), eggs_vec3_add(middle, along));
            sketch->width = 2;
            sketch_arrow(sketch, middle, eggs_vec3_scale(middle, 1.1f));
            sketch_label(sketch, eggs_vec3_scale(middle, side % 2 ? 1.27f : 1.16f), names[side]);
        }
    }
}
