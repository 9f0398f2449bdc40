/* Heights, depths and rays among a stage's terrains, waters and collision meshes. */
#include "eggs/geometry/box.h"
#include "nodes/model.h"
#include "nodes/outdoors/outdoors.h"

typedef struct Placed {
    const EggsHeightfield *field; /* NULL for none */
    EggsVec3 position;
} Placed;

static Placed placed(const EggsStage *stage, EggsActor actor) {
    const EggsTerrain *terrain = eggs_actor_terrain(stage, actor);
    return (Placed){terrain ? eggs_terrain_heightfield(terrain) : NULL,
                    eggs_actor_position(stage, actor)};
}

static EggsVec2 within(Placed ground, EggsVec2 point) {
    return eggs_vec2_sub(point, eggs_vec3_to_plane(ground.position));
}

static Placed nearest_ground(const EggsStage *stage, EggsVec2 point) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    Placed nearest = {0};
    float least = INFINITY;
    for (int i = 0; outdoors && i < outdoors->terrains.count; i++) {
        Placed ground = placed(stage, outdoors->terrains.items[i]);
        if (!ground.field) {
            continue;
        }
        EggsVec2 half = eggs_vec3_to_plane(eggs_heightfield_bounds(ground.field).max);
        EggsVec2 local = within(ground, point);
        float outside = eggs_max(fabsf(local.x) - half.x, fabsf(local.y) - half.y);
        if (outside < least) {
            least = outside;
            nearest = ground;
        }
    }
    return nearest;
}

float eggs_stage_ground_height(const EggsStage *stage, EggsVec2 point) {
    Placed ground = nearest_ground(stage, point);
    return ground.field
               ? ground.position.y + eggs_heightfield_height(ground.field, within(ground, point))
               : 0;
}

EggsVec3 eggs_stage_ground_normal(const EggsStage *stage, EggsVec2 point) {
    Placed ground = nearest_ground(stage, point);
    return ground.field ? eggs_heightfield_normal(ground.field, within(ground, point))
                        : eggs_vec3(0, 1, 0);
}

float eggs_stage_water_depth(const EggsStage *stage, EggsVec2 point) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    float depth = 0;
    for (int i = 0; outdoors && i < outdoors->waters.count; i++) {
        const EggsWaterData *data = eggs_actor_data(stage, outdoors->waters.items[i]);
        EggsVec3 middle = eggs_actor_position(stage, outdoors->waters.items[i]);
        if (fabsf(point.x - middle.x) <= data->values.size.x / 2 &&
            fabsf(point.y - middle.z) <= data->values.size.y / 2) {
            depth = eggs_max(depth, middle.y - eggs_stage_ground_height(stage, point));
        }
    }
    return depth;
}

static EggsActor hit_terrain(EggsRay ray, const EggsStage *stage, float *nearest) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    EggsActor hit = {0};
    for (int i = 0; outdoors && i < outdoors->terrains.count; i++) {
        Placed ground = placed(stage, outdoors->terrains.items[i]);
        EggsRay local = {eggs_vec3_sub(ray.origin, ground.position), ray.direction};
        float found = INFINITY;
        if (ground.field && eggs_ray_hits_heightfield(local, ground.field, &found) &&
            found < *nearest) {
            *nearest = found;
            hit = outdoors->terrains.items[i];
        }
    }
    return hit;
}

bool eggs_ray_hits_ground(EggsRay ray, const EggsStage *stage, float *distance) {
    float nearest = INFINITY;
    bool hit = hit_terrain(ray, stage, &nearest).generation != 0;
    if (hit && distance) {
        *distance = nearest;
    }
    return hit;
}

EggsActor eggs_ray_hits_scenery(EggsRay ray, const EggsStage *stage, EggsActor top,
                                float *distance) {
    float nearest = INFINITY;
    EggsActor hit = hit_terrain(ray, stage, &nearest);
    for (EggsActor actor = top; eggs_actor_next(stage, top, &actor);) {
        const EggsModel *model = eggs_actor_model(stage, actor);
        float found = INFINITY;
        if (model && eggs_actor_awake(stage, actor) &&
            eggs_ray_hits_model(ray, model, eggs_actor_matrix(stage, actor), &found) &&
            found < nearest) {
            nearest = found;
            hit = actor;
        }
    }
    if (hit.generation && distance) {
        *distance = nearest;
    }
    return hit;
}
