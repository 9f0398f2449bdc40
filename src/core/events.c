#include "eggs/core/events.h"

#include "core/array.h"
#include "core/map.h"

typedef struct Subscriber {
    uint32_t serial;
    EggsEventHandler *handler; /* NULL once it has unsubscribed */
    void *user;
} Subscriber;

typedef EGGS_ARRAY(Subscriber) Channel;

struct EggsEvents {
    EGGS_ARRAY(Channel) channels;
    EggsMap channel_by_name;
    uint32_t last_serial;
    int sending; /* while above zero, subscribers keep their places */
};

EggsEvents *eggs_events_create(void) {
    return EGGS_NEW(EggsEvents, 1);
}

void eggs_events_destroy(EggsEvents *events) {
    if (!events) {
        return;
    }
    for (int i = 0; i < events->channels.count; i++) {
        EGGS_ARRAY_FREE(&events->channels.items[i]);
    }
    EGGS_ARRAY_FREE(&events->channels);
    eggs_map_free(&events->channel_by_name);
    eggs_free(events);
}

static void drop_unsubscribed(Channel *channel) {
    int kept = 0;
    for (int i = 0; i < channel->count; i++) {
        if (channel->items[i].handler) {
            channel->items[kept++] = channel->items[i];
        }
    }
    channel->count = kept;
}

EggsSubscription eggs_events_subscribe(EggsEvents *events, const char *name,
                                       EggsEventHandler *handler, void *user) {
    int index = eggs_map_get_text(&events->channel_by_name, name);
    if (index == EGGS_MAP_ABSENT) {
        index = events->channels.count;
        EGGS_ARRAY_PUSH(&events->channels, (Channel){0});
        eggs_map_set_text(&events->channel_by_name, name, index);
    }
    Channel *channel = &events->channels.items[index];
    if (!events->sending && channel->count == channel->capacity) {
        drop_unsubscribed(channel);
    }
    EGGS_ARRAY_PUSH(channel, (Subscriber){++events->last_serial, handler, user});
    return (EggsSubscription){(uint64_t)index << 32 | events->last_serial};
}

bool eggs_events_unsubscribe(EggsEvents *events, EggsSubscription subscription) {
    uint64_t index = subscription.id >> 32;
    if (index >= (uint64_t)events->channels.count) {
        return false;
    }
    Channel *channel = &events->channels.items[index];
    for (int i = 0; i < channel->count; i++) {
        Subscriber *subscriber = &channel->items[i];
        if (subscriber->handler && subscriber->serial == (uint32_t)subscription.id) {
            subscriber->handler = NULL;
            return true;
        }
    }
    return false;
}

void eggs_events_send(EggsEvents *events, const char *name, const void *data, size_t size) {
    int index = eggs_map_get_text(&events->channel_by_name, name);
    if (index == EGGS_MAP_ABSENT) {
        return;
    }
    const EggsEvent event = {name, data, size};
    int count = events->channels.items[index].count;
    events->sending++;
    for (int i = 0; i < count; i++) {
        /* Looked up afresh, because a handler may have grown either array. */
        Subscriber subscriber = events->channels.items[index].items[i];
        if (subscriber.handler) {
            subscriber.handler(subscriber.user, &event);
        }
    }
    events->sending--;
}
