/* A font is cooked to the whole files of its faces, each with its licence, so that a shipped game
 * needs none of them installed. */
#include "content/cooked_2d.h"
#include "flat/data_file.h"
#include "flat/font_family.h"
#include "sprite/font_notices.h"

#include <ft2build.h>
#include FT_FREETYPE_H

enum { STYLE_BOLD = 1, STYLE_ITALIC = 2, MAX_FACE_MEGABYTES = 128 };

typedef struct FaceFile {
    const char *family, *file, *licence;
} FaceFile;

typedef struct FontFile {
    FaceFile face;
    float size;
    int style;
    EGGS_LIST(FaceFile) fallbacks;
} FontFile;

static const EggsProperty FALLBACK_PROPERTIES[] = {
    {EGGS_PROPERTY(FaceFile, family, TEXT), "Family", "", "An installed family."},
    {EGGS_PROPERTY(FaceFile, file, TEXT), "File", "", "A TrueType or OpenType file."},
    {EGGS_PROPERTY(FaceFile, licence, TEXT), "License", "", "A text file of its licence."},
};
static const EggsTable FALLBACK_TABLE = {EGGS_TABLE(FaceFile, FALLBACK_PROPERTIES)};

static const EggsProperty FONT_PROPERTIES[] = {
    {EGGS_PROPERTY(FontFile, face.family, TEXT), "Family", "", "An installed family."},
    {EGGS_PROPERTY(FontFile, face.file, TEXT), "File", "", "A TrueType or OpenType file."},
    {EGGS_PROPERTY(FontFile, face.licence, TEXT), "License", "", "A text file of its licence."},
    {EGGS_PROPERTY(FontFile, size, FLOAT), "Size", "24", "The em, in canvas units.", 1, 1000},
    {EGGS_PROPERTY(FontFile, style, CHOICE), "Style", "regular", "Its weight and slant.",
     .choices = "regular|bold|italic|bold-italic"},
    {EGGS_PROPERTY(FontFile, fallbacks, LIST), "Fallback", "", "For characters that it lacks.",
     .table = &FALLBACK_TABLE},
};
static const EggsTable FONT_TABLE = {EGGS_TABLE(FontFile, FONT_PROPERTIES), "Font"};

static bool find_face(EggsImport *job, const FaceFile *face, int style, EggsPath *path, int *index,
                      EggsError *error) {
    if (!*face->family == !*face->file) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "give either a Family or a File, and not both");
    }
    if (*face->file) {
        return eggs_import_resolve(job, face->file, path, error);
    }
    return eggs_font_family_find(face->family, style & STYLE_BOLD, style & STYLE_ITALIC, path,
                                 index, error);
}

/* Checks that the face can be drawn, and notes which parts of the style it lacks. */
static bool examine(const EggsBuffer *file, const char *path, int style, EggsCookedFace *cooked,
                    EggsError *error) {
    if (file->size > (size_t)MAX_FACE_MEGABYTES << 20) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "%s is larger than %d MiB", path,
                              MAX_FACE_MEGABYTES);
    }
    FT_Library library = NULL;
    FT_Face face = NULL;
    bool usable = FT_Init_FreeType(&library) == 0 &&
                  FT_New_Memory_Face(library, (const FT_Byte *)file->bytes, (FT_Long)file->size,
                                     cooked->index, &face) == 0 &&
                  FT_IS_SFNT(face) && FT_IS_SCALABLE(face) && memcmp(file->bytes, "wOF", 3) != 0;
    if (usable) {
        cooked->thicken = (style & STYLE_BOLD) && !(face->style_flags & FT_STYLE_FLAG_BOLD);
        cooked->slant = (style & STYLE_ITALIC) && !(face->style_flags & FT_STYLE_FLAG_ITALIC);
    }
    FT_Done_FreeType(library);
    return usable ||
           eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, NULL, 0,
                          "%s is not a whole TrueType or OpenType font with outlines", path);
}

static bool add_licence(EggsImport *job, const FaceFile *face, const EggsBuffer *file,
                        EggsCookedFace *cooked, EggsError *error) {
    EggsBuffer given = {0};
    EggsPath path;
    if (*face->licence && !(eggs_import_resolve(job, face->licence, &path, error) &&
                            eggs_import_read(job, path.text, &given, error))) {
        return false;
    }
    EggsBuffer licence = {0};
    eggs_font_add_notices(file->bytes, file->size, cooked->index, &licence);
    eggs_buffer_append_text(&licence, eggs_buffer_text(&given));
    cooked->licence_offset = eggs_import_append(job, eggs_buffer_text(&licence), licence.size + 1);
    eggs_buffer_free(&licence);
    eggs_buffer_free(&given);
    return true;
}

static bool add_face(EggsImport *job, const FaceFile *face, const EggsElement *element, int style,
                     EggsCookedFont *font, EggsError *error) {
    if (font->face_count == EGGS_FONT_MAX_FACES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, job->source, element->line,
                              "a font has at most %d fallbacks", EGGS_FONT_MAX_FACES - 1);
    }
    EggsCookedFace *cooked = &font->faces[font->face_count++];
    EggsPath path = {0};
    int index = 0;
    EggsBuffer file = {0};
    bool added = find_face(job, face, style, &path, &index, error) &&
                 eggs_import_read(job, path.text, &file, error);
    cooked->index = (uint32_t)index;
    added = added && examine(&file, path.text, style, cooked, error) &&
            add_licence(job, face, &file, cooked, error);
    if (added) {
        cooked->size = (uint32_t)file.size;
        cooked->offset = eggs_import_append(job, file.bytes, file.size);
    }
    eggs_buffer_free(&file);
    return added || eggs_import_blame(job, element, *face->file ? "File" : "Family", error);
}

bool eggs_import_font(EggsImport *job, EggsError *error) {
    FontFile file = {0};
    EggsXml *document = eggs_import_data_file(job, &FONT_TABLE, &file, error);
    EggsCookedFont font = {.size = file.size};
    eggs_import_append(job, NULL, sizeof font);
    bool cooked = document && add_face(job, &file.face, document->root, file.style, &font, error);
    const EggsElement *element = NULL;
    for (int index = 0; cooked && index < file.fallbacks.count; index++) {
        element = eggs_element_next(document->root, "Fallback", element);
        cooked = add_face(job, &file.fallbacks.items[index], element, file.style, &font, error);
    }
    memcpy(job->cooked.bytes, &font, sizeof font);
    eggs_xml_release(document);
    eggs_record_free(&FONT_TABLE, &file);
    return cooked;
}
