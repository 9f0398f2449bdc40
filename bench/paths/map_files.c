/* Reads the Moving AI formats: .map, a header and rows of letters, and .scen, a query a line. */
#include "maps.h"

#include "core/file.h"
#include "core/number.h"
#include "core/path.h"
#include "core/text.h"

#define SPACES " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define OPEN_LETTERS ".GS"
#define BLOCKED_LETTERS "@OTW"

enum { MOST_BYTES = 256 * 1024 * 1024, LEAST_FIELDS = 9, NUMBERS_READ = 5 };

typedef struct Reader {
    const char *path;
    EggsError *error;
    EggsBuffer contents;
    char *next;
    int line;
} Reader;

static bool refuse(const Reader *reader, const char *cause) {
    return eggs_error_set(reader->error, EGGS_ERROR_SYNTAX, reader->path, reader->line, "%s",
                          cause);
}

static bool open_reader(Reader *reader) {
    if (!eggs_file_read(reader->path, MOST_BYTES, &reader->contents, reader->error)) {
        return false;
    }
    reader->next = reader->contents.bytes;
    if (strlen(reader->next) != reader->contents.size) {
        return refuse(reader, "this is not a text file in ASCII or UTF-8");
    }
    if (strncmp(reader->next, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        reader->next += strlen(BYTE_ORDER_MARK);
    }
    return true;
}

/* The next line that is not blank, trimmed, or NULL. */
static char *read_line(Reader *reader) {
    while (*reader->next) {
        char *line = reader->next + strspn(reader->next, SPACES);
        char *end = line + strcspn(line, "\r\n");
        reader->next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        reader->line++;
        while (end > line && strchr(SPACES, end[-1])) {
            end--;
        }
        *end = '\0';
        if (end > line) {
            return line;
        }
    }
    return NULL;
}

/* If the line starts with this word, what follows it; otherwise NULL. */
static const char *after_word(const char *line, const char *word) {
    size_t length = strcspn(line, SPACES);
    bool matches = length == strlen(word) && strncmp(line, word, length) == 0;
    return matches ? line + length + strspn(line + length, SPACES) : NULL;
}

static bool read_side(const Reader *reader, const char *text, int *side) {
    int64_t value = 0;
    const char *end = eggs_number_read_int(text, &value);
    if (!end || *end || value < 1 || value > EGGS_NAV_MAX_SIDE) {
        return eggs_error_set(reader->error, EGGS_ERROR_LIMIT, reader->path, reader->line,
                              "a side must be a whole number from 1 to %d", EGGS_NAV_MAX_SIDE);
    }
    *side = (int)value;
    return true;
}

static bool read_header(Reader *reader, PathsMap *map) {
    const char *line;
    while ((line = read_line(reader)) && !after_word(line, "map")) {
        const char *width = after_word(line, "width");
        const char *height = after_word(line, "height");
        if (!width && !height && !after_word(line, "type")) {
            return refuse(reader, "expected 'type', 'height', 'width' or 'map'");
        }
        if ((width && !read_side(reader, width, &map->width)) ||
            (height && !read_side(reader, height, &map->height))) {
            return false;
        }
    }
    if (!line || map->width == 0 || map->height == 0) {
        return refuse(reader,
                      "a map starts with lines for its 'height' and 'width', and then 'map'");
    }
    return map->width * map->height <= EGGS_NAV_MAX_CELLS ||
           eggs_error_set(reader->error, EGGS_ERROR_LIMIT, reader->path, reader->line,
                          "the map has more than the limit of %d cells", EGGS_NAV_MAX_CELLS);
}

static bool read_cells(Reader *reader, PathsMap *map) {
    map->open = EGGS_NEW(bool, map->width * map->height);
    for (int y = 0; y < map->height; y++) {
        const char *row = read_line(reader);
        if (!row) {
            return eggs_error_set(reader->error, EGGS_ERROR_SYNTAX, reader->path, reader->line,
                                  "the map ends after %d of its %d rows", y, map->height);
        }
        size_t known = strspn(row, OPEN_LETTERS BLOCKED_LETTERS);
        if (row[known]) {
            return eggs_error_set(reader->error, EGGS_ERROR_SYNTAX, reader->path, reader->line,
                                  "cell %zu of this row is none of " OPEN_LETTERS BLOCKED_LETTERS,
                                  known + 1);
        }
        if (known != (size_t)map->width) {
            return eggs_error_set(reader->error, EGGS_ERROR_SYNTAX, reader->path, reader->line,
                                  "this row has %zu cells, and the width is %d", known, map->width);
        }
        for (int x = 0; x < map->width; x++) {
            map->open[y * map->width + x] = strchr(OPEN_LETTERS, row[x]) != NULL;
        }
    }
    return !read_line(reader) || refuse(reader, "the map has more rows than its height");
}

/* Any coordinate that is off every grid will do for one that is. */
static int coordinate(double value) {
    return value >= 0 && value < EGGS_NAV_MAX_SIDE ? (int)value : -1;
}

/* The numbers are taken from the end of the row, because the map's name may hold spaces. */
static bool read_query(const Reader *reader, const char *row, PathsQuery *query) {
    const char *fields[NUMBERS_READ];
    int count = 0;
    for (; *row; row += strspn(row, SPACES)) {
        fields[count++ % NUMBERS_READ] = row;
        row += strcspn(row, SPACES);
    }
    if (count < LEAST_FIELDS) {
        return refuse(reader, "a row is: bucket, map, width, height, start x, start y, goal x, "
                              "goal y and length");
    }
    double numbers[NUMBERS_READ];
    for (int i = 0; i < NUMBERS_READ; i++) {
        const char *end = eggs_number_read_double(fields[(count + i) % NUMBERS_READ], &numbers[i]);
        bool whole = end && (i == NUMBERS_READ - 1 || numbers[i] == floor(numbers[i]));
        if (!whole || strcspn(end, SPACES) > 0) {
            return refuse(reader, "a row ends with four whole numbers and a length");
        }
    }
    *query = (PathsQuery){{coordinate(numbers[0]), coordinate(numbers[1])},
                          {coordinate(numbers[2]), coordinate(numbers[3])},
                          numbers[4],
                          reader->line};
    return true;
}

static bool read_queries(Reader *reader, PathsMap *map, int every) {
    const char *row = read_line(reader);
    if (row && after_word(row, "version")) {
        row = read_line(reader);
    }
    for (int index = 0; row; index++, row = read_line(reader)) {
        PathsQuery query = {0};
        if (!read_query(reader, row, &query)) {
            return false;
        }
        if (index % every == 0) {
            EGGS_ARRAY_PUSH(&map->queries, query);
        }
    }
    return true;
}

bool paths_map_load(PathsMap *map, const char *map_path, const char *scenario_path, int every,
                    EggsError *error) {
    *map = (PathsMap){0};
    eggs_text_copy(map->name, sizeof map->name, eggs_path_stem(map_path).text);
    Reader cells = {map_path, error};
    Reader queries = {scenario_path, error};
    bool loaded = open_reader(&cells) && read_header(&cells, map) && read_cells(&cells, map) &&
                  open_reader(&queries) && read_queries(&queries, map, every);
    eggs_buffer_free(&queries.contents);
    eggs_buffer_free(&cells.contents);
    return loaded;
}
