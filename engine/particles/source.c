/* Sources, and the noting of their births. */
#include "particles/pool.h"

#include "core/random.h"

/* A capped source is offered only so many births at once: the rest could not find a place. */
enum { OFFERS_PER_PLACE = 16, LEAST_OFFERS = 4096 };

static void destroy(void *object) {
    Source *source = object;
    release(source->owner);
    release(source->recipes[0]);
    release(source->recipes[1]);
    array_free(&source->freed);
}

Source *source_open(Pool *pool, Owner *owner) {
    Heap *heap = &pool->particles->engine->heap;
    if (pool->vacant.count == 0 && (!array_reserve(heap, &pool->sources, 1) ||
                                    !array_reserve(heap, &pool->vacant, pool->sources.capacity)))
        return NULL;
    Source *source = object_new(heap, sizeof *source, destroy);
    if (!source)
        return NULL;
    uint32_t index = pool->vacant.count > 0 ? pool->vacant.items[--pool->vacant.count]
                                            : (uint32_t)pool->sources.count++;
    *source = (Source){
        .pool = pool, .owner = retain(owner), .index = index, .holders = 1, .cap = INFINITY};
    owner->sources++;
    pool->sources.items[index] = retain(source);
    return source;
}

void source_drop(Source *source) {
    if (!source)
        return;
    source->holders--;
    source_lose(source, 0);
    release(source);
}

void source_set_cap(Source *source, double cap) {
    source->cap = cap;
    source->pool->has_caps |= cap < INFINITY;
}

void source_drop_children(Source *source) {
    for (int i = 0; source->children && i < MAX_LINKS; i++)
        source_drop(source->children[i]);
    object_assign(&source->children, NULL);
}

void source_close(Source *source) {
    Pool *pool = source->pool;
    pool->sources.items[source->index] = NULL;
    pool->vacant.items[pool->vacant.count++] = source->index;
    source->owner->sources--;
    source->pool = NULL;
    source_drop_children(source);
    release(source);
}

/* Closing one lets go of the sources of its links, which may join the list in turn. */
void sources_close_idle(Particles *particles) {
    for (Source *source; (source = particles->maybe_idle); release(source)) {
        particles->maybe_idle = source->next_maybe_idle;
        source->maybe_idle = false;
        if (source->pool && source->holders == 0 && source->live == 0)
            source_close(source);
    }
}

bool source_prepare(Source *source, const BirthDef *overrides, bool chained) {
    const KindDef *def = &source->pool->kind->def;
    RecipeOrder order = {.kind = &def->birth,
                         .overrides = overrides,
                         .owner = source->owner,
                         .scale = def->space == SPACE_LOCAL ? 1 : source->owner->scale,
                         .chained = chained};
    return recipe_update(source->recipes, &source->pool->latest_recipe,
                         source->pool->particles->engine, &order);
}

/* How many of the first births would be dead by the volley's end, with nothing to show for it. */
static double unseen_births(const Source *source, const Volley *volley) {
    double length = volley->time.to - volley->time.from;
    double life = recipe_longest_life(source->recipes[0]);
    const Kind *kind = source->pool->kind;
    if (life >= length || volley->spacing <= 0 || isfinite(source->cap) ||
        kind_has_side_effects(kind) || !kind_life_is_fixed(kind))
        return 0;
    return clamp_double(floor((1 - life / length - volley->first) / volley->spacing), 0,
                        volley->count);
}

static size_t admit(Source *source, double wanted) {
    Pool *pool = source->pool;
    Particles *particles = pool->particles;
    double most = (double)particles->room;
    if (source->cap < most)
        most = clamp_double(source->cap * OFFERS_PER_PLACE + LEAST_OFFERS, 0, most);
    size_t count = (size_t)(wanted < most ? wanted : most);
    if (!array_reserve(&particles->engine->heap, &pool->births, count))
        count = 0;
    particles->room -= count;
    /* The tally stops far short of wrapping round. */
    if ((double)count < wanted && particles->dropped < (uint64_t)1 << 62)
        particles->dropped += (uint64_t)clamp_double(wanted - (double)count, 0, 0x1p62);
    return count;
}

static double along(double from, double to, double share) {
    return from + (to - from) * share;
}

void source_fire(Source *source, const Volley *volley) {
    if (!(volley->count >= 1) || !source->recipes[0])
        return;
    double skipped = unseen_births(source, volley), wanted = volley->count - skipped;
    size_t count = admit(source, wanted);
    /* Those that are admitted are spread over the whole volley. */
    double stride = (double)count < wanted ? wanted / (double)count : 1;
    Births *births = &source->pool->births;
    for (size_t i = 0; i < count; i++) {
        double index = stride == 1 ? skipped + (double)i : skipped + floor((double)i * stride);
        double share = clamp_double(volley->first + index * volley->spacing, 0, 1);
        uint64_t number = (uint64_t)(int64_t)clamp_double(volley->number + index, 0, 0x1p62);
        births->items[births->count++] =
            (Birth){.recipe = retain(source->recipes[0]),
                    .source = source,
                    .time = along(volley->time.from, volley->time.to, share),
                    .x = (float)along(volley->from.x, volley->to.x, share),
                    .y = (float)along(volley->from.y, volley->to.y, share),
                    .angle = (float)along(volley->from.angle, volley->to.angle, share),
                    .vx = volley->vx,
                    .vy = volley->vy,
                    .seed = random_at(volley->seed, (uint32_t)number),
                    .tint = volley->tint};
    }
}
