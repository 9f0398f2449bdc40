/* Draws the quarantine gates. Their beams go out one by one, from the top, as the alarm runs. */
#include "looks/looks.h"

#define BEAM_SPACING_METRES 0.4f
#define BEACON_HEIGHT 3.0f
#define BEACON_SWEEP_METRES 2.0f
#define BEACON_RADIANS_PER_SECOND 5.0f
enum { BEAMS = 5 };

static const EggsColor state_colors[] = {[GATE_SHUT] = {1, 0.62f, 0.1f, 1},
                                         [GATE_ALARM] = {1, 0.13f, 0.1f, 1},
                                         [GATE_OPEN] = {0.3f, 1, 0.45f, 1}};

static void draw_beam(EggsDrawList *list, const EggsVec2 posts[2], float height, EggsColor color,
                      float width) {
    const EggsVec3 ends[] = {eggs_vec3_from_plane(posts[0], height),
                             eggs_vec3_from_plane(posts[1], height)};
    EggsRibbon beam = eggs_ribbon_defaults();
    beam.ink =
        (EggsInk){.stamp = EGGS_STAMP_BEAM, .blend = EGGS_INK_ADD, .color = color, .brightness = 3};
    beam.points = ends;
    beam.count = EGGS_COUNT(ends);
    beam.smoothness = 1;
    beam.width = width;
    eggs_draw_ribbon(list, &beam);
}

static void draw_beacons(EggsDrawList *list, const Gate *gate, float seconds) {
    for (int i = 0; i < 2; i++) {
        EggsVec2 sweep =
            eggs_heading_direction(seconds * BEACON_RADIANS_PER_SECOND + EGGS_PI * (float)i);
        EggsLight beacon = eggs_light_defaults();
        beacon.kind = EGGS_LIGHT_SPOT;
        beacon.position = eggs_vec3_from_plane(gate->center, BEACON_HEIGHT);
        beacon.direction = eggs_vec3_from_plane(eggs_vec2_scale(sweep, BEACON_SWEEP_METRES), -1);
        beacon.color = state_colors[GATE_ALARM];
        beacon.radius = 14;
        beacon.intensity = 3;
        beacon.cone_angle = 35 * EGGS_DEGREES;
        beacon.cone_blur = 0.7f;
        eggs_draw_light(list, &beacon);
    }
}

static void draw_gate(const Looks *looks, const Gate *gate, EggsDrawList *list) {
    const World *world = looks->world;
    float half = eggs_tiles_info(world->lab.tiles).exit_width / 2;
    EggsVec2 along = {-gate->onward.y, gate->onward.x};
    const EggsVec2 posts[] = {eggs_vec2_add_scaled(gate->center, along, -half),
                              eggs_vec2_add_scaled(gate->center, along, half)};
    EggsColor color = state_colors[gate->state];
    EggsInstance frame = eggs_instance_defaults();
    frame.model = looks->assets.gate;
    frame.transform = eggs_mat4_from_heading(eggs_vec3_from_plane(gate->center, 0),
                                             eggs_direction_heading(gate->onward), half / 2);
    eggs_draw_model(list, &frame);
    looks_add_light(list, eggs_vec3_from_plane(gate->center, 1.5f), color, 5, 1.2f);
    if (gate->state == GATE_OPEN) {
        return;
    }
    float seconds = (float)fmod(eggs_draw_list_seconds(list), EGGS_TAU);
    int lit = (int)ceilf(BEAMS * gate->seconds / world->tuning->gate.seconds);
    for (int i = 0; i < lit; i++) {
        float shimmer = eggs_sin(seconds * 23 + (float)i * 2);
        draw_beam(list, posts, BEAM_SPACING_METRES * (float)(i + 1), color, 0.2f + 0.04f * shimmer);
    }
    if (gate->state == GATE_ALARM) {
        draw_beacons(list, gate, seconds);
    }
}

void gates_draw(const Looks *looks, const EggsDrawing *drawing) {
    const Laboratory *lab = &looks->world->lab;
    for (int i = 0; i < lab->gate_count; i++) {
        if (world_is_awake(looks->world, lab->gates[i].center)) {
            draw_gate(looks, &lab->gates[i], drawing->list);
        }
    }
}
