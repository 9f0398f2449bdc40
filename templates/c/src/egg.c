/* EggNode, a node type of the game's own. Its table is all that scenes and BACON need. */
#include "game.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Egg, reach, FLOAT), "Reach", "0.8", "In metres.", .low = 0.1, .high = 10},
    {EGGS_PROPERTY(Egg, heals, FLOAT), "Heals", "25", "For every hero.", .low = 0, .high = 100},
    {EGGS_PROPERTY(Egg, wins, BOOL), "Wins", "false", "Whether taking it wins the round."},
};
static const EggsTable table = {EGGS_TABLE(Egg, properties)};

static void tick(const EggsHookCall *call) {
    const Egg *egg = call->data;
    EggsVec2 position = eggs_vec3_to_plane(eggs_actor_position(call->stage, call->actor));
    EggsCrowdFilter heroes = eggs_crowd_filter_defaults();
    heroes.mask = HERO_LAYER;
    if (eggs_crowd_overlap_circle(eggs_stage_crowd(call->stage), position, egg->reach, &heroes,
                                  NULL, 0) > 0) {
        eggs_events_send(eggs_stage_events(call->stage), EGG_TAKEN, egg, sizeof *egg);
        eggs_actor_destroy(call->stage, call->actor);
    }
}

bool egg_add_type(EggsNodeTypes *types, EggsError *error) {
    static const EggsNodeHooks hooks = {.tick = tick};
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "EggNode";
    type.help = "Goes, with all that is under it, when a hero comes near.";
    type.table = &table;
    type.hooks = &hooks;
    return eggs_node_types_add(types, &type, error);
}
