/* An actor reads its node's properties until one is written, and from then on has its own copy. */
#include "stage/stage.h"

static const EggsProperty transform_properties[] = {
    {EGGS_PROPERTY(EggsTransform, position, VEC3), "Position", "0 0 0", ""},
    {EGGS_PROPERTY(EggsTransform, rotation, ROTATION), "Rotation", "0 0 0", ""},
    {EGGS_PROPERTY(EggsTransform, scale, VEC3), "Scale", "1 1 1", ""},
};
static const EggsTable transform_table = {EGGS_TABLE(EggsTransform, transform_properties),
                                          "Transform"};

/* A new value, as text unless that is NULL. */
typedef struct Write {
    const char *name;
    const char *text;
    EggsValue value;
} Write;

/* The record that holds the property `name`, and its table. */
static const void *record_for(const EggsLive *live, const char *name, const EggsTable **table) {
    if (eggs_table_find(&transform_table, name)) {
        *table = &transform_table;
        return &live->transform;
    }
    if (eggs_table_find(&eggs_node_table, name)) {
        *table = &eggs_node_table;
        return live->node;
    }
    *table = live->node->type->table;
    return eggs_live_data(live);
}

bool eggs_actor_get(const EggsStage *stage, EggsActor actor, const char *name, EggsValue *value,
                    EggsError *error) {
    const EggsLive *live = eggs_live_require(stage, actor, error);
    const EggsTable *table = NULL;
    const void *record = live ? record_for(live, name, &table) : NULL;
    return live && eggs_record_get(table, record, name, value, error);
}

const char *eggs_actor_get_text(const EggsStage *stage, EggsActor actor, const char *name,
                                EggsArena *arena, EggsError *error) {
    const EggsLive *live = eggs_live_require(stage, actor, error);
    const EggsTable *table = NULL;
    const void *record = live ? record_for(live, name, &table) : NULL;
    return live ? eggs_record_get_text(table, record, name, arena, error) : NULL;
}

bool eggs_live_refresh(EggsStage *stage, EggsLive *live, EggsError *error) {
    const EggsNodeHooks *hooks = live->hooks;
    EggsHookCall call = eggs_live_call(stage, live);
    live->changing = true;
    bool taken_in = live->created && hooks->change &&
                    (!hooks->check || hooks->check(call.data, NULL)) && hooks->change(&call);
    live->changing = false;
    if (taken_in) {
        return eggs_live_settle_one(stage, live, error);
    }
    eggs_live_uncreate(stage, live);
    /* Its `create` may place others under it, which wake with it. */
    return eggs_live_create(stage, live, error) && eggs_live_settle(stage, live, error);
}

static bool write_record(const EggsTable *table, void *record, const Write *write,
                         EggsError *error) {
    return write->text ? eggs_record_set_text(table, record, write->name, write->text, error)
                       : eggs_record_set(table, record, write->name, write->value, error);
}

static void *copy_data(const EggsLive *live) {
    const EggsTable *table = live->node->type->table;
    void *copy = eggs_alloc(table->size, 1);
    eggs_record_copy(table, copy, eggs_live_data(live));
    return copy;
}

/* A number, a vector or a colour can be put back from its old value, which allocates nothing. */
static bool write_plain(EggsStage *stage, EggsLive *live, const Write *write, EggsValue old,
                        EggsError *error) {
    const EggsTable *table = live->node->type->table;
    live->own_data = live->own_data ? live->own_data : copy_data(live);
    if (!write_record(table, live->own_data, write, error)) {
        return false;
    }
    if (eggs_live_refresh(stage, live, error)) {
        return true;
    }
    eggs_record_set(table, live->own_data, write->name, old, NULL);
    eggs_live_refresh(stage, live, NULL);
    return false;
}

static bool write_on_copy(EggsStage *stage, EggsLive *live, const Write *write, EggsError *error) {
    const EggsTable *table = live->node->type->table;
    void *unused = copy_data(live);
    bool done = write_record(table, unused, write, error);
    if (done) {
        void *written = unused;
        unused = live->own_data;
        live->own_data = written;
        done = eggs_live_refresh(stage, live, error);
        if (!done) {
            live->own_data = unused;
            unused = written;
            eggs_live_refresh(stage, live, NULL);
        }
    }
    if (unused) {
        eggs_record_free(table, unused);
        eggs_free(unused);
    }
    return done;
}

static bool write_actor(EggsStage *stage, EggsActor actor, const Write *write, EggsError *error) {
    EggsLive *live = eggs_live_require(stage, actor, error);
    if (!live) {
        return false;
    }
    if (eggs_table_find(&transform_table, write->name)) {
        EggsTransform transform = live->transform;
        return write_record(&transform_table, &transform, write, error) &&
               eggs_actor_set_transform(stage, actor, transform, error);
    }
    if (eggs_table_find(&eggs_node_table, write->name)) {
        return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, NULL, 0,
                              "%s cannot be changed in play", write->name);
    }
    if (live->changing) {
        return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, NULL, 0,
                              "%s cannot be written from inside the actor's own create, change, "
                              "wake, sleep or destroy hook",
                              write->name);
    }
    const EggsTable *table = eggs_live_hold(stage, actor)->node->type->table;
    EggsValue old;
    bool plain = eggs_record_get(table, eggs_live_data(live), write->name, &old, NULL) &&
                 old.kind <= EGGS_KIND_CHOICE;
    bool done = plain ? write_plain(stage, live, write, old, error)
                      : write_on_copy(stage, live, write, error);
    eggs_live_remember(stage, live, eggs_record_hash(0, table, eggs_live_data(live)));
    eggs_live_let_go(stage, live);
    return done;
}

bool eggs_actor_set(EggsStage *stage, EggsActor actor, const char *name, EggsValue value,
                    EggsError *error) {
    return write_actor(stage, actor, &(Write){.name = name, .value = value}, error);
}

bool eggs_actor_set_text(EggsStage *stage, EggsActor actor, const char *name, const char *text,
                         EggsError *error) {
    return write_actor(stage, actor, &(Write){.name = name, .text = text ? text : ""}, error);
}
