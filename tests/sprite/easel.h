/* A batch with content, and a small picture of it. */
#ifndef TESTS_SPRITE_EASEL_H
#define TESTS_SPRITE_EASEL_H

#include "support/test.h"

#include "eggs/content.h"
#include "eggs/sprite.h"
#include "sprite/painter.h"

typedef struct Easel {
    EggsContent *content; /* its folder is the test's */
    EggsBatch *batch;     /* begun, with a unit to the pixel */
    EggsGpu *gpu;
    EggsPainter *painter;
    int width, height;
    uint8_t *pixels;
} Easel;

enum { BLACK = 0, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff };

Easel easel_create(int width, int height);
void easel_destroy(Easel *easel);
void easel_begin(Easel *easel);

/* Draws the batch over black. */
void easel_paint(Easel *easel);

/* As 0xrrggbb. */
int easel_pixel(const Easel *easel, int x, int y);

/* The box of all that is not black. */
EggsRect easel_ink(const Easel *easel);

/* An image from rows of letters: r, g, b and w are opaque, and '.' is clear magenta. */
EggsImage easel_image(int width, const char *letters);
EggsPicture easel_picture(Easel *easel, int width, const char *letters);

#define assert_rect(rect, left, top, across, down, tolerance)                                      \
    do {                                                                                           \
        EggsRect checked = rect;                                                                   \
        assert_near(checked.x, left, tolerance);                                                   \
        assert_near(checked.y, top, tolerance);                                                    \
        assert_near(checked.width, across, tolerance);                                             \
        assert_near(checked.height, down, tolerance);                                              \
    } while (0)

#endif
