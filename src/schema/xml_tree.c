/* The XML tree: its lifetime, and the edits that migrations make. */
#include "schema/xml.h"

#include "core/memory.h"
#include "core/text.h"

#include <string.h>

EggsXml *eggs_xml_create(const char *path) {
    EggsXml *document = EGGS_NEW(EggsXml, 1);
    atomic_init(&document->users, 1);
    document->arena = eggs_arena_create();
    document->path = eggs_arena_copy_text(document->arena, path ? path : "");
    document->top.document = document;
    document->top.name = "";
    return document;
}

EggsXml *eggs_xml_keep(EggsXml *document) {
    if (document) {
        atomic_fetch_add(&document->users, 1);
    }
    return document;
}

void eggs_xml_release(EggsXml *document) {
    if (document && atomic_fetch_sub(&document->users, 1) == 1) {
        eggs_arena_destroy(document->arena);
        eggs_free(document);
    }
}

EggsElement *eggs_xml_append(EggsElement *parent, EggsXmlKind kind, const char *name, int line) {
    EggsArena *arena = parent->document->arena;
    EggsElement *element = EGGS_ARENA_NEW(arena, EggsElement, 1);
    element->kind = kind;
    element->line = line;
    element->name = eggs_arena_copy_text(arena, name);
    element->document = parent->document;
    element->parent = parent;
    *(parent->last ? &parent->last->next : &parent->first) = element;
    parent->last = element;
    return element;
}

static int attribute_index(const EggsElement *element, const char *name) {
    for (int i = 0; element && i < element->attribute_count; i++) {
        if (eggs_text_equal_any_case(element->attributes[i].name, name)) {
            return i;
        }
    }
    return -1;
}

const EggsXmlAttribute *eggs_xml_attribute(const EggsElement *element, const char *name) {
    int index = attribute_index(element, name);
    return index < 0 ? NULL : &element->attributes[index];
}

const char *eggs_element_get(const EggsElement *element, const char *name) {
    const EggsXmlAttribute *attribute = eggs_xml_attribute(element, name);
    return attribute ? attribute->value : NULL;
}

static int add_attribute(EggsElement *element, const char *name) {
    EggsArena *arena = element->document->arena;
    int count = element->attribute_count++;
    EggsXmlAttribute *attributes = EGGS_ARENA_NEW(arena, EggsXmlAttribute, count + 1);
    for (int i = 0; i < count; i++) {
        attributes[i] = element->attributes[i];
    }
    attributes[count] = (EggsXmlAttribute){eggs_arena_copy_text(arena, name), "", element->line};
    element->attributes = attributes;
    return count;
}

void eggs_element_set(EggsElement *element, const char *name, const char *text) {
    int index = attribute_index(element, name);
    if (text) {
        index = index < 0 ? add_attribute(element, name) : index;
        element->attributes[index].value = eggs_arena_copy_text(element->document->arena, text);
    } else if (index >= 0) {
        element->attribute_count--;
        memmove(&element->attributes[index], &element->attributes[index + 1],
                (size_t)(element->attribute_count - index) * sizeof *element->attributes);
    }
}

EggsElement *eggs_element_next(EggsElement *parent, const char *name, const EggsElement *previous) {
    EggsElement *child = previous ? previous->next : parent->first;
    while (child &&
           (child->kind != EGGS_XML_ELEMENT || !eggs_text_equal_any_case(child->name, name))) {
        child = child->next;
    }
    return child;
}

EggsElement *eggs_element_add(EggsElement *parent, const char *name) {
    return eggs_xml_append(parent, EGGS_XML_ELEMENT, name, parent->line);
}

void eggs_element_rename(EggsElement *element, const char *name) {
    element->name = eggs_arena_copy_text(element->document->arena, name);
}

/* It stays in its place as empty text, so that a loop over its siblings can go on from it. */
void eggs_element_remove(EggsElement *element) {
    element->kind = EGGS_XML_TEXT;
    element->name = "";
}
