/* From a scene to XML. */
#include "scene/scene.h"

#include "core/file.h"

static bool write_node(EggsXmlWriter *writer, const EggsNode *node, EggsError *error);

static void write_kept(EggsXmlWriter *writer, const EggsElement *first, const EggsElement *end) {
    for (const EggsElement *item = first; item && item != end; item = item->next) {
        eggs_xml_write_kept(writer, item);
    }
}

static bool refuse(const EggsNode *node, EggsError *error) {
    return error && eggs_error_set(error, error->code, node->file, node->line, "%s \"%s\": %s",
                                   node->type->name, node->name, error->cause);
}

static bool write_element(EggsXmlWriter *writer, const EggsNode *node, EggsRecordPair attributes,
                          EggsError *error) {
    const EggsNodeState *state = eggs_node_state(node);
    eggs_xml_write_open(writer, node->type->name);
    if (!eggs_record_write_attributes(writer, attributes, state->source, error) ||
        !eggs_record_write_children(writer, node->type->table, node->data, state->source,
                                    state->tail, error)) {
        return refuse(node, error);
    }
    for (const EggsNode *child = node->first_child; child; child = child->next) {
        if (!eggs_node_link(child) && !write_node(writer, child, error)) {
            return false;
        }
    }
    write_kept(writer, state->tail, NULL);
    eggs_xml_write_close(writer, node->type->name);
    return true;
}

static bool write_node(EggsXmlWriter *writer, const EggsNode *node, EggsError *error) {
    const EggsNodeState *state = eggs_node_state(node);
    write_kept(writer, state->lead, state->source);
    if (state->verbatim) {
        eggs_xml_write_kept(writer, state->source);
        return true;
    }
    EggsNode shown = *node;
    shown.name = state->unnamed ? "" : node->name;
    return write_element(writer, node, eggs_node_records(&shown), error);
}

static bool write_scene(EggsXmlWriter *writer, const EggsScene *scene, EggsError *error) {
    const EggsNode *root = eggs_scene_root(scene);
    const EggsXml *source = eggs_node_state(root)->document;
    int version = EGGS_SCENE_VERSION;
    EggsRecordPair attributes = {{&eggs_version_table, &eggs_empty_table}, {&version}};
    eggs_xml_write_start(writer, source);
    return write_element(writer, root, attributes, error) &&
           eggs_xml_write_finish(writer, source, scene->path, error);
}

bool eggs_scene_save(const EggsScene *scene, const char *path, EggsError *error) {
    EggsXmlWriter writer = {0};
    bool saved = write_scene(&writer, scene, error) &&
                 eggs_file_save(path, writer.text.bytes, writer.text.size, error);
    eggs_xml_writer_free(&writer);
    return saved;
}

const char *eggs_scene_write(const EggsScene *scene, EggsArena *arena, EggsError *error) {
    EggsXmlWriter writer = {0};
    bool written = write_scene(&writer, scene, error);
    const char *text = written ? eggs_arena_copy_text(arena, writer.text.bytes) : NULL;
    eggs_xml_writer_free(&writer);
    return text;
}
