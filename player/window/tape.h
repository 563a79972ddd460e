/* A record of everything that was done to a show: each step of time, event and move. A world gives
 * the same result for the same calls, so playing the tape again leads back to the same moment. */
#pragma once

#include "support.h"

typedef enum CueType { CUE_STEP, CUE_MOVE, CUE_EVENT, CUE_KEY } CueType;

typedef struct Cue {
    CueType type;
    int count; /* of an event's numbers */
    char name[24];
    double numbers[3]; /* a step's length; x and y; an event's arguments */
} Cue;

typedef struct Tape {
    Cue *items;
    size_t count;
} Tape;

/* A place on a tape. */
typedef struct Playhead {
    size_t cue;
    double time;
} Playhead;

/* Does the next cue to an effect. */
void tape_play(const Tape *tape, Playhead *head, hearth_world *world, hearth_effect effect);

/* Records over whatever lay ahead of the head. */
void tape_record(Tape *tape, Playhead head, Cue cue);

double tape_length(const Tape *tape);

/* How many cues lead to the end of the step that is nearest to `time`. */
size_t tape_find(const Tape *tape, double time);

/* How many cues lead to the end of the step before, or after, the head's. */
size_t tape_step_back(const Tape *tape, Playhead head);
size_t tape_step_forward(const Tape *tape, Playhead head);
