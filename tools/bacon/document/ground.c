#include "document/ground.h"

#include "document/mirror.h"
#include "nodes/outdoors/outdoors.h"

Ground ground_of(const Document *document, EggsActor actor) {
    const EggsStage *stage = document->mirror->stage;
    return (Ground){actor, eggs_actor_terrain_asset(stage, actor), eggs_actor_terrain(stage, actor),
                    eggs_actor_position(stage, actor)};
}

static EggsActors terrains_of(const Document *document) {
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(document->mirror->stage);
    return outdoors ? outdoors->terrains : (EggsActors){0};
}

Ground ground_on_ray(const Document *document, EggsRay ray, EggsVec3 *hit) {
    EggsActors terrains = terrains_of(document);
    Ground nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < terrains.count; i++) {
        Ground ground = ground_of(document, terrains.items[i]);
        EggsRay local = {eggs_vec3_sub(ray.origin, ground.position), ray.direction};
        float distance = INFINITY;
        if (ground.terrain && eggs_ray_hits_heightfield(local, ground.terrain->field, &distance) &&
            distance < least) {
            least = distance;
            nearest = ground;
            *hit = eggs_ray_point(ray, distance);
        }
    }
    return nearest;
}

EggsBox3 ground_bounds(const Document *document, const EggsNode *top) {
    EggsBox3 all = eggs_box3_empty();
    for (const EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        Ground ground = ground_of(document, mirror_actor(document->mirror, node));
        if (ground.terrain) {
            EggsBox3 box = eggs_heightfield_bounds(ground.terrain->field);
            all = eggs_box3_union(
                all, eggs_box3_transform(box, eggs_mat4_from_heading(ground.position, 0, 1)));
        }
    }
    return all;
}
