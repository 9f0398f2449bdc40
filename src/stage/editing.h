/* Staging a scene that is being edited, one node at a time, so that an edit costs the same however
 * large the scene is. The stage should be lenient: a node that fails is logged and does nothing. */
#ifndef EGGS_STAGE_EDITING_H
#define EGGS_STAGE_EDITING_H

#include "eggs/stage.h"

/* An awake actor for this node alone, which must outlive it. With no `parent` it is a root, in
 * `tileset`, which may be NULL. */
EggsActor eggs_actor_add(EggsStage *stage, const EggsNode *node, EggsActor parent,
                         const EggsTilesetInfo *tileset);

/* Takes in its node's properties. An actor that had failed is tried again. */
void eggs_actor_take_properties(EggsStage *stage, EggsActor actor);

/* Jumps to its node's transform. Unlike eggs_actor_set_transform, this is never refused: what
 * cannot be there does nothing until it is moved again. */
void eggs_actor_take_transform(EggsStage *stage, EggsActor actor);

/* What it gave to eggs_actor_set_bounds, or an empty box. */
EggsBox3 eggs_actor_bounds(const EggsStage *stage, EggsActor actor);

/* Calls an awake actor's `outline` hook, if it has one. */
void eggs_actor_draw_outline(EggsStage *stage, EggsActor actor, EggsDrawList *list,
                             const EggsLineStyle *style, bool selected);

#endif
