/* The run as a whole, and what is kept between runs. */
#include "script/libraries/parts.h"

#include "script/game/game.h"

EGGS_BODY(finish) {
    eggs_app_finish(eggs_call_app(call), ARG(0).integer == 0 ? EGGS_WON : EGGS_LOST);
    return true;
}

EGGS_BODY(quit) {
    eggs_app_quit(eggs_call_app(call));
    return true;
}

EGGS_BODY(skips_menus) {
    RESULT(0).boolean = eggs_app_skips_menus(eggs_call_app(call));
    return true;
}

static bool check_name(const EggsScriptCall *call, EggsError *error) {
    const char *name = ARG(0).text;
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    eggs_script_charge(eggs_call_lua(call), (int64_t)1000 * EGGS_SCRIPT_HEAVY_WORK);
    return (length > 0 && length < 32 && !name[length]) ||
           EGGS_REFUSE("a save's name is up to 31 small letters, digits and '_'");
}

static const char *stored_name(const EggsScriptCall *call) {
    return eggs_arena_format(eggs_app_scratch(eggs_call_app(call)), "save-%s", ARG(0).text);
}

EGGS_BODY(save) {
    if (!check_name(call, error)) {
        return false;
    }
    const char *name = stored_name(call);
    eggs_plain_read(eggs_call_lua(call), 2, call->user);
    EggsError fault;
    if (!eggs_app_save(eggs_call_app(call), EGGS_STORAGE_SAVES, name, &eggs_plain_table, call->user,
                       &fault)) {
        /* A replay saves nothing, so play may not learn of it. */
        eggs_log_report(call->scripts->log, EGGS_LOG_WARNING, &fault);
    }
    return true;
}

EGGS_BODY(load) {
    if (!check_name(call, error)) {
        return false;
    }
    eggs_app_load(eggs_call_app(call), EGGS_STORAGE_SAVES, stored_name(call), &eggs_plain_table,
                  call->user, NULL);
    eggs_plain_push(eggs_call_lua(call), call->user);
    return true;
}

static void free_plain(EggsScriptCall *call) {
    eggs_record_free(&eggs_plain_table, call->user);
}

static const EggsScriptFunction functions[] = {
    {"game.finish", "outcome: won|lost", "", "For the report. It ends a run that skips its menus.",
     finish},
    {"game.quit", "", "", "", quit},
    {"game.skips_menus", "", "boolean", "True with `--bot` or `--headless`.", skips_menus,
     EGGS_SCRIPT_READS},
    {"game.save", "name: string, data: table", "",
     "Keeps booleans, numbers, strings, Vecs and tables of them with the player's saves. Bots, "
     "replays and headless runs keep nothing.",
     save},
    {"game.load", "name: string", "table", "Empty if nothing was saved. A replay holds it.", load},
};

const EggsScriptPart eggs_script_games = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "The run"}, sizeof(EggsPlain), .close = free_plain};
