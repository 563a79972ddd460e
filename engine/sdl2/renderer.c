/* The SDL2 back end. It uses only the public draw list, as any other back end would. */
#include <hearth/sdl2.h>

#include "textures.h"

/* Where batches that the renderer cannot blend are composited. It only grows. */
typedef struct Composite {
    SDL_Texture *texture;
    uint32_t *pixels;
    int width, height;
} Composite;

struct hearth_sdl {
    SDL_Renderer *renderer;
    Textures textures;
    Composite composite;
    SDL_BlendMode blends[HEARTH_BLEND_COUNT]; /* SDL_BLENDMODE_INVALID where it has none */
    SDL_atomic_t device_was_reset;
    hearth_mesh mesh;
};

/* For premultiplied colour. SDL's own modes all assume straight alpha. */
static SDL_BlendMode blend_mode_for(hearth_blend blend) {
    SDL_BlendFactor source = SDL_BLENDFACTOR_ONE, target = SDL_BLENDFACTOR_ONE;
    SDL_BlendOperation operation = SDL_BLENDOPERATION_ADD;
    switch (blend) {
    case HEARTH_BLEND_ALPHA:
        target = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
        return SDL_ComposeCustomBlendMode(source, target, operation, source, target, operation);
    case HEARTH_BLEND_ADD:
        break;
    case HEARTH_BLEND_MULTIPLY:
        source = SDL_BLENDFACTOR_DST_COLOR;
        target = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
        break;
    case HEARTH_BLEND_SCREEN:
        target = SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR;
        break;
    case HEARTH_BLEND_SUBTRACT:
        operation = SDL_BLENDOPERATION_REV_SUBTRACT;
        break;
    default:
        return SDL_BLENDMODE_INVALID;
    }
    return SDL_ComposeCustomBlendMode(source, target, operation, SDL_BLENDFACTOR_ZERO,
                                      SDL_BLENDFACTOR_ONE, operation);
}

static bool probe_blends(hearth_sdl *sdl) {
    SDL_Texture *probe =
        SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 1, 1);
    if (!probe)
        return false;
    for (hearth_blend blend = 0; blend < HEARTH_BLEND_COUNT; blend++) {
        SDL_BlendMode mode = blend_mode_for(blend);
        bool works = mode != SDL_BLENDMODE_INVALID && SDL_SetTextureBlendMode(probe, mode) == 0;
        sdl->blends[blend] = works ? mode : SDL_BLENDMODE_INVALID;
    }
    SDL_DestroyTexture(probe);
    return true;
}

static int watch_for_reset(void *sdl, SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET)
        SDL_AtomicSet(&((hearth_sdl *)sdl)->device_was_reset, 1);
    return 0;
}

hearth_sdl *hearth_sdl_create(SDL_Renderer *renderer) {
    hearth_sdl *sdl = SDL_calloc(1, sizeof *sdl);
    if (!sdl) {
        SDL_OutOfMemory();
        return NULL;
    }
    sdl->renderer = sdl->textures.renderer = renderer;
    if (!probe_blends(sdl)) {
        SDL_free(sdl);
        return NULL;
    }
    SDL_AddEventWatch(watch_for_reset, sdl);
    return sdl;
}

static void drop_composite(Composite *composite) {
    if (composite->texture)
        SDL_DestroyTexture(composite->texture);
    SDL_free(composite->pixels);
    *composite = (Composite){0};
}

void hearth_sdl_destroy(hearth_sdl *sdl) {
    if (!sdl)
        return;
    SDL_DelEventWatch(watch_for_reset, sdl);
    textures_drop_all(&sdl->textures);
    drop_composite(&sdl->composite);
    SDL_free(sdl);
}

static bool make_room(hearth_sdl *sdl, int width, int height) {
    Composite *composite = &sdl->composite;
    if (width <= composite->width && height <= composite->height)
        return true;
    width = SDL_max(width + 64, composite->width);
    height = SDL_max(height + 64, composite->height);
    drop_composite(composite);
    *composite = (Composite){SDL_CreateTexture(sdl->renderer, SDL_PIXELFORMAT_BGRA32,
                                               SDL_TEXTUREACCESS_STREAMING, width, height),
                             SDL_malloc((size_t)width * (size_t)height * 4), width, height};
    if (composite->texture && composite->pixels)
        return SDL_SetTextureBlendMode(composite->texture, SDL_BLENDMODE_NONE) == 0;
    drop_composite(composite);
    return false;
}

/* One call's work, in pixels from the corner of the renderer's viewport. */
typedef struct Drawing {
    hearth_sdl *sdl;
    hearth_view view;
    SDL_Rect viewport; /* on the target */
    SDL_Rect clip;
} Drawing;

static SDL_Rect sdl_rect(hearth_rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static bool composite_on_cpu(const Drawing *drawing, const hearth_draw_list *part) {
    SDL_Rect area = {0};
    for (size_t i = 0; i < part->count; i++) {
        SDL_Rect extent = sdl_rect(hearth_batch_extent(&part->batches[i], &drawing->view));
        if (hearth_view_sees_layer(&drawing->view, part->batches[i].layer))
            SDL_UnionRect(&area, &extent, &area);
    }
    if (!SDL_IntersectRect(&area, &drawing->clip, &area))
        return true;
    hearth_sdl *sdl = drawing->sdl;
    SDL_Rect on_target = {area.x + drawing->viewport.x, area.y + drawing->viewport.y, area.w,
                          area.h};
    if (!make_room(sdl, area.w, area.h) ||
        SDL_RenderReadPixels(sdl->renderer, &on_target, SDL_PIXELFORMAT_BGRA32,
                             sdl->composite.pixels, area.w * 4) != 0)
        return false;
    hearth_view view = drawing->view;
    view.viewport.x -= area.x;
    view.viewport.y -= area.y;
    hearth_rasterize(
        part, &view,
        &(hearth_canvas){sdl->composite.pixels, area.w, area.h, (ptrdiff_t)area.w * 4, true, NULL});
    SDL_Rect used = {0, 0, area.w, area.h};
    return SDL_UpdateTexture(sdl->composite.texture, &used, sdl->composite.pixels, area.w * 4) ==
               0 &&
           SDL_RenderCopy(sdl->renderer, sdl->composite.texture, &used, &area) == 0;
}

static bool draw_mesh(hearth_sdl *sdl, SDL_Texture *texture) {
    const hearth_mesh *mesh = &sdl->mesh;
    const hearth_vertex *first = mesh->vertices;
    const int stride = sizeof *first;
    return SDL_RenderGeometryRaw(sdl->renderer, texture, &first->x, stride,
                                 (const void *)&first->color, stride, &first->u, stride,
                                 mesh->vertex_count, mesh->indices, mesh->index_count,
                                 sizeof *mesh->indices) == 0;
}

static bool draw_on_gpu(const Drawing *drawing, const hearth_draw_list *part) {
    hearth_sdl *sdl = drawing->sdl;
    const hearth_batch *batch = part->batches;
    size_t cursor = 0;
    if (!hearth_tessellate(part, batch, &drawing->view, &cursor, &sdl->mesh))
        return true;
    SDL_Texture *texture = textures_for_batch(&sdl->textures, batch);
    if (!texture) /* it may be larger than the device allows */
        return composite_on_cpu(drawing, part);
    SDL_ScaleMode filter = batch->texture && batch->filter == HEARTH_FILTER_NEAREST
                               ? SDL_ScaleModeNearest
                               : SDL_ScaleModeLinear;
    SDL_ScaleMode current = filter;
    SDL_GetTextureScaleMode(texture, &current);
    if (current !=
        filter) { /* the filter is not queued with the triangles that were drawn before */
        SDL_RenderFlush(sdl->renderer);
        SDL_SetTextureScaleMode(texture, filter);
    }
    bool drawn = SDL_SetTextureBlendMode(texture, sdl->blends[batch->blend]) == 0;
    do
        drawn = drawn && draw_mesh(sdl, texture);
    while (drawn && hearth_tessellate(part, batch, &drawing->view, &cursor, &sdl->mesh));
    return drawn;
}

static bool draw_batches(const Drawing *drawing, const hearth_draw_list *list) {
    const SDL_BlendMode *blends = drawing->sdl->blends;
    bool drawn = SDL_RenderSetClipRect(drawing->sdl->renderer, &drawing->clip) == 0;
    hearth_draw_list part = *list;
    for (size_t first = 0; drawn && first < list->count; first += part.count) {
        part.batches = list->batches + first;
        part.count = 1;
        bool on_cpu = blends[part.batches->blend] == SDL_BLENDMODE_INVALID;
        while (on_cpu && first + part.count < list->count &&
               blends[part.batches[part.count].blend] == SDL_BLENDMODE_INVALID)
            part.count++;
        drawn = on_cpu ? composite_on_cpu(drawing, &part) : draw_on_gpu(drawing, &part);
    }
    return drawn;
}

static hearth_view in_pixels(const hearth_view *view, SDL_Rect viewport, float scale) {
    hearth_view scaled = view ? *view : hearth_default_view(viewport.w, viewport.h);
    hearth_rect port = scaled.viewport;
    scaled.zoom *= scale;
    if (view) {
        int left = (int)SDL_lroundf((float)port.x * scale),
            top = (int)SDL_lroundf((float)port.y * scale);
        scaled.viewport = (hearth_rect){
            left, top, (int)SDL_lroundf(((float)port.x + (float)port.width) * scale) - left,
            (int)SDL_lroundf(((float)port.y + (float)port.height) * scale) - top};
    } else {
        scaled.x /= scale;
        scaled.y /= scale;
    }
    return scaled;
}

static bool find_clip(Drawing *drawing, const SDL_Rect *host_clip) {
    SDL_Rect target = {-drawing->viewport.x, -drawing->viewport.y, 0, 0};
    SDL_Rect whole = {0, 0, drawing->viewport.w, drawing->viewport.h}, *clip = &drawing->clip;
    SDL_GetRendererOutputSize(drawing->sdl->renderer, &target.w, &target.h);
    *clip = sdl_rect(drawing->view.viewport);
    return SDL_IntersectRect(clip, &whole, clip) && SDL_IntersectRect(clip, &target, clip) &&
           (!host_clip || SDL_IntersectRect(clip, host_clip, clip));
}

bool hearth_sdl_draw(hearth_sdl *sdl, const hearth_draw_list *list, const hearth_view *view) {
    if (!sdl || !list)
        return SDL_InvalidParamError("sdl or list") == 0;
    if (SDL_AtomicSet(&sdl->device_was_reset, 0)) {
        textures_drop_all(&sdl->textures);
        drop_composite(&sdl->composite);
    }
    /* At a scale of 1, SDL speaks of real pixels, and edges stay one of them soft. */
    SDL_Renderer *renderer = sdl->renderer;
    float scale_x, scale_y;
    SDL_RenderGetScale(renderer, &scale_x, &scale_y);
    SDL_RenderSetScale(renderer, 1, 1);
    Drawing drawing = {.sdl = sdl};
    SDL_Rect saved_clip;
    SDL_RenderGetViewport(renderer, &drawing.viewport);
    SDL_RenderGetClipRect(renderer, &saved_clip);
    const SDL_Rect *host_clip = SDL_RenderIsClipEnabled(renderer) ? &saved_clip : NULL;
    drawing.view = in_pixels(view, drawing.viewport, scale_x);

    bool drawn = !find_clip(&drawing, host_clip) || draw_batches(&drawing, list);
    SDL_RenderSetClipRect(renderer, host_clip);
    SDL_RenderSetScale(renderer, scale_x, scale_y);
    textures_end_draw(&sdl->textures);
    return drawn;
}
