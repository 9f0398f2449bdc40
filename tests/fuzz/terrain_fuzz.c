/* Terrain files: whatever loads also saves, and loads again the same. */
#include "fuzz/fuzz.h"
#include "outdoors/terrain/terrain.h"

#include <string.h>
#include <zlib.h>

void fuzz_make_seeds(FuzzSeedSink *add) {
    static const float heights[] = {0, 1, -2, 3.5f, 4, 50};
    EggsTerrainDesc desc = eggs_terrain_defaults();
    desc.columns = 3;
    desc.rows = 2;
    desc.heights = heights;
    EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
    EggsBuffer file = {0};
    eggs_terrain_encode(terrain, &file);
    add(file.bytes, file.size - sizeof(uint32_t));
    eggs_buffer_free(&file);
    eggs_terrain_free(terrain);
}

/* The checksum is added here, so that mutations get past it. */
void fuzz_one(const uint8_t *bytes, size_t size) {
    EggsBuffer file = {0};
    uint32_t sum = (uint32_t)crc32_z(0, bytes, size);
    eggs_buffer_append(&file, bytes, size);
    eggs_buffer_append(&file, &sum, sizeof sum);
    EggsTerrain *terrain = eggs_terrain_decode(file.bytes, file.size, "fuzz", NULL);
    if (terrain) {
        eggs_terrain_encode(terrain, &file);
        EggsTerrain *again = eggs_terrain_decode(file.bytes, file.size, "fuzz", NULL);
        size_t count = (size_t)terrain->lattice.columns * (size_t)terrain->lattice.rows;
        FUZZ_REQUIRE(again &&
                     memcmp(again->paint, terrain->paint, count * sizeof *again->paint) == 0);
        FUZZ_REQUIRE(isfinite(eggs_heightfield_height(again->field, eggs_vec2(0, 0))));
        eggs_terrain_free(again);
    }
    eggs_terrain_free(terrain);
    eggs_buffer_free(&file);
}
