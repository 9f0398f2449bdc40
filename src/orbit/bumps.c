/* Planets meet as spheres. */
#include "eggs/geometry/box.h"
#include "orbit/world.h"

#include <stdlib.h>

static EggsBox3 box_of(const EggsOrbiter *body) {
    const float rounding = 0.125f; /* of a float, as far out as a body can be */
    EggsVec3 center = narrow(body->position);
    return eggs_box3_expand((EggsBox3){center, center}, body->planet.desc.radius + rounding);
}

static double lightness(const EggsOrbiter *body) {
    return eggs_orbiter_is_free(body) ? 1.0 / body->planet.desc.mass : 0;
}

static void bump(EggsOrbit *world, EggsOrbiter *a, EggsOrbiter *b) {
    Precise apart = minus(a->position, b->position);
    double overlap = (double)a->planet.desc.radius + b->planet.desc.radius - length(apart);
    if (overlap <= 0) {
        return;
    }
    Precise normal = direction(apart);
    double share = lightness(a) / (lightness(a) + lightness(b));
    a->position = plus(a->position, normal, overlap * share);
    b->position = plus(b->position, normal, overlap * (share - 1));
    double closing = dot(minus(b->velocity, a->velocity), normal);
    if (closing <= 0) {
        return;
    }
    double change = closing * (1 + eggs_max(a->planet.desc.bounce, b->planet.desc.bounce));
    a->velocity = plus(a->velocity, normal, change * share);
    b->velocity = plus(b->velocity, normal, change * (share - 1));
    EggsVec3 point = narrow(plus(b->position, normal, b->planet.desc.radius));
    EGGS_ARRAY_PUSH(&world->contacts, (EggsOrbitContact){a->handle, b->handle, point,
                                                         narrow(normal), (float)closing});
}

static int compare(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

/* Sorted, because the tree's order depends on its history, which predictions add to. */
static void bump_neighbours(EggsOrbit *world, EggsOrbiter *body) {
    EGGS_ARRAY_RESERVE(&world->found, world->bodies.count);
    int count =
        eggs_octree_in_box(world->tree, box_of(body), world->found.items, world->bodies.count);
    qsort(world->found.items, (size_t)count, sizeof *world->found.items, compare);
    for (int i = 0; i < count; i++) {
        EggsOrbiter *other = &world->bodies.items[world->places.items[world->found.items[i]]];
        if (eggs_orbiter_is_solid(other) && (other > body || !eggs_orbiter_is_free(other))) {
            bump(world, body, other);
        }
    }
}

static void move_boxes(EggsOrbit *world) {
    for (int i = 0; i < world->bodies.count; i++) {
        const EggsOrbiter *body = &world->bodies.items[i];
        if (!body->walks) {
            eggs_octree_move(world->tree, body->planet.item, box_of(body));
        }
    }
}

void eggs_orbit_bump(EggsOrbit *world) {
    bool moved = false;
    for (int i = 0; i < world->bodies.count; i++) {
        EggsOrbiter *body = &world->bodies.items[i];
        if (!eggs_orbiter_is_solid(body) || !eggs_orbiter_is_free(body)) {
            continue;
        }
        if (!moved) {
            move_boxes(world);
            moved = true;
        }
        bump_neighbours(world, body);
    }
}
