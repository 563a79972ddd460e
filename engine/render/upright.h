/* Images that are not turned: fires, fields, lights and backdrops, which fill the most pixels. */
#pragma once

#include "core/wide.h"
#include "render/render_kernels.h"

/* This way of drawing pays when rows of texels are used again, or when the other would gather as
 * much. The two round differently, so the choice must not depend on the band or the vector width.
 */
WIDE bool upright_suits(const hearth_batch *batch, const Placed *placed, Cell cell) {
    bool gathers_once = batch->texture->corners || batch->filter == HEARTH_FILTER_NEAREST;
    return placed->u.y == 0 && placed->half.x >= 8 &&
           (!gathers_once || placed->half.y * 2 >= (float)cell.height);
}

/* Draws the part of the image that lies in `box`. It may be mirrored. Its colour is already in the
 * band's order. */
void KERNEL(upright_draw)(const Band *band, const hearth_batch *batch, const Placed *placed,
                          Cell cell, Box box);
