/* Runs work on the host's threads, if it lent any. */
#pragma once

#include <hearth/base.h>

static inline void jobs_run(hearth_parallel_for threads, int count, hearth_job *job,
                            void *context) {
    if (threads.run && count > 1) {
        threads.run(threads.user, count, job, context);
        return;
    }
    for (int i = 0; i < count; i++)
        job(context, i);
}
