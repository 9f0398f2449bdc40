/* What the renderer's tests draw with: a device, a few plain models, and a camera that looks
 * straight down on 16 by 16 m around the origin, at 8 pixels a metre. */
#ifndef TESTS_RENDER_STUDIO_H
#define TESTS_RENDER_STUDIO_H

#include "eggs/content.h"
#include "eggs/render.h"
#include "support/test.h"

enum { STUDIO_SIDE = 128, STUDIO_MOST_PIXELS = 320 * 180 };

typedef struct Studio {
    EggsGpu *gpu;
    EggsContent *content;
    EggsRenderer *renderer;
    EggsDrawList *list;
    EggsRenderSettings settings; /* high, with no smoothing of edges, on the deferred path */
    EggsEnvironment environment;
    EggsView view;
    EggsAsset square; /* white and matt: 1 m a side, facing up, with north at its top */
    EggsAsset cube;   /* the same, standing on the origin */
    int width, height;
    bool expects_errors; /* otherwise anything in the log fails the test */
    uint8_t pixels[STUDIO_MOST_PIXELS * 4];
} Studio;

/* It lasts until the test ends; closing it checks that OpenGL reported no error. */
Studio *studio_open(void);

/* Under white ambient light a surface shows its own colour. */
Studio *studio_open_bright(void);
void studio_close(Studio *studio);

/* Runs what follows once on each path. */
#define FOR_BOTH_PATHS(studio)                                                                     \
    for ((studio)->settings.path = EGGS_RENDER_DEFERRED;                                           \
         (studio)->settings.path <= EGGS_RENDER_FORWARD; (studio)->settings.path++)

/* Starts a list with the studio's view and environment; and draws it into `pixels`. */
void studio_begin(Studio *studio);
void studio_shoot(Studio *studio);

/* A copy of the last picture, which lasts until the test ends. */
const uint8_t *studio_keep(const Studio *studio);

EggsMaterial studio_matt(void);
EggsAsset studio_square(Studio *studio, EggsMaterial material);
EggsAsset studio_cube(Studio *studio, EggsMaterial material);
EggsAsset studio_ball(Studio *studio, EggsMaterial material); /* of radius 1, about the origin */

/* Pixels are 0xRRGGBBAA, and shown as squares by a material that is `nearest`. */
EggsAsset studio_image(Studio *studio, int width, int height, const uint32_t *pixels);

EggsInstance studio_instance(EggsAsset model, EggsVec3 position, EggsVec3 size);
void studio_put(Studio *studio, EggsAsset model, EggsVec3 position, EggsVec3 size);
void studio_put_floor(Studio *studio);
EggsLight studio_lamp(EggsVec3 position, float radius);
EggsLight studio_sun(EggsVec3 direction);

/* The pixel that shows a point of the world; and the point of the floor at a pixel's middle. */
const uint8_t *studio_at(const Studio *studio, EggsVec3 point);
const uint8_t *studio_pixel(const Studio *studio, int x, int y);
EggsVec3 studio_floor_point(const Studio *studio, int x, int y);

/* What a value of linear light shows as, from 0 to 255. */
float studio_shown(float linear);

#define assert_color(pixel, red, green, blue, tolerance)                                           \
    do {                                                                                           \
        assert_near((pixel)[0], red, tolerance);                                                   \
        assert_near((pixel)[1], green, tolerance);                                                 \
        assert_near((pixel)[2], blue, tolerance);                                                  \
    } while (0)

typedef struct StudioDifference {
    double mean;         /* over channels, in steps of 1/255 */
    double share_over_8; /* of pixels, in any channel */
    double brightness;   /* the mean of the last picture */
} StudioDifference;

StudioDifference studio_compare(const Studio *studio, const uint8_t *other);

#endif
