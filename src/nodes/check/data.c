/* The problems of a data file. */
#include "nodes/check/checker.h"

#include "content/resolve.h"
#include "core/text.h"
#include "eggs/nav.h"
#include "schema/record_xml.h"

static const EggsTable *format_of(const EggsChecker *checker, const char *root) {
    for (int i = 0; i < checker->desc.format_count; i++) {
        if (eggs_text_equal_any_case(checker->desc.formats[i]->name, root)) {
            return checker->desc.formats[i];
        }
    }
    return eggs_text_equal_any_case(root, eggs_project_table.name) ? &eggs_project_table : NULL;
}

static void check_references(EggsChecker *checker, const EggsTable *table,
                             const EggsElement *element) {
    const char *path = element->document->path;
    for (int i = 0; i < element->attribute_count; i++) {
        const EggsXmlAttribute *attribute = &element->attributes[i];
        const EggsProperty *property = eggs_table_find(table, attribute->name);
        EggsPath found;
        EggsError error;
        if (property && property->kind == EGGS_KIND_ASSET && attribute->value[0] &&
            !eggs_resolve(checker->desc.content_folder, attribute->value, path, &found, &error)) {
            eggs_log_write(checker->log, EGGS_LOG_ERROR, path, attribute->line, "%s: %s",
                           property->name, error.cause);
        }
    }
    for (const EggsElement *child = element->first; child; child = child->next) {
        const EggsProperty *property = eggs_table_find_nested(table, child);
        if (property) {
            check_references(checker, property->table, child);
        }
    }
}

/* Any other root may be a game's own format. One that is a slip from ours probably is not. */
static void check_root_name(EggsChecker *checker, const EggsXml *document) {
    EggsNearName near = {.wanted = document->root->name};
    eggs_near_name_offer(&near, "Scene");
    const EggsNodeType *type = eggs_node_types_find(checker->desc.types, near.wanted);
    if (type || (near.best && eggs_text_distance(near.wanted, near.best) <= 1)) {
        eggs_log_write(checker->log, EGGS_LOG_ERROR, document->path, document->root->line,
                       "the file holds a <%s>, but a scene's root is <Scene>", near.wanted);
    }
}

/* Its states and signals name each other, which its table cannot check. */
static void check_behavior(EggsChecker *checker, const char *path) {
    EggsError error;
    EggsBehavior *behavior = eggs_behavior_load(path, checker->log, &error);
    if (!behavior) {
        eggs_log_report(checker->log, EGGS_LOG_ERROR, &error);
    }
    eggs_behavior_destroy(behavior);
}

void eggs_check_data(EggsChecker *checker, EggsXml *document) {
    const EggsTable *table = format_of(checker, document->root->name);
    if (!table && eggs_text_equal_any_case(document->root->name, "Behavior")) {
        check_behavior(checker, document->path);
        return;
    }
    if (!table) {
        check_root_name(checker, document);
        return;
    }
    EggsError error;
    EggsRecordReader reader = {document->path, checker->log, &error, .keep_going = true};
    if (eggs_data_read_document(table, document, NULL, &reader)) {
        check_references(checker, table, document->root);
    } else {
        eggs_log_report(checker->log, EGGS_LOG_ERROR, &error);
    }
}
