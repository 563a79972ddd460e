#include "api/emitter.h"

#include "api/birth.h"
#include "api/effect.h"
#include "api/kind.h"
#include "api/values.h"
#include "effects/emitter.h"

#define AT(field) offsetof(EmitterDef, field)

const Schema EMIT_OPTIONS = {
    "hearth.EmitOptions", "The options of `self:emit`, beside the birth properties.",
    (const Property[]){{"rate", &LIVE, AT(rate), "0", "Births per second.", NOT_NEGATIVE},
                       {"per_pixel", &LIVE, AT(per_pixel), "0",
                        "Births per pixel that the effect moves.", NOT_NEGATIVE},
                       {"duration", &LIVE, AT(duration), NULL,
                        "Seconds until it closes. By default, it stays open.", NOT_NEGATIVE},
                       {"prewarm", &LIVE, AT(prewarm), "0",
                        "It starts as if it had been open this many seconds.", BETWEEN(0, 60)},
                       {"max", &LIVE, AT(cap), NULL,
                        "The most particles that it has alive. Further births are dropped.",
                        NOT_NEGATIVE},
                       {0}},
    &BIRTH_PROPERTIES, AT(overrides)};

static double draw_count(Reader *reader, int index) {
    Live range[2];
    reader->keys[reader->depth++] = "count";
    read_range(reader, index, &(Property){NOT_NEGATIVE}, range);
    reader->depth--;
    /* The nudge is for a count such as 10 * 0.7, worked out in floats. */
    double low = floor(live_value(range[0], reader->owner) + 1e-4),
           high = floor(live_value(range[1], reader->owner) + 1e-4);
    return low == high ? low : low + floor(guard_random(reader->L) * (high - low + 1));
}

/* The world keeps the overrides, so that an error in reading them leaks nothing. */
int api_burst(lua_State *L) {
    Effect *effect = check_playing(L);
    Pool *pool = check_pool(L, 2, effect->owner);
    Reader reader = {.L = L, .owner = effect->owner};
    lua_settop(L, 4);
    double count = draw_count(&reader, 3);
    BirthDef *overrides = &world_of(L)->burst_overrides;
    birth_def_close(overrides);
    *overrides = birth_def_unset();
    read_table(&reader, 4, &BIRTH_PROPERTIES, overrides);
    need(L, effect_burst(effect, pool, count, overrides));
    return 0;
}

int api_emit(lua_State *L) {
    Effect *effect = check_playing(L);
    Pool *pool = check_pool(L, 2, effect->owner);
    if (!lua_istable(L, 3))
        fail(L, "self:emit needs options such as { rate = 50 }; for a number of particles at once, "
                "use self:burst");
    lua_settop(L, 3);
    Box *box = box_push(L, &EMITTER_CLASS, sizeof *box);
    Emitter *emitter = box_fill(L, box, emitter_new(heap_of(L)));
    read_table(&(Reader){.L = L, .owner = effect->owner}, 3, &EMIT_OPTIONS, &emitter->def);
    /* After a reload the particles that it would make up are still in the air. */
    if (world_of(L)->reloader.restarting && pool->count > 0)
        live_assign(&emitter->def.prewarm, (Live){0});
    need(L, emitter_open(emitter, effect, pool));
    return 1;
}

static int stop(lua_State *L) {
    emitter_stop(check_self(L, &EMITTER_CLASS));
    return 0;
}

static const Owner *owner_of(const void *object) {
    const Emitter *emitter = object;
    return emitter->effect ? emitter->effect->owner : NULL;
}

static void changed(void *object) {
    Emitter *emitter = object;
    if (emitter->effect)
        effect_touch(emitter->effect);
}

const Class EMITTER_CLASS = {
    .name = "hearth.Emitter",
    .noun = "emitter",
    .help = "What `emit` gives. Its options are also its fields, and can be assigned.",
    .methods = (const Function[]){{"stop", stop, "", "Closes it. Its particles live on."}, {0}},
    .fields = &EMIT_OPTIONS,
    .fields_offset = offsetof(Emitter, def),
    .owner = owner_of,
    .changed = changed,
};
