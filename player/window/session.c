#include "window/session.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Seconds. */
#define FRAME (1.0 / 60)
#define LONGEST_FRAME 0.25 /* after a stall, time goes on from where it was */
#define REPLAY_SLICE 0.03
#define PAUSE_BETWEEN_LOOPS 0.3

static void write_log(void *user, hearth_log_level level, const char *message) {
    const Session *session = user;
    if (!session->quiet ||
        (level == HEARTH_LOG_ERROR && strcmp(message, hearth_last_error(session->live.world)) != 0))
        (void)fprintf(stderr, "%s\n", message);
}

bool session_is_preview(const Session *session) {
    return session->effect_name[0] != '\0';
}

/* The effect that was chosen if it is still there, else the scene, else the first effect. */
static bool choose(Session *session, const hearth_world *world) {
    if (has_effect(world, session->effect_name))
        return true;
    bool has_scene = hearth_get_scene(world, NULL);
    const char *first = has_scene ? "" : default_effect(world, session->path);
    if (first)
        (void)snprintf(session->effect_name, NAME_SIZE, "%s", first);
    return first != NULL;
}

static void begin(Session *session, Take *take) {
    take->head = (Playhead){0};
    take->loads = hearth_stats(take->world).loads;
    if (!choose(session, take->world))
        return;
    settings_read(&session->settings, take->world, session->effect_name);
    take->effect = session_is_preview(session) ? hearth_spawn(take->world, session->effect_name,
                                                              session->start.x, session->start.y)
                                               : hearth_spawn_scene(take->world);
    settings_apply(&session->settings, take->world, take->effect);
    hearth_update(take->world, 0);
}

static bool load(Session *session, Take *take) {
    *take = (Take){.world = hearth_create(&session->config)};
    if (!take->world)
        exit(fault("not enough memory"));
    return hearth_load(take->world, session->path);
}

static void drop(Take *take) {
    hearth_destroy(take->world);
    *take = (Take){0};
}

void session_open(Session *session, hearth_config config, const char *path, const char *effect) {
    *session =
        (Session){.config = config, .path = format_text("%s", path), .speed = 1, .changed = true};
    session->config.hot_reload = true;
    session->config.log = (hearth_log){write_log, session};
    (void)snprintf(session->effect_name, NAME_SIZE, "%s", effect ? effect : "");
    load(session, &session->live);
    begin(session, &session->live);
}

void session_close(Session *session) {
    drop(&session->live);
    drop(&session->replay);
    free(session->path);
    free(session->tape.items);
}

/* While the file is broken, only the live world still has the last good version. So then that one
 * is cleared, and plays the tape again itself. */
static void start_replay(Session *session) {
    drop(&session->replay);
    session->quiet = true;
    bool loaded = load(session, &session->replay);
    if (loaded)
        begin(session, &session->replay);
    if (!loaded || *hearth_last_error(session->replay.world)) {
        drop(&session->replay);
        hearth_clear(session->live.world);
        begin(session, &session->live);
    }
    session->quiet = false;
}

static Take *replaying_take(Session *session) {
    return session->replay.world ? &session->replay : &session->live;
}

static bool is_replaying(const Session *session) {
    return session->replay.world || session->live.head.cue < session->replay_to;
}

static void continue_replay(Session *session) {
    Take *take = replaying_take(session);
    session->quiet = true;
    for (double end = wall_seconds() + REPLAY_SLICE;
         take->head.cue < session->replay_to && wall_seconds() < end;)
        tape_play(&session->tape, &take->head, take->world, take->effect);
    session->quiet = false;
    session->changed = true;
    if (take->head.cue < session->replay_to)
        return;
    session->replay_to = 0;
    if (take == &session->replay) {
        drop(&session->live);
        session->live = session->replay;
        session->replay = (Take){0};
    }
}

static void go_to(Session *session, size_t cue, bool afresh) {
    if (afresh || cue < replaying_take(session)->head.cue)
        start_replay(session);
    session->replay_to = cue;
    session->ended = 0;
    continue_replay(session);
}

static void replay_to_now(Session *session) {
    go_to(session, is_replaying(session) ? session->replay_to : session->live.head.cue, true);
}

static void record(Session *session, Cue cue) {
    Take *live = &session->live;
    bool cuts_tape = live->head.cue < session->tape.count;
    tape_record(&session->tape, live->head, cue);
    tape_play(&session->tape, &live->head, live->world, live->effect);
    session->length = cuts_tape && !session_is_preview(session)
                          ? live->head.time
                          : fmax(session->length, live->head.time);
    session->changed = true;
}

void session_input(Session *session, Cue cue) {
    if (!session->paused && !is_replaying(session))
        record(session, cue);
}

/* It starts where the mouse left it. */
static void play_again(Session *session) {
    for (const Cue *cue = session->tape.items;
         cue && cue < session->tape.items + session->tape.count; cue++)
        if (cue->type == CUE_MOVE)
            session->start = (Spot){(float)cue->numbers[0], (float)cue->numbers[1]};
    session->tape.count = 0;
    go_to(session, 0, true);
}

void session_restart(Session *session) {
    session->length = 0;
    play_again(session);
}

static void follow_reload(Session *session) {
    Take *live = &session->live;
    uint64_t loads = hearth_stats(live->world).loads;
    if (loads == live->loads)
        return;
    live->loads = loads;
    bool was_preview = session_is_preview(session);
    bool same_subject = was_preview ? has_effect(live->world, session->effect_name)
                                    : hearth_get_scene(live->world, NULL);
    bool overruled = settings_read(&session->settings, live->world, session->effect_name);
    if (!same_subject || !live->effect.id)
        session_restart(session);
    else if (session->paused)
        replay_to_now(session);
    else if (overruled || !hearth_is_alive(live->world, live->effect))
        play_again(session);
}

void session_update(Session *session, double seconds) {
    Take *live = &session->live;
    uint64_t errors = hearth_stats(live->world).errors;
    if (is_replaying(session))
        continue_replay(session);
    else if (session->paused)
        hearth_update(live->world, 0);
    else
        record(session,
               (Cue){CUE_STEP, .numbers = {fmin(seconds, LONGEST_FRAME) * session->speed}});
    for (hearth_event unwanted; hearth_poll_event(live->world, &unwanted);) {
    }
    session->changed |= errors != hearth_stats(live->world).errors;
    follow_reload(session);

    bool over = session_is_preview(session) && !session->paused &&
                !hearth_is_alive(live->world, live->effect);
    session->ended = over ? session->ended + seconds : 0;
    if (session->ended > PAUSE_BETWEEN_LOOPS)
        play_again(session);
}

void session_new_seed(Session *session) {
    session->config.seed++;
    if (session->paused)
        replay_to_now(session);
    else
        session_restart(session);
}

void session_choose_effect(Session *session, const char *name) {
    (void)snprintf(session->effect_name, NAME_SIZE, "%s", name);
    session->settings.count = session->tape.count = 0;
    session->start = (Spot){0};
    session->paused = false;
    session_restart(session);
}

void session_seek(Session *session, double time) {
    session->paused = true;
    for (long missing = lround((time - tape_length(&session->tape)) / FRAME); missing > 0;
         missing--)
        APPEND(&session->tape, (Cue){CUE_STEP, .numbers = {FRAME}});
    go_to(session, tape_find(&session->tape, time), false);
}

void session_step(Session *session, int direction) {
    Playhead head =
        is_replaying(session) ? (Playhead){.cue = session->replay_to} : session->live.head;
    session->paused = true;
    if (direction > 0 && head.cue == session->tape.count)
        APPEND(&session->tape, (Cue){CUE_STEP, .numbers = {FRAME}});
    go_to(session, (direction > 0 ? tape_step_forward : tape_step_back)(&session->tape, head),
          false);
    session->length = fmax(session->length, session->live.head.time);
}

void session_apply(Session *session, Setting *setting) {
    setting->is_set = true;
    settings_apply(&session->settings, session->live.world, session->live.effect);
    if (session->paused)
        replay_to_now(session);
}

double session_replay_progress(const Session *session) {
    const Take *take = session->replay.world ? &session->replay : &session->live;
    return is_replaying(session) ? (double)take->head.cue / (double)(session->replay_to + 1) : -1;
}
