#include "core/clock.h"

#include "eggs/core/hash.h"

#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double eggs_clock_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double eggs_clock_cpu_seconds(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double eggs_clock_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void eggs_clock_sleep(double seconds) {
    if (seconds > 0) {
        struct timespec time = {.tv_sec = (time_t)seconds};
        time.tv_nsec = (long)((seconds - (double)time.tv_sec) * 1e9);
        nanosleep(&time, NULL);
    }
}

uint64_t eggs_clock_entropy(void) {
    uint64_t bits = 0;
    if (getrandom(&bits, sizeof bits, GRND_NONBLOCK) == (ssize_t)sizeof bits) {
        return bits;
    }
    double now = eggs_clock_seconds();
    return eggs_hash_bytes((uint64_t)gettid(), &now, sizeof now);
}
