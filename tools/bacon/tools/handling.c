/* What works on nodes whatever the tool: the arrow keys, and a dropped texture. */
#include "document/edit.h"
#include "document/mirror.h"
#include "document/outline.h"
#include "tools/editor.h"

static EggsVec3 nearest_axis(EggsVec3 way) {
    float most = eggs_max(fabsf(way.x), eggs_max(fabsf(way.y), fabsf(way.z)));
    if (fabsf(way.x) == most) {
        return eggs_vec3(copysignf(1, way.x), 0, 0);
    }
    return fabsf(way.y) == most ? eggs_vec3(0, copysignf(1, way.y), 0)
                                : eggs_vec3(0, 0, copysignf(1, way.z));
}

void editor_nudge(Editor *editor, EggsVec3 way) {
    Document *document = editor->document;
    EggsQuat view = editor->camera.mode == CAMERA_PERSPECTIVE
                        ? eggs_quat_from_euler(eggs_vec3(-EGGS_PI / 2, editor->camera.yaw, 0))
                        : camera_view(&editor->camera).rotation;
    way = eggs_vec3_scale(nearest_axis(eggs_quat_rotate(view, way)), editor->toolbox->grid_step);
    editor_interrupt(editor);
    NodeList nodes = edit_targets(document);
    int mark = document_begin(document, "Nudge");
    EggsError error;
    bool done = true;
    for (int i = 0; i < nodes.count && done; i++) {
        EggsNode *node = nodes.items[i];
        EggsMat4 to_parent = eggs_mat4_identity();
        eggs_mat4_invert(mirror_matrix(document->mirror, node->parent), &to_parent);
        EggsVec3 step = eggs_mat4_direction(to_parent, way);
        EggsTransform transform = node->transform;
        EggsVec3 *at = &transform.position;
        *at = eggs_vec3(tidy_number(step.x) == 0 ? at->x : tidy_number(at->x + step.x),
                        tidy_number(step.y) == 0 ? at->y : tidy_number(at->y + step.y),
                        tidy_number(step.z) == 0 ? at->z : tidy_number(at->z + step.z));
        done = document_set_transform(document, node, transform, &error);
    }
    EGGS_ARRAY_FREE(&nodes);
    editor_report(editor, document_end(document, mark, done), &error);
}

static const EggsProperty *texture_property(const EggsNode *node) {
    for (int i = 0; node && i < node->type->table->count; i++) {
        const EggsProperty *property = &node->type->table->properties[i];
        if (property->kind == EGGS_KIND_ASSET && property->asset &&
            strcmp(property->asset, "texture") == 0) {
            return property;
        }
    }
    return NULL;
}

bool editor_apply_texture(Editor *editor, EggsVec2 pixel, const char *path) {
    Document *document = editor->document;
    NodeList hits = editor_pick(editor, pixel);
    EggsNode *node = (EggsNode *)document_tile_info(document);
    for (int i = hits.count - 1; i >= 0; i--) {
        node = texture_property(hits.items[i]) ? hits.items[i] : node;
    }
    EGGS_ARRAY_FREE(&hits);
    const EggsProperty *property = texture_property(node);
    if (!property) {
        editor_say(editor, "drop a texture on a wall, a polygon or a tile's floor");
        return false;
    }
    EggsPath reference = workspace_reference(document->workspace, path, document_path(document));
    EggsError error;
    selection_set(document, node);
    return editor_report(
        editor, edit_set_property(document, property->name, WHOLE_VALUE, reference.text, &error),
        &error);
}
