#include "script/libraries/parts.h"

#include "app/app.h"
#include "core/text.h"
#include "schema/value.h"

static int action_at(const EggsScriptCall *call, int argument) {
    const EggsAppDesc *desc = &eggs_call_app(call)->desc;
    EggsNearName near = {.wanted = ARG(argument).text};
    for (int i = 0; i < desc->action_count; i++) {
        if (strcmp(desc->actions[i].name, near.wanted) == 0) {
            return i;
        }
    }
    for (int i = 0; i < desc->action_count; i++) {
        eggs_near_name_offer(&near, desc->actions[i].name);
    }
    return luaL_error(eggs_call_lua(call),
                      "there is no action '%s' among the game's %d `actions`%s", near.wanted,
                      desc->action_count, eggs_suggestion(near.best).text);
}

static int player_at(const EggsScriptCall *call, int argument) {
    int player = ARG(argument).is_nil ? 1 : ARG(argument).integer;
    if (player < 1 || player > EGGS_MAX_PLAYERS) {
        luaL_error(eggs_call_lua(call), "players are numbered from 1 to %d", EGGS_MAX_PLAYERS);
    }
    return player - 1;
}

static const EggsInputFrame *frame_of(const EggsScriptCall *call) {
    return &eggs_call_app(call)->frame;
}

#define ACTION_QUERY(name, member)                                                                 \
    EGGS_BODY(name) {                                                                              \
        RESULT(0).member =                                                                         \
            eggs_action_##name(frame_of(call), player_at(call, 1), action_at(call, 0));            \
        return true;                                                                               \
    }

ACTION_QUERY(held, boolean)
ACTION_QUERY(pressed, boolean)
ACTION_QUERY(released, boolean)
ACTION_QUERY(value, number)

EGGS_BODY(direction) {
    EggsVec2 way = eggs_action_vector(frame_of(call), player_at(call, 4), action_at(call, 0),
                                      action_at(call, 1), action_at(call, 2), action_at(call, 3));
    RESULT(0).vector = eggs_vec3_from_plane(way, 0);
    return true;
}

EGGS_BODY(menu) {
    RESULT(0).boolean = eggs_menu_pressed(frame_of(call), (EggsMenuAction)ARG(0).integer);
    return true;
}

EGGS_BODY(pointer) {
    RESULT(0).number = frame_of(call)->pointer.x;
    RESULT(1).number = frame_of(call)->pointer.y;
    RESULT(2).vector = eggs_vec3_from_plane(frame_of(call)->world_pointer, 0);
    return true;
}

EGGS_BODY(focus_lost) {
    RESULT(0).boolean = frame_of(call)->focus_lost;
    return true;
}

EGGS_BODY(joined) {
    RESULT(0).boolean = frame_of(call)->players[player_at(call, 0)].joined;
    return true;
}

EGGS_BODY(set_players) {
    eggs_input_set_players(eggs_call_app(call)->input, player_at(call, 0) + 1);
    return true;
}

EGGS_BODY(rumble) {
    eggs_input_rumble(eggs_call_app(call)->input, player_at(call, 2), ARG(0).number, ARG(0).number,
                      ARG(1).number);
    return true;
}

EGGS_BODY(prompt) {
    int action = action_at(call, 0);
    EggsScheme scheme = frame_of(call)->players[player_at(call, 1)].scheme % EGGS_SCHEME_COUNT;
    const EggsInput *input = eggs_call_app(call)->input;
    EggsControlName name = eggs_input_prompt(input, scheme, action);
    if (!name.text[0] && scheme == EGGS_SCHEME_KEYS_1) {
        name = eggs_input_prompt(input, EGGS_SCHEME_MOUSE, action);
    }
    lua_pushstring(eggs_call_lua(call), name.text);
    return true;
}

EGGS_BODY(press) {
    eggs_action_set(call->scripts->bot_input, player_at(call, 2), action_at(call, 0),
                    ARG(1).is_nil ? 1 : ARG(1).number);
    return true;
}

EGGS_BODY(aim) {
    EggsInputFrame *input = call->scripts->bot_input;
    eggs_pointer_set(input, input->pointer, eggs_vec3_to_plane(ARG(0).vector));
    return true;
}

#define READS EGGS_SCRIPT_READS
#define ACTION "action: string, player: integer?"

static const EggsScriptFunction functions[] = {
    {"input.held", ACTION, "boolean", "", held, READS},
    {"input.pressed", ACTION, "boolean", "In this tick.", pressed, READS},
    {"input.released", ACTION, "boolean", "In this tick.", released, READS},
    {"input.value", ACTION, "number", "From 0 to 1.", value, READS},
    {"input.direction", "left: string, right: string, up: string, down: string, player: integer?",
     "Vec", "Four actions as a way on the plane, no longer than 1. Up is north.", direction, READS},
    {"input.menu", "key: up|down|left|right|accept|back|pause", "boolean",
     "Whether anyone pressed it in this tick.", menu, READS},
    {"input.pointer", "", "number, number, Vec",
     "On the canvas, and on the plane at height 0. For a click, give an action a `mouse`.", pointer,
     READS},
    {"input.focus_lost", "", "boolean", "Whether the player left the window in this tick.",
     focus_lost, READS},
    {"input.joined", "player: integer", "boolean", "", joined, READS},
    {"input.set_players", "count: integer", "", "Seats them without a lobby.", set_players},
    {"input.rumble", "strength: number, seconds: number, player: integer?", "", "", rumble},
    {"input.prompt", ACTION, "string", "The name of its key or button.", prompt, EGGS_SCRIPT_DRAWS},
    {"input.press", "action: string, value: number?, player: integer?", "", "For one tick.", press,
     EGGS_SCRIPT_PRESSES},
    {"input.aim", "point: Vec", "", "Puts the pointer on the plane.", aim, EGGS_SCRIPT_PRESSES},
};

const EggsScriptPart eggs_script_input = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Input", "Players count from 1, which is the default."}};
