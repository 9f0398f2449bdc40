/* Finding the pairs that touch, for the solver and for the game. */
#include "rigid/world.h"

#define LEAST_BOUNCING_SPEED 0.5 /* metres a second */

bool eggs_rigid_may_meet(const EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b) {
    return a != b && a->body && b->body && eggs_rigid_boxes_meet(&a->bounds, &b->bounds) &&
           (a->desc.layer & b->desc.mask) && (b->desc.layer & a->desc.mask) &&
           !eggs_rigid_kept_apart(world, a, b);
}

static int compare_bodies(EggsRigidBody a, EggsRigidBody b) {
    if (a.index != b.index) {
        return a.index < b.index ? -1 : 1;
    }
    return (a.generation > b.generation) - (a.generation < b.generation);
}

static int compare(const EggsRigidContact *left, const EggsRigidContact *right) {
    int first = compare_bodies(left->a, right->a);
    return first ? first : compare_bodies(left->b, right->b);
}

static int place_of(const EggsRigidContactList *list, const EggsRigidContact *contact) {
    int low = 0;
    for (int high = list->count; low < high;) {
        int middle = (low + high) / 2;
        if (compare(&list->items[middle], contact) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The first touch of a step counts: it has the speed of the blow. */
void eggs_rigid_note(EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b,
                     const dContactGeom *point) {
    bool swapped = b->desc.sensor || (!a->desc.sensor && b->handle.index < a->handle.index);
    const EggsRigidRow *first = swapped ? b : a;
    const EggsRigidRow *second = swapped ? a : b;
    EggsRigidContact contact = {
        .a = first->handle,
        .b = second->handle,
        .a_user = first->desc.user,
        .b_user = second->desc.user,
        .sensor = first->desc.sensor,
        .point = eggs_from_ode(point->pos),
        .normal = eggs_vec3_scale(eggs_from_ode(point->normal), swapped ? -1 : 1)};
    EggsRigidContactList *found = &world->found;
    int place = place_of(found, &contact);
    if (found->count >= EGGS_RIGID_MOST_TOUCHES ||
        (place < found->count && compare(&found->items[place], &contact) == 0)) {
        return;
    }
    EggsVec3 closing = eggs_vec3_sub(eggs_rigid_point_velocity(second, contact.point),
                                     eggs_rigid_point_velocity(first, contact.point));
    contact.speed = eggs_max(eggs_vec3_dot(closing, contact.normal), 0);
    (void)EGGS_ARRAY_ADD(found);
    memmove(&found->items[place + 1], &found->items[place],
            (size_t)(found->count - 1 - place) * sizeof contact);
    found->items[place] = contact;
}

/* A character stops what is lighter than itself. What is heavier shoves it, in its own step. */
static bool gives_way(const EggsRigidRow *character, const EggsRigidRow *other) {
    return eggs_rigid_is(character, EGGS_RIGID_CHARACTER) &&
           (other->desc.mass > character->desc.mass ||
            eggs_rigid_body_equal(character->walker.ground, other->handle));
}

static dBodyID solved_body(const EggsRigidRow *row) {
    bool travels = eggs_rigid_is(row, EGGS_RIGID_MOVED) && dBodyIsEnabled(row->body);
    return travels || eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) ? row->body : NULL;
}

static void push_apart(EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b,
                       const dContactGeom *points, int count) {
    dContact contact = {.surface = {.mode = dContactApprox1,
                                    .mu = sqrtf(a->desc.friction * b->desc.friction),
                                    .bounce = eggs_max(a->desc.bounce, b->desc.bounce),
                                    .bounce_vel = LEAST_BOUNCING_SPEED}};
    contact.surface.mode |= contact.surface.bounce > 0 ? dContactBounce : 0;
    for (int i = 0; i < count; i++) {
        contact.geom = points[i];
        dJointAttach(dJointCreateContact(world->ode, world->touches, &contact), solved_body(a),
                     solved_body(b));
    }
}

static bool senses(const EggsRigidRow *sensor, const EggsRigidRow *other) {
    return sensor->desc.sensor && !other->desc.sensor && !eggs_rigid_is(other, EGGS_RIGID_STATIC);
}

static void try_pair(EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b) {
    bool solid = !a->desc.sensor && !b->desc.sensor &&
                 (eggs_rigid_is(a, EGGS_RIGID_DYNAMIC) || eggs_rigid_is(b, EGGS_RIGID_DYNAMIC));
    if (!(solid || senses(a, b) || senses(b, a)) || !eggs_rigid_may_meet(world, a, b)) {
        return;
    }
    dContactGeom points[EGGS_RIGID_MAX_POINTS];
    int count = eggs_rigid_collide(a, b, points);
    world->tries_left--;
    world->touches_left -= count;
    if (count > 0) {
        eggs_rigid_note(world, a, b, &points[0]);
    }
    if (count > 0 && solid && !gives_way(a, b) && !gives_way(b, a)) {
        push_apart(world, a, b, points, count);
    }
}

/* By insertion, since little changes from one step to the next. */
static void sort_rows(EggsRigid *world) {
    const EggsRigidRow *rows = world->rows.items;
    int *order = world->order.items;
    for (int next = 1; next < world->order.count; next++) {
        int index = order[next];
        int place = next;
        for (; place > 0 && rows[order[place - 1]].bounds.min.x > rows[index].bounds.min.x;
             place--) {
            order[place] = order[place - 1];
        }
        order[place] = index;
    }
}

void eggs_rigid_find_touches(EggsRigid *world) {
    sort_rows(world);
    world->tries_left = EGGS_RIGID_MOST_TRIES;
    world->touches_left = EGGS_RIGID_MOST_TOUCHES;
    for (int i = 0; i < world->order.count && world->tries_left > 0 && world->touches_left > 0;
         i++) {
        const EggsRigidRow *a = &world->rows.items[world->order.items[i]];
        for (int j = i + 1; j < world->order.count && a->body; j++) {
            const EggsRigidRow *b = &world->rows.items[world->order.items[j]];
            if (b->bounds.min.x > a->bounds.max.x) {
                break;
            }
            if (a->active || b->active) {
                try_pair(world, a, b);
            }
        }
    }
}

/* A pair at rest is not looked at, and still touches. */
static bool rests(const EggsRigid *world, const EggsRigidContact *contact) {
    const EggsRigidRow *a = eggs_rigid_row(world, contact->a);
    const EggsRigidRow *b = eggs_rigid_row(world, contact->b);
    return a && b && !a->active && !b->active;
}

void eggs_rigid_publish_contacts(EggsRigid *world) {
    EggsRigidContactList before = world->contacts;
    const EggsRigidContactList *found = &world->found;
    world->merged.count = 0;
    for (int old = 0, fresh = 0; old < before.count || fresh < found->count;) {
        if (old < before.count && before.items[old].phase == EGGS_RIGID_ENDED) {
            old++;
            continue;
        }
        int order = old == before.count ? 1 : -1;
        if (old < before.count && fresh < found->count) {
            order = compare(&before.items[old], &found->items[fresh]);
        }
        EggsRigidContact contact = order < 0 ? before.items[old] : found->items[fresh++];
        if (order > 0) {
            contact.phase = EGGS_RIGID_BEGAN;
        } else {
            contact.phase =
                order == 0 || rests(world, &contact) ? EGGS_RIGID_STAYS : EGGS_RIGID_ENDED;
            old++;
        }
        EGGS_ARRAY_PUSH(&world->merged, contact);
    }
    world->contacts = world->merged;
    world->merged = before;
    world->found.count = 0;
}

EggsRigidContacts eggs_rigid_contacts(const EggsRigid *world) {
    return (EggsRigidContacts){world->contacts.items, world->contacts.count};
}
