/* The geometry of points, segments and boxes that the crowd's files share. */
#ifndef EGGS_CROWD_PLANE_H
#define EGGS_CROWD_PLANE_H

#include "eggs/core/math.h"

static inline float eggs_plane_square(EggsVec2 vector) {
    return eggs_vec2_dot(vector, vector);
}

/* The box of two points, grown by `margin` on every side. */
static inline EggsBox2 eggs_plane_box(EggsVec2 a, EggsVec2 b, float margin) {
    EggsVec2 growth = {margin, margin};
    return (EggsBox2){eggs_vec2_sub(eggs_vec2_min(a, b), growth),
                      eggs_vec2_add(eggs_vec2_max(a, b), growth)};
}

static inline bool eggs_plane_boxes_meet(EggsBox2 a, EggsBox2 b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/* The fraction of the way along `run`, from `start`, that is nearest to `point`. */
static inline float eggs_plane_nearest_fraction(EggsVec2 start, EggsVec2 run, EggsVec2 point) {
    float square = eggs_plane_square(run);
    float along = eggs_vec2_dot(eggs_vec2_sub(point, start), run);
    return square > 0 ? eggs_clamp(along / square, 0, 1) : 0;
}

static inline EggsVec2 eggs_plane_nearest(EggsVec2 start, EggsVec2 run, EggsVec2 point) {
    return eggs_vec2_add_scaled(start, run, eggs_plane_nearest_fraction(start, run, point));
}

/* A unit vector across `run`. */
static inline EggsVec2 eggs_plane_normal(EggsVec2 run) {
    return eggs_plane_square(run) > 0 ? eggs_vec2_normalize(eggs_vec2(run.y, -run.x))
                                      : eggs_vec2(1, 0);
}

/* Which side of the line from `a` to `b` the point is on, as twice the triangle's area. Doubles
 * keep the sign right for a long edge. */
static inline double eggs_plane_side(EggsVec2 a, EggsVec2 b, EggsVec2 point) {
    return ((double)b.x - a.x) * ((double)point.y - a.y) -
           ((double)b.y - a.y) * ((double)point.x - a.x);
}

/* Whether the way from `from` to `to` reaches the edge, and at what fraction. A way that starts on
 * the edge's line does not. Neighbouring edges judge the corner they share alike, so nothing slips
 * between them. */
static inline bool eggs_plane_crosses(EggsVec2 from, EggsVec2 to, EggsVec2 a, EggsVec2 b,
                                      double *fraction) {
    double before = eggs_plane_side(a, b, from);
    double after = eggs_plane_side(a, b, to);
    if (before == 0 || before * after > 0 ||
        eggs_plane_side(from, to, a) * eggs_plane_side(from, to, b) > 0) {
        return false;
    }
    *fraction = before / (before - after);
    return true;
}

/* Shortens a segment to its part inside a box. Returns false if there is none. */
static inline bool eggs_plane_clip(EggsVec2 *from, EggsVec2 *to, EggsBox2 box) {
    const double start[2] = {from->x, from->y};
    const double run[2] = {to->x - start[0], to->y - start[1]};
    const double low[2] = {box.min.x, box.min.y};
    const double high[2] = {box.max.x, box.max.y};
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; axis++) {
        if (run[axis] != 0) {
            double first = (low[axis] - start[axis]) / run[axis];
            double second = (high[axis] - start[axis]) / run[axis];
            enter = fmax(enter, fmin(first, second));
            leave = fmin(leave, fmax(first, second));
        } else if (start[axis] < low[axis] || start[axis] > high[axis]) {
            return false;
        }
    }
    if (enter > leave) {
        return false;
    }
    if (leave < 1) {
        *to = eggs_vec2((float)(start[0] + run[0] * leave), (float)(start[1] + run[1] * leave));
    }
    *from = eggs_vec2((float)(start[0] + run[0] * enter), (float)(start[1] + run[1] * enter));
    return true;
}

#endif
