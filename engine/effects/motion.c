/* Where an effect is at this instant, and the ways of moving it. */
#include "effects/effect.h"

/* The share of the update that has passed. */
static double progress(const Stage *stage) {
    if (!stage || !stage->updating)
        return 0;
    double length = stage->update.to - stage->update.from;
    return length > 0 ? (stage->now - stage->update.from) / length : 1;
}

static Pose own_pose(const Effect *effect) {
    Pose place = effect->place, goal = effect->goal;
    if (effect->gliding) {
        double share = progress(effect->stage);
        if (share >= 1)
            return goal;
        return (Pose){place.x + (goal.x - place.x) * share, place.y + (goal.y - place.y) * share,
                      place.angle + remainder(goal.angle - place.angle, 360) * share};
    }
    if (effect->drift.x == 0 && effect->drift.y == 0)
        return place;
    double elapsed = effect_clock(effect) - effect->placed_at;
    return (Pose){place.x + effect->drift.x * elapsed, place.y + effect->drift.y * elapsed,
                  place.angle};
}

static Frame parent_frame(const Effect *effect, double *angle) {
    Pose parent = effect_pose(effect->parent);
    *angle = parent.angle;
    return frame_of(parent, effect->parent->owner->scale);
}

Pose effect_pose(const Effect *effect) {
    Pose own = own_pose(effect);
    if (!effect->attached)
        return own;
    double angle;
    Frame frame = parent_frame(effect, &angle);
    Pose world = frame_apply(&frame, own.x, own.y);
    world.angle = angle + own.angle;
    return world;
}

Velocity effect_velocity(const Effect *effect) {
    const Stage *stage = effect->stage;
    if (effect->attached)
        return effect_velocity(effect->parent);
    if (!stage || !effect->started || effect->drift.x != 0 || effect->drift.y != 0)
        return effect->drift;
    Pose from = effect->swept_from, to = effect_pose(effect);
    double elapsed = stage->now - effect->settled_at;
    if (effect->gliding && stage->updating) {
        from = effect->place;
        to = effect->goal;
        elapsed = stage->update.to - stage->update.from;
    }
    elapsed *= effect->owner->clock.rate;
    if (elapsed <= 0 || (from.x == to.x && from.y == to.y))
        return effect->measured;
    return (Velocity){(to.x - from.x) / elapsed, (to.y - from.y) / elapsed};
}

void effect_fix_place(Effect *effect) {
    effect->place = own_pose(effect);
    effect->placed_at = effect_clock(effect);
    effect->gliding = false;
}

void effect_move(Effect *effect, Pose pose) {
    effect_fix_place(effect);
    effect->place = pose;
    if (effect->attached) {
        double angle;
        Frame frame = parent_frame(effect, &angle);
        effect->place = frame_undo(&frame, pose.x, pose.y);
        effect->place.angle = pose.angle - angle;
    }
    effect_touch(effect);
}

void effect_glide(Effect *effect, Pose pose) {
    if (!effect->started) {
        effect_teleport(effect, pose);
        return;
    }
    effect_fix_place(effect);
    effect->gliding = true;
    effect->goal = pose;
}

static void each_attached(Effect *effect, void (*visit)(Effect *)) {
    visit(effect);
    for (Effect *child = effect->first_child; child; child = child->next_sibling)
        if (child->attached)
            each_attached(child, visit);
}

static void forget_path(Effect *effect) {
    effect->landing = effect->swept_from = effect->owner->pose = effect_pose(effect);
    effect->landed_at = effect_clock(effect);
    effect->measured = (Velocity){0};
    effect->jumps++;
}

void effect_teleport(Effect *effect, Pose pose) {
    if (effect->stage)
        each_attached(effect, effect_settle);
    effect_move(effect, pose);
    each_attached(effect, forget_path);
}

void effect_set_drift(Effect *effect, Velocity drift) {
    effect_fix_place(effect);
    effect->drift = drift;
    effect_touch(effect);
}

void effect_set_attached(Effect *effect, bool attached) {
    Pose pose = effect_pose(effect);
    effect->attached = attached && effect->parent;
    effect_move(effect, pose);
}
