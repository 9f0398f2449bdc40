/* A physics polygon from the convex outline of models as they are seen from above. */
#include "document/edit.h"
#include "document/mirror.h"
#include "document/outline.h"
#include "eggs/content/model.h"
#include "scene/scene.h"

#include <stdlib.h>

enum { MOST_POINTS = 12, CENTIMETRES = 100 };

/* A corner that adds less than this share of the area is left out. */
static const float least_share = 0.002f;

typedef struct Shadow {
    EGGS_ARRAY(EggsVec2) points;
    float top;
} Shadow;

static void add_point(Shadow *shadow, EggsMat4 matrix, EggsVec3 point) {
    point = eggs_mat4_point(matrix, point);
    EGGS_ARRAY_PUSH(&shadow->points, eggs_vec2(roundf(point.x * CENTIMETRES) / CENTIMETRES + 0.0f,
                                               roundf(point.z * CENTIMETRES) / CENTIMETRES + 0.0f));
    shadow->top = eggs_max(shadow->top, point.y);
}

static void add_model(Shadow *shadow, const EggsModel *model, EggsMat4 matrix) {
    for (int i = 0; i < model->collision_triangle_count * 3; i++) {
        add_point(shadow, matrix, model->collision_corners[i]);
    }
    for (int i = 0; i < model->part_count && model->collision_triangle_count == 0; i++) {
        const EggsModelPart *part = &model->parts[i];
        const EggsMesh *mesh = &model->meshes[part->mesh];
        for (int vertex = 0; vertex < mesh->vertex_count; vertex++) {
            int bone = part->first_bone + (mesh->skin ? mesh->skin[vertex].bones[0] : 0);
            add_point(shadow, matrix,
                      eggs_mat4_point(model->bones[bone].rest, mesh->vertices[vertex].position));
        }
    }
}

/* In the space of `top`, from every model at or under it, linked ones included. */
static void gather(Shadow *shadow, const Document *document, const EggsNode *top) {
    EggsStage *stage = document->mirror->stage;
    EggsContent *content = document->workspace->content;
    EggsActor first = mirror_actor(document->mirror, top);
    EggsMat4 to_top;
    eggs_mat4_invert(eggs_actor_matrix(stage, first), &to_top);
    EggsActor actor = first;
    do {
        const EggsNode *node = eggs_actor_node(stage, actor);
        EggsValue file;
        if (eggs_node_is(node, "ModelNode") && eggs_node_get(node, "Model", &file, NULL)) {
            EggsAsset asset = eggs_model_load(content, file.as.text, node->file, NULL);
            const EggsModel *model = eggs_model_get(content, asset);
            if (model) {
                add_model(shadow, model,
                          eggs_mat4_multiply(to_top, eggs_actor_matrix(stage, actor)));
            }
            eggs_asset_release(content, asset);
        }
    } while (eggs_actor_next(stage, first, &actor));
}

static int compare_points(const void *first, const void *second) {
    const EggsVec2 *a = first;
    const EggsVec2 *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static float turn(EggsVec2 a, EggsVec2 b, EggsVec2 c) {
    return eggs_vec2_cross(eggs_vec2_sub(b, a), eggs_vec2_sub(c, b));
}

/* Andrew's monotone chain: one half of the hull going right, and the other coming back. */
static void wrap(Shadow *shadow, Outline *hull) {
    int count = shadow->points.count;
    qsort(shadow->points.items, (size_t)count, sizeof(EggsVec2), compare_points);
    for (int half = 0; half < 2; half++) {
        int start = hull->count;
        for (int i = 0; i < count; i++) {
            EggsVec2 point = shadow->points.items[half ? count - 1 - i : i];
            while (hull->count >= start + 2 &&
                   turn(hull->items[hull->count - 2], hull->items[hull->count - 1], point) <= 0) {
                hull->count--;
            }
            outline_insert(hull, hull->count, point);
        }
        hull->count--;
    }
}

static void simplify(Outline *hull) {
    float negligible = 2 * eggs_polygon_area(hull->items, hull->count) * least_share;
    while (hull->count > OUTLINE_LEAST_POINTS) {
        int flattest = 0;
        float least = INFINITY;
        for (int i = 0; i < hull->count; i++) {
            float area = turn(hull->items[(i + hull->count - 1) % hull->count], hull->items[i],
                              hull->items[(i + 1) % hull->count]);
            flattest = area < least ? i : flattest;
            least = eggs_min(least, area);
        }
        if (hull->count <= MOST_POINTS && least > negligible) {
            return;
        }
        eggs_list_remove(&eggs_point_table, hull, flattest);
    }
}

static EggsNode *add_footprint(Document *document, EggsNode *model, bool blocks_light,
                               EggsError *error) {
    Shadow shadow = {0};
    gather(&shadow, document, model);
    if (shadow.points.count == 0) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "'%s' has no model", model->name);
        return NULL;
    }
    EggsNode *node = eggs_node_add(model, PHYSICS_POLYGON_NODE,
                                   eggs_node_free_name(model, "footprint").text, error);
    if (node) {
        wrap(&shadow, node_outline(node));
        simplify(node_outline(node));
        float height = blocks_light ? roundf(shadow.top * CENTIMETRES) / CENTIMETRES : 0;
        eggs_node_set(node, "ShadowHeight", (EggsValue){EGGS_KIND_FLOAT, .as.number = height},
                      NULL);
        document_adopt(document, node);
    }
    EGGS_ARRAY_FREE(&shadow.points);
    if (node && node_outline(node)->count < OUTLINE_LEAST_POINTS) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "'%s' covers no ground", model->name);
        return NULL;
    }
    return node;
}

bool edit_add_footprints(Document *document, bool blocks_light, EggsError *error) {
    NodeList models = selection_tops(document);
    bool done = models.count > 0 ||
                eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "select a model first");
    int mark = document_begin(document, "Add Footprint");
    selection_clear(document);
    for (int i = 0; i < models.count && done; i++) {
        EggsNode *node = add_footprint(document, models.items[i], blocks_light, error);
        selection_add(document, node);
        done = node;
    }
    EGGS_ARRAY_FREE(&models);
    return document_end(document, mark, done);
}
