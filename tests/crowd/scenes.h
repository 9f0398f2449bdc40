/* Random crowds, and the plain geometry that the tests hold them to. */
#ifndef TESTS_CROWD_SCENES_H
#define TESTS_CROWD_SCENES_H

#include "eggs/crowd.h"
#include "support/test.h"

EggsCrowd *make_crowd(void);
void step_ticks(EggsCrowd *crowd, int ticks);

EggsBody add_circle(EggsCrowd *crowd, float x, float y, float radius, float mass);
EggsCrowdPolygon add_outline(EggsCrowd *crowd, const EggsVec2 *points, int count, bool hollow);
EggsCrowdPolygon add_box(EggsCrowd *crowd, float left, float top, float right, float bottom);
EggsBodyDesc body_desc(const EggsCrowd *crowd, EggsBody body);

EggsVec2 random_point(EggsRandom *random, EggsVec2 center, float spread);

/* Of any size, mass, layer and kind; and a concave star in either winding. */
EggsBody add_random_body(EggsCrowd *crowd, EggsRandom *random, EggsVec2 center, float spread);
EggsCrowdPolygon add_random_star(EggsCrowd *crowd, EggsRandom *random, EggsVec2 center,
                                 float spread);

/* Adds, removes, moves, resizes or switches something. */
void change_at_random(EggsCrowd *crowd, EggsRandom *random, EggsVec2 center, float spread);

double distance_to_segment(EggsVec2 point, EggsVec2 a, EggsVec2 b);
double distance_to_outline(const EggsCrowd *crowd, EggsCrowdPolygon polygon, EggsVec2 point);

/* By the angles that the edges subtend. */
bool inside_outline(const EggsCrowd *crowd, EggsCrowdPolygon polygon, EggsVec2 point);

#endif
