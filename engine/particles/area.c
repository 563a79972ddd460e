#include "particles/area.h"

#include "core/random.h"
#include "fire/fire_image.h"

static void destroy(void *object) {
    Area *area = object;
    lives_release(area->values, AREA_FIELD_COUNT);
    release(area->image);
    array_free(&area->totals);
}

Area *area_new(Heap *heap) {
    return object_new(heap, sizeof(Area), destroy);
}

void area_refresh(Area *area) {
    Image *image = area->image;
    image_refresh(image);
    if (!image || (area->totals.count > 0 && area->version == image->texture.version))
        return;
    size_t width = (size_t)image->texture.width, height = (size_t)image->texture.height;
    area->totals.count = 0;
    if (!array_reserve(&image->engine->heap, &area->totals, width * height))
        return;
    area->totals.count = width * height;
    area->version = image->texture.version;

    const FireImage *fire = image_as_fire(image);
    uint32_t least = (uint32_t)(area->threshold * (fire ? fire->def.peak : 255)), total = 0;
    for (size_t y = 0; y < height; y++) {
        const uint8_t *heat = fire ? hearth_fire_row(&fire->grid, (int)y) : NULL;
        for (size_t x = 0; x < width; x++) {
            uint32_t weight = heat ? heat[x] : image->pixels[y * width + x] >> 24;
            total += weight > least ? weight : 0;
            area->totals.items[y * width + x] = total;
        }
    }
}

bool area_pick(const Area *area, uint32_t seed, float *u, float *v) {
    size_t count = area->totals.count;
    if (count == 0 || area->totals.items[count - 1] == 0)
        return false;
    uint32_t drawn = (uint32_t)((uint64_t)random_at(seed, 0) * area->totals.items[count - 1] >> 32);
    size_t pixel = 0; /* the first whose total exceeds what was drawn */
    for (; count > 1; count -= count / 2)
        pixel += area->totals.items[pixel + count / 2 - 1] <= drawn ? count / 2 : 0;

    const hearth_texture *texture = &area->image->texture;
    size_t column = pixel % (size_t)texture->width, row = pixel / (size_t)texture->width;
    *u = ((float)column + random_unit(random_at(seed, 1))) / (float)texture->width * 2 - 1;
    *v = ((float)row + random_unit(random_at(seed, 2))) / (float)texture->height * 2 - 1;
    return true;
}
