/* What the hero and the guards share: a body held to the lane, and a gun arm. */
#include "rules/world.h"

#define MASS 70.0f
#define LONG_AGO_SECONDS 100.0f

bool person_open(Person *person, World *world, EggsActor place, uint32_t layer, EggsError *error) {
    EggsVec2 feet = on_lane(eggs_actor_position(world->stage, place));
    EggsRigidBodyDesc body = eggs_rigid_body_defaults();
    body.motion = EGGS_RIGID_CHARACTER;
    body.position = lane_point(feet);
    body.shape.radius = BODY_RADIUS;
    body.shape.height = BODY_HEIGHT;
    body.plane = EGGS_RIGID_PLANE_XY;
    body.mass = MASS;
    body.gravity_scale = world->tuning->hero.gravity / -eggs_rigid_gravity(world->rigid).y;
    body.strength = world->tuning->hero.strength;
    body.layer = layer;
    *person = (Person){.body = eggs_rigid_add(world->rigid, &body, error),
                       .feet = feet,
                       .previous_feet = feet,
                       .aim = {1, 0},
                       .facing = 1,
                       .since_hurt = LONG_AGO_SECONDS};
    const EggsNode *node = eggs_actor_node(world->stage, place);
    return person->body.generation || eggs_error_locate(error, node->file, node->line);
}

void person_aim(Person *person, EggsVec2 target) {
    EggsVec2 way = eggs_vec2_sub(target, above(person->feet, SHOULDER_HEIGHT));
    person->aim = eggs_vec2_length(way) > 0 ? eggs_vec2_normalize(way) : person->aim;
    if (person->aiming > 0) {
        person->facing = person->aim.x < 0 ? -1 : 1;
    }
}

void person_settle(Person *person, const World *world) {
    person->previous_feet = person->feet;
    if (eggs_rigid_has(world->rigid, person->body)) {
        person->feet = on_lane(eggs_rigid_position(world->rigid, person->body));
    }
    count_down(&person->aiming);
    count_down(&person->reload);
    person->since_hurt += EGGS_TICK_SECONDS;
}
