#include "support/gl.h"

#include "platform/headless.h"
#include "support/test.h"

void test_use_gl(void) {
    static EggsHeadlessGl *context;
    if (!context) {
        EggsError error = {0};
        context = eggs_headless_gl_create(&error);
        assert_succeeds(context, &error);
    }
    eggs_headless_gl_make_current(context);
}
