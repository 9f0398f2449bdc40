/* Worker threads. Work is split by data and never by the number of threads, so that the number of
 * threads cannot change a result. Everywhere, NULL jobs means the calling thread alone. */
#ifndef EGGS_CORE_JOBS_H
#define EGGS_CORE_JOBS_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

#define EGGS_JOBS_MAX_THREADS 64

typedef struct EggsJobs EggsJobs;

/* Does items `begin` to `end - 1`. `thread` is below eggs_jobs_threads, and is for choosing scratch
 * memory: it must not affect the result. */
typedef void EggsJobFunction(void *user, int begin, int end, int thread);

/* `threads` counts the caller; 0 means one for each core. If the system refuses some threads, the
 * pool makes do with fewer. */
EggsJobs *eggs_jobs_create(int threads);
void eggs_jobs_destroy(EggsJobs *jobs);

int eggs_jobs_threads(const EggsJobs *jobs);

/* Calls `function` for [0, grain), [grain, 2 * grain) and so on up to `count`, in any order and at
 * the same time, and returns when all are done. It allocates nothing. One thread at a time may call
 * it on a pool, and not from inside a job. */
void eggs_jobs_for(EggsJobs *jobs, int count, int grain, EggsJobFunction *function, void *user);

EGGS_END_C

#endif
