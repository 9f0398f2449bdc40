/* Named events. A subscriber needs only the name, so it does not matter whether the sender exists
 * yet, or still. One thread at a time. */
#ifndef EGGS_CORE_EVENTS_H
#define EGGS_CORE_EVENTS_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

typedef struct EggsEvents EggsEvents;

/* Zero is no subscription. */
typedef struct EggsSubscription {
    uint64_t id;
} EggsSubscription;

/* All of it lasts for the handler's call. The sender documents what `data` points to. */
typedef struct EggsEvent {
    const char *name;
    const void *data;
    size_t size;
} EggsEvent;

typedef void EggsEventHandler(void *user, const EggsEvent *event);

EggsEvents *eggs_events_create(void);
void eggs_events_destroy(EggsEvents *events);

/* Calls `handler` for every later event of this name. The name is copied. */
EggsSubscription eggs_events_subscribe(EggsEvents *events, const char *name,
                                       EggsEventHandler *handler, void *user);

/* Returns false if the subscription has already ended. */
bool eggs_events_unsubscribe(EggsEvents *events, EggsSubscription subscription);

/* Calls the name's handlers now, in the order in which they subscribed. A handler may send,
 * subscribe and unsubscribe; one that subscribes during an event does not get that event. */
void eggs_events_send(EggsEvents *events, const char *name, const void *data, size_t size);

EGGS_END_C

#endif
