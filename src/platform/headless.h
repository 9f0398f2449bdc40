/* An OpenGL 3.3 core context with no window and no display, through EGL. It has no framebuffer 0:
 * draw into one of your own. */
#ifndef EGGS_PLATFORM_HEADLESS_H
#define EGGS_PLATFORM_HEADLESS_H

#include "eggs/core/error.h"

typedef struct EggsHeadlessGl EggsHeadlessGl;

/* The context is current on the calling thread afterwards. Fails with EGGS_ERROR_DEVICE. */
EggsHeadlessGl *eggs_headless_gl_create(EggsError *error);

/* NULL is allowed. */
void eggs_headless_gl_destroy(EggsHeadlessGl *gl);

/* For programs with several contexts. */
void eggs_headless_gl_make_current(EggsHeadlessGl *gl);

#endif
