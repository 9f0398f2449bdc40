/* The character controller. A capsule moves in strides shorter than its radius, and after each is
 * put back out of what it entered: straight up out of ground, so that it never slides on a slope it
 * can walk, and sideways out of walls. */
#include "rigid/world.h"

#define STRIDE 0.4f /* of its radius */
#define MOST_STRIDES 64
#define ROUNDS 8
#define SLOP 1e-4f        /* metres of overlap that count as none */
#define STUCK_DEPTH 0.02f /* metres */
#define EDGE_INSET 0.02f  /* how far past an edge to look for its top, in metres */
#define LEDGE_NORMAL 0.3f /* in the air, it catches only an edge that is this much under it */
#define CEILING_NORMAL (-0.5f)
#define MOST_WEIGHT 10 /* times the mass of what it stands on, or pebbles would shoot away */

typedef struct Touch {
    const EggsRigidRow *row;
    EggsVec3 point, normal;
    float depth;
} Touch;

typedef struct Mover {
    EggsRigid *world;
    EggsRigidRow *row;
    EggsVec3 feet;
    EggsVec3 heading; /* its own velocity over the ground */
    float least_up;   /* the Y of the normal of the steepest ground */
    float floor;      /* the height from which steps are measured */
    bool grounded;    /* as the tick began */
    bool rising;
    Touch ground, pushed;
} Mover;

static void stand_at(Mover *mover, EggsVec3 feet) {
    const float far = EGGS_RIGID_MAX_COORDINATE;
    mover->feet = eggs_vec3(eggs_clamp(feet.x, -far, far), eggs_clamp(feet.y, -far, far),
                            eggs_clamp(feet.z, -far, far));
    dBodySetPosition(mover->row->body, mover->feet.x, mover->feet.y, mover->feet.z);
    eggs_rigid_place_parts(mover->row);
}

static Touch deepest_touch(const Mover *mover) {
    EggsRigid *world = mover->world;
    Touch deepest = {.depth = SLOP};
    for (int i = 0; i < world->rows.count; i++) {
        const EggsRigidRow *other = &world->rows.items[i];
        if (other->desc.sensor || !eggs_rigid_may_meet(world, mover->row, other)) {
            continue;
        }
        dContactGeom points[EGGS_RIGID_MAX_POINTS];
        int count = eggs_rigid_collide(mover->row, other, points);
        world->tries_left--;
        for (int j = 0; j < count; j++) {
            eggs_rigid_note(world, mover->row, other, &points[j]);
            if (points[j].depth > deepest.depth) {
                deepest = (Touch){other, eggs_from_ode(points[j].pos),
                                  eggs_from_ode(points[j].normal), (float)points[j].depth};
            }
        }
    }
    return deepest;
}

static EggsVec3 level_part(EggsVec3 vector) {
    return eggs_vec3(vector.x, 0, vector.z);
}

/* Lifts it onto the edge that it touches, if that has a top to walk on within a step. */
static bool climb(Mover *mover, Touch touch) {
    const EggsRigidBodyDesc *desc = &mover->row->desc;
    EggsVec3 out = eggs_vec3_normalize(level_part(touch.normal));
    if (mover->rising || touch.normal.y < (mover->grounded ? -SLOP : LEDGE_NORMAL) ||
        eggs_vec3_dot(mover->heading, out) > 0) {
        return false;
    }
    float radius = desc->shape.radius;
    float gap = eggs_max(radius - touch.depth, 0) * eggs_vec3_length(level_part(touch.normal));
    EggsRay down = {eggs_vec3_add_scaled(mover->feet, out, -gap - EDGE_INSET), {0, -1, 0}};
    down.origin.y = (mover->grounded ? mover->floor : mover->feet.y) + desc->step_height + 0.001f;
    EggsRigidHit top = {.distance = down.origin.y - mover->feet.y};
    if (!eggs_rigid_ray_row(mover->world, touch.row, down, &top) ||
        top.normal.y < mover->least_up) {
        return false;
    }
    float height = top.point.y - radius + sqrtf(eggs_max(radius * radius - gap * gap, 0));
    if (height < mover->feet.y - EDGE_INSET) {
        return false;
    }
    mover->ground = (Touch){touch.row, top.point, top.normal};
    stand_at(mover, eggs_vec3(mover->feet.x, eggs_max(height, mover->feet.y + touch.depth),
                              mover->feet.z));
    return true;
}

/* A roof ends its rise. A loose body shares its momentum, so a hat does not stop a jump. */
static void bump_head(const Mover *mover, const EggsRigidRow *above) {
    EggsVec3 *flight = &mover->row->walker.flight;
    if (!eggs_rigid_is(above, EGGS_RIGID_DYNAMIC) || flight->y <= 0) {
        flight->y = eggs_min(flight->y, 0);
        return;
    }
    float mass = mover->row->desc.mass;
    float closing = flight->y - eggs_rigid_velocity(mover->world, above->handle).y;
    float impulse = eggs_max(closing, 0) * mass * above->desc.mass / (mass + above->desc.mass);
    eggs_rigid_impulse(mover->world, above->handle, eggs_vec3(0, impulse, 0));
    flight->y = eggs_max(flight->y - impulse / mass, 0);
}

static void slide(Mover *mover, Touch touch) {
    EggsVec3 out = touch.normal;
    if (out.y > 0 || (mover->grounded && out.y > -mover->least_up)) {
        out = level_part(out);
    }
    out = eggs_vec3_normalize(eggs_rigid_flatten(mover->row, out));
    const float least_share = 0.2f;
    float share = eggs_max(eggs_vec3_dot(out, touch.normal), least_share);
    stand_at(mover, eggs_vec3_add_scaled(mover->feet, out, touch.depth / share));
    EggsVec3 *flight = &mover->row->walker.flight;
    EggsVec3 wall = eggs_vec3_normalize(eggs_rigid_flatten(mover->row, level_part(touch.normal)));
    if (touch.normal.y < CEILING_NORMAL) {
        bump_head(mover, touch.row);
        return;
    }
    *flight = eggs_vec3_add_scaled(*flight, wall, -eggs_min(eggs_vec3_dot(*flight, wall), 0));
    if (eggs_rigid_is(touch.row, EGGS_RIGID_DYNAMIC) && eggs_vec3_dot(mover->heading, wall) < 0) {
        mover->pushed = (Touch){touch.row, touch.point, wall};
    }
}

static void stand_on(Mover *mover, Touch touch) {
    float radius = mover->row->desc.shape.radius;
    stand_at(mover, eggs_vec3_add(mover->feet, eggs_vec3(0, touch.depth / touch.normal.y, 0)));
    EggsVec3 center = eggs_vec3_add(mover->feet, eggs_vec3(0, radius, 0));
    mover->ground = touch;
    mover->ground.point = eggs_vec3_add_scaled(center, touch.normal, -radius);
}

/* Returns whether it came free. */
static bool come_free(Mover *mover) {
    for (int round = 0; round < ROUNDS; round++) {
        Touch touch = deepest_touch(mover);
        if (!touch.row) {
            return true;
        }
        if (touch.normal.y >= mover->least_up) {
            stand_on(mover, touch);
        } else if (!climb(mover, touch)) {
            slide(mover, touch);
        }
    }
    return deepest_touch(mover).depth < STUCK_DEPTH;
}

static void travel(Mover *mover, EggsVec3 way, bool until_ground) {
    float strides = ceilf(eggs_vec3_length(way) / (mover->row->desc.shape.radius * STRIDE));
    int count = (int)eggs_min(strides, MOST_STRIDES);
    for (int i = 0; i < count && !(until_ground && mover->ground.row); i++) {
        EggsVec3 before = mover->feet;
        stand_at(mover, eggs_vec3_add_scaled(before, way, 1 / (float)count));
        if (!come_free(mover)) {
            stand_at(mover, before);
            return;
        }
        if (mover->ground.row) {
            mover->floor = eggs_max(mover->floor, mover->feet.y);
        }
    }
}

static EggsVec3 foothold(const EggsRigidRow *ground, const EggsRigidWalker *walker) {
    dVector3 point;
    dBodyGetRelPointPos(ground->body, walker->foothold.x, walker->foothold.y, walker->foothold.z,
                        point);
    return eggs_from_ode(point);
}

static void ride(Mover *mover, const EggsRigidRow *ground) {
    EggsRigidWalker *walker = &mover->row->walker;
    EggsVec3 now = foothold(ground, walker);
    EggsVec3 carried = eggs_rigid_flatten(mover->row, eggs_vec3_sub(now, walker->stood_at));
    if (eggs_vec3_length(carried) > EGGS_RIGID_MAX_SPEED * EGGS_TICK_SECONDS) {
        mover->grounded = false;
        return;
    }
    walker->ground_pace = eggs_vec3_scale(carried, EGGS_TICKS_PER_SECOND);
    mover->floor = now.y;
    stand_at(mover, eggs_vec3_add(mover->feet, eggs_vec3(0, carried.y, 0)));
    travel(mover, level_part(carried), false);
}

/* Follows the ground down slopes and stairs. */
static void keep_footing(Mover *mover, float walked) {
    EggsVec3 before = mover->feet;
    float slope = sqrtf(1 - mover->least_up * mover->least_up) / mover->least_up;
    float reach = eggs_max(mover->row->desc.step_height, walked * slope) + EDGE_INSET;
    mover->ground.row = NULL;
    travel(mover, eggs_vec3(0, -reach, 0), true);
    if (!mover->ground.row) {
        stand_at(mover, before);
    }
}

static void push(const Mover *mover) {
    const EggsRigidRow *crate = mover->pushed.row;
    EggsVec3 way = eggs_vec3_scale(mover->pushed.normal, -1);
    EggsVec3 own = eggs_rigid_velocity(mover->world, crate->handle);
    float lag = eggs_vec3_dot(eggs_vec3_sub(mover->heading, own), way);
    float impulse = eggs_min(lag * crate->desc.mass, mover->row->desc.strength * EGGS_TICK_SECONDS);
    if (impulse > 0) {
        eggs_rigid_impulse(mover->world, crate->handle, eggs_vec3_scale(way, impulse));
    }
}

static void land(const Mover *mover) {
    EggsRigidWalker *walker = &mover->row->walker;
    EggsVec3 point = mover->ground.point;
    dVector3 local;
    dBodyGetPosRelPoint(mover->ground.row->body, point.x, point.y, point.z, local);
    walker->ground = mover->ground.row->handle;
    walker->foothold = eggs_from_ode(local);
    walker->stood_at = foothold(mover->ground.row, walker);
    walker->flight = eggs_vec3(0, 0, 0);
}

/* What gravity adds to its upward speed in a tick. */
static float pull(const Mover *mover) {
    return mover->world->gravity.y * mover->row->desc.gravity_scale * EGGS_TICK_SECONDS;
}

static void fly(Mover *mover) {
    EggsRigidWalker *walker = &mover->row->walker;
    float fall = pull(mover);
    EggsVec3 velocity = mover->heading;
    velocity.y = walker->flight.y + fall / 2;
    walker->flight.y += fall;
    mover->rising = velocity.y > 0;
    mover->grounded = false;
    mover->ground.row = NULL;
    travel(mover, eggs_vec3_scale(velocity, EGGS_TICK_SECONDS), false);
}

void eggs_rigid_step_character(EggsRigid *world, EggsRigidRow *row) {
    EggsRigidWalker *walker = &row->walker;
    const EggsRigidRow *ground = eggs_rigid_row(world, walker->ground);
    Mover mover = {.world = world,
                   .row = row,
                   .feet = eggs_from_ode(dBodyGetPosition(row->body)),
                   .heading = level_part(eggs_vec3_add(walker->walk, walker->flight)),
                   .least_up = eggs_cos(row->desc.max_slope) - SLOP,
                   .grounded = ground != NULL};
    walker->ground_pace = eggs_vec3(0, 0, 0);
    if (ground) {
        ride(&mover, ground);
    }
    come_free(&mover);
    if (mover.grounded && walker->flight.y <= 0 && pull(&mover) <= 0) {
        EggsVec3 way = eggs_vec3_scale(mover.heading, EGGS_TICK_SECONDS);
        travel(&mover, way, false);
        keep_footing(&mover, eggs_vec3_length(way));
    } else {
        fly(&mover);
    }
    if (mover.pushed.row) {
        push(&mover);
    }
    walker->ground = (EggsRigidBody){0};
    if (mover.ground.row && !mover.rising) {
        land(&mover);
    } else {
        eggs_rigid_set_velocity(world, row->handle,
                                eggs_vec3_add(walker->flight, level_part(walker->ground_pace)));
    }
}

void eggs_rigid_press_ground(EggsRigid *world, const EggsRigidRow *row) {
    const EggsRigidRow *ground = eggs_rigid_row(world, row->walker.ground);
    if (eggs_rigid_is(ground, EGGS_RIGID_DYNAMIC)) {
        EggsVec3 at = row->walker.foothold;
        float mass = eggs_min(row->desc.mass, ground->desc.mass * MOST_WEIGHT);
        dBodyEnable(ground->body);
        dBodyAddForceAtRelPos(ground->body, 0, world->gravity.y * mass, 0, at.x, at.y, at.z);
    }
}

EggsRigidBody eggs_rigid_ground(const EggsRigid *world, EggsRigidBody character) {
    const EggsRigidRow *row = eggs_rigid_row(world, character);
    return row && eggs_rigid_has(world, row->walker.ground) ? row->walker.ground
                                                            : (EggsRigidBody){0};
}
