/* eggs terrain: makes a terrain file from images, or describes one. */
#include "commands.h"

#include "core/file.h"
#include "core/options.h"
#include "outdoors/terrain/from_images.h"

#include <stdio.h>

static bool make(const EggsTerrainImages *images, const char *path, EggsError *error) {
    EggsTerrain *terrain = eggs_terrain_from_images(images, error);
    bool made = terrain && eggs_terrain_save(terrain, path, error);
    eggs_terrain_free(terrain);
    return made;
}

static void print_summary(const EggsTerrain *terrain) {
    const EggsHeightfieldDesc *lattice = &terrain->lattice;
    int layers[EGGS_TERRAIN_MAX_LAYERS] = {0};
    int passages[EGGS_PASSAGE_BLOCKED + 1] = {0};
    int grassy = 0;
    for (int i = 0; i < lattice->columns * lattice->rows; i++) {
        for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
            layers[layer] += terrain->paint[i].weights[layer] > 0;
        }
        passages[terrain->paint[i].passage]++;
        grassy += terrain->paint[i].grass > 0;
    }
    const EggsQuadNode *root = &terrain->nodes[terrain->node_count - 1];
    printf("{\"columns\": %d, \"rows\": %d, \"spacing\": %g, \"low\": %g, \"high\": %g, "
           "\"grass\": %d, \"open\": %d, \"blocked\": %d, \"layers\": [",
           lattice->columns, lattice->rows, (double)lattice->spacing, (double)root->low,
           (double)root->high, grassy, passages[EGGS_PASSAGE_OPEN], passages[EGGS_PASSAGE_BLOCKED]);
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        printf("%s%d", layer ? ", " : "", layers[layer]);
    }
    printf("]}\n");
}

static bool describe(const char *path, EggsError *error) {
    EggsBuffer file = {0};
    EggsTerrain *terrain = eggs_file_read(path, EGGS_TERRAIN_MAX_FILE_BYTES, &file, error)
                               ? eggs_terrain_decode(file.bytes, file.size, path, error)
                               : NULL;
    bool whole = terrain != NULL;
    if (whole) {
        print_summary(terrain);
    }
    eggs_terrain_free(terrain);
    eggs_buffer_free(&file);
    return whole;
}

#define LAYER_OPTION(layer, help)                                                                  \
    { "--layer" #layer, EGGS_OPTION_TEXT, &images.layers[layer], "PNG", help }

int terrain_command(int count, char **arguments) {
    const double limit = EGGS_TERRAIN_MAX_HEIGHT;
    const char *path = NULL;
    const char *output = NULL;
    int size[2] = {0};
    EggsTerrainImages images = {.spacing = 1, .high = 20};
    EggsOption options[] = {
        {"--output", EGGS_OPTION_TEXT, &output, "FILE", "the .terrain file to make", .alias = "-o"},
        {"--heights", EGGS_OPTION_TEXT, &images.heights, "PNG", "grey, of 8 or 16 bits (flat)"},
        {"--low", EGGS_OPTION_FLOAT, &images.low, "M", "the height of black (0)", -limit, limit},
        {"--high", EGGS_OPTION_FLOAT, &images.high, "M", "that of white (20)", -limit, limit},
        {"--smooth", EGGS_OPTION_SWITCH, &images.smooth, NULL,
         "even out the terraces that 8 bits leave"},
        {"--size", EGGS_OPTION_SIZE, size, "WxH",
         "points (a pixel of the heights each, or 129x129)", 2, EGGS_TERRAIN_MAX_SIDE},
        {"--spacing", EGGS_OPTION_FLOAT, &images.spacing, "M", "between points (1)", 0.05,
         EGGS_TERRAIN_MAX_SPACING},
        LAYER_OPTION(0, "grey: the weight of the first layer (what the others leave)"),
        LAYER_OPTION(1, "that of the second"),
        LAYER_OPTION(2, "the third"),
        LAYER_OPTION(3, "the fourth"),
        LAYER_OPTION(4, "the fifth"),
        LAYER_OPTION(5, "the sixth"),
        LAYER_OPTION(6, "the seventh"),
        LAYER_OPTION(7, "the eighth"),
        {"--grass", EGGS_OPTION_TEXT, &images.grass, "PNG", "grey: the density of grass"},
        {"--tint", EGGS_OPTION_TEXT, &images.tint, "PNG", "multiplies the grass's colour"},
        {"--passage", EGGS_OPTION_TEXT, &images.passage, "PNG", "red is blocked and green is open"},
    };
    EggsCommandLine line = {"eggs terrain",
                            "FILE | -o FILE [OPTIONS]",
                            "Describes a terrain as JSON, or makes one from images whose top is "
                            "north.",
                            options,
                            EGGS_COUNT(options),
                            &path,
                            0,
                            1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    if (!path == !output) {
        return eggs_options_refuse(&line, "give either a terrain to describe, or -o to make one");
    }
    for (int i = 0; path && i < EGGS_COUNT(options); i++) {
        if (options[i].given) {
            return eggs_options_refuse(&line, "options make a new terrain, which -o must name");
        }
    }
    images.columns = size[0];
    images.rows = size[1];
    EggsError error;
    if (!(path ? describe(path, &error) : make(&images, output, &error))) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        return EGGS_EXIT_FAILURE;
    }
    return EGGS_EXIT_SUCCESS;
}
