/* A planet's hills: a mesh, and the ray toward its centre. */
#include "eggs/geometry/box.h"
#include "orbit/world.h"

void eggs_planet_ground_destroy(EggsPlanetGround *ground) {
    if (ground) {
        eggs_octree_destroy(ground->tree);
        eggs_free(ground->corners);
        eggs_free(ground->found);
        eggs_free(ground);
    }
}

static EggsPlanetGround *create_ground(const EggsVec3 *corners, int triangle_count) {
    const float rounding = 1e-5f;
    EggsPlanetGround *ground = EGGS_NEW(EggsPlanetGround, 1);
    ground->corners = eggs_copy(corners, (size_t)triangle_count * 3, sizeof *corners);
    ground->found = EGGS_NEW(uint32_t, triangle_count);
    ground->tree = eggs_octree_create();
    ground->triangle_count = triangle_count;
    for (int i = 0; i < triangle_count * 3; i++) {
        ground->highest = eggs_max(ground->highest, eggs_vec3_length(corners[i]));
    }
    for (int i = 0; i < triangle_count; i++) {
        EggsBox3 box = eggs_box3_from_points(&corners[(size_t)i * 3], 3);
        eggs_octree_add(ground->tree, eggs_box3_expand(box, ground->highest * rounding),
                        (uint32_t)i);
    }
    return ground;
}

bool eggs_planet_set_ground(EggsOrbit *world, EggsOrbitBody planet, const EggsVec3 *corners,
                            int triangle_count, EggsError *error) {
    EggsOrbiter *body = eggs_orbit_find_planet(world, planet);
    if (!body) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "there is no such planet");
    }
    if (!eggs_orbit_check("number of triangles", (float)triangle_count, 0,
                          EGGS_PLANET_MAX_TRIANGLES, error)) {
        return false;
    }
    for (int i = 0; i < triangle_count * 3; i++) {
        if (!eggs_orbit_check_vector("ground", corners[i], EGGS_ORBIT_MAX_PLACE, error)) {
            return false;
        }
    }
    eggs_planet_ground_destroy(body->planet.ground);
    body->planet.ground = triangle_count > 0 ? create_ground(corners, triangle_count) : NULL;
    return true;
}

/* How far from the centre the line along `up` meets the triangle, or 0. Two triangles work out the
 * side of a shared edge from the same products, so no line slips between them. */
static double height_of(const EggsVec3 *corners, Precise up) {
    Precise a = widen(corners[0]);
    Precise b = widen(corners[1]);
    Precise c = widen(corners[2]);
    double near_a = dot(cross(b, c), up);
    double near_b = dot(cross(c, a), up);
    double near_c = dot(cross(a, b), up);
    double sum = near_a + near_b + near_c;
    if (sum == 0 || near_a * sum < 0 || near_b * sum < 0 || near_c * sum < 0) {
        return 0;
    }
    return (dot(a, up) * near_a + dot(b, up) * near_b + dot(c, up) * near_c) / sum;
}

/* What a ray from above meets first is the farthest from the centre. The tree is asked about the
 * same line from the centre outward, which spares it the planet's far side. */
double eggs_planet_height(const EggsPlanetState *planet, EggsVec3 spot) {
    const EggsPlanetGround *ground = planet->ground;
    if (!ground) {
        return planet->desc.radius;
    }
    EggsRay line = {.direction = spot};
    int count = eggs_octree_on_ray(ground->tree, line, ground->found, ground->triangle_count);
    double height = 0;
    for (int i = 0; i < count; i++) {
        const EggsVec3 *corners = &ground->corners[(size_t)ground->found[i] * 3];
        height = fmax(height, height_of(corners, widen(spot)));
    }
    return height > 0 ? height : planet->desc.radius;
}

EggsVec3 eggs_planet_spot(const EggsOrbiter *planet, Precise point) {
    EggsVec3 up = narrow(direction(minus(point, planet->position)));
    return eggs_vec3_normalize(eggs_quat_rotate(eggs_quat_inverse(planet->rotation), up));
}

EggsVec3 eggs_planet_surface(const EggsOrbit *world, EggsOrbitBody planet, EggsVec3 toward) {
    const EggsOrbiter *body = eggs_orbit_find_planet(world, planet);
    if (!body || !isfinite(length(widen(toward)))) {
        return eggs_vec3(0, 0, 0);
    }
    double height = eggs_planet_height(&body->planet, eggs_planet_spot(body, widen(toward)));
    return narrow(plus(body->position, direction(minus(widen(toward), body->position)), height));
}
