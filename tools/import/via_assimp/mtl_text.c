/* A first pass over an MTL file. Assimp ignores the options that place a texture, and loses the
 * texture's name if one of them has fewer than three numbers. */
#include "core/number.h"
#include "via_assimp/reader.h"

#include <strings.h>

static const char blanks[] = " \t";

typedef struct Option {
    const char *name;
    int words; /* 0 for one to three numbers */
} Option;

static const Option options[] = {{"-o", 0},       {"-s", 0},         {"-t", 0},      {"-mm", 0},
                                 {"-bm", 1},      {"-boost", 1},     {"-blendu", 1}, {"-blendv", 1},
                                 {"-cc", 1},      {"-clamp", 1},     {"-type", 1},   {"-texres", 1},
                                 {"-imfchan", 1}, {"-colorspace", 1}};

static const char *next_word(const char *text) {
    text += strcspn(text, blanks);
    return text + strspn(text, blanks);
}

static bool is_word(const char *text, const char *word) {
    size_t length = strcspn(text, blanks);
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

static const Option *find_option(const char *text) {
    for (int i = 0; i < EGGS_COUNT(options); i++) {
        if (is_word(text, options[i].name)) {
            return &options[i];
        }
    }
    return NULL;
}

/* The line's last word is never taken: it is the texture's name. */
static const char *read_numbers(const char *text, float *first_two) {
    for (int i = 0; i < 3; i++) {
        float value = 0;
        const char *end = eggs_number_read_float(text, &value);
        if (!end || (*end != ' ' && *end != '\t')) {
            break;
        }
        if (first_two && i < 2) {
            first_two[i] = value;
        }
        text = next_word(text);
    }
    return text;
}

/* Copies the keyword, the one option that Assimp makes use of, and the name. */
static void tidy_map(const char *line, EggsMtlPlacement *placement, EggsBuffer *output) {
    const char *rest = next_word(line);
    eggs_buffer_append(output, line, (size_t)(rest - line));
    for (const Option *option = find_option(rest); option; option = find_option(rest)) {
        const char *start = rest;
        float *numbers = is_word(start, "-o")   ? placement->offset
                         : is_word(start, "-s") ? placement->scale
                                                : NULL;
        rest = option->words ? next_word(next_word(rest)) : read_numbers(next_word(rest), numbers);
        eggs_buffer_append(output, start, is_word(start, "-clamp") ? (size_t)(rest - start) : 0);
    }
    eggs_buffer_append_text(output, rest);
}

static bool is_map(const char *keyword) {
    return strncasecmp(keyword, "map_", strlen("map_")) == 0 || is_word(keyword, "bump") ||
           is_word(keyword, "norm") || is_word(keyword, "disp");
}

void eggs_mtl_tidy(EggsArena *arena, EggsBuffer *text, EggsMtlPlacements *placements) {
    EggsBuffer output = {0};
    eggs_buffer_append_text(&output, "\n"); /* so that an empty file still has bytes */
    const char *material = "";
    char *rest = NULL;
    for (char *line = strtok_r(text->bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        line += strspn(line, blanks);
        for (char *end = line + strlen(line); end > line && strchr(blanks, end[-1]);) {
            *--end = '\0';
        }
        material = is_word(line, "newmtl") ? next_word(line) : material;
        EggsMtlPlacement placement = {.scale = {1, 1}};
        if (is_map(line)) {
            tidy_map(line, &placement, &output);
        } else {
            eggs_buffer_append_text(&output, line);
        }
        eggs_buffer_append_text(&output, "\n");
        if (is_word(line, "map_Kd")) {
            placement.material = eggs_arena_copy_text(arena, material);
            EGGS_ARRAY_PUSH(placements, placement);
        }
    }
    eggs_buffer_free(text);
    *text = output;
}
