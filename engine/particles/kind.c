#include "particles/kind.h"

_Static_assert(CHANNEL_CIRCLES + 3 * MAX_CIRCLES <= CHANNEL_COUNT, "every channel has an array");

static void close_def(KindDef *def) {
    birth_def_close(&def->birth);
    for (size_t i = 0; i < def->links.count; i++) {
        Link *link = &def->links.items[i];
        release(link->pool);
        birth_def_close(&link->overrides);
        lives_release((Live[]){link->count[0], link->count[1], link->rate, link->per_pixel}, 4);
    }
    array_free(&def->links);
    Live singles[] = {def->aspect,
                      def->stretch,
                      def->frames.fps,
                      def->drag,
                      def->radial,
                      def->tangential,
                      def->turbulence.size,
                      def->turbulence.speed,
                      def->turbulence.strength,
                      def->collide.bounce,
                      def->collide.friction,
                      def->ignite.heat};
    lives_release(singles, COUNT_OF(singles));
    lives_release(def->gravity, 2);
    lives_release(def->center, 2);
    lives_release(def->collide.walls, WALL_COUNT);
    for (int i = 0; i < MAX_CIRCLES; i++)
        lives_release(def->collide.circles.values[i], 3);
    const OverLife *curves = &def->over_life;
    void *objects[] = {def->style.shape.image, def->ribbon.shape.image, def->ignite.fire,
                       curves->size,           curves->alpha,           curves->speed,
                       curves->spin,           curves->color[0],        curves->color[1],
                       curves->color[2],       curves->color[3]};
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        release(objects[i]);
    assignments_free(&def->birth_script);
    assignments_free(&def->update_script);
}

static void destroy(void *object) {
    Kind *kind = object;
    close_def(&kind->def);
    for (Pass *pass = kind->passes; pass < kind->passes + PASS_COUNT; pass++) {
        release(pass->machine);
        array_free(&pass->columns);
        array_free(&pass->channels);
        array_free(&pass->owned);
    }
    array_free(&kind->params);
}

Kind *kind_new(Engine *engine) {
    Kind *kind = object_new(&engine->heap, sizeof *kind, destroy);
    if (!kind)
        return NULL;
    kind->engine = engine;
    kind->def = (KindDef){
        .birth = birth_def_default(),
        .aspect = {1},
        .stretch = LIVE_UNSET,
        .frames = {.columns = 1, .rows = 1, .fps = LIVE_UNSET},
        .ribbon = {.points = 12, .width = 1},
        .center = {LIVE_UNSET, LIVE_UNSET},
        .turbulence = {.size = {64}, .speed = {0.5}},
        .collide = {.walls = {LIVE_UNSET, LIVE_UNSET, LIVE_UNSET, LIVE_UNSET}, .bounce = {0.5}},
        .ignite = {.heat = LIVE_UNSET, .radius = 1},
    };
    return kind;
}

int kind_column(const Kind *kind, Leaf leaf) {
    for (int i = 0; i < kind->column_count; i++)
        if (kind->columns[i] == leaf)
            return i;
    return -1;
}

static bool add_column(Kind *kind, Leaf leaf) {
    if (kind_column(kind, leaf) >= 0)
        return true;
    if (kind->column_count == MAX_COLUMNS)
        return false;
    kind->columns[kind->column_count++] = leaf;
    return true;
}

/* The columns that code outside the programs needs. */
static void add_fixed_columns(Kind *kind) {
    const KindDef *def = &kind->def;
    for (int i = 0; i <= ATTRIBUTE_SOURCE; i++)
        add_column(kind, attribute_leaf(i));
    if (def->links.count > 0)
        add_column(kind, attribute_leaf(ATTRIBUTE_SEED));
    if (kind_has(kind, ON_TRAIL))
        add_column(kind, attribute_leaf(ATTRIBUTE_TRAVELLED));
    for (int i = 0; def->ribbon.seconds > 0 && i < 2 * (def->ribbon.points + 1); i++)
        add_column(kind, attribute_leaf(ATTRIBUTE_HISTORY + i));
}

static void classify(Kind *kind) {
    KindDef *def = &kind->def;
    for (size_t i = 0; i < def->links.count; i++)
        kind->triggers |= 1u << def->links.items[i].trigger;
    kind->collides = def->collide.host || def->collide.circles.count > 0;
    for (int wall = 0; wall < WALL_COUNT; wall++)
        kind->collides |= live_is_set(def->collide.walls[wall]);
    kind->watches_paths =
        kind->collides || kind_has(kind, ON_TRAIL) || def->ribbon.seconds > 0 || def->ignite.fire;
    kind->needs_substeps = kind->watches_paths || def->update_script.count > 0 ||
                           !live_is(def->radial, 0) || !live_is(def->tangential, 0) ||
                           !live_is(def->turbulence.strength, 0) || def->over_life.speed ||
                           def->over_life.spin;
    def->style.columns = def->frames.columns;
    def->style.rows = def->frames.rows;
}

/* A kind pays for an optional attribute only if one of its programs touches it. */
static bool wire(Kind *kind, Pass *pass, bool *too_large) {
    Heap *heap = &kind->engine->heap;
    const Program *program = pass->machine->program;
    bool wired = true;
    for (int port = 0; wired && port < (int)program->ports.count; port++) {
        Leaf leaf = program->ports.items[port].leaf;
        if (leaf_is_owned(leaf)) {
            wired = array_push(heap, &pass->owned, (OwnedWire){port, leaf, NULL});
        } else if (leaf_group(leaf) == LEAF_PRIVATE) {
            wired = array_push(heap, &pass->channels, (Wire){port, leaf_index(leaf)});
        } else {
            *too_large = !add_column(kind, leaf);
            wired = !*too_large &&
                    array_push(heap, &pass->columns, (Wire){port, kind_column(kind, leaf)});
        }
    }
    return wired;
}

static bool open_pass(Kind *kind, PassName name, Program *program, bool *too_large) {
    Pass *pass = &kind->passes[name];
    pass->machine = program ? machine_new(program) : NULL;
    return pass->machine && wire(kind, pass, too_large);
}

static bool compile_pass(Kind *kind, PassName name, void (*build)(Graph *, const Kind *),
                         bool *too_large) {
    Graph graph = graph_open(kind->engine);
    build(&graph, kind);
    Program *program = program_compile(&graph);
    *too_large = graph.too_large;
    graph_close(&graph);
    bool opened = open_pass(kind, name, program, too_large);
    release(program);
    return opened;
}

static void find_changing_columns(Kind *kind) {
    const Pass *step = &kind->passes[PASS_STEP];
    for (size_t i = 0; i < step->columns.count; i++)
        kind->changes[step->columns.items[i].to] =
            step->machine->program->ports.items[step->columns.items[i].port].written;
    /* And those that collisions, trails and ribbons write. */
    for (int column = 0; column < kind->column_count; column++) {
        int index = leaf_group(kind->columns[column]) == LEAF_ATTRIBUTE
                        ? leaf_index(kind->columns[column])
                        : ATTRIBUTE_SEED;
        kind->changes[column] |=
            index >= ATTRIBUTE_TRAVELLED || (kind->collides && index <= ATTRIBUTE_LIFE);
    }
}

bool kind_compile(Kind *kind, bool *too_large) {
    classify(kind);
    add_fixed_columns(kind);
    /* Birth comes last, since it fills the columns that the others turn out to need. */
    bool compiled =
        compile_pass(kind, PASS_STEP, build_step, too_large) &&
        open_pass(kind, PASS_FIRST_STEP, kind->passes[PASS_STEP].machine->program, too_large) &&
        compile_pass(kind, PASS_LOOK, build_look, too_large) &&
        compile_pass(kind, PASS_REPORT, build_report, too_large) &&
        compile_pass(kind, PASS_BIRTH, build_birth, too_large);
    if (compiled)
        find_changing_columns(kind);
    return compiled;
}

bool kind_has_side_effects(const Kind *kind) {
    return kind->triggers || kind->def.collide.host || kind->def.ignite.fire;
}

bool kind_life_is_fixed(const Kind *kind) {
    const Leaf life = attribute_leaf(ATTRIBUTE_LIFE);
    return !assignments_find(&kind->def.birth_script, life) &&
           !assignments_find(&kind->def.update_script, life);
}

void kind_advance_images(const Kind *kind, Span span) {
    image_advance(kind->def.style.shape.image, span);
    image_advance(kind->def.ribbon.shape.image, span);
    image_advance(kind->def.ignite.fire, span);
    program_advance_images(kind->passes[PASS_BIRTH].machine->program, span);
    program_advance_images(kind->passes[PASS_STEP].machine->program, span);
}

Value read_attribute(Graph *graph, int attribute) {
    return graph_read(graph, attribute_leaf(attribute));
}

void set_attribute(Graph *graph, int attribute, Value value) {
    graph_bind(graph, attribute_leaf(attribute), value);
}

Value give_channel(Graph *graph, int channel, Value value) {
    graph_output(graph, channel_leaf(channel), value);
    return value;
}

Value read_owner(Graph *graph, OwnerField field) {
    return graph_read(graph, leaf_of(LEAF_OWNER, field));
}

void bind_life_share(Graph *graph, Value age) {
    Value share = APPLY(graph, OP_DIVIDE, age, read_attribute(graph, ATTRIBUTE_LIFE));
    graph_bind(graph, leaf_of(LEAF_ARGUMENT, ARGUMENT_T), share);
}

Value times_curve(Graph *graph, Value value, Formula *curve) {
    return curve ? graph_multiply(graph, value, graph_lower(graph, curve)) : value;
}

/* Every formula speaks of the attributes as they were before the script, so none is bound until
 * all are lowered. A write that is not finite is ignored. */
void run_script(Graph *graph, const Assignments *script) {
    Value written[MAX_COLUMNS];
    graph->failed |= graph->too_large |= script->count > MAX_COLUMNS;
    for (size_t i = 0; i < script->count && !graph->too_large; i++) {
        Assignment write = script->items[i];
        written[i] = APPLY(graph, OP_FINITE, graph_lower(graph, write.formula),
                           graph_read(graph, write.leaf));
    }
    for (size_t i = 0; i < script->count && !graph->too_large; i++)
        graph_bind(graph, script->items[i].leaf, written[i]);
}
