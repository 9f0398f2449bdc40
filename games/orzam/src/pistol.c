/* The pistol. A shot is a ray. */
#include "world.h"

enum { SHOT_LAYERS = LAYER_SCENERY | LAYER_BEARS };

/* A scooter is a clumsy thing to aim, so a shot bends toward the nearest bear that is nearly ahead.
 */
static EggsVec2 aim(const World *world, EggsVec2 from, float heading) {
    const PistolTuning *pistol = &world->tuning->pistol;
    EggsVec2 direction = eggs_heading_direction(heading);
    float nearest = pistol->range;
    for (int i = 0; i < world->bear_count; i++) {
        const Bear *bear = &world->bears[i];
        EggsVec2 offset = eggs_vec2_sub(bear->position, from);
        float distance = eggs_vec2_length(offset);
        if (bear->mood == BEAR_DEAD || distance >= nearest) {
            continue;
        }
        float width = eggs_atan2(world->tuning->bears.radius, distance);
        float off = fabsf(eggs_angle_wrap(eggs_direction_heading(offset) - heading));
        if (off <= pistol->aim_assist + width &&
            !world_ray(world, from, bear->position, LAYER_SCENERY, NULL)) {
            nearest = distance;
            direction = eggs_vec2_normalize(offset);
        }
    }
    return direction;
}

static void strike(World *world, Player *player, const EggsCrowdHit *hit, EggsVec2 direction) {
    const PistolTuning *pistol = &world->tuning->pistol;
    EggsBody body = hit->shape.body;
    EggsVec2 velocity = eggs_crowd_velocity(world->crowd, body);
    eggs_crowd_set_velocity(world->crowd, body,
                            eggs_vec2_add_scaled(velocity, direction, pistol->shove), NULL);
    Bear *bear = bear_find(world, body);
    eggs_sound_play_at(world->audio, bear ? "hit" : "ricochet",
                       eggs_vec3_from_plane(hit->point, 0));
    if (bear && bear_hurt(world, bear, pistol->damage)) {
        player->kills++;
        world->score->kills++;
    }
}

static void fire(World *world, int index) {
    Player *player = &world->players[index];
    EggsVec2 from = player_position(world, index);
    EggsVec2 direction = aim(world, from, player->heading);
    player->pistol.clip--;
    world->score->shots++;
    player->pistol.cooldown = world->tuning->pistol.interval;
    player->since_shot = 0;
    player->shot_end = eggs_vec2_add_scaled(from, direction, world->tuning->pistol.range);
    eggs_sound_play_at(world->audio, "pistol", eggs_vec3_from_plane(from, 0));
    bears_hear_shot(world, from);
    EggsCrowdHit hit;
    if (world_ray(world, from, player->shot_end, SHOT_LAYERS, &hit)) {
        player->shot_end = hit.point;
        strike(world, player, &hit, direction);
    }
}

static void finish_reloading(Pistol *pistol, int clip) {
    int rounds = clip - pistol->clip < pistol->reserve ? clip - pistol->clip : pistol->reserve;
    pistol->clip += rounds;
    pistol->reserve -= rounds;
}

void pistol_step(World *world, int player, float seconds) {
    const PistolTuning *tuning = &world->tuning->pistol;
    Pistol *pistol = &world->players[player].pistol;
    EggsVec3 place = eggs_vec3_from_plane(player_position(world, player), 0);
    pistol->cooldown = eggs_approach(pistol->cooldown, 0, seconds);
    bool wants_reload = pistol->clip == 0 || eggs_action_pressed(world->input, player, RELOAD);
    if (pistol->reloading > 0) {
        pistol->reloading = eggs_approach(pistol->reloading, 0, seconds);
        if (pistol->reloading == 0) {
            finish_reloading(pistol, tuning->clip);
        }
    } else if (wants_reload && pistol->clip < tuning->clip && pistol->reserve > 0) {
        pistol->reloading = tuning->reload_seconds;
        eggs_sound_play_at(world->audio, "reload", place);
    } else if (pistol->clip == 0) {
        if (eggs_action_pressed(world->input, player, FIRE)) {
            eggs_sound_play_at(world->audio, "empty", place);
        }
    } else if (pistol->cooldown == 0 && eggs_action_held(world->input, player, FIRE)) {
        fire(world, player);
    }
}
