/* Zombie bears: they roam, chase, bite and die. */
#include "world.h"

enum { TICKS_BETWEEN_THOUGHTS = 6, TICKS_BETWEEN_LOOKS = 120 };

#define CORPSE_SECONDS 12.0f
#define GRIP_PER_SECOND 8.0f /* how quickly its velocity becomes the one that it wants */
#define FADE_SECONDS 0.15f
#define WALK_CLIP_SPEED 1.57f /* metres a second at which the feet do not slip */
#define MOAN_CHANCE 0.3f

static EggsVec3 place_of(const Bear *bear) {
    return eggs_vec3_from_plane(bear->position, 0);
}

static void set_mood(Bear *bear, BearMood mood) {
    bear->mood = mood;
    bear->mood_seconds = 0;
}

bool bear_spawn(World *world, EggsVec2 position, float heading) {
    const BearTuning *tuning = &world->tuning->bears;
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = tuning->radius;
    body.mass = tuning->mass;
    body.layer = LAYER_BEARS;
    body.report = 0;
    if (world->bear_count == MOST_BEARS ||
        eggs_crowd_overlap_circle(world->crowd, position, body.radius, NULL, NULL, 0) > 0) {
        return false;
    }
    world->bear_playbacks[world->bear_count] = eggs_playback_start(EGGS_CLIP_REST, EGGS_PLAY_LOOP);
    world->bears[world->bear_count++] =
        (Bear){.body = eggs_crowd_add(world->crowd, &body, NULL),
               .position = position,
               .heading = heading,
               .previous_heading = heading,
               .wanted_heading = heading,
               .health = tuning->health * world->difficulty->bear_health,
               .since_hurt = CORPSE_SECONDS,
               .since_bite = tuning->bite_interval,
               .serial = world->bears_ever++};
    return true;
}

static void start_chasing(World *world, Bear *bear) {
    if (bear->mood == BEAR_ROAMING) {
        set_mood(bear, BEAR_CHASING);
        if (eggs_random_chance(&world->random, MOAN_CHANCE)) {
            eggs_sound_play_at(world->audio, "bear_moan", place_of(bear));
        }
    }
}

void bears_hear_shot(World *world, EggsVec2 shot) {
    float hearing = world->tuning->bears.hearing;
    for (int i = 0; i < world->bear_count; i++) {
        Bear *bear = &world->bears[i];
        if (eggs_vec2_distance(bear->position, shot) < hearing &&
            eggs_flow_sample(world->flow, bear->position).distance < hearing) {
            start_chasing(world, bear);
        }
    }
}

/* Looks in four directions, and heads down the longest. */
static void look_around(World *world, Bear *bear) {
    float first = eggs_random_float(&world->random, 0, EGGS_TAU);
    float longest = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        float heading = eggs_angle_wrap(first + (float)quarter * EGGS_PI / 2);
        EggsCrowdHit hit = {.distance = world->tuning->bears.sight};
        EggsVec2 end =
            eggs_vec2_add_scaled(bear->position, eggs_heading_direction(heading), hit.distance);
        float room = world_ray(world, bear->position, end, LAYER_SCENERY, &hit)
                         ? hit.distance
                         : world->tuning->bears.sight;
        if (room > longest) {
            longest = room;
            bear->wanted_heading = heading;
        }
    }
}

static bool notices(const World *world, const Bear *bear, EggsVec2 prey) {
    const BearTuning *tuning = &world->tuning->bears;
    return bear->mood_seconds > tuning->patience ||
           eggs_tiles_find(world->tiles, prey) == eggs_tiles_find(world->tiles, bear->position) ||
           (eggs_vec2_distance(prey, bear->position) < tuning->sight &&
            !world_ray(world, bear->position, prey, LAYER_SCENERY, NULL));
}

static bool can_reach(const World *world, const Bear *bear, EggsVec2 prey) {
    const Tuning *tuning = world->tuning;
    float reach = tuning->bears.radius + tuning->scooter.radius + tuning->bears.reach;
    return eggs_vec2_distance(prey, bear->position) <= reach &&
           !world_ray(world, bear->position, prey, LAYER_SCENERY, NULL);
}

static void chase(World *world, Bear *bear, EggsVec2 prey) {
    bool within_reach = can_reach(world, bear, prey);
    EggsFlowSample flow = eggs_flow_sample(world->flow, bear->position);
    if (within_reach || eggs_nav_line_is_clear(world->grid, 0, bear->position, prey) ||
        eggs_vec2_length(flow.direction) == 0) {
        flow.direction = eggs_vec2_sub(prey, bear->position);
    }
    bear->wanted_heading = eggs_direction_heading(flow.direction);
    if (within_reach && bear->since_bite >= world->tuning->bears.bite_interval) {
        set_mood(bear, BEAR_BITING);
        bear->since_bite = 0;
    }
}

static void think(World *world, Bear *bear, bool looks) {
    bear->prey = player_nearest(world, bear->position);
    EggsVec2 prey = player_position(world, bear->prey);
    if (bear->mood == BEAR_ROAMING && notices(world, bear, prey)) {
        start_chasing(world, bear);
    }
    if (bear->mood == BEAR_CHASING) {
        chase(world, bear, prey);
    } else if (bear->mood == BEAR_ROAMING && looks) {
        look_around(world, bear);
    }
}

/* The bite lands half way through, on a monkey that has not got away by then. */
static void bite(World *world, Bear *bear, float seconds) {
    const BearTuning *tuning = &world->tuning->bears;
    bool lands = bear->mood_seconds < tuning->bite_seconds &&
                 bear->mood_seconds + seconds >= tuning->bite_seconds;
    if (lands) {
        eggs_sound_play_at(world->audio, "bite", place_of(bear));
    }
    if (lands && can_reach(world, bear, player_position(world, bear->prey))) {
        player_hurt(world, bear->prey, tuning->bite_damage * world->difficulty->damage);
    }
    if (bear->mood_seconds >= 2 * tuning->bite_seconds) {
        set_mood(bear, BEAR_CHASING);
    }
}

static void walk(World *world, Bear *bear, float seconds) {
    const BearTuning *tuning = &world->tuning->bears;
    const float speeds[] = {[BEAR_ROAMING] = tuning->roam_speed,
                            [BEAR_CHASING] = tuning->chase_speed * world->difficulty->bear_speed,
                            [BEAR_BITING] = tuning->roam_speed};
    bear->heading =
        eggs_angle_approach(bear->heading, bear->wanted_heading, tuning->turn_rate * seconds);
    /* It slows while it faces the wrong way, so that it turns tightly and does not circle. */
    float facing = eggs_max(eggs_cos(bear->wanted_heading - bear->heading), 0);
    EggsVec2 wanted =
        eggs_vec2_scale(eggs_heading_direction(bear->heading), speeds[bear->mood] * facing);
    EggsVec2 velocity = eggs_vec2_lerp(eggs_crowd_velocity(world->crowd, bear->body), wanted,
                                       GRIP_PER_SECOND * seconds);
    eggs_crowd_set_velocity(world->crowd, bear->body, velocity, NULL);
}

static void live(World *world, Bear *bear, float seconds) {
    int64_t turn = eggs_stage_ticks(world->stage) + (int64_t)bear->serial * 7;
    bear->position = eggs_crowd_position(world->crowd, bear->body);
    if (turn % TICKS_BETWEEN_THOUGHTS == 0) {
        think(world, bear, turn % TICKS_BETWEEN_LOOKS == 0);
    }
    if (bear->mood == BEAR_BITING) {
        bite(world, bear, seconds);
    }
    walk(world, bear, seconds);
}

static void animate(World *world, float seconds) {
    const float slowest_walk = 0.6f;
    const EggsModel *model = eggs_model_get(world->content, world->models.bear);
    int walk_clip = eggs_model_find_clip(model, "walk");
    int bite_clip = eggs_model_find_clip(model, "bite");
    int die_clip = eggs_model_find_clip(model, "die");
    for (int i = 0; i < world->bear_count; i++) {
        const Bear *bear = &world->bears[i];
        EggsPlayback *playback = &world->bear_playbacks[i];
        if (bear->mood == BEAR_DEAD || bear->mood == BEAR_BITING) {
            int clip = bear->mood == BEAR_DEAD ? die_clip : bite_clip;
            eggs_playback_fade(playback, clip, EGGS_PLAY_ONCE, FADE_SECONDS);
        } else {
            float speed = eggs_vec2_length(eggs_crowd_velocity(world->crowd, bear->body));
            eggs_playback_fade(playback, walk_clip, EGGS_PLAY_LOOP, FADE_SECONDS);
            playback->speed = eggs_max(speed / WALK_CLIP_SPEED, slowest_walk);
        }
    }
    eggs_playback_advance(world->bear_playbacks, world->bear_count, model, seconds);
}

static bool is_gone(const World *world, const Bear *bear) {
    return (bear->mood == BEAR_DEAD && bear->mood_seconds > CORPSE_SECONDS) ||
           !eggs_tiles_is_awake(world->tiles, eggs_tiles_find(world->tiles, bear->position));
}

void bears_step(void *user, float seconds) {
    World *world = user;
    int kept = 0;
    int living = 0;
    for (int i = 0; i < world->bear_count; i++) {
        Bear *bear = &world->bears[i];
        if (is_gone(world, bear)) {
            eggs_crowd_remove(world->crowd, bear->body);
            continue;
        }
        bear->previous_heading = bear->heading;
        if (bear->mood != BEAR_DEAD) {
            live(world, bear, seconds);
            living++;
        }
        bear->mood_seconds += seconds;
        bear->since_hurt += seconds;
        bear->since_bite += seconds;
        world->bear_playbacks[kept] = world->bear_playbacks[i];
        world->bears[kept++] = *bear;
    }
    world->bear_count = kept;
    world->score->peak_enemies =
        living > world->score->peak_enemies ? living : world->score->peak_enemies;
    animate(world, seconds);
}

Bear *bear_find(World *world, EggsBody body) {
    for (int i = 0; i < world->bear_count && body.generation; i++) {
        if (eggs_body_equal(world->bears[i].body, body)) {
            return &world->bears[i];
        }
    }
    return NULL;
}

bool bear_hurt(World *world, Bear *bear, float damage) {
    bear->health -= damage;
    bear->since_hurt = 0;
    start_chasing(world, bear);
    if (bear->health > 0) {
        return false;
    }
    bear->position = eggs_crowd_position(world->crowd, bear->body);
    eggs_crowd_remove(world->crowd, bear->body);
    bear->body = (EggsBody){0};
    set_mood(bear, BEAR_DEAD);
    eggs_sound_play_at(world->audio, "bear_death", place_of(bear));
    if (eggs_random_chance(&world->random, world->tuning->items.drop_chance)) {
        item_add(world, ITEM_AMMUNITION, bear->position, true);
    }
    return true;
}
