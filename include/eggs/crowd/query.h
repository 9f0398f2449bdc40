/* Contacts, overlaps and rays. All see the crowd as it is now, with every change since the step. */
#ifndef EGGS_CROWD_QUERY_H
#define EGGS_CROWD_QUERY_H

#include "eggs/crowd/body.h"
#include "eggs/crowd/polygon.h"

EGGS_BEGIN_C

/* Shapes this near each other, in metres, are in contact. */
#define EGGS_CROWD_CONTACT_GAP 0.01f

/* A body or a polygon: the other handle is zeroed, so test `body.generation`. */
typedef struct EggsCrowdShape {
    EggsBody body;
    EggsCrowdPolygon polygon;
    uint32_t layer;
    uint64_t user;
} EggsCrowdShape;

typedef struct EggsContact {
    EggsCrowdShape a; /* always a body, and one whose `report` names the layer of `b` */
    EggsCrowdShape b;
    EggsVec2 point;  /* on the surface of `b` */
    EggsVec2 normal; /* of length 1, from `b` toward `a` */
    float depth;     /* of the overlap; below 0 for a gap */
    bool sensor;     /* one of the two is a sensor */
} EggsContact;

typedef struct EggsContacts {
    const EggsContact *items;
    int count;
} EggsContacts;

/* Each pair, once, that touches after the last step or that passed through each other during it.
 * The first call after a step finds them, at a cost that follows the bodies with a `report`. The
 * array belongs to the crowd and stays as it is until the next step, so bodies may be added and
 * removed while it is read. */
EggsContacts eggs_crowd_contacts(EggsCrowd *crowd);

/* What a query looks for. NULL stands for the defaults. */
typedef struct EggsCrowdFilter {
    uint32_t from_defaults;
    uint32_t mask;   /* the layers to find; all */
    bool bodies;     /* true: bodies that are not sensors */
    bool sensors;    /* false */
    bool polygons;   /* true */
    EggsBody ignore; /* such as the one who shoots; none */
} EggsCrowdFilter;

EggsCrowdFilter eggs_crowd_filter_defaults(void);

/* These write up to `capacity` of the shapes that overlap a region, and return how many there are
 * in all, so a capacity of 0 asks whether a spot is free. A region with NaN in it finds nothing. */
int eggs_crowd_overlap_circle(const EggsCrowd *crowd, EggsVec2 center, float radius,
                              const EggsCrowdFilter *filter, EggsCrowdShape *shapes, int capacity);
int eggs_crowd_overlap_box(const EggsCrowd *crowd, EggsBox2 box, const EggsCrowdFilter *filter,
                           EggsCrowdShape *shapes, int capacity);

typedef struct EggsCrowdHit {
    EggsCrowdShape shape;
    EggsVec2 point;
    EggsVec2 normal; /* of length 1, against the ray */
    float distance;  /* in metres, from the ray's start */
} EggsCrowdHit;

/* Finds the first thing on the way from `from` to `to`; `hit` may be NULL. A ray does not hit a
 * body that it starts in, and hits a polygon's outline from either side. One with NaN in it misses.
 */
bool eggs_crowd_ray(const EggsCrowd *crowd, EggsVec2 from, EggsVec2 to,
                    const EggsCrowdFilter *filter, EggsCrowdHit *hit);

EGGS_END_C

#endif
