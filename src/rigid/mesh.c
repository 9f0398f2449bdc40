/* Triangle meshes, and heightfields as patches of them. ODE's own heightfield cuts its squares
 * along the other diagonal from the ground that is drawn. */
#include "rigid/world.h"

#define PATCH_SIDE 16    /* squares */
#define LEAST_AREA 1e-8f /* square metres; a thinner triangle has no normal */

void eggs_rigid_mesh_build(EggsRigidMesh *mesh, const EggsVec3 *corners, int triangle_count) {
    int count = 0;
    mesh->built = true;
    mesh->corners = EGGS_NEW(EggsVec3, triangle_count * 3 + 1);
    mesh->indices = EGGS_NEW(dTriIndex, triangle_count * 3);
    for (int i = 0; i < triangle_count * 3; i += 3) {
        EggsVec3 normal = eggs_vec3_cross(eggs_vec3_sub(corners[i + 1], corners[i]),
                                          eggs_vec3_sub(corners[i + 2], corners[i]));
        for (int j = 0; j < 3 && eggs_vec3_length(normal) > LEAST_AREA; j++) {
            mesh->corners[count] = corners[i + j];
            mesh->indices[count] = (dTriIndex)count;
            count++;
        }
    }
    if (count > 0) {
        mesh->data = dGeomTriMeshDataCreate();
        dGeomTriMeshDataBuildSingle(mesh->data, mesh->corners, sizeof(EggsVec3), count,
                                    mesh->indices, count, 3 * sizeof(dTriIndex));
        mesh->geom = dCreateTriMesh(NULL, mesh->data, NULL, NULL, NULL);
    }
}

void eggs_rigid_mesh_free(EggsRigidMesh *mesh) {
    if (mesh->geom) {
        dGeomDestroy(mesh->geom);
        dGeomTriMeshDataDestroy(mesh->data);
    }
    eggs_free(mesh->corners);
    eggs_free(mesh->indices);
}

void eggs_rigid_field_build(EggsRigidPart *part, const EggsHeightfield *field) {
    EggsHeightfieldDesc desc = eggs_heightfield_describe(field);
    part->field = eggs_heightfield_create(&desc, NULL);
    part->patch_columns = (desc.columns - 2) / PATCH_SIDE + 1;
    part->patch_rows = (desc.rows - 2) / PATCH_SIDE + 1;
    part->patches = EGGS_NEW(EggsRigidMesh, part->patch_columns * part->patch_rows);
}

void eggs_rigid_field_free(EggsRigidPart *part) {
    for (int i = 0; i < part->patch_columns * part->patch_rows; i++) {
        eggs_rigid_mesh_free(&part->patches[i]);
    }
    eggs_free(part->patches);
    if (part->field) {
        eggs_heightfield_destroy(part->field);
    }
}

EggsMat4 eggs_rigid_part_matrix(const EggsRigidPart *part, bool inverse) {
    const dReal *turn = part->world_rotation;
    EggsTransform transform = {eggs_from_ode(part->world_position),
                               {(float)turn[1], (float)turn[2], (float)turn[3], (float)turn[0]},
                               {1, 1, 1}};
    if (inverse) {
        transform.rotation = eggs_quat_inverse(transform.rotation);
        transform.position =
            eggs_quat_rotate(transform.rotation, eggs_vec3_scale(transform.position, -1));
    }
    return eggs_mat4_from_transform(transform);
}

static EggsVec3 sample(const EggsHeightfieldDesc *field, int column, int row) {
    return eggs_vec3(field->origin.x + (float)column * field->spacing,
                     field->heights[row * field->columns + column],
                     field->origin.y + (float)row * field->spacing);
}

static void build_patch(EggsRigidMesh *patch, const EggsHeightfieldDesc *field, int left, int top) {
    static const int steps[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    EggsVec3 corners[PATCH_SIDE * PATCH_SIDE * 6];
    int count = 0;
    for (int row = top; row < top + PATCH_SIDE && row + 1 < field->rows; row++) {
        for (int column = left; column < left + PATCH_SIDE && column + 1 < field->columns;
             column++) {
            for (int i = 0; i < EGGS_COUNT(steps); i++) {
                corners[count++] = sample(field, column + steps[i][0], row + steps[i][1]);
            }
        }
    }
    eggs_rigid_mesh_build(patch, corners, count / 3);
}

static int patch_at(float metres, float spacing, int count) {
    return (int)eggs_clamp(metres / (spacing * PATCH_SIDE), 0, (float)(count - 1));
}

int eggs_rigid_field_collide(const EggsRigidPart *solid, EggsRigidPart *field, dContactGeom *points,
                             int most) {
    EggsHeightfieldDesc desc = eggs_heightfield_describe(field->field);
    EggsBox3 box = eggs_box3_transform(solid->bounds, eggs_rigid_part_matrix(field, true));
    int left = patch_at(box.min.x - desc.origin.x, desc.spacing, field->patch_columns);
    int right = patch_at(box.max.x - desc.origin.x, desc.spacing, field->patch_columns);
    int top = patch_at(box.min.z - desc.origin.y, desc.spacing, field->patch_rows);
    int bottom = patch_at(box.max.z - desc.origin.y, desc.spacing, field->patch_rows);
    const dReal *at = field->world_position;
    int count = 0;
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right && count < most; column++) {
            EggsRigidMesh *patch = &field->patches[row * field->patch_columns + column];
            if (!patch->built) {
                build_patch(patch, &desc, column * PATCH_SIDE, row * PATCH_SIDE);
            }
            if (patch->geom) {
                dGeomSetPosition(patch->geom, at[0], at[1], at[2]);
                dGeomSetQuaternion(patch->geom, field->world_rotation);
                count += dCollide(solid->geom, patch->geom, most - count, points + count,
                                  sizeof *points);
            }
        }
    }
    return count;
}
