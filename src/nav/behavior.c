/* Reads a behaviour's file, and resolves the names in it. */
#include "nav/behavior.h"

#include "core/file.h"
#include "core/text.h"
#include "eggs/schema/record.h"
#include "schema/xml.h"

#define MOST_SECONDS 86400
#define SPACES " \t\r\n"

enum { MOST_NAME_BYTES = 63 };

static const char *const sense_names[] = {"sees",      "hears",  "reaches",
                                          "remembers", "afraid", "arrived"};

static const EggsProperty transition_properties[] = {
    {EGGS_PROPERTY(EggsBehaviorTransition, to, TEXT), "To", "", "The state that it leads to."},
    {EGGS_PROPERTY(EggsBehaviorTransition, when, TEXT), "When", "",
     "Senses and signals that must all hold; one after '!' must not."},
    {EGGS_PROPERTY(EggsBehaviorTransition, after, FLOAT), "After", "0",
     "The seconds that must have been spent in the state.", .low = 0, .high = MOST_SECONDS},
    {EGGS_PROPERTY(EggsBehaviorTransition, chance, FLOAT), "Chance", "1",
     "How likely it is at each thought in which the rest holds.", .low = 0, .high = 1},
};
static const EggsTable transition_table = {
    EGGS_TABLE(EggsBehaviorTransition, transition_properties)};

static const EggsProperty state_properties[] = {
    {EGGS_PROPERTY(EggsBehaviorState, name, TEXT), "Name", "", "One word."},
    {EGGS_PROPERTY(EggsBehaviorState, steering, CHOICE), "Steer", "stop", "How the agent moves.",
     .choices = "none|stop|face|seek|arrive|chase|evade|wander|path|flow"},
    {EGGS_PROPERTY(EggsBehaviorState, speed, FLOAT), "Speed", "3", "Metres a second.", .low = 0,
     .high = EGGS_CROWD_MAX_SPEED},
    {EGGS_PROPERTY(EggsBehaviorState, transitions, LIST), "Transition", "",
     "The ways out, tried in order.", .table = &transition_table},
};
static const EggsTable state_table = {EGGS_TABLE(EggsBehaviorState, state_properties)};

static const EggsProperty signal_properties[] = {
    {EGGS_PROPERTY(EggsBehaviorSignal, name, TEXT), "Name", "", "One word."},
};
static const EggsTable signal_table = {EGGS_TABLE(EggsBehaviorSignal, signal_properties)};

static const EggsProperty behavior_properties[] = {
    {EGGS_PROPERTY(EggsBehavior, sight, FLOAT), "Sight", "15", "How far it sees, in metres.",
     .low = 0, .high = 100000},
    {EGGS_PROPERTY(EggsBehavior, sight_angle, ANGLE), "SightAngle", "360", "How wide its view is.",
     .low = 0, .high = 360},
    {EGGS_PROPERTY(EggsBehavior, hearing, FLOAT), "Hearing", "1",
     "Multiplies the distance that a noise carries.", .low = 0, .high = 1000},
    {EGGS_PROPERTY(EggsBehavior, muffling, FLOAT), "Muffling", "0.3",
     "The share of that distance that is left through walls.", .low = 0, .high = 1},
    {EGGS_PROPERTY(EggsBehavior, reach, FLOAT), "Reach", "1.2",
     "How near it must be to strike, in metres between centres.", .low = 0, .high = 100000},
    {EGGS_PROPERTY(EggsBehavior, courage, FLOAT), "Courage", "1",
     "The most fear that it bears without being afraid.", .low = 0, .high = 1},
    {EGGS_PROPERTY(EggsBehavior, memory, FLOAT), "Memory", "5",
     "The seconds for which it remembers what it saw or heard.", .low = 0, .high = MOST_SECONDS},
    {EGGS_PROPERTY(EggsBehavior, think_interval, FLOAT), "ThinkInterval", "0.1",
     "The seconds between its thoughts.", .low = 0, .high = 60},
    {EGGS_PROPERTY(EggsBehavior, signals, LIST), "Signal", "", "What the game can tell it.",
     .table = &signal_table},
    {EGGS_PROPERTY(EggsBehavior, transitions, LIST), "Transition", "",
     "The ways from any other state, tried before that state's own.", .table = &transition_table},
    {EGGS_PROPERTY(EggsBehavior, states, LIST), "State", "", "It starts in the first.",
     .table = &state_table},
};
static const EggsTable behavior_table = {EGGS_TABLE(EggsBehavior, behavior_properties), "Behavior"};

/* The file's elements are walked beside the records, for their lines. */
typedef struct Resolver {
    EggsBehavior *behavior;
    const char *path;
    EggsError *error;
} Resolver;

static int ticks_in(float seconds) {
    return (int)(seconds * EGGS_TICKS_PER_SECOND + 0.5f);
}

int eggs_behavior_state(const EggsBehavior *behavior, const char *name) {
    for (int i = 0; i < behavior->states.count; i++) {
        if (eggs_text_equal_any_case(behavior->states.items[i].name, name)) {
            return i;
        }
    }
    return -1;
}

const char *eggs_behavior_state_name(const EggsBehavior *behavior, int state) {
    return state >= 0 && state < behavior->states.count ? behavior->states.items[state].name : NULL;
}

uint32_t eggs_behavior_signal(const EggsBehavior *behavior, const char *name) {
    for (int i = 0; i < behavior->signals.count; i++) {
        if (eggs_text_equal_any_case(behavior->signals.items[i].name, name)) {
            return 1u << i;
        }
    }
    return 0;
}

static uint32_t fact_named(const EggsBehavior *behavior, const char *name) {
    for (int i = 0; i < EGGS_COUNT(sense_names); i++) {
        if (eggs_text_equal_any_case(sense_names[i], name)) {
            return 1u << i;
        }
    }
    return eggs_behavior_signal(behavior, name) << EGGS_FIRST_SIGNAL_BIT;
}

static bool refuse_unknown(const Resolver *resolver, int line, const char *kind,
                           EggsNearName near) {
    if (near.best) {
        return eggs_error_set(resolver->error, EGGS_ERROR_NOT_FOUND, resolver->path, line,
                              "there is no %s '%s'; did you mean '%s'?", kind, near.wanted,
                              near.best);
    }
    return eggs_error_set(resolver->error, EGGS_ERROR_NOT_FOUND, resolver->path, line,
                          "there is no %s '%s'", kind, near.wanted);
}

static bool add_condition(const Resolver *resolver, EggsBehaviorTransition *transition,
                          const char *word, int line) {
    const EggsBehavior *behavior = resolver->behavior;
    bool negated = word[0] == '!';
    EggsNearName near = {word + negated};
    uint32_t fact = fact_named(behavior, near.wanted);
    *(negated ? &transition->barred : &transition->needed) |= fact;
    if (transition->barred & transition->needed) {
        return eggs_error_set(resolver->error, EGGS_ERROR_VALUE, resolver->path, line,
                              "'%s' cannot both hold and not hold", near.wanted);
    }
    for (int i = 0; !fact && i < EGGS_COUNT(sense_names); i++) {
        eggs_near_name_offer(&near, sense_names[i]);
    }
    for (int i = 0; !fact && i < behavior->signals.count; i++) {
        eggs_near_name_offer(&near, behavior->signals.items[i].name);
    }
    return fact || refuse_unknown(resolver, line, "sense or signal", near);
}

static bool resolve_transition(const Resolver *resolver, EggsBehaviorTransition *transition,
                               int line) {
    const EggsBehavior *behavior = resolver->behavior;
    if (!*transition->to) {
        return eggs_error_set(resolver->error, EGGS_ERROR_VALUE, resolver->path, line,
                              "a Transition needs To, the state that it leads to");
    }
    transition->state = eggs_behavior_state(behavior, transition->to);
    if (transition->state < 0) {
        EggsNearName near = {transition->to};
        for (int i = 0; i < behavior->states.count; i++) {
            eggs_near_name_offer(&near, behavior->states.items[i].name);
        }
        return refuse_unknown(resolver, line, "state", near);
    }
    transition->after_ticks = ticks_in(transition->after);
    transition->needed = transition->barred = 0;
    for (const char *at = transition->when; *(at += strspn(at, SPACES));
         at += strcspn(at, SPACES)) {
        char word[MOST_NAME_BYTES + 3] = "";
        size_t length = strcspn(at, SPACES);
        memcpy(word, at, length < sizeof word ? length : sizeof word - 1);
        if (!add_condition(resolver, transition, word, line)) {
            return false;
        }
    }
    return true;
}

static bool resolve_transitions(const Resolver *resolver, EggsBehaviorTransitions *transitions,
                                EggsElement *parent) {
    const EggsElement *element = NULL;
    for (int i = 0; i < transitions->count; i++) {
        element = eggs_element_next(parent, "Transition", element);
        if (!resolve_transition(resolver, &transitions->items[i], element->line)) {
            return false;
        }
    }
    return true;
}

static bool check_name(const Resolver *resolver, const EggsElement *element, const char *name,
                       int index, int limit) {
    if (index == limit) {
        return eggs_error_set(resolver->error, EGGS_ERROR_LIMIT, resolver->path, element->line,
                              "a behaviour may have only %d of <%s>", limit, element->name);
    }
    if (!*name || strlen(name) > MOST_NAME_BYTES || strpbrk(name, SPACES "!")) {
        return eggs_error_set(resolver->error, EGGS_ERROR_VALUE, resolver->path, element->line,
                              "a %s needs a Name of one word, up to %d bytes and without '!'",
                              element->name, MOST_NAME_BYTES);
    }
    return true;
}

static bool refuse_taken(const Resolver *resolver, const EggsElement *element, const char *name) {
    return eggs_error_set(resolver->error, EGGS_ERROR_VALUE, resolver->path, element->line,
                          "the name '%s' is taken", name);
}

static bool check_signals(const Resolver *resolver, EggsElement *root) {
    const EggsBehavior *behavior = resolver->behavior;
    const EggsElement *element = NULL;
    for (int i = 0; i < behavior->signals.count; i++) {
        const char *name = behavior->signals.items[i].name;
        element = eggs_element_next(root, "Signal", element);
        if (!check_name(resolver, element, name, i, EGGS_BEHAVIOR_MAX_SIGNALS)) {
            return false;
        }
        if (fact_named(behavior, name) != 1u << (EGGS_FIRST_SIGNAL_BIT + i)) {
            return refuse_taken(resolver, element, name);
        }
    }
    return true;
}

static bool check_states(const Resolver *resolver, EggsElement *root) {
    const EggsBehavior *behavior = resolver->behavior;
    const EggsElement *element = NULL;
    for (int i = 0; i < behavior->states.count; i++) {
        const char *name = behavior->states.items[i].name;
        element = eggs_element_next(root, "State", element);
        if (!check_name(resolver, element, name, i, EGGS_BEHAVIOR_MAX_STATES)) {
            return false;
        }
        if (eggs_behavior_state(behavior, name) != i) {
            return refuse_taken(resolver, element, name);
        }
    }
    return behavior->states.count > 0 ||
           eggs_error_set(resolver->error, EGGS_ERROR_VALUE, resolver->path, root->line,
                          "a behaviour needs at least one State");
}

static bool resolve(const Resolver *resolver, EggsElement *root) {
    EggsBehavior *behavior = resolver->behavior;
    bool resolved = check_signals(resolver, root) && check_states(resolver, root) &&
                    resolve_transitions(resolver, &behavior->transitions, root);
    EggsElement *element = NULL;
    for (int i = 0; resolved && i < behavior->states.count; i++) {
        element = eggs_element_next(root, "State", element);
        resolved = resolve_transitions(resolver, &behavior->states.items[i].transitions, element);
    }
    bool all_round = behavior->sight_angle > EGGS_TAU - EGGS_DEGREES / 2;
    behavior->sight_cosine = all_round ? -2 : eggs_cos(behavior->sight_angle / 2);
    behavior->memory_ticks = ticks_in(behavior->memory);
    behavior->think_ticks = ticks_in(eggs_max(behavior->think_interval, EGGS_TICK_SECONDS));
    return resolved;
}

EggsBehavior *eggs_behavior_read(const char *path, const void *bytes, size_t size, EggsLog *log,
                                 EggsError *error) {
    Resolver resolver = {EGGS_NEW(EggsBehavior, 1), path, error};
    bool read = eggs_data_read(&behavior_table, path, bytes, size, resolver.behavior, log, error);
    EggsXml *document = read ? eggs_xml_read(path, bytes, size, error) : NULL;
    bool resolved = document && resolve(&resolver, document->root);
    eggs_xml_release(document);
    if (!resolved) {
        eggs_behavior_destroy(resolver.behavior);
        return NULL;
    }
    return resolver.behavior;
}

EggsBehavior *eggs_behavior_load(const char *path, EggsLog *log, EggsError *error) {
    EggsBuffer contents = {0};
    if (!eggs_file_read(path, EGGS_XML_MAX_BYTES, &contents, error)) {
        return NULL;
    }
    EggsBehavior *behavior = eggs_behavior_read(path, contents.bytes, contents.size, log, error);
    eggs_buffer_free(&contents);
    return behavior;
}

void eggs_behavior_destroy(EggsBehavior *behavior) {
    if (behavior) {
        eggs_record_free(&behavior_table, behavior);
        eggs_free(behavior);
    }
}
