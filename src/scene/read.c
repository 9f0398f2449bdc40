/* From XML to a scene. */
#include "scene/scene.h"

#include "core/text.h"

static bool read_children(EggsRecordReader *reader, EggsNode *node, EggsElement *element);

static bool fault_at(EggsRecordReader *reader, int line) {
    eggs_error_set(reader->error, reader->error->code, reader->path, line, "%s",
                   reader->error->cause);
    return eggs_reader_fault(reader);
}

static bool named_like_a_node(const EggsElement *element) {
    return eggs_text_ends_any_case(element->name, "Node");
}

static void make_up_name(EggsNode *node) {
    eggs_record_assign_text(&node->name, eggs_node_free_name(node->parent, node->type->name).text);
    eggs_node_state(node)->unnamed = true;
}

/* A made-up name gives way to the same name written later in the file. */
static void clear_the_way(const EggsNode *node) {
    EggsNode *holder = eggs_node_child(node->parent, node->name, strlen(node->name));
    if (holder && eggs_node_state(holder)->unnamed) {
        EggsNodeName other = eggs_node_free_name(node->parent, holder->name);
        eggs_node_withdraw(holder);
        eggs_record_assign_text(&holder->name, other.text);
        eggs_node_enrol(holder);
    }
}

static bool settle_identity(EggsRecordReader *reader, EggsNode *node) {
    bool goes_on = true;
    clear_the_way(node);
    if (!node->name[0]) {
        make_up_name(node);
    } else if (!eggs_node_check_name(node, node->parent, node->name, reader->error)) {
        goes_on = fault_at(reader, eggs_node_line_of(node, "Name"));
        make_up_name(node);
    }
    if (goes_on && !eggs_node_check_id(node, node->id, reader->error)) {
        goes_on = fault_at(reader, eggs_node_line_of(node, "Id"));
        eggs_record_assign_text(&node->id, NULL);
    }
    if (goes_on) {
        eggs_node_enrol(node);
    }
    return goes_on;
}

static void warn_unknown(EggsRecordReader *reader, const EggsNode *node) {
    const EggsElement *element = eggs_node_state(node)->source;
    if (!eggs_reader_may_log(reader)) {
        return;
    }
    EggsNearName near = {.wanted = element->name};
    eggs_node_types_offer_names(node->scene->types, &near);
    eggs_table_offer_names(node->parent->type->table, &near);
    EggsNodeName completed;
    eggs_text_copy(completed.text, sizeof completed.text - strlen("Node"), element->name);
    memcpy(completed.text + strlen(completed.text), "Node", sizeof "Node");
    const EggsNodeType *meant = eggs_node_types_find(node->scene->types, completed.text);
    eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path, element->line,
                   "unknown node type %s is kept but not used%s", element->name,
                   eggs_suggestion(meant ? meant->name : near.best).text);
}

/* An unknown element is still a node with a transform and children, if it reads as one. */
static bool reads_as_a_node(EggsNode *node, const EggsElement *element) {
    EggsError ignored;
    EggsRecordReader trial = {.error = &ignored, .quiet = true};
    if (element->has_text ||
        !eggs_record_read_attributes(&trial, eggs_node_records(node), element)) {
        return false;
    }
    clear_the_way(node);
    return named_like_a_node(element) ||
           (eggs_node_check_name(node, node->parent, node->name, NULL) &&
            eggs_node_check_id(node, node->id, NULL));
}

static bool read_node(EggsRecordReader *reader, EggsNode *parent, EggsElement *element,
                      const EggsElement *lead) {
    if (!eggs_node_check_room(parent, 1, 1, reader->error)) {
        return fault_at(reader, element->line);
    }
    const EggsNodeType *type = eggs_node_types_find(parent->scene->types, element->name);
    EggsNodeType unknown = {.name = element->name};
    EggsNode *node = eggs_node_create(parent, NULL, type ? type : &unknown, type != NULL);
    EggsNodeState *state = eggs_node_state(node);
    state->document = eggs_xml_keep(element->document);
    state->source = element;
    state->lead = lead;
    node->line = element->line;
    eggs_record_init(&eggs_node_table, node);
    eggs_record_init(node->type->table, node->data);
    if (!type) {
        warn_unknown(reader, node);
        state->verbatim = !reads_as_a_node(node, element);
    } else if (!eggs_record_read_attributes(reader, eggs_node_records(node), element)) {
        return false;
    }
    if (state->verbatim) {
        eggs_record_free(&eggs_node_table, node);
        eggs_record_init(&eggs_node_table, node);
    }
    return settle_identity(reader, node) &&
           (state->verbatim || !element->first || read_children(reader, node, element));
}

/* An unknown element among a node's list items, or in an unknown node, is data rather than a node,
 * and keeps its place there. */
static bool is_node(const EggsNode *parent, const EggsElement *child, bool among_items) {
    if (eggs_table_find_nested(parent->type->table, child)) {
        return false;
    }
    bool among_data = among_items || (parent->parent && !eggs_node_known(parent));
    return !among_data || named_like_a_node(child) ||
           eggs_node_types_find(parent->scene->types, child->name);
}

static const EggsElement *last_item(const EggsNode *node, const EggsElement *element) {
    const EggsElement *last = NULL;
    for (const EggsElement *child = element->first; child; child = child->next) {
        last = eggs_table_find_nested(node->type->table, child) ? child : last;
    }
    return last;
}

/* A child node takes the comments before it, so that they move with it. */
static bool read_child_node(EggsRecordReader *reader, EggsNode *node, EggsElement *lead,
                            EggsElement *child) {
    for (EggsElement *item = lead; item != child->next; item = item->next) {
        item->claimed = true;
        if (item->kind == EGGS_XML_TEXT && item->line > 0 && eggs_reader_may_log(reader)) {
            eggs_reader_warn_kept(reader, item, NULL);
        }
    }
    return read_node(reader, node, child, lead);
}

static bool read_children(EggsRecordReader *reader, EggsNode *node, EggsElement *element) {
    const EggsElement *items_end = last_item(node, element);
    EggsElement *lead = element->first;
    for (EggsElement *child = element->first; child; child = child->next) {
        if (child->kind != EGGS_XML_ELEMENT) {
            continue;
        }
        if (is_node(node, child, items_end != NULL) &&
            !read_child_node(reader, node, lead, child)) {
            return false;
        }
        items_end = child == items_end ? NULL : items_end;
        lead = child->next;
    }
    eggs_node_state(node)->tail = lead == element->first ? NULL : lead;
    return (node->parent && !eggs_node_known(node)) ||
           eggs_record_read_children(reader, node->type->table, node->data, element);
}

EggsScene *eggs_scene_from_xml(const EggsNodeTypes *types, EggsXml *document,
                               EggsRecordReader *reader) {
    int version = 0;
    if (!eggs_xml_check_root(document, "Scene", EGGS_SCENE_VERSION, &version, reader->error)) {
        return NULL;
    }
    EggsScene *scene = eggs_scene_create(types, document->path);
    EggsNode *root = eggs_scene_root(scene);
    root->line = document->root->line;
    eggs_node_state(root)->document = eggs_xml_keep(document);
    eggs_node_state(root)->source = document->root;
    EggsRecordPair pair = {{&eggs_version_table, &eggs_empty_table}, {&version}};
    if (!eggs_record_read_attributes(reader, pair, document->root) ||
        !read_children(reader, root, document->root)) {
        eggs_scene_destroy(scene);
        return NULL;
    }
    return scene;
}

static EggsScene *take_document(const EggsNodeTypes *types, EggsXml *document, EggsLog *log,
                                EggsError *error) {
    if (!document) {
        return NULL;
    }
    EggsError fault;
    EggsRecordReader reader = {document->path, log, &fault};
    EggsScene *scene = eggs_scene_from_xml(types, document, &reader);
    eggs_xml_release(document);
    if (!scene && error) {
        *error = fault;
    }
    return scene;
}

EggsScene *eggs_scene_load(const EggsNodeTypes *types, const char *path, EggsLog *log,
                           EggsError *error) {
    return take_document(types, eggs_xml_load(path, error), log, error);
}

EggsScene *eggs_scene_read(const EggsNodeTypes *types, const char *path, const void *bytes,
                           size_t size, EggsLog *log, EggsError *error) {
    return take_document(types, eggs_xml_read(path, bytes, size, error), log, error);
}
