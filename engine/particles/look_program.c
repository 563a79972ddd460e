/* How particles look: the curves over life, applied on top of their attributes and never written
 * back. The look program turns that into sprites, and the report program into plain numbers. */
#include "core/scalar.h"
#include "particles/kind.h"

enum { DRAW_FRAME = 100 };

typedef struct Look {
    Value x, y, vx, vy;
    Value size, rotation;
    Value color[4];
    Value mirror; /* 1 or -1 */
} Look;

static void turn(Graph *g, Value *x, Value *y) {
    Value scale = read_owner(g, OWNER_SCALE);
    Value cos = APPLY(g, OP_TURN, read_owner(g, OWNER_ANGLE)), sin = cos + 1;
    Value across = graph_multiply(g, *x, scale),
          down = graph_multiply(g, *y, APPLY(g, OP_ABS, scale));
    *x = graph_subtract(g, graph_multiply(g, across, cos), graph_multiply(g, down, sin));
    *y = graph_add(g, graph_multiply(g, across, sin), graph_multiply(g, down, cos));
}

static void local_to_world(Graph *g, Look *look, bool faces_velocity) {
    turn(g, &look->x, &look->y);
    turn(g, &look->vx, &look->vy);
    look->x = graph_add(g, look->x, read_owner(g, OWNER_X));
    look->y = graph_add(g, look->y, read_owner(g, OWNER_Y));
    look->size = graph_multiply(g, look->size, APPLY(g, OP_ABS, read_owner(g, OWNER_SCALE)));
    look->rotation = graph_multiply(g, look->rotation, look->mirror);
    if (!faces_velocity)
        look->rotation = graph_add(g, look->rotation, read_owner(g, OWNER_ANGLE));
}

/* An image faces along its width, but a triangle's tip is at its top. */
static bool leads_with_top(const KindDef *def) {
    return !def->style.shape.image && def->style.shape.builtin == HEARTH_SHAPE_TRIANGLE;
}

static void face_velocity(Graph *g, const KindDef *def, Look *look) {
    Value heading =
        graph_times(g, APPLY(g, OP_ATAN, look->vy, look->vx), (float)(1 / RADIANS_PER_DEGREE));
    /* Mirroring reverses a sprite's width, which half a turn puts right. */
    Value lead = leads_with_top(def)
                     ? graph_constant(g, 90)
                     : graph_times(g, graph_subtract(g, graph_constant(g, 1), look->mirror), 90);
    look->rotation = graph_add(g, graph_add(g, look->rotation, lead), heading);
}

static Look look_of(Graph *g, const KindDef *def) {
    const OverLife *curves = &def->over_life;
    bind_life_share(g, read_attribute(g, ATTRIBUTE_AGE));
    Look look = {
        .x = read_attribute(g, ATTRIBUTE_X),
        .y = read_attribute(g, ATTRIBUTE_Y),
        .vx = times_curve(g, read_attribute(g, ATTRIBUTE_VX), curves->speed),
        .vy = times_curve(g, read_attribute(g, ATTRIBUTE_VY), curves->speed),
        .size =
            APPLY(g, OP_MAX, times_curve(g, read_attribute(g, ATTRIBUTE_SIZE), curves->size), 0),
        .rotation = read_attribute(g, ATTRIBUTE_ROTATION),
        .mirror = APPLY(g, OP_SELECT, APPLY(g, OP_LESS, read_owner(g, OWNER_SCALE), 0),
                        graph_constant(g, -1), graph_constant(g, 1)),
    };
    for (int i = 0; i < 4; i++)
        look.color[i] = times_curve(g, read_attribute(g, ATTRIBUTE_R + i), curves->color[i]);
    look.color[3] = times_curve(g, look.color[3], curves->alpha);
    if (def->space == SPACE_LOCAL)
        local_to_world(g, &look, live_is_set(def->stretch));
    if (live_is_set(def->stretch))
        face_velocity(g, def, &look);
    return look;
}

static Value frame_number(Graph *g, const Frames *frames) {
    int all = frames->columns * frames->rows;
    Value count = graph_constant(g, (float)(frames->count > 0 ? min_int(frames->count, all) : all));
    Value frame = 0;
    if (frames->random)
        frame = APPLY(g, OP_FLOOR,
                      APPLY(g, OP_RANDOM, read_attribute(g, ATTRIBUTE_SEED),
                            graph_constant(g, DRAW_FRAME), 0, count));
    if (live_is_set(frames->fps)) {
        Value age =
            graph_add(g, read_attribute(g, ATTRIBUTE_AGE), graph_constant(g, 2 * (float)TICK));
        frame = graph_add(g, graph_multiply(g, age, graph_live(g, frames->fps)), frame);
    } else if (!frames->random) {
        frame = graph_multiply(g, graph_read(g, leaf_of(LEAF_ARGUMENT, ARGUMENT_T)), count);
    }
    return APPLY(g, OP_MODULO, APPLY(g, OP_FLOOR, frame), count);
}

/* Height over width of one frame. */
static float natural_proportion(const KindDef *def) {
    const Image *image = def->style.shape.image;
    if (!image)
        return 1;
    int width = max_int(image->texture.width / def->frames.columns, 1);
    int height = max_int(image->texture.height / def->frames.rows, 1);
    return (float)height / (float)width;
}

static void give_place(Graph *g, const Look *look) {
    give_channel(g, SPRITE_X, look->x);
    give_channel(g, SPRITE_Y, look->y);
    give_channel(g, SPRITE_ROTATION, look->rotation);
}

void build_look(Graph *g, const Kind *kind) {
    const KindDef *def = &kind->def;
    Look look = look_of(g, def);
    Value proportion =
        APPLY(g, OP_DIVIDE, graph_constant(g, natural_proportion(def)), graph_live(g, def->aspect));
    Value width = look.size, height = graph_multiply(g, look.size, proportion);
    if (live_is_set(def->stretch) && !live_is(def->stretch, 0)) {
        Value speed = APPLY(
            g, OP_SQRT,
            graph_add(g, graph_multiply(g, look.vx, look.vx), graph_multiply(g, look.vy, look.vy)));
        Value *length = leads_with_top(def) ? &height : &width;
        *length = graph_add(g, graph_multiply(g, speed, graph_live(g, def->stretch)), *length);
    }
    give_place(g, &look);
    /* The built-in shapes look the same in a mirror. */
    width = def->style.shape.image ? graph_multiply(g, width, look.mirror) : width;
    give_channel(g, SPRITE_WIDTH, width);
    if (height != width)
        give_channel(g, SPRITE_HEIGHT, height);
    give_channel(g, SPRITE_COLOR, graph_apply(g, OP_PACK, NULL, look.color));
    if (def->frames.columns * def->frames.rows > 1)
        give_channel(g, SPRITE_FRAME, frame_number(g, &def->frames));
}

void build_report(Graph *g, const Kind *kind) {
    Look look = look_of(g, &kind->def);
    give_place(g, &look);
    give_channel(g, CHANNEL_REPORT_VX, look.vx);
    give_channel(g, CHANNEL_REPORT_VY, look.vy);
    give_channel(g, CHANNEL_REPORT_SIZE, look.size);
    for (int i = 0; i < 4; i++)
        give_channel(g, CHANNEL_REPORT_COLOR + i,
                     APPLY(g, OP_CLAMP, look.color[i], 0, graph_constant(g, 1)));
}
