/* The kinds of document that File > New makes. The window builds each one's form from its table. */
#ifndef BACON_TEMPLATES_H
#define BACON_TEMPLATES_H

#include "document/document.h"

typedef struct Template {
    const char *title; /* "Tile" */
    const char *key;   /* as GTK spells it, or NULL */
    const EggsTable *form;
    /* Makes the files from a record of `form` and opens the result. Assets in the record are named
     * from the workspace's folder. */
    Document *(*create)(Workspace *workspace, const void *form, EggsError *error);
} Template;

#define TEMPLATE(name) extern const Template name##_template;
#include "document/templates.def"
#undef TEMPLATE

/* NULL past the last. */
const Template *template_at(int index);

/* An empty scene that would be saved as NAME.xml in `folder`, which is made. Fails if the name is
 * unfit or taken. */
EggsScene *template_start(Workspace *workspace, const char *folder, const char *name,
                          EggsError *error);

/* Saves that scene, destroys it, and opens the file. */
Document *template_finish(Workspace *workspace, EggsScene *scene, EggsError *error);

/* Sets an asset property from a form's reference, which may be empty. */
void template_set_asset(const Workspace *workspace, EggsNode *node, const char *property,
                        const char *reference);

/* Makes a project, with an empty content folder, in a folder that has none. */
bool project_create(const char *folder, const char *title, EggsError *error);

/* level_preview.c */

typedef struct LevelForm {
    const char *tileset;
    uint64_t seed;
    int tiles;
} LevelForm;

extern const EggsTable level_form_table;

/* An untitled scene with a link to the tile at each place of a generated level. */
Document *level_preview_create(Workspace *workspace, const LevelForm *form, EggsError *error);

#endif
