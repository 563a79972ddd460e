#include "runtime/scheduler.h"

#include "api/effect.h"
#include "api/errors.h"
#include "core/random.h"
#include "runtime/instance.h"

/* A task that wakes more often than this in one update loses the rest of that update's time. */
enum { MAX_RESUMES = 10000 };

/* Past these, tasks that start tasks are taken for a mistake. */
enum { MAX_GENERATIONS = 1000, MAX_TASKS = 250000 };

/* At one instant, timed waits come before those that wait for the update to end. */
#define LATE ((uint64_t)1 << 63)

static void destroy(void *object) {
    release(((Task *)object)->event);
}

void scheduler_close(Scheduler *scheduler) {
    while (scheduler->queue.count > 0)
        release(queue_pop(&scheduler->queue).item);
    array_release_items(&scheduler->next_update);
    array_free(&scheduler->queue);
    array_free(&scheduler->next_update);
}

static Task *task_new(Instance *instance) {
    World *world = instance->world;
    Task *task = object_new(&world->engine.heap, sizeof *task, destroy);
    if (!task)
        return NULL;
    double now = effect_clock(instance->effect);
    *task = (Task){.instance = instance,
                   .previous = instance->last_task,
                   .reference = LUA_NOREF,
                   .order = world->scheduler.tasks_made++,
                   .now = now,
                   .deadline = now,
                   .waited_none = NAN};
    *(instance->last_task ? &instance->last_task->next : &instance->first_task) = task;
    instance->last_task = task;
    instance->effect->holds++;
    return task;
}

void task_stop(Task *task) {
    Instance *instance = task->instance;
    if (!instance)
        return;
    World *world = instance->world;
    *(task->previous ? &task->previous->next : &instance->first_task) = task->next;
    *(task->next ? &task->next->previous : &instance->last_task) = task->previous;
    instance->effect->holds--;
    world->scheduler.stopped_in_queue += task->queued;
    task->instance = NULL;
    if (task != world->scheduler.running)
        luaL_unref(world->lua, LUA_REGISTRYINDEX, task->reference);
    release(task);
}

static QueueEntry entry_for(Task *task) {
    const Stage *stage = &task->instance->world->stage;
    if (!task->begun)
        return (QueueEntry){stage->now, task->order, task};
    /* Rounded, 0.1 + 0.2 and 0.3 are the same instant, and so go by order of creation. */
    double time =
        round(clock_reaches(task->instance->effect->owner->clock, task->deadline) * 1e9) / 1e9;
    if (task->each_update && time > stage->update.to + TIME_TOLERANCE)
        return (QueueEntry){stage->update.to, task->order | LATE, task};
    return (QueueEntry){time, task->order, task};
}

/* Takes over a reference. */
static bool enqueue(Task *task) {
    World *world = task->instance->world;
    if (queue_push(&world->engine.heap, &world->scheduler.queue, entry_for(task)))
        return task->queued = true;
    release(task);
    return false;
}

static bool defer(Task *task) {
    World *world = task->instance->world;
    return array_push(&world->engine.heap, &world->scheduler.next_update, task) && retain(task);
}

/* What the host has spawned waits for its update, even if a reload runs tasks before that. */
bool task_begin_effect(Instance *instance) {
    bool from_host = !instance->effect->started && !instance->effect->parent;
    Task *task = task_new(instance);
    if (task && (from_host ? defer(task) : enqueue(retain(task))))
        return true;
    if (task)
        task_stop(task);
    return false;
}

static void give_thread(lua_State *L, Task *task) {
    Scheduler *scheduler = &world_of(L)->scheduler;
    if (scheduler->spare_count > 0) {
        task->reference = scheduler->spare_threads[--scheduler->spare_count];
        lua_rawgeti(L, LUA_REGISTRYINDEX, task->reference);
        task->thread = lua_tothread(L, -1);
        lua_pop(L, 1);
        return;
    }
    lua_State *thread = lua_newthread(L);
    task->reference = luaL_ref(L, LUA_REGISTRYINDEX);
    task->thread = thread;
}

static void load_thread(lua_State *L, Task *task, int arguments) {
    give_thread(L, task);
    need(L, lua_checkstack(task->thread, arguments + 1));
    lua_xmove(L, task->thread, arguments + 1);
    task->arguments = arguments;
}

/* If this raises, the effect is stopped, and its half-made task with it. */
Task *task_start(lua_State *L, Instance *instance, int arguments) {
    Scheduler *scheduler = &world_of(L)->scheduler;
    int generation = scheduler->running ? scheduler->running->generation + 1 : 0;
    if (generation > MAX_GENERATIONS || (generation > 0 && scheduler->queue.count > MAX_TASKS))
        fail(L, "tasks or events keep starting more without time passing: add an fx.wait()");
    Task *task = need_object(L, task_new(instance));
    task->generation = generation;
    load_thread(L, task, arguments);
    need(L, enqueue(retain(task)));
    return task;
}

Task *task_add_handler(lua_State *L, Instance *instance, const char *event) {
    Task *task = need_object(L, task_new(instance));
    task->reference = luaL_ref(L, LUA_REGISTRYINDEX);
    task->event = need_object(L, text_new(heap_of(L), event));
    return task;
}

Task *task_of(lua_State *L, const char *what) {
    World *world = world_of(L);
    Task *task = world->scheduler.running;
    if (world->trace.id)
        fail(L, "%s cannot be used in a program, which is run once to record its arithmetic", what);
    if (!task)
        fail(L, "%s only works inside an effect, not while a file loads", what);
    if (task->thread != L)
        fail(L, "%s does not work in a coroutine of your own: use self:task", what);
    if (!lua_isyieldable(L))
        fail(L, "%s cannot wait here, inside a call from C", what);
    return task;
}

int task_wait(lua_State *L, double seconds, bool each_update, lua_KFunction then) {
    Scheduler *scheduler = &world_of(L)->scheduler;
    Task *task = scheduler->running;
    /* One wait of no length takes no time, but a loop of them must let the update end. */
    bool spinning = seconds <= 0 && task->waited_none == task->now;
    task->waited_none = seconds <= 0 ? task->now : NAN;
    task->deadline = spinning ? INFINITY : task->now + seconds;
    task->each_update = each_update || spinning;
    scheduler->waiting = true;
    return lua_yieldk(L, 0, 0, then);
}

static bool reschedule(World *world, Task *task) {
    const Stage *stage = &world->stage;
    bool time_left = stage->updating && stage->now < stage->update.to;
    if (task->resumes >= MAX_RESUMES)
        task->deadline = fmax(task->deadline, clock_read(task->instance->effect->owner->clock,
                                                         stage->update.to + 2 * TIME_TOLERANCE));
    if (!task->each_update || (time_left && task->instance->effect->owner->clock.rate > 0))
        return enqueue(retain(task));
    return defer(task);
}

void scheduler_begin_update(World *world) {
    Scheduler *scheduler = &world->scheduler;
    bool time_moves = world->stage.update.to > world->stage.update.from;
    if (!array_reserve(&world->engine.heap, &scheduler->queue, scheduler->next_update.count))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < scheduler->next_update.count; i++) {
        Task *task = scheduler->next_update.items[i];
        if (!task->instance)
            release(task);
        else if (task->begun && !(time_moves && task->instance->effect->owner->clock.rate > 0))
            scheduler->next_update.items[kept++] = task;
        else
            enqueue(task);
    }
    scheduler->next_update.count = kept;
}

static void begin_effect(lua_State *L, Task *task) {
    Instance *instance = task->instance;
    effect_start(instance->effect);
    instance->dice = (Dice){random_at(instance->effect->seed, ~0u), 0};
    lua_rawgeti(L, LUA_REGISTRYINDEX, instance->definition->function);
    push_self(L, instance->effect);
    load_thread(L, task, 1);
}

/* A timed wait ends at its deadline exactly, even where the stage is a hair to one side. */
static void wake(World *world, Task *task) {
    double clock = effect_clock(task->instance->effect);
    double slack = 2 * TIME_TOLERANCE * task->instance->effect->owner->clock.rate;
    task->now = task->begun && fabs(task->deadline - clock) <= slack ? task->deadline : clock;
    task->generation *= !task->begun;
    task->begun = true;
    task->resumes = task->update == world->stage.particles.updates ? task->resumes + 1 : 1;
    task->update = world->stage.particles.updates;
}

/* After one runaway, every other instance of the effect would stall the game as long again. */
static uint64_t budget_for(const World *world, const Definition *definition) {
    return world->config.limits.script_steps / (definition->runs_away ? 200 : 1);
}

static void finish(World *world, Task *task) {
    Scheduler *scheduler = &world->scheduler;
    if (scheduler->spare_count < SPARE_THREADS) {
        lua_settop(task->thread, 0);
        scheduler->spare_threads[scheduler->spare_count++] = task->reference;
        task->reference = LUA_NOREF;
    }
    task_stop(task);
}

static void resume(lua_State *L, Task *task) {
    World *world = world_of(L);
    Instance *instance = task->instance;
    wake(world, task);
    if (!task->thread)
        begin_effect(L, task);
    int arguments = task->arguments, results;
    task->arguments = 0;
    world->scheduler.waiting = false;
    int status =
        guard_resume(task->thread, L, arguments, budget_for(world, instance->definition), &results);
    if (status == LUA_OK) {
        finish(world, task);
    } else if (status == LUA_YIELD && world->scheduler.waiting) {
        need(L, !task->instance || reschedule(world, task));
    } else {
        if (status == LUA_YIELD) {
            lua_pushliteral(L, "coroutine.yield cannot pause an effect: use fx.wait");
            lua_xmove(L, task->thread, 1);
        }
        instance->definition->runs_away |= guard_is_spent(world);
        report_lua_error(world, task->thread);
        instance_fail(instance);
    }
}

static void end_turn(World *world) {
    Task *task = world->scheduler.running;
    if (!task->instance)
        luaL_unref(world->lua, LUA_REGISTRYINDEX, task->reference);
    world->scheduler.running = NULL;
    world->scheduler.running_instance = NULL;
    release(task);
}

/* Drops stopped tasks, and works out every wake time afresh. */
static void rebuild_queue(Scheduler *scheduler) {
    size_t kept = 0;
    for (size_t i = 0; i < scheduler->queue.count; i++) {
        Task *task = scheduler->queue.items[i].item;
        if (task->instance)
            scheduler->queue.items[kept++] = entry_for(task);
        else
            release(task);
    }
    scheduler->queue.count = kept;
    scheduler->stopped_in_queue = 0;
    scheduler->clocks_changed = false;
    queue_reorder(&scheduler->queue);
}

/* What falls just after the end of an update belongs to it. That holds only for its end: an update
 * may be shorter than the tolerance, and its start must not run what waits for its end. */
static double tolerance_at(const World *world, double time) {
    return time == world->stage.update.to ? TIME_TOLERANCE : 0;
}

static bool has_due_task(World *world, double time) {
    Scheduler *scheduler = &world->scheduler;
    if (scheduler->clocks_changed || scheduler->stopped_in_queue > scheduler->queue.count / 2 + 64)
        rebuild_queue(scheduler);
    return scheduler->queue.count > 0 &&
           scheduler->queue.items[0].time <= time + tolerance_at(world, time);
}

static int run_due_tasks(lua_State *L) {
    World *world = world_of(L);
    Scheduler *scheduler = &world->scheduler;
    double time = *(double *)lua_touserdata(L, 1);
    while (has_due_task(world, time)) {
        QueueEntry entry = queue_pop(&scheduler->queue);
        Task *task = entry.item;
        task->queued = false;
        if (!task->instance) {
            scheduler->stopped_in_queue--;
            release(task);
            continue;
        }
        stage_advance(&world->stage,
                      entry.time >= time - tolerance_at(world, time) ? time : entry.time);
        scheduler->running = task;
        scheduler->running_instance = task->instance;
        resume(L, task);
        end_turn(world);
    }
    return 0;
}

void scheduler_run(World *world, double time) {
    /* Only a lack of memory outside the task's own thread gets this far. */
    while (has_due_task(world, time) && !world_protect(world, run_due_tasks, &time)) {
        report_lua_error(world, world->lua);
        lua_pop(world->lua, 1);
        if (!world->scheduler.running)
            return;
        instance_fail(world->scheduler.running_instance);
        end_turn(world);
    }
}
