/* A record is a struct that a table describes. It owns its text and its lists. These functions
 * touch only the members that the table names, and all accept a zeroed record. */
#ifndef EGGS_SCHEMA_RECORD_H
#define EGGS_SCHEMA_RECORD_H

#include "eggs/core/arena.h"
#include "eggs/core/transform.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

/* Gives every property its default, without freeing what was there. Text is then never NULL. */
void eggs_record_init(const EggsTable *table, void *record);

/* Makes `to` a deep copy of `from`, without freeing what was there. */
void eggs_record_copy(const EggsTable *table, void *to, const void *from);

/* Frees the text and the lists and leaves them empty. It does not free `record` itself. */
void eggs_record_free(const EggsTable *table, void *record);

bool eggs_record_equal(const EggsTable *table, const void *a, const void *b);
uint64_t eggs_record_hash(uint64_t hash, const EggsTable *table, const void *record);

/* Replaces a text member with a copy of `text`. Never assign a literal to one. */
void eggs_record_assign_text(const char **member, const char *text);

/* Inserts an item with its defaults before `index`, or at the end if that is the count, and returns
 * it. `list` is the address of an EGGS_LIST; its items may move. */
void *eggs_list_insert(const EggsTable *item_table, void *list, int index);
void eggs_list_remove(const EggsTable *item_table, void *list, int index);

/* The value of one property. Text is borrowed from the record or the caller. */
typedef struct EggsValue {
    EggsKind kind;
    union {
        EggsVec4 vec4;
        EggsVec3 vec3;
        EggsVec2 vec2;
        EggsQuat rotation;
        EggsColor color;
        bool boolean;
        int integer; /* also a choice's place, and a list's count */
        uint64_t seed;
        float number;     /* also an angle, in radians */
        const char *text; /* also an asset or a node */
    } as;
} EggsValue;

/* Below, `name` is a property's name in any letter case, or a way into records and lists, counted
 * from 0: "Shadow.Size", "Point[2].Position". An unknown name is an error that suggests a near one.
 *
 * Setting checks the kind and the range, and on failure changes nothing. An int may be given for a
 * float, a float for an angle, and text for an asset, a node or a choice. Setting a list's count
 * drops items from its end or adds default ones. */
bool eggs_record_get(const EggsTable *table, const void *record, const char *name, EggsValue *value,
                     EggsError *error);
bool eggs_record_set(const EggsTable *table, void *record, const char *name, EggsValue value,
                     EggsError *error);

/* The same with text as a file has it; what is got lives in `arena`, and is NULL on failure. A list
 * whose items have one property made of numbers is "0 0; 1 0; 1 1"; other lists and records have no
 * text. */
const char *eggs_record_get_text(const EggsTable *table, const void *record, const char *name,
                                 EggsArena *arena, EggsError *error);
bool eggs_record_set_text(const EggsTable *table, void *record, const char *name, const char *text,
                          EggsError *error);

EGGS_END_C

#endif
