#include "render/list/list.h"

#include "core/check.h"
#include "eggs/geometry/box.h"

EggsDrawList *eggs_draw_list_create(void) {
    EggsDrawList *list = EGGS_NEW(EggsDrawList, 1);
    for (int i = 0; i < EGGS_COUNT(list->linear_from_srgb); i++) {
        float linear = eggs_min(eggs_srgb_to_linear((float)i / UINT8_MAX), 1);
        list->linear_from_srgb[i] = (uint16_t)lroundf(linear * UINT16_MAX);
    }
    eggs_draw_list_begin(list, 0);
    return list;
}

void eggs_draw_list_destroy(EggsDrawList *list) {
    if (!list) {
        return;
    }
    EGGS_ARRAY_FREE(&list->lights);
    EGGS_ARRAY_FREE(&list->blockers);
    EGGS_ARRAY_FREE(&list->blocker_points);
    EGGS_ARRAY_FREE(&list->instances);
    EGGS_ARRAY_FREE(&list->runs);
    EGGS_ARRAY_FREE(&list->styles);
    EGGS_ARRAY_FREE(&list->poses);
    EGGS_ARRAY_FREE(&list->pose_texels);
    EGGS_ARRAY_FREE(&list->looks);
    EGGS_ARRAY_FREE(&list->hazes);
    EGGS_ARRAY_FREE(&list->post_passes);
    eggs_extensions_free_parts(list);
    eggs_free(list);
}

void eggs_draw_list_begin(EggsDrawList *list, double seconds) {
    list->seconds = isfinite(seconds) ? seconds : 0;
    list->environment = eggs_environment_defaults();
    list->snow = (EggsListSnow){0};
    eggs_extensions_clear_parts(list);
    list->view_count = 0;
    list->lights.count = 0;
    list->blockers.count = 0;
    list->blocker_points.count = 0;
    list->instances.count = 0;
    list->runs.count = 0;
    list->styles.count = 0;
    list->poses.count = 0;
    list->pose_texels.count = 0;
    list->looks.count = 0;
    list->hazes.count = 0;
    list->post_passes.count = 0;
    EGGS_ARRAY_PUSH(&list->styles, eggs_style_defaults());
}

/* Finite, and small enough that its square is too. */
static bool is_sane(float value) {
    return fabsf(value) < 1e15f;
}

static bool is_sane_point(EggsVec3 point) {
    return is_sane(point.x) && is_sane(point.y) && is_sane(point.z);
}

int eggs_draw_view(EggsDrawList *list, const EggsView *view) {
    EGGS_CHECK_DEFAULTS(view);
    if (list->view_count == EGGS_MAX_VIEWS) {
        return -1;
    }
    list->views[list->view_count] = (EggsListView){.view = *view};
    return list->view_count++;
}

void eggs_draw_focus(EggsDrawList *list, int view, EggsVec3 center, float radius) {
    if (view < 0 || view >= list->view_count || !is_sane_point(center) || !(radius > 0)) {
        return;
    }
    EggsListView *owner = &list->views[view];
    if (owner->focus_count < EGGS_MAX_FOCUSES) {
        owner->focuses[owner->focus_count++] = (EggsVec4){center.x, center.y, center.z, radius};
    }
}

void eggs_draw_environment(EggsDrawList *list, const EggsEnvironment *environment) {
    EGGS_CHECK_DEFAULTS(environment);
    list->environment = *environment;
}

void eggs_draw_light(EggsDrawList *list, const EggsLight *light) {
    EGGS_CHECK_DEFAULTS(light);
    EggsVec3 color = {light->color.r, light->color.g, light->color.b};
    bool placed = is_sane_point(light->position) && is_sane(light->radius) && light->radius > 0;
    bool aimed = is_sane_point(light->direction) && eggs_vec3_length(light->direction) > 0 &&
                 is_sane(light->cone_angle + light->cone_blur);
    if (is_sane(light->intensity) && is_sane_point(color) &&
        (placed || light->kind == EGGS_LIGHT_DIRECTIONAL) &&
        (aimed || light->kind == EGGS_LIGHT_POINT)) {
        EGGS_ARRAY_PUSH(&list->lights, *light);
    }
}

void eggs_draw_blocker(EggsDrawList *list, const EggsVec2 *points, int count, float top,
                       const EggsMat4 *transform) {
    if (count < 2) {
        return;
    }
    EggsListBlocker blocker = {list->blocker_points.count, count, top};
    if (transform) {
        blocker.top = eggs_mat4_point(*transform, eggs_vec3(0, top, 0)).y;
    }
    EGGS_ARRAY_RESERVE(&list->blocker_points, blocker.first_point + count);
    EggsVec2 *placed = &list->blocker_points.items[blocker.first_point];
    for (int i = 0; i < count; i++) {
        EggsVec3 point = eggs_vec3_from_plane(points[i], 0);
        placed[i] = eggs_vec3_to_plane(transform ? eggs_mat4_point(*transform, point) : point);
        if (!is_sane_point(eggs_vec3_from_plane(placed[i], blocker.top))) {
            return;
        }
    }
    blocker.bounds = eggs_box2_from_points(placed, count);
    list->blocker_points.count += count;
    EGGS_ARRAY_PUSH(&list->blockers, blocker);
}

void eggs_draw_haze(EggsDrawList *list, EggsVec3 center, float radius, float strength) {
    if (is_sane_point(center) && is_sane(radius + strength) && radius > 0 && strength > 0) {
        EGGS_ARRAY_PUSH(&list->hazes, (EggsListHaze){center, radius, strength});
    }
}

void eggs_draw_post_pass(EggsDrawList *list, EggsAsset shader, const EggsVec4 *parameters) {
    EggsListPostPass *pass = EGGS_ARRAY_ADD(&list->post_passes);
    pass->shader = shader;
    if (parameters) {
        memcpy(pass->parameters, parameters, sizeof pass->parameters);
    }
}

double eggs_draw_list_seconds(const EggsDrawList *list) {
    return list->seconds;
}

int eggs_draw_list_view_count(const EggsDrawList *list) {
    return list->view_count;
}

const EggsView *eggs_draw_list_view(const EggsDrawList *list, int index) {
    return index >= 0 && index < list->view_count ? &list->views[index].view : NULL;
}

const EggsEnvironment *eggs_draw_list_environment(const EggsDrawList *list) {
    return &list->environment;
}

int eggs_draw_list_light_count(const EggsDrawList *list) {
    return list->lights.count;
}

int eggs_draw_list_instance_count(const EggsDrawList *list) {
    return list->instances.count;
}
