/* An effect is cooked to its own XML, once it is known to load. */
#include "effects/effect_file.h"
#include "flat/data_file.h"

static bool check_layers(EggsImport *job, const EggsEffectFile *file, EggsXml *document,
                         EggsError *error) {
    const EggsElement *element = NULL;
    for (int index = 0; index < file->layers.count; index++) {
        const EggsEffectLayer *layer = &file->layers.items[index];
        element = eggs_element_next(document->root, "Particles", element);
        EggsPath path;
        if (!eggs_effect_check_layer(file, layer, error)) {
            return eggs_error_locate(error, job->source, element->line);
        }
        if (*layer->texture && !eggs_import_resolve(job, layer->texture, &path, error)) {
            return eggs_import_blame(job, element, "Texture", error);
        }
    }
    return eggs_effect_check(file, error) ||
           eggs_error_locate(error, job->source, document->root->line);
}

bool eggs_import_effect(EggsImport *job, EggsError *error) {
    EggsEffectFile file = {0};
    EggsXml *document = eggs_import_data_file(job, &eggs_effect_table, &file, error);
    const char *text = NULL;
    if (document && check_layers(job, &file, document, error)) {
        text = eggs_data_write(&eggs_effect_table, &file, job->arena, error);
    }
    if (text) {
        eggs_buffer_append_text(&job->cooked, text);
    }
    eggs_xml_release(document);
    eggs_record_free(&eggs_effect_table, &file);
    return text != NULL;
}
