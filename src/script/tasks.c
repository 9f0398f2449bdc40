/* Every handler runs on a coroutine of its own, so any of them can wait. One that does is a task.
 */
#include "script/binding.h"

#include <math.h>

enum { NEW_TASK_INSTRUCTIONS = 200 };

static EggsScriptTask new_task(lua_State *lua) {
    EggsScriptTask task = {.thread = lua_newthread(lua)};
    task.reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    return task;
}

static void end_task(EggsScripts *scripts, EggsScriptTask *task, bool returned) {
    if (task->kind == EGGS_TASK_TICK) {
        task->script->ticking = false;
    }
    if (task->kind == EGGS_TASK_START && !returned) {
        task->script->started = false;
    }
    if (returned && !scripts->spare.thread) {
        lua_settop(task->thread, 0);
        scripts->spare = *task;
    } else {
        luaL_unref(scripts->lua, LUA_REGISTRYINDEX, task->reference);
    }
    task->thread = NULL;
}

/* It is passed by value because the tasks may move while it runs. */
static EggsScriptTask resume(EggsScripts *scripts, EggsScriptTask task, int arguments) {
    EggsError error;
    scripts->current = task.script;
    int status = eggs_script_resume(scripts, task.thread, arguments, &error);
    scripts->current = NULL;
    task.fresh = false;
    if (status == LUA_YIELD && scripts->phase == EGGS_PHASE_PLAY) {
        task.wait = scripts->wish;
        return task;
    }
    if (status == LUA_YIELD) {
        eggs_script_error_here(task.thread, "`draw` and `bot` cannot wait", &error);
    }
    end_task(scripts, &task, status == LUA_OK);
    if (status != LUA_OK) {
        eggs_script_stop(scripts, task.script, &error);
    }
    return task;
}

static void hand_over(EggsScripts *scripts, lua_State *thread, int count) {
    lua_checkstack(thread, count + LUA_MINSTACK);
    lua_xmove(scripts->lua, thread, count);
}

void eggs_script_call(EggsScripts *scripts, EggsScript *script, int arguments, EggsTaskKind kind) {
    EggsScriptTask task = scripts->spare.thread ? scripts->spare : new_task(scripts->lua);
    scripts->spare.thread = NULL;
    task.script = script;
    task.kind = kind;
    script->ticking = script->ticking || kind == EGGS_TASK_TICK;
    eggs_script_push_actor(scripts->lua, script->actor);
    lua_insert(scripts->lua, -1 - arguments);
    hand_over(scripts, task.thread, arguments + 2);
    task = resume(scripts, task, arguments + 1);
    if (task.thread) {
        EGGS_ARRAY_PUSH(&scripts->tasks, task);
    }
}

void eggs_scripts_wake_task(EggsScripts *scripts, int task, int values) {
    EggsScriptTask woken = scripts->tasks.items[task];
    hand_over(scripts, woken.thread, values);
    woken = resume(scripts, woken, woken.fresh ? lua_gettop(woken.thread) - 1 : values);
    scripts->tasks.items[task] = woken;
}

static bool can_run(const EggsScripts *scripts, const EggsScriptTask *task) {
    return task->thread && eggs_script_is_active(scripts, task->script);
}

void eggs_scripts_tick_tasks(EggsScripts *scripts, int count) {
    for (int i = 0; i < count; i++) {
        EggsScriptTask *task = &scripts->tasks.items[i];
        if (!can_run(scripts, task) || task->wait.ticks == 0 || --task->wait.ticks > 0) {
            continue;
        }
        bool timed_out = task->wait.event != NULL;
        if (timed_out) {
            lua_pushboolean(scripts->lua, false);
        }
        eggs_scripts_wake_task(scripts, i, timed_out);
    }
}

bool eggs_scripts_run_fresh_tasks(EggsScripts *scripts) {
    bool any = false;
    for (int i = 0, count = scripts->tasks.count; i < count; i++) {
        if (scripts->tasks.items[i].fresh && can_run(scripts, &scripts->tasks.items[i])) {
            eggs_scripts_wake_task(scripts, i, 0);
            any = true;
        }
    }
    return any;
}

void eggs_scripts_sweep_tasks(EggsScripts *scripts) {
    int kept = 0;
    for (int i = 0; i < scripts->tasks.count; i++) {
        EggsScriptTask *task = &scripts->tasks.items[i];
        if (task->thread && (task->script->gone || task->script->stopped)) {
            /* A `start` that has got as far as waiting has done its setting up. */
            task->kind = task->kind == EGGS_TASK_START ? EGGS_TASK_PLAIN : task->kind;
            end_task(scripts, task, false);
        }
        if (task->thread) {
            scripts->tasks.items[kept++] = *task;
        }
    }
    scripts->tasks.count = kept;
}

static void check_room(lua_State *lua) {
    if (eggs_scripts_of(lua)->tasks.count >= EGGS_SCRIPT_MAX_TASKS) {
        luaL_error(lua, "more than %d tasks are waiting", EGGS_SCRIPT_MAX_TASKS);
    }
}

void eggs_script_check_can_wait(lua_State *lua) {
    if (lua != eggs_scripts_of(lua)->task_thread) {
        luaL_error(lua, "only a handler or a task can wait, not a coroutine of its own");
    }
}

bool eggs_script_wait(lua_State *lua, EggsScriptWait wait) {
    eggs_script_check_can_wait(lua);
    eggs_scripts_of(lua)->wish = wait;
    return lua_yield(lua, 0);
}

static int ticks_in(float seconds) {
    const float most_seconds = 3e7f;
    return (int)fmaxf(1, roundf(fminf(seconds, most_seconds) * EGGS_TICKS_PER_SECOND));
}

EGGS_BODY(start_task) {
    lua_State *lua = eggs_call_lua(call);
    check_room(lua);
    eggs_script_charge(lua, NEW_TASK_INSTRUCTIONS);
    EggsScriptTask task = new_task(lua);
    task.script = call->scripts->current;
    task.fresh = true;
    int count = lua_gettop(lua);
    if (!lua_checkstack(task.thread, count)) {
        luaL_unref(lua, LUA_REGISTRYINDEX, task.reference);
        return EGGS_REFUSE("too many arguments");
    }
    lua_xmove(lua, task.thread, count);
    EGGS_ARRAY_PUSH(&call->scripts->tasks, task);
    return true;
}

EGGS_BODY(wait_seconds) {
    EggsScriptWait wait = {.ticks = ticks_in(call->arguments[0].number)};
    return eggs_script_wait(eggs_call_lua(call), wait);
}

EGGS_BODY(wait_ticks) {
    int ticks = call->arguments[0].integer;
    return eggs_script_wait(eggs_call_lua(call), (EggsScriptWait){.ticks = ticks > 1 ? ticks : 1});
}

EGGS_BODY(wait_for) {
    if (!eggs_scripts_check_event_name(call->scripts, call->arguments[0].text, error)) {
        return false;
    }
    const EggsScriptValue *most = &call->arguments[1];
    EggsScriptWait wait = {.ticks = most->is_nil ? 0 : ticks_in(most->number),
                           .event = eggs_scripts_listen(call->scripts, call->arguments[0].text)};
    return eggs_script_wait(eggs_call_lua(call), wait);
}

EGGS_BODY(send) {
    lua_State *lua = eggs_call_lua(call);
    EggsScripts *scripts = call->scripts;
    if (scripts->messages.count >= EGGS_SCRIPT_MAX_MESSAGES) {
        return EGGS_REFUSE("more than %d events are waiting", EGGS_SCRIPT_MAX_MESSAGES);
    }
    if (!eggs_scripts_check_event_name(scripts, call->arguments[0].text, error)) {
        return false;
    }
    const char *name = eggs_scripts_listen(scripts, call->arguments[0].text);
    eggs_scripts_post(lua, name, (EggsActor){0}, lua_gettop(lua) - 1);
    /* The engine's own events carry data that their subscribers rely on. */
    if (!strchr(name, ' ')) {
        scripts->relaying = true;
        eggs_events_send(eggs_stage_events(call->stage), name, NULL, 0);
        scripts->relaying = false;
    }
    return true;
}

EGGS_BODY(require_file) {
    lua_State *lua = eggs_call_lua(call);
    const char *name = call->arguments[0].text;
    if (strcmp(eggs_path_extension(name), ".lua") != 0) {
        name = lua_pushfstring(lua, "%s.lua", luaL_gsub(lua, name, ".", "/"));
    }
    int file = eggs_script_find_file(call->scripts, name, NULL, error);
    lua_settop(lua, 1);
    if (file != EGGS_SCRIPT_NO_FILE) {
        eggs_script_require(lua, file);
    }
    return file != EGGS_SCRIPT_NO_FILE;
}

static const EggsScriptFunction functions[] = {
    {"task.start", "body: function, ...: any", "",
     "Runs the function beside its caller, from later in this tick. It sleeps and ends with its "
     "script.",
     start_task},
    {"task.wait", "seconds: number", "", "Waits for the nearest whole number of ticks, 1 at least.",
     wait_seconds},
    {"task.wait_ticks", "ticks: integer", "", "Waits for that many ticks, 1 at least.", wait_ticks},
    {"task.wait_for", "event: string, most_seconds: number?", "boolean, any",
     "Waits for an event, and returns true and its values; or false if the time runs out.",
     wait_for},
    {"events.send", "event: string, ...: any", "",
     "Later in this tick, calls `on[event]` of every script and wakes the tasks that wait for it. "
     "C hears it on the stage's events, without its values, unless its name has a space.",
     send},
    {"require", "file: File", "any",
     "The table that a file in the content folder returns: `lib/paths.lua`, or `lib.paths`. It "
     "runs only once.",
     require_file, EGGS_SCRIPT_PURE},
};

const EggsScriptPart eggs_script_tasks = {{EGGS_SCRIPT_FUNCTIONS(functions), "Tasks and events"}};
