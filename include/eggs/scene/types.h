/* Node types, and the registry that scenes are read against. */
#ifndef EGGS_SCENE_TYPES_H
#define EGGS_SCENE_TYPES_H

#include "eggs/schema.h"

EGGS_BEGIN_C

/* While the preview `name` is on, the editor shows the value of `with` in place of `property`. */
typedef struct EggsNodePreview {
    const char *name;
    const char *property;
    const char *with;
} EggsNodePreview;

/* The registry copies this struct, but not what it points to. */
typedef struct EggsNodeType {
    uint32_t from_defaults;
    const char *name; /* its element: "PointLightNode" */
    const char *help;
    const EggsTable *table;     /* its own properties; NULL for none */
    const char *model_property; /* the asset property that the editor draws as a model, or NULL */
    const char *icon_property;  /* the asset property that it draws as an icon, or NULL */
    const char *icon;           /* failing those, a word for one of the editor's icons, or NULL */
    const EggsNodePreview *previews;
    int preview_count;
    const struct EggsNodeHooks *hooks; /* see eggs/stage/hooks.h; scenes never look at it */
} EggsNodeType;

typedef struct EggsNodeTypes EggsNodeTypes;

EggsNodeType eggs_node_type_defaults(void);

/* A registry that knows only SceneNode. It must outlive its scenes. Any number of threads may read
 * it while none adds. */
EggsNodeTypes *eggs_node_types_create(void);
void eggs_node_types_destroy(EggsNodeTypes *types);

/* Returns the registry's copy, which lasts as long as it does and whose table is never NULL. Fails
 * if the name is taken, the table is unsound, or it has a property that every node has. */
const EggsNodeType *eggs_node_types_add(EggsNodeTypes *types, const EggsNodeType *type,
                                        EggsError *error);

/* By name in any letter case, or NULL; and in the order in which they were added. */
const EggsNodeType *eggs_node_types_find(const EggsNodeTypes *types, const char *name);
int eggs_node_types_count(const EggsNodeTypes *types);
const EggsNodeType *eggs_node_types_at(const EggsNodeTypes *types, int index);

/* The JSON of --describe-types for the types from index `first` on, in `arena`. */
const char *eggs_node_types_describe(const EggsNodeTypes *types, int first, EggsArena *arena);

/* The one built-in type, which links another scene:
 *
 *     <SceneNode Name="desk" Scene="props/desk.xml">
 *       <Override Node="lamp" Property="Color" Value="1 0 0"/>
 *     </SceneNode>
 */
#define EGGS_SCENE_NODE "SceneNode"

typedef struct EggsOverride {
    const char *node;
    const char *property;
    const char *value;
} EggsOverride;

typedef struct EggsSceneLink {
    const char *scene;
    EGGS_LIST(EggsOverride) overrides;
} EggsSceneLink;

extern const EggsTable eggs_override_table;

EGGS_END_C

#endif
