#include "core/slots.h"

#include "core/check.h"

uint32_t eggs_slots_take(EggsSlots *slots, uint32_t *generation) {
    uint32_t index = (uint32_t)slots->generations.count;
    if (slots->unused.count > 0) {
        index = slots->unused.items[--slots->unused.count];
    } else {
        EGGS_ARRAY_PUSH(&slots->generations, 0);
        /* So that releasing never allocates. */
        EGGS_ARRAY_RESERVE(&slots->unused, slots->generations.count);
    }
    *generation = ++slots->generations.items[index];
    return index;
}

void eggs_slots_release(EggsSlots *slots, uint32_t index) {
    EGGS_CHECK(eggs_slots_used(slots, index), "the slot is not in use");
    slots->generations.items[index]++;
    EGGS_ARRAY_PUSH(&slots->unused, index);
}

void eggs_slots_free(EggsSlots *slots) {
    EGGS_ARRAY_FREE(&slots->generations);
    EGGS_ARRAY_FREE(&slots->unused);
}
