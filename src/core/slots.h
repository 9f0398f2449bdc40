/* The bookkeeping behind handles. A public handle is a struct of an index and a generation; the
 * owner keeps its objects in arrays by that index. Generation 0 is never live, so a zeroed handle
 * is "none". Zeroed memory is an empty pool. */
#ifndef EGGS_CORE_SLOTS_H
#define EGGS_CORE_SLOTS_H

#include "core/array.h"

typedef struct EggsSlots {
    EGGS_ARRAY(uint32_t) generations; /* odd while the slot is in use */
    EGGS_ARRAY(uint32_t) unused;
} EggsSlots;

/* Returns the index: the one released last, or else a new one. */
uint32_t eggs_slots_take(EggsSlots *slots, uint32_t *generation);
void eggs_slots_release(EggsSlots *slots, uint32_t index);
void eggs_slots_free(EggsSlots *slots);

static inline bool eggs_slots_used(const EggsSlots *slots, uint32_t index) {
    return index < (uint32_t)slots->generations.count && (slots->generations.items[index] & 1);
}

static inline bool eggs_slots_live(const EggsSlots *slots, uint32_t index, uint32_t generation) {
    return eggs_slots_used(slots, index) && slots->generations.items[index] == generation;
}

#endif
