/* Clocks, for the loop and for measuring. The simulation never reads them. */
#ifndef EGGS_CORE_CLOCK_H
#define EGGS_CORE_CLOCK_H

#include "eggs/core/base.h"

/* Seconds since some fixed moment; it never goes back. */
double eggs_clock_seconds(void);

/* Processor time that all threads of this process have used; and that the calling one has. */
double eggs_clock_cpu_seconds(void);
double eggs_clock_thread_seconds(void);
void eggs_clock_sleep(double seconds);

/* A number that differs from run to run, for seeds. */
uint64_t eggs_clock_entropy(void);

#endif
