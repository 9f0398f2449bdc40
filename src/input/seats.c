#include "input/seats.h"

static int count_players(const EggsSeats *seats) {
    int count = 0;
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        count += seats->seats[player].joined;
    }
    return count;
}

static bool owns_any(const EggsSeats *seats, int player, int first_device) {
    for (int device = first_device; device < EGGS_DEVICE_COUNT; device++) {
        if (seats->owners[device] == player) {
            return true;
        }
    }
    return false;
}

static void empty_all(EggsSeats *seats) {
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        seats->seats[player] = (EggsSeat){0};
    }
    for (int device = 0; device < EGGS_DEVICE_COUNT; device++) {
        seats->owners[device] = EGGS_NOBODY;
    }
}

static void empty_seat(EggsSeats *seats, int player) {
    seats->seats[player] = (EggsSeat){0};
    for (int device = 0; device < EGGS_DEVICE_COUNT; device++) {
        if (seats->owners[device] == player) {
            seats->owners[device] = EGGS_NOBODY;
        }
    }
}

/* Makes the device the one that the player plays with. */
static void seat_device(EggsSeats *seats, int player, int device) {
    seats->owners[device] = player;
    seats->seats[player] = (EggsSeat){.joined = true, .last_device = device};
}

static int find_stranded_player(const EggsSeats *seats) {
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        if (seats->seats[player].pad_lost) {
            return player;
        }
    }
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        if (seats->seats[player].joined && !owns_any(seats, player, 0)) {
            return player;
        }
    }
    return EGGS_NOBODY;
}

/* Of two pads that cannot be told apart, the one that returns goes to a player who is waiting. */
static int find_former_owner(const EggsSeats *seats, uint64_t identity) {
    int found = EGGS_NOBODY;
    for (int player = EGGS_MAX_PLAYERS - 1; player >= 0; player--) {
        const EggsSeat *seat = &seats->seats[player];
        if (seat->misses_pad && seat->identity == identity &&
            (found == EGGS_NOBODY || seat->pad_lost)) {
            found = player;
        }
    }
    return found;
}

/* The second keys are the more cramped, so their player is served before the first. */
static int find_player_for_spare_pad(const EggsSeats *seats) {
    int players = count_players(seats);
    for (int player = players - 1; player >= 0; player--) {
        if (players == 1 || !owns_any(seats, player, EGGS_SCHEME_PAD)) {
            return player;
        }
    }
    return EGGS_NOBODY;
}

static void place_pad(EggsSeats *seats, int pad) {
    int device = EGGS_SCHEME_PAD + pad;
    int player = find_former_owner(seats, seats->identities[pad]);
    if (player != EGGS_NOBODY && !seats->seats[player].pad_lost) {
        seats->seats[player].misses_pad = false;
        seats->owners[device] = player;
        return;
    }
    player = player == EGGS_NOBODY ? find_stranded_player(seats) : player;
    if (player != EGGS_NOBODY) {
        seat_device(seats, player, device);
    } else if (seats->seating == EGGS_SEATING_DEALT) {
        seats->owners[device] = find_player_for_spare_pad(seats);
    }
}

void eggs_seats_deal(EggsSeats *seats, int players) {
    empty_all(seats);
    seats->seating = EGGS_SEATING_DEALT;
    for (int player = 0; player < players; player++) {
        seats->seats[player] = (EggsSeat){.joined = true, .last_device = EGGS_SCHEME_PAD};
    }
    seat_device(seats, players > 1 ? 1 : 0, EGGS_SCHEME_KEYS_2);
    seat_device(seats, 0, EGGS_SCHEME_KEYS_1);
    seats->owners[EGGS_SCHEME_MOUSE] = 0;
    for (int pad = 0; pad < EGGS_MAX_PADS; pad++) {
        if (seats->plugged[pad]) {
            place_pad(seats, pad);
        }
    }
}

void eggs_seats_open_lobby(EggsSeats *seats, bool mouse_plays_alone) {
    empty_all(seats);
    seats->seating = EGGS_SEATING_LOBBY;
    seats->mouse_plays_alone = mouse_plays_alone;
}

static void move_seat(EggsSeats *seats, int from, int to) {
    seats->seats[to] = seats->seats[from];
    seats->seats[from] = (EggsSeat){0};
    for (int device = 0; device < EGGS_DEVICE_COUNT; device++) {
        if (seats->owners[device] == from) {
            seats->owners[device] = to;
        }
    }
}

void eggs_seats_close_lobby(EggsSeats *seats) {
    if (seats->seating != EGGS_SEATING_LOBBY) {
        return;
    }
    seats->seating = EGGS_SEATING_CHOSEN;
    int players = 0;
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        if (!seats->seats[player].joined) {
            continue;
        }
        if (player != players) {
            move_seat(seats, player, players);
        }
        players++;
    }
    if (players <= 1) {
        int last_device = seats->seats[0].last_device;
        eggs_seats_deal(seats, 1);
        seats->seats[0].last_device = last_device;
    }
}

void eggs_seats_add_pad(EggsSeats *seats, int pad, uint64_t identity) {
    eggs_seats_remove_pad(seats, pad);
    seats->plugged[pad] = true;
    seats->identities[pad] = identity;
    place_pad(seats, pad);
}

void eggs_seats_remove_pad(EggsSeats *seats, int pad) {
    int device = EGGS_SCHEME_PAD + pad;
    int player = seats->owners[device];
    seats->plugged[pad] = false;
    if (player == EGGS_NOBODY || eggs_seats_leave(seats, device)) {
        return;
    }
    EggsSeat *seat = &seats->seats[player];
    seats->owners[device] = EGGS_NOBODY;
    seat->pad_lost = seat->pad_lost || seat->last_device == device;
    seat->misses_pad = true;
    seat->identity = seats->identities[pad];
}

static int find_empty_seat(const EggsSeats *seats) {
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        if (!seats->seats[player].joined) {
            return player;
        }
    }
    return EGGS_NOBODY;
}

bool eggs_seats_join(EggsSeats *seats, int device) {
    bool with_mouse =
        !seats->mouse_plays_alone && (device == EGGS_SCHEME_KEYS_1 || device == EGGS_SCHEME_MOUSE);
    int player =
        seats->seating == EGGS_SEATING_LOBBY ? find_empty_seat(seats) : find_stranded_player(seats);
    if (seats->owners[device] != EGGS_NOBODY || player == EGGS_NOBODY) {
        return false;
    }
    seat_device(seats, player, with_mouse ? EGGS_SCHEME_KEYS_1 : device);
    if (with_mouse) {
        seats->owners[EGGS_SCHEME_MOUSE] = player;
    }
    return true;
}

bool eggs_seats_leave(EggsSeats *seats, int device) {
    int player = device == EGGS_NOBODY ? EGGS_NOBODY : seats->owners[device];
    for (int desk = 0; device == EGGS_NOBODY && desk < EGGS_SCHEME_PAD; desk++) {
        player = seats->owners[desk] > player ? seats->owners[desk] : player;
    }
    if (seats->seating != EGGS_SEATING_LOBBY || player == EGGS_NOBODY) {
        return false;
    }
    empty_seat(seats, player);
    return true;
}

void eggs_seats_note_use(EggsSeats *seats, int device) {
    int player = seats->owners[device];
    if (player == EGGS_NOBODY) {
        return;
    }
    /* Beside keys the mouse only helps, and prompts should go on naming the keys. */
    bool helps = device == EGGS_SCHEME_MOUSE && seats->owners[EGGS_SCHEME_KEYS_1] == player;
    EggsSeat *seat = &seats->seats[player];
    if (!helps || seat->last_device >= EGGS_SCHEME_PAD) {
        seat->last_device = helps ? EGGS_SCHEME_KEYS_1 : device;
    }
    seat->pad_lost = false;
}
