#include "palette/palette.h"

Palette *palette_new(Heap *heap, size_t count) {
    size_t size = sizeof(Palette) + count * sizeof(hearth_color) + (count + 1) * sizeof(uint32_t);
    Palette *palette = object_new(heap, size, NULL);
    if (palette) {
        palette->count = count;
        palette->packed = (uint32_t *)(palette->colors + count);
    }
    return palette;
}

void palette_seal(Palette *palette) {
    for (size_t i = 0; i < palette->count; i++)
        palette->packed[i] = hearth_color_rgba32(palette->colors[i]);
    palette->packed[palette->count] = palette->packed[palette->count - 1];
}
