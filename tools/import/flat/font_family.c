#include "flat/font_family.h"

#include "core/buffer.h"
#include "core/text.h"

#include <fontconfig/fontconfig.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR_NAMES = 4, WRONG_SLANT_COST = 1000, WIDTH_COST = 4, UNRELATED_COST = 100 };

static const char *text_of(const FcPattern *face, const char *property, int index) {
    FcChar8 *text;
    return FcPatternGetString(face, property, index, &text) == FcResultMatch ? (char *)text : NULL;
}

static int number_of(const FcPattern *face, const char *property, int otherwise) {
    int number;
    return FcPatternGetInteger(face, property, 0, &number) == FcResultMatch ? number : otherwise;
}

static bool is_usable(const FcPattern *face) {
    static const char *const endings[] = {".ttf", ".otf", ".ttc", ".otc"};
    const char *file = text_of(face, FC_FILE, 0);
    for (int index = 0; file && index < EGGS_COUNT(endings); index++) {
        if (eggs_text_ends_any_case(file, endings[index])) {
            return true;
        }
    }
    return false;
}

static bool is_of_family(const FcPattern *face, const char *family) {
    for (int index = 0; text_of(face, FC_FAMILY, index); index++) {
        if (eggs_text_equal_any_case(text_of(face, FC_FAMILY, index), family)) {
            return true;
        }
    }
    return false;
}

static int style_cost(const FcPattern *face, bool bold, bool italic) {
    int weight = number_of(face, FC_WEIGHT, FC_WEIGHT_REGULAR);
    bool slanted = number_of(face, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN;
    return abs(weight - (bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR)) +
           abs(number_of(face, FC_WIDTH, FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL) * WIDTH_COST +
           (slanted == italic ? 0 : WRONG_SLANT_COST);
}

static const FcPattern *best_face(const FcFontSet *faces, const char *family, bool bold,
                                  bool italic) {
    const FcPattern *best = NULL;
    int least = INT_MAX;
    for (int index = 0; faces && index < faces->nfont; index++) {
        const FcPattern *face = faces->fonts[index];
        if (!is_usable(face) || !is_of_family(face, family)) {
            continue;
        }
        int cost = style_cost(face, bold, italic);
        if (!best || cost < least ||
            (cost == least && strcmp(text_of(face, FC_FILE, 0), text_of(best, FC_FILE, 0)) < 0)) {
            best = face;
            least = cost;
        }
    }
    return best;
}

/* Orders names by nearness and then by their letters. One that holds the other is nearest. */
static bool is_nearer(const char *name, const char *other, const char *wanted) {
    const char *names[] = {name, other};
    int costs[2];
    for (int index = 0; index < 2; index++) {
        bool related = strcasestr(names[index], wanted) || strcasestr(wanted, names[index]);
        costs[index] = eggs_text_distance(names[index], wanted) + (related ? 0 : UNRELATED_COST);
    }
    return costs[0] != costs[1] ? costs[0] < costs[1] : strcmp(name, other) < 0;
}

static const char *next_nearest(const FcFontSet *faces, const char *wanted, const char *after) {
    const char *best = NULL;
    for (int index = 0; faces && index < faces->nfont; index++) {
        const char *name = text_of(faces->fonts[index], FC_FAMILY, 0);
        if (name && is_usable(faces->fonts[index]) && (!after || is_nearer(after, name, wanted)) &&
            (!best || is_nearer(name, best, wanted))) {
            best = name;
        }
    }
    return best;
}

static void refuse_family(const FcFontSet *faces, const char *family, EggsError *error) {
    EggsBuffer names = {0};
    const char *name = next_nearest(faces, family, NULL);
    for (int count = 0; name && count < NEAR_NAMES; count++) {
        eggs_buffer_format(&names, "%s\"%s\"", count ? ", " : "; the nearest are ", name);
        name = next_nearest(faces, family, name);
    }
    eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0,
                   "the font family \"%s\" is not installed%s", family, eggs_buffer_text(&names));
    eggs_buffer_free(&names);
}

bool eggs_font_family_find(const char *family, bool bold, bool italic, EggsPath *path, int *index,
                           EggsError *error) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    const FcFontSet *faces = config ? FcConfigGetFonts(config, FcSetSystem) : NULL;
    const FcPattern *face = best_face(faces, family, bold, italic);
    if (face) {
        *path = eggs_path_from(text_of(face, FC_FILE, 0));
        *index = number_of(face, FC_INDEX, 0);
    } else {
        refuse_family(faces, family, error);
    }
    if (config) {
        FcConfigDestroy(config);
    }
    return face != NULL;
}
