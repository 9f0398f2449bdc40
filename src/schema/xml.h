/* XML as a tree that keeps comments, and a writer that gives it one stable layout. */
#ifndef EGGS_SCHEMA_XML_H
#define EGGS_SCHEMA_XML_H

#include "core/buffer.h"
#include "eggs/schema/data.h"

#include <stdatomic.h>

typedef enum EggsXmlKind {
    EGGS_XML_ELEMENT,
    EGGS_XML_TEXT,
    EGGS_XML_MARKUP /* a comment or a processing instruction, brackets and all */
} EggsXmlKind;

typedef struct EggsXmlAttribute {
    const char *name;
    const char *value;
    int line;
} EggsXmlAttribute;

typedef struct EggsXml EggsXml;

struct EggsElement {
    EggsXmlKind kind;
    int line;
    const char *name; /* or the text, or the markup */
    EggsXmlAttribute *attributes;
    int attribute_count;
    bool has_text;    /* among its own children */
    bool after_space; /* white space before it was dropped */
    bool claimed;     /* its parent's record does not write it: it is a node, or a node's comment */
    EggsXml *document;
    EggsElement *parent, *first, *last, *next;
};

/* Nodes keep their document alive, so that saving can restore what they do not understand. */
struct EggsXml {
    atomic_int users;
    EggsArena *arena;
    const char *path;
    EggsElement top; /* its children are the root and the markup around it */
    EggsElement *root;
};

EggsXml *eggs_xml_read(const char *path, const void *bytes, size_t size, EggsError *error);
EggsXml *eggs_xml_load(const char *path, EggsError *error);

/* An empty document with one user. NULL may be kept and released. */
EggsXml *eggs_xml_create(const char *path);
EggsXml *eggs_xml_keep(EggsXml *document);
void eggs_xml_release(EggsXml *document);

EggsElement *eggs_xml_append(EggsElement *parent, EggsXmlKind kind, const char *name, int line);
const EggsXmlAttribute *eggs_xml_attribute(const EggsElement *element, const char *name);

/* Checks the root's name, and that its Version, 1 if it has none, is not above `newest`. */
bool eggs_xml_check_root(const EggsXml *document, const char *name, int newest, int *version,
                         EggsError *error);

/* Turns a file as someone saved it into UTF-8 with no declaration, on the same lines. */
bool eggs_xml_decode(const char *path, const unsigned char *bytes, size_t size, EggsBuffer *text,
                     EggsError *error);

/* Gives each end tag the letter case of its start tag, and says whether any changed. */
bool eggs_xml_match_end_tags(char *text);

static inline bool eggs_xml_is_space(char character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
}

/* Starts zeroed. Each element and comment gets a line, indented by two spaces. */
typedef struct EggsXmlWriter {
    EggsBuffer text;
    EggsBuffer scratch; /* for a value on its way into an attribute */
    int depth;
    int deepest;
    int elements;
    bool in_tag; /* the last start tag can still take attributes */
} EggsXmlWriter;

/* The declaration and what stands before the root of `source`, which may be NULL. */
void eggs_xml_write_start(EggsXmlWriter *writer, const EggsXml *source);

/* What stands after the root. Fails if the text is past a limit, so that it would not load. */
bool eggs_xml_write_finish(EggsXmlWriter *writer, const EggsXml *source, const char *path,
                           EggsError *error);
void eggs_xml_writer_free(EggsXmlWriter *writer);

void eggs_xml_write_open(EggsXmlWriter *writer, const char *name);
void eggs_xml_write_attribute(EggsXmlWriter *writer, const char *name, const char *value);
void eggs_xml_write_close(EggsXmlWriter *writer, const char *name);

/* Writes an element, text or markup as it was read. */
void eggs_xml_write_kept(EggsXmlWriter *writer, const EggsElement *element);

/* Advice to add to the error for a bad token at this byte, from "; " on, or "". */
const char *eggs_xml_token_hint(const EggsBuffer *source, ptrdiff_t index, bool before_root);

#endif
