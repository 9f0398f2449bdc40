/* A game's shader as an asset: its text, which the importer ends with a zero. */
#include "render/shaders.h"

#include "content/kind.h"

static void *load(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error) {
    (void)content;
    const char *text = bytes;
    if (size == 0 || text[size - 1] != '\0') {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "its cooked form is damaged");
        return NULL;
    }
    return eggs_copy_text(text);
}

static void unload(EggsContent *content, void *text) {
    (void)content;
    eggs_free(text);
}

static const EggsAssetKind KIND = {.name = "shader", .load = load, .unload = unload};

EggsAsset eggs_shader_load(EggsContent *content, const char *reference, const char *named_by,
                           EggsError *error) {
    return eggs_asset_load(content, &KIND, reference, named_by, error);
}

const char *eggs_shader_text(const EggsContent *content, EggsAsset asset) {
    return eggs_asset_data(content, &KIND, asset);
}
