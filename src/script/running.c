/* Which scripts run for which actors. */
#include "script/scripts.h"

#include "core/number.h"
#include "nodes/script.h"
#include "script/values.h"
#include "stage/stage.h"

EggsScript *eggs_scripts_first_of(const EggsScripts *scripts, EggsActor actor) {
    bool known = actor.index < (uint32_t)scripts->first_of_actor.count;
    EggsScript *first = known ? scripts->first_of_actor.items[actor.index] : NULL;
    return first && eggs_actor_equal(first->actor, actor) ? first : NULL;
}

static EggsScript *add(EggsScripts *scripts, EggsActor actor, EggsActor owner, int file) {
    EggsScript *script = EGGS_NEW(EggsScript, 1);
    *script = (EggsScript){.actor = actor, .owner = owner, .file = file};
    EGGS_ARRAY_PUSH(&scripts->running, script);
    while ((uint32_t)scripts->first_of_actor.count <= actor.index) {
        EGGS_ARRAY_PUSH(&scripts->first_of_actor, NULL);
    }
    EggsScript **link = &scripts->first_of_actor.items[actor.index];
    *link = eggs_scripts_first_of(scripts, actor);
    while (*link) {
        link = &(*link)->next_of_actor;
    }
    *link = script;
    return script;
}

static void unlink_script(EggsScripts *scripts, const EggsScript *script) {
    EggsScript **link = &scripts->first_of_actor.items[script->actor.index];
    while (*link && *link != script) {
        link = &(*link)->next_of_actor;
    }
    if (*link) {
        *link = script->next_of_actor;
    }
}

static bool check_room(const EggsScripts *scripts, EggsActor actor, EggsError *error) {
    int count = 0;
    for (const EggsScript *script = eggs_scripts_first_of(scripts, actor); script;
         script = script->next_of_actor) {
        count++;
    }
    return count < EGGS_SCRIPT_MAX_OF_ACTOR ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "the actor has %d scripts already",
                          count);
}

bool eggs_scripts_attach(EggsScripts *scripts, EggsActor actor, const char *file,
                         EggsError *error) {
    if (!eggs_live_require(scripts->stage, actor, error) || !check_room(scripts, actor, error)) {
        return false;
    }
    int index = eggs_script_find_file(scripts, file, NULL, error);
    /* When a script asks, the file waits its turn like any other. */
    if (index == EGGS_SCRIPT_NO_FILE ||
        (!scripts->task_thread && !eggs_script_load_file(scripts, index, error))) {
        return false;
    }
    add(scripts, actor, actor, index);
    return true;
}

static void push_field_value(lua_State *lua, const char *text) {
    double number = 0;
    const char *rest = eggs_number_read_double(text, &number);
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        lua_pushboolean(lua, text[0] == 't');
    } else if (!rest || *rest || !lua_stringtonumber(lua, text)) {
        lua_pushstring(lua, text);
    }
}

static void set_fields(EggsScripts *scripts, EggsActor actor, const EggsScriptNodeData *data) {
    bool limited = scripts->limited;
    scripts->limited = false;
    eggs_script_push_actor(scripts->lua, actor);
    eggs_script_push_fields(scripts->lua, -1);
    for (int i = 0; i < data->fields.count; i++) {
        push_field_value(scripts->lua, data->fields.items[i].value);
        lua_setfield(scripts->lua, -2, data->fields.items[i].name);
    }
    lua_pop(scripts->lua, 2);
    scripts->limited = limited;
}

static EggsActor self_of(const EggsStage *stage, EggsActor owner) {
    bool is_child = eggs_node_is(eggs_actor_node(stage, owner), EGGS_SCRIPT_NODE);
    return is_child ? eggs_actor_parent(stage, owner) : owner;
}

static EggsScript *find_owned(const EggsScripts *scripts, EggsActor owner) {
    EggsScript *script = eggs_scripts_first_of(scripts, self_of(scripts->stage, owner));
    while (script && (script->gone || !eggs_actor_equal(script->owner, owner))) {
        script = script->next_of_actor;
    }
    return script;
}

static void add_for_node(EggsScripts *scripts, EggsActor owner) {
    const EggsNode *node = eggs_actor_node(scripts->stage, owner);
    const EggsScriptNodeData *data =
        eggs_node_is(node, EGGS_SCRIPT_NODE) ? eggs_actor_data(scripts->stage, owner) : NULL;
    const char *name = data ? data->script : ((const EggsScriptTypeHooks *)node->type->hooks)->file;
    if (!name[0] || find_owned(scripts, owner)) {
        return;
    }
    EggsError error;
    int file = eggs_script_find_file(scripts, name, data ? node->file : NULL, &error);
    EggsScript *script = add(scripts, self_of(scripts->stage, owner), owner, file);
    if (file == EGGS_SCRIPT_NO_FILE) {
        eggs_error_locate(&error, node->file, node->line);
        eggs_script_stop(scripts, script, &error);
    } else if (data) {
        set_fields(scripts, script->actor, data);
    }
}

static void hear_wake(void *user, const EggsEvent *event) {
    if (event->size == sizeof(EggsActor)) {
        add_for_node(user, *(const EggsActor *)event->data);
    }
}

static void hear_destroy(void *user, const EggsEvent *event) {
    EggsScript *script =
        event->size == sizeof(EggsActor) ? find_owned(user, *(const EggsActor *)event->data) : NULL;
    if (script) {
        script->gone = true;
    }
}

void eggs_scripts_follow_nodes(EggsScripts *scripts) {
    EggsStage *stage = scripts->stage;
    eggs_events_subscribe(stage->events, EGGS_EVENT_SCRIPT_WAKE, hear_wake, scripts);
    eggs_events_subscribe(stage->events, EGGS_EVENT_SCRIPT_DESTROY, hear_destroy, scripts);
    for (int i = 0; i < stage->lives.count; i++) {
        const EggsLive *live = stage->lives.items[i];
        if (eggs_actor_awake(stage, live->handle) && live->hooks->wake == eggs_script_node_wake) {
            add_for_node(scripts, live->handle);
        }
    }
}

bool eggs_script_is_active(const EggsScripts *scripts, const EggsScript *script) {
    return !script->stopped && !script->gone && eggs_actor_awake(scripts->stage, script->owner);
}

bool eggs_script_push_member(lua_State *lua, int key) {
    const int most_ancestors = 16;
    key = lua_absindex(lua, key);
    lua_pushvalue(lua, -1);
    for (int i = 0; i <= most_ancestors && lua_istable(lua, -1); i++) {
        lua_pushvalue(lua, key);
        if (lua_rawget(lua, -2) != LUA_TNIL) {
            lua_remove(lua, -2);
            return true;
        }
        lua_pop(lua, 1);
        if (luaL_getmetafield(lua, -1, "__index") == LUA_TNIL) {
            break;
        }
        lua_remove(lua, -2);
    }
    lua_pop(lua, 1);
    return false;
}

bool eggs_script_swap_for_member(lua_State *lua, const char *name) {
    int table = lua_gettop(lua);
    lua_pushstring(lua, name);
    lua_insert(lua, table);
    bool found = eggs_script_push_member(lua, table);
    lua_copy(lua, -1, table);
    lua_settop(lua, table - !found);
    return found;
}

bool eggs_script_push_handler(EggsScripts *scripts, const EggsScript *script, const char *name) {
    lua_State *lua = scripts->lua;
    if (!script->started || !eggs_script_is_active(scripts, script)) {
        return false;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->files.items[script->file]->table);
    return eggs_script_swap_for_member(lua, name);
}

static void start(EggsScripts *scripts, EggsScript *script) {
    EggsError error;
    if (!eggs_script_load_file(scripts, script->file, &error)) {
        eggs_script_stop(scripts, script, &error);
        return;
    }
    eggs_script_check_handlers(scripts, scripts->files.items[script->file]);
    script->started = true;
    if (eggs_script_push_handler(scripts, script, "start")) {
        eggs_script_call(scripts, script, 0, EGGS_TASK_START);
    }
}

bool eggs_scripts_start_new(EggsScripts *scripts) {
    bool any = false;
    for (int i = 0, count = scripts->running.count; i < count; i++) {
        EggsScript *script = scripts->running.items[i];
        if (!script->started && eggs_script_is_active(scripts, script)) {
            start(scripts, script);
            any = true;
        }
    }
    return any;
}

void eggs_scripts_sweep(EggsScripts *scripts) {
    for (int i = 0; i < scripts->running.count; i++) {
        EggsScript *script = scripts->running.items[i];
        script->gone = script->gone || !eggs_actor_exists(scripts->stage, script->owner);
    }
    eggs_scripts_sweep_tasks(scripts);
    int kept = 0;
    for (int i = 0; i < scripts->running.count; i++) {
        EggsScript *script = scripts->running.items[i];
        if (script->gone) {
            unlink_script(scripts, script);
            eggs_free(script);
        } else {
            scripts->running.items[kept++] = script;
        }
    }
    scripts->running.count = kept;
}
