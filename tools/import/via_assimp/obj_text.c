/* A first pass over an OBJ file. Assimp names no lines, and passes over much that is wrong. */
#include "core/number.h"
#include "via_assimp/reader.h"

#include <inttypes.h>

enum { POSITIONS, UVS, NORMALS, LISTS };

static const char blanks[] = " \t";

typedef struct Pass {
    const char *path;
    EggsError *error;
    int line;
    int64_t counts[LISTS];
    int64_t highest; /* a face may name a vertex that comes later in the file */
    int highest_line;
    EggsBuffer output;
} Pass;

static const char *const list_names[LISTS] = {"vertex", "texture coordinate", "normal"};

static bool fail_word(const Pass *pass, const char *word, const char *what) {
    enum { MOST_SHOWN = 40 };
    return eggs_error_set(pass->error, EGGS_ERROR_SYNTAX, pass->path, pass->line,
                          "'%.*s' is not %s", MOST_SHOWN, word, what);
}

/* Positions may go on with a weight or a colour. Normals and coordinates that are not numbers come
 * from degenerate faces, and are made anew. */
static bool tidy_numbers(Pass *pass, int list, char **rest) {
    int count = 0;
    for (char *word = strtok_r(NULL, blanks, rest); word; word = strtok_r(NULL, blanks, rest)) {
        char *comma = strchr(word, ',');
        if (comma) {
            *comma = comma[1] ? '.' : '\0';
        }
        float value = 0;
        const char *end = eggs_number_read_float(word, &value);
        bool good = end && !*end;
        if (!good && list == POSITIONS) {
            return fail_word(pass, word, "a finite number");
        }
        if (count++ < (list == POSITIONS ? 7 : list == UVS ? 2 : 3)) {
            bool bare = good && word[strspn(word, "+-")] == '.';
            EggsNumberText text = bare ? eggs_number_float_text(value) : (EggsNumberText){"0"};
            eggs_buffer_append_text(&pass->output, " ");
            eggs_buffer_append_text(&pass->output, good && !bare ? word : text.text);
        }
    }
    if (count < (list == UVS ? 1 : 3)) {
        return eggs_error_set(pass->error, EGGS_ERROR_SYNTAX, pass->path, pass->line,
                              "the %s has too few numbers: is the file cut off?", list_names[list]);
    }
    eggs_buffer_append_text(&pass->output, list == UVS && count == 1 ? " 0" : "");
    pass->counts[list]++;
    return true;
}

static bool fail_index(const Pass *pass, int line, int list, int64_t index) {
    return eggs_error_set(pass->error, EGGS_ERROR_VALUE, pass->path, line,
                          "the face uses %s %" PRId64 ", but there are %" PRId64 ", counted from 1",
                          list_names[list], index, pass->counts[list]);
}

static bool check_corner(Pass *pass, const char *word) {
    const char *rest = word;
    for (int list = 0; list < LISTS && *rest; list++) {
        int64_t index = 0;
        if (list == POSITIONS || *rest != '/') {
            rest = eggs_number_read_int(rest, &index);
            if (!rest || (*rest && *rest != '/')) {
                return fail_word(pass, word, "a corner of a face");
            }
            if (index == 0 || index < -pass->counts[list]) {
                return fail_index(pass, pass->line, list, index);
            }
        }
        /* Exporters often name coordinates and normals that they never write. */
        if (index > pass->highest && list == POSITIONS) {
            pass->highest = index;
            pass->highest_line = pass->line;
        }
        rest += *rest == '/';
    }
    return !*rest || fail_word(pass, word, "a corner of a face");
}

static bool tidy_face(Pass *pass, char **rest) {
    int count = 0;
    for (char *word = strtok_r(NULL, blanks, rest); word; word = strtok_r(NULL, blanks, rest)) {
        if (!check_corner(pass, word)) {
            return false;
        }
        eggs_buffer_append_text(&pass->output, " ");
        eggs_buffer_append_text(&pass->output, word);
        count++;
    }
    return count >= 3 || eggs_error_set(pass->error, EGGS_ERROR_SYNTAX, pass->path, pass->line,
                                        "the face has fewer than three corners");
}

static bool tidy_line(Pass *pass, char *line) {
    static const char *const keywords[] = {"v", "vt", "vn", "f"};
    line += strspn(line, blanks);
    for (char *end = line + strlen(line); end > line && strchr(" \t\\", end[-1]);) {
        *--end = '\0';
    }
    size_t length = strcspn(line, blanks);
    for (int i = 0; i < EGGS_COUNT(keywords); i++) {
        if (length == strlen(keywords[i]) && strncmp(line, keywords[i], length) == 0) {
            line[strcspn(line, "#")] = '\0';
            char *rest = NULL;
            eggs_buffer_append_text(&pass->output, strtok_r(line, blanks, &rest));
            return i < LISTS ? tidy_numbers(pass, i, &rest) : tidy_face(pass, &rest);
        }
    }
    eggs_buffer_append(&pass->output, line, line[0] == '#' ? 0 : strlen(line));
    return true;
}

/* Ends the line, joining those that a backslash continues, and returns the next. */
static char *cut_line(char *line, int *joined) {
    bool comment = line[strspn(line, blanks)] == '#';
    char *end = line + strcspn(line, "\n");
    for (; !comment && *end && end > line && end[-1] == '\\'; (*joined)++) {
        end[-1] = end[0] = ' ';
        end += strcspn(end, "\n");
    }
    char *next = *end ? end + 1 : end;
    *end = '\0';
    return next;
}

bool eggs_obj_tidy(const char *path, EggsBuffer *text, EggsError *error) {
    Pass pass = {.path = path, .error = error, .line = 1};
    bool good = true;
    for (char *line = text->bytes; good && *line; pass.line++) {
        int joined = 0;
        char *next = cut_line(line, &joined);
        good = tidy_line(&pass, line);
        eggs_buffer_append_text(&pass.output, "\n");
        pass.line += joined;
        line = next;
    }
    if (good && pass.highest > pass.counts[POSITIONS]) {
        good = fail_index(&pass, pass.highest_line, POSITIONS, pass.highest);
    }
    if (good && pass.counts[POSITIONS] == 0) {
        good = eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0,
                              "it has no vertices: is it an OBJ file?");
    }
    eggs_buffer_free(text);
    *text = pass.output;
    return good;
}
