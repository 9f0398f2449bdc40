#include "everything.h"
#include "support/test.h"

#include "core/buffer.h"

#include <iconv.h>

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static const EggsTable *const table = &everything_table;

/* The title of a file, once it has been turned from UTF-8 into `encoding`. */
static const char *title_in(const char *encoding, const char *text) {
    char bytes[2048];
    char *from = (char *)text;
    char *to = bytes;
    size_t left = strlen(text);
    size_t room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    Everything record = {0};
    EggsError error;
    assert_succeeds(
        eggs_data_read(table, "a.xml", bytes, sizeof bytes - room, &record, NULL, &error), &error);
    const char *title = eggs_arena_copy_text(test_arena(), record.title);
    eggs_record_free(table, &record);
    return title;
}

TEST(any_encoding_reads_under_any_declaration) {
    const char *const encodings[] = {"UTF-8",    "UTF-16",   "UTF-16LE",    "UTF-16BE",
                                     "UTF-32LE", "UTF-32BE", "WINDOWS-1252"};
    const char *const starts[] = {"",
                                  DECLARATION,
                                  "\r\n\r\n  <?xml version='1.0' encoding='utf8'?>\r\n",
                                  "<?xml version='1.1' encoding='UTF-16'?>",
                                  "<?XML encoding='ISO-8859-1'?>",
                                  "<?xml version='1.0' encoding='us-ascii'?>",
                                  "<!-- licence -->\n<?xml version='1.0' encoding='ANSI'?>",
                                  "<?xml version='1.0' encoding='windows-1252'?><!DOCTYPE a>"};
    for (int i = 0; i < EGGS_COUNT(encodings); i++) {
        for (int j = 0; j < EGGS_COUNT(starts); j++) {
            const char *text =
                eggs_arena_format(test_arena(), "%s<Everything Title='Café “€5”'/>", starts[j]);
            assert_string_equal(title_in(encodings[i], text), "Café “€5”");
        }
    }
    assert_string_equal(title_in("UTF-8", "\xef\xbb\xbf" DECLARATION "<Everything Title='é'/>"),
                        "é");
    assert_string_equal(title_in("UTF-16BE", "\xef\xbb\xbf<Everything Title='🐻'/>"), "🐻");
    assert_string_equal(
        title_in("WINDOWS-1251", "<?xml encoding='windows-1251'?><Everything Title='да'/>"), "да");
}

TEST(a_failed_load_changes_nothing_and_counts_lines_as_an_editor_does) {
    Everything record = {.undescribed = 7};
    assert_true(
        eggs_data_load(table, test_write("a.xml", "<Everything Title='a'/>"), &record, NULL, NULL));
    EggsError error;
    const char *path = test_write("b.xml", "\r\n" DECLARATION "<Everything Title='b'>\r"
                                           "<Part/>\r\n<Part\r\nCount='x'/></Everything>");
    assert_false(eggs_data_load(table, path, &record, NULL, &error));
    assert_string_equal(error.file, path);
    assert_int_equal(error.line, 6);
    assert_string_equal(record.title, "a");
    assert_int_equal(record.undescribed, 7);
    eggs_record_free(table, &record);
}

TEST(saving_keeps_comments_and_unknown_parts) {
    const char *path =
        test_write("a.xml", "<Everything Lives='4' Mine='1'><!-- why --><Extra a='b'/>"
                            "<Part Count='2' Mine='2'/></Everything>");
    Everything record = {0};
    assert_true(eggs_data_load(table, path, &record, test_log(), NULL));
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 3);
    record.lives = 3;
    record.main.count = 5;
    eggs_record_assign_text(&record.title, "<\"a\"\t&\nb>");
    eggs_list_insert(&part_table, &record.parts, 1);
    assert_true(eggs_data_save(table, path, &record, NULL));
    assert_string_equal(test_read(path), DECLARATION
                        "<Everything Version=\"1\" Title=\"&lt;&quot;a&quot;&#9;&amp;&#10;b&gt;\" "
                        "Mine=\"1\">\n"
                        "  <!-- why -->\n"
                        "  <Extra a=\"b\"/>\n"
                        "  <Part Count=\"2\" Mine=\"2\"/>\n"
                        "  <Part/>\n"
                        "  <Main Count=\"5\"/>\n"
                        "</Everything>\n");
    eggs_record_free(table, &record);
}

/* Version 2 renamed Pace and Piece, and version 3 changed the default of Lives from 5. */
static bool migrate(EggsElement *root, int from, EggsError *error) {
    if (from == 2) {
        if (!eggs_element_get(root, "Lives")) {
            eggs_element_set(root, "Lives", "5");
        }
        return true;
    }
    eggs_element_set(root, "Speed", eggs_element_get(root, "Pace"));
    eggs_element_set(root, "Pace", NULL);
    for (EggsElement *piece = NULL; (piece = eggs_element_next(root, "Piece", piece));) {
        if (eggs_element_get(piece, "Unused")) {
            eggs_element_remove(piece);
        } else {
            eggs_element_rename(piece, "Part");
        }
    }
    eggs_element_set(eggs_element_add(root, "Main"), "Label", "old");
    return !eggs_element_get(root, "Cheat") ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "no cheats");
}

TEST(older_versions_are_migrated_step_by_step_and_newer_ones_left_alone) {
    EggsTable third = everything_table;
    third.version = 3;
    third.migrate = migrate;
    const char *path = test_write(
        "a.xml", "<Everything Version='1' pace='8'><Piece Unused=''/><Piece/></Everything>");
    Everything record = {0};
    assert_true(eggs_data_load(&third, path, &record, test_log(), NULL));
    assert_string_equal(test_log_text(), "");
    assert_true(eggs_data_save(&third, path, &record, NULL));
    const char *migrated = DECLARATION "<Everything Version=\"3\" Lives=\"5\" Speed=\"8\">\n"
                                       "  <Part/>\n  <Main Label=\"old\"/>\n</Everything>\n";
    assert_string_equal(test_read(path), migrated);

    EggsError error;
    assert_false(eggs_data_load(table, path, &record, NULL, &error));
    assert_int_equal(error.code, EGGS_ERROR_VERSION);
    assert_false(eggs_data_save(table, path, &record, NULL));
    assert_string_equal(test_read(path), migrated);
    assert_false(eggs_data_load(&third, test_write("b.xml", "<Everything Cheat=''/>"), &record,
                                NULL, &error));
    assert_contains(error.cause, "from version 1: no cheats");
    eggs_record_free(table, &record);
}

TEST(sizes_past_the_limits_are_refused) {
    EggsBuffer texts[2] = {0};
    eggs_buffer_format(&texts[0], "<Everything Title='%*s'/>", EGGS_XML_MAX_VALUE_BYTES + 1, "");
    eggs_buffer_append_text(&texts[1], "<Everything");
    for (int i = 0; i <= EGGS_XML_MAX_ATTRIBUTES; i++) {
        eggs_buffer_format(&texts[1], " a%d=''", i);
    }
    eggs_buffer_append_text(&texts[1], "/>");
    for (int i = 0; i < EGGS_COUNT(texts); i++) {
        Everything record = {0};
        EggsError error;
        assert_false(
            eggs_data_read(table, "a", texts[i].bytes, texts[i].size, &record, NULL, &error));
        assert_int_equal(error.code, EGGS_ERROR_LIMIT);
        eggs_buffer_free(&texts[i]);
    }
}
