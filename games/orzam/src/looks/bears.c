/* Draws the bears, living and dead, in one call for each kind. A pose follows from a bear's
 * numbers, so there is no animation to keep. */
#include "looks/looks.h"

#define STRIDE_METRES 1.256f /* that one loop of the walk covers, at scale 1 */
#define WALK_SECONDS 0.8f
#define BITE_CLIP_SECONDS 0.6f
#define FADE_SECONDS 0.1f
#define RISE_SECONDS 0.5f
#define SINK_SECONDS 2.0f
#define BEAR_HEIGHT 1.9f
#define FLIGHT_HEIGHT 1.1f
#define GLOW_RADIUS 2.4f
/* Low, to colour the floor between the bears and leave their backs in shade. */
#define GLOW_HEIGHT 0.5f
#define GLOW_INTENSITY 1.6f
#define COUNT_EASING 0.05f

enum { ROWS_IN_JOB = 512 };

static const EggsColor hit_flash = {1, 0.3f, 0.18f, 0.3f};
/* A rim lifts one bear off a dark floor, but as much would turn a crowd to mist. */
static const EggsColor level_rim = {0.28f, 0.33f, 0.37f, 1};
static const EggsColor horde_rim = {0.14f, 0.16f, 0.18f, 1};

typedef struct Clips {
    int walk, bite, die;
} Clips;

/* A number from 0 to 1 that stays with a bear, and differs for each `trait`. */
static float quirk(const Bear *bear, uint32_t trait) {
    uint32_t bits = ((uint32_t)bear->serial + 1) * (2654435761U + 81006U * trait * trait);
    return (float)((bits ^ (bits >> 15)) * 2246822519U >> 8) / (float)(1 << 24);
}

static EggsClipBlend pose_of(const World *world, const Bear *bear, Clips clips, float scale,
                             float behind) {
    const float length = 2 * world->tuning->minds.bite_seconds;
    float speed = world->agents[bear - world->bears].speed;
    float strides = (bear->stride - speed * behind) / (STRIDE_METRES * scale) + 1 + quirk(bear, 1);
    EggsClipBlend blend = {clips.walk, (strides - floorf(strides)) * WALK_SECONDS, clips.bite};
    if (bear->mood == BEAR_BITING) {
        blend.other_time = bear->mood_seconds / length * BITE_CLIP_SECONDS;
        blend.other_weight = eggs_clamp(
            eggs_min(bear->mood_seconds, length - bear->mood_seconds) / FADE_SECONDS, 0, 1);
    }
    return blend;
}

static float height_of(const World *world, const Bear *bear) {
    if (bear->mood == BEAR_FLYING) {
        float flown = bear->mood_seconds / world->tuning->cannon.flight_seconds;
        return FLIGHT_HEIGHT * eggs_max(1 - flown, 0) * (0.7f + 3 * flown);
    }
    /* One that appears in plain view climbs out of the floor. */
    bool came_later =
        bear->age + EGGS_TICK_SECONDS < (float)eggs_stage_ticks(world->stage) * EGGS_TICK_SECONDS;
    return came_later && bear->kind != BEAR_SMALL
               ? -BEAR_HEIGHT * eggs_max(1 - bear->age / RISE_SECONDS, 0)
               : 0;
}

static BearRow living_row(const World *world, int index, Clips clips, float alpha) {
    const Bear *bear = &world->bears[index];
    const EggsAgent *agent = &world->agents[index];
    EggsVec2 position;
    eggs_crowd_positions_between(world->crowd, &agent->body, 1, alpha, &position);
    float scale = bear->kind == BEAR_SMALL ? bear_tuning(world, bear).scale
                                           : world->tuning->bears[bear->kind].scale;
    float shade = eggs_lerp(0.78f, 1, quirk(bear, 2));
    /* A small one browns as it swells. */
    float browning = bear->kind == BEAR_SMALL ? bear->growth : 0;
    /* A big one is under fire for seconds on end, and must keep its shading. */
    EggsColor flash = hit_flash;
    flash.a /= eggs_max(scale * scale, 1);
    return (BearRow){
        .position = eggs_vec3_from_plane(position, height_of(world, bear)),
        .heading =
            eggs_direction_heading(eggs_vec2_lerp(bear->previous_facing, agent->facing, alpha)),
        .scale = scale * eggs_lerp(0.92f, 1.08f, quirk(bear, 3)),
        .tint = {shade * (1 - 0.35f * browning), shade * (1 - 0.55f * browning), shade, 1},
        .flash = looks_flash(flash, bear->health.since_hurt),
        .animation = pose_of(world, bear, clips, scale, (1 - alpha) * EGGS_TICK_SECONDS),
        .bear = index};
}

typedef struct Posing {
    const World *world;
    BearRow *rows;
    Clips clips;
    float alpha;
} Posing;

static void pose_rows(void *user, int begin, int end, int thread) {
    (void)thread;
    const Posing *posing = user;
    for (int i = begin; i < end; i++) {
        posing->rows[i] =
            living_row(posing->world, posing->rows[i].bear, posing->clips, posing->alpha);
    }
}

static int add_corpses(const Looks *looks, BearKind kind, Clips clips, float alpha, BearRow *rows) {
    const float darkening_seconds = 0.6f;
    float lasts = looks->world->tuning->looks.corpse_seconds;
    int count = 0;
    for (int i = 0; i < looks->corpses_ever && i < MOST_CORPSES; i++) {
        const Corpse *corpse = &looks->corpses[i];
        float seconds =
            ((float)(eggs_stage_ticks(looks->world->stage) - corpse->tick) + alpha - 1) *
            EGGS_TICK_SECONDS;
        if (corpse->kind == kind && seconds < lasts) {
            float sunk = eggs_max(1 - (lasts - seconds) / SINK_SECONDS, 0) * corpse->scale;
            /* Dark, so that nobody wastes bullets on it. */
            float shade = eggs_lerp(0.9f, 0.36f, eggs_min(seconds / darkening_seconds, 1));
            rows[count++] = (BearRow){eggs_vec3_from_plane(corpse->position, -sunk),
                                      corpse->heading,
                                      corpse->scale,
                                      {shade * 1.15f, shade * 0.9f, shade, 1},
                                      looks_flash(hit_flash, seconds),
                                      {clips.die, seconds}};
        }
    }
    return count;
}

/* Some of a horde have been at the reactor. A slow machine gets fewer lights. */
static float glow_share(const Looks *looks) {
    static const float by_quality[] = {
        [EGGS_QUALITY_LOW] = 0.1f, [EGGS_QUALITY_MEDIUM] = 0.5f, [EGGS_QUALITY_HIGH] = 1};
    EggsQuality quality = eggs_renderer_settings(eggs_app_renderer(looks->app))->quality;
    const HordeTuning *tuning = &looks->world->tuning->horde;
    float share =
        eggs_min(tuning->glow_share, (float)tuning->max_glows / (looks->bears_in_sight + 1));
    return looks->world->is_horde ? share * by_quality[quality] : 0;
}

static void glow(const Bear *bear, const BearRow *row, EggsDrawList *list) {
    static const EggsColor colors[] = {
        {0.45f, 1, 0.3f, 1}, {0.3f, 1, 0.8f, 1}, {0.85f, 0.4f, 1, 1}};
    EggsColor color = colors[bear->serial % EGGS_COUNT(colors)];
    looks_add_light(list, eggs_vec3_add(row->position, eggs_vec3(0, GLOW_HEIGHT, 0)), color,
                    GLOW_RADIUS, GLOW_INTENSITY);
}

static void draw_kind(Looks *looks, BearKind kind, const EggsDrawing *drawing) {
    const World *world = looks->world;
    const EggsModel *model = eggs_model_get(looks->content, looks->assets.bears[kind]);
    Clips clips = {eggs_model_find_clip(model, "walk"), eggs_model_find_clip(model, "bite"),
                   eggs_model_find_clip(model, "die")};
    BearRow *rows = looks->bear_rows;
    float glowing = glow_share(looks);
    int dead = add_corpses(looks, kind, clips, drawing->alpha, rows);
    int count = dead;
    for (int i = 0; i < world->bear_count; i++) {
        if (world->bears[i].kind == kind && cameras_may_see(looks, world->bears[i].position)) {
            rows[count++].bear = i;
        }
    }
    eggs_jobs_for(world->jobs, count - dead, ROWS_IN_JOB, pose_rows,
                  &(Posing){world, rows + dead, clips, drawing->alpha});
    for (int i = dead; i < count && glowing > 0; i++) {
        if (quirk(&world->bears[rows[i].bear], 4) < glowing) {
            glow(&world->bears[rows[i].bear], &rows[i], drawing->list);
        }
    }
    if (kind == BEAR_PLAIN) {
        looks->bears_in_sight = eggs_lerp(looks->bears_in_sight, (float)count, COUNT_EASING);
    }
    EggsStyle style = eggs_style_defaults();
    style.rim = world->is_horde ? horde_rim : level_rim;
    style.coarseness = world->is_horde ? world->tuning->horde.coarseness : 1;
    EggsInstances bears = eggs_instances_defaults();
    bears.model = looks->assets.bears[kind];
    bears.count = count;
    bears.positions = (EggsColumn){&rows->position, sizeof *rows};
    bears.headings = (EggsColumn){&rows->heading, sizeof *rows};
    bears.scales = (EggsColumn){&rows->scale, sizeof *rows};
    bears.tints = (EggsColumn){&rows->tint, sizeof *rows};
    bears.flashes = (EggsColumn){&rows->flash, sizeof *rows};
    bears.animations = (EggsColumn){&rows->animation, sizeof *rows};
    bears.style = &style;
    eggs_draw_models(drawing->list, &bears);
}

void bears_draw(Looks *looks, const EggsDrawing *drawing) {
    for (BearKind kind = BEAR_PLAIN; kind < BEAR_KIND_COUNT; kind++) {
        draw_kind(looks, kind, drawing);
    }
}
