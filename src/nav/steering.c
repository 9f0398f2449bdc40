/* Each kind of steering only says which way an agent wants to go and how fast. Turning and
 * speeding up within the limits are the same for all. */
#include "eggs/nav/steering.h"

#include "core/check.h"
#include "eggs/core/hash.h"
#include "eggs/crowd/query.h"

#define MOST_LEAD_SECONDS 2.0f
/* Braking is planned with this share of the acceleration, so that some is left for mistakes. */
#define BRAKING_SHARE 0.5f
#define STROLL_RADIANS_PER_ROOT_SECOND 1.5f
#define WALL_LOOKS_PER_SECOND 8.0f
#define WALL_LOOK_SECONDS 1.0f

enum { AGENTS_PER_JOB = 256 };

typedef struct Batch {
    EggsCrowd *crowd;
    EggsAgent *agents;
    float seconds;
} Batch;

typedef struct Wish {
    EggsVec2 direction; /* of length 1, or zero to keep facing the same way */
    float speed;
    bool arrived;
} Wish;

/* The most that an agent turns in this tick. Most agents share one, so it is kept between them. */
typedef struct Turn {
    float rate, cosine, sine;
} Turn;

EggsAgent eggs_agent_defaults(void) {
    return (EggsAgent){EGGS_FROM_DEFAULTS, .steering = EGGS_STEER_STOP, .speed = 3,
                       .acceleration = 20, .turn_rate = EGGS_TAU,       .tolerance = 0.25f,
                       .facing = {0, -1}};
}

static Wish seek(const EggsAgent *agent, EggsVec2 gap) {
    float distance = eggs_vec2_length(gap);
    return (Wish){eggs_vec2_normalize(gap), agent->speed, distance <= agent->tolerance};
}

/* No faster than lets it turn onto the point: otherwise it could circle the point for ever. */
static Wish pass_through(const EggsAgent *agent, EggsVec2 gap) {
    Wish wish = seek(agent, gap);
    float aside = fabsf(eggs_vec2_cross(agent->facing, wish.direction));
    float most = agent->turn_rate * eggs_vec2_length(gap) / 2;
    if (wish.speed * aside > most) {
        wish.speed = most / aside;
    }
    return wish;
}

static Wish arrive(const EggsAgent *agent, EggsVec2 gap, float seconds) {
    Wish wish = pass_through(agent, gap);
    float distance = eggs_vec2_length(gap);
    if (distance <= agent->tolerance / 2) {
        return (Wish){.arrived = true};
    }
    wish.speed = eggs_min(wish.speed, sqrtf(2 * BRAKING_SHARE * agent->acceleration * distance));
    wish.speed = eggs_min(wish.speed, distance / seconds);
    return wish;
}

/* The gap to where the target will be by the time the agent could cover the present gap. */
static EggsVec2 lead(const EggsAgent *agent, EggsVec2 gap) {
    float distance = eggs_vec2_length(gap);
    float closing = agent->speed - eggs_vec2_dot(agent->target_velocity, eggs_vec2_normalize(gap));
    float speed = eggs_max(agent->speed, closing);
    float seconds = distance < speed * MOST_LEAD_SECONDS ? distance / speed : MOST_LEAD_SECONDS;
    return eggs_vec2_add_scaled(gap, agent->target_velocity, seconds);
}

static Wish chase(const EggsAgent *agent, EggsVec2 gap) {
    Wish wish = pass_through(agent, lead(agent, gap));
    wish.arrived = eggs_vec2_length(gap) <= agent->tolerance;
    return wish;
}

/* Looking ahead for only half the time keeps a fast target from seeming to be behind already. */
static Wish evade(const EggsAgent *agent, EggsVec2 gap) {
    EggsVec2 threat = eggs_vec2_lerp(gap, lead(agent, gap), 0.5f);
    return (Wish){eggs_vec2_normalize(eggs_vec2_scale(threat, -1)), agent->speed};
}

static void turn_from_walls(const Batch *batch, EggsAgent *agent, EggsVec2 position) {
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.bodies = false;
    float reach =
        eggs_crowd_radius(batch->crowd, agent->body) * 2 + agent->speed * WALL_LOOK_SECONDS;
    EggsVec2 ahead = eggs_vec2_add_scaled(position, agent->stroll, reach);
    EggsCrowdHit hit;
    if (eggs_crowd_ray(batch->crowd, position, ahead, &filter, &hit)) {
        agent->stroll = eggs_vec2_add_scaled(agent->stroll, hit.normal,
                                             -2 * eggs_vec2_dot(agent->stroll, hit.normal));
    }
}

static Wish wander(const Batch *batch, EggsAgent *agent, EggsVec2 position) {
    EggsVec2 way = eggs_vec2_dot(agent->stroll, agent->stroll) > 0 ? agent->stroll : agent->facing;
    float drift = STROLL_RADIANS_PER_ROOT_SECOND * sqrtf(batch->seconds) *
                  eggs_random_float(&agent->random, -1, 1);
    agent->stroll = eggs_vec2_normalize(eggs_vec2_add_scaled(way, eggs_vec2(-way.y, way.x), drift));
    if (eggs_random_chance(&agent->random, WALL_LOOKS_PER_SECOND * batch->seconds)) {
        turn_from_walls(batch, agent, position);
    }
    return (Wish){agent->stroll, agent->speed};
}

/* It is near the waypoint, or has been pushed past it along both the leg before and the next. */
static bool has_passed(const EggsAgent *agent, EggsVec2 position) {
    const EggsVec2 *point = &agent->path->points[agent->waypoint];
    EggsVec2 beyond = eggs_vec2_sub(position, point[0]);
    return agent->waypoint == 0 || eggs_vec2_length(beyond) <= agent->tolerance ||
           (eggs_vec2_dot(beyond, eggs_vec2_sub(point[0], point[-1])) > 0 &&
            eggs_vec2_dot(beyond, eggs_vec2_sub(point[1], point[0])) > 0);
}

static Wish follow_path(const Batch *batch, EggsAgent *agent, EggsVec2 position) {
    const EggsNavPath *path = agent->path;
    if (!path || path->status == EGGS_NAV_PENDING || path->count == 0) {
        return (Wish){0};
    }
    int last = path->count - 1;
    agent->waypoint = agent->waypoint < 0 ? 0 : agent->waypoint < last ? agent->waypoint : last;
    while (agent->waypoint < last && has_passed(agent, position)) {
        agent->waypoint++;
    }
    EggsVec2 gap = eggs_vec2_sub(path->points[agent->waypoint], position);
    return agent->waypoint == last ? arrive(agent, gap, batch->seconds) : pass_through(agent, gap);
}

static Wish follow_flow(const EggsAgent *agent, EggsVec2 position) {
    if (!agent->flow) {
        return (Wish){0};
    }
    EggsFlowSample sample = eggs_flow_sample(agent->flow, position);
    bool leads_on = sample.direction.x != 0 || sample.direction.y != 0;
    return (Wish){sample.direction, leads_on ? agent->speed : 0,
                  sample.distance <= agent->tolerance};
}

static Wish wish_of(const Batch *batch, EggsAgent *agent, EggsVec2 position) {
    EggsVec2 gap = eggs_vec2_sub(agent->target, position);
    switch (agent->steering) {
    case EGGS_STEER_FACE:
        return (Wish){eggs_vec2_normalize(gap)};
    case EGGS_STEER_SEEK:
        return seek(agent, gap);
    case EGGS_STEER_ARRIVE:
        return arrive(agent, gap, batch->seconds);
    case EGGS_STEER_CHASE:
        return chase(agent, gap);
    case EGGS_STEER_EVADE:
        return evade(agent, gap);
    case EGGS_STEER_WANDER:
        return wander(batch, agent, position);
    case EGGS_STEER_PATH:
        return follow_path(batch, agent, position);
    case EGGS_STEER_FLOW:
        return follow_flow(agent, position);
    default:
        return (Wish){0};
    }
}

static Turn turn_at(float rate, float seconds) {
    float radians = eggs_clamp(rate * seconds, 0, EGGS_PI);
    return (Turn){rate, radians < EGGS_PI ? eggs_cos(radians) : -2, eggs_sin(radians)};
}

/* The short way round. */
static EggsVec2 turn_toward(EggsVec2 facing, EggsVec2 direction, Turn turn) {
    if (!(eggs_vec2_dot(facing, direction) < turn.cosine) || eggs_vec2_dot(facing, facing) == 0) {
        return direction;
    }
    float sine = eggs_vec2_cross(facing, direction) >= 0 ? turn.sine : -turn.sine;
    return eggs_vec2_normalize(eggs_vec2(facing.x * turn.cosine - facing.y * sine,
                                         facing.x * sine + facing.y * turn.cosine));
}

static EggsVec2 steer_agent(const Batch *batch, EggsAgent *agent, Turn turn, EggsVec2 position,
                            EggsVec2 velocity) {
    Wish wish = wish_of(batch, agent, position);
    agent->arrived = wish.arrived;
    float speed = 0;
    if (eggs_vec2_dot(wish.direction, wish.direction) > 0) {
        agent->facing = turn_toward(agent->facing, wish.direction, turn);
        /* It slows for a sharp turn, and turns on the spot for a sharper one. */
        speed = wish.speed * eggs_max(eggs_vec2_dot(agent->facing, wish.direction), 0);
    } else if (wish.direction.x == 0) {
        speed = wish.speed; /* it stands on the very point that it seeks or evades */
    }
    speed = speed > 0 ? eggs_min(speed, EGGS_CROWD_MAX_SPEED - 1) : 0;
    EggsVec2 change = eggs_vec2_sub(eggs_vec2_scale(agent->facing, speed), velocity);
    float length = eggs_vec2_length(change);
    float most = eggs_max(agent->acceleration * batch->seconds, 0);
    return eggs_vec2_add_scaled(velocity, change, length > most ? most / length : 1);
}

static void steer_some(void *user, int begin, int end, int thread) {
    (void)thread;
    const Batch *batch = user;
    EggsAgent *agents[AGENTS_PER_JOB];
    EggsBody bodies[AGENTS_PER_JOB];
    EggsVec2 positions[AGENTS_PER_JOB];
    EggsVec2 velocities[AGENTS_PER_JOB];
    int count = 0;
    for (EggsAgent *agent = batch->agents + begin; agent < batch->agents + end; agent++) {
        EGGS_CHECK_DEFAULTS(agent);
        if (agent->steering != EGGS_STEER_NONE && eggs_crowd_has(batch->crowd, agent->body)) {
            agents[count] = agent;
            bodies[count++] = agent->body;
        }
    }
    if (count == 0) {
        return;
    }
    eggs_crowd_positions(batch->crowd, bodies, count, positions);
    eggs_crowd_velocities(batch->crowd, bodies, count, velocities);
    Turn turn = {0, 1, 0};
    for (int i = 0; i < count; i++) {
        if (agents[i]->turn_rate != turn.rate) {
            turn = turn_at(agents[i]->turn_rate, batch->seconds);
        }
        velocities[i] = steer_agent(batch, agents[i], turn, positions[i], velocities[i]);
    }
    eggs_crowd_set_velocities(batch->crowd, bodies, count, velocities, NULL);
}

void eggs_steer(EggsCrowd *crowd, EggsJobs *jobs, EggsAgent *agents, int count, float seconds) {
    if (seconds > 0) {
        Batch batch = {crowd, agents, seconds};
        eggs_jobs_for(jobs, count, AGENTS_PER_JOB, steer_some, &batch);
    }
}

uint64_t eggs_agents_hash(uint64_t hash, const EggsAgent *agents, int count) {
    for (int index = 0; index < count; index++) {
        const EggsAgent *agent = &agents[index];
        float numbers[] = {agent->speed,     agent->acceleration,      agent->turn_rate,
                           agent->tolerance, agent->target.x,          agent->target.y,
                           agent->facing.x,  agent->target_velocity.x, agent->facing.y,
                           agent->stroll.x,  agent->target_velocity.y, agent->stroll.y};
        uint64_t words[] = {agent->body.index, agent->steering, (uint64_t)agent->waypoint,
                            agent->arrived, agent->random.state};
        hash = eggs_hash_bytes(hash, numbers, sizeof numbers);
        hash = eggs_hash_bytes(hash, words, sizeof words);
    }
    return hash;
}
