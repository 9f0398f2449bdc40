/* Lists contacts, when they are asked for. The solver keeps no record of them, so a horde that
 * reports none pays nothing. Bodies are taken to have moved in straight lines during the step. */
#include "crowd/plane.h"
#include "crowd/state.h"

typedef struct Search {
    EggsCrowd *crowd;
    int slot;
} Search;

/* How a body's centre lies from a point of another shape, at some fraction of the step. */
typedef struct Approach {
    EggsVec2 offset;
    float fraction;
} Approach;

static bool within(EggsVec2 offset, float touching) {
    float reach = touching + EGGS_CROWD_CONTACT_GAP;
    return eggs_plane_square(offset) <= reach * reach;
}

static EggsContact make_contact(const EggsCrowd *crowd, int slot, Approach approach, float touching,
                                EggsVec2 fallback_normal) {
    const EggsCrowdBodyState *body = &crowd->bodies.items[slot];
    float distance = eggs_vec2_length(approach.offset);
    EggsVec2 center = eggs_vec2_lerp(body->position, body->previous, 1 - approach.fraction);
    EggsContact contact = {.a = eggs_crowd_body_shape(crowd, slot), .sensor = body->sensor};
    contact.normal =
        distance > 0 ? eggs_vec2_scale(approach.offset, 1 / distance) : fallback_normal;
    contact.depth = touching - distance;
    contact.point = eggs_vec2_add_scaled(center, contact.normal, contact.depth - body->radius);
    return contact;
}

static void test_body(void *user, int other_slot) {
    const Search *search = user;
    EggsCrowd *crowd = search->crowd;
    const EggsCrowdBodyState *body = &crowd->bodies.items[search->slot];
    const EggsCrowdBodyState *other = &crowd->bodies.items[other_slot];
    bool listed_by_other = other_slot <= search->slot && (other->report & body->layer);
    if (other_slot == search->slot || listed_by_other || !(body->report & other->layer) ||
        !eggs_crowd_layers_meet(body->layer, body->mask, other->layer, other->mask)) {
        return;
    }
    const float touching = body->radius + other->radius;
    Approach approach = {eggs_vec2_sub(body->position, other->position), 1};
    if (!within(approach.offset, touching)) {
        EggsVec2 before = eggs_vec2_sub(body->previous, other->previous);
        EggsVec2 run = eggs_vec2_sub(approach.offset, before);
        approach.fraction = eggs_plane_nearest_fraction(before, run, eggs_vec2(0, 0));
        approach.offset = eggs_vec2_add_scaled(before, run, approach.fraction);
        if (!within(approach.offset, touching) || within(before, touching)) {
            return;
        }
    }
    EggsContact contact = make_contact(crowd, search->slot, approach, touching, eggs_vec2(1, 0));
    contact.b = eggs_crowd_body_shape(crowd, other_slot);
    contact.sensor |= other->sensor;
    EGGS_ARRAY_PUSH(&crowd->contacts, contact);
}

static EggsVec2 offset_from_edge(const EggsCrowdEdge *edge, EggsVec2 point) {
    EggsVec2 run = eggs_vec2_sub(edge->end, edge->start);
    return eggs_vec2_sub(point, eggs_plane_nearest(edge->start, run, point));
}

/* The nearest that the way from `before` to the origin comes to an edge that neither end touches.
 */
static Approach pass_edge(const EggsCrowdEdge *edge, EggsVec2 before) {
    const EggsVec2 now = {0, 0};
    double crossing = 0;
    if (eggs_plane_crosses(before, now, edge->start, edge->end, &crossing)) {
        return (Approach){now, (float)crossing};
    }
    const EggsVec2 corners[2] = {edge->start, edge->end};
    Approach approaches[2];
    for (int index = 0; index < 2; index++) {
        float fraction =
            eggs_plane_nearest_fraction(before, eggs_vec2_sub(now, before), corners[index]);
        EggsVec2 center = eggs_vec2_lerp(before, now, fraction);
        approaches[index] = (Approach){eggs_vec2_sub(center, corners[index]), fraction};
    }
    return approaches[eggs_plane_square(approaches[1].offset) <
                      eggs_plane_square(approaches[0].offset)];
}

/* Keeps one contact with each polygon: the deepest. */
static void add_polygon_contact(EggsCrowd *crowd, int first, EggsContact contact) {
    for (int index = first; index < crowd->contacts.count; index++) {
        EggsContact *earlier = &crowd->contacts.items[index];
        if (earlier->b.polygon.index == contact.b.polygon.index) {
            *earlier = contact.depth > earlier->depth ? contact : *earlier;
            return;
        }
    }
    EGGS_ARRAY_PUSH(&crowd->contacts, contact);
}

static void find_polygon_contacts(EggsCrowd *crowd, int slot) {
    const EggsCrowdBodyState *body = &crowd->bodies.items[slot];
    /* Only a sensor can have passed through a wall. */
    EggsVec2 before =
        body->sensor ? eggs_vec2_sub(body->previous, body->position) : eggs_vec2(0, 0);
    EggsCrowdEdges *edges = &crowd->scratch_edges;
    edges->count = 0;
    float reach = body->radius + EGGS_CROWD_CONTACT_GAP + eggs_vec2_length(before);
    eggs_crowd_gather_edges(crowd, body->position, reach, body->layer, body->mask, edges);
    const int first = crowd->contacts.count;
    for (int index = 0; index < edges->count; index++) {
        const EggsCrowdEdge *edge = &edges->items[index];
        EggsCrowdShape polygon = eggs_crowd_polygon_shape(crowd, edge->polygon);
        Approach approach = {offset_from_edge(edge, eggs_vec2(0, 0)), 1};
        if (!within(approach.offset, body->radius) &&
            !within(offset_from_edge(edge, before), body->radius)) {
            approach = pass_edge(edge, before);
        }
        if (within(approach.offset, body->radius) && (body->report & polygon.layer)) {
            EggsVec2 normal = eggs_plane_normal(eggs_vec2_sub(edge->end, edge->start));
            normal = eggs_vec2_scale(normal, eggs_vec2_dot(normal, before) < 0 ? -1 : 1);
            EggsContact contact = make_contact(crowd, slot, approach, body->radius, normal);
            contact.b = polygon;
            add_polygon_contact(crowd, first, contact);
        }
    }
}

static void find_contacts(EggsCrowd *crowd) {
    crowd->contacts.count = 0;
    for (int place = 0; place < crowd->live_bodies.count; place++) {
        Search search = {crowd, crowd->live_bodies.items[place]};
        const EggsCrowdBodyState *body = &crowd->bodies.items[search.slot];
        if (body->report) {
            EggsBox2 box = eggs_plane_box(body->previous, body->position,
                                          body->radius + EGGS_CROWD_CONTACT_GAP);
            eggs_crowd_visit_sorted(crowd, box, test_body, &search);
            eggs_crowd_visit_loose(crowd, test_body, &search);
            find_polygon_contacts(crowd, search.slot);
        }
    }
}

EggsContacts eggs_crowd_contacts(EggsCrowd *crowd) {
    if (!crowd->contacts_found) {
        find_contacts(crowd);
        crowd->contacts_found = true;
    }
    return (EggsContacts){crowd->contacts.items, crowd->contacts.count};
}
