#include "particles/area.h"

#include "core/random.h"
#include "fire/fire_image.h"
#include "fire/grid.h"

#include <string.h>

static void destroy(void *object) {
    Area *area = object;
    lives_release(area->values, AREA_FIELD_COUNT);
    release(area->image);
    array_free(&area->totals);
}

Area *area_new(Heap *heap) {
    return object_new(heap, sizeof(Area), destroy);
}

/* A birth finds its stretch by bisection, and its pixel by walking along that. */
enum { STRETCH = 16 };

static size_t stretches_per_row(const Area *area) {
    return ((size_t)area->image->texture.width + STRETCH - 1) / STRETCH;
}

/* Gives the sum of the weights of a stretch. Past the row's end they are 0. */
static inline uint32_t weigh(const Area *area, const FireImage *fire, size_t row, size_t first,
                             uint8_t weights[STRETCH]) {
    const size_t width = (size_t)area->image->texture.width;
    const uint8_t least = (uint8_t)(area->threshold * (fire ? fire->def.peak : 255));
    const uint8_t length = (uint8_t)min_size(width - first, STRETCH);
    /* This may read into the next row, or into the padding after the last. */
    if (fire)
        memcpy(weights, grid_row(&fire->grid, (int)row) + first, STRETCH);
    for (size_t i = 0; !fire && i < STRETCH; i++)
        weights[i] = (uint8_t)(area->image->pixels[row * width + first + i] >> 24);
    uint16_t sum = 0;
#pragma GCC unroll 1
    for (uint8_t i = 0; i < (uint8_t)STRETCH; i++)
        sum += weights[i] = ((weights[i] > least) & (i < length)) ? weights[i] : 0;
    return sum;
}

void area_refresh(Area *area) {
    Image *image = area->image;
    if (!image)
        return;
    /* A fire is weighed by its heat, so it need not be coloured. */
    const FireImage *fire = image_as_fire(image);
    if (!fire)
        image_refresh(image);
    const uint32_t version = fire ? fire->changes : image->texture.version;
    if (area->totals.count > 0 && area->version == version)
        return;
    const size_t across = stretches_per_row(area), height = (size_t)image->texture.height;
    area->totals.count = 0;
    if (!array_reserve(&image->engine->heap, &area->totals, across * height))
        return;
    area->totals.count = across * height;
    area->version = version;
    const Area copy = *area; /* which the stores cannot alias */
    uint8_t weights[STRETCH];
    uint32_t total = 0;
    for (size_t row = 0; row < height; row++)
        for (size_t i = 0; i < across; i++)
            copy.totals.items[row * across + i] = total +=
                weigh(&copy, fire, row, i * STRETCH, weights);
}

bool area_pick(const Area *area, uint32_t seed, float *u, float *v) {
    const uint32_t *totals = area->totals.items;
    size_t count = area->totals.count;
    if (count == 0 || totals[count - 1] == 0)
        return false;
    uint32_t drawn = (uint32_t)((uint64_t)random_at(seed, 0) * totals[count - 1] >> 32);
    size_t stretch = 0; /* the first whose total exceeds what was drawn */
    for (; count > 1; count -= count / 2)
        stretch += totals[stretch + count / 2 - 1] <= drawn ? count / 2 : 0;

    const hearth_texture *texture = &area->image->texture;
    size_t row = stretch / stretches_per_row(area),
           column = stretch % stretches_per_row(area) * STRETCH;
    uint8_t weights[STRETCH];
    weigh(area, image_as_fire(area->image), row, column, weights);
    uint32_t total = stretch > 0 ? totals[stretch - 1] : 0;
    for (int i = 0; i < STRETCH - 1; i++)
        column += (total += weights[i]) <= drawn;
    *u = ((float)column + random_unit(random_at(seed, 1))) / (float)texture->width * 2 - 1;
    *v = ((float)row + random_unit(random_at(seed, 2))) / (float)texture->height * 2 - 1;
    return true;
}
