/* Mistakes in outdoor nodes that play would pass over in silence. */
#include "nodes/check/checker.h"

#include "nodes/outdoors/outdoors.h"
#include "outdoors/terrain/terrain.h"

static void check_trigger(EggsChecker *checker, const EggsNode *node) {
    const char *reference = eggs_node_get_text(node, "Weather", checker->arena, NULL);
    const EggsNode *named = reference[0] ? eggs_node_resolve(node, reference) : NULL;
    if (named && !eggs_node_is(named, EGGS_WEATHER_NODE)) {
        eggs_check_report(checker, EGGS_LOG_ERROR, node, "Weather: \"%s\" is not a WeatherNode",
                          reference);
    }
}

static void check_layers(EggsChecker *checker, const EggsNode *node) {
    const EggsTerrainData *data = node->data;
    EggsAsset asset = eggs_terrain_load(checker->content, data->terrain, node->file, NULL);
    const EggsTerrain *terrain = eggs_terrain_get(checker->content, asset);
    int painted = terrain ? terrain->nodes[terrain->node_count - 1].layers : 0;
    /* A terrain with no Layer at all is plain white on purpose. */
    for (int layer = 1; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        if (layer >= data->layers.count && (painted >> layer & 1)) {
            eggs_check_report(checker, EGGS_LOG_WARNING, node,
                              "layer %d, counting from 0, is painted but has no Layer, so it "
                              "shows as white",
                              layer);
        }
    }
    eggs_asset_release(checker->content, asset);
}

void eggs_check_outdoor_node(EggsChecker *checker, const EggsNode *node) {
    if (eggs_node_is(node, EGGS_TRIGGER_NODE)) {
        check_trigger(checker, node);
    } else if (checker->content && eggs_node_is(node, EGGS_TERRAIN_NODE)) {
        check_layers(checker, node);
    }
}
