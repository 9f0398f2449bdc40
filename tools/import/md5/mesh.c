/* An .md5mesh: joints in the model's space, with Z up, and meshes whose vertices are sums of
 * weighted points on those joints. Joint i becomes the draft's node i + 1. */
#include "md5/md5.h"
#include "model/steps.h"
#include "model/textures.h"

typedef struct Vertex {
    EggsVec2 uv;
    int first_weight, weight_count;
    int line;
} Vertex;

typedef struct Weight {
    int joint;
    float share;
    EggsVec3 point;
} Weight;

typedef struct Mesh {
    const char *shader;
    EGGS_ARRAY(Vertex) vertices;
    EGGS_ARRAY(Weight) weights;
    EGGS_ARRAY(uint32_t) indices;
} Mesh;

typedef struct Reading {
    EggsDraft *draft;
    EggsMd5Text text;
    EGGS_ARRAY(EggsMat4) joints;
    bool failed; /* other than in the text */
} Reading;

static void read_joint(Reading *reading) {
    EggsMd5Text *text = &reading->text;
    const char *name = eggs_md5_name(text);
    int parent = eggs_md5_whole(text, -1, reading->joints.count - 1, "a parent");
    EggsVec3 position = eggs_md5_vector(text);
    EggsMat4 matrix = eggs_mat4_from_transform(eggs_md5_transform(position, eggs_md5_vector(text)));
    if (reading->joints.count == EGGS_DRAFT_MAX_BONES) {
        eggs_md5_fail(text, "it has more joints than the limit of %d", EGGS_DRAFT_MAX_BONES);
    }
    if (text->failed) {
        return;
    }
    EggsMat4 from_model = eggs_mat4_identity();
    if (parent >= 0) {
        eggs_mat4_invert(reading->joints.items[parent], &from_model);
    }
    EggsTransform rest = eggs_mat4_to_transform(eggs_mat4_multiply(from_model, matrix));
    rest.scale = eggs_vec3(1, 1, 1);
    eggs_draft_add_node(reading->draft, name, parent + 1, rest);
    EGGS_ARRAY_PUSH(&reading->joints, matrix);
}

static void read_skeleton(Reading *reading) {
    eggs_md5_expect(&reading->text, "{");
    while (!eggs_md5_block_ended(&reading->text)) {
        read_joint(reading);
    }
    int count = reading->joints.count;
    EggsDraftSkin skin = {count, EGGS_DRAFT_NEW(reading->draft, int, count),
                          EGGS_DRAFT_NEW(reading->draft, EggsMat4, count)};
    for (int i = 0; i < count; i++) {
        skin.nodes[i] = i + 1;
        eggs_mat4_invert(reading->joints.items[i], &skin.offsets[i]);
    }
    EGGS_ARRAY_PUSH(&reading->draft->skins, skin);
}

static void read_vertex(EggsMd5Text *text, Mesh *mesh) {
    eggs_md5_whole(text, mesh->vertices.count, mesh->vertices.count, "the vertex's number");
    Vertex *vertex = EGGS_ARRAY_ADD(&mesh->vertices);
    vertex->line = text->line;
    eggs_md5_expect(text, "(");
    vertex->uv.x = eggs_md5_number(text);
    vertex->uv.y = eggs_md5_number(text);
    eggs_md5_expect(text, ")");
    vertex->first_weight = eggs_md5_whole(text, 0, INT32_MAX / 2, "a weight");
    vertex->weight_count = eggs_md5_whole(text, 0, UINT8_MAX, "a count of weights");
}

/* Its corners go clockwise. */
static void read_triangle(EggsMd5Text *text, Mesh *mesh) {
    eggs_md5_whole(text, 0, INT32_MAX, "the triangle's number");
    uint32_t corners[3];
    for (int i = 2; i >= 0; i--) {
        corners[i] = (uint32_t)eggs_md5_whole(text, 0, mesh->vertices.count - 1, "a vertex");
    }
    for (int i = 0; i < 3; i++) {
        EGGS_ARRAY_PUSH(&mesh->indices, corners[i]);
    }
}

static void read_weight(Reading *reading, Mesh *mesh) {
    EggsMd5Text *text = &reading->text;
    eggs_md5_whole(text, mesh->weights.count, mesh->weights.count, "the weight's number");
    Weight *weight = EGGS_ARRAY_ADD(&mesh->weights);
    weight->joint = eggs_md5_whole(text, 0, reading->joints.count - 1, "a joint");
    weight->share = eggs_md5_number(text);
    weight->point = eggs_md5_vector(text);
}

static bool load_suffixed(EggsDraft *draft, const char *shader, const char *suffix,
                          EggsImage *image) {
    const char *name = eggs_arena_format(draft->job->arena, "%s%s.tga", shader, suffix);
    EggsPath path;
    if (eggs_draft_find_file(draft, name, true, &path)) {
        *image = eggs_draft_load_texture(draft, name);
    }
    return image->pixels != NULL;
}

/* The shader is a texture's file, or the start of the names of a set of them. */
static int add_material(EggsDraft *draft, const char *shader) {
    EggsMaterial material = eggs_material_defaults();
    EggsImage maps[EGGS_MAP_ROLES] = {{0}};
    material.name = shader;
    bool is_set = shader[0] && !eggs_path_extension(shader)[0];
    if (shader[0] && !(is_set && load_suffixed(draft, shader, "_d", &maps[EGGS_MAP_COLOR]))) {
        maps[EGGS_MAP_COLOR] =
            eggs_texture_or_stand_in(draft, eggs_draft_load_texture(draft, shader));
    }
    if (is_set && load_suffixed(draft, shader, "_s", &maps[EGGS_MAP_SPECULAR])) {
        material.specular = eggs_color(1, 1, 1, 1);
    }
    if (is_set) {
        load_suffixed(draft, shader, "_local", &maps[EGGS_MAP_NORMAL]);
    }
    return eggs_draft_add_material(draft, material, maps);
}

static void place_vertex(Reading *reading, const Mesh *from, int index, EggsDraftMesh *mesh) {
    const Vertex *source = &from->vertices.items[index];
    if (source->first_weight + source->weight_count > from->weights.count) {
        reading->text.line = source->line;
        eggs_md5_fail(&reading->text, "the vertex uses weights past the %d that there are",
                      from->weights.count);
        return;
    }
    EggsVertex *vertex = &mesh->vertices[index];
    EggsInfluences influences = {0};
    for (int i = 0; i < source->weight_count; i++) {
        const Weight *weight = &from->weights.items[source->first_weight + i];
        EggsVec3 point = eggs_mat4_point(reading->joints.items[weight->joint], weight->point);
        vertex->position = eggs_vec3_add_scaled(vertex->position, point, weight->share);
        if (!eggs_influences_add(&influences, weight->joint, weight->share)) {
            eggs_draft_warn_of_influences(reading->draft, mesh);
        }
    }
    vertex->uv = source->uv;
    mesh->skin[index] = eggs_influences_pack(&influences, 0);
}

static bool add_mesh(Reading *reading, const Mesh *from) {
    EggsDraft *draft = reading->draft;
    EggsPath name = eggs_path_stem(from->shader);
    EggsDraftMesh mesh;
    if (!eggs_draft_start_mesh(draft, &mesh, name.text, from->vertices.count, 0)) {
        return false;
    }
    mesh.crease = EGGS_PI;
    mesh.skin = EGGS_DRAFT_NEW(draft, EggsVertexSkin, mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count && !reading->text.failed; i++) {
        place_vertex(reading, from, i, &mesh);
    }
    mesh.index_count = from->indices.count;
    mesh.indices = EGGS_DRAFT_NEW(draft, uint32_t, mesh.index_count);
    memcpy(mesh.indices, from->indices.items, (size_t)mesh.index_count * sizeof *mesh.indices);
    mesh.material = add_material(draft, from->shader);
    int node = eggs_draft_add_node(draft, name.text, EGGS_DRAFT_ROOT, eggs_transform_identity());
    EGGS_ARRAY_PUSH(&draft->parts, (EggsDraftPart){node, draft->meshes.count, 0});
    EGGS_ARRAY_PUSH(&draft->meshes, mesh);
    return mesh.material >= 0;
}

static void read_mesh(Reading *reading) {
    EggsMd5Text *text = &reading->text;
    Mesh mesh = {.shader = ""};
    if (reading->joints.count == 0) {
        eggs_md5_fail(text, "a mesh comes before any joints");
    }
    eggs_md5_expect(text, "{");
    while (!eggs_md5_block_ended(text)) {
        if (eggs_md5_accept(text, "vert")) {
            read_vertex(text, &mesh);
        } else if (eggs_md5_accept(text, "tri")) {
            read_triangle(text, &mesh);
        } else if (eggs_md5_accept(text, "weight")) {
            read_weight(reading, &mesh);
        } else if (eggs_md5_accept(text, "shader")) {
            mesh.shader = eggs_md5_name(text);
        } else {
            eggs_md5_skip(text);
        }
    }
    reading->failed = !text->failed && mesh.indices.count > 0 && !add_mesh(reading, &mesh);
    EGGS_ARRAY_FREE(&mesh.vertices);
    EGGS_ARRAY_FREE(&mesh.weights);
    EGGS_ARRAY_FREE(&mesh.indices);
}

bool eggs_draft_read_md5(EggsDraft *draft, const char *bytes, size_t size) {
    Reading reading = {draft, eggs_md5_open(draft, draft->job->source, bytes, size, draft->error)};
    EggsMd5Text *text = &reading.text;
    int meshes_left = 0;
    while (!reading.failed && !eggs_md5_ended(text)) {
        if (draft->skins.count == 0 && eggs_md5_accept(text, "joints")) {
            read_skeleton(&reading);
        } else if (eggs_md5_accept(text, "numMeshes")) {
            meshes_left = eggs_md5_whole(text, 0, INT32_MAX, "a count of meshes");
        } else if (eggs_md5_accept(text, "mesh")) {
            read_mesh(&reading);
            meshes_left--;
        } else {
            eggs_md5_skip(text);
        }
    }
    if (!reading.failed && (meshes_left > 0 || reading.joints.count == 0)) {
        eggs_md5_fail(text, "joints or meshes are missing: is the file cut off?");
    }
    EGGS_ARRAY_FREE(&reading.joints);
    eggs_buffer_free(&text->text);
    if (reading.failed || text->failed) {
        return false;
    }
    draft->nodes.items[EGGS_DRAFT_ROOT].rest.rotation =
        eggs_quat_from_axis(eggs_vec3(1, 0, 0), -EGGS_PI / 2);
    eggs_md5_read_clips(draft);
    return true;
}
