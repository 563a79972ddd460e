/* The CPU rasteriser. The target is cut into bands that fit the processor's cache. Each band walks
 * the whole list and picks out what touches it, so bands share nothing and need no memory. */
#include "core/engine.h"
#include "core/jobs.h"
#include "core/scalar.h"
#include "render/render_kernels.h"

enum { BAND_PIXELS = 64 * 1024, LEAST_BAND_ROWS = 32 };

typedef struct Raster {
    const hearth_draw_list *list;
    const hearth_view *view;
    const hearth_canvas *canvas;
    Camera camera;
    Simd simd;
    int band_count;
} Raster;

static void draw_band(void *context, int index) {
    const Raster *raster = context;
    const hearth_canvas *canvas = raster->canvas;
    const SpriteKernels *sprites = SIMD_SELECT(sprite_kernels, raster->simd);
    const StripKernels *strips = SIMD_SELECT(strip_kernels, raster->simd);

    Band band = {raster->camera, canvas->pixels, canvas->pitch, canvas->bgra};
    Box whole = raster->camera.clip;
    int64_t rows = whole.bottom - whole.top;
    band.camera.clip.top = whole.top + (int)(rows * index / raster->band_count);
    band.camera.clip.bottom = whole.top + (int)(rows * (index + 1) / raster->band_count);

    if (canvas->clear)
        sprites->clear(&band, hearth_color_premultiplied32(*canvas->clear));
    for (size_t i = 0; i < raster->list->count; i++) {
        const hearth_batch *batch = &raster->list->batches[i];
        if (hearth_view_sees_layer(raster->view, batch->layer))
            (batch->strip_count > 0 ? strips->draw : sprites->draw)(&band, batch);
    }
}

void hearth_rasterize(const hearth_draw_list *list, const hearth_view *view,
                      const hearth_canvas *canvas) {
    if (!list || !view || !canvas || !canvas->pixels)
        return;
    Raster raster = {.list = list, .view = view, .canvas = canvas, .camera = camera_of(view)};
    Box clip = box_intersection(raster.camera.clip, (Box){0, 0, canvas->width, canvas->height});
    if (box_is_empty(clip))
        return;
    int width = clip.right - clip.left, rows = max_int(BAND_PIXELS / width, LEAST_BAND_ROWS);
    const Engine *engine = list->engine;
    raster.camera.clip = clip;
    raster.simd = width < MAX_LANES ? SIMD_SCALAR : engine ? engine->simd : simd_detect();
    raster.band_count = (clip.bottom - clip.top + rows - 1) / rows;
    raster.band_count += raster.band_count > 1 && raster.band_count % 2; /* even work for two */
    jobs_run(engine ? engine->threads : (hearth_parallel_for){0}, raster.band_count, draw_band,
             &raster);
}

void hearth_unpremultiply(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (pixels[i] == 0 || pixels[i] >= 0xff000000) /* as most are */
            continue;
        int r = (int)(pixels[i] & 255), g = (int)(pixels[i] >> 8 & 255);
        int b = (int)(pixels[i] >> 16 & 255), a = (int)(pixels[i] >> 24);
        a = max_int(max_int(a, r), max_int(g, b));
        uint32_t scale = (255u << 16) / (uint32_t)a + 1;
        pixels[i] = ((uint32_t)r * scale + 0x8000) >> 16 |
                    ((uint32_t)g * scale + 0x8000) >> 16 << 8 |
                    ((uint32_t)b * scale + 0x8000) >> 16 << 16 | (uint32_t)a << 24;
    }
}
