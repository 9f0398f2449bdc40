#include "support/test.h"

typedef struct Listener {
    EggsEvents *events;
    EggsSubscription victim;
    int sum;
} Listener;

static void add_up(void *user, const EggsEvent *event) {
    ((Listener *)user)->sum += *(const int *)event->data;
}

static void swap_victim(void *user, const EggsEvent *event) {
    Listener *listener = user;
    eggs_events_unsubscribe(listener->events, listener->victim);
    listener->victim = eggs_events_subscribe(listener->events, event->name, add_up, listener);
}

TEST(subscribers_need_no_sender_and_senders_no_subscriber) {
    Listener listener = {eggs_events_create()};
    int value = 5;
    eggs_events_send(listener.events, "door", &value, sizeof value);
    EggsSubscription subscription =
        eggs_events_subscribe(listener.events, "door", add_up, &listener);
    eggs_events_send(listener.events, "door", &value, sizeof value);
    eggs_events_send(listener.events, "other", &value, sizeof value);
    assert_true(eggs_events_unsubscribe(listener.events, subscription));
    assert_false(eggs_events_unsubscribe(listener.events, subscription));
    assert_false(eggs_events_unsubscribe(listener.events, (EggsSubscription){0}));
    eggs_events_send(listener.events, "door", &value, sizeof value);
    assert_int_equal(listener.sum, 5);
    eggs_events_destroy(listener.events);
}

TEST(changes_made_during_an_event_spare_it_from_both_handlers) {
    Listener listener = {eggs_events_create()};
    eggs_events_subscribe(listener.events, "door", swap_victim, &listener);
    listener.victim = eggs_events_subscribe(listener.events, "door", add_up, &listener);
    for (int value = 1; value < 50; value++) {
        eggs_events_send(listener.events, "door", &value, sizeof value);
    }
    assert_int_equal(listener.sum, 0);
    eggs_events_destroy(listener.events);
}
