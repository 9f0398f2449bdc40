/* The puzzles: a flight, a barricade, a bell to shoot, and swinging decks. */
#include "bot/bot.h"

#define HEEDED_METRES 1.0f /* from a hint, either way */
#define SPARE_SPEED 1.04f  /* a launch must have, over the least that reaches its target */
#define BARRICADE_DRAIN 0.45f
#define BARRICADE_METRES 5.0f
#define HOP_METRES 3.0f
#define POINTING_METRES 4.0f

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Hint, move, CHOICE), "Move", "fly",
     "Fly to the target; Focus until the way is clear; shoot the target until it is; or ride "
     "swinging decks to it.",
     .choices = "fly|focus|shoot|ride"},
    {EGGS_PROPERTY(Hint, target, VEC2), "Target", "0 0", "As x y, from the node."},
};
static const EggsTable table = {EGGS_TABLE(Hint, properties)};

bool hint_add_type(EggsNodeTypes *types, EggsError *error) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = HINT_NODE;
    type.help = "Tells the bot where to stand for a puzzle, and what to do there.";
    type.table = &table;
    return eggs_node_types_add(types, &type, error);
}

void bot_read_hints(Bot *bot) {
    const World *world = bot->world;
    for (EggsActor actor = world->level;
         bot->hint_count < MOST_HINTS &&
         eggs_actor_next_of_type(world->stage, world->level, HINT_NODE, &actor);) {
        const Hint *data = eggs_actor_data(world->stage, actor);
        EggsVec2 position = on_lane(eggs_actor_position(world->stage, actor));
        bot->hints[bot->hint_count++] =
            (Hint){data->move, eggs_vec2_add(position, data->target), position};
    }
}

/* Takes the higher of the two arcs, which comes down on its target from above. */
static bool fly(const Bot *bot, const Hint *hint) {
    const World *world = bot->world;
    const Hero *hero = &world->hero;
    EggsVec2 way = eggs_vec2_sub(hint->target, hero->person.feet);
    float gravity = world->tuning->hero.gravity;
    float square = fire_legs_speed(world) * fire_legs_speed(world);
    float least = gravity * (way.y + eggs_vec2_length(way));
    if (!bot_go_to(bot, hint->position.x) || !fire_legs_ready(world) ||
        square < least * SPARE_SPEED * SPARE_SPEED) {
        return true;
    }
    float root = sqrtf(square * square - gravity * (gravity * way.x * way.x + 2 * way.y * square));
    EggsVec2 direction = eggs_vec2_normalize(eggs_vec2(gravity * way.x, square + root));
    bot_point(bot, eggs_vec2_add_scaled(above(hero->person.feet, SHOULDER_HEIGHT), direction,
                                        POINTING_METRES));
    bot_tap(bot, hero->armed ? SHOOT : FIRE_LEGS);
    return true;
}

static bool is_barred(const Bot *bot, float metres, uint32_t layers) {
    EggsVec2 head = above(bot->world->hero.person.feet, BODY_HEIGHT);
    return world_ray(bot->world, head, eggs_vec2(head.x + metres, head.y), layers, NULL);
}

static bool focus(Bot *bot, const Hint *hint) {
    if (!is_barred(bot, BARRICADE_METRES, LAYER_LOOSE)) {
        return false;
    }
    if (bot_go_to(bot, hint->position.x) && bot->world->bar > BARRICADE_DRAIN) {
        bot->wanted_drain = BARRICADE_DRAIN;
        bot_hold(bot, FOCUS);
    }
    return true;
}

static bool shoot(const Bot *bot, const Hint *hint) {
    if (!is_barred(bot, bot->world->tuning->gun.range / 2, LAYER_SOLID)) {
        return false;
    }
    bot_point(bot, hint->target);
    if (bot_go_to(bot, hint->position.x)) {
        bot_hold(bot, SHOOT);
    }
    return true;
}

/* The nearest deck ahead that a jump reaches, and that is not running away. */
static EggsRigidBody find_deck(const Bot *bot) {
    const World *world = bot->world;
    EggsVec2 feet = world->hero.person.feet;
    EggsRigidBody decks[4];
    int count = world_find(world, feet, eggs_vec3(4 * HOP_METRES, 4, 1), LAYER_SWING, decks,
                           EGGS_COUNT(decks));
    for (int i = 0; i < count; i++) {
        float ahead = eggs_rigid_position(world->rigid, decks[i]).x - feet.x;
        if (ahead > HOP_METRES / 2 && ahead < HOP_METRES + 1 &&
            eggs_rigid_velocity(world->rigid, decks[i]).x < 0) {
            return decks[i];
        }
    }
    return (EggsRigidBody){0};
}

static bool ride(Bot *bot, const Hint *hint) {
    const World *world = bot->world;
    const Hero *hero = &world->hero;
    if (hero->airborne > 0) {
        bool to_deck = bot->deck.generation;
        bot_go_to(bot,
                  to_deck ? eggs_rigid_position(world->rigid, bot->deck).x : hint->target.x + 1);
        return true;
    }
    bot->deck = find_deck(bot);
    if (bot->deck.generation || hint->target.x - hero->person.feet.x < HOP_METRES) {
        bot_tap(bot, JUMP);
        bot_hold(bot, RIGHT);
    } else if (hero->person.feet.x < hint->position.x + HEEDED_METRES) {
        bot_go_to(bot, hint->position.x);
    } else {
        EggsRigidBody deck = eggs_rigid_ground(world->rigid, hero->person.body);
        bot_go_to(bot, eggs_rigid_position(world->rigid, deck).x + HEEDED_METRES / 2);
    }
    return true;
}

bool bot_follow_hint(Bot *bot) {
    const Hero *hero = &bot->world->hero;
    for (int i = 0; i < bot->hint_count; i++) {
        const Hint *hint = &bot->hints[i];
        float x = hero->person.feet.x;
        float end = hint->move == MOVE_RIDE ? hint->target.x : hint->position.x + HEEDED_METRES;
        if (x < hint->position.x - HEEDED_METRES || x > end) {
            continue;
        }
        switch (hint->move) {
        case MOVE_FLY:
            return fly(bot, hint);
        case MOVE_FOCUS:
            return focus(bot, hint);
        case MOVE_SHOOT:
            return shoot(bot, hint);
        case MOVE_RIDE:
            return ride(bot, hint);
        }
    }
    return false;
}
