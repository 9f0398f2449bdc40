#include "support/test.h"

#include "core/clock.h"
#include "eggs/content.h"
#include "eggs/ui.h"

static EggsUiDesc with_content(void) {
    EggsContentDesc content = eggs_content_defaults();
    content.folder = test_path("");
    content.importer = test_program("eggs-import");
    content.log = test_log();
    EggsUiDesc desc = eggs_ui_defaults();
    desc.content = eggs_content_create(&content, NULL);
    return desc;
}

TEST(the_contents_default_theme_is_used_and_reloads) {
    test_write("big.font.xml", "<Font Version='1' Family='DejaVu Serif'/>");
    test_write("default.theme.xml",
               "<Theme Version='1' TitleFont='big.font.xml' Accent='#ff0000' Acent='1'/>");
    EggsUiDesc desc = with_content();
    EggsError error;
    EggsUi *ui = eggs_ui_create(&desc, &error);
    assert_succeeds(ui, &error);
    assert_near(eggs_ui_theme(ui)->accent.g, 0, 0);
    assert_near(eggs_ui_theme(ui)->row_height, 48, 0);
    assert_contains(eggs_asset_path(desc.content, eggs_ui_theme(ui)->title_font), "big.font.xml");
    assert_contains(test_log_text(), "Acent");

    test_write("default.theme.xml", "<Theme Version='1' RowHeight='60'/>");
    for (int wait = 0; wait < 3000 && eggs_content_poll(desc.content) == 0; wait++) {
        eggs_clock_sleep(0.01);
    }
    assert_near(eggs_ui_theme(ui)->row_height, 60, 0);
    eggs_ui_destroy(ui);
    eggs_content_destroy(desc.content);
}

TEST(a_bad_theme_is_refused_with_its_line) {
    EggsUiDesc desc = with_content();
    const char *cases[][3] = {{"a.theme.xml", "<Theme\nGap='-1'/>", "Gap"},
                              {"b.theme.xml", "<Theme\nFont='gone.font.xml'/>", "gone.font.xml"}};
    for (int index = 0; index < EGGS_COUNT(cases); index++) {
        desc.theme = test_write(cases[index][0], cases[index][1]);
        EggsError error;
        assert_null(eggs_ui_create(&desc, &error));
        assert_contains(error.file, cases[index][0]);
        assert_int_equal(error.line, 2);
        assert_contains(error.cause, cases[index][2]);
    }
    eggs_content_destroy(desc.content);
}
