/* A theme as an asset. It is cooked to its own XML, tidied. */
#include "content/kind.h"
#include "eggs/schema.h"
#include "ui/theme_file.h"
#include "ui/ui.h"

EggsTheme eggs_theme_plain(void) {
    EggsThemeFile file = {0};
    eggs_record_init(&eggs_theme_table, &file);
    EggsTheme theme = file.theme;
    eggs_record_free(&eggs_theme_table, &file);
    return theme;
}

static void unload_theme(EggsContent *content, void *data) {
    EggsThemeFile *file = data;
    eggs_asset_release(content, file->theme.font);
    eggs_asset_release(content, file->theme.title_font);
    eggs_record_free(&eggs_theme_table, file);
    eggs_free(file);
}

static bool load_font(EggsContent *content, const char *reference, const char *path,
                      EggsAsset *font, EggsError *error) {
    if (!*reference) {
        return true;
    }
    *font = eggs_font_load(content, reference, path, error);
    return font->generation != 0;
}

static void *load_theme(EggsContent *content, const void *bytes, size_t size, const char *path,
                        EggsError *error) {
    EggsThemeFile *file = EGGS_NEW(EggsThemeFile, 1);
    if (eggs_data_read(&eggs_theme_table, path, bytes, size, file, NULL, error) &&
        load_font(content, file->font, path, &file->theme.font, error) &&
        load_font(content, file->title_font, path, &file->theme.title_font, error)) {
        return file;
    }
    unload_theme(content, file);
    return NULL;
}

static const EggsAssetKind THEME_KIND = {"theme", load_theme, unload_theme};

EggsAsset eggs_theme_load(EggsContent *content, const char *reference, EggsError *error) {
    return eggs_asset_load(content, &THEME_KIND, reference, NULL, error);
}

const EggsTheme *eggs_theme_get(const EggsContent *content, EggsAsset asset) {
    const EggsThemeFile *file = eggs_asset_data(content, &THEME_KIND, asset);
    return file ? &file->theme : NULL;
}
