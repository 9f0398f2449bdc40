#include "content/model_format.h"

#include "core/check.h"
#include "core/file.h"
#include "core/path.h"
#include "eggs/content/image.h"

#include <stdio.h>

EggsMaterial eggs_material_defaults(void) {
    return (EggsMaterial){.from_defaults = EGGS_FROM_DEFAULTS,
                          .name = "",
                          .color = {1, 1, 1, 1},
                          .specular = {0.25f, 0.25f, 0.25f, 1},
                          .glow = {0, 0, 0, 1},
                          .glow_strength = 1,
                          .shininess = 32,
                          .alpha_cutoff = 0.5f};
}

EggsAsset *eggs_material_map(EggsMaterial *material, EggsMapRole role) {
    EggsAsset *const maps[EGGS_MAP_ROLES] = {&material->color_map, &material->normal_map,
                                             &material->specular_map, &material->glow_map};
    return maps[role];
}

/* It is a PNG, or has the ending of the colour map. Having none is no failure. */
static bool load_sibling(EggsContent *content, const char *color_path, const char *suffix,
                         EggsAsset *map, EggsError *error) {
    const char *const endings[] = {".png", eggs_path_extension(color_path)};
    int stem_length = (int)(endings[1] - color_path);
    for (int i = 0; i < EGGS_COUNT(endings); i++) {
        char path[EGGS_PATH_MAX + 32];
        snprintf(path, sizeof path, "%.*s%s%s", stem_length, color_path, suffix, endings[i]);
        if (eggs_file_info(path).exists) {
            *map = eggs_image_load(content, path, NULL, error);
            return map->generation != 0;
        }
    }
    return true;
}

bool eggs_material_load(EggsContent *content, const char *reference, const char *named_by,
                        EggsMaterial *material, EggsError *error) {
    *material = eggs_material_defaults();
    material->color_map = eggs_image_load(content, reference, named_by, error);
    const char *path = eggs_asset_path(content, material->color_map);
    if (material->color_map.generation == 0 ||
        !load_sibling(content, path, "_normal", &material->normal_map, error) ||
        !load_sibling(content, path, "_specular", &material->specular_map, error) ||
        !load_sibling(content, path, "_glow", &material->glow_map, error)) {
        eggs_material_release(content, material);
        return false;
    }
    if (material->specular_map.generation != 0) {
        material->specular = eggs_color(1, 1, 1, 1);
    }
    if (material->glow_map.generation != 0) {
        material->glow = eggs_color(1, 1, 1, 1);
    }
    return true;
}

void eggs_material_release(EggsContent *content, EggsMaterial *material) {
    for (EggsMapRole role = 0; role < EGGS_MAP_ROLES; role++) {
        EggsAsset *map = eggs_material_map(material, role);
        eggs_asset_release(content, *map);
        *map = (EggsAsset){0};
    }
}
