/* The viewport's camera, which circles a target. */
#ifndef BACON_CAMERA_H
#define BACON_CAMERA_H

#include "eggs/camera/view.h"
#include "eggs/geometry.h"

typedef enum CameraMode { CAMERA_PERSPECTIVE, CAMERA_TOP, CAMERA_FRONT, CAMERA_SIDE } CameraMode;

typedef struct Camera {
    CameraMode mode;
    EggsVec3 target;
    float distance;
    float yaw, pitch; /* in perspective */
    EggsVec2 screen;  /* the viewport's size */
} Camera;

Camera camera_defaults(void);
EggsView camera_view(const Camera *camera);
EggsRay camera_ray(const Camera *camera, EggsVec2 pixel);

/* False behind the camera. */
bool camera_project(const Camera *camera, EggsVec3 point, EggsVec2 *pixel);

/* The metres that a pixel covers at this point. */
float camera_pixel_size(const Camera *camera, EggsVec3 point);

/* What lies behind the rectangle between two pixels. */
EggsFrustum camera_frustum(const Camera *camera, EggsVec2 corner, EggsVec2 opposite);

/* Where the ray through a pixel meets a plane; false if that is nowhere near. */
bool camera_hit_plane(const Camera *camera, EggsVec2 pixel, EggsVec3 on_plane, EggsVec3 normal,
                      EggsVec3 *hit);

/* By a drag of so many pixels. Orbiting leaves a flat view for perspective. */
void camera_orbit(Camera *camera, EggsVec2 drag);
void camera_pan(Camera *camera, EggsVec2 drag);

/* What is under the pixel stays there. Steps above 0 go out. */
void camera_zoom(Camera *camera, float steps, EggsVec2 pixel);

/* Shows the box, and at least a ball of this radius. */
void camera_frame(Camera *camera, EggsBox3 box, float least_radius);

#endif
