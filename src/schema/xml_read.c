/* Builds the XML tree with Expat, within the limits, and explains what Expat refuses. */
#include "schema/xml.h"

#include "core/file.h"
#include "core/text.h"
#include "schema/numbers.h"

#include <expat.h>
#include <string.h>

typedef struct Parse {
    XML_Parser expat;
    const EggsBuffer *source;
    EggsXml *document;
    EggsElement *open;
    EggsBuffer text; /* since the last tag */
    int text_line;
    int depth;
    int elements;
    bool refused;
    EggsError *error;
} Parse;

static int current_line(const Parse *parse) {
    return (int)XML_GetCurrentLineNumber(parse->expat);
}

/* Stops the parse if `count` is past `most`, and says whether it goes on. */
static bool within(Parse *parse, size_t count, size_t most, const char *what) {
    if (count > most && !parse->refused) {
        parse->refused = true;
        eggs_error_set(parse->error, EGGS_ERROR_LIMIT, parse->document->path, current_line(parse),
                       "past the limit of %zu %s", most, what);
        XML_StopParser(parse->expat, XML_FALSE);
    }
    return !parse->refused;
}

/* Keeps the text since the last tag, unless it is mere layout. Says whether layout was dropped. */
static bool end_text(Parse *parse) {
    if (parse->text.size == 0) {
        return false;
    }
    const char *text = parse->text.bytes;
    bool layout = !parse->open->has_text && !text[eggs_numbers_space(text)];
    if (!layout) {
        eggs_xml_append(parse->open, EGGS_XML_TEXT, text, parse->text_line);
        parse->open->has_text = true;
    }
    eggs_buffer_truncate(&parse->text, 0);
    return layout;
}

static EggsElement *append(Parse *parse, EggsXmlKind kind, const char *name) {
    if (!within(parse, (size_t)++parse->elements, EGGS_XML_MAX_ELEMENTS, "elements and comments")) {
        return NULL;
    }
    bool after_space = end_text(parse);
    EggsElement *element = eggs_xml_append(parse->open, kind, name, current_line(parse));
    element->after_space = after_space;
    return element;
}

/* Expat knows only the line of the tag, so follow the quotes through the tag's own text. */
static void find_attribute_lines(const Parse *parse, EggsElement *element) {
    const char *at = parse->source->bytes + XML_GetCurrentByteIndex(parse->expat);
    int line = element->line;
    char quote = 0;
    for (int next = 0; next < element->attribute_count && *at; at++) {
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        if (quote && *at == quote) {
            quote = 0;
        } else if (!quote && (*at == '"' || *at == '\'')) {
            quote = *at;
            element->attributes[next++].line = line;
        }
    }
}

static void on_start(void *user, const char *name, const char **pairs) {
    Parse *parse = user;
    size_t count = 0;
    while (pairs[2 * count]) {
        within(parse, strlen(pairs[2 * count + 1]), EGGS_XML_MAX_VALUE_BYTES, "bytes in a value");
        count++;
    }
    within(parse, count, EGGS_XML_MAX_ATTRIBUTES, "attributes on an element");
    within(parse, (size_t)++parse->depth, EGGS_XML_MAX_DEPTH, "levels of nesting");
    EggsElement *element = append(parse, EGGS_XML_ELEMENT, name);
    if (!element) {
        return;
    }
    EggsArena *arena = parse->document->arena;
    element->attributes = count ? EGGS_ARENA_NEW(arena, EggsXmlAttribute, count) : NULL;
    element->attribute_count = (int)count;
    for (size_t i = 0; i < count; i++) {
        element->attributes[i].name = eggs_arena_copy_text(arena, pairs[2 * i]);
        element->attributes[i].value = eggs_arena_copy_text(arena, pairs[2 * i + 1]);
    }
    find_attribute_lines(parse, element);
    if (parse->depth == 1) {
        parse->document->root = element;
    }
    parse->open = element;
}

static void on_end(void *user, const char *name) {
    (void)name;
    Parse *parse = user;
    if (!parse->refused) {
        end_text(parse);
        parse->open = parse->open->parent;
        parse->depth--;
    }
}

static void on_text(void *user, const char *text, int size) {
    Parse *parse = user;
    if (parse->text.size == 0 || (parse->text_line == 0 && !eggs_xml_is_space(text[size - 1]))) {
        parse->text_line = eggs_xml_is_space(text[size - 1]) ? 0 : current_line(parse);
    }
    eggs_buffer_append(&parse->text, text, (size_t)size);
}

static void on_comment(void *user, const char *text) {
    Parse *parse = user;
    EggsElement *markup = append(parse, EGGS_XML_MARKUP, "");
    if (markup) {
        markup->name = eggs_arena_format(parse->document->arena, "<!--%s-->", text);
    }
}

static void on_instruction(void *user, const char *target, const char *text) {
    Parse *parse = user;
    EggsElement *markup = append(parse, EGGS_XML_MARKUP, "");
    if (markup) {
        markup->name = eggs_arena_format(parse->document->arena, "<?%s %s?>", target, text);
    }
}

/* Even an outside DTD that is never fetched makes Expat drop unknown entities in silence. */
static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_declarations) {
    (void)name;
    Parse *parse = user;
    if (system_id || public_id || has_declarations) {
        parse->refused = true;
        eggs_error_set(parse->error, EGGS_ERROR_UNSUPPORTED, parse->document->path,
                       current_line(parse),
                       "a DOCTYPE that can declare entities is refused, because entity expansion "
                       "has no bound; remove it");
        XML_StopParser(parse->expat, XML_FALSE);
    }
}

static void explain(const Parse *parse, enum XML_Error code) {
    const char *path = parse->document->path;
    const EggsElement *open = parse->open;
    int line = current_line(parse);
    bool ended = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                 code == XML_ERROR_PARTIAL_CHAR || code == XML_ERROR_UNCLOSED_CDATA_SECTION;
    if (ended && parse->depth > 0) {
        eggs_error_set(parse->error, EGGS_ERROR_SYNTAX, path, line,
                       "the file is cut off: <%s> from line %d is not closed", open->name,
                       open->line);
    } else if (ended) {
        eggs_error_set(parse->error, EGGS_ERROR_SYNTAX, path, line, "the file is %s",
                       code == XML_ERROR_NO_ELEMENTS ? "empty or cut off" : "cut off");
    } else if (code == XML_ERROR_TAG_MISMATCH) {
        eggs_error_set(parse->error, EGGS_ERROR_SYNTAX, path, line,
                       "mismatched end tag: <%s> from line %d is still open", open->name,
                       open->line);
    } else {
        const char *hint = eggs_xml_token_hint(parse->source, XML_GetCurrentByteIndex(parse->expat),
                                               parse->depth == 0 && !parse->document->root);
        bool token = code == XML_ERROR_INVALID_TOKEN || code == XML_ERROR_SYNTAX;
        eggs_error_set(parse->error, EGGS_ERROR_SYNTAX, path, line, "bad XML at column %d: %s%s",
                       (int)XML_GetCurrentColumnNumber(parse->expat) + 1, XML_ErrorString(code),
                       token ? hint : "");
    }
}

static EggsXml *parse_text(const char *path, const EggsBuffer *text, enum XML_Error *code,
                           EggsError *error) {
    Parse parse = {XML_ParserCreate("UTF-8"), text, eggs_xml_create(path), .error = error};
    parse.open = &parse.document->top;
    XML_SetUserData(parse.expat, &parse);
    XML_SetElementHandler(parse.expat, on_start, on_end);
    XML_SetCharacterDataHandler(parse.expat, on_text);
    XML_SetCommentHandler(parse.expat, on_comment);
    XML_SetProcessingInstructionHandler(parse.expat, on_instruction);
    XML_SetStartDoctypeDeclHandler(parse.expat, on_doctype);
    bool parsed = XML_Parse(parse.expat, text->bytes, (int)text->size, XML_TRUE) == XML_STATUS_OK;
    *code = XML_GetErrorCode(parse.expat);
    if (!parsed && !parse.refused) {
        explain(&parse, *code);
    }
    XML_ParserFree(parse.expat);
    eggs_buffer_free(&parse.text);
    if (!parsed || parse.refused) {
        eggs_xml_release(parse.document);
        return NULL;
    }
    return parse.document;
}

EggsXml *eggs_xml_read(const char *path, const void *bytes, size_t size, EggsError *error) {
    if (size > (size_t)EGGS_XML_MAX_BYTES) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0, "past the limit of %d bytes in a file",
                       EGGS_XML_MAX_BYTES);
        return NULL;
    }
    EggsBuffer text = {0};
    EggsXml *document = NULL;
    if (eggs_xml_decode(path, bytes, size, &text, error)) {
        enum XML_Error code = XML_ERROR_NONE;
        EggsError first = {0};
        document = parse_text(path, &text, &code, &first);
        if (code == XML_ERROR_TAG_MISMATCH && eggs_xml_match_end_tags(text.bytes)) {
            document = parse_text(path, &text, &code, error);
        } else if (!document && error) {
            *error = first;
        }
    }
    eggs_buffer_free(&text);
    return document;
}

EggsXml *eggs_xml_load(const char *path, EggsError *error) {
    EggsBuffer bytes = {0};
    if (!eggs_file_read(path, (size_t)EGGS_XML_MAX_BYTES, &bytes, error)) {
        return NULL;
    }
    EggsXml *document = eggs_xml_read(path, bytes.bytes, bytes.size, error);
    eggs_buffer_free(&bytes);
    return document;
}

bool eggs_xml_check_root(const EggsXml *document, const char *name, int newest, int *version,
                         EggsError *error) {
    const EggsElement *root = document->root;
    if (!eggs_text_equal_any_case(root->name, name)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, document->path, root->line,
                              "the file holds a <%s>, but a <%s> is expected", root->name, name);
    }
    const EggsXmlAttribute *attribute = eggs_xml_attribute(root, "Version");
    *version = 1;
    if (!attribute) {
        return true;
    }
    EggsNumbers numbers;
    double found = eggs_numbers_read(attribute->value, 1, 1, &numbers, NULL) ? numbers.exact[0] : 0;
    if (found > newest) {
        return eggs_error_set(error, EGGS_ERROR_VERSION, document->path, attribute->line,
                              "Version %.40s is from a newer release; this one reads up to "
                              "version %d",
                              attribute->value, newest);
    }
    if (found < 1 || found != (int)found) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, document->path, attribute->line,
                              "Version=\"%.40s\": a version is a whole number from 1",
                              attribute->value);
    }
    *version = (int)found;
    return true;
}
