/* A view: a camera and the part of the screen that it fills. It is a plain value, and nothing here
 * needs a GPU. Screen points are pixels from the top left of the whole screen, whose size is
 * `screen`. */
#ifndef EGGS_CAMERA_VIEW_H
#define EGGS_CAMERA_VIEW_H

#include "eggs/core/transform.h"
#include "eggs/geometry/ray.h"

EGGS_BEGIN_C

#define EGGS_MAX_VIEWS 4

typedef enum EggsProjection {
    EGGS_PROJECTION_PERSPECTIVE,
    EGGS_PROJECTION_ORTHOGRAPHIC
} EggsProjection;

typedef struct EggsView {
    uint32_t from_defaults;
    EggsVec3 position;
    EggsQuat rotation; /* it looks along its own -Z, with its Y up */
    EggsProjection projection;
    float field_of_view; /* perspective: radians from bottom to top; 60 degrees */
    float height;        /* orthographic: metres from bottom to top; 10 */
    float near_distance; /* 0.1 */
    float far_distance;  /* 500 */
    EggsRect viewport;   /* in fractions of the screen; all of it */
} EggsView;

EggsView eggs_view_defaults(void);

/* Puts the camera at `position` and turns it to `target`, upright. Straight down, north is up. */
void eggs_view_look_at(EggsView *view, EggsVec3 position, EggsVec3 target);

/* Keeps the rotation, and sets the position, the distances and the height so that all of `bounds`
 * shows on this screen. */
void eggs_view_frame_box(EggsView *view, EggsBox3 bounds, EggsVec2 screen);

/* The viewport of one player among 1 to 4. Two sit side by side; of three, the first has the top
 * half; four take the quarters in reading order. */
EggsRect eggs_view_split(int index, int count);

/* The viewport in whole pixels. Neighbours neither overlap nor leave a gap. */
EggsRect eggs_view_pixels(const EggsView *view, EggsVec2 screen);

/* World to camera; camera to OpenGL's clip space; and both together. */
EggsMat4 eggs_view_matrix(const EggsView *view);
EggsMat4 eggs_view_projection(const EggsView *view, EggsVec2 screen);
EggsMat4 eggs_view_clip_matrix(const EggsView *view, EggsVec2 screen);

/* Where a point of the world shows, which may be outside the viewport. Returns false, and leaves
 * `pixel` alone, if it is behind the near plane. */
bool eggs_view_to_screen(const EggsView *view, EggsVec2 screen, EggsVec3 point, EggsVec2 *pixel);

/* The ray through a point of the screen, from the near plane on. Its direction has length 1. */
EggsRay eggs_view_ray(const EggsView *view, EggsVec2 screen, EggsVec2 pixel);

/* Where that ray meets the level plane at `height`. Returns false if it does not. */
bool eggs_view_to_plane(const EggsView *view, EggsVec2 screen, EggsVec2 pixel, float height,
                        EggsVec2 *point);

EGGS_END_C

#endif
