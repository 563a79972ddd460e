#include "api/spelling.h"

#include "runtime/world.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 48 };

static bool same_letter(char a, char b) {
    return a == b || ((a | 0x20) == (b | 0x20) && (a | 0x20) >= 'a' && (a | 0x20) <= 'z');
}

/* Insertions, deletions, changes and swaps of neighbours, with case ignored. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    uint8_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

Speller speller_for(const char *typed) {
    return (Speller){typed, NULL, (int)min_size(strlen(typed), LONGEST_NAME) / 3 + 2};
}

void speller_offer(Speller *speller, const char *known) {
    size_t typed = strlen(speller->typed), length = strlen(known);
    if (typed > LONGEST_NAME || length > LONGEST_NAME)
        return;
    int distance = edit_distance(speller->typed, (int)typed, known, (int)length);
    /* "lifetime" for "life", or "additive" for "add". */
    if (min_size(typed, length) >= 3 &&
        (strstr(speller->typed, known) || strstr(known, speller->typed)))
        distance = min_int(distance, 2);
    if (distance < speller->distance && (size_t)distance < (typed > length ? typed : length))
        *speller = (Speller){speller->typed, known, distance};
}

Hint speller_hint(const Speller *speller) {
    Hint hint = {""};
    if (speller->nearest)
        (void)snprintf(hint.text, sizeof hint.text, "; did you mean '%s'?", speller->nearest);
    return hint;
}

Hint hint_effect(const World *world, const char *typed) {
    Speller speller = speller_for(typed);
    for (size_t i = 0; i < world->loader.definitions.count; i++)
        if (world->loader.definitions.items[i]->name)
            speller_offer(&speller, world->loader.definitions.items[i]->name);
    return speller_hint(&speller);
}

Hint hint_param(const World *world, const Params *params, const char *typed) {
    Speller speller = speller_for(typed);
    for (size_t i = 0; i < params->count; i++)
        speller_offer(&speller, engine_name_text(&world->engine, params->items[i].name));
    return speller_hint(&speller);
}
