/* Atlases as each release wrote them. The samples never change. */
#include "easel.h"

TEST(an_atlas_of_version_1_loads_whole) {
    enum { SIDE = 40 }; /* two do not fit on one of its pages */
    static const uint8_t pixels[SIDE * SIDE * 4];
    test_write("a.atlas.xml", test_read(test_source("tests/sprite/stored/pictures-1.atlas.xml")));
    const char *const files[] = {"art/one.png", "art/more/two.png"};
    for (int i = 0; i < EGGS_COUNT(files); i++) {
        const char *path = test_write(files[i], "");
        assert_true(eggs_image_save_png((EggsImage){SIDE, SIDE, pixels}, path, NULL));
    }
    Easel easel = easel_create(1, 1);
    EggsError error;
    EggsAsset atlas = eggs_atlas_load(easel.content, "a.atlas.xml", NULL, &error);
    assert_succeeds(atlas.generation, &error);
    EggsPicture one;
    EggsPicture two;
    assert_true(eggs_atlas_find(easel.content, atlas, "one", &one, NULL));
    assert_true(eggs_atlas_find(easel.content, atlas, "more/two", &two, NULL));
    assert_int_not_equal(one.image.index, two.image.index);
    assert_string_equal(test_log_text(), "");
    easel_destroy(&easel);
}
