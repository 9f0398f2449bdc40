/* The life of a record and of its lists. */
#include "schema/value.h"

#include "core/array.h"
#include "core/check.h"
#include "eggs/core/hash.h"

/* Most text is empty, and shares this. */
static const char no_text[] = "";

void eggs_record_assign_text(const char **member, const char *text) {
    const char *old = *member;
    *member = text && text[0] ? eggs_copy_text(text) : no_text;
    if (old && old[0]) {
        eggs_free((char *)old);
    }
}

EggsAnyList eggs_list_load(const void *member) {
    EggsAnyList list;
    memcpy(&list, member, sizeof list);
    return list;
}

void eggs_list_store(void *member, EggsAnyList list) {
    memcpy(member, &list, sizeof list);
}

void eggs_record_init(const EggsTable *table, void *record) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        if (property->kind == EGGS_KIND_RECORD) {
            eggs_record_init(property->table, eggs_member(property, record));
            continue;
        }
        memset(eggs_member(property, record), 0, property->size);
        if (property->kind != EGGS_KIND_LIST) {
            eggs_value_store(property, record, eggs_value_default(property));
        }
    }
}

static EggsAnyList copy_list(const EggsTable *table, EggsAnyList from) {
    if (from.count == 0) {
        return (EggsAnyList){0};
    }
    EggsAnyList to = {eggs_alloc((size_t)from.count, table->size), from.count, from.count};
    for (int i = 0; i < from.count; i++) {
        eggs_record_copy(table, eggs_list_item(table, to, i), eggs_list_item(table, from, i));
    }
    return to;
}

void eggs_record_copy(const EggsTable *table, void *to, const void *from) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        void *member = eggs_member(property, to);
        const void *original = eggs_member(property, from);
        if (property->kind == EGGS_KIND_RECORD) {
            eggs_record_copy(property->table, member, original);
        } else if (property->kind == EGGS_KIND_LIST) {
            eggs_list_store(member, copy_list(property->table, eggs_list_load(original)));
        } else {
            memset(member, 0, property->size);
            eggs_value_store(property, to, eggs_value_load(property, from));
        }
    }
}

void eggs_list_clear(const EggsTable *item_table, void *member) {
    EggsAnyList list = eggs_list_load(member);
    for (int i = 0; i < list.count; i++) {
        eggs_record_free(item_table, eggs_list_item(item_table, list, i));
    }
    eggs_free(list.items);
    eggs_list_store(member, (EggsAnyList){0});
}

void eggs_record_free(const EggsTable *table, void *record) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        void *member = eggs_member(property, record);
        if (property->kind == EGGS_KIND_RECORD) {
            eggs_record_free(property->table, member);
        } else if (property->kind == EGGS_KIND_LIST) {
            eggs_list_clear(property->table, member);
        } else if (eggs_kind_is_text(property->kind)) {
            eggs_record_assign_text(member, NULL);
        }
    }
}

static bool lists_equal(const EggsTable *table, EggsAnyList a, EggsAnyList b) {
    bool equal = a.count == b.count;
    for (int i = 0; i < a.count && equal; i++) {
        equal = eggs_record_equal(table, eggs_list_item(table, a, i), eggs_list_item(table, b, i));
    }
    return equal;
}

bool eggs_record_equal(const EggsTable *table, const void *a, const void *b) {
    bool equal = true;
    for (int i = 0; i < table->count && equal; i++) {
        const EggsProperty *property = &table->properties[i];
        const void *first = eggs_member(property, a);
        const void *second = eggs_member(property, b);
        if (property->kind == EGGS_KIND_RECORD) {
            equal = eggs_record_equal(property->table, first, second);
        } else if (property->kind == EGGS_KIND_LIST) {
            equal = lists_equal(property->table, eggs_list_load(first), eggs_list_load(second));
        } else {
            equal = eggs_value_equal(eggs_value_load(property, a), eggs_value_load(property, b));
        }
    }
    return equal;
}

static uint64_t hash_value(uint64_t hash, EggsValue value) {
    if (eggs_kind_is_text(value.kind)) {
        return eggs_hash_text(hash, value.as.text);
    }
    if (eggs_kind_floats(value.kind) == 0) {
        return eggs_hash_bytes(hash, &value.as, eggs_kind_size(value.kind));
    }
    float numbers[4];
    memcpy(numbers, &value.as, sizeof numbers);
    for (int i = 0; i < eggs_kind_floats(value.kind); i++) {
        hash = eggs_hash_float(hash, numbers[i] + 0.0f); /* -0 equals 0, so they hash alike */
    }
    return hash;
}

static uint64_t hash_list(uint64_t hash, const EggsTable *table, EggsAnyList list) {
    hash = eggs_hash_int(hash, list.count);
    for (int i = 0; i < list.count; i++) {
        hash = eggs_record_hash(hash, table, eggs_list_item(table, list, i));
    }
    return hash;
}

uint64_t eggs_record_hash(uint64_t hash, const EggsTable *table, const void *record) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        const void *member = eggs_member(property, record);
        if (property->kind == EGGS_KIND_RECORD) {
            hash = eggs_record_hash(hash, property->table, member);
        } else if (property->kind == EGGS_KIND_LIST) {
            hash = hash_list(hash, property->table, eggs_list_load(member));
        } else {
            hash = hash_value(hash, eggs_value_load(property, record));
        }
    }
    return hash;
}

void *eggs_list_insert(const EggsTable *item_table, void *list, int index) {
    EggsAnyList any = eggs_list_load(list);
    EGGS_CHECK(index >= 0 && index <= any.count, "the index is outside the list");
    if (any.count >= any.capacity) {
        any.items = eggs_array_grow(any.items, &any.capacity, any.count + 1, item_table->size);
    }
    char *item = eggs_list_item(item_table, any, index);
    memmove(item + item_table->size, item, (size_t)(any.count - index) * item_table->size);
    memset(item, 0, item_table->size);
    eggs_record_init(item_table, item);
    any.count++;
    eggs_list_store(list, any);
    return item;
}

void eggs_list_remove(const EggsTable *item_table, void *list, int index) {
    EggsAnyList any = eggs_list_load(list);
    EGGS_CHECK(index >= 0 && index < any.count, "the index is outside the list");
    char *item = eggs_list_item(item_table, any, index);
    eggs_record_free(item_table, item);
    any.count--;
    memmove(item, item + item_table->size, (size_t)(any.count - index) * item_table->size);
    eggs_list_store(list, any);
}

void eggs_record_visit(const EggsTable *table, void *record, EggsKind kind,
                       EggsMemberVisitor *visit, void *user) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        void *member = eggs_member(property, record);
        if (property->kind == kind) {
            visit(user, property, member);
        } else if (property->kind == EGGS_KIND_RECORD) {
            eggs_record_visit(property->table, member, kind, visit, user);
        } else if (property->kind == EGGS_KIND_LIST) {
            EggsAnyList list = eggs_list_load(member);
            for (int item = 0; item < list.count; item++) {
                eggs_record_visit(property->table, eggs_list_item(property->table, list, item),
                                  kind, visit, user);
            }
        }
    }
}
