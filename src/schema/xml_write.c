/* The one layout in which all XML is saved. */
#include "schema/xml.h"

#include <string.h>

enum { INDENT_SPACES = 2 };

static const char *escape_of(char character) {
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\t':
        return "&#9;";
    case '\n':
        return "&#10;";
    default:
        return "&#13;";
    }
}

static void append_escaped(EggsBuffer *buffer, const char *text, size_t size, const char *special) {
    while (size > 0) {
        size_t plain = strcspn(text, special);
        plain = plain < size ? plain : size;
        eggs_buffer_append(buffer, text, plain);
        if (plain == size) {
            return;
        }
        eggs_buffer_append_text(buffer, escape_of(text[plain]));
        text += plain + 1;
        size -= plain + 1;
    }
}

static void start_line(EggsXmlWriter *writer) {
    if (writer->in_tag) {
        eggs_buffer_append_text(&writer->text, ">\n");
        writer->in_tag = false;
    }
    size_t spaces = (size_t)writer->depth * INDENT_SPACES;
    memset(eggs_buffer_extend(&writer->text, spaces), ' ', spaces);
}

void eggs_xml_write_open(EggsXmlWriter *writer, const char *name) {
    start_line(writer);
    eggs_buffer_append_text(&writer->text, "<");
    eggs_buffer_append_text(&writer->text, name);
    writer->in_tag = true;
    writer->elements++;
    writer->depth++;
    writer->deepest = writer->depth > writer->deepest ? writer->depth : writer->deepest;
}

void eggs_xml_write_attribute(EggsXmlWriter *writer, const char *name, const char *value) {
    eggs_buffer_append_text(&writer->text, " ");
    eggs_buffer_append_text(&writer->text, name);
    eggs_buffer_append_text(&writer->text, "=\"");
    append_escaped(&writer->text, value, strlen(value), "&<>\"\t\n\r");
    eggs_buffer_append_text(&writer->text, "\"");
}

void eggs_xml_write_close(EggsXmlWriter *writer, const char *name) {
    writer->depth--;
    if (writer->in_tag) {
        eggs_buffer_append_text(&writer->text, "/>\n");
        writer->in_tag = false;
        return;
    }
    start_line(writer);
    eggs_buffer_append_text(&writer->text, "</");
    eggs_buffer_append_text(&writer->text, name);
    eggs_buffer_append_text(&writer->text, ">\n");
}

static void write_kept_attributes(EggsXmlWriter *writer, const EggsElement *element) {
    for (int i = 0; i < element->attribute_count; i++) {
        eggs_xml_write_attribute(writer, element->attributes[i].name, element->attributes[i].value);
    }
}

/* Where there is text, white space may mean something, so none is added. */
static void write_unindented(EggsXmlWriter *writer, const EggsElement *element, int depth) {
    if (element->kind == EGGS_XML_TEXT) {
        append_escaped(&writer->text, element->name, strlen(element->name), "&<>\r");
        return;
    }
    writer->elements++;
    if (element->kind == EGGS_XML_MARKUP) {
        eggs_buffer_append_text(&writer->text, element->name);
        return;
    }
    writer->deepest = depth > writer->deepest ? depth : writer->deepest;
    eggs_buffer_format(&writer->text, "<%s", element->name);
    write_kept_attributes(writer, element);
    eggs_buffer_append_text(&writer->text, element->first ? ">" : "/>");
    for (const EggsElement *child = element->first; child; child = child->next) {
        eggs_buffer_append_text(&writer->text, child->after_space ? " " : "");
        write_unindented(writer, child, depth + 1);
    }
    if (element->first) {
        eggs_buffer_format(&writer->text, "</%s>", element->name);
    }
}

static void write_stray_text(EggsXmlWriter *writer, const char *text) {
    text += strspn(text, " \t\r\n");
    size_t size = strlen(text);
    while (size > 0 && eggs_xml_is_space(text[size - 1])) {
        size--;
    }
    if (size > 0) {
        start_line(writer);
        append_escaped(&writer->text, text, size, "&<>\r");
        eggs_buffer_append_text(&writer->text, "\n");
    }
}

void eggs_xml_write_kept(EggsXmlWriter *writer, const EggsElement *element) {
    if (element->kind == EGGS_XML_TEXT) {
        write_stray_text(writer, element->name);
    } else if (element->kind == EGGS_XML_MARKUP || element->has_text) {
        start_line(writer);
        write_unindented(writer, element, writer->depth + 1);
        eggs_buffer_append_text(&writer->text, "\n");
    } else {
        eggs_xml_write_open(writer, element->name);
        write_kept_attributes(writer, element);
        for (const EggsElement *child = element->first; child; child = child->next) {
            eggs_xml_write_kept(writer, child);
        }
        eggs_xml_write_close(writer, element->name);
    }
}

void eggs_xml_write_start(EggsXmlWriter *writer, const EggsXml *source) {
    eggs_buffer_append_text(&writer->text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    if (!source) {
        return;
    }
    for (const EggsElement *item = source->top.first; item != source->root; item = item->next) {
        eggs_xml_write_kept(writer, item);
    }
}

bool eggs_xml_write_finish(EggsXmlWriter *writer, const EggsXml *source, const char *path,
                           EggsError *error) {
    for (const EggsElement *item = source ? source->root->next : NULL; item; item = item->next) {
        eggs_xml_write_kept(writer, item);
    }
    if (writer->text.size > (size_t)EGGS_XML_MAX_BYTES ||
        writer->elements > EGGS_XML_MAX_ELEMENTS || writer->deepest > EGGS_XML_MAX_DEPTH) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                              "the file would be past the limit of %d bytes, %d elements or %d "
                              "levels of nesting",
                              EGGS_XML_MAX_BYTES, EGGS_XML_MAX_ELEMENTS, EGGS_XML_MAX_DEPTH);
    }
    return true;
}

void eggs_xml_writer_free(EggsXmlWriter *writer) {
    eggs_buffer_free(&writer->text);
    eggs_buffer_free(&writer->scratch);
}
