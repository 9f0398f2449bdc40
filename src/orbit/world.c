#include "orbit/world.h"

#include "eggs/core/hash.h"
#include "orbit/work.h"

EggsOrbit *eggs_orbit_create(void) {
    EggsOrbit *world = EGGS_NEW(EggsOrbit, 1);
    world->tree = eggs_octree_create();
    return world;
}

void eggs_orbit_destroy(EggsOrbit *world) {
    if (!world) {
        return;
    }
    while (world->bodies.count > 0) {
        eggs_orbit_remove(world, world->bodies.items[world->bodies.count - 1].handle);
    }
    eggs_slots_free(&world->slots);
    eggs_octree_destroy(world->tree);
    EGGS_ARRAY_FREE(&world->places);
    EGGS_ARRAY_FREE(&world->bodies);
    EGGS_ARRAY_FREE(&world->contacts);
    EGGS_ARRAY_FREE(&world->trials);
    EGGS_ARRAY_FREE(&world->found);
    EGGS_ARRAY_FREE(&world->saved_bodies);
    EGGS_ARRAY_FREE(&world->saved_contacts);
    eggs_free(world);
}

EggsOrbiter *eggs_orbit_find(const EggsOrbit *world, EggsOrbitBody body) {
    return eggs_orbit_has(world, body) ? &world->bodies.items[world->places.items[body.index]]
                                       : NULL;
}

EggsOrbiter *eggs_orbit_find_planet(const EggsOrbit *world, EggsOrbitBody body) {
    EggsOrbiter *found = eggs_orbit_find(world, body);
    return found && !found->walks ? found : NULL;
}

EggsOrbiter *eggs_orbit_find_walker(const EggsOrbit *world, EggsOrbitBody body) {
    EggsOrbiter *found = eggs_orbit_find(world, body);
    return found && found->walks ? found : NULL;
}

EggsOrbiter *eggs_orbit_add(EggsOrbit *world, EggsError *error) {
    if (world->bodies.count == EGGS_ORBIT_MAX_BODIES) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "there may be %d planets and walkers",
                       EGGS_ORBIT_MAX_BODIES);
        return NULL;
    }
    EggsOrbiter *body = EGGS_ARRAY_ADD(&world->bodies);
    body->handle.index = eggs_slots_take(&world->slots, &body->handle.generation);
    EGGS_ARRAY_RESERVE(&world->places, (int)body->handle.index + 1);
    world->places.items[body->handle.index] = world->bodies.count - 1;
    return body;
}

static void let_go_of(EggsOrbiter *body, const EggsOrbiter *planet) {
    EggsOrbitBody *held = body->walks ? &body->walker.planet : &body->planet.desc.around;
    if (held->generation != planet->handle.generation || held->index != planet->handle.index) {
        return;
    }
    *held = (EggsOrbitBody){0};
    if (body->walks) {
        body->walker.standing = false;
    } else {
        body->planet.center = planet->position;
    }
}

bool eggs_orbit_remove(EggsOrbit *world, EggsOrbitBody body) {
    const EggsOrbiter *found = eggs_orbit_find(world, body);
    if (!found) {
        return false;
    }
    if (!found->walks) {
        for (int i = 0; i < world->bodies.count; i++) {
            let_go_of(&world->bodies.items[i], found);
        }
        eggs_planet_ground_destroy(found->planet.ground);
        eggs_octree_remove(world->tree, found->planet.item);
    }
    int place = world->places.items[body.index];
    EGGS_ARRAY_REMOVE(&world->bodies, place);
    eggs_slots_release(&world->slots, body.index);
    for (int i = place; i < world->bodies.count; i++) {
        world->places.items[world->bodies.items[i].handle.index] = i;
    }
    return true;
}

bool eggs_orbit_has(const EggsOrbit *world, EggsOrbitBody body) {
    return eggs_slots_live(&world->slots, body.index, body.generation);
}

bool eggs_orbit_step(EggsOrbit *world, float seconds) {
    if (!(seconds > 0 && seconds <= EGGS_ORBIT_MAX_STEP)) {
        return false;
    }
    world->contacts.count = 0;
    eggs_orbit_advance(world, seconds);
    eggs_orbit_bump(world);
    for (int i = 0; i < world->bodies.count; i++) {
        if (world->bodies.items[i].walks) {
            eggs_walker_step(world, &world->bodies.items[i], seconds);
        }
    }
    return true;
}

int64_t eggs_orbit_work(const EggsOrbit *world) {
    int64_t receivers = 0;
    for (int i = 0; i < world->bodies.count; i++) {
        receivers += world->bodies.items[i].walks || eggs_orbiter_is_free(&world->bodies.items[i]);
    }
    return (receivers + 1) * world->bodies.count;
}

EggsOrbitContacts eggs_orbit_contacts(const EggsOrbit *world) {
    return (EggsOrbitContacts){world->contacts.items, world->contacts.count};
}

uint64_t eggs_orbit_hash(const EggsOrbit *world, uint64_t hash) {
    for (int i = 0; i < world->bodies.count; i++) {
        const EggsOrbiter *body = &world->bodies.items[i];
        hash = eggs_hash_bytes(hash, &body->position, sizeof body->position);
        hash = eggs_hash_bytes(hash, &body->velocity, sizeof body->velocity);
        hash = eggs_hash_bytes(hash, &body->rotation, sizeof body->rotation);
        if (body->walks) {
            hash = eggs_hash_bytes(hash, &body->walker.wish, sizeof body->walker.wish);
            hash = eggs_hash_float(hash, body->walker.righting_now);
            hash = eggs_hash_int(hash, body->walker.standing);
        }
    }
    return hash;
}

EggsVec3 eggs_orbit_position(const EggsOrbit *world, EggsOrbitBody body) {
    const EggsOrbiter *found = eggs_orbit_find(world, body);
    return found ? narrow(found->position) : eggs_vec3(0, 0, 0);
}

EggsQuat eggs_orbit_rotation(const EggsOrbit *world, EggsOrbitBody body) {
    const EggsOrbiter *found = eggs_orbit_find(world, body);
    return found ? found->rotation : eggs_quat_identity();
}

EggsVec3 eggs_orbit_velocity(const EggsOrbit *world, EggsOrbitBody body) {
    const EggsOrbiter *found = eggs_orbit_find(world, body);
    return found ? narrow(found->velocity) : eggs_vec3(0, 0, 0);
}

uint64_t eggs_orbit_user(const EggsOrbit *world, EggsOrbitBody body) {
    const EggsOrbiter *found = eggs_orbit_find(world, body);
    return found ? found->user : 0;
}

bool eggs_orbit_set_velocity(EggsOrbit *world, EggsOrbitBody body, EggsVec3 velocity) {
    EggsOrbiter *found = eggs_orbit_find(world, body);
    if (!found || !(found->walks || eggs_orbiter_is_free(found)) ||
        !eggs_orbit_check_vector("velocity", velocity, EGGS_ORBIT_MAX_SPEED, NULL)) {
        return false;
    }
    found->velocity = widen(velocity);
    if (found->walks) {
        found->walker.standing = false;
    }
    return true;
}
