/* A theme is cooked to its own XML, once it is known to load. */
#include "flat/data_file.h"
#include "ui/theme_file.h"

static bool font_exists(EggsImport *job, const char *reference, const EggsXml *document,
                        const char *attribute, EggsError *error) {
    EggsPath path;
    return !*reference || eggs_import_resolve(job, reference, &path, error) ||
           eggs_import_blame(job, document->root, attribute, error);
}

bool eggs_import_theme(EggsImport *job, EggsError *error) {
    EggsThemeFile file = {0};
    EggsXml *document = eggs_import_data_file(job, &eggs_theme_table, &file, error);
    const char *text = NULL;
    if (document && font_exists(job, file.font, document, "Font", error) &&
        font_exists(job, file.title_font, document, "TitleFont", error)) {
        text = eggs_data_write(&eggs_theme_table, &file, job->arena, error);
    }
    if (text) {
        eggs_buffer_append_text(&job->cooked, text);
    }
    eggs_xml_release(document);
    eggs_record_free(&eggs_theme_table, &file);
    return text != NULL;
}
