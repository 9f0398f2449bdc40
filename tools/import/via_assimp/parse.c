/* Assimp reads its files through these functions, so that they are found as textures are, noted as
 * dependencies, and given to it as plain UTF-8. */
#include "core/text.h"
#include "model/text.h"
#include "model/textures.h"
#include "via_assimp/reader.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>

typedef struct Files {
    EggsDraft *draft;
    const char *source_name; /* as Assimp is told it */
    const EggsBuffer *source;
    EggsMtlPlacements *placements;
    EggsPath missing; /* the first library of materials that was not found */
} Files;

typedef struct OpenFile {
    struct aiFile file;
    EggsBuffer own;
    const EggsBuffer *contents;
    size_t position;
} OpenFile;

static size_t read_file(struct aiFile *file, char *bytes, size_t size, size_t count) {
    OpenFile *open = (OpenFile *)file;
    size_t available = size > 0 ? (open->contents->size - open->position) / size : 0;
    count = count < available ? count : available;
    memcpy(bytes, open->contents->bytes + open->position, count * size);
    open->position += count * size;
    return count;
}

static size_t tell_file(struct aiFile *file) {
    return ((OpenFile *)file)->position;
}

static size_t measure_file(struct aiFile *file) {
    return ((OpenFile *)file)->contents->size;
}

static enum aiReturn seek_file(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    OpenFile *open = (OpenFile *)file;
    size_t size = open->contents->size;
    size_t position = origin == aiOrigin_SET   ? offset
                      : origin == aiOrigin_CUR ? open->position + offset
                                               : size - offset;
    if (position > size) {
        return aiReturn_FAILURE;
    }
    open->position = position;
    return aiReturn_SUCCESS;
}

static void remove_blanks_after(EggsBuffer *text, char mark) {
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++) {
        bool blank = text->bytes[i] == ' ' || text->bytes[i] == '\t' || text->bytes[i] == '\n';
        if (!blank || (kept > 0 && text->bytes[kept - 1] != mark)) {
            text->bytes[kept++] = text->bytes[i];
        }
    }
    eggs_buffer_truncate(text, kept);
}

/* Nothing but an OBJ file asks for another: its materials. If those are missing, Assimp tries the
 * model's own name. */
static bool read_library(Files *files, const char *name, EggsBuffer *text) {
    EggsDraft *draft = files->draft;
    EggsPath own = eggs_path_stem(draft->job->source);
    if (strcmp(name, "model.mtl") == 0 && files->missing.text[0]) {
        name = eggs_arena_format(draft->job->arena, "%s.mtl", own.text);
    }
    EggsPath path;
    EggsBuffer file = {0};
    if (!eggs_text_ends_any_case(files->source_name, ".obj") ||
        !eggs_draft_find_file(draft, name, false, &path) ||
        !eggs_import_read(draft->job, path.text, &file, NULL)) {
        if (!files->missing.text[0]) {
            files->missing = eggs_path_from(name);
        }
        return false;
    }
    eggs_import_plain_text(file.bytes, file.size, text);
    eggs_mtl_tidy(draft->job->arena, text, files->placements);
    eggs_buffer_free(&file);
    return true;
}

static struct aiFile *open_file(struct aiFileIO *system, const char *name, const char *mode) {
    Files *files = (Files *)system->UserData;
    EggsBuffer own = {0};
    bool is_source = strcmp(name, files->source_name) == 0;
    if (mode[0] != 'r' || (!is_source && !read_library(files, name, &own))) {
        return NULL;
    }
    OpenFile *open = EGGS_NEW(OpenFile, 1);
    *open = (OpenFile){.file = {.ReadProc = read_file,
                                .TellProc = tell_file,
                                .FileSizeProc = measure_file,
                                .SeekProc = seek_file},
                       .own = own,
                       .contents = is_source ? files->source : &open->own};
    return &open->file;
}

static void close_file(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    if (file) {
        eggs_buffer_free(&((OpenFile *)file)->own);
        eggs_free(file);
    }
}

static bool starts_with(const char *bytes, size_t size, size_t offset, const char *mark) {
    return size >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
}

static bool is_binary(const char *bytes, size_t size) {
    return starts_with(bytes, size, 0, "Kaydara FBX Binary") ||
           (starts_with(bytes, size, 0, "xof ") && !starts_with(bytes, size, 8, "txt"));
}

/* The text is UTF-8 by now, whatever an XML declaration says, and nothing may come before one. */
static void blank_declaration(EggsBuffer *text) {
    char *start = text->bytes + strspn(text->bytes, " \t\n");
    char *end = strncmp(start, "<?xml", strlen("<?xml")) == 0 ? strstr(start, "?>") : NULL;
    if (end) {
        memset(start, ' ', (size_t)(end - start) + strlen("?>"));
    }
}

/* In an X file Assimp takes "1,0" for a number with a decimal comma. */
static void space_commas(EggsBuffer *text) {
    EggsBuffer spaced = {0};
    bool quoted = false;
    for (const char *letter = text->bytes; letter < text->bytes + text->size; letter++) {
        quoted = *letter != '\n' && quoted != (*letter == '"');
        eggs_buffer_append(&spaced, letter, 1);
        eggs_buffer_append(&spaced, " ", *letter == ',' && !quoted);
    }
    eggs_buffer_free(text);
    *text = spaced;
}

static bool prepare(const char *path, const char *bytes, size_t size, EggsBuffer *source,
                    EggsError *error) {
    if (is_binary(bytes, size)) {
        eggs_buffer_append(source, bytes, size);
        return true;
    }
    eggs_import_plain_text(bytes, size, source);
    if (eggs_text_ends_any_case(path, ".dae")) {
        blank_declaration(source);
        /* Assimp refuses some lists of numbers that start with a space. */
        remove_blanks_after(source, '>');
    } else if (eggs_text_ends_any_case(path, ".x")) {
        space_commas(source);
    }
    return !eggs_text_ends_any_case(path, ".obj") || eggs_obj_tidy(path, source, error);
}

static void explain(const char *path, EggsError *error) {
    const char *cause = aiGetErrorString();
    if (strstr(cause, "old format version")) {
        eggs_error_set(error, EGGS_ERROR_VERSION, path, 0,
                       "it is FBX 6 or older; export it again as FBX 2011 or later");
    } else if (strstr(cause, "No suitable reader")) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "it is not a %s file, or is damaged",
                       eggs_path_extension(path));
    } else if (strstr(cause, "bad_alloc")) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                       "reading it takes more memory than the importer's limit");
    } else {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0,
                       "cannot read it, so it may be cut off or damaged: %.*s",
                       (int)strcspn(cause, "\n"), cause);
    }
}

static const struct aiScene *run_assimp(Files *files, bool collada_names) {
    struct aiPropertyStore *properties = aiCreatePropertyStore();
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES,
                               collada_names);
    struct aiFileIO system = {open_file, close_file, (aiUserData)files};
    const struct aiScene *scene =
        aiImportFileExWithProperties(files->source_name, 0, &system, properties);
    aiReleasePropertyStore(properties);
    return scene;
}

const struct aiScene *eggs_assimp_parse(EggsAssimp *reader, const char *bytes, size_t size,
                                        bool collada_names) {
    EggsDraft *draft = reader->draft;
    const char *path = draft->job->source;
    EggsError *error = draft->error;
    EggsBuffer source = {0};
    /* A plain name with no folder keeps Assimp from rewriting the paths that the file names. */
    char *name = eggs_arena_format(draft->job->arena, "model%s", eggs_path_extension(path));
    for (char *letter = name; *letter; letter++) {
        *letter = eggs_text_lower(*letter);
    }
    Files files = {draft, name, &source, &reader->placements};
    const struct aiScene *scene = NULL;
    if (prepare(path, bytes, size, &source, error)) {
        scene = run_assimp(&files, collada_names);
        if (!scene) {
            explain(path, error);
        }
    }
    if (scene && files.missing.text[0] && strcmp(name, "model.obj") == 0) {
        eggs_import_warn(draft->job, NULL, 0, "cannot find the materials '%s'", files.missing.text);
    }
    eggs_buffer_free(&source);
    return scene;
}
