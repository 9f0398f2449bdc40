/* A camera for each player. North is always up. */
#include "looks/looks.h"

#define MONKEY_HEIGHT 1.0f /* of its middle, in metres */
#define PLACEMENT_LAG_SECONDS 0.45f
/* Within this of a tile's edge the camera still follows, so that the next room can be seen. */
#define DOORWAY_METRES 2.0f
/* A view that is taller than it is wide is drawn back, to show as much to either side. */
#define NARROW_VIEW_SCALE 1.3f
/* One that has half the height comes closer, or its monkey would be a speck. */
#define LOW_VIEW_SCALE 0.93f
#define SIGHT_MARGIN_METRES 2.5f
#define LEAST_DIP 0.2f

static const CameraTuning *camera_tuning(const World *world) {
    return world->is_horde ? &world->tuning->horde.camera : &world->tuning->camera;
}

void cameras_open(Looks *looks) {
    for (int i = 0; i < looks->world->player_count; i++) {
        Viewer *viewer = &looks->viewers[i];
        viewer->rig = eggs_follow_rig_defaults();
        viewer->shake = eggs_shake_defaults();
        viewer->view = eggs_view_defaults();
        viewer->view.field_of_view = camera_tuning(looks->world)->field_of_view;
        viewer->view.near_distance = 1;
        viewer->view.far_distance = 120;
        viewer->view.viewport = eggs_view_split(i, looks->world->player_count);
    }
}

/* A tile's own placement gives what to look at, from how far and how steeply. Tiles are turned to
 * fit, so the camera takes that stand from the south: the controls would turn with it otherwise. */
static bool find_placement(const World *world, EggsVec2 position, EggsVec3 *target,
                           EggsVec3 *offset) {
    int tile = world->is_horde ? EGGS_NO_TILE : eggs_tiles_find(world->lab.tiles, position);
    if (tile == EGGS_NO_TILE) {
        return false;
    }
    const EggsTileInfo *info = eggs_tiles_scene(world->lab.tiles, tile)->info;
    EggsBox2 bounds = eggs_tile_bounds(eggs_level_tile(world->lab.level, tile),
                                       eggs_tiles_info(world->lab.tiles).tile_size);
    EggsVec3 gaze = eggs_quat_rotate(info->camera_rotation, eggs_vec3(0, 0, -1));
    if (!info->camera || gaze.y > -LEAST_DIP ||
        !eggs_box2_contains(eggs_box2_expand(bounds, -DOORWAY_METRES), position)) {
        return false;
    }
    EggsVec3 sight = eggs_vec3_scale(gaze, -info->camera_position.y / gaze.y);
    *target = eggs_mat4_point(eggs_tiles_matrix(world->lab.tiles, tile),
                              eggs_vec3_add(info->camera_position, sight));
    *offset = eggs_vec3(0, info->camera_position.y, eggs_vec2_length(eggs_vec3_to_plane(sight)));
    return true;
}

static EggsBox2 find_sight(const EggsView *view, EggsVec2 screen) {
    EggsRect pixels = eggs_view_pixels(view, screen);
    EggsBox2 sight = eggs_box2_empty();
    for (int corner = 0; corner < 4; corner++) {
        EggsVec2 pixel = {pixels.x + (corner & 1 ? pixels.width : 0),
                          pixels.y + (corner & 2 ? pixels.height : 0)};
        EggsVec2 point;
        if (!eggs_view_to_plane(view, screen, pixel, 0, &point)) {
            return (EggsBox2){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
        }
        sight = eggs_box2_add_point(sight, point);
    }
    return eggs_box2_expand(sight, SIGHT_MARGIN_METRES);
}

bool cameras_may_see(const Looks *looks, EggsVec2 point) {
    for (int i = 0; i < looks->world->player_count; i++) {
        const EggsBox2 *sight = &looks->viewers[i].sight;
        if (point.x > sight->min.x && point.x < sight->max.x && point.y > sight->min.y &&
            point.y < sight->max.y) {
            return true;
        }
    }
    return false;
}

static void follow(Looks *looks, int index, EggsVec2 position, const EggsDrawing *drawing) {
    const World *world = looks->world;
    const CameraTuning *tuning = camera_tuning(world);
    const Player *player = &world->players[index];
    Viewer *viewer = &looks->viewers[index];
    float heading = eggs_angle_lerp(player->previous_heading, player->heading, drawing->alpha);
    EggsVec3 target = eggs_vec3_from_plane(
        eggs_vec2_add_scaled(position, eggs_heading_direction(heading), tuning->lead), 0);
    EggsVec3 offset = eggs_vec3(0, tuning->height, tuning->distance);
    bool placed = find_placement(world, position, &target, &offset);
    EggsRect pixels = eggs_view_pixels(&viewer->view, drawing->size);
    bool comes_closer = viewer->view.viewport.height < 1 && !placed && !world->is_horde;
    float scale = comes_closer ? LOW_VIEW_SCALE : 1;
    viewer->rig.offset =
        eggs_vec3_scale(offset, pixels.width < pixels.height ? NARROW_VIEW_SCALE : scale);
    viewer->rig.lag_seconds =
        placed ? PLACEMENT_LAG_SECONDS : eggs_follow_rig_defaults().lag_seconds;
    eggs_follow_rig_update(&viewer->rig, target, drawing->seconds, &viewer->view);
    viewer->sight = find_sight(&viewer->view, drawing->size);
    EggsView shaken = eggs_shake_apply(&viewer->shake, &viewer->view);
    int view = eggs_draw_view(drawing->list, &shaken);
    eggs_draw_focus(drawing->list, view, eggs_vec3_from_plane(position, MONKEY_HEIGHT),
                    MONKEY_HEIGHT);
}

void cameras_follow(Looks *looks, const EggsDrawing *drawing) {
    EggsListener listeners[EGGS_MAX_PLAYERS];
    for (int i = 0; i < looks->world->player_count; i++) {
        EggsVec2 position = monkey_drawn_position(looks->world, i, drawing->alpha);
        follow(looks, i, position, drawing);
        EggsRect viewport = looks->viewers[i].view.viewport;
        listeners[i] = (EggsListener){.position = eggs_vec3_from_plane(position, 0),
                                      .side = 2 * viewport.x + viewport.width - 1};
    }
    eggs_audio_set_listeners(looks->audio, listeners, looks->world->player_count);
}

EggsVec2 cameras_point_at(void *user, EggsVec2 pixel, EggsVec2 size) {
    const Looks *looks = user;
    const World *world = looks->world;
    EggsVec2 point = {0, 0};
    for (int i = 0; i < world->player_count && world->input; i++) {
        if (world->input->players[i].has_mouse) {
            eggs_view_to_plane(&looks->viewers[i].view, size, pixel, MONKEY_HEIGHT, &point);
        }
    }
    return point;
}
