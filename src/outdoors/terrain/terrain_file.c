/* The .terrain format, which docs/outdoors.md describes. */
#include "core/check.h"
#include "core/file.h"
#include "outdoors/terrain/terrain.h"

#define ZLIB_CONST
#include <zlib.h>

static const char MAGIC[8] = {'E', 'G', 'G', 'S', 'L', 'A', 'N', 'D'};

enum {
    VERSION_AT = 8,
    COLUMNS_AT = 12,
    ROWS_AT = 16,
    SPACING_AT = 20,
    HEADER_BYTES = 24,
    CHECKSUM_BYTES = 4,
    HEIGHT_PLANES = 4,
    PAINT_PLANES = 13,
    PLANES = HEIGHT_PLANES + PAINT_PLANES,
    MOST_DEFLATION = 1032, /* that zlib can reach */
    PACKING_LEVEL = 3
};

_Static_assert(sizeof(EggsTerrainPaint) == PAINT_PLANES, "the paint's bytes are the file's planes");

/* Little-endian, with `stride` bytes from one byte to the next. */
static void put_word(uint8_t *bytes, size_t stride, uint32_t word) {
    for (size_t i = 0; i < sizeof word; i++) {
        bytes[i * stride] = (uint8_t)(word >> 8 * i);
    }
}

static uint32_t get_word(const uint8_t *bytes, size_t stride) {
    uint32_t word = 0;
    for (size_t i = 0; i < sizeof word; i++) {
        word |= (uint32_t)bytes[i * stride] << 8 * i;
    }
    return word;
}

static uint32_t float_bits(float number) {
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static float bits_float(uint32_t bits) {
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static uint32_t checksum(const void *bytes, size_t size) {
    return (uint32_t)crc32_z(0, bytes, size);
}

static void split_row(const EggsTerrain *terrain, size_t row, uint8_t *planes) {
    size_t columns = (size_t)terrain->lattice.columns;
    for (size_t column = 0; column < columns; column++) {
        size_t index = row * columns + column;
        put_word(planes + column, columns, float_bits(terrain->lattice.heights[index]));
        const uint8_t *paint = (const uint8_t *)&terrain->paint[index];
        for (size_t plane = 0; plane < PAINT_PLANES; plane++) {
            planes[(HEIGHT_PLANES + plane) * columns + column] = paint[plane];
        }
    }
}

static void pack(z_stream *stream, int flush, EggsBuffer *file) {
    uint8_t packed[16384];
    do {
        stream->next_out = packed;
        stream->avail_out = sizeof packed;
        deflate(stream, flush);
        eggs_buffer_append(file, packed, sizeof packed - stream->avail_out);
    } while (stream->avail_out == 0);
}

void eggs_terrain_encode(const EggsTerrain *terrain, EggsBuffer *file) {
    const EggsHeightfieldDesc *lattice = &terrain->lattice;
    eggs_buffer_truncate(file, 0);
    uint8_t *header = eggs_buffer_extend(file, HEADER_BYTES);
    memcpy(header, MAGIC, sizeof MAGIC);
    put_word(header + VERSION_AT, 1, EGGS_TERRAIN_VERSION);
    put_word(header + COLUMNS_AT, 1, (uint32_t)lattice->columns);
    put_word(header + ROWS_AT, 1, (uint32_t)lattice->rows);
    put_word(header + SPACING_AT, 1, float_bits(lattice->spacing));

    z_stream stream = {0};
    EGGS_CHECK(deflateInit(&stream, PACKING_LEVEL) == Z_OK, "out of memory");
    uint8_t *planes = eggs_alloc((size_t)lattice->columns, PLANES);
    for (int row = 0; row < lattice->rows; row++) {
        split_row(terrain, (size_t)row, planes);
        stream.next_in = planes;
        stream.avail_in = (uInt)lattice->columns * PLANES;
        pack(&stream, row + 1 < lattice->rows ? Z_NO_FLUSH : Z_FINISH, file);
    }
    deflateEnd(&stream);
    eggs_free(planes);
    uint32_t sum = checksum(file->bytes, file->size);
    put_word(eggs_buffer_extend(file, CHECKSUM_BYTES), 1, sum);
}

bool eggs_terrain_save(EggsTerrain *terrain, const char *path, EggsError *error) {
    EggsBuffer file = {0};
    eggs_terrain_encode(terrain, &file);
    bool saved = eggs_file_save(path, file.bytes, file.size, error);
    eggs_buffer_free(&file);
    terrain->unsaved &= !saved;
    return saved;
}

static bool damaged(EggsError *error, const char *how) {
    return eggs_error_set(error, EGGS_ERROR_SYNTAX, NULL, 0, "the terrain is damaged: %s", how);
}

static bool read_header(const uint8_t *bytes, size_t size, EggsTerrainDesc *desc,
                        EggsError *error) {
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, NULL, 0,
                              "not a terrain: it does not start with EGGSLAND");
    }
    if (size < HEADER_BYTES + CHECKSUM_BYTES) {
        return damaged(error, "it is cut off in its header");
    }
    uint32_t version = get_word(bytes + VERSION_AT, 1);
    if (version > EGGS_TERRAIN_VERSION) {
        return eggs_error_set(error, EGGS_ERROR_VERSION, NULL, 0,
                              "the terrain has version %u, and this release reads up to %d",
                              version, EGGS_TERRAIN_VERSION);
    }
    size_t checked = size - CHECKSUM_BYTES;
    if (version == 0 || checksum(bytes, checked) != get_word(bytes + checked, 1)) {
        return damaged(error, "it is cut off or altered, for its checksum does not match");
    }
    uint32_t columns = get_word(bytes + COLUMNS_AT, 1);
    uint32_t rows = get_word(bytes + ROWS_AT, 1);
    desc->spacing = bits_float(get_word(bytes + SPACING_AT, 1));
    if (!eggs_terrain_check_size(columns, rows, desc->spacing, error)) {
        return false;
    }
    desc->columns = (int)columns;
    desc->rows = (int)rows;
    return (size_t)columns * rows * PLANES / MOST_DEFLATION <= size ||
           damaged(error, "it has fewer points than its header says");
}

typedef struct Points {
    int columns, rows;
    float *heights;
    EggsTerrainPaint *paint;
} Points;

static bool join_row(const Points *points, int row, const uint8_t *planes, EggsError *error) {
    size_t columns = (size_t)points->columns;
    for (size_t column = 0; column < columns; column++) {
        EggsTerrainPaint *paint = &points->paint[(size_t)row * columns + column];
        for (size_t plane = 0; plane < PAINT_PLANES; plane++) {
            ((uint8_t *)paint)[plane] = planes[(HEIGHT_PLANES + plane) * columns + column];
        }
        float height = bits_float(get_word(planes + column, columns));
        if (!(fabsf(height) <= EGGS_TERRAIN_MAX_HEIGHT) || paint->passage > EGGS_PASSAGE_BLOCKED) {
            return eggs_error_set(
                error, EGGS_ERROR_VALUE, NULL, 0,
                "the height or the passage in column %zu of row %d is out of range", column, row);
        }
        points->heights[(size_t)row * columns + column] = height;
    }
    return true;
}

static bool read_points(const Points *points, const uint8_t *bytes, size_t size, EggsError *error) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    EGGS_CHECK(inflateInit(&stream) == Z_OK, "out of memory");
    uint8_t *planes = eggs_alloc((size_t)points->columns, PLANES);
    bool read = true;
    for (int row = 0; read && row < points->rows; row++) {
        stream.next_out = planes;
        stream.avail_out = (uInt)points->columns * PLANES;
        inflate(&stream, Z_NO_FLUSH);
        read = stream.avail_out == 0 ? join_row(points, row, planes, error)
                                     : damaged(error, "it has fewer points than its header says");
    }
    stream.next_out = planes;
    stream.avail_out = 1;
    if (read && (inflate(&stream, Z_FINISH) != Z_STREAM_END || stream.avail_out == 0)) {
        read = damaged(error, "its points do not end where its header says");
    }
    inflateEnd(&stream);
    eggs_free(planes);
    return read;
}

static EggsTerrain *read_body(EggsTerrainDesc desc, const uint8_t *bytes, size_t size,
                              EggsError *error) {
    int count = desc.columns * desc.rows;
    Points points = {desc.columns, desc.rows, EGGS_NEW(float, count),
                     EGGS_NEW(EggsTerrainPaint, count)};
    desc.heights = points.heights;
    EggsTerrain *terrain = NULL;
    if (read_points(&points, bytes + HEADER_BYTES, size - HEADER_BYTES - CHECKSUM_BYTES, error)) {
        terrain = eggs_terrain_assemble(&desc, points.paint);
    } else {
        eggs_free(points.paint);
    }
    eggs_free(points.heights);
    return terrain;
}

EggsTerrain *eggs_terrain_decode(const void *bytes, size_t size, const char *path,
                                 EggsError *error) {
    EggsTerrainDesc desc = eggs_terrain_defaults();
    EggsTerrain *terrain =
        read_header(bytes, size, &desc, error) ? read_body(desc, bytes, size, error) : NULL;
    if (!terrain) {
        eggs_error_locate(error, path, 0);
    }
    return terrain;
}
