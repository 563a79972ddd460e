/* The scripted side of an effect: its definition, its tasks and its handlers. */
#pragma once

#include "runtime/world.h"

struct Instance {
    World *world;
    Effect *effect;
    Definition *definition;
    int self; /* the userdata that its parent was given, in the registry until it begins */
    Task *first_task, *last_task;
    Dice dice;
    /* Where it stands in its family. A restarted family has the same lineages again, which is how
     * its fires find their heat. */
    uint32_t lineage, children_made, fires_made;
    bool on_trial; /* it played well until a reload restarted it, or its parent */
    /* A root that fails lies dormant, and the next good save wakes it if it is `wanted`: a scene,
     * or one that a reload broke, or one that the host goes on steering. */
    bool dormant, wanted;
    bool announced; /* the host has been told that it finished */
};

/* Null, with `problem` set, if a limit is in the way. Its function runs at the current instant. */
Instance *instance_spawn(World *world, Definition *definition, Effect *parent, Pose pose,
                         const char **problem);

/* A dormant one is not. */
bool instance_is_alive(const Instance *instance);

void instance_set_time_scale(Instance *instance, double time_scale);

/* Whether a reload should restart it. */
bool instance_is_playing(const Instance *instance);

/* Takes on a definition's params, keeping the values that were set from outside. */
bool instance_redefine(Instance *instance, Definition *definition);
void instance_restart(Instance *instance, Definition *definition);

/* Stops it for an error that has been reported. */
void instance_fail(Instance *instance);

/* Null if it has no such param. */
Param *instance_param(const Instance *instance, const char *name);

/* The stage's hooks. */
void instance_on_stop(void *world, Effect *effect);
void instance_on_finish(void *user, Effect *effect);
