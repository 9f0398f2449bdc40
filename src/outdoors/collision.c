#include "eggs/outdoors/collision.h"

#include "eggs/geometry/box.h"

/* A low-polygon mesh pokes out of the shape that it stands for. */
#define SPHERE_SLACK 1.5f

static bool hits_sphere(EggsRay ray, const EggsModel *model, EggsMat4 matrix) {
    EggsBox3 box = eggs_box3_transform(model->bounds, matrix);
    float radius = SPHERE_SLACK * eggs_vec3_length(eggs_box3_size(box)) / 2;
    return model->triangle_count == 0 ||
           eggs_ray_hits_sphere(ray, eggs_box3_center(box), radius, NULL);
}

bool eggs_ray_hits_model(EggsRay ray, const EggsModel *model, EggsMat4 matrix, float *distance) {
    EggsMat4 inverse;
    if (model->collision_triangle_count == 0 || !hits_sphere(ray, model, matrix) ||
        !eggs_mat4_invert(matrix, &inverse)) {
        return false;
    }
    /* The direction keeps its scale, so distances along it are the world's. */
    EggsRay inside = {eggs_mat4_point(inverse, ray.origin),
                      eggs_mat4_direction(inverse, ray.direction)};
    float nearest = INFINITY;
    const EggsVec3 *corners = model->collision_corners;
    for (int i = 0; i < model->collision_triangle_count; i++, corners += 3) {
        float found = INFINITY;
        eggs_ray_hits_triangle(inside, corners[0], corners[1], corners[2], &found);
        nearest = eggs_min(nearest, found);
    }
    if (distance && nearest < INFINITY) {
        *distance = nearest;
    }
    return nearest < INFINITY;
}
