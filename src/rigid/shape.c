/* A body's shapes: making them, weighing them, and finding where they touch. */
#include "rigid/world.h"

#define BOUNDS_GAP 0.01f   /* metres; it covers rounding to floats anywhere in the world */
#define LEAST_INERTIA 1e-4 /* about any axis, as a share of the sum, or needles would jitter */

void eggs_rigid_quaternion(EggsQuat rotation, dQuaternion result) {
    dQuaternion turn = {rotation.w, rotation.x, rotation.y, rotation.z};
    dSafeNormalize4(turn);
    memcpy(result, turn, sizeof turn);
}

/* ODE's capsules lie along Z. */
static EggsQuat rotation_of(const EggsRigidShape *shape) {
    EggsQuat rotation = eggs_quat_normalize(shape->rotation);
    const EggsQuat stand_up = {1, 0, 0, 1};
    return shape->kind == EGGS_RIGID_CAPSULE ? eggs_quat_multiply(rotation, stand_up) : rotation;
}

/* ODE divides by it. */
static double shaft_length(const EggsRigidShape *shape) {
    const double least = 1e-4;
    return fmax((double)shape->height - 2.0 * shape->radius, least);
}

static void add_part(EggsRigidRow *row, const EggsRigidShape *shape) {
    EggsRigidPart *part = EGGS_ARRAY_ADD(&row->parts);
    part->kind = shape->kind;
    part->position = shape->position;
    part->rotation = rotation_of(shape);
    switch (shape->kind) {
    case EGGS_RIGID_BOX:
        part->geom = dCreateBox(NULL, shape->size.x, shape->size.y, shape->size.z);
        break;
    case EGGS_RIGID_SPHERE:
        part->geom = dCreateSphere(NULL, shape->radius);
        break;
    case EGGS_RIGID_CAPSULE:
        part->geom = dCreateCapsule(NULL, shape->radius, shaft_length(shape));
        break;
    case EGGS_RIGID_MESH:
        eggs_rigid_mesh_build(&part->mesh, shape->corners, shape->triangle_count);
        part->geom = part->mesh.geom;
        break;
    case EGGS_RIGID_HEIGHTFIELD:
        eggs_rigid_field_build(part, shape->heightfield);
        break;
    }
}

static void add_mass(dMass *sum, const EggsRigidShape *shape) {
    dMass mass;
    if (shape->kind == EGGS_RIGID_BOX) {
        dMassSetBox(&mass, 1, shape->size.x, shape->size.y, shape->size.z);
    } else if (shape->kind == EGGS_RIGID_SPHERE) {
        dMassSetSphere(&mass, 1, shape->radius);
    } else {
        dMassSetCapsule(&mass, 1, 3, shape->radius, shaft_length(shape));
    }
    dQuaternion turn;
    dMatrix3 matrix;
    eggs_rigid_quaternion(rotation_of(shape), turn);
    dRfromQ(matrix, turn);
    dMassRotate(&mass, matrix);
    dMassTranslate(&mass, shape->position.x, shape->position.y, shape->position.z);
    dMassAdd(sum, &mass);
}

static void weigh(EggsRigidRow *row, const EggsRigidBodyDesc *desc) {
    dMass sum;
    dMassSetZero(&sum);
    for (int i = -1; i < desc->more_shape_count; i++) {
        add_mass(&sum, i < 0 ? &desc->shape : &desc->more_shapes[i]);
    }
    dZeroVector3(sum.c);
    double least = (sum.I[0] + sum.I[5] + sum.I[10]) * LEAST_INERTIA;
    sum.I[0] += least;
    sum.I[5] += least;
    sum.I[10] += least;
    dMassAdjust(&sum, desc->mass);
    dBodySetMass(row->body, &sum);
}

void eggs_rigid_make_parts(EggsRigidRow *row, const EggsRigidBodyDesc *desc) {
    EggsRigidShape first = desc->shape;
    if (desc->motion == EGGS_RIGID_CHARACTER) {
        first.kind = EGGS_RIGID_CAPSULE;
        first.position = eggs_vec3(0, first.height / 2, 0);
        first.rotation = eggs_quat_identity();
    }
    add_part(row, &first);
    for (int i = 0; i < desc->more_shape_count; i++) {
        add_part(row, &desc->more_shapes[i]);
    }
    if (desc->motion == EGGS_RIGID_DYNAMIC) {
        weigh(row, desc);
    } else {
        dBodySetKinematic(row->body);
    }
}

void eggs_rigid_free_parts(EggsRigidRow *row) {
    for (int i = 0; i < row->parts.count; i++) {
        EggsRigidPart *part = &row->parts.items[i];
        if (part->kind < EGGS_RIGID_MESH) {
            dGeomDestroy(part->geom);
        }
        eggs_rigid_mesh_free(&part->mesh);
        eggs_rigid_field_free(part);
    }
    EGGS_ARRAY_FREE(&row->parts);
}

static void settle(EggsRigidPart *part) {
    EggsVec3 middle = eggs_from_ode(part->world_position);
    EggsBox3 box = {middle, middle};
    if (part->geom) {
        dReal sides[6];
        const dReal *at = part->world_position;
        dGeomSetPosition(part->geom, at[0], at[1], at[2]);
        dGeomSetQuaternion(part->geom, part->world_rotation);
        dGeomGetAABB(part->geom, sides);
        box = (EggsBox3){{(float)sides[0], (float)sides[2], (float)sides[4]},
                         {(float)sides[1], (float)sides[3], (float)sides[5]}};
    } else if (part->field) {
        box = eggs_box3_transform(eggs_heightfield_bounds(part->field),
                                  eggs_rigid_part_matrix(part, false));
    }
    EggsVec3 gap = {BOUNDS_GAP, BOUNDS_GAP, BOUNDS_GAP};
    part->bounds = (EggsBox3){eggs_vec3_sub(box.min, gap), eggs_vec3_add(box.max, gap)};
}

void eggs_rigid_place_parts(EggsRigidRow *row) {
    for (int i = 0; i < row->parts.count; i++) {
        EggsRigidPart *part = &row->parts.items[i];
        dQuaternion own;
        eggs_rigid_quaternion(part->rotation, own);
        dQMultiply0(part->world_rotation, dBodyGetQuaternion(row->body), own);
        dBodyGetRelPointPos(row->body, part->position.x, part->position.y, part->position.z,
                            part->world_position);
        settle(part);
        row->bounds = i == 0 ? part->bounds : eggs_box3_union(row->bounds, part->bounds);
    }
}

EggsRigidPart eggs_rigid_probe(EggsRigid *world, const EggsRigidShape *shape) {
    EggsRigidPart part = {
        .kind = shape->kind,
        .geom = world->probes[shape->kind],
        .world_position = {shape->position.x, shape->position.y, shape->position.z}};
    if (shape->kind == EGGS_RIGID_BOX) {
        dGeomBoxSetLengths(part.geom, shape->size.x, shape->size.y, shape->size.z);
    } else if (shape->kind == EGGS_RIGID_SPHERE) {
        dGeomSphereSetRadius(part.geom, shape->radius);
    } else {
        dGeomCapsuleSetParams(part.geom, shape->radius, shaft_length(shape));
    }
    eggs_rigid_quaternion(rotation_of(shape), part.world_rotation);
    settle(&part);
    return part;
}

/* Shapes that lie exactly in each other can give a normal of zero, or NaN. */
static int keep_sound(dContactGeom *points, int count, double sign) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        double length = dCalcVectorLength3(points[i].normal);
        if (length > 0.5 && length < 2 && isfinite(dCalcVectorLength3(points[i].pos)) &&
            points[i].depth >= 0 && isfinite(points[i].depth)) {
            dScaleVector3(points[i].normal, sign / length);
            points[kept++] = points[i];
        }
    }
    return kept;
}

/* ODE's own aborts when the sphere's centre lies on the box, to within rounding. */
static int sphere_meets_box(dGeomID sphere, dGeomID box, dContactGeom *point) {
    const double on_surface = 1e-9; /* metres */
    dVector3 sides;
    dVector3 center;
    dVector3 nearest;
    dVector3 out;
    const dReal *at = dGeomGetPosition(sphere);
    dGeomBoxGetLengths(box, sides);
    dGeomGetPosRelPoint(box, at[0], at[1], at[2], center);
    int face = 0;
    for (int i = 0; i < 3; i++) {
        nearest[i] = fmax(-sides[i] / 2, fmin(center[i], sides[i] / 2));
        out[i] = center[i] - nearest[i];
        face = sides[i] / 2 - fabs(center[i]) < sides[face] / 2 - fabs(center[face]) ? i : face;
    }
    double distance = dCalcVectorLength3(out);
    if (distance > on_surface) {
        dScaleVector3(out, 1 / distance);
    } else {
        distance = fabs(center[face]) - sides[face] / 2;
        dZeroVector3(out);
        out[face] = copysign(1, center[face]);
    }
    *point = (dContactGeom){.depth = dGeomSphereGetRadius(sphere) - distance};
    dGeomGetRelPointPos(box, nearest[0], nearest[1], nearest[2], point->pos);
    dGeomVectorToWorld(box, out[0], out[1], out[2], point->normal);
    return point->depth >= 0;
}

int eggs_rigid_collide_parts(EggsRigidPart *a, EggsRigidPart *b, dContactGeom *points, int most) {
    bool swapped =
        a->kind >= EGGS_RIGID_MESH || (a->kind == EGGS_RIGID_BOX && b->kind == EGGS_RIGID_SPHERE);
    const EggsRigidPart *solid = swapped ? b : a;
    EggsRigidPart *other = swapped ? a : b;
    if (most <= 0 || solid->kind >= EGGS_RIGID_MESH ||
        !eggs_rigid_boxes_meet(&a->bounds, &b->bounds)) {
        return 0;
    }
    int count = 0;
    if (other->field) {
        count = eggs_rigid_field_collide(solid, other, points, most);
    } else if (solid->kind == EGGS_RIGID_SPHERE && other->kind == EGGS_RIGID_BOX) {
        count = sphere_meets_box(solid->geom, other->geom, points);
    } else if (other->geom) {
        count = dCollide(solid->geom, other->geom, most, points, sizeof *points);
    }
    return keep_sound(points, count, swapped ? -1 : 1);
}

int eggs_rigid_collide(const EggsRigidRow *a, const EggsRigidRow *b, dContactGeom *points) {
    int count = 0;
    for (int i = 0; i < a->parts.count; i++) {
        for (int j = 0; j < b->parts.count; j++) {
            count += eggs_rigid_collide_parts(&a->parts.items[i], &b->parts.items[j],
                                              points + count, EGGS_RIGID_MAX_POINTS - count);
        }
    }
    return count;
}
