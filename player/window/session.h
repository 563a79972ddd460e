/* One script as the window plays it: its world, its time, and the values of its params.
 *
 * To go back in time, a second world loads the script afresh and plays the tape up to that moment,
 * a slice in each frame. The first stays on show until the second has caught up. */
#pragma once

#include "show.h"
#include "window/settings.h"
#include "window/tape.h"

typedef struct Spot {
    float x, y;
} Spot;

typedef struct Take {
    hearth_world *world;
    hearth_effect effect;
    Playhead head;
    uint64_t loads; /* how many of the world's the session has seen */
} Take;

typedef struct Session {
    hearth_config config;
    bool quiet; /* a replay is running, whose messages were all printed before */
    char *path;
    char effect_name[NAME_SIZE]; /* the one previewed; empty for the scene */
    Spot start;                  /* where it is spawned */
    Settings settings;

    Take live, replay; /* the replay has no world unless one is under way */
    size_t replay_to;
    Tape tape;
    double length; /* of the tape, or of the longest run so far if it loops */
    double ended;  /* seconds since a one-shot finished */
    bool paused;
    double speed;
    bool changed; /* since it was last drawn */
} Session;

/* `effect` may be null. It always succeeds: a script that fails is shown as its error. */
void session_open(Session *session, hearth_config config, const char *path, const char *effect);
void session_close(Session *session);

bool session_is_preview(const Session *session);

/* Lets `seconds` of real time pass. */
void session_update(Session *session, double seconds);

/* Records and plays a cue, unless the session is paused. */
void session_input(Session *session, Cue cue);

void session_restart(Session *session);
void session_new_seed(Session *session);
void session_choose_effect(Session *session, const char *name);

/* Each of these pauses. */
void session_seek(Session *session, double time);
void session_step(Session *session, int direction);

/* Call after changing a setting's value. */
void session_apply(Session *session, Setting *setting);

/* 0 to 1 during a replay, and else negative. */
double session_replay_progress(const Session *session);
