/* What the editor draws over the picture: lines, handles and labels at places in the world, a
 * steady number of pixels wide. It fills a batch, and so needs no GPU. */
#ifndef BACON_SKETCH_H
#define BACON_SKETCH_H

#include "eggs/render/draw_list.h"
#include "eggs/sprite.h"
#include "tools/camera.h"

#define COLOR_SELECTED eggs_color(1, 0.62f, 0.15f, 1)
#define COLOR_DESCENDANT eggs_color(0.35f, 0.75f, 1, 0.9f)
#define COLOR_WRONG eggs_color(1, 0.25f, 0.25f, 1)
#define COLOR_PREVIEW eggs_color(0.45f, 1, 0.55f, 1)
#define COLOR_HOT eggs_color(1, 0.95f, 0.4f, 1)
#define COLOR_PLAIN eggs_color(0.92f, 0.93f, 0.96f, 1)
#define COLOR_SHADE eggs_color(0.06f, 0.06f, 0.08f, 0.8f)

enum { SKETCH_MOST_CAPTIONS = 128 };

typedef struct Sketch {
    EggsBatch *batch;   /* in the viewport's pixels */
    EggsDrawList *list; /* for what solid things should hide */
    const Camera *camera;
    EggsMat4 clip;
    EggsColor color; /* these two are the pen */
    float width;
    EggsBox2 captions[SKETCH_MOST_CAPTIONS];
    int caption_count;
} Sketch;

Sketch sketch_begin(EggsBatch *batch, EggsDrawList *list, const Camera *camera);
void sketch_pen(Sketch *sketch, EggsColor color, float width);
EggsColor axis_color(int axis);

/* False out of sight. */
bool sketch_project(const Sketch *sketch, EggsVec3 point, EggsVec2 *pixel);

void sketch_line(Sketch *sketch, EggsVec3 from, EggsVec3 to);
void sketch_arrow(Sketch *sketch, EggsVec3 from, EggsVec3 to);
void sketch_box(Sketch *sketch, EggsBox3 box, EggsMat4 matrix);
void sketch_circle(Sketch *sketch, EggsVec3 center, EggsVec3 normal, float radius);

/* Closed, at a height in the matrix's space. */
void sketch_outline(Sketch *sketch, const EggsVec2 *points, int count, float height,
                    EggsMat4 matrix);

/* A disc with a dark rim, whose radius is in pixels. */
void sketch_dot(Sketch *sketch, EggsVec3 center, float radius);

/* Centred on a pixel, and on a point of the world. */
void sketch_text(Sketch *sketch, EggsVec2 pixel, const char *text, float size);
void sketch_label(Sketch *sketch, EggsVec3 point, const char *text);

/* Small text that is left out where it would cover an earlier caption. */
void sketch_caption(Sketch *sketch, EggsVec2 pixel, const char *text);

/* A point of the circle that sketch_circle draws. */
EggsVec3 circle_point(EggsVec3 center, EggsVec3 normal, float radius, float angle);

#endif
