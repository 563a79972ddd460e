/* Tasks: the coroutines of effects. They resume in order of time, each at its own instant inside
 * the update, and in order of creation at the same instant. */
#pragma once

#include "core/handles.h"
#include "core/queue.h"

#include <lua.h>

typedef struct hearth_world World;
typedef struct Instance Instance;

enum { MAX_DORMANT = 256, SPARE_THREADS = 2048 };

/* A coroutine, or else a handler that starts one for each event. */
typedef struct Task {
    Instance *instance; /* null once it has ended */
    struct Task *previous, *next;
    lua_State *thread; /* null for a handler, and for an effect's function before it begins */
    int reference;     /* of the thread or the handler's function, in the registry */
    int arguments;     /* waiting on the thread for its first resume */
    char *event;       /* a handler's */
    uint64_t order;
    int generation; /* how many tasks began one another at this instant, down to this one */
    bool begun;
    bool queued;

    double now;         /* its own exact time, on its effect's clock */
    double deadline;    /* when it wakes */
    bool each_update;   /* or at the end of an update, if that comes first */
    double waited_none; /* the instant of its latest wait of no length */
    uint64_t update;    /* the one in which it last resumed */
    int resumes;        /* in that update */
} Task;

typedef struct Scheduler {
    Queue queue;               /* by world time; holds a reference to each task */
    ARRAY(Task *) next_update; /* the same, for those that wait for time to move */
    size_t stopped_in_queue;
    bool clocks_changed;
    Task *running;
    Instance *running_instance; /* its instance, even after it has stopped itself */
    bool waiting; /* the running task has asked to wait, so its yield is a proper one */
    uint64_t tasks_made;
    int spare_threads[SPARE_THREADS]; /* in the registry */
    int spare_count;
    Handle dormant[MAX_DORMANT];
    size_t dormant_count;
} Scheduler;

void scheduler_close(Scheduler *scheduler);

/* Runs every task that is due by `time`, moving the stage to each one's instant. */
void scheduler_run(World *world, double time);

/* Lets the tasks that wait for an update know when this one ends. */
void scheduler_begin_update(World *world);

/* Queues the effect's own function. False when memory runs out. */
bool task_begin_effect(Instance *instance);

/* These may raise. The first pops a function and its arguments, and the second a function. */
Task *task_start(lua_State *L, Instance *instance, int arguments);
Task *task_add_handler(lua_State *L, Instance *instance, const char *event);

/* A task that stops itself runs on to its next wait. */
void task_stop(Task *task);

/* The task that L is the coroutine of. Raises, naming `what`, if there is none. */
Task *task_of(lua_State *L, const char *what);

/* Yields the running task until `seconds` have passed, or the update ends if `each_update`. */
int task_wait(lua_State *L, double seconds, bool each_update, lua_KFunction then);
