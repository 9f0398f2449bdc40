/* Every kind of spline is turned, piece by piece, into a Bezier curve of degree three or less. */
#include "eggs/geometry/spline.h"

typedef struct Piece {
    EggsVec3 points[4];
    int degree;
    float t;    /* along the piece */
    float rate; /* how fast that grows with the whole spline's t */
} Piece;

/* Past each end lies the mirror image of the point beside it, which makes the curve end there. */
static EggsVec3 control_point(const EggsVec3 *points, int count, int index) {
    if (index < 0) {
        return eggs_vec3_lerp(points[1], points[0], 2);
    }
    return index < count ? points[index] : eggs_vec3_lerp(points[count - 2], points[count - 1], 2);
}

static Piece bezier_piece(const EggsVec3 *points, int count, int span, float place) {
    int first = span - span % 3;
    Piece piece = {.degree = count - 1 - first < 3 ? count - 1 - first : 3};
    for (int i = 0; i <= piece.degree; i++) {
        piece.points[i] = points[first + i];
    }
    piece.t = (place - (float)first) / (float)piece.degree;
    piece.rate = (float)(count - 1) / (float)piece.degree;
    return piece;
}

static Piece piece_at(EggsSplineKind kind, const EggsVec3 *points, int count, float t) {
    float place = eggs_clamp(t, 0, 1) * (float)(count - 1);
    int span = (int)place < count - 2 ? (int)place : count - 2;
    if (kind == EGGS_SPLINE_BEZIER) {
        return bezier_piece(points, count, span, place);
    }
    EggsVec3 before = control_point(points, count, span - 1);
    EggsVec3 from = points[span];
    EggsVec3 to = points[span + 1];
    EggsVec3 after = control_point(points, count, span + 2);
    Piece piece = {{from, to}, 1, place - (float)span, (float)(count - 1)};
    if (kind == EGGS_SPLINE_CATMULL_ROM) {
        piece.degree = 3;
        piece.points[1] = eggs_vec3_add_scaled(from, eggs_vec3_sub(to, before), 1.0f / 6);
        piece.points[2] = eggs_vec3_add_scaled(to, eggs_vec3_sub(from, after), 1.0f / 6);
        piece.points[3] = to;
    } else if (kind == EGGS_SPLINE_B_SPLINE) {
        piece.degree = 3;
        piece.points[0] = eggs_vec3_lerp(from, eggs_vec3_lerp(before, to, 0.5f), 1.0f / 3);
        piece.points[1] = eggs_vec3_lerp(from, to, 1.0f / 3);
        piece.points[2] = eggs_vec3_lerp(to, from, 1.0f / 3);
        piece.points[3] = eggs_vec3_lerp(to, eggs_vec3_lerp(from, after, 0.5f), 1.0f / 3);
    }
    return piece;
}

/* De Casteljau's steps, down to the line that touches the curve. */
static Piece reduce_to_line(Piece piece) {
    for (int degree = piece.degree; degree > 1; degree--) {
        for (int i = 0; i < degree; i++) {
            piece.points[i] = eggs_vec3_lerp(piece.points[i], piece.points[i + 1], piece.t);
        }
    }
    return piece;
}

EggsVec3 eggs_spline_point(EggsSplineKind kind, const EggsVec3 *points, int count, float t) {
    if (count < 2) {
        return count == 1 ? points[0] : eggs_vec3(0, 0, 0);
    }
    Piece line = reduce_to_line(piece_at(kind, points, count, t));
    return eggs_vec3_lerp(line.points[0], line.points[1], line.t);
}

EggsVec3 eggs_spline_tangent(EggsSplineKind kind, const EggsVec3 *points, int count, float t) {
    if (count < 2) {
        return eggs_vec3(0, 0, 0);
    }
    Piece line = reduce_to_line(piece_at(kind, points, count, t));
    return eggs_vec3_scale(eggs_vec3_sub(line.points[1], line.points[0]),
                           (float)line.degree * line.rate);
}

void eggs_spline_sample(EggsSplineKind kind, const EggsVec3 *points, int count, EggsVec3 *samples,
                        int sample_count) {
    for (int i = 0; i < sample_count; i++) {
        float t = i > 0 ? (float)i / (float)(sample_count - 1) : 0;
        samples[i] = eggs_spline_point(kind, points, count, t);
    }
}
