/* A view, worked out into the map from world to target pixels. */
#pragma once

#include <hearth/draw.h>

typedef struct Box {
    int left, top, right, bottom; /* right and bottom are just outside */
} Box;

typedef struct Point {
    float x, y;
} Point;

typedef struct Camera {
    Point focus;    /* in the world */
    Point centre;   /* where the focus lands on the target */
    float cos, sin; /* of the world's turn on the target, times the zoom */
    float zoom;
    float turn; /* degrees */
    Box clip;
} Camera;

Camera camera_of(const hearth_view *view);

/* Macros, so that floats and wide floats share them. */
#define CAMERA_X(camera, world_x, world_y)                                                         \
    (((world_x) - (camera)->focus.x) * (camera)->cos -                                             \
     ((world_y) - (camera)->focus.y) * (camera)->sin + (camera)->centre.x)
#define CAMERA_Y(camera, world_x, world_y)                                                         \
    (((world_x) - (camera)->focus.x) * (camera)->sin +                                             \
     ((world_y) - (camera)->focus.y) * (camera)->cos + (camera)->centre.y)

static inline hearth_vertex camera_vertex(const Camera *camera, hearth_vertex vertex) {
    return (hearth_vertex){CAMERA_X(camera, vertex.x, vertex.y),
                           CAMERA_Y(camera, vertex.x, vertex.y), vertex.color, vertex.u, vertex.v};
}

static inline bool box_is_empty(Box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

Box box_intersection(Box a, Box b);
