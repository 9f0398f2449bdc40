/* The screens of a game in Lua. Each is a script with a stage and a Lua state of its own, so
 * nothing is left over from one to the next but what is passed. */
#include "script/game/game.h"

#include "app/app.h"
#include "core/number.h"
#include "eggs/kit.h"
#include "eggs/scene/tree.h"
#include "script/libraries/parts.h"

typedef struct Screen {
    EggsScripts *scripts;
    EggsScene *scene; /* empty: its root is `self` */
    EggsActor self;
    int errors_counted;
} Screen;

static bool open_next(EggsApp *app, EggsError *error);

/* With its own script stopped, a run that nobody watches would never end. */
static void check_can_end(EggsApp *app, const Screen *screen) {
    const EggsScript *script = eggs_scripts_first_of(screen->scripts, screen->self);
    if ((!script || script->stopped || script->bot_stopped) && app->flags.headless &&
        !app->replay && app->flags.ticks == EGGS_FLAG_NOT_GIVEN) {
        EggsError error;
        eggs_error_set(&error, EGGS_ERROR_VALUE, NULL, 0,
                       "the screen's script has stopped, so the run cannot end");
        eggs_app_fail(app, &error);
    }
}

static void count_errors(EggsLuaGame *game, Screen *screen) {
    game->error_count += screen->scripts->error_count - screen->errors_counted;
    screen->errors_counted = screen->scripts->error_count;
}

static void after_scripts(void *user, float seconds) {
    (void)seconds;
    EggsScreen *screen = user;
    EggsLuaGame *game = eggs_app_user(screen->app);
    EggsError error;
    count_errors(game, screen->state);
    if (!game->next_script.text[0]) {
        check_can_end(screen->app, screen->state);
        return;
    }
    eggs_screen_close(screen);
    eggs_audio_stop(screen->app->audio, EGGS_SOUND_EFFECTS, 1);
    if (!open_next(screen->app, &error)) {
        eggs_app_fail(screen->app, &error);
    }
}

static bool open_screen(EggsScreen *screen, void *state, EggsError *error) {
    Screen *own = state;
    EggsLuaGame *game = eggs_app_user(screen->app);
    EggsStage *stage = eggs_screen_stage(screen);
    EggsScriptsDesc desc = eggs_scripts_defaults();
    desc.app = screen->app;
    own->scripts = eggs_scripts_create(stage, &desc, error);
    if (!own->scripts) {
        return false;
    }
    eggs_lua_game_add_libraries(own->scripts, game);
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "screens";
    system.order = EGGS_ORDER_AFTER_PHYSICS;
    system.user = screen;
    system.step = after_scripts;
    eggs_system_add(stage, &system, NULL);

    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = own->scene = eggs_scene_create(screen->app->types, NULL);
    own->self = eggs_stage_place(stage, &place, NULL);
    lua_State *lua = own->scripts->lua;
    eggs_script_push_actor(lua, own->self);
    eggs_plain_push(lua, &game->next_data);
    lua_setiuservalue(lua, -2, 1);
    lua_pop(lua, 1);
    EggsPath script = game->next_script;
    game->next_script.text[0] = '\0';
    if (!eggs_scripts_attach(own->scripts, own->self, script.text, error)) {
        return false;
    }
    eggs_scripts_settle(own->scripts);
    count_errors(game, own);
    return true;
}

static void close_screen(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_scene_destroy(((Screen *)state)->scene);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    eggs_scripts_draw(((Screen *)state)->scripts, drawing);
}

static bool has_bot(EggsScripts *scripts) {
    for (int i = 0; i < scripts->running.count; i++) {
        if (eggs_script_push_handler(scripts, scripts->running.items[i], "bot")) {
            lua_pop(scripts->lua, 1);
            return true;
        }
    }
    return false;
}

static void bot(EggsScreen *screen, void *state, EggsInputFrame *input) {
    /* A screen may take a moment to spawn whoever has the handler. */
    const int grace_ticks = 10 * EGGS_TICKS_PER_SECOND;
    EggsScripts *scripts = ((Screen *)state)->scripts;
    eggs_scripts_bot(scripts, input);
    if (eggs_stage_ticks(eggs_screen_stage(screen)) == grace_ticks && !has_bot(scripts)) {
        eggs_log_write(scripts->log, EGGS_LOG_WARNING, NULL, 0,
                       "--bot: no running script has a `bot` handler, so nobody is playing");
    }
}

/* A screen whose `start` asks for another gives way at once, without a tick. */
static bool open_next(EggsApp *app, EggsError *error) {
    const int most_in_a_row = 16;
    const EggsLuaGame *game = eggs_app_user(app);
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = "script";
    desc.state_size = sizeof(Screen);
    desc.open = open_screen;
    desc.close = close_screen;
    desc.draw = draw;
    desc.bot = bot;
    for (int i = 0; i < most_in_a_row; i++) {
        EggsScreen *screen = eggs_screen_open(app, &desc, error);
        if (!screen || !game->next_script.text[0]) {
            return screen != NULL;
        }
        eggs_screen_close(screen);
    }
    return EGGS_REFUSE("screens keep opening each other as they start");
}

bool eggs_lua_game_start(EggsApp *app, EggsError *error) {
    EggsLuaGame *game = eggs_app_user(app);
    EggsKitDesc kit = eggs_kit_defaults();
    if (game->settings_table->count > 0) {
        kit.options_table = game->settings_table;
        kit.options = game->settings;
    }
    game->next_script = eggs_path_from(game->script);
    return eggs_scripts_add_listed_types(game->declarations, app->types, game->script, error) &&
           (!game->sounds || eggs_audio_load_cues(app->audio, game->sounds, error)) &&
           eggs_kit_start(app, &kit, error) && open_next(app, error);
}

void eggs_lua_game_report(EggsApp *app) {
    const EggsLuaGame *game = eggs_app_user(app);
    eggs_app_report_number(app, "script_errors", game->error_count);
    for (int i = 0; i < game->report.entries.count; i++) {
        const EggsPlainEntry *entry = &game->report.entries.items[i];
        double number = 0;
        if (entry->kind == EGGS_PLAIN_TEXT) {
            eggs_app_report_text(app, entry->name, entry->value);
        } else if (entry->kind == EGGS_PLAIN_BOOLEAN) {
            eggs_app_report_bool(app, entry->name, strcmp(entry->value, "true") == 0);
        } else if (eggs_number_read_double(entry->value, &number)) {
            eggs_app_report_number(app, entry->name, number);
        }
    }
}

EGGS_BODY(ask_for_screen) {
    EggsLuaGame *game = call->user;
    lua_State *lua = eggs_call_lua(call);
    int file = eggs_script_find_file(call->scripts, ARG(0).text, NULL, error);
    if (file == EGGS_SCRIPT_NO_FILE) {
        return false;
    }
    /* A mistake in the file stops the caller, where opening the screen would end the run. */
    eggs_script_require(lua, file);
    lua_pop(lua, 1);
    eggs_plain_read(lua, 2, &game->next_data);
    game->next_script = eggs_path_from(ARG(0).text);
    return true;
}

static bool push_named(const EggsScriptCall *call, const EggsTable *table, const void *record,
                       EggsError *error) {
    const EggsProperty *property = eggs_table_find(table, ARG(0).text);
    if (property) {
        eggs_script_push_property(eggs_call_lua(call), property, record);
    }
    return property || EGGS_REFUSE("the main script declares no '%s'", ARG(0).text);
}

EGGS_BODY(flag) {
    const EggsLuaGame *game = call->user;
    return push_named(call, game->flags_table, game->flags, error);
}

EGGS_BODY(setting) {
    const EggsLuaGame *game = call->user;
    return push_named(call, game->settings_table, game->settings, error);
}

/* The key and its value are on top of the stack. */
static bool check_reported(lua_State *lua, EggsError *error) {
    static const char *const taken[] = {"",           "outcome", "ticks",
                                        "state_hash", "seed",    "script_errors"};
    if (lua_type(lua, -2) != LUA_TSTRING || lua_type(lua, -1) >= LUA_TTABLE) {
        return EGGS_REFUSE("it takes names with booleans, numbers or strings");
    }
    for (int i = 0; i < EGGS_COUNT(taken); i++) {
        if (strcmp(lua_tostring(lua, -2), taken[i]) == 0) {
            return EGGS_REFUSE("the key '%s' is the engine's", taken[i]);
        }
    }
    return true;
}

EGGS_BODY(report) {
    enum { GIVEN = 1, ALL };
    lua_State *lua = eggs_call_lua(call);
    EggsPlain *kept = &((EggsLuaGame *)call->user)->report;
    eggs_plain_push(lua, kept);
    for (lua_pushnil(lua); lua_next(lua, GIVEN);) {
        if (!check_reported(lua, error)) {
            return false;
        }
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, ALL);
    }
    eggs_plain_read(lua, ALL, kept);
    lua_settop(lua, GIVEN);
    return true;
}

static const EggsScriptFunction functions[] = {
    {"game.open", "script: File, fields: table?", "",
     "When this tick ends, replaces the screen with one for this script. Its `self` starts with a "
     "copy of `fields`, which holds what game.save can.",
     ask_for_screen},
    {"game.flag", "name: string", "any", "One of the main script's `flags`.", flag,
     EGGS_SCRIPT_READS},
    {"game.setting", "name: string", "any", "One of its `settings`.", setting, EGGS_SCRIPT_READS},
    {"game.report", "keys: table", "",
     "Sets these of the game's own keys of `--report` to booleans, numbers or strings.", report},
};

static const EggsScriptLibrary library = {EGGS_SCRIPT_FUNCTIONS(functions),
                                          "Only in a game that is all Lua"};

/* Optional parts of the engine go here, so that a C game with scripts links only those it adds. */
void eggs_lua_game_add_libraries(EggsScripts *scripts, EggsLuaGame *game) {
    eggs_scripts_add(scripts, &library, game);
    eggs_scripts_add_rigid(scripts);
}
