/* Events and calls of handlers wait in a queue, so that no script runs inside another, or inside a
 * change to the stage. */
#include "script/binding.h"

enum { MOST_NAMES = 65536, LONGEST_NAME = 255, MOST_VALUES = 250 };

/* Names are kept for good, so a script may not make up any number of them. */
static const char *keep_name(EggsScripts *scripts, const char *name) {
    int place = eggs_map_get_text(&scripts->name_places, name);
    if (place != EGGS_MAP_ABSENT) {
        return scripts->names.items[place];
    }
    eggs_map_set_text(&scripts->name_places, name, scripts->names.count);
    EGGS_ARRAY_PUSH(&scripts->names, eggs_arena_copy_text(scripts->arena, name));
    return scripts->names.items[scripts->names.count - 1];
}

static void hear(void *user, const EggsEvent *event) {
    EggsScripts *scripts = user;
    /* Events with data are passed on by the libraries that understand them. */
    if (!scripts->relaying && event->size == 0) {
        eggs_scripts_send(scripts, event->name, "", NULL);
    }
    scripts->relaying = false;
}

bool eggs_scripts_check_event_name(const EggsScripts *scripts, const char *name, EggsError *error) {
    if (strlen(name) > LONGEST_NAME) {
        return EGGS_REFUSE("an event's name may have %d bytes at most", LONGEST_NAME);
    }
    return scripts->names.count < MOST_NAMES ||
           eggs_map_get_text(&scripts->name_places, name) != EGGS_MAP_ABSENT ||
           EGGS_REFUSE("there are more than %d names of events", MOST_NAMES);
}

const char *eggs_scripts_listen(EggsScripts *scripts, const char *event) {
    if (scripts->stage && eggs_map_get_text(&scripts->subscribed, event) == EGGS_MAP_ABSENT) {
        eggs_map_set_text(&scripts->subscribed, event, 1);
        eggs_events_subscribe(eggs_stage_events(scripts->stage), event, hear, scripts);
    }
    return keep_name(scripts, event);
}

void eggs_scripts_listen_for_table(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    lua_pushliteral(lua, "on");
    if (lua_rawget(lua, table) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            if (lua_type(lua, -2) == LUA_TSTRING) {
                eggs_scripts_listen(eggs_scripts_of(lua), lua_tostring(lua, -2));
            }
        }
    }
    lua_pop(lua, 1);
}

void eggs_scripts_post(lua_State *lua, const char *name, EggsActor to, int count) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    if (count > MOST_VALUES) {
        luaL_error(lua, "an event may have %d values at most", MOST_VALUES);
    }
    lua_createtable(lua, count, 0);
    lua_insert(lua, -1 - count);
    for (int i = count; i > 0; i--) {
        lua_rawseti(lua, -1 - i, i);
    }
    int values = luaL_ref(lua, LUA_REGISTRYINDEX);
    EGGS_ARRAY_PUSH(&scripts->messages,
                    (EggsScriptMessage){keep_name(scripts, name), to, values, count});
}

static void post_values(EggsScripts *scripts, const char *name, EggsActor to, const char *types,
                        const EggsScriptValue *values) {
    EggsScriptSlots slots = eggs_script_read_slots(types);
    bool limited = scripts->limited;
    scripts->limited = false;
    for (int i = 0; i < slots.count; i++) {
        eggs_script_push_value(scripts->lua, &slots.items[i], &values[i]);
    }
    eggs_scripts_post(scripts->lua, name, to, slots.count);
    scripts->limited = limited;
}

void eggs_scripts_send(EggsScripts *scripts, const char *event, const char *types,
                       const EggsScriptValue *values) {
    post_values(scripts, event, (EggsActor){0}, types, values);
}

void eggs_scripts_tell(EggsScripts *scripts, EggsActor actor, const char *handler,
                       const char *types, const EggsScriptValue *values) {
    if (eggs_scripts_first_of(scripts, actor)) {
        post_values(scripts, handler, actor, types, values);
    }
}

static void push_values(lua_State *lua, const EggsScriptMessage *message) {
    lua_checkstack(lua, message->count + LUA_MINSTACK);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, message->values);
    for (int i = 1; i <= message->count; i++) {
        lua_rawgeti(lua, -i, i);
    }
    lua_remove(lua, -1 - message->count);
}

static bool names_lost_actor(EggsScripts *scripts, const EggsScriptMessage *message) {
    push_values(scripts->lua, message);
    bool lost = false;
    for (int i = 1; i <= message->count; i++) {
        const EggsActor *actor = eggs_script_test_actor(scripts->lua, -i);
        lost = lost || (actor && !eggs_actor_exists(scripts->stage, *actor));
    }
    lua_pop(scripts->lua, message->count);
    return lost;
}

static void deliver_to_actor(EggsScripts *scripts, const EggsScriptMessage *message) {
    EggsScript *script = eggs_scripts_first_of(scripts, message->to);
    for (; script && !names_lost_actor(scripts, message); script = script->next_of_actor) {
        if (eggs_script_push_handler(scripts, script, message->name)) {
            push_values(scripts->lua, message);
            eggs_script_call(scripts, script, message->count, EGGS_TASK_PLAIN);
        }
    }
}

static bool push_event_handler(EggsScripts *scripts, const EggsScript *script, const char *event) {
    return eggs_script_push_handler(scripts, script, "on") &&
           eggs_script_swap_for_member(scripts->lua, event);
}

static void deliver_event(EggsScripts *scripts, const EggsScriptMessage *message) {
    for (int i = 0, count = scripts->tasks.count; i < count; i++) {
        const EggsScriptTask *task = &scripts->tasks.items[i];
        if (task->thread && task->wait.event == message->name &&
            eggs_script_is_active(scripts, task->script)) {
            lua_pushboolean(scripts->lua, true);
            push_values(scripts->lua, message);
            eggs_scripts_wake_task(scripts, i, message->count + 1);
        }
    }
    for (int i = 0, count = scripts->running.count; i < count; i++) {
        if (push_event_handler(scripts, scripts->running.items[i], message->name)) {
            push_values(scripts->lua, message);
            eggs_script_call(scripts, scripts->running.items[i], message->count, EGGS_TASK_PLAIN);
        }
    }
}

bool eggs_scripts_deliver(EggsScripts *scripts) {
    int count = scripts->messages.count;
    if (count == 0) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        EggsScriptMessage message = scripts->messages.items[i];
        if (message.to.generation) {
            deliver_to_actor(scripts, &message);
        } else {
            deliver_event(scripts, &message);
        }
        luaL_unref(scripts->lua, LUA_REGISTRYINDEX, message.values);
    }
    scripts->messages.count -= count;
    memmove(scripts->messages.items, scripts->messages.items + count,
            (size_t)scripts->messages.count * sizeof *scripts->messages.items);
    return true;
}
