/* The world API: what the host does with effects. Every call takes any handle and any number. */
#include "api/spelling.h"
#include "runtime/instance.h"

#include <string.h>

/* A dormant effect that the host goes on steering is one that it still wants. */
static Effect *steer(const World *world, hearth_effect handle) {
    Effect *effect = world ? handle_find(&world->stage.handles, handle.id) : NULL;
    Instance *instance = effect ? effect->script : NULL;
    if (instance)
        instance->wanted |= instance->dormant;
    return effect;
}

static bool is_finite_pose(Pose pose) {
    return isfinite(pose.x + pose.y + pose.angle);
}

const char *hearth_effect_name(const hearth_world *world, size_t index) {
    for (size_t i = 0; world && i < world->loader.definitions.count; i++)
        if (world->loader.definitions.items[i]->name && index-- == 0)
            return world->loader.definitions.items[i]->name;
    return NULL;
}

bool hearth_get_param(const hearth_world *world, const char *effect, size_t index,
                      hearth_param *param) {
    const Definition *definition = world ? loader_definition(world, effect) : NULL;
    if (!definition || !param || index >= definition->params.count)
        return false;
    const Param *declared = &definition->params.items[index];
    *param = (hearth_param){engine_name_text(&world->engine, declared->name), declared->is_color,
                            declared->value[0], param_color(declared)};
    return true;
}

bool hearth_get_scene(const hearth_world *world, hearth_scene *scene) {
    const Definition *definition = world ? loader_definition(world, NULL) : NULL;
    const SceneDef *def = definition ? &definition->scene : NULL;
    if (def && scene)
        *scene = (hearth_scene){def->width, def->height, def->background,
                                def->title ? def->title : "", def->help ? def->help : ""};
    return def != NULL;
}

static hearth_effect spawn(World *world, Definition *definition, Pose pose) {
    const char *problem = "its position is not a finite number";
    Instance *instance =
        is_finite_pose(pose) ? instance_spawn(world, definition, NULL, pose, &problem) : NULL;
    if (!instance)
        report_error(world, "cannot spawn '%s': %s", definition_title(definition), problem);
    return (hearth_effect){instance ? instance->effect->owner->effect : 0};
}

hearth_effect hearth_spawn(hearth_world *world, const char *name, float x, float y) {
    name = name ? name : "";
    Definition *definition = world ? loader_definition(world, name) : NULL;
    if (definition)
        return spawn(world, definition, (Pose){x, y, 0});
    if (world)
        report_error(world, "there is no effect named '%s'%s", name, hint_effect(world, name).text);
    return (hearth_effect){0};
}

hearth_effect hearth_spawn_scene(hearth_world *world) {
    Definition *definition = world ? loader_definition(world, NULL) : NULL;
    if (world && !definition)
        report_error(world, "no loaded file has a scene");
    return definition ? spawn(world, definition, (Pose){0}) : (hearth_effect){0};
}

void hearth_move(hearth_world *world, hearth_effect handle, float x, float y, float angle) {
    Effect *effect = steer(world, handle);
    if (effect && is_finite_pose((Pose){x, y, angle}))
        effect_glide(effect, (Pose){x, y, angle});
}

void hearth_teleport(hearth_world *world, hearth_effect handle, float x, float y, float angle) {
    Effect *effect = steer(world, handle);
    if (effect && is_finite_pose((Pose){x, y, angle}))
        effect_teleport(effect, (Pose){x, y, angle});
}

static void set_param(World *world, hearth_effect handle, const char *name, Param value) {
    Effect *effect = steer(world, handle);
    if (!effect || !isfinite(value.value[0] + value.value[1] + value.value[2] + value.value[3]))
        return;
    name = name ? name : "";
    const Instance *instance = effect->script;
    const char *title = definition_title(instance->definition);
    Param *param = instance_param(instance, name);
    if (!param)
        report_error(world, "effect '%s' has no param '%s'%s", title, name,
                     hint_param(world, &effect->owner->params, name).text);
    else if (param->is_color != value.is_color)
        report_error(world, "param '%s' of effect '%s' is a %s", name, title,
                     param->is_color ? "colour" : "number");
    else
        effect_set_param(effect, param, value.value, true);
}

void hearth_set_number(hearth_world *world, hearth_effect effect, const char *param,
                       double number) {
    set_param(world, effect, param, (Param){.value = {number}});
}

void hearth_set_color(hearth_world *world, hearth_effect effect, const char *param,
                      hearth_color color) {
    set_param(world, effect, param,
              (Param){.is_color = true, .value = {color.r, color.g, color.b, color.a}});
}

void hearth_set_scale(hearth_world *world, hearth_effect handle, float scale) {
    Effect *effect = steer(world, handle);
    if (effect && isfinite(scale))
        effect_set_scale(effect, scale);
}

void hearth_set_time_scale(hearth_world *world, hearth_effect handle, float time_scale) {
    Effect *effect = steer(world, handle);
    if (effect && isfinite(time_scale))
        instance_set_time_scale(effect->script, time_scale);
}

void hearth_set_seed(hearth_world *world, hearth_effect handle, uint32_t seed) {
    Effect *effect = steer(world, handle);
    if (effect)
        effect_set_seed(effect, seed);
}

bool hearth_is_alive(const hearth_world *world, hearth_effect handle) {
    const Effect *effect = world ? handle_find(&world->stage.handles, handle.id) : NULL;
    return effect && instance_is_alive(effect->script);
}

hearth_rect hearth_bounds(hearth_world *world, hearth_effect handle) {
    Effect *effect = world ? handle_find(&world->stage.handles, handle.id) : NULL;
    return effect ? stage_bounds(&world->stage, effect) : (hearth_rect){0};
}

void hearth_stop(hearth_world *world, hearth_effect handle) {
    Effect *effect = steer(world, handle);
    if (effect)
        effect_stop(effect, false);
}

void hearth_kill(hearth_world *world, hearth_effect handle) {
    Effect *effect = steer(world, handle);
    if (effect)
        effect_stop(effect, true);
}

void hearth_send(hearth_world *world, hearth_effect effect, const char *name,
                 const hearth_value *arguments, int count) {
    if (steer(world, effect) && name)
        events_push(world, &world->inbox, effect.id, name, arguments,
                    arguments ? clamp_int(count, 0, HEARTH_MAX_ARGUMENTS) : 0);
}

bool hearth_listens(const hearth_world *world, hearth_effect handle, const char *name) {
    const Effect *effect = world && name ? handle_find(&world->stage.handles, handle.id) : NULL;
    const Instance *instance = effect ? effect->script : NULL;
    for (const Task *task = instance ? instance->first_task : NULL; task; task = task->next)
        if (task->event && strcmp(task->event, name) == 0)
            return true;
    return false;
}

bool hearth_poll_event(hearth_world *world, hearth_event *event) {
    return world && event && events_take(&world->outbox, event);
}
