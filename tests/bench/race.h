/* Times jobs side by side, and prints a table of them. The sides take turns, a few milliseconds at
 * a time, so that a machine whose speed drifts slows them all alike. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Job Job;

struct Job {
    void (*open)(Job *job); /* may be null, as may `close` */
    void (*run)(Job *job);
    void (*close)(Job *job); /* ends the benchmark if the work was not really done */
    const void *spec;
    bool on_each_set; /* it is timed on the best instruction set, and on AVX2 too if that is another
                       */
    bool times_itself; /* `run` sets `seconds` */
    int attempts;      /* a baseline's: the race is run this often, and its best one counts */
    double items;      /* what its time is divided by, if set by the time it has closed */
    double seconds;
    void *state;
};

/* A row is judged by the best instruction set. */
typedef struct Target {
    double speedup; /* the least ratio of baseline to Hearth */
    double cost;    /* the most of Hearth to baseline; NO_LIMIT to show that ratio alone */
    double time;    /* the most, in the heading's unit */
} Target;

#define NO_LIMIT 1e9
#define NO_BASELINE ((Job){0})

/* `unit` is "ns each", "µs" or "ms". */
void print_heading(const char *title, const char *unit, const char *baseline);

void race(const char *name, Job hearth, Job baseline, Target target);

/* How many instruction sets are timed. Choosing one holds for the worlds and fires made next. */
int set_count(void);
void choose_set(int set);

void sort_numbers(double *numbers, size_t count);

/* Ends the benchmark unless it holds. */
void require(bool holds, const char *what);

/* Valid until a few dozen more have been made. */
__attribute__((format(printf, 1, 2))) const char *text(const char *format, ...);
