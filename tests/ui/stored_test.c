/* Themes and fonts as each release wrote them. The samples never change. */
#include "support/test.h"

#include "eggs/content.h"
#include "eggs/sprite.h"
#include "eggs/ui.h"
#include "sprite/font.h"

TEST(a_theme_and_a_font_of_version_1_load_whole) {
    EggsContentDesc content = eggs_content_defaults();
    content.folder = test_source("tests/ui/stored");
    content.cache_folder = test_path("cache");
    content.importer = test_program("eggs-import");
    content.log = test_log();
    EggsUiDesc desc = eggs_ui_defaults();
    desc.content = eggs_content_create(&content, NULL);
    desc.theme = "full-1.theme.xml";
    EggsError error;
    EggsUi *ui = eggs_ui_create(&desc, &error);
    assert_succeeds(ui, &error);
    assert_string_equal(test_log_text(), "");

    const EggsTheme *theme = eggs_ui_theme(ui);
    assert_true(theme->text_size == 20 && theme->title_size == 30 && theme->row_height == 40);
    assert_true(theme->gap == 5 && theme->padding == 15 && theme->radius == 3);
    const EggsColor colors[] = {theme->text,  theme->dim_text, theme->title,       theme->warning,
                                theme->panel, theme->border,   theme->shadow,      theme->control,
                                theme->well,  theme->accent,   theme->accent_text, theme->backdrop};
    for (int i = 0; i < EGGS_COUNT(colors); i++) {
        assert_near(colors[i].r, 0.01 * (i + 1), 1e-6);
    }
    const EggsFont *font = eggs_font_get(desc.content, theme->title_font);
    assert_near(font->size, 32, 0);
    assert_int_equal(font->face_count, 3); /* with the default font */
    assert_contains(eggs_font_license(desc.content, theme->font, 0), "A notice to keep");
    eggs_ui_destroy(ui);
    eggs_content_destroy(desc.content);
}
