#include "core/check.h"
#include "rigid/world.h"

#include <float.h>

#define FARTHEST (4 * EGGS_RIGID_MAX_COORDINATE)
#define SHORTEST_RAY 1e-6f

static bool passes(const EggsRigidRow *row, const EggsRigidFilter *filter) {
    if (!filter) {
        return row->body && row->desc.layer && !row->desc.sensor;
    }
    EGGS_CHECK_DEFAULTS(filter);
    return row->body && (row->desc.layer & filter->mask) &&
           (filter->sensors || !row->desc.sensor) &&
           !eggs_rigid_body_equal(row->handle, filter->ignore);
}

static bool starts_inside(const EggsRigidPart *part, EggsVec3 point) {
    switch (part->kind) {
    case EGGS_RIGID_BOX:
        return dGeomBoxPointDepth(part->geom, point.x, point.y, point.z) > 0;
    case EGGS_RIGID_SPHERE:
        return dGeomSpherePointDepth(part->geom, point.x, point.y, point.z) > 0;
    case EGGS_RIGID_CAPSULE:
        return dGeomCapsulePointDepth(part->geom, point.x, point.y, point.z) > 0;
    default:
        return false;
    }
}

static bool hits_field(const EggsRigidPart *part, EggsRay ray, EggsRigidHit *hit) {
    EggsMat4 inverse = eggs_rigid_part_matrix(part, true);
    EggsRay local = {eggs_mat4_point(inverse, ray.origin),
                     eggs_mat4_direction(inverse, ray.direction)};
    float distance = hit->distance;
    if (!eggs_ray_hits_heightfield(local, part->field, &distance) || distance > hit->distance) {
        return false;
    }
    EggsVec2 at = eggs_vec3_to_plane(eggs_vec3_add_scaled(local.origin, local.direction, distance));
    hit->distance = distance;
    hit->normal = eggs_mat4_direction(eggs_rigid_part_matrix(part, false),
                                      eggs_heightfield_normal(part->field, at));
    return true;
}

static bool hits_geom(EggsRigid *world, const EggsRigidPart *part, EggsRay ray, EggsRigidHit *hit) {
    if (!part->geom || starts_inside(part, ray.origin)) {
        return false;
    }
    dContactGeom point;
    dGeomRaySet(world->ray, ray.origin.x, ray.origin.y, ray.origin.z, ray.direction.x,
                ray.direction.y, ray.direction.z);
    dGeomRaySetLength(world->ray, hit->distance);
    if (!dCollide(world->ray, part->geom, 1, &point, sizeof point) ||
        !(point.depth <= hit->distance) || !dSafeNormalize3(point.normal)) {
        return false;
    }
    hit->distance = (float)point.depth;
    hit->normal = eggs_from_ode(point.normal);
    return true;
}

bool eggs_rigid_ray_row(EggsRigid *world, const EggsRigidRow *row, EggsRay ray, EggsRigidHit *hit) {
    bool found = false;
    for (int i = 0; i < row->parts.count && hit->distance > SHORTEST_RAY; i++) {
        const EggsRigidPart *part = &row->parts.items[i];
        found |= part->field ? hits_field(part, ray, hit) : hits_geom(world, part, ray, hit);
    }
    if (found) {
        hit->body = row->handle;
        hit->point = eggs_vec3_add_scaled(ray.origin, ray.direction, hit->distance);
        hit->normal =
            eggs_vec3_scale(hit->normal, eggs_vec3_dot(hit->normal, ray.direction) > 0 ? -1 : 1);
    }
    return found;
}

bool eggs_rigid_ray(EggsRigid *world, EggsVec3 from, EggsVec3 to, const EggsRigidFilter *filter,
                    EggsRigidHit *hit) {
    if (!eggs_rigid_within(from, FARTHEST) || !eggs_rigid_within(to, FARTHEST)) {
        return false;
    }
    EggsRay ray = {from, eggs_vec3_normalize(eggs_vec3_sub(to, from))};
    EggsBox3 reach = {eggs_vec3_min(from, to), eggs_vec3_max(from, to)};
    EggsRigidHit nearest = {.distance = eggs_vec3_distance(from, to)};
    eggs_rigid_lock();
    for (int i = 0; i < world->rows.count; i++) {
        const EggsRigidRow *row = &world->rows.items[i];
        if (eggs_rigid_boxes_meet(&row->bounds, &reach) && passes(row, filter)) {
            eggs_rigid_ray_row(world, row, ray, &nearest);
        }
    }
    eggs_rigid_unlock();
    if (hit && nearest.body.generation) {
        *hit = nearest;
    }
    return nearest.body.generation != 0;
}

static bool overlaps(EggsRigidPart *probe, const EggsRigidRow *row) {
    for (int i = 0; i < row->parts.count; i++) {
        dContactGeom point;
        if (eggs_rigid_collide_parts(probe, &row->parts.items[i], &point, 1)) {
            return true;
        }
    }
    return false;
}

int eggs_rigid_overlap(EggsRigid *world, const EggsRigidShape *shape, const EggsRigidFilter *filter,
                       EggsRigidBody *bodies, int capacity) {
    if (!eggs_rigid_shape_check(shape, EGGS_RIGID_MAX_SIZE, NULL) ||
        shape->kind >= EGGS_RIGID_MESH) {
        return 0;
    }
    int count = 0;
    eggs_rigid_lock();
    EggsRigidPart probe = eggs_rigid_probe(world, shape);
    for (int i = 0; i < world->rows.count; i++) {
        const EggsRigidRow *row = &world->rows.items[i];
        if (passes(row, filter) && overlaps(&probe, row)) {
            if (count < capacity) {
                bodies[count] = row->handle;
            }
            count++;
        }
    }
    eggs_rigid_unlock();
    return count;
}

int eggs_rigid_radial_impulse(EggsRigid *world, EggsVec3 center, float radius, float impulse,
                              const EggsRigidFilter *filter) {
    int count = 0;
    for (int i = 0; i < world->rows.count; i++) {
        const EggsRigidRow *row = &world->rows.items[i];
        if (!eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) || !passes(row, filter)) {
            continue;
        }
        EggsVec3 away = eggs_vec3_sub(eggs_rigid_position(world, row->handle), center);
        float distance = eggs_vec3_length(away);
        if (distance < radius) {
            away = distance > FLT_EPSILON ? eggs_vec3_normalize(away) : eggs_vec3(0, 1, 0);
            count += eggs_rigid_impulse(world, row->handle,
                                        eggs_vec3_scale(away, impulse * (1 - distance / radius)));
        }
    }
    return count;
}
