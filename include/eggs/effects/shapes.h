/* Shapes that last one frame. Each call copies what it needs into the draw list, and leaves out a
 * shape with a number that is not finite. Shapes of one picture are drawn together. */
#ifndef EGGS_EFFECTS_SHAPES_H
#define EGGS_EFFECTS_SHAPES_H

#include "eggs/effects/ink.h"
#include "eggs/geometry/spline.h"
#include "eggs/render/draw_list.h"

EGGS_BEGIN_C

#define EGGS_RIBBON_MAX_POINTS 65536
#define EGGS_TRAIL_POINTS 32

typedef struct EggsLineStyle {
    uint32_t from_defaults;
    EggsInk ink;
    float width;    /* 1.5 */
    bool in_pixels; /* the width is in pixels and not in metres; true */
    bool on_top;    /* nothing hides it */
} EggsLineStyle;

EggsLineStyle eggs_line_style_defaults(void);

/* A thin line, in the default style. */
void eggs_draw_line(EggsDrawList *list, EggsVec3 from, EggsVec3 to, EggsColor color);

/* `count` lines, each between two neighbours in `ends`. */
void eggs_draw_lines(EggsDrawList *list, const EggsVec3 *ends, int count,
                     const EggsLineStyle *style);

/* A closed outline, and a circle, that lie level at a height. */
void eggs_draw_outline(EggsDrawList *list, const EggsVec2 *points, int count, float height,
                       const EggsLineStyle *style);
void eggs_draw_circle(EggsDrawList *list, EggsVec3 center, float radius,
                      const EggsLineStyle *style);

typedef enum EggsFacing {
    EGGS_FACING_CAMERA,
    EGGS_FACING_UPRIGHT, /* turns to the camera about Y alone, as a tree would */
    EGGS_FACING_GROUND,  /* a ground plane, with north at its top. It may lie right on the floor */
    EGGS_FACING_FIXED    /* toward +Z, turned by `rotation` */
} EggsFacing;

typedef struct EggsBillboard {
    uint32_t from_defaults;
    EggsInk ink;
    EggsVec3 position; /* of its middle */
    EggsVec2 size;     /* 1 by 1 */
    EggsFacing facing;
    float angle; /* anticlockwise, in its own plane */
    EggsQuat rotation;
    EggsVec2 repeats; /* of the picture, across and down; 1 */
    EggsTextureAnimation animation;
    float softness; /* it fades over this many metres in front of solid things; 0 */
} EggsBillboard;

EggsBillboard eggs_billboard_defaults(void);
void eggs_draw_billboard(EggsDrawList *list, const EggsBillboard *billboard);

/* A smooth band. The picture runs along it, with its left at the first point. */
typedef struct EggsRibbon {
    uint32_t from_defaults;
    EggsInk ink;
    const EggsVec3 *points;
    /* With NULL it faces the camera. Otherwise it spans from each point to each of these, as a
     * blade's sweep does, and `width` is not used. */
    const EggsVec3 *edge_points;
    int count;
    EggsSplineKind spline; /* Catmull-Rom */
    int smoothness;        /* pieces from one point to the next, 1 to 64; 8 */
    float width;           /* 0.2 */
    float end_scale;       /* of the width at the last point; 1 */
    EggsColor end_tint;    /* multiplies the colour there; white */
    float repeats, scroll; /* of the picture along it, 1; and how far that has slid */
} EggsRibbon;

EggsRibbon eggs_ribbon_defaults(void);
void eggs_draw_ribbon(EggsDrawList *list, const EggsRibbon *ribbon);

/* Where something has lately been. It is a plain value; set `count` to 0 to cut it off. */
typedef struct EggsTrail {
    uint32_t from_defaults;
    float seconds; /* how long it lingers; 0.3 */

    int count;
    bool has_edge;
    EggsVec3 points[EGGS_TRAIL_POINTS], edge_points[EGGS_TRAIL_POINTS]; /* the newest first */
    float ages[EGGS_TRAIL_POINTS];
} EggsTrail;

EggsTrail eggs_trail_defaults(void);

/* Lets `seconds` pass, and leads the trail to `point`. A blade gives its tip as `edge_point`; for
 * anything else that is NULL. With a NULL `point` the trail only fades. */
void eggs_trail_update(EggsTrail *trail, const EggsVec3 *point, const EggsVec3 *edge_point,
                       float seconds);

/* Draws it as a ribbon in this style, whose points are not used, and fades it with age. */
void eggs_draw_trail(EggsDrawList *list, const EggsTrail *trail, const EggsRibbon *style);

EGGS_END_C

#endif
