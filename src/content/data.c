#include "eggs/content/data.h"

#include "content/store.h"
#include "core/file.h"
#include "core/path.h"
#include "eggs/schema/data.h"

static const size_t most_bytes = (size_t)1 << 30;

bool eggs_content_load_data(const EggsContent *content, const char *reference,
                            const EggsTable *table, void *record, EggsError *error) {
    EggsPath path;
    return eggs_content_resolve(content, reference, NULL, path.text, error) &&
           eggs_data_load(table, path.text, record, content->log, error);
}

const char *eggs_content_read(const EggsContent *content, const char *reference, EggsArena *arena,
                              size_t *size, EggsError *error) {
    EggsPath path;
    EggsBuffer contents = {0};
    if (!eggs_content_resolve(content, reference, NULL, path.text, error) ||
        !eggs_file_read(path.text, most_bytes, &contents, error)) {
        return NULL;
    }
    char *bytes = eggs_arena_alloc(arena, contents.size + 1, 1);
    memcpy(bytes, contents.bytes, contents.size + 1);
    if (size) {
        *size = contents.size;
    }
    eggs_buffer_free(&contents);
    return bytes;
}
