/* Node types and short cuts for the tests of scenes. */
#ifndef TESTS_SCENE_SAMPLE_TYPES_H
#define TESTS_SCENE_SAMPLE_TYPES_H

#include "eggs/scene.h"

typedef struct Lamp {
    EggsColor color;
    float radius;
    float cone;
    const char *model;
    const char *future_model;
    const char *target;
} Lamp;

typedef struct Wall {
    float height;
    EGGS_LIST(EggsVec2) points;
} Wall;

/* GroupNode, LampNode and WallNode, in a registry that lasts for the program. */
const EggsNodeTypes *sample_types(void);

#define SCENE_START "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Scene Version=\"1\">\n"
#define SCENE(body) SCENE_START body "</Scene>\n"

/* These fail the test where the engine fails, and log to the test's log. */
EggsScene *sample_read(const char *text);
EggsScene *sample_expand(const char *path, const char *content_folder);
const char *sample_write(const EggsScene *scene);
const char *sample_format(const char *text);
EggsNode *sample_find(const EggsScene *scene, const char *path);

/* The error of a scene that must not load. */
EggsError sample_refusal(const char *text);

#endif
