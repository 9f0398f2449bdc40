/* A steady camera: it never turns, leads the hero a little, and does not bob with his jumps. */
#include "looks/looks.h"

#define FIELD_OF_VIEW (38 * EGGS_DEGREES)
#define DISTANCE 14.0f
#define FLIGHT_DISTANCE 20.0f /* so that both ends of a flight show */
#define LOOK_HEIGHT 2.3f      /* over the floor */
#define EYE_HEIGHT 0.075f     /* over that, for each metre back */
#define LEAD 2.4f
#define LEAD_SPEED 2.2f
#define JUMP_ROOM 2.4f /* that he may rise before it follows */
#define CUT_METRES 14.0f

static const EggsVec3 stiffness = {6, 3.5f, 2.2f}; /* the share of the way gone in a second */

static EggsVec3 goal(const Camera *camera, const World *world) {
    bool far = world->hero.armed || world->hero.stance == FLYING;
    return eggs_vec3(world->hero.person.feet.x + camera->lead, camera->floor + LOOK_HEIGHT,
                     far ? FLIGHT_DISTANCE : DISTANCE);
}

void camera_start(Camera *camera, const World *world) {
    camera->lead = LEAD;
    camera->floor = world->hero.person.feet.y;
    camera->place = goal(camera, world);
    camera->previous_place = camera->place;
    camera->shake = eggs_shake_defaults();
    camera->view = eggs_view_defaults();
    camera->view.field_of_view = FIELD_OF_VIEW;
    camera->view.near_distance = 2;
    camera->view.far_distance = 160;
}

void camera_tick(Camera *camera, const World *world) {
    const Hero *hero = &world->hero;
    EggsVec2 feet = hero->person.feet;
    if (fabsf(feet.x - camera->place.x) > CUT_METRES) {
        camera_start(camera, world);
    }
    if (hero->person.run != 0) {
        camera->lead = eggs_approach(camera->lead, copysignf(LEAD, hero->person.run),
                                     LEAD_SPEED * EGGS_TICK_SECONDS);
    }
    camera->floor =
        hero->airborne == 0 ? feet.y : eggs_clamp(camera->floor, feet.y - JUMP_ROOM, feet.y + 1);
    /* It stays above the river, into which he may fall. */
    camera->floor = eggs_max(camera->floor, eggs_min(world->checkpoint.y, 0));
    EggsVec3 way = eggs_vec3_sub(goal(camera, world), camera->place);
    EggsVec3 velocity = {way.x * stiffness.x, way.y * stiffness.y, way.z * stiffness.z};
    camera->previous_place = camera->place;
    camera->place = eggs_vec3_add_scaled(camera->place, velocity, EGGS_TICK_SECONDS);
    eggs_shake_update(&camera->shake, EGGS_TICK_SECONDS);
}

void camera_draw(Camera *camera, const EggsDrawing *drawing) {
    EggsVec3 place = eggs_vec3_lerp(camera->previous_place, camera->place, drawing->alpha);
    eggs_view_look_at(&camera->view, eggs_vec3(place.x, place.y + EYE_HEIGHT * place.z, place.z),
                      eggs_vec3(place.x, place.y, 0));
    EggsView shaken = eggs_shake_apply(&camera->shake, &camera->view);
    eggs_draw_view(drawing->list, &shaken);
}
