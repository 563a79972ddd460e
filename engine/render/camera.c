#include "render/camera.h"

#include "core/scalar.h"
#include "core/wide_math.h"

#include <limits.h>
#include <math.h>

/* Keeps all pixel arithmetic far from overflow. */
enum { FARTHEST_PIXEL = 1 << 24 };

hearth_view hearth_default_view(int width, int height) {
    return (hearth_view){.x = (float)width / 2,
                         .y = (float)height / 2,
                         .zoom = 1,
                         .viewport = {0, 0, width, height},
                         .first_layer = INT_MIN,
                         .last_layer = INT_MAX};
}

bool hearth_view_sees_layer(const hearth_view *view, int layer) {
    return layer >= view->first_layer && layer <= view->last_layer;
}

static int bounded(double pixel) {
    return (int)clamp_double(pixel, -FARTHEST_PIXEL, FARTHEST_PIXEL);
}

Camera camera_of(const hearth_view *view) {
    hearth_rect port = view->viewport;
    WideTurn turn = w_turn_degrees(w_float(-view->rotation));
    Camera camera = {
        .focus = {view->x, view->y},
        .centre = {(float)port.x + (float)port.width / 2, (float)port.y + (float)port.height / 2},
        .cos = turn.cos[0] * view->zoom,
        .sin = turn.sin[0] * view->zoom,
        .zoom = view->zoom,
        .turn = -view->rotation,
        .clip = {bounded(port.x), bounded(port.y), bounded((double)port.x + port.width),
                 bounded((double)port.y + port.height)},
    };
    return camera;
}

void hearth_view_to_world(const hearth_view *view, float *x, float *y) {
    Camera camera = camera_of(view);
    float dx = *x - camera.centre.x, dy = *y - camera.centre.y, scale = camera.zoom * camera.zoom;
    *x = camera.focus.x + (dx * camera.cos + dy * camera.sin) / scale;
    *y = camera.focus.y + (dy * camera.cos - dx * camera.sin) / scale;
}

Box box_intersection(Box a, Box b) {
    return (Box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                 min_int(a.bottom, b.bottom)};
}

typedef struct Extent {
    Point low, high;
} Extent;

static void include(Extent *extent, const Camera *camera, Point world, float reach) {
    Point at = {CAMERA_X(camera, world.x, world.y), CAMERA_Y(camera, world.x, world.y)};
    extent->low =
        (Point){min_float(at.x - reach, extent->low.x), min_float(at.y - reach, extent->low.y)};
    extent->high =
        (Point){max_float(at.x + reach, extent->high.x), max_float(at.y + reach, extent->high.y)};
}

hearth_rect hearth_batch_extent(const hearth_batch *batch, const hearth_view *view) {
    const float margin = 3; /* for soft edges, and for sprites widened to a pixel */
    const hearth_sprites *sprites = &batch->sprites;
    Camera camera = camera_of(view);
    Extent extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < sprites->count; i++) {
        float width = sprites->width[i], height = sprites->height[i];
        float reach = sqrtf(width * width + height * height) * fabsf(camera.zoom) / 2;
        include(&extent, &camera, (Point){sprites->x[i], sprites->y[i]}, reach + margin);
    }
    for (size_t i = 0; i < batch->strip_count; i++)
        include(&extent, &camera, (Point){batch->strip[i].x, batch->strip[i].y}, margin);
    Box box = {bounded(extent.low.x), bounded(extent.low.y), bounded(extent.high.x),
               bounded(extent.high.y)};
    box = box_intersection(box, camera.clip);
    return box_is_empty(box)
               ? (hearth_rect){0}
               : (hearth_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}
