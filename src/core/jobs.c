#include "eggs/core/jobs.h"

#include "core/check.h"
#include "core/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

/* A tick starts many short jobs, so a worker looks for the next for a while before it sleeps. */
enum { SPINS_BEFORE_SLEEP = 2000, SPINS_BEFORE_YIELD = 200 };

typedef struct Worker {
    EggsJobs *jobs;
    pthread_t thread;
    int index;
} Worker;

struct EggsJobs {
    /* The job: written only while no chunk is open or being done. */
    EggsJobFunction *function;
    void *user;
    int count, grain, chunks;

    atomic_int open_chunks; /* a thread claims one by counting this down */
    atomic_int unfinished_chunks;
    atomic_int sleepers;
    atomic_bool stopping;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    int threads;
    Worker workers[EGGS_JOBS_MAX_THREADS];
};

static void relax(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#endif
}

static void do_chunk(EggsJobFunction *function, void *user, int begin, int count, int grain,
                     int thread) {
    function(user, begin, count - begin > grain ? begin + grain : count, thread);
}

static void do_open_chunks(EggsJobs *jobs, int thread) {
    int open = atomic_load(&jobs->open_chunks);
    while (open > 0) {
        if (atomic_compare_exchange_weak(&jobs->open_chunks, &open, open - 1)) {
            int begin = (jobs->chunks - open) * jobs->grain;
            do_chunk(jobs->function, jobs->user, begin, jobs->count, jobs->grain, thread);
            atomic_fetch_sub(&jobs->unfinished_chunks, 1);
            open = atomic_load(&jobs->open_chunks);
        }
    }
}

static bool has_news(EggsJobs *jobs) {
    return atomic_load(&jobs->open_chunks) > 0 || atomic_load(&jobs->stopping);
}

static void wait_for_news(EggsJobs *jobs) {
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) {
        if (has_news(jobs)) {
            return;
        }
        relax();
    }
    pthread_mutex_lock(&jobs->lock);
    atomic_fetch_add(&jobs->sleepers, 1);
    while (!has_news(jobs)) {
        pthread_cond_wait(&jobs->wake, &jobs->lock);
    }
    atomic_fetch_sub(&jobs->sleepers, 1);
    pthread_mutex_unlock(&jobs->lock);
}

static void wake_sleepers(EggsJobs *jobs) {
    if (atomic_load(&jobs->sleepers) > 0) {
        pthread_mutex_lock(&jobs->lock);
        pthread_cond_broadcast(&jobs->wake);
        pthread_mutex_unlock(&jobs->lock);
    }
}

static void *work(void *argument) {
    Worker *worker = argument;
    while (!atomic_load(&worker->jobs->stopping)) {
        do_open_chunks(worker->jobs, worker->index);
        wait_for_news(worker->jobs);
    }
    return NULL;
}

static int count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

EggsJobs *eggs_jobs_create(int threads) {
    EGGS_CHECK(threads >= 0, "the number of threads is negative");
    int wanted = threads ? threads : count_cores();
    EggsJobs *jobs = EGGS_NEW(EggsJobs, 1);
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->wake, NULL);
    for (jobs->threads = 1; jobs->threads < wanted && jobs->threads < EGGS_JOBS_MAX_THREADS;
         jobs->threads++) {
        Worker *worker = &jobs->workers[jobs->threads];
        *worker = (Worker){.jobs = jobs, .index = jobs->threads};
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
            break;
        }
    }
    return jobs;
}

void eggs_jobs_destroy(EggsJobs *jobs) {
    if (!jobs) {
        return;
    }
    atomic_store(&jobs->stopping, true);
    wake_sleepers(jobs);
    for (int i = 1; i < jobs->threads; i++) {
        pthread_join(jobs->workers[i].thread, NULL);
    }
    pthread_cond_destroy(&jobs->wake);
    pthread_mutex_destroy(&jobs->lock);
    eggs_free(jobs);
}

int eggs_jobs_threads(const EggsJobs *jobs) {
    return jobs ? jobs->threads : 1;
}

void eggs_jobs_for(EggsJobs *jobs, int count, int grain, EggsJobFunction *function, void *user) {
    EGGS_CHECK(grain > 0, "the grain must be 1 or more");
    int chunks = count > 0 ? (count - 1) / grain + 1 : 0;
    if (chunks < 2 || eggs_jobs_threads(jobs) == 1) {
        for (int chunk = 0; chunk < chunks; chunk++) {
            do_chunk(function, user, chunk * grain, count, grain, 0);
        }
        return;
    }
    EGGS_CHECK(atomic_load(&jobs->unfinished_chunks) == 0, "the pool is already doing a job");
    jobs->function = function;
    jobs->user = user;
    jobs->count = count;
    jobs->grain = grain;
    jobs->chunks = chunks;
    atomic_store(&jobs->unfinished_chunks, chunks);
    atomic_store(&jobs->open_chunks, chunks);
    wake_sleepers(jobs);
    do_open_chunks(jobs, 0);
    for (int spin = 0; atomic_load(&jobs->unfinished_chunks) > 0;) {
        if (spin < SPINS_BEFORE_YIELD) {
            spin++;
            relax();
        } else {
            sched_yield();
        }
    }
}
