/* A game's own flags. */
#include "support/test.h"

#include "app/flags.h"
#include "eggs/schema.h"

typedef struct Own {
    bool gore, cheat;
    const char *name;
} Own;

static const EggsProperty properties[] = {{EGGS_PROPERTY(Own, gore, BOOL), "ShowGore", "true", ""},
                                          {EGGS_PROPERTY(Own, cheat, BOOL), "Cheat", "false", ""},
                                          {EGGS_PROPERTY(Own, name, TEXT), "Name", "", ""}};
static const EggsTable table = {EGGS_TABLE(Own, properties)};

static int read_flags(Own *own, char *first, char *second) {
    eggs_record_init(&table, own);
    EggsAppDesc desc = eggs_app_defaults();
    desc.flags_table = &table;
    desc.flags = own;
    EggsRunFlags flags;
    int status = 0;
    bool goes_on = eggs_run_flags_read(&flags, &desc, 2, (char *[]){first, second}, &status);
    assert_int_equal(goes_on, status == 0);
    return status;
}

TEST(a_switch_turns_its_default_over) {
    Own own;
    assert_int_equal(read_flags(&own, "--no-show-gore", "--cheat"), 0);
    assert_true(!own.gore && own.cheat);
    eggs_record_free(&table, &own);
}

TEST(text_that_the_table_refuses_is_a_wrong_call) {
    Own own;
    assert_int_equal(read_flags(&own, "--name", "Zoë"), 0);
    assert_true(own.gore && !own.cheat);
    assert_string_equal(own.name, "Zoë");
    eggs_record_free(&table, &own);
    assert_int_equal(read_flags(&own, "--name", "Zo\xeb"), 2);
    eggs_record_free(&table, &own);
}
