/* Which device belongs to which player. */
#ifndef EGGS_INPUT_SEATS_H
#define EGGS_INPUT_SEATS_H

#include "eggs/input/frame.h"
#include "platform/event.h"

/* A device is a scheme's number for the keys and the mouse, and EGGS_SCHEME_PAD + n for pad n. */
#define EGGS_DEVICE_COUNT (EGGS_SCHEME_PAD + EGGS_MAX_PADS)
#define EGGS_NOBODY (-1)

typedef struct EggsSeat {
    bool joined;
    bool pad_lost;
    bool misses_pad; /* it had the pad of `identity`, in use or not */
    uint64_t identity;
    int last_device;
} EggsSeat;

typedef enum EggsSeating {
    EGGS_SEATING_DEALT, /* devices are dealt out as they appear */
    EGGS_SEATING_LOBBY, /* they join */
    EGGS_SEATING_CHOSEN /* they have joined, and others stay out */
} EggsSeating;

typedef struct EggsSeats {
    EggsSeat seats[EGGS_MAX_PLAYERS];
    int owners[EGGS_DEVICE_COUNT];
    bool plugged[EGGS_MAX_PADS];
    uint64_t identities[EGGS_MAX_PADS];
    EggsSeating seating;
    bool mouse_plays_alone;
} EggsSeats;

static inline EggsScheme eggs_device_scheme(int device) {
    return device < EGGS_SCHEME_PAD ? (EggsScheme)device : EGGS_SCHEME_PAD;
}

void eggs_seats_deal(EggsSeats *seats, int players);
void eggs_seats_open_lobby(EggsSeats *seats, bool mouse_plays_alone);
void eggs_seats_close_lobby(EggsSeats *seats);

void eggs_seats_add_pad(EggsSeats *seats, int pad, uint64_t identity);
void eggs_seats_remove_pad(EggsSeats *seats, int pad);

/* A device with no owner asks for a seat: an empty one in a lobby, and otherwise that of a player
 * with nothing to play on. Returns whether it got one. */
bool eggs_seats_join(EggsSeats *seats, int device);

/* In a lobby, empties the seat of this pad, or with EGGS_NOBODY the last one at the keyboard.
 * Returns whether there was one. */
bool eggs_seats_leave(EggsSeats *seats, int device);

/* Its owner has pressed something on the device. */
void eggs_seats_note_use(EggsSeats *seats, int device);

#endif
