/* Files in a game's own formats. */
#include "core/file.h"
#include "core/path.h"
#include "eggs/content/assets.h"

static const size_t most_bytes = (size_t)1 << 30;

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
