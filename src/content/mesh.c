#include "content/mesh.h"

#include "core/memory.h"

EggsBox3 eggs_mesh_bounds(const EggsVertex *vertices, int count) {
    EggsBox3 bounds = eggs_bounds_empty();
    for (int i = 0; i < count; i++) {
        bounds = eggs_bounds_add(bounds, vertices[i].position);
    }
    return bounds;
}

EggsVec3 eggs_mesh_direction(EggsVec3 vector) {
    double x = vector.x;
    double y = vector.y;
    double z = vector.z;
    double length = sqrt(x * x + y * y + z * z);
    if (!(length > 0) || !isfinite(length)) {
        return eggs_vec3(0, 0, 0);
    }
    return eggs_vec3((float)(x / length), (float)(y / length), (float)(z / length));
}

void eggs_mesh_texture_axes(const EggsVertex *vertices, const uint32_t corners[3], EggsVec3 *right,
                            EggsVec3 *up) {
    const EggsVertex *origin = &vertices[corners[0]];
    EggsVec3 first = eggs_vec3_sub(vertices[corners[1]].position, origin->position);
    EggsVec3 second = eggs_vec3_sub(vertices[corners[2]].position, origin->position);
    EggsVec2 first_uv = eggs_vec2_sub(vertices[corners[1]].uv, origin->uv);
    EggsVec2 second_uv = eggs_vec2_sub(vertices[corners[2]].uv, origin->uv);
    float area = eggs_vec2_cross(first_uv, second_uv);
    float sign = (float)((area > 0) - (area < 0));
    EggsVec3 along_u =
        eggs_vec3_add_scaled(eggs_vec3_scale(first, second_uv.y), second, -first_uv.y);
    EggsVec3 along_v =
        eggs_vec3_add_scaled(eggs_vec3_scale(second, first_uv.x), first, -second_uv.x);
    *right = eggs_mesh_direction(eggs_vec3_scale(along_u, sign));
    *up = eggs_mesh_direction(eggs_vec3_scale(along_v, -sign));
}

static EggsVec3 across(EggsVec3 normal, EggsVec3 direction) {
    return eggs_vec3_add_scaled(direction, normal, -eggs_vec3_dot(normal, direction));
}

static EggsVec4 tangent_from(EggsVec3 normal, EggsVec3 right, EggsVec3 up) {
    const float too_short = 1e-3f;
    EggsVec3 tangent = across(normal, right);
    if (eggs_vec3_length(tangent) < too_short) {
        tangent = across(normal, fabsf(normal.x) < 0.5f ? eggs_vec3(1, 0, 0) : eggs_vec3(0, 0, 1));
    }
    tangent = eggs_vec3_normalize(tangent);
    float sign = eggs_vec3_dot(eggs_vec3_cross(normal, tangent), up) < 0 ? -1.0f : 1.0f;
    return (EggsVec4){tangent.x, tangent.y, tangent.z, sign};
}

void eggs_mesh_make_tangents(EggsVertex *vertices, int vertex_count, const uint32_t *indices,
                             int index_count) {
    EggsVec3 *rights = EGGS_NEW(EggsVec3, vertex_count);
    EggsVec3 *ups = EGGS_NEW(EggsVec3, vertex_count);
    for (int i = 0; i + 2 < index_count; i += 3) {
        EggsVec3 right;
        EggsVec3 up;
        eggs_mesh_texture_axes(vertices, &indices[i], &right, &up);
        for (int corner = i; corner < i + 3; corner++) {
            rights[indices[corner]] = eggs_vec3_add(rights[indices[corner]], right);
            ups[indices[corner]] = eggs_vec3_add(ups[indices[corner]], up);
        }
    }
    for (int i = 0; i < vertex_count; i++) {
        vertices[i].tangent = tangent_from(vertices[i].normal, rights[i], ups[i]);
    }
    eggs_free(rights);
    eggs_free(ups);
}

uint16_t eggs_mesh_channel(float value) {
    return (uint16_t)lrintf(eggs_clamp(value, 0, 1) * UINT16_MAX);
}
