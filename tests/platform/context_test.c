#include "platform/headless.h"
#include "platform/platform.h"
#include "support/gl.h"
#include "support/test.h"

#include <epoxy/gl.h>
#include <stdlib.h>

TEST(a_headless_context_draws_and_outlives_another) {
    test_use_gl();
    EggsError error = {0};
    EggsHeadlessGl *other = eggs_headless_gl_create(&error);
    assert_succeeds(other, &error);
    eggs_headless_gl_destroy(other);
    test_use_gl();
    GLint profile = 0;
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    assert_int_equal(profile, GL_CONTEXT_CORE_PROFILE_BIT);
    GLuint framebuffer, color;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 4, 4);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glClearColor(1, 0.2f, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    uint8_t pixel[4];
    glReadPixels(1, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    assert_memory_equal(pixel, ((uint8_t[]){255, 51, 0, 255}), 4);
}

static void expect_no_display(const char *cause) {
    EggsWindowDesc window = eggs_window_defaults();
    EggsError error;
    assert_null(eggs_platform_open(&window, &error));
    assert_int_equal(error.code, EGGS_ERROR_DEVICE);
    assert_contains(error.cause, "no display");
    assert_contains(error.cause, cause);
}

TEST(a_window_that_nobody_would_see_is_refused) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    expect_no_display("DISPLAY");
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    expect_no_display("offscreen");
    unsetenv("SDL_VIDEODRIVER");
    setenv("DISPLAY", "not a display", 1);
    expect_no_display("cannot reach");
    unsetenv("DISPLAY");
}
