/* A table describes the members of a plain struct once, for files, the editor, scripts and the
 * docs.
 *
 *     typedef struct Lamp {
 *         float radius;
 *         const char *model;
 *         EGGS_LIST(EggsVec2) points;
 *     } Lamp;
 *
 *     static const EggsProperty lamp_properties[] = {
 *         {EGGS_PROPERTY(Lamp, radius, FLOAT), "Radius", "6", "Its reach.", .low = 0, .high = 100},
 *         {EGGS_PROPERTY(Lamp, model, ASSET), "Model", "", "Its look.", .asset = "model"},
 *         {EGGS_PROPERTY(Lamp, points, LIST), "Point", "", "Rail.", .table = &eggs_point_table},
 *     };
 *     static const EggsTable lamp_table = {EGGS_TABLE(Lamp, lamp_properties), "Lamp"};
 *
 * Nothing copies a table or its text, so it must outlive its users: make it static. */
#ifndef EGGS_SCHEMA_TABLE_H
#define EGGS_SCHEMA_TABLE_H

#include "eggs/core/error.h"

EGGS_BEGIN_C

/* Each kind, with the type of its member. */
typedef enum EggsKind {
    EGGS_KIND_BOOL,     /* bool */
    EGGS_KIND_INT,      /* int */
    EGGS_KIND_SEED,     /* uint64_t */
    EGGS_KIND_FLOAT,    /* float */
    EGGS_KIND_ANGLE,    /* float radians; degrees in text, the default and the range included */
    EGGS_KIND_VEC2,     /* EggsVec2 */
    EGGS_KIND_VEC3,     /* EggsVec3 */
    EGGS_KIND_VEC4,     /* EggsVec4 */
    EGGS_KIND_ROTATION, /* EggsQuat; in text, "x y z w" or degrees about X, Y and Z */
    EGGS_KIND_COLOR,    /* EggsColor; in text, "r g b", "r g b a" or "#rrggbb" */
    EGGS_KIND_CHOICE,   /* int or an enum: the place of a word in `choices` */
    EGGS_KIND_TEXT,     /* const char *, UTF-8, which the struct owns */
    EGGS_KIND_ASSET,    /* the same, naming a file; empty for none */
    EGGS_KIND_NODE,     /* the same, naming a node by its Id or path; empty for none */
    EGGS_KIND_RECORD,   /* a struct that `table` describes; one child element in a file */
    EGGS_KIND_LIST      /* an EGGS_LIST of such structs, at first empty; a child element each */
} EggsKind;

/* A list that its struct owns. Read it freely; resize it with eggs_list_insert and _remove. */
#define EGGS_LIST(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

typedef struct EggsTable EggsTable;

/* An element of a data file that is being migrated: see eggs/schema/data.h. */
typedef struct EggsElement EggsElement;

typedef struct EggsProperty {
    EggsKind kind; /* these three come from EGGS_PROPERTY */
    size_t offset;
    size_t size;

    const char *name;    /* letters, digits and '_'; files may use any letter case */
    const char *initial; /* the default, as in a file; NULL or "" is zero, empty or no rotation */
    const char *help;    /* a sentence for the editor and the docs */

    /* The range of a number, or of each number in a vector. Both zero is any finite number, or 0 to
     * 1 for a colour. For one open end, use HUGE_VAL. */
    double low, high;
    const char *choices;    /* for a choice: "low|medium|high" */
    const char *asset;      /* for an asset: "model", "texture", "sound", "scene", "font"... */
    const EggsTable *table; /* for a record or a list */
    bool always_saved;      /* even at its default */
} EggsProperty;

/* Rewrites a data file of version `from` as one of version `from + 1`, in memory. */
typedef bool EggsMigration(EggsElement *root, int from, EggsError *error);

struct EggsTable {
    size_t size; /* these three come from EGGS_TABLE */
    const EggsProperty *properties;
    int count;

    /* The rest matters only for a table that describes a whole data file. */
    const char *name;       /* of the root element */
    int version;            /* of the format; 0 means 1 */
    EggsMigration *migrate; /* NULL if older versions read as they are */
};

#define EGGS_PROPERTY(type, member, kind)                                                          \
    EGGS_KIND_##kind, offsetof(type, member), sizeof(__typeof__(((type *)0)->member))
#define EGGS_TABLE(type, properties) sizeof(type), properties, EGGS_COUNT(properties)

/* Describes an EggsVec2 as <Point Position="x z"/>, for lists of points. */
extern const EggsTable eggs_point_table;

/* The property of this name, in any letter case, or NULL. */
const EggsProperty *eggs_table_find(const EggsTable *table, const char *name);

/* Fails if a member does not have its kind's size, a name is used twice, a default does not read or
 * is out of range, and so on. Loading a data file and registering a node type call this. */
bool eggs_table_check(const EggsTable *table, EggsError *error);

/* "bool", "int", "seed", "float", "angle", "vec2" and so on. */
const char *eggs_kind_name(EggsKind kind);

EGGS_END_C

#endif
