#include "render/stroke.h"

#include "core/scalar.h"

static float profile_alpha(int column, int row) {
    float from_edge = (float)min_int(row, PROFILE_SIDE - 1 - row) + 0.5f;
    if (column > 0)
        return min_float(from_edge * 2 / (float)column, 1);
    float across = 1 - from_edge * 2 / PROFILE_SIDE, fall = 1 - across * across;
    float halo = fall * fall * fall;
    return halo * (0.45f + 0.55f * halo * halo);
}

static Image *profile_image(DrawList *list) {
    if (list->profile)
        return list->profile;
    Image *image = image_new(list->engine, PROFILE_SIDE, PROFILE_SIDE);
    if (!image)
        return NULL;
    for (int row = 0; row < PROFILE_SIDE; row++)
        for (int column = 0; column < PROFILE_SIDE; column++)
            image->pixels[row * PROFILE_SIDE + column] =
                (uint32_t)(profile_alpha(column, row) * 255 + 0.5f) * 0x01010101u;
    image_seal(image);
    return list->profile = image;
}

bool stroke_reserve(DrawList *list, size_t points, StrokePath *path) {
    size_t stride = round_up(points, MAX_LANES) + 2 * (size_t)MAX_LANES;
    if (!array_reserve(&list->engine->heap, &list->path, 4 * stride + MAX_LANES))
        return false;
    float *x = list->path.items + MAX_LANES;
    *path = (StrokePath){x, x + stride, x + 2 * stride, x + 3 * stride, points};
    return true;
}

bool stroke_add(DrawList *list, const Style *style, StrokePath *path) {
    Style drawn = {.shape.image = style->shape.image, .blend = style->blend, .layer = style->layer};
    if (!drawn.shape.image)
        drawn.shape.image = profile_image(list);
    hearth_vertex *first =
        drawn.shape.image ? draw_list_next_vertices(list, 4 * path->count + 2) : NULL;
    if (!first)
        return false;
    size_t count =
        SIMD_SELECT(stroke_kernels, list->engine->simd)->outline(path, &style->shape, first + 1);
    if (count == 0)
        return true;
    /* Repeating the ends parts it from its neighbours in the strip. */
    first[0] = first[1];
    first[count + 1] = first[count];
    return draw_list_add_strip(list, &drawn, count + 2);
}
