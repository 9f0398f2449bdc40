/* Ages particles, moves those of the CPU kind, and puts them all in the draw list. */
#include "effects/state.h"

/* The share of its speed along the floor that a bouncing particle keeps. */
#define FLOOR_GRIP 0.7f

/* Below this product of drag and time, the exact formula loses its digits. */
#define SLIGHT_DRAG 0.02f

/* The same as `drift` in particles.glsl: the exact motion under gravity and drag. */
static void drift(const EggsEffectLayer *layer, EggsParticle *particle, float seconds) {
    const float loss = layer->drag * seconds;
    const float kept = expf(-loss);
    float coasted = seconds * (1 - loss / 2);
    float fallen = seconds * seconds * (0.5f - loss / 6);
    if (loss > SLIGHT_DRAG) {
        coasted = (1 - kept) / layer->drag;
        fallen = (seconds - coasted) / layer->drag;
    }
    EggsVec3 gravity = eggs_vec3_scale(layer->gravity, particle->scale);
    EggsVec3 move =
        eggs_vec3_add_scaled(eggs_vec3_scale(particle->velocity, coasted), gravity, fallen);
    move = eggs_vec3_add_scaled(move, eggs_vec3_from_plane(particle->wind, 0), seconds);
    particle->position = eggs_vec3_add(particle->position, move);
    particle->velocity =
        eggs_vec3_add_scaled(eggs_vec3_scale(particle->velocity, kept), gravity, coasted);
}

bool eggs_particle_move(EggsEffects *effects, EggsAsset effect, const EggsEffectLayer *layer,
                        EggsParticle *particle, EggsParticleFate *fate, float seconds) {
    const EggsVec3 before = particle->position;
    drift(layer, particle, seconds);
    if (layer->floor == EGGS_FLOOR_NONE || particle->position.y >= fate->floor) {
        return true;
    }
    if (before.y > fate->floor) {
        float fraction = (before.y - fate->floor) / (before.y - particle->position.y);
        particle->position = eggs_vec3_lerp(before, particle->position, fraction);
    }
    particle->position.y = fate->floor;
    if (!fate->landed) {
        fate->landed = true;
        EGGS_ARRAY_PUSH(&effects->landings,
                        (EggsLanding){effect, particle->position, particle->velocity, fate->user});
    }
    particle->velocity =
        eggs_vec3(particle->velocity.x * FLOOR_GRIP, fabsf(particle->velocity.y) * layer->bounce,
                  particle->velocity.z * FLOOR_GRIP);
    return layer->floor == EGGS_FLOOR_BOUNCE;
}

/* A particle is kept for the step in which it dies, since frames show the time within that step. */
static void step_pool(EggsEffects *effects, EggsAsset effect, const EggsEffectLayer *layer,
                      EggsParticlePool *pool, float seconds) {
    const bool on_cpu = eggs_layer_is_on_cpu(layer);
    int kept = 0;
    for (int index = 0; index < pool->particles.count; index++) {
        EggsParticle *particle = &pool->particles.items[index];
        if (particle->age >= particle->life ||
            (on_cpu && !eggs_particle_move(effects, effect, layer, particle,
                                           &pool->fates.items[index], seconds))) {
            continue;
        }
        particle->age += seconds;
        if (on_cpu) {
            pool->fates.items[kept] = pool->fates.items[index];
        }
        pool->particles.items[kept++] = *particle;
    }
    effects->particle_count -= pool->particles.count - kept;
    pool->particles.count = kept;
    pool->fates.count = on_cpu ? kept : 0;
}

void eggs_particles_clear(EggsEffects *effects, EggsLoadedEffect *loaded) {
    for (int layer = 0; layer < EGGS_EFFECT_MAX_LAYERS; layer++) {
        effects->particle_count -= loaded->pools[layer].particles.count;
        loaded->pools[layer].particles.count = loaded->pools[layer].fates.count = 0;
    }
}

void eggs_particles_refresh(EggsEffects *effects, EggsLoadedEffect *loaded) {
    const uint32_t revision = eggs_asset_revision(effects->content, loaded->asset);
    if (loaded->revision != revision) {
        loaded->revision = revision;
        eggs_particles_clear(effects, loaded);
    }
}

void eggs_particles_step(EggsEffects *effects, float seconds) {
    for (int index = 0; index < effects->loaded.count; index++) {
        EggsLoadedEffect *loaded = &effects->loaded.items[index];
        const EggsEffectFile *file = eggs_effect_file_get(effects->content, loaded->asset);
        eggs_particles_refresh(effects, loaded);
        for (int layer = 0; layer < file->layers.count; layer++) {
            step_pool(effects, loaded->asset, &file->layers.items[layer], &loaded->pools[layer],
                      seconds);
        }
    }
}

EggsColor eggs_color_with_hue(EggsColor color, EggsColor hue) {
    const float value = eggs_max(color.r, eggs_max(color.g, color.b));
    const float share = eggs_clamp(hue.a, 0, 1);
    return (EggsColor){eggs_lerp(color.r, hue.r * value, share),
                       eggs_lerp(color.g, hue.g * value, share),
                       eggs_lerp(color.b, hue.b * value, share), color.a};
}

/* Without its brightness, which is for the eye and would flood the room. */
static EggsColor color_at(const EggsEffectLayer *layer, float time) {
    if (layer->keys.count == 0) {
        return eggs_color(1, 1, 1, 1 - time);
    }
    EggsColor color = layer->keys.items[0].color;
    for (int index = 1; index < layer->keys.count; index++) {
        const EggsVec4 shape = layer->style.key_shapes[index];
        const EggsColor key = layer->keys.items[index].color;
        const float t = eggs_clamp((time - shape.y) * shape.z, 0, 1);
        color = (EggsColor){eggs_lerp(color.r, key.r, t), eggs_lerp(color.g, key.g, t),
                            eggs_lerp(color.b, key.b, t), eggs_lerp(color.a, key.a, t)};
    }
    return color;
}

/* The newest come first, since they are the brightest. */
static void draw_lights(EggsEffectsDrawing *drawing, const EggsEffectLayer *layer,
                        const EggsParticlePool *pool) {
    /* A light that lay on the floor would only graze it. */
    const float lift = 0.1f * layer->light_radius;
    EggsLight light = eggs_light_defaults();
    for (int index = pool->particles.count - 1; index >= 0 && drawing->lights_left > 0; index--) {
        const EggsParticle *particle = &pool->particles.items[index];
        const float age = particle->age + drawing->seconds_ahead;
        if (particle->chance >= layer->light_share || age < 0 || age >= particle->life) {
            continue;
        }
        const int hue = (int)particle->hue;
        light.color =
            eggs_color_with_hue(color_at(layer, age / particle->life),
                                eggs_color((float)(hue >> 16) / 255, (float)(hue >> 8 & 255) / 255,
                                           (float)(hue & 255) / 255, particle->hue_share));
        light.position =
            eggs_vec3_add_scaled(particle->position, particle->velocity, drawing->seconds_ahead);
        light.position.y += lift * particle->scale;
        light.radius = layer->light_radius * particle->scale;
        light.intensity = layer->light_intensity * light.color.a;
        eggs_draw_light(drawing->list, &light);
        drawing->lights_left--;
    }
}

static void draw_pool(EggsEffectsDrawing *drawing, const EggsEffectLayer *layer,
                      const EggsParticlePool *pool) {
    EggsEffectsFrame *frame = eggs_effects_frame(drawing->list);
    const int first = frame->particles.count;
    const int count = pool->particles.count;
    EGGS_ARRAY_PUSH(
        &frame->particle_batches,
        (EggsParticleBatch){layer->brush, layer->style, drawing->seconds_ahead, first, count});
    if (count == 0) {
        return;
    }
    EGGS_ARRAY_RESERVE(&frame->particles, first + count);
    memcpy(frame->particles.items + first, pool->particles.items,
           (size_t)count * sizeof(EggsParticle));
    frame->particles.count += count;
    if (layer->light_radius > 0) {
        draw_lights(drawing, layer, pool);
    }
}

void eggs_particles_draw(EggsEffectsDrawing *drawing) {
    const EggsEffects *effects = drawing->effects;
    for (int index = 0; index < effects->loaded.count; index++) {
        const EggsLoadedEffect *loaded = &effects->loaded.items[index];
        const EggsEffectFile *file = eggs_effect_file_get(effects->content, loaded->asset);
        for (int layer = 0; layer < file->layers.count; layer++) {
            draw_pool(drawing, &file->layers.items[layer], &loaded->pools[layer]);
        }
    }
}
