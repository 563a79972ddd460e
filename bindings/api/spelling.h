/* Finds the known name that a misspelt one was most likely meant to be. */
#pragma once

#include "program/owner.h"

typedef struct hearth_world World;

typedef struct Speller {
    const char *typed;
    const char *nearest; /* null while nothing is near enough */
    int distance;
} Speller;

/* "; did you mean 'name'?", other advice, or empty. */
typedef struct Hint {
    char text[96];
} Hint;

Speller speller_for(const char *typed);
void speller_offer(Speller *speller, const char *known);
Hint speller_hint(const Speller *speller);

Hint hint_effect(const World *world, const char *typed);
Hint hint_param(const World *world, const Params *params, const char *typed);
