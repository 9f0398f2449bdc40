/* A terrain is cooked to its own bytes, once they are known to load. */
#include "outdoors/terrain/terrain.h"
#include "import.h"

bool eggs_import_terrain(EggsImport *job, EggsError *error) {
    EggsBuffer file = {0};
    if (!eggs_import_read(job, job->source, &file, error)) {
        return false;
    }
    EggsTerrain *terrain = eggs_terrain_decode(file.bytes, file.size, job->source, error);
    bool whole = terrain != NULL;
    if (whole) {
        eggs_buffer_append(&job->cooked, file.bytes, file.size);
    }
    eggs_terrain_free(terrain);
    eggs_buffer_free(&file);
    return whole;
}
