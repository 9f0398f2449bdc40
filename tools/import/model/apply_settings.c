/* Turning a model, and choosing its collision mesh and its root node. */
#include "core/text.h"
#include "model/settings.h"

bool eggs_settings_fail_name(EggsDraft *draft, const EggsModelSettings *settings, const char *what,
                             const char *name, const char *near) {
    if (near) {
        return eggs_error_set(draft->error, EGGS_ERROR_NOT_FOUND, settings->own_path, 0,
                              "the model has no %s named '%s'; did you mean '%s'?", what, name,
                              near);
    }
    return eggs_error_set(draft->error, EGGS_ERROR_NOT_FOUND, settings->own_path, 0,
                          "the model has no %s named '%s'", what, name);
}

static bool fail_node(EggsDraft *draft, const EggsModelSettings *settings, const char *what,
                      const char *name) {
    EggsNearName near = {.wanted = name};
    for (int i = 0; i < draft->nodes.count; i++) {
        if (!eggs_text_equal_any_case(draft->nodes.items[i].name, name)) {
            eggs_near_name_offer(&near, draft->nodes.items[i].name);
        }
    }
    return eggs_settings_fail_name(draft, settings, what, name, near.best);
}

static void turn_model(EggsDraft *draft, EggsAxis up, EggsAxis front) {
    static const EggsVec3 degrees_to_stand[] = {[EGGS_AXIS_X] = {0, 0, 90},
                                                [EGGS_AXIS_MINUS_X] = {0, 0, -90},
                                                [EGGS_AXIS_Z] = {-90, 0, 0},
                                                [EGGS_AXIS_MINUS_Z] = {90, 0, 0},
                                                [EGGS_AXIS_MINUS_Y] = {0, 0, 180}};
    static const float degrees_to_face[] = {[EGGS_AXIS_X] = 90,
                                            [EGGS_AXIS_MINUS_X] = -90,
                                            [EGGS_AXIS_Z] = 180,
                                            [EGGS_AXIS_MINUS_Z] = 0};
    EggsVec3 degrees = degrees_to_stand[up];
    degrees.y = degrees_to_face[front];
    EggsQuat *rotation = &draft->nodes.items[EGGS_DRAFT_ROOT].rest.rotation;
    *rotation =
        eggs_quat_multiply(eggs_quat_from_euler(eggs_vec3_scale(degrees, EGGS_DEGREES)), *rotation);
}

static bool goes_by(const EggsDraft *draft, const EggsDraftPart *part, const char *name) {
    for (int node = part->node; node >= 0; node = draft->nodes.items[node].parent) {
        if (eggs_text_equal_any_case(draft->nodes.items[node].name, name)) {
            return true;
        }
    }
    return eggs_text_equal_any_case(draft->meshes.items[part->mesh].name, name);
}

static bool choose_collision_mesh(EggsDraft *draft, const EggsModelSettings *settings) {
    const char *name = settings->values.collision_mesh;
    int kept = 0;
    for (int i = 0; i < draft->parts.count; i++) {
        EggsDraftPart part = draft->parts.items[i];
        if (name[0] && goes_by(draft, &part, name)) {
            EGGS_ARRAY_PUSH(&draft->collision_parts, part);
        } else {
            draft->parts.items[kept++] = part;
        }
    }
    draft->parts.count = kept;
    return draft->collision_parts.count > 0 || !settings->own_collision_mesh ||
           fail_node(draft, settings, "mesh", name);
}

static bool remove_root_motion(EggsDraft *draft, const EggsModelSettings *settings) {
    const EggsImportSettings *values = &settings->values;
    int root = -1;
    for (int i = 0; values->root_node[0] && root < 0 && i < draft->nodes.count; i++) {
        root = eggs_text_equal_any_case(draft->nodes.items[i].name, values->root_node) ? i : -1;
    }
    if (root < 0 && settings->own_root_node) {
        return fail_node(draft, settings, "node", values->root_node);
    }
    for (int i = 0; values->root_motion > EGGS_ROOT_MOTION_KEEP && i < draft->clips.count; i++) {
        eggs_draft_remove_root_motion(draft, &draft->clips.items[i], root,
                                      values->root_motion == EGGS_ROOT_MOTION_SWAY);
    }
    return true;
}

bool eggs_settings_apply(EggsDraft *draft, const EggsModelSettings *settings) {
    turn_model(draft, settings->values.up, settings->values.front);
    return choose_collision_mesh(draft, settings) && eggs_settings_apply_clips(draft, settings) &&
           remove_root_motion(draft, settings);
}
