#include "nodes/surface.h"

#include "core/array.h"
#include "eggs/content.h"
#include "eggs/geometry/polygon.h"
#include "stage/shared_assets.h"

struct EggsSurface {
    const EggsHookCall *call;
    EggsArena *arena;
    EGGS_ARRAY(EggsMeshDesc) meshes;
};

/* A mesh's arrays, while they are being filled. */
typedef struct Part {
    EggsVec3 *positions, *normals;
    EggsVec2 *uvs;
    uint32_t *indices;
} Part;

/* A missing texture is a warning, and shows as magenta. A plain surface is matt. */
static EggsMaterial load_material(const EggsHookCall *call, const EggsSurfaceLook *look) {
    EggsMaterial material = eggs_material_defaults();
    EggsError error;
    if (!look->texture[0]) {
        material.specular = eggs_color(0, 0, 0, 1);
    } else if (!eggs_material_load(eggs_hook_content(call), look->texture, call->node->file,
                                   &material, &error)) {
        if (call->node->file && strcmp(error.file, call->node->file) == 0) {
            error.file[0] = '\0';
        }
        eggs_error_locate(&error, call->node->file, call->node->line);
        eggs_log_report(eggs_stage_describe(call->stage)->log, EGGS_LOG_WARNING, &error);
        material.color = eggs_color(1, 0, 1, 1);
        return material;
    }
    material.color = look->color;
    material.alpha_mode = look->color.a < 1 ? EGGS_ALPHA_BLEND : material.alpha_mode;
    return material;
}

static Part make_part(const EggsSurface *surface, int vertices, int indices) {
    return (Part){EGGS_ARENA_NEW(surface->arena, EggsVec3, vertices),
                  EGGS_ARENA_NEW(surface->arena, EggsVec3, vertices),
                  EGGS_ARENA_NEW(surface->arena, EggsVec2, vertices),
                  EGGS_ARENA_NEW(surface->arena, uint32_t, indices)};
}

static void add_part(EggsSurface *surface, Part part, int vertices, int indices,
                     const EggsSurfaceLook *look) {
    EggsMeshDesc mesh = eggs_mesh_defaults();
    mesh.vertex_count = vertices;
    mesh.positions = part.positions;
    mesh.normals = part.normals;
    mesh.uvs = part.uvs;
    mesh.index_count = indices;
    mesh.indices = part.indices;
    mesh.material = load_material(surface->call, look);
    EGGS_ARRAY_PUSH(&surface->meshes, mesh);
}

void eggs_surface_add_top(EggsSurface *surface, const EggsVec2 *points, int count, float height,
                          const EggsSurfaceLook *look) {
    Part part = make_part(surface, count, 3 * (count - 2));
    for (int i = 0; i < count; i++) {
        part.positions[i] = eggs_vec3_from_plane(points[i], height);
        part.normals[i] = eggs_vec3(0, 1, 0);
        part.uvs[i] =
            eggs_vec2_scale(eggs_vec2_sub(points[i], look->texture_offset), 1 / look->texture_size);
    }
    int triangles = eggs_polygon_triangulate(points, count, part.indices, NULL);
    add_part(surface, part, count, 3 * triangles, look);
}

/* Seen from outside, `left` is on the left. `along` is how far round the wall that is. */
static void set_side(Part part, int side, EggsVec2 left, EggsVec2 right, float along, float height,
                     float texture_size) {
    static const uint32_t two_triangles[] = {0, 1, 2, 2, 1, 3};
    EggsVec2 edge = eggs_vec2_sub(right, left);
    EggsVec2 outward = eggs_vec2_normalize(eggs_vec2(-edge.y, edge.x));
    for (int corner = 0; corner < 4; corner++) {
        bool is_right = corner & 1;
        float y = corner & 2 ? height : 0;
        float u = is_right ? along + eggs_vec2_length(edge) : along;
        part.positions[4 * side + corner] = eggs_vec3_from_plane(is_right ? right : left, y);
        part.normals[4 * side + corner] = eggs_vec3_from_plane(outward, 0);
        part.uvs[4 * side + corner] = eggs_vec2(u / texture_size, (height - y) / texture_size);
    }
    for (int i = 0; i < EGGS_COUNT(two_triangles); i++) {
        part.indices[6 * side + i] = 4 * (uint32_t)side + two_triangles[i];
    }
}

void eggs_surface_add_sides(EggsSurface *surface, const EggsVec2 *points, int count, float height,
                            const EggsSurfaceLook *look) {
    Part part = make_part(surface, 4 * count, 6 * count);
    /* Anticlockwise from above, each edge runs left to right for someone who stands outside. */
    int step = eggs_polygon_winding(points, count) < 0 ? 1 : count - 1;
    int sides = 0;
    float along = 0;
    for (int i = 0, from = 0; i < count; i++, from = (from + step) % count) {
        EggsVec2 right = points[(from + step) % count];
        float length = eggs_vec2_distance(points[from], right);
        if (length > 0) {
            set_side(part, sides++, points[from], right, along, height, look->texture_size);
            along += length;
        }
    }
    add_part(surface, part, 4 * sides, 6 * sides, look);
}

static EggsAsset build_model(const EggsHookCall *call,
                             void (*build)(const EggsHookCall *call, EggsSurface *surface),
                             EggsError *error) {
    EggsContent *content = eggs_hook_content(call);
    EggsSurface surface = {.call = call, .arena = eggs_arena_create()};
    build(call, &surface);
    EggsAsset model = eggs_model_create(content, surface.meshes.items, surface.meshes.count, error);
    for (int i = 0; i < surface.meshes.count; i++) {
        eggs_material_release(content, &surface.meshes.items[i].material);
    }
    EGGS_ARRAY_FREE(&surface.meshes);
    eggs_arena_destroy(surface.arena);
    return model;
}

bool eggs_surface_create(const EggsHookCall *call,
                         void (*build)(const EggsHookCall *call, EggsSurface *surface),
                         EggsAsset *model, EggsError *error) {
    uint64_t key = eggs_hook_call_key(call);
    *model = eggs_stage_find_shared(call->stage, key);
    if (!model->generation) {
        *model = eggs_stage_share(call->stage, key, build_model(call, build, error));
    }
    const EggsModel *built = eggs_model_get(eggs_hook_content(call), *model);
    return built && eggs_actor_set_bounds(call->stage, call->actor, built->bounds);
}

void eggs_surface_destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), *(const EggsAsset *)call->state);
}

void eggs_surface_draw(const EggsHookCall *call, EggsDrawList *list, const EggsStyle *style) {
    EggsInstance instance = eggs_instance_defaults();
    instance.model = *(const EggsAsset *)call->state;
    instance.transform = call->matrix;
    instance.style = style;
    if (instance.model.generation) {
        eggs_draw_model(list, &instance);
    }
}

EggsTilesetInfo eggs_hook_tileset(const EggsHookCall *call) {
    if (call->tileset) {
        return *call->tileset;
    }
    EggsTilesetInfo info;
    eggs_record_init(&eggs_tileset_info_table, &info);
    return info;
}
