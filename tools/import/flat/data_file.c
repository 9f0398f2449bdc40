#include "flat/data_file.h"

static void keep_warning(void *job, EggsLogLevel level, const EggsError *message) {
    (void)level;
    eggs_import_warn(job, NULL, message->line, "%s", message->cause);
}

EggsXml *eggs_import_data_file(EggsImport *job, const EggsTable *table, void *record,
                               EggsError *error) {
    EggsBuffer source = {0};
    EggsLog *log = eggs_log_create(keep_warning, job);
    EggsXml *document = NULL;
    if (eggs_import_read(job, job->source, &source, error) &&
        eggs_data_read(table, job->source, source.bytes, source.size, record, log, error)) {
        document = eggs_xml_read(job->source, source.bytes, source.size, error);
    }
    eggs_log_destroy(log);
    eggs_buffer_free(&source);
    return document;
}

bool eggs_import_blame(const EggsImport *job, const EggsElement *element, const char *attribute,
                       EggsError *error) {
    const EggsXmlAttribute *found = eggs_xml_attribute(element, attribute);
    if (error && strcmp(error->file, job->source) == 0) {
        error->file[0] = 0;
    }
    return eggs_error_locate(error, job->source, found ? found->line : element->line);
}

uint32_t eggs_import_append(EggsImport *job, const void *bytes, size_t size) {
    while (job->cooked.size % _Alignof(max_align_t) != 0) {
        eggs_buffer_append(&job->cooked, "", 1);
    }
    uint32_t offset = (uint32_t)job->cooked.size;
    void *room = eggs_buffer_extend(&job->cooked, size);
    if (bytes) {
        memcpy(room, bytes, size);
    } else {
        memset(room, 0, size);
    }
    return offset;
}
