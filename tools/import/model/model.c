/* Cooking a model: read, check, apply the settings, finish the meshes, measure, write. */
#include "core/text.h"
#include "model/settings.h"
#include "model/steps.h"

static float longest_side(EggsBox3 box) {
    EggsVec3 size = eggs_vec3_sub(box.max, box.min);
    return isfinite(size.x + size.y + size.z) ? eggs_max(size.x, eggs_max(size.y, size.z))
                                              : INFINITY;
}

static bool build_to_size(EggsDraft *draft, const EggsImportSettings *settings,
                          EggsCookedModel *cooked) {
    float factor = settings->scale > 0 ? settings->scale : 1;
    if (settings->fit_size > 0) {
        if (!eggs_draft_build(draft, cooked)) {
            return false;
        }
        float side = longest_side(cooked->model.bounds);
        factor *= side > 0 && isfinite(side) ? settings->fit_size / side : 1;
    }
    eggs_draft_scale(draft, factor);
    return eggs_draft_build(draft, cooked);
}

static bool cook_with(EggsDraft *draft, const EggsModelSettings *settings, EggsBuffer *output) {
    if (!eggs_settings_apply(draft, settings)) {
        return false;
    }
    for (int i = 0; i < draft->meshes.count; i++) {
        eggs_draft_finish_mesh(draft, &draft->meshes.items[i]);
        eggs_draft_add_details(draft, &draft->meshes.items[i]);
    }
    EggsCookedModel cooked;
    if (!build_to_size(draft, &settings->values, &cooked)) {
        return false;
    }
    eggs_model_measure_clips(&cooked.model);
    if (!isfinite(longest_side(cooked.model.bounds)) ||
        !isfinite(longest_side(cooked.model.animated_bounds))) {
        return eggs_draft_fail(draft, EGGS_ERROR_LIMIT, "it is too large for 32-bit numbers");
    }
    eggs_model_write(&cooked, output);
    return true;
}

bool eggs_draft_cook(EggsDraft *draft, EggsBuffer *cooked) {
    EggsModelSettings settings;
    bool done = eggs_settings_load(draft, &settings) && eggs_draft_check(draft) &&
                cook_with(draft, &settings, cooked);
    eggs_settings_free(&settings);
    return done;
}

static bool read_source(EggsDraft *draft, const EggsBuffer *file) {
    static const char pointer_mark[] = "version https://git-lfs";
    const char *source = draft->job->source;
    if (file->size == 0) {
        return eggs_draft_fail(draft, EGGS_ERROR_SYNTAX, "the file is empty");
    }
    if (strncmp(file->bytes, pointer_mark, strlen(pointer_mark)) == 0) {
        return eggs_draft_fail(draft, EGGS_ERROR_SYNTAX,
                               "it is a Git LFS pointer, not a model; run 'git lfs pull'");
    }
    if (eggs_text_ends_any_case(source, ".gltf") || eggs_text_ends_any_case(source, ".glb")) {
        return eggs_draft_read_gltf(draft, file->bytes, file->size);
    }
    if (eggs_text_ends_any_case(source, ".md5mesh")) {
        return eggs_draft_read_md5(draft, file->bytes, file->size);
    }
    return eggs_draft_read_with_assimp(draft, file->bytes, file->size);
}

bool eggs_import_model(EggsImport *job, EggsError *error) {
    EggsDraft draft = eggs_draft_begin(job, error);
    EggsBuffer file = {0};
    bool read = eggs_import_read(job, job->source, &file, error) && read_source(&draft, &file);
    eggs_buffer_free(&file);
    bool cooked = read && eggs_draft_cook(&draft, &job->cooked);
    eggs_draft_end(&draft);
    return cooked;
}
