#include "content/fixture.h"

#include "eggs/schema.h"

typedef struct Rules {
    int lives;
} Rules;

static const EggsProperty properties[] = {{EGGS_PROPERTY(Rules, lives, INT), "Lives", "3"}};
static const EggsTable table = {EGGS_TABLE(Rules, properties), "Rules"};

TEST(a_data_file_is_found_in_the_content_and_a_failure_leaves_the_record) {
    test_write("data/rules.xml", "<Rules Lives='5' Livse='1'/>");
    test_write("broken.xml", "\n<Rules Lives='many'/>");
    EggsContent *content = fixture_content();
    Rules rules = {0};
    EggsError error;
    assert_succeeds(eggs_content_load_data(content, "data/rules.xml", &table, &rules, &error),
                    &error);
    assert_contains(test_log_text(), "Livse");
    assert_false(eggs_content_load_data(content, "broken.xml", &table, &rules, &error));
    assert_contains(error.file, "broken.xml");
    assert_int_equal(error.line, 2);
    assert_false(eggs_content_load_data(content, "absent.xml", &table, &rules, &error));
    assert_int_equal(rules.lives, 5);
    eggs_content_destroy(content);
}

TEST(any_file_is_read_whole_with_a_zero_after_it) {
    test_write_bytes("map.bin", "a\0b", 3);
    EggsContent *content = fixture_content();
    size_t size = 0;
    assert_memory_equal(eggs_content_read(content, "map.bin", test_arena(), &size, NULL), "a\0b",
                        4);
    assert_int_equal(size, 3);
    assert_null(eggs_content_read(content, "absent.bin", test_arena(), NULL, NULL));
    eggs_content_destroy(content);
}
