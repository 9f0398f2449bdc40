#include "sprite/font.h"

#include "core/check.h"
#include "core/memory.h"
#include "eggs/core/hash.h"
#include "eggs/sprite/text.h"
#include "sprite/default_font.h"
#include "sprite/kinds.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

static const float DEFAULT_SIZE = 24;

/* A font file starts with a checksum of each of its tables, so its start tells it from others. */
enum { IDENTIFYING_BYTES = 4096 };

static EggsFont *create_font(float size) {
    EggsFont *font = EGGS_NEW(EggsFont, 1);
    font->size = size;
    EGGS_CHECK(FT_Init_FreeType(&font->library) == 0, "FreeType is out of memory");
    return font;
}

static void take_metrics(EggsFont *font, const EggsFace *face) {
    hb_font_extents_t extents = {0};
    hb_font_get_extents_for_direction(face->shaper, HB_DIRECTION_LTR, &extents);
    font->ascent = eggs_max((float)extents.ascender * face->ems_per_unit, 0);
    font->descent = eggs_max((float)-extents.descender * face->ems_per_unit, 0);
    font->line_gap = eggs_max((float)extents.line_gap * face->ems_per_unit, 0);
}

static bool add_face(EggsFont *font, const void *file, EggsCookedFace cooked) {
    EggsFace *face = &font->faces[font->face_count];
    if (FT_New_Memory_Face(font->library, file, cooked.size, cooked.index, &face->outlines) != 0) {
        return false;
    }
    hb_blob_t *blob = hb_blob_create(file, cooked.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, cooked.index);
    face->shaper = hb_font_create(tables);
    face->ems_per_unit = 1 / (float)hb_face_get_upem(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);

    face->thicken = cooked.thicken;
    face->slant = cooked.slant;
    size_t start = cooked.size < IDENTIFYING_BYTES ? cooked.size : IDENTIFYING_BYTES;
    face->identity = eggs_hash_int(eggs_hash_bytes(EGGS_HASH_START, file, start), cooked.index);
    face->identity = eggs_hash_int(face->identity, cooked.slant);
    if (font->face_count++ == 0) {
        take_metrics(font, face);
    }
    return true;
}

static void add_default_face(EggsFont *font, bool bold) {
    size_t size;
    const void *file = eggs_default_font_file(bold, &size);
    bool added = add_face(font, file, (EggsCookedFace){.size = (uint32_t)size});
    EGGS_CHECK(added, "the engine was built with a damaged default font");
}

EggsFont *eggs_font_create_default(bool bold) {
    EggsFont *font = create_font(DEFAULT_SIZE);
    add_default_face(font, bold);
    if (bold) {
        add_default_face(font, false);
    }
    return font;
}

void eggs_font_destroy(EggsFont *font) {
    if (!font) {
        return;
    }
    for (int index = 0; index < font->face_count; index++) {
        hb_font_destroy(font->faces[index].shaper);
    }
    FT_Done_FreeType(font->library);
    eggs_free(font);
}

static void *load_font(EggsContent *content, const void *bytes, size_t size, const char *path,
                       EggsError *error) {
    (void)content;
    if (!eggs_cooked_font_is_sound(bytes, size)) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "the cooked font is damaged");
        return NULL;
    }
    const EggsCookedFont *cooked = bytes;
    EggsFont *font = create_font(cooked->size);
    for (uint32_t index = 0; index < cooked->face_count; index++) {
        EggsCookedFace face = cooked->faces[index];
        if (!add_face(font, (const char *)bytes + face.offset, face)) {
            eggs_font_destroy(font);
            eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "FreeType cannot open the font");
            return NULL;
        }
        font->faces[index].licence = (const char *)bytes + face.licence_offset;
    }
    add_default_face(font, false);
    return font;
}

static void unload_font(EggsContent *content, void *data) {
    (void)content;
    eggs_font_destroy(data);
}

const EggsAssetKind eggs_font_kind = {"font", load_font, unload_font};

EggsAsset eggs_font_load(EggsContent *content, const char *reference, const char *named_by,
                         EggsError *error) {
    return eggs_asset_load(content, &eggs_font_kind, reference, named_by, error);
}

EggsFont *eggs_font_get(const EggsContent *content, EggsAsset asset) {
    return content ? eggs_asset_data(content, &eggs_font_kind, asset) : NULL;
}

const char *eggs_font_license(const EggsContent *content, EggsAsset asset, int face) {
    const EggsFont *font = eggs_font_get(content, asset);
    return font && face >= 0 && face < font->face_count ? font->faces[face].licence : NULL;
}

bool eggs_face_has(const EggsFace *face, uint32_t character) {
    hb_codepoint_t glyph;
    return hb_font_get_nominal_glyph(face->shaper, character, &glyph);
}

int eggs_font_face_for(const EggsFont *font, uint32_t character) {
    for (int index = 0; index < font->face_count; index++) {
        if (eggs_face_has(&font->faces[index], character)) {
            return index;
        }
    }
    return 0;
}
