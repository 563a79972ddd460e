/* A pool of threads. The caller works too, and everyone takes the next job from one counter. */
#include <hearth/sdl2.h>

#include <SDL.h>
#include <stdatomic.h>

enum { MAX_WORKERS = 63 };

/* A frame has several rounds in quick succession, and a thread takes longer to wake than a small
 * round takes to run. So a thread looks for a while before it sleeps. */
enum { LOOKS_BEFORE_SLEEP = 4000 };

struct hearth_sdl_threads {
    SDL_Thread *workers[MAX_WORKERS];
    int worker_count;
    SDL_sem *wake, *done;
    atomic_flag in_use;
    /* The round in progress. A null job tells the workers to leave. */
    hearth_job *job;
    void *context;
    int count;
    atomic_int next;
};

static void wait_for(SDL_sem *semaphore) {
    for (int look = 0; look < LOOKS_BEFORE_SLEEP; look++) {
        if (SDL_SemValue(semaphore) > 0 && SDL_SemTryWait(semaphore) == 0)
            return;
#ifdef SDL_CPUPauseInstruction
        SDL_CPUPauseInstruction();
#endif
    }
    SDL_SemWait(semaphore);
}

static void take_jobs(hearth_sdl_threads *pool) {
    for (int index; (index = atomic_fetch_add(&pool->next, 1)) < pool->count;)
        pool->job(pool->context, index);
}

static int work(void *context) {
    hearth_sdl_threads *pool = context;
    for (wait_for(pool->wake); pool->job; wait_for(pool->wake)) {
        take_jobs(pool);
        SDL_SemPost(pool->done);
    }
    return 0;
}

static void run(void *user, int count, hearth_job *job, void *context) {
    hearth_sdl_threads *pool = user;
    if (atomic_flag_test_and_set(&pool->in_use)) { /* by a world on another thread */
        for (int i = 0; i < count; i++)
            job(context, i);
        return;
    }
    pool->job = job;
    pool->context = context;
    pool->count = count;
    atomic_store(&pool->next, 0);
    int called = SDL_min(pool->worker_count, count - 1);
    for (int i = 0; i < called; i++)
        SDL_SemPost(pool->wake);
    take_jobs(pool);
    /* A worker that has not woken yet is not needed any more. */
    while (called > 0 && SDL_SemTryWait(pool->wake) == 0)
        called--;
    while (called-- > 0)
        wait_for(pool->done);
    atomic_flag_clear(&pool->in_use);
}

hearth_sdl_threads *hearth_sdl_threads_create(int count) {
    hearth_sdl_threads *pool = SDL_calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    atomic_flag_clear(&pool->in_use);
    pool->wake = SDL_CreateSemaphore(0);
    pool->done = SDL_CreateSemaphore(0);
    if (!pool->wake || !pool->done) {
        hearth_sdl_threads_destroy(pool);
        return NULL;
    }
    int wanted = SDL_min((count > 0 ? count : SDL_GetCPUCount()) - 1, MAX_WORKERS);
    while (pool->worker_count < wanted &&
           (pool->workers[pool->worker_count] = SDL_CreateThread(work, "hearth", pool)))
        pool->worker_count++;
    return pool;
}

void hearth_sdl_threads_destroy(hearth_sdl_threads *pool) {
    if (!pool)
        return;
    pool->job = NULL;
    for (int i = 0; i < pool->worker_count; i++)
        SDL_SemPost(pool->wake);
    for (int i = 0; i < pool->worker_count; i++)
        SDL_WaitThread(pool->workers[i], NULL);
    SDL_DestroySemaphore(pool->wake);
    SDL_DestroySemaphore(pool->done);
    SDL_free(pool);
}

hearth_parallel_for hearth_sdl_parallel_for(hearth_sdl_threads *pool) {
    return pool && pool->worker_count > 0 ? (hearth_parallel_for){run, pool}
                                          : (hearth_parallel_for){0};
}
