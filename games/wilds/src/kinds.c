/* Loads each kind of creature, and checks that its files have what the game asks of them. */
#include "world.h"

static bool load_model(Kind *kind, EggsScreen *screen, EggsError *error) {
    static const char *const names[CLIP_COUNT] = {"idle", "walk", "run", "attack", "die"};
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    kind->model =
        eggs_screen_keep(screen, eggs_model_load(content, kind->tuning->model, NULL, error));
    if (!kind->model.generation) {
        return false;
    }
    for (int clip = 0; clip < CLIP_COUNT; clip++) {
        kind->clips[clip] = eggs_model_find_clip(eggs_model_get(content, kind->model), names[clip]);
        if (kind->clips[clip] < 0) {
            return eggs_error_set(error, EGGS_ERROR_NOT_FOUND,
                                  eggs_asset_path(content, kind->model), 0,
                                  "a creature needs the clip '%s'", names[clip]);
        }
    }
    return true;
}

static bool load_behavior(Kind *kind, EggsApp *app, EggsError *error) {
    static const char *const names[DOING_COUNT] = {"patrol", "rest",    "chase",
                                                   "attack", "stagger", "flee"};
    char path[EGGS_PATH_MAX];
    if (!eggs_content_resolve(eggs_app_content(app), kind->tuning->behavior, NULL, path, error)) {
        return false;
    }
    kind->behavior = eggs_behavior_load(path, eggs_app_log(app), error);
    if (!kind->behavior) {
        return false;
    }
    for (int doing = 0; doing < DOING_COUNT; doing++) {
        kind->states[doing] = eggs_behavior_state(kind->behavior, names[doing]);
        if (kind->states[doing] < 0) {
            return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                                  "a creature needs the state '%s'", names[doing]);
        }
    }
    kind->hit_signal = eggs_behavior_signal(kind->behavior, "hit");
    kind->alarm_signal = eggs_behavior_signal(kind->behavior, "alarm");
    return true;
}

bool kinds_load(World *world, EggsScreen *screen, EggsError *error) {
    for (int i = 0; i < world->tuning->kinds.count; i++) {
        Kind *kind = &world->kinds[i];
        kind->tuning = &world->tuning->kinds.items[i];
        if (!load_model(kind, screen, error) ||
            !load_behavior(kind, eggs_screen_app(screen), error)) {
            return false;
        }
    }
    return true;
}

void kinds_free(World *world) {
    for (int i = 0; i < MOST_KINDS; i++) {
        eggs_behavior_destroy(world->kinds[i].behavior);
    }
}
