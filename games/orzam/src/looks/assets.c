/* Loads all that play shows before it starts, so that nothing hitches when it is first seen. */
#include "looks/looks.h"

static const char *const monkey_files[EGGS_MAX_PLAYERS] = {
    "models/monkey.glb", "models/monkey_2.glb", "models/monkey_3.glb", "models/monkey_4.glb"};
static const char *const face_files[FACES] = {"models/face_sad.glb", "models/face_waiting.glb",
                                              "models/face_happy.glb"};
static const char *const effect_files[EFFECT_COUNT] = {
    [EFFECT_BLOOD] = "effects/blood.effect.xml",
    [EFFECT_STUFFING] = "effects/stuffing.effect.xml",
    [EFFECT_SPARKS] = "effects/ricochet.effect.xml",
    [EFFECT_MUZZLE] = "effects/muzzle.effect.xml",
    [EFFECT_PUFF] = "effects/puff.effect.xml",
    [EFFECT_EXPLOSION] = "explosion",
    [EFFECT_SPARKLE] = "effects/sparkle.effect.xml",
};

/* After one failure it loads no more, so that the error stays the first. */
typedef struct Loader {
    EggsScreen *screen;
    EggsContent *content;
    EggsError *error;
    bool failed;
} Loader;

static EggsAsset keep(Loader *loader, EggsAsset asset) {
    loader->failed = asset.generation == 0;
    return eggs_screen_keep(loader->screen, asset);
}

static EggsAsset model(Loader *loader, const char *file) {
    return loader->failed
               ? (EggsAsset){0}
               : keep(loader, eggs_model_load(loader->content, file, NULL, loader->error));
}

static EggsAsset image(Loader *loader, const char *file) {
    return loader->failed
               ? (EggsAsset){0}
               : keep(loader, eggs_image_load(loader->content, file, NULL, loader->error));
}

static void load_effects(Looks *looks, Loader *loader) {
    for (int i = 0; i < EFFECT_COUNT && !loader->failed; i++) {
        looks->assets.effects[i] =
            eggs_effects_load(looks->effects, effect_files[i], NULL, loader->error);
        loader->failed = looks->assets.effects[i].generation == 0;
    }
    for (int i = 0; i < SPLATTERS && !loader->failed; i++) {
        EggsSplatterDesc splatter = eggs_splatter_defaults();
        splatter.seed = eggs_random_bits(&looks->random);
        looks->assets.splatters[i] =
            keep(loader, eggs_splatter_create(loader->content, &splatter, loader->error));
    }
}

bool assets_load(Looks *looks, EggsScreen *screen, EggsError *error) {
    const Tuning *tuning = looks->world->tuning;
    Assets *assets = &looks->assets;
    Loader loader = {screen, looks->content, error};
    for (int i = 0; i < looks->world->player_count; i++) {
        assets->monkeys[i] = model(&loader, monkey_files[i]);
    }
    for (int i = 0; i < BEAR_KIND_COUNT; i++) {
        assets->bears[i] = model(&loader, tuning->bears[i].model);
    }
    for (int i = 0; i < ITEM_KIND_COUNT; i++) {
        assets->items[i] =
            i == ITEM_WEAPON ? (EggsAsset){0} : model(&loader, tuning->items[i].model);
    }
    for (int i = 0; i < tuning->weapons.count; i++) {
        assets->weapons[i] = model(&loader, tuning->weapons.items[i].model);
        assets->weapon_pictures[i] = image(&loader, tuning->weapons.items[i].picture);
    }
    for (int i = 0; i < FACES; i++) {
        assets->faces[i] = model(&loader, face_files[i]);
    }
    assets->cannon = model(&loader, "models/cannon.glb");
    assets->door = model(&loader, "models/door.glb");
    assets->locked_door = model(&loader, "models/door_locked.glb");
    assets->gate = model(&loader, "models/gate.glb");
    load_effects(looks, &loader);
    return !loader.failed;
}
