/* Draws a new particle's place, velocity and look. Shapes are made with Y as the emitter's
 * direction. */
#include "effects/state.h"

static float within(EggsRandom *random, EggsVec2 range) {
    return eggs_lerp(range.x, range.y, eggs_random_float(random, 0, 1));
}

/* A unit vector whose height is spread evenly over a range, which spreads it evenly over a sphere.
 */
static EggsVec3 random_direction(EggsRandom *random, float lowest, float highest) {
    float height = within(random, eggs_vec2(lowest, highest));
    EggsVec2 around = eggs_heading_direction(eggs_random_float(random, 0, EGGS_TAU));
    return eggs_vec3_from_plane(eggs_vec2_scale(around, sqrtf(eggs_max(1 - height * height, 0))),
                                height);
}

/* For a shape that reaches 1 from its middle. */
static EggsVec3 random_place(EggsRandom *random, EggsBirthShape shape) {
    if (shape == EGGS_BIRTH_BOX) {
        EggsVec3 place;
        place.x = eggs_random_float(random, -1, 1);
        place.y = eggs_random_float(random, -1, 1);
        place.z = eggs_random_float(random, -1, 1);
        return place;
    }
    const float height = shape == EGGS_BIRTH_DISC || shape == EGGS_BIRTH_RING ? 0 : 1;
    EggsVec3 place = random_direction(random, -height, height);
    if (shape == EGGS_BIRTH_BALL || shape == EGGS_BIRTH_DISC) {
        float share = eggs_random_float(random, 0, 1);
        place = eggs_vec3_scale(place, shape == EGGS_BIRTH_BALL ? cbrtf(share) : sqrtf(share));
    }
    return place;
}

/* Turns a vector by the shortest turn that takes Y to `direction`. */
static EggsVec3 turn_to(EggsVec3 direction, EggsVec3 vector) {
    if (direction.y < -0.9999f) {
        return eggs_vec3(vector.x, -vector.y, -vector.z);
    }
    float along = direction.x * vector.x + direction.z * vector.z;
    float lean = vector.y - along / (1 + direction.y);
    return eggs_vec3(vector.x + direction.x * lean, direction.y * vector.y - along,
                     vector.z + direction.z * lean);
}

static float pack_hue(EggsColor color) {
    const float channels[] = {color.r, color.g, color.b};
    float packed = 0;
    for (int index = 0; index < EGGS_COUNT(channels); index++) {
        packed = packed * 256 + floorf(255 * eggs_clamp(channels[index], 0, 1) + 0.5f);
    }
    return packed;
}

static EggsParticle new_particle(EggsEffects *effects, const EggsEmission *emission,
                                 const EggsEffectLayer *layer, EggsVec3 position) {
    EggsRandom *random = &effects->random;
    const EggsVec3 unit = random_place(random, layer->shape);
    EggsVec3 place = layer->offset;
    if (layer->shape != EGGS_BIRTH_POINT) {
        place = eggs_vec3_add(place, eggs_vec3(unit.x * layer->extent.x, unit.y * layer->extent.y,
                                               unit.z * layer->extent.z));
    }
    EggsVec3 velocity = random_direction(random, eggs_cos(layer->spread), 1);
    velocity = eggs_vec3_scale(velocity, within(random, layer->speed));
    velocity =
        eggs_vec3_add_scaled(velocity, eggs_vec3_normalize(unit), within(random, layer->outward));

    EggsParticle particle = {
        .position =
            eggs_vec3_add_scaled(position, turn_to(emission->direction, place), emission->size),
        .velocity = eggs_vec3_add_scaled(emission->velocity, turn_to(emission->direction, velocity),
                                         emission->size),
        .scale = emission->size,
        .hue = pack_hue(emission->color),
        .hue_share = eggs_clamp(emission->color.a, 0, 1),
        .wind = eggs_vec2_scale(effects->wind, layer->wind)};
    particle.life = within(random, layer->life) * emission->lifetime;
    particle.size = within(random, layer->size) * emission->size;
    particle.chance = eggs_random_float(random, 0, 1);
    particle.spin = within(random, eggs_vec2(-layer->spin, layer->spin));
    return particle;
}

void eggs_particles_bear(EggsEffects *effects, const EggsEmitterState *emitter,
                         const EggsEffectLayer *layer, EggsParticlePool *pool, EggsVec3 position,
                         float age) {
    const EggsEmission *emission = &emitter->emission;
    EggsParticle particle = new_particle(effects, emission, layer, position);
    particle.age = age;
    if (age >= particle.life + effects->last_step_seconds) {
        return;
    }
    if (eggs_layer_is_on_cpu(layer)) {
        EggsParticleFate fate = {emission->user, emission->floor};
        if (!eggs_particle_move(effects, emission->effect, layer, &particle, &fate, age)) {
            return;
        }
        EGGS_ARRAY_PUSH(&pool->fates, fate);
    }
    EGGS_ARRAY_PUSH(&pool->particles, particle);
    effects->particle_count++;
}
