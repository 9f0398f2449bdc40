/* A game's own node type, and a scene placed in play. Try --describe-types. */
#include <eggs/eggs.h>

typedef struct Spinner {
    float rate;
} Spinner;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Spinner, rate, ANGLE), "Rate", "45", "Degrees a second, about Y."},
};
static const EggsTable table = {EGGS_TABLE(Spinner, properties)};

static void spin(const EggsHookCall *call) {
    const Spinner *spinner = call->data;
    EggsQuat turn = eggs_quat_from_axis(eggs_vec3(0, 1, 0), spinner->rate * EGGS_TICK_SECONDS);
    EggsTransform transform = eggs_actor_transform(call->stage, call->actor);
    transform.rotation = eggs_quat_normalize(eggs_quat_multiply(turn, transform.rotation));
    eggs_actor_set_transform(call->stage, call->actor, transform, NULL);
}

static bool add_types(EggsNodeTypes *types, EggsError *error) {
    static const EggsNodeHooks hooks = {.tick = spin};
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "SpinnerNode";
    type.help = "Turns, with all that is under it.";
    type.table = &table;
    type.hooks = &hooks;
    return eggs_node_types_add(types, &type, error);
}

static bool open_room(EggsScreen *screen, void *state, EggsError *error) {
    (void)state;
    EggsStage *stage = eggs_screen_stage(screen);
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "spinner_room.xml";
    EggsActor room = eggs_stage_place(stage, &place, error);
    return room.generation && eggs_actor_set_text(stage, eggs_actor_find(stage, room, "lamp"),
                                                  "Color", "1 0.3 0.2", error);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-node-type";
    app.project = "examples";
    app.add_types = add_types;
    app.screen.open = open_room;
    return eggs_app_main(&app, argc, argv);
}
