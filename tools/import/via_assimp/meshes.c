/* Meshes, with their skins and morphs. */
#include "content/mesh.h"
#include "via_assimp/reader.h"

/* Made normals keep a box's edges, and round off a pipe of eight sides. */
static const float crease = 50 * EGGS_DEGREES;

static void fill_uvs(const EggsAssimp *reader, const struct aiMesh *from, EggsDraftMesh *mesh) {
    const struct aiMaterial *material = reader->scene->mMaterials[from->mMaterialIndex];
    int set = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC_DIFFUSE(0), &set, NULL);
    bool exists = set >= 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS && from->mTextureCoords[set];
    const struct aiVector3D *uvs = from->mTextureCoords[exists ? set : 0];
    float placement[5] = {0, 0, 1, 1, 0}; /* offset, scale and turn */
    aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), placement, &(unsigned){5});
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    for (int i = 0; i < reader->placements.count; i++) {
        const EggsMtlPlacement *option = &reader->placements.items[i];
        if (strcmp(option->material, name.data) == 0) {
            memcpy(placement, option->offset, sizeof option->offset);
            memcpy(placement + 2, option->scale, sizeof option->scale);
        }
    }
    float cosine = cosf(placement[4]);
    float sine = sinf(placement[4]);
    for (int i = 0; uvs && i < mesh->vertex_count; i++) {
        float u = uvs[i].x * placement[2];
        float v = uvs[i].y * placement[3];
        mesh->vertices[i].uv = eggs_vec2(cosine * u - sine * v + placement[0],
                                         1 - (sine * u + cosine * v + placement[1]));
    }
}

/* Some exporters write a set of colours that nobody painted, all black or all invisible. */
static void fill_colors(const struct aiColor4D *colors, EggsDraftMesh *mesh) {
    bool any_light = false;
    bool any_alpha = false;
    for (int i = 0; colors && i < mesh->vertex_count; i++) {
        any_light = any_light || colors[i].r > 0 || colors[i].g > 0 || colors[i].b > 0;
        any_alpha = any_alpha || colors[i].a > 0;
    }
    for (int i = 0; any_light && i < mesh->vertex_count; i++) {
        uint16_t *color = mesh->vertices[i].color;
        color[0] = eggs_mesh_channel(eggs_srgb_to_linear(colors[i].r));
        color[1] = eggs_mesh_channel(eggs_srgb_to_linear(colors[i].g));
        color[2] = eggs_mesh_channel(eggs_srgb_to_linear(colors[i].b));
        color[3] = eggs_mesh_channel(any_alpha ? colors[i].a : 1);
    }
}

static void fill_morphs(const struct aiMesh *from, EggsDraftMesh *mesh) {
    EggsVertexMorph *step = mesh->morphs;
    for (int morph = 0; morph < mesh->morph_count; morph++) {
        const struct aiAnimMesh *shape = from->mAnimMeshes[morph];
        for (unsigned i = 0; i < from->mNumVertices; i++, step++) {
            const EggsVertex *vertex = &mesh->vertices[i];
            if (shape->mVertices && i < shape->mNumVertices) {
                step->position =
                    eggs_vec3_sub(eggs_assimp_vec3(shape->mVertices[i]), vertex->position);
            }
            if (shape->mNormals && from->mNormals && i < shape->mNumVertices) {
                step->normal =
                    eggs_vec3_sub(eggs_mesh_direction(eggs_assimp_vec3(shape->mNormals[i])),
                                  eggs_mesh_direction(vertex->normal));
            }
        }
    }
}

static bool fill_triangles(EggsDraft *draft, const struct aiMesh *from, EggsDraftMesh *mesh) {
    if (from->mNumFaces == 0) {
        eggs_import_warn(draft->job, NULL, 0, "left out: mesh '%s', which has no faces",
                         mesh->name);
        return true;
    }
    int64_t triangles = 0;
    for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++) {
        for (unsigned i = 0; i < face->mNumIndices; i++) {
            if (face->mIndices[i] >= from->mNumVertices) {
                return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                                       "mesh '%s' uses vertex %u, but has only %u", mesh->name,
                                       face->mIndices[i], from->mNumVertices);
            }
        }
        if (face->mNumIndices < 3) {
            eggs_import_warn(draft->job, NULL, 0, "left out: points and lines in mesh '%s'",
                             mesh->name);
        } else {
            triangles += face->mNumIndices - 2;
        }
    }
    if (triangles > EGGS_DRAFT_MAX_TRIANGLES) {
        return eggs_draft_fail(draft, EGGS_ERROR_LIMIT, "mesh '%s' has more than %d triangles",
                               mesh->name, EGGS_DRAFT_MAX_TRIANGLES);
    }
    mesh->indices = EGGS_DRAFT_NEW(draft, uint32_t, (triangles * 3));
    for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++) {
        if (face->mNumIndices >= 3) {
            eggs_triangulate_face(mesh->vertices, face->mIndices, (int)face->mNumIndices,
                                  mesh->indices + mesh->index_count);
            mesh->index_count += ((int)face->mNumIndices - 2) * 3;
        }
    }
    return true;
}

/* A vertex that no bone moves follows an extra one after the file's: its mesh's own node. */
static void fill_skin(EggsDraft *draft, const struct aiMesh *from, EggsDraftMesh *mesh) {
    EggsInfluences *influences = EGGS_NEW(EggsInfluences, mesh->vertex_count);
    bool whole = true;
    for (unsigned bone = 0; bone < from->mNumBones; bone++) {
        for (unsigned i = 0; i < from->mBones[bone]->mNumWeights; i++) {
            struct aiVertexWeight weight = from->mBones[bone]->mWeights[i];
            if (weight.mVertexId < from->mNumVertices) {
                whole &=
                    eggs_influences_add(&influences[weight.mVertexId], (int)bone, weight.mWeight);
            }
        }
    }
    mesh->skin = EGGS_DRAFT_NEW(draft, EggsVertexSkin, mesh->vertex_count);
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->skin[i] = eggs_influences_pack(&influences[i], (int)from->mNumBones);
    }
    eggs_free(influences);
    if (!whole) {
        eggs_draft_warn_of_influences(draft, mesh);
    }
}

/* Leaves the mesh without a place if it has no triangles. */
static bool read_mesh(EggsAssimp *reader, unsigned index) {
    EggsDraft *draft = reader->draft;
    const struct aiMesh *from = reader->scene->mMeshes[index];
    EggsDraftMesh mesh;
    if (!eggs_draft_start_mesh(draft, &mesh, from->mName.data, from->mNumVertices,
                               from->mNumAnimMeshes)) {
        return false;
    }
    for (int i = 0; i < mesh.vertex_count; i++) {
        mesh.vertices[i].position = eggs_assimp_vec3(from->mVertices[i]);
        if (from->mNormals) {
            mesh.vertices[i].normal = eggs_assimp_vec3(from->mNormals[i]);
        }
    }
    mesh.has_normals = from->mNormals != NULL;
    mesh.crease = crease;
    if (!fill_triangles(draft, from, &mesh)) {
        return false;
    }
    if (mesh.index_count == 0) {
        return true;
    }
    mesh.material = eggs_assimp_material(reader, from->mMaterialIndex);
    if (mesh.material < 0) {
        return false;
    }
    fill_uvs(reader, from, &mesh);
    fill_colors(from->mColors[0], &mesh);
    fill_morphs(from, &mesh);
    if (from->mNumBones > 0) {
        fill_skin(draft, from, &mesh);
    }
    EGGS_ARRAY_PUSH(&draft->meshes, mesh);
    reader->meshes[index] = draft->meshes.count;
    return true;
}

static int add_skin(EggsAssimp *reader, const struct aiMesh *from, const EggsAssimpHolder *holder) {
    EggsDraft *draft = reader->draft;
    int count = (int)from->mNumBones + 1;
    EggsDraftSkin skin = {count, EGGS_DRAFT_NEW(draft, int, count),
                          EGGS_DRAFT_NEW(draft, EggsMat4, count)};
    for (int i = 0; i < count; i++) {
        const struct aiBone *bone = i + 1 < count ? from->mBones[i] : NULL;
        int node = bone ? eggs_map_get_text(&reader->nodes, bone->mName.data) : EGGS_MAP_ABSENT;
        if (bone && node == EGGS_MAP_ABSENT) {
            eggs_import_warn(draft->job, NULL, 0, "left out: the bone '%s', which has no node",
                             bone->mName.data);
        }
        skin.nodes[i] = node == EGGS_MAP_ABSENT ? holder->index : node;
        skin.offsets[i] = node == EGGS_MAP_ABSENT ? eggs_mat4_identity()
                                                  : eggs_assimp_matrix(&bone->mOffsetMatrix);
    }
    EGGS_ARRAY_PUSH(&draft->skins, skin);
    return draft->skins.count - 1;
}

/* For FBX, Assimp gives most shapes a weight of 1 whatever the file says, so they start at 0. */
static void name_morphs(EggsAssimp *reader, const struct aiMesh *from, EggsDraftNode *node) {
    node->morph_count = (int)from->mNumAnimMeshes;
    node->morphs = EGGS_DRAFT_NEW(reader->draft, EggsModelMorph, node->morph_count);
    for (int i = 0; i < node->morph_count; i++) {
        const struct aiAnimMesh *shape = from->mAnimMeshes[i];
        bool fbx = reader->format == EGGS_ASSIMP_FBX;
        const char *dot = fbx ? strrchr(shape->mName.data, '.') : NULL;
        size_t half = dot ? (size_t)(dot - shape->mName.data) : 0;
        bool doubled =
            dot && strlen(dot + 1) == half && strncmp(dot + 1, shape->mName.data, half) == 0;
        node->morphs[i] = (EggsModelMorph){
            eggs_arena_copy_text(reader->draft->job->arena, doubled ? dot + 1 : shape->mName.data),
            fbx ? 0 : shape->mWeight};
    }
}

static bool add_part(EggsAssimp *reader, const EggsAssimpHolder *holder, unsigned index) {
    EggsDraft *draft = reader->draft;
    if (index >= reader->scene->mNumMeshes) {
        return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                               "node '%s' names a mesh that does not exist",
                               holder->node->mName.data);
    }
    if (reader->meshes[index] == 0 && !read_mesh(reader, index)) {
        return false;
    }
    const struct aiMesh *from = reader->scene->mMeshes[index];
    if (reader->meshes[index] > 0) {
        int skin = from->mNumBones > 0 ? add_skin(reader, from, holder) : -1;
        EGGS_ARRAY_PUSH(&draft->parts,
                        (EggsDraftPart){holder->index, reader->meshes[index] - 1, skin});
        if ((int)from->mNumAnimMeshes > draft->nodes.items[holder->index].morph_count) {
            name_morphs(reader, from, &draft->nodes.items[holder->index]);
        }
    }
    return true;
}

bool eggs_assimp_read_parts(EggsAssimp *reader) {
    for (int i = 0; i < reader->holders.count; i++) {
        const EggsAssimpHolder *holder = &reader->holders.items[i];
        for (unsigned j = 0; j < holder->node->mNumMeshes; j++) {
            if (!add_part(reader, holder, holder->node->mMeshes[j])) {
                return false;
            }
        }
    }
    return true;
}
