#include "eggs/geometry/box.h"

#include <float.h>

EggsBox2 eggs_box2_empty(void) {
    return (EggsBox2){{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
}

bool eggs_box2_is_empty(EggsBox2 box) {
    return !(box.min.x <= box.max.x && box.min.y <= box.max.y);
}

EggsBox2 eggs_box2_from_points(const EggsVec2 *points, int count) {
    EggsBox2 box = eggs_box2_empty();
    for (int i = 0; i < count; i++) {
        box.min = eggs_vec2_min(box.min, points[i]);
        box.max = eggs_vec2_max(box.max, points[i]);
    }
    return box;
}

EggsBox2 eggs_box2_add_point(EggsBox2 box, EggsVec2 point) {
    return eggs_box2_union(box, (EggsBox2){point, point});
}

EggsBox2 eggs_box2_union(EggsBox2 a, EggsBox2 b) {
    if (eggs_box2_is_empty(a)) {
        return b;
    }
    if (eggs_box2_is_empty(b)) {
        return a;
    }
    return (EggsBox2){eggs_vec2_min(a.min, b.min), eggs_vec2_max(a.max, b.max)};
}

EggsBox2 eggs_box2_expand(EggsBox2 box, float margin) {
    if (eggs_box2_is_empty(box)) {
        return box;
    }
    EggsVec2 step = {margin, margin};
    return (EggsBox2){eggs_vec2_sub(box.min, step), eggs_vec2_add(box.max, step)};
}

EggsVec2 eggs_box2_center(EggsBox2 box) {
    if (eggs_box2_is_empty(box)) {
        return eggs_vec2(0, 0);
    }
    return eggs_vec2_add_scaled(eggs_vec2_scale(box.min, 0.5f), box.max, 0.5f);
}

EggsVec2 eggs_box2_size(EggsBox2 box) {
    return eggs_box2_is_empty(box) ? eggs_vec2(0, 0) : eggs_vec2_sub(box.max, box.min);
}

bool eggs_box2_contains(EggsBox2 box, EggsVec2 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
           point.y <= box.max.y;
}

bool eggs_box2_overlaps(EggsBox2 a, EggsBox2 b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
           !eggs_box2_is_empty(a) && !eggs_box2_is_empty(b);
}

EggsBox3 eggs_box3_empty(void) {
    return (EggsBox3){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
}

bool eggs_box3_is_empty(EggsBox3 box) {
    return !(box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z);
}

EggsBox3 eggs_box3_from_points(const EggsVec3 *points, int count) {
    EggsBox3 box = eggs_box3_empty();
    for (int i = 0; i < count; i++) {
        box.min = eggs_vec3_min(box.min, points[i]);
        box.max = eggs_vec3_max(box.max, points[i]);
    }
    return box;
}

EggsBox3 eggs_box3_add_point(EggsBox3 box, EggsVec3 point) {
    return eggs_box3_union(box, (EggsBox3){point, point});
}

EggsBox3 eggs_box3_union(EggsBox3 a, EggsBox3 b) {
    if (eggs_box3_is_empty(a)) {
        return b;
    }
    if (eggs_box3_is_empty(b)) {
        return a;
    }
    return (EggsBox3){eggs_vec3_min(a.min, b.min), eggs_vec3_max(a.max, b.max)};
}

EggsBox3 eggs_box3_expand(EggsBox3 box, float margin) {
    if (eggs_box3_is_empty(box)) {
        return box;
    }
    EggsVec3 step = {margin, margin, margin};
    return (EggsBox3){eggs_vec3_sub(box.min, step), eggs_vec3_add(box.max, step)};
}

EggsVec3 eggs_box3_center(EggsBox3 box) {
    if (eggs_box3_is_empty(box)) {
        return eggs_vec3(0, 0, 0);
    }
    return eggs_vec3_add_scaled(eggs_vec3_scale(box.min, 0.5f), box.max, 0.5f);
}

EggsVec3 eggs_box3_size(EggsBox3 box) {
    return eggs_box3_is_empty(box) ? eggs_vec3(0, 0, 0) : eggs_vec3_sub(box.max, box.min);
}

bool eggs_box3_contains(EggsBox3 box, EggsVec3 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
           point.y <= box.max.y && point.z >= box.min.z && point.z <= box.max.z;
}

bool eggs_box3_overlaps(EggsBox3 a, EggsBox3 b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
           a.min.z <= b.max.z && b.min.z <= a.max.z && !eggs_box3_is_empty(a) &&
           !eggs_box3_is_empty(b);
}

EggsVec3 eggs_box3_corner(EggsBox3 box, int corner) {
    return eggs_vec3(corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                     corner & 4 ? box.max.z : box.min.z);
}

/* Adds the least and the most that one column of the matrix can contribute. */
static void add_column(EggsBox3 *box, const float *column, float low, float high) {
    EggsVec3 axis = {column[0], column[1], column[2]};
    EggsVec3 from = eggs_vec3_scale(axis, low);
    EggsVec3 to = eggs_vec3_scale(axis, high);
    box->min = eggs_vec3_add(box->min, eggs_vec3_min(from, to));
    box->max = eggs_vec3_add(box->max, eggs_vec3_max(from, to));
}

EggsBox3 eggs_box3_transform(EggsBox3 box, EggsMat4 matrix) {
    if (eggs_box3_is_empty(box)) {
        return box;
    }
    EggsVec3 position = {matrix.m[12], matrix.m[13], matrix.m[14]};
    EggsBox3 result = {position, position};
    add_column(&result, &matrix.m[0], box.min.x, box.max.x);
    add_column(&result, &matrix.m[4], box.min.y, box.max.y);
    add_column(&result, &matrix.m[8], box.min.z, box.max.z);
    return result;
}
