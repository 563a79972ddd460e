/* Chooses inks by cutting the cloud of a clip's colours, always where it is most spread out. */
#include "bake/inks.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS = 1 << 18, EXACT_BITS = 10 }; /* a cell has six bits of each channel */

typedef struct Cell {
    double count, sum[3];
} Cell;

struct Census {
    uint32_t exact[1 << EXACT_BITS]; /* a hash set, until it has too many */
    int exact_count;
    Cell cells[CELLS];
};

Census *census_new(void) {
    return memset(resize(NULL, 1, sizeof(Census)), 0, sizeof(Census));
}

void census_add(Census *census, uint32_t pixel) {
    Cell *cell =
        &census->cells[(pixel >> 2 & 63) | (pixel >> 10 & 63) << 6 | (pixel >> 18 & 63) << 12];
    cell->count++;
    for (int i = 0; i < 3; i++)
        cell->sum[i] += pixel >> 8 * i & 255;
    if (census->exact_count > MAX_INKS)
        return;
    uint32_t color = pixel | 0xff000000, slot = color * 0x9e3779b1u >> (32 - EXACT_BITS);
    while (census->exact[slot] && census->exact[slot] != color)
        slot = (slot + 1) % COUNT_OF(census->exact);
    census->exact_count += !census->exact[slot];
    census->exact[slot] = color;
}

typedef struct Cloud {
    Cell *cells;
    size_t count;
    double mean[3], spread; /* along `axis`, its widest */
    int axis;
} Cloud;

static Cloud cloud_of(Cell *cells, size_t count) {
    Cloud cloud = {cells, count};
    for (int axis = 0; axis < 3; axis++) {
        double pixels = 0, sum = 0, squares = 0;
        for (const Cell *cell = cells; cell < cells + count; cell++) {
            pixels += cell->count;
            sum += cell->sum[axis];
            squares += cell->sum[axis] * cell->sum[axis] / cell->count;
        }
        cloud.mean[axis] = sum / pixels;
        double spread = count > 1 ? squares - sum * cloud.mean[axis] : 0;
        cloud.axis = spread > cloud.spread ? axis : cloud.axis;
        cloud.spread = spread > cloud.spread ? spread : cloud.spread;
    }
    return cloud;
}

/* Gives the upper part, and leaves the lower. Each has at least one cell. */
static Cloud cut(Cloud *cloud) {
    size_t lower = 0;
    for (size_t i = 0; i < cloud->count; i++) {
        Cell cell = cloud->cells[i];
        if (cell.sum[cloud->axis] / cell.count >= cloud->mean[cloud->axis])
            continue;
        cloud->cells[i] = cloud->cells[lower];
        cloud->cells[lower++] = cell;
    }
    lower = lower == 0 ? 1 : min_size(lower, cloud->count - 1);
    Cloud upper = cloud_of(cloud->cells + lower, cloud->count - lower);
    *cloud = cloud_of(cloud->cells, lower);
    return upper;
}

static void choose_by_cutting(Census *census, Inks *inks, int most) {
    size_t used = 0;
    for (size_t i = 0; i < CELLS; i++)
        if (census->cells[i].count > 0)
            census->cells[used++] = census->cells[i];
    Cloud clouds[MAX_INKS] = {cloud_of(census->cells, used)};
    for (inks->count = 1; inks->count < most; inks->count++) {
        Cloud *widest = clouds;
        for (Cloud *cloud = clouds; cloud < clouds + inks->count; cloud++)
            widest = cloud->spread > widest->spread ? cloud : widest;
        if (widest->spread <= 0)
            break;
        clouds[inks->count] = cut(widest);
    }
    for (int ink = 0; ink < inks->count; ink++) {
        const double *mean = clouds[ink].mean;
        inks->colors[ink] = hearth_color_rgba32(
            (hearth_color){(float)mean[0] / 255, (float)mean[1] / 255, (float)mean[2] / 255, 1});
    }
}

void census_choose(Census *census, Inks *inks, int most) {
    inks->count = 0;
    for (size_t slot = 0; census->exact_count <= most && slot < COUNT_OF(census->exact); slot++)
        if (census->exact[slot])
            inks->colors[inks->count++] = census->exact[slot];
    if (census->exact_count > most)
        choose_by_cutting(census, inks, most);
    free(census);
}
