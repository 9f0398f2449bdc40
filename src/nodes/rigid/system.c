/* The system "rigid": it steps a stage's rigid world, and reports what touched. */
#include "nodes/rigid/rigid.h"
#include "stage/stage.h"

static bool is_above(const EggsStage *stage, EggsActor above, EggsActor actor) {
    while (actor.generation &&
           (actor.index != above.index || actor.generation != above.generation)) {
        actor = eggs_actor_parent(stage, actor);
    }
    return actor.generation != 0;
}

static void report_crossing(EggsStage *stage, const EggsRigidContact *contact) {
    EggsActor trigger = eggs_actor_of_rigid_body(stage, contact->a);
    EggsActor visitor = eggs_actor_of_rigid_body(stage, contact->b);
    EggsRigidBodyState *state = eggs_actor_rigid_state(stage, trigger);
    if (!state || state->spent || is_above(stage, visitor, trigger)) {
        return;
    }
    const EggsRigidBodyData *data = eggs_actor_data(stage, trigger);
    bool enters = contact->phase == EGGS_RIGID_BEGAN;
    state->spent = enters && data->once;
    EggsTriggerEvent event = {
        .trigger = trigger, .signal = data->signal, .visitor = visitor, .rigid_body = contact->b};
    EggsLive *held = eggs_live_hold(stage, trigger);
    eggs_events_send(eggs_stage_events(stage),
                     enters ? EGGS_EVENT_TRIGGER_ENTER : EGGS_EVENT_TRIGGER_LEAVE, &event,
                     sizeof event);
    eggs_live_let_go(stage, held);
}

static void report_contact(EggsStage *stage, const EggsRigidContact *contact) {
    EggsRigidContactEvent event = {eggs_actor_of_rigid_body(stage, contact->a),
                                   eggs_actor_of_rigid_body(stage, contact->b), *contact};
    eggs_events_send(eggs_stage_events(stage), EGGS_EVENT_RIGID_CONTACT, &event, sizeof event);
}

static void step(void *user, float seconds) {
    (void)seconds;
    EggsRigidStage *rigid = user;
    eggs_rigid_reload_bodies(rigid);
    eggs_rigid_join(rigid);
    eggs_rigid_step(rigid->world);
    eggs_rigid_follow_bodies(rigid);
    EggsRigidContacts contacts = eggs_rigid_contacts(rigid->world);
    for (int i = 0; i < contacts.count; i++) {
        const EggsRigidContact *contact = &contacts.items[i];
        if (contact->sensor && contact->phase != EGGS_RIGID_STAYS) {
            report_crossing(rigid->stage, contact);
        } else if (contact->phase == EGGS_RIGID_BEGAN) {
            report_contact(rigid->stage, contact);
        }
    }
}

static uint64_t hash(void *user, uint64_t so_far) {
    return eggs_rigid_hash(((EggsRigidStage *)user)->world, so_far);
}

static void destroy(void *user) {
    EggsRigidStage *rigid = user;
    eggs_rigid_destroy(rigid->world);
    EGGS_ARRAY_FREE(&rigid->bodies);
    EGGS_ARRAY_FREE(&rigid->joints);
    eggs_free(rigid);
}

/* They passed the world's checks as they woke. */
static void take_in_awake_nodes(EggsRigidStage *rigid) {
    for (int i = 0; i < rigid->stage->lives.count; i++) {
        const EggsLive *live = eggs_live_get(rigid->stage, rigid->stage->lives.items[i]->handle);
        if (!live || !live->awake || !live->created) {
            continue;
        }
        EggsHookCall call = eggs_live_call(rigid->stage, live);
        if (eggs_node_is_joint(live->node)) {
            rigid->joint_hooks->wake(&call, NULL);
        } else if (eggs_node_rigid_role(live->node) != EGGS_ROLE_NONE) {
            rigid->body_hooks->wake(&call, NULL);
        }
    }
}

EggsRigid *eggs_stage_rigid(EggsStage *stage) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(stage);
    if (rigid) {
        return rigid->world;
    }
    rigid = EGGS_NEW(EggsRigidStage, 1);
    *rigid = (EggsRigidStage){.stage = stage,
                              .world = eggs_rigid_create(),
                              .body_hooks = &eggs_rigid_body_hooks,
                              .joint_hooks = &eggs_rigid_joint_hooks};
    EggsSystemDesc system = eggs_system_defaults();
    system.name = EGGS_RIGID_SYSTEM;
    system.order = EGGS_ORDER_PHYSICS;
    system.user = rigid;
    system.step = step;
    system.hash = hash;
    system.destroy = destroy;
    eggs_system_add(stage, &system, NULL);
    take_in_awake_nodes(rigid);
    return rigid->world;
}
