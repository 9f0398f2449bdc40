/* A SceneNode's overrides, applied to the nodes that it brought in. */
#include "scene/scene.h"

#include "core/text.h"

static EggsNode *find_target(const EggsNode *link, const char *reference, EggsError *error) {
    EggsReach reach = eggs_node_reach_in(link, reference);
    const EggsNode *above = reach.node->parent;
    while (above && above != link) {
        above = above->parent;
    }
    if (above && !*reach.rest) {
        return reach.node;
    }
    eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0, "%s has no node \"%s\"%s",
                   ((const EggsSceneLink *)link->data)->scene, reference,
                   eggs_suggestion(*reach.rest ? eggs_reach_near_name(reach) : NULL).text);
    return NULL;
}

static bool apply(const EggsNode *link, const EggsOverride *override, const char *content_folder,
                  EggsError *error) {
    EggsNode *node = find_target(link, override->node, error);
    if (!node) {
        return false;
    }
    const EggsProperty *common = eggs_table_find(&eggs_node_table, override->property);
    if (!eggs_node_known(node) && !common) {
        return true; /* its type has had its warning */
    }
    if (eggs_text_equal_any_case(override->property, "Name") ||
        eggs_text_equal_any_case(override->property, "Id") ||
        (eggs_node_is_link(node) && !common)) {
        return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, NULL, 0, "%s cannot be overridden",
                              override->property);
    }
    /* The node's own references lie beside its file, but this one lies beside the link's. */
    EggsField field;
    EggsPath path;
    bool asset =
        !common && override->value[0] &&
        eggs_record_field(node->type->table, node->data, override->property, &field, NULL) &&
        field.property->kind == EGGS_KIND_ASSET;
    if (asset && !eggs_resolve(content_folder, override->value, link->file, &path, error)) {
        return false;
    }
    if (asset) {
        path = eggs_resolve_source(path.text);
    }
    return eggs_node_set_text(node, override->property, asset ? path.text : override->value, error);
}

void eggs_node_apply_overrides(EggsNode *link, const char *content_folder,
                               EggsRecordReader *reader) {
    const EggsSceneLink *data = link->data;
    EggsElement *source = (EggsElement *)eggs_node_state(link)->source;
    const EggsElement *element = source ? eggs_element_next(source, "Override", NULL) : NULL;
    for (int i = 0; i < data->overrides.count; i++) {
        EggsError fault;
        if (!apply(link, &data->overrides.items[i], content_folder, &fault) &&
            eggs_reader_may_log(reader)) {
            eggs_error_set(&fault, fault.code, link->file, element ? element->line : link->line,
                           "the override is not used: %s", fault.cause);
            eggs_log_report(reader->log, EGGS_LOG_WARNING, &fault);
        }
        element = element ? eggs_element_next(source, "Override", element) : NULL;
    }
}
