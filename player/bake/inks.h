/* Holding pictures to a few colours: those of a palette file, or the best for a GIF. All colours
 * here are straight RGBA8. */
#pragma once

#include "support.h"

enum { MAX_INKS = 256, NO_INK = -1 };

typedef struct Inks {
    uint32_t colors[MAX_INKS]; /* opaque */
    int count;
    bool dithers_color, dithers_alpha;
    struct Match *matches; /* a cache */
} Inks;

/* Gives a status. */
int inks_load(Inks *inks, const char *path);
void inks_free(Inks *inks);

/* The ink for a pixel at this place, or NO_INK where it is left clear. */
int ink_for(Inks *inks, uint32_t pixel, int x, int y);

bool inks_leave_clear(const Inks *inks, uint32_t pixel, int x, int y);

/* Counts the colours of a whole clip, in memory of a fixed size. */
typedef struct Census Census;

Census *census_new(void);
void census_add(Census *census, uint32_t pixel);

/* Chooses at most `most` inks: exactly the colours that it saw, if they are so few. Frees it. */
void census_choose(Census *census, Inks *inks, int most);
