/* Menus that a script declares in each tick, and the kit's dialogs, for whose answers it waits. */
#include "script/libraries/parts.h"

#include "app/app.h"
#include "eggs/kit.h"
#include "eggs/ui.h"
#include "kit/menus/dialog.h"

#define ANSWER_EVENT "dialog answer"

enum { INSTRUCTIONS_A_WIDGET = 10000, MOST_CHOICES = 64 };

typedef struct Menus {
    EggsUi *ui;
    bool in_panel, shown;
    bool had_pointer; /* as this tick's first widget was declared */
    EggsSubscription answers;
} Menus;

static const EggsProperty panel_properties[] = {
    {EGGS_PROPERTY(EggsPanel, anchor, CHOICE), "anchor", "center",
     .choices = "top-left|top|top-right|left|center|right|bottom-left|bottom|bottom-right"},
    {EGGS_PROPERTY(EggsPanel, inset, VEC2), "inset", "0 0", "", -1e4, 1e4},
    {EGGS_PROPERTY(EggsPanel, width, FLOAT), "width", "480", "", 100, 1e4},
    {EGGS_PROPERTY(EggsPanel, framed, BOOL), "framed", "true"},
    {EGGS_PROPERTY(EggsPanel, dims, BOOL), "dims", "false"},
};
static const EggsTable panel_options = {EGGS_TABLE(EggsPanel, panel_properties)};

EggsUi *eggs_script_ui(const EggsScriptCall *call) {
    Menus *menus = eggs_script_part_state(call->scripts, &eggs_script_menus);
    const EggsApp *app = eggs_call_app(call);
    if (!menus->ui) {
        EggsUiDesc desc = eggs_ui_defaults();
        desc.content = app->content;
        desc.canvas = app->desc.canvas;
        EggsError error;
        menus->ui = eggs_ui_create(&desc, &error);
        if (!menus->ui) {
            eggs_script_raise(eggs_call_lua(call), &error);
        }
    }
    return menus->ui;
}

static bool is_under_pointer(const EggsScriptCall *call) {
    const Menus *menus = call->user;
    if (menus->in_panel) {
        return menus->had_pointer;
    }
    return menus->shown && eggs_ui_covers(menus->ui, eggs_call_app(call)->frame.pointer);
}

/* The menu, inside this panel if there is one, and otherwise the last or a default one. */
static EggsUi *enter(const EggsScriptCall *call, const EggsPanel *panel) {
    Menus *menus = call->user;
    const EggsApp *app = eggs_call_app(call);
    eggs_script_charge(eggs_call_lua(call), INSTRUCTIONS_A_WIDGET);
    menus->ui = eggs_script_ui(call);
    if (!menus->in_panel) {
        menus->had_pointer = is_under_pointer(call);
        /* A screen that has just opened must not hear the key that opened it. */
        bool fresh = eggs_stage_ticks(call->stage) == 0;
        eggs_ui_begin(menus->ui, fresh ? NULL : &app->frame);
        eggs_ui_begin_panel(menus->ui, panel);
    } else if (panel) {
        eggs_ui_end_panel(menus->ui);
        eggs_ui_begin_panel(menus->ui, panel);
    }
    menus->in_panel = true;
    return menus->ui;
}

static void finish_menu(EggsScriptCall *call) {
    Menus *menus = call->user;
    if (menus->in_panel) {
        eggs_ui_end_panel(menus->ui);
        eggs_ui_end(menus->ui);
        eggs_kit_play_feedback(call->scripts->desc.app, menus->ui);
    } else if (menus->shown) {
        eggs_ui_reset(menus->ui);
    }
    menus->shown = menus->in_panel;
    menus->in_panel = false;
}

static void draw_menu(EggsScriptCall *call) {
    const Menus *menus = call->user;
    if (menus->shown && !menus->in_panel) {
        eggs_ui_draw(menus->ui, call->scripts->drawing->batch);
    }
}

EGGS_BODY(panel) {
    EggsPanel desc = *OPTIONS(EggsPanel);
    desc.from_defaults = eggs_panel_defaults().from_defaults;
    return enter(call, &desc) != NULL;
}

EGGS_BODY(title) {
    eggs_ui_title(enter(call, NULL), ARG(0).text);
    return true;
}

EGGS_BODY(text) {
    int lines = (int)eggs_clamp((float)ARG(1).integer, 1, 100);
    eggs_ui_paragraph(enter(call, NULL), ARG(0).text, EGGS_ALIGN_CENTER, lines);
    return true;
}

EGGS_BODY(button) {
    RESULT(0).boolean = eggs_ui_button(enter(call, NULL), ARG(0).text);
    return true;
}

EGGS_BODY(toggle) {
    RESULT(0).boolean = ARG(1).boolean;
    eggs_ui_toggle(enter(call, NULL), ARG(0).text, &RESULT(0).boolean);
    return true;
}

EGGS_BODY(slider) {
    if (!(ARG(2).number < ARG(3).number && ARG(4).number > 0)) {
        return EGGS_REFUSE("low must be under high, and step above 0");
    }
    RESULT(0).number = eggs_clamp(ARG(1).number, ARG(2).number, ARG(3).number);
    eggs_ui_slider(enter(call, NULL), ARG(0).text, &RESULT(0).number, ARG(2).number, ARG(3).number,
                   ARG(4).number);
    return true;
}

EGGS_BODY(choice) {
    lua_State *lua = eggs_call_lua(call);
    const char *words[MOST_CHOICES];
    size_t count = lua_rawlen(lua, 3);
    if (count > MOST_CHOICES || ARG(1).integer < 1 || (size_t)ARG(1).integer > count) {
        return EGGS_REFUSE("the chosen one must be among 1 to %d words", MOST_CHOICES);
    }
    for (int i = 0; i < (int)count; i++) {
        lua_rawgeti(lua, 3, i + 1);
        if (!eggs_script_read_text(lua, -1, &words[i], error)) {
            return false;
        }
        lua_pop(lua, 1);
    }
    int chosen = ARG(1).integer - 1;
    eggs_ui_choice(enter(call, NULL), ARG(0).text, words, (int)count, &chosen);
    RESULT(0).integer = chosen + 1;
    return true;
}

EGGS_BODY(has_pointer) {
    RESULT(0).boolean = is_under_pointer(call);
    return true;
}

/* An answer goes by the app's events, since the scripts that asked may be gone by then. */
static void send_count(EggsApp *app, void *user, int answer) {
    (void)user;
    const EggsScriptValue value = {.integer = answer};
    eggs_events_send(eggs_app_events(app), ANSWER_EVENT, &value, sizeof value);
}

static void send_yes_or_no(EggsApp *app, void *user, int answer) {
    (void)user;
    const EggsScriptValue value = {.boolean = answer != 0, .text = "boolean"};
    eggs_events_send(eggs_app_events(app), ANSWER_EVENT, &value, sizeof value);
}

static void hear_answer(void *scripts, const EggsEvent *event) {
    const EggsScriptValue *value = event->data;
    eggs_scripts_send(scripts, ANSWER_EVENT, value->text ? value->text : "integer", value);
}

static void listen_for_answers(EggsScriptCall *call) {
    if (call->scripts->desc.app) {
        ((Menus *)call->user)->answers = eggs_events_subscribe(
            eggs_app_events(call->scripts->desc.app), ANSWER_EVENT, hear_answer, call->scripts);
    }
}

static void free_menus(EggsScriptCall *call) {
    Menus *menus = call->user;
    eggs_ui_destroy(menus->ui);
    if (call->scripts->desc.app) {
        eggs_events_unsubscribe(eggs_app_events(call->scripts->desc.app), menus->answers);
    }
}

static EggsApp *app_with_kit(const EggsScriptCall *call) {
    eggs_script_check_can_wait(eggs_call_lua(call));
    if (!eggs_screen_find(eggs_call_app(call), "kit")) {
        luaL_error(eggs_call_lua(call), "the game has not called eggs_kit_start");
    }
    return eggs_call_app(call);
}

static int give_answer(lua_State *lua, int status, lua_KContext context) {
    (void)lua;
    (void)status;
    (void)context;
    return 1;
}

static bool await_answer(const EggsScriptCall *call) {
    call->scripts->wish =
        (EggsScriptWait){.event = eggs_scripts_listen(call->scripts, ANSWER_EVENT)};
    return lua_yieldk(eggs_call_lua(call), 0, 0, give_answer);
}

EGGS_BODY(pause_game) {
    eggs_kit_open_pause(app_with_kit(call), send_yes_or_no, NULL);
    return await_answer(call);
}

EGGS_BODY(ask) {
    eggs_kit_ask(app_with_kit(call), ARG(0).text, ARG(1).is_nil ? "Yes" : ARG(1).text,
                 ARG(2).is_nil ? "No" : ARG(2).text, send_yes_or_no, NULL);
    return await_answer(call);
}

EGGS_BODY(lobby) {
    EggsApp *app = app_with_kit(call);
    EggsLobbyDesc desc = eggs_lobby_defaults();
    desc.players = ARG(0).is_nil ? 0 : ARG(0).integer;
    if (desc.players < 0 || desc.players > EGGS_MAX_PLAYERS) {
        return EGGS_REFUSE("a lobby seats from 1 to %d players", EGGS_MAX_PLAYERS);
    }
    bool asks = desc.players == 0 && !eggs_app_skips_menus(app);
    desc.done = asks ? send_count : NULL;
    eggs_kit_open_lobby(app, &desc);
    RESULT(0).integer = desc.players > 0 ? desc.players : 1;
    return !asks || await_answer(call);
}

EGGS_BODY(scores) {
    EggsScoresDesc desc = eggs_scores_defaults();
    desc.result = ARG(0).text;
    desc.points = ARG(1).integer;
    desc.done = send_yes_or_no;
    eggs_kit_open_scores(app_with_kit(call), &desc);
    return await_answer(call);
}

EGGS_BODY(settings) {
    eggs_kit_open_settings(app_with_kit(call));
    return true;
}

EGGS_BODY(controls) {
    eggs_kit_open_controls(app_with_kit(call));
    return true;
}

static const EggsScriptFunction functions[] = {
    {"menu.panel", "", "", "Holds the widgets that follow. There is one by default.", panel,
     .options = &panel_options},
    {"menu.title", "text: string", "", "", title},
    {"menu.text", "text: string, lines: integer?", "", "Wrapped and centred.", text},
    {"menu.button", "text: string", "boolean", "Whether it is pressed in this tick.", button},
    {"menu.toggle", "label: string, on: boolean", "boolean", "Returns the new value.", toggle},
    {"menu.slider", "label: string, value: number, low: number, high: number, step: number",
     "number", "Returns the new value.", slider},
    {"menu.choice", "label: string, chosen: integer, words: string[]", "integer",
     "Returns the new value.", choice},
    {"menu.has_pointer", "", "boolean",
     "Whether the pointer is over the menu, so that a click is not for the world.", has_pointer,
     EGGS_SCRIPT_READS},
    {"dialog.pause", "", "boolean", "Waits, and returns whether the player quit.", pause_game},
    {"dialog.ask", "question: string, yes: string?, no: string?", "boolean", "Waits.", ask},
    {"dialog.lobby", "players: integer?", "integer",
     "Waits, and returns how many joined; 0 for going back. Given more than 0 players, or in a run "
     "that skips its menus, it seats them, or one, at once.",
     lobby},
    {"dialog.scores", "result: string?, points: integer?", "boolean",
     "Shows the best scores, after entering this one. Waits, and returns whether to play.", scores},
    {"dialog.settings", "", "", "", settings},
    {"dialog.controls", "", "", "", controls},
};

const EggsScriptPart eggs_script_menus = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Menus and dialogs",
     "A menu shows for as long as its widgets are declared in each `tick`. A dialog freezes the "
     "screen beneath it."},
    sizeof(Menus),
    listen_for_answers,
    free_menus,
    finish_menu,
    .after_draw = draw_menu};
