/* A content folder for a test, and files to put in it. */
#ifndef TESTS_CONTENT_FIXTURE_H
#define TESTS_CONTENT_FIXTURE_H

#include "core/clock.h"
#include "eggs/content.h"
#include "support/test.h"

#define TRIANGLE_OBJ "v 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n"

/* Its folder is the test's, and its cache is empty. */
static inline EggsContentDesc fixture_desc(void) {
    EggsContentDesc desc = eggs_content_defaults();
    desc.folder = test_path("");
    desc.cache_folder = test_path(".cache");
    desc.importer = test_program("eggs-import");
    desc.log = test_log();
    return desc;
}

static inline EggsContent *fixture_content(void) {
    EggsContentDesc desc = fixture_desc();
    return eggs_content_create(&desc, NULL);
}

/* One pixel, with this much red. */
static inline void fixture_png(const char *name, uint8_t red) {
    const char *path = test_write(name, "");
    assert_true(eggs_image_save_png((EggsImage){1, 1, (uint8_t[]){red, 0, 0, 255}}, path, NULL));
}

static inline EggsAsset fixture_model(EggsContent *content, const char *name) {
    EggsError error;
    EggsAsset asset = eggs_model_load(content, name, NULL, &error);
    assert_succeeds(asset.generation, &error);
    return asset;
}

/* Polls until `condition` holds. The limit is only there to end a test that fails. */
#define POLL_UNTIL(content, condition)                                                             \
    for (int polls = 0; eggs_content_poll(content), !(condition); polls++) {                       \
        assert_true(polls < 6000);                                                                 \
        eggs_clock_sleep(0.01);                                                                    \
    }

#endif
