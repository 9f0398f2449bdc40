/* File > New Terrain: a scene with ground, a sun, water and weather, and its terrain file. */
#include "core/file.h"
#include "document/templates.h"
#include "outdoors/terrain/from_images.h"

#include <unistd.h>

typedef struct TerrainForm {
    const char *name;
    int points;
    float spacing;
    const char *heights;
    float low, high;
    bool water;
} TerrainForm;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(TerrainForm, name, TEXT), "Name", "", "Its place in the content: maps/valley."},
    {EGGS_PROPERTY(TerrainForm, points, INT), "Points", "129", "Along each side.", .low = 2,
     .high = EGGS_TERRAIN_MAX_SIDE},
    {EGGS_PROPERTY(TerrainForm, spacing, FLOAT), "Spacing", "0.5", "The metres between them.",
     .low = 0.05, .high = EGGS_TERRAIN_MAX_SPACING},
    {EGGS_PROPERTY(TerrainForm, heights, ASSET), "Heights", "",
     "A grey PNG of 8 or 16 bits, which is stretched to fit. Without one the ground is flat.",
     .asset = "texture"},
    {EGGS_PROPERTY(TerrainForm, low, FLOAT), "Low", "-3", "The height of its black.", .low = -1e5,
     .high = 1e5},
    {EGGS_PROPERTY(TerrainForm, high, FLOAT), "High", "15", "The height of its white.", .low = -1e5,
     .high = 1e5},
    {EGGS_PROPERTY(TerrainForm, water, BOOL), "Water", "true",
     "Whether there is water half a metre down, which shows where you dig."},
};
static const EggsTable table = {EGGS_TABLE(TerrainForm, properties)};

/* The type, name, property and value of each line; a line with no type goes on with the last node.
 */
static const char *const starting_nodes[][4] = {
    {"EnvironmentNode", "mood", "Ambient", "0.5 0.55 0.65"},
    {NULL, NULL, "Background", "0.55 0.72 0.92"},
    {NULL, NULL, "ToneMapping", "soft"},
    {NULL, NULL, "Position", "-4 6 0"},
    {"DirectionalLightNode", "sun", "Rotation", "-42 -60 0"},
    {NULL, NULL, "Color", "1 0.95 0.85"},
    {NULL, NULL, "CastsShadows", "true"},
    {NULL, NULL, "Position", "0 6 0"},
    {EGGS_WEATHER_NODE, "fair", "Position", "4 6 0"},
    {EGGS_TERRAIN_NODE, "land", "Layer[0].Name", "meadow"},
    {NULL, NULL, "GrassDistance", "160"},
    {NULL, NULL, "Layer[0].Color", "0.36 0.44 0.22"},
    {NULL, NULL, "Layer[1].Name", "earth"},
    {NULL, NULL, "Layer[1].Color", "0.5 0.38 0.25"},
    {NULL, NULL, "Layer[2].Name", "sand"},
    {NULL, NULL, "Layer[2].Color", "0.8 0.72 0.52"},
    {NULL, NULL, "Layer[3].Name", "rock"},
    {NULL, NULL, "Layer[3].Color", "0.5 0.49 0.48"},
};
enum { STARTING_LAYERS = 4 };

static void add_nodes(EggsScene *scene, const TerrainForm *form, const char *terrain_file) {
    EggsNode *node = NULL;
    for (int i = 0; i < EGGS_COUNT(starting_nodes); i++) {
        const char *const *line = starting_nodes[i];
        node = line[0] ? eggs_node_add(eggs_scene_root(scene), line[0], line[1], NULL) : node;
        if (line[0] && eggs_node_is(node, EGGS_TERRAIN_NODE)) {
            eggs_node_set_text(node, "Terrain", terrain_file, NULL);
            eggs_node_set(node, "Layer", (EggsValue){EGGS_KIND_LIST, .as.integer = STARTING_LAYERS},
                          NULL);
        }
        eggs_node_set_text(node, line[2], line[3], NULL);
    }
    if (form->water) {
        float side = (float)(form->points - 1) * form->spacing;
        node = eggs_node_add(eggs_scene_root(scene), EGGS_WATER_NODE, "water", NULL);
        eggs_node_set_text(node, "Position", "0 -0.5 0", NULL);
        eggs_node_set(node, "Size", (EggsValue){EGGS_KIND_VEC2, .as.vec2 = {side, side}}, NULL);
    }
}

static bool save_terrain(const Workspace *workspace, const TerrainForm *form, const char *path,
                         EggsError *error) {
    if (eggs_file_info(path).exists) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, path, 0, "there is such a file already");
    }
    EggsPath heights = eggs_path_join(workspace->folder.text, form->heights);
    EggsTerrainImages images = {form->points,  form->points,
                                form->spacing, form->heights[0] ? heights.text : NULL,
                                form->low,     form->high};
    EggsTerrain *terrain = eggs_terrain_from_images(&images, error);
    bool saved = terrain && eggs_terrain_save(terrain, path, error);
    eggs_terrain_free(terrain);
    return saved;
}

static Document *create(Workspace *workspace, const void *record, EggsError *error) {
    const TerrainForm *form = record;
    EggsScene *scene = template_start(workspace, workspace->folder.text, form->name, error);
    if (!scene) {
        return NULL;
    }
    EggsBuffer file = {0};
    eggs_buffer_format(&file, "%s.terrain", eggs_path_stem(eggs_scene_path(scene)).text);
    EggsPath path = eggs_path_join(eggs_path_folder(eggs_scene_path(scene)).text, file.bytes);
    add_nodes(scene, form, file.bytes);
    eggs_buffer_free(&file);
    if (!save_terrain(workspace, form, path.text, error)) {
        eggs_scene_destroy(scene);
        return NULL;
    }
    Document *document = template_finish(workspace, scene, error);
    if (!document) {
        unlink(path.text);
    }
    return document;
}

const Template terrain_template = {"Terrain", "<Control><Shift>n", &table, create};
