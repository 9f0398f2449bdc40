/* All that one frame shows in 3D. It needs no GPU, copies what it is given, and holds no references
 * to assets: what has a stale handle, or a number that is not finite, is not drawn. Filling it as
 * it was filled before allocates nothing. One thread at a time. */
#ifndef EGGS_RENDER_DRAW_LIST_H
#define EGGS_RENDER_DRAW_LIST_H

#include "eggs/camera/view.h"
#include "eggs/render/environment.h"
#include "eggs/render/instance.h"
#include "eggs/render/light.h"

EGGS_BEGIN_C

#define EGGS_MAX_FOCUSES 4
#define EGGS_MAX_HAZES 16

typedef struct EggsDrawList EggsDrawList;

EggsDrawList *eggs_draw_list_create(void);
void eggs_draw_list_destroy(EggsDrawList *list);

/* Empties it and gives it the default environment. `seconds` is the time that the frame shows, for
 * flicker, animated textures and shaders. */
void eggs_draw_list_begin(EggsDrawList *list, double seconds);

/* Adds a view and returns its index, or -1 if there are EGGS_MAX_VIEWS already. With no view, a
 * frame is the background colour and what is drawn over it in 2D. */
int eggs_draw_view(EggsDrawList *list, const EggsView *view);

/* Keeps a ball, such as a player, in sight of that view: what has a style that fades is seen
 * through where it would hide it. Those past EGGS_MAX_FOCUSES for one view are ignored. */
void eggs_draw_focus(EggsDrawList *list, int view, EggsVec3 center, float radius);

/* The last one counts. */
void eggs_draw_environment(EggsDrawList *list, const EggsEnvironment *environment);

void eggs_draw_light(EggsDrawList *list, const EggsLight *light);

/* A closed outline, in either winding, that stops point and spot lights up to the height `top`.
 * Two points make a thin wall. A light that lies inside the outline ignores it. `transform` may be
 * NULL; otherwise the points, at height 0, and `top` are in its space. */
void eggs_draw_blocker(EggsDrawList *list, const EggsVec2 *points, int count, float top,
                       const EggsMat4 *transform);

void eggs_draw_model(EggsDrawList *list, const EggsInstance *instance);
void eggs_draw_models(EggsDrawList *list, const EggsInstances *instances);

/* A ball of hot air, through which things waver; a strength of 1 is a bonfire's. Each view shows
 * the EGGS_MAX_HAZES that are largest in it. */
void eggs_draw_haze(EggsDrawList *list, EggsVec3 center, float radius, float strength);

/* A game's own post pass, from eggs_shader_load. Passes run on each view in the order given, before
 * bloom and tone mapping. `parameters` is NULL or two vectors. */
void eggs_draw_post_pass(EggsDrawList *list, EggsAsset shader, const EggsVec4 *parameters);

/* What it holds so far. Pointers last until it is next changed; a view out of range is NULL. */
double eggs_draw_list_seconds(const EggsDrawList *list);
int eggs_draw_list_view_count(const EggsDrawList *list);
const EggsView *eggs_draw_list_view(const EggsDrawList *list, int index);
const EggsEnvironment *eggs_draw_list_environment(const EggsDrawList *list);
int eggs_draw_list_light_count(const EggsDrawList *list);
int eggs_draw_list_instance_count(const EggsDrawList *list);

/* A box around its terrains and posed models, for framing them; empty if there are none. It moves
 * the vertices of each posed instance, so it is too slow for every frame. */
EggsBox3 eggs_draw_list_bounds(const EggsDrawList *list, const EggsContent *content);

EGGS_END_C

#endif
