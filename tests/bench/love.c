/* LÖVE as a job. It runs beside us, and times one batch of frames for each line that it is sent. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Peer {
    FILE *orders, *replies;
} Peer;

static void open_love(Job *job) {
    const Love *love = job->spec;
    Peer *peer = job->state = malloc(sizeof *peer);
    int ends[2];
    require(pipe(ends) == 0, "there is no pipe");
    const char *command = text("LP_NUM_THREADS=2 love '" SOURCE_DIR
                               "/tests/bench/love' %s %d >/dev/fd/%d 2>/dev/null",
                               love->drawn ? "frame" : "update", love->count, ends[1]);
    /* NOLINTNEXTLINE(cert-env33-c): running the peer is the point */
    *peer = (Peer){popen(command, "w"), fdopen(ends[0], "r")};
    close(ends[1]);
    require(peer->orders && peer->replies, "LÖVE cannot be started");
}

static void run_love(Job *job) {
    const Love *love = job->spec;
    Peer *peer = job->state;
    char line[128], *rest;
    require(fputs("\n", peer->orders) >= 0 && fflush(peer->orders) == 0 &&
                fgets(line, sizeof line, peer->replies),
            "LÖVE does not answer: is it installed?");
    job->seconds = strtod(line, &rest);
    double live = strtod(rest, NULL);
    require(fabs(live / love->count - 1) < 0.1, "LÖVE has the wrong number of particles");
    job->items = love->drawn ? 1 : live;
}

static void close_love(Job *job) {
    Peer *peer = job->state;
    pclose(peer->orders);
    (void)fclose(peer->replies);
    free(peer);
}

Job in_love(const Love *love) {
    return (Job){open_love, run_love, close_love, love, .times_itself = true, .attempts = 3};
}
