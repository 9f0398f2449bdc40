#include "kit/menus/property_row.h"

#include "core/text.h"

#include <string.h>

#define FRACTION_STEP 0.05f
#define SLIDER_STEPS 20

bool eggs_property_has_row(const EggsProperty *property) {
    bool is_number = property->kind == EGGS_KIND_INT || property->kind == EGGS_KIND_FLOAT;
    bool has_range = property->high > property->low && isfinite(property->high - property->low);
    return property->kind == EGGS_KIND_BOOL || property->kind == EGGS_KIND_CHOICE ||
           (is_number && has_range);
}

/* "FriendlyFire" and "friendly_fire" both become "Friendly fire". */
static const char *as_words(EggsArena *scratch, const char *name, size_t length) {
    char *words = EGGS_ARENA_NEW(scratch, char, 2 * length + 1);
    char *end = words;
    for (size_t i = 0; i < length; i++) {
        char lower = eggs_text_lower(name[i]);
        bool starts_word = i > 0 && lower != name[i] && name[i - 1] >= 'a';
        if (starts_word) {
            *end++ = ' ';
        }
        *end++ = (char)(name[i] == '_' ? ' ' : starts_word ? lower : name[i]);
    }
    if (words[0] >= 'a' && words[0] <= 'z') {
        words[0] = (char)(words[0] - 'a' + 'A');
    }
    return words;
}

static bool choice_row(EggsUi *ui, EggsArena *scratch, const char *label, const char *choices,
                       int *chosen) {
    const char **options = EGGS_ARENA_NEW(scratch, const char *, strlen(choices) + 1);
    int count = 0;
    for (const char *next = choices; *next;) {
        size_t length = strcspn(next, "|");
        options[count++] = as_words(scratch, next, length);
        next += length + (next[length] == '|');
    }
    return eggs_ui_choice(ui, label, options, count, chosen);
}

static bool int_row(EggsUi *ui, const char *label, const EggsProperty *property, int *member) {
    float value = (float)*member;
    if (!eggs_ui_slider(ui, label, &value, (float)property->low, (float)property->high, 1)) {
        return false;
    }
    *member = (int)fmin(fmax(round((double)value), property->low), property->high);
    return true;
}

static bool float_row(EggsUi *ui, const char *label, const EggsProperty *property, float *member) {
    float low = (float)property->low;
    float high = (float)property->high;
    float step = low >= 0 && high == 1 ? FRACTION_STEP : (high - low) / SLIDER_STEPS;
    return eggs_ui_slider(ui, label, member, low, high, step);
}

bool eggs_property_row(EggsUi *ui, EggsArena *scratch, const EggsProperty *property, void *record) {
    const char *label = as_words(scratch, property->name, strlen(property->name));
    void *member = (char *)record + property->offset;
    switch (property->kind) {
    case EGGS_KIND_BOOL:
        return eggs_ui_toggle(ui, label, member);
    case EGGS_KIND_CHOICE:
        return choice_row(ui, scratch, label, property->choices, member);
    case EGGS_KIND_INT:
        return int_row(ui, label, property, member);
    default:
        return float_row(ui, label, property, member);
    }
}
