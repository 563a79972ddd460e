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

/* What other engines call things. A name is suggested only where it is known; advice, which has a
 * space in it, is given wherever nothing better is found. */
static const struct {
    const char *typed, *meant;
} HABITS[] = {
    {"a", "alpha"},
    {"opacity", "alpha"},
    {"angle", "direction"},
    {"angle", "rotation"},
    {"rotation", "angle"},
    {"amount", "rate"},
    {"count", "rate"},
    {"damping", "drag"},
    {"acceleration", "gravity"},
    {"velocity", "speed"},
    {"velocity", "vx"},
    {"speed", "vx"},
    {"position", "x"},
    {"scale", "size"},
    {"scale", "width"},
    {"size", "width"},
    {"texture", "shape"},
    {"image", "shape"},
    {"sprite", "shape"},
    {"lerp", "mix"},
    {"rect", "box"},
    {"destroy", "kill"},
    {"remove", "stop"},
    {"wait", "it is fx.wait"},
    {"tween", "it is fx.tween"},
};

static const char *habit_for(const char *typed, const char *known) {
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (strcmp(HABITS[i].typed, typed) == 0 &&
            (known ? strcmp(HABITS[i].meant, known) == 0 : strchr(HABITS[i].meant, ' ') != NULL))
            return HABITS[i].meant;
    return NULL;
}

static bool contains(const char *text, const char *part) {
    for (; *text; text++) {
        size_t same = 0;
        while (part[same] && same_letter(text[same], part[same]))
            same++;
        if (!part[same])
            return true;
    }
    return false;
}

/* One slip in a short name, and one more for every four letters. */
static int slips_allowed(const char *typed) {
    return max_int((int)min_size(strlen(typed) + 2, LONGEST_NAME) / 4, 1);
}

Speller speller_for(const char *typed) {
    return (Speller){typed, NULL, slips_allowed(typed) + 2};
}

void speller_offer(Speller *speller, const char *known) {
    size_t typed = strlen(speller->typed), length = strlen(known);
    if (typed > LONGEST_NAME || length > LONGEST_NAME)
        return;
    int allowed = slips_allowed(speller->typed),
        distance = edit_distance(speller->typed, (int)typed, known, (int)length);
    if (habit_for(speller->typed, known)) {
        distance = 0;
    } else if (distance > allowed || distance >= max_int((int)typed, (int)length)) {
        /* "lifetime" for "life", or "additive" for "add". */
        bool overlap = min_size(typed, length) >= 3 &&
                       (contains(speller->typed, known) || contains(known, speller->typed));
        distance = allowed + (overlap ? 1 : 2);
    }
    if (distance < speller->distance)
        *speller = (Speller){speller->typed, known, distance};
}

Hint speller_hint(const Speller *speller) {
    Hint hint = {""};
    const char *advice = habit_for(speller->typed, NULL);
    if (advice && speller->distance > 0)
        (void)snprintf(hint.text, sizeof hint.text, "; %s", advice);
    else if (speller->nearest)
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
