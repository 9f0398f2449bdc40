/* Quarantine gates: beams across the ways to the lifts, which stop monkeys but neither bears nor
 * bullets. Coming near one sounds its alarm, and it opens when the monkeys have held out. */
#include "rules/world.h"

/* From the tile's edge, so that a door can stand in the same doorway. */
#define SETBACK_METRES 0.45f
#define THICKNESS_METRES 0.2f

static bool add_gate(World *world, const EggsChokepoint *passage, float urgency, EggsError *error) {
    Laboratory *lab = &world->lab;
    EggsTilesetInfo tileset = eggs_tiles_info(lab->tiles);
    EggsVec2 onward = eggs_side_direction(passage->side);
    EggsVec2 middle = eggs_box2_center(
        eggs_tile_bounds(eggs_level_tile(lab->level, passage->tile), tileset.tile_size));
    const EggsVec2 half = {tileset.exit_width / 2, THICKNESS_METRES / 2};
    const EggsVec2 outline[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    EggsCrowdPolygonDesc beams = eggs_crowd_polygon_defaults();
    beams.points = outline;
    beams.point_count = EGGS_COUNT(outline);
    beams.position = eggs_vec2_add_scaled(middle, onward, tileset.tile_size / 2 - SETBACK_METRES);
    beams.heading = eggs_direction_heading(onward);
    beams.layer = LAYER_GATES;
    beams.mask = LAYER_PLAYERS;
    Gate *gate = &lab->gates[lab->gate_count++];
    *gate = (Gate){eggs_crowd_add_polygon(world->crowd, &beams, error),
                   beams.position,
                   onward,
                   GATE_SHUT,
                   world->tuning->gate.seconds,
                   urgency};
    return gate->beams.generation != 0;
}

/* The way to the false lift has them at the same steps, or they would give the true one away. */
bool gates_place(World *world, EggsError *error) {
    Laboratory *lab = &world->lab;
    int count = lab->tuning->gates;
    int walk = eggs_level_tile(lab->level, eggs_level_exit(lab->level))->distance;
    int spacing = (int)eggs_max((float)(walk - 1) / ((float)count + 0.5f), 1);
    int false_exit = eggs_tiles_find(lab->tiles, lab->false_exit);
    for (int i = 0; i < eggs_level_chokepoint_count(lab->level); i++) {
        const EggsChokepoint *passage = eggs_level_chokepoint(lab->level, i);
        int steps = eggs_level_tile(lab->level, passage->tile)->distance;
        bool leads_on = passage->before_exit || eggs_level_is_behind(lab->level, i, false_exit);
        int before = steps / spacing - 1;
        if (leads_on && steps % spacing == 0 && before >= 0 && before < count &&
            !add_gate(world, passage, 1 + world->tuning->gate.calls_per_gate * (float)before,
                      error)) {
            return false;
        }
    }
    return true;
}

static bool is_visited(const World *world, const Gate *gate) {
    EggsVec2 visitor = world->players[player_nearest(world, gate->center)].position;
    return eggs_vec2_distance(visitor, gate->center) < world->tuning->gate.reach &&
           world_is_clear(world, visitor, gate->center);
}

void gate_open(World *world, Gate *gate) {
    gate->state = GATE_OPEN;
    eggs_crowd_enable_polygon(world->crowd, gate->beams, false);
}

/* Holding out earns a lull, health, a small weapon, and ammunition for everyone. */
static void end_alarm(World *world, Gate *gate) {
    gate_open(world, gate);
    world->lab.pacing = (EggsPacing){.lull = world->tuning->spawning.pacing.lull_seconds};
    world_announce(world, (Happening){GATE_OPENED, gate->center});
    item_drop(world, ITEM_HEALTH, gate->center);
    item_drop_gun(world, gun_random(world, SLOT_SMALL), gate->center);
    for (int i = 0; i < world->player_count; i++) {
        item_drop(world, ITEM_AMMUNITION, gate->center);
    }
}

/* Bears come in packs, with time to reload between. The last should arrive before it opens. */
static void sound_alarm(World *world, Gate *gate, float seconds) {
    const GateTuning *tuning = &world->tuning->gate;
    gate->until_pack -= seconds;
    if (gate->until_pack <= 0 && gate->seconds > tuning->quiet_seconds) {
        float scale = gate->urgency * world_company(world, tuning->calls_per_player) *
                      world->difficulty->bears * world->lab.tuning->bears;
        spawning_call_pack(world, (int)roundf(tuning->pack * scale));
        gate->until_pack = tuning->interval;
    }
    gate->seconds = eggs_approach(gate->seconds, 0, seconds);
    if (gate->seconds == 0) {
        end_alarm(world, gate);
    }
}

void gates_step(World *world, float seconds) {
    for (int i = 0; i < world->lab.gate_count; i++) {
        Gate *gate = &world->lab.gates[i];
        if (gate->state == GATE_SHUT && is_visited(world, gate)) {
            gate->state = GATE_ALARM;
            world_announce(world, (Happening){GATE_ALARMED, gate->center});
        } else if (gate->state == GATE_ALARM) {
            sound_alarm(world, gate, seconds);
        }
    }
}

const Gate *gates_find_alarm(const World *world, EggsVec2 point) {
    const Gate *nearest = NULL;
    for (int i = 0; i < world->lab.gate_count; i++) {
        const Gate *gate = &world->lab.gates[i];
        if (gate->state == GATE_ALARM &&
            (!nearest || eggs_vec2_distance(gate->center, point) <
                             eggs_vec2_distance(nearest->center, point))) {
            nearest = gate;
        }
    }
    return nearest;
}
