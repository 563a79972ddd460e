#include "program/owner.h"

#include "program/ops.h"

static void destroy(void *object) {
    array_free(&((Owner *)object)->params);
}

Owner *owner_new(Heap *heap) {
    Owner *owner = object_new(heap, sizeof *owner, destroy);
    if (owner)
        owner->scale = owner->clock.rate = 1;
    return owner;
}

Param *params_find(const Params *params, Name name) {
    for (size_t i = 0; i < params->count; i++)
        if (params->items[i].name == name)
            return &params->items[i];
    return NULL;
}

double owner_read(const Owner *owner, Leaf leaf) {
    if (!owner)
        return 0;
    if (leaf_group(leaf) == LEAF_OWNER) {
        const double fields[] = {owner->pose.x, owner->pose.y, owner->pose.angle, owner->scale};
        return fields[leaf_index(leaf)];
    }
    const Param *param = params_find(&owner->params, leaf_param_name(leaf));
    int reading = leaf_param_reading(leaf);
    return param ? param->value[reading == PARAM_NUMBER ? 0 : reading - PARAM_RED] : 0;
}

bool owner_provides(const Owner *owner, Leaf leaf) {
    if (leaf_group(leaf) != LEAF_PARAM)
        return true;
    const Param *param = params_find(&owner->params, leaf_param_name(leaf));
    return param && param->is_color == (leaf_param_reading(leaf) != PARAM_NUMBER);
}

Frame frame_of(Pose pose, double scale) {
    float turn[MAX_OUTPUTS] = {1, 0};
    if (pose.angle != 0)
        op_evaluate(OP_TURN, NULL, (float[]){(float)fmod(pose.angle, 360)}, turn);
    return (Frame){pose.x, pose.y, turn[0], turn[1], scale, fabs(scale)};
}

Pose frame_undo(const Frame *frame, double x, double y) {
    if (frame->scale_x == 0)
        return (Pose){0};
    x -= frame->x;
    y -= frame->y;
    return (Pose){(x * frame->cos + y * frame->sin) / frame->scale_x,
                  (y * frame->cos - x * frame->sin) / frame->scale_y, 0};
}
