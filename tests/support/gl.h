/* For tests that draw. */
#ifndef TESTS_SUPPORT_GL_H
#define TESTS_SUPPORT_GL_H

/* Makes the test program's one headless OpenGL 3.3 context current, or fails the test. The context
 * has no framebuffer 0 and lasts until the program ends. */
void test_use_gl(void);

#endif
