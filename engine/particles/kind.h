/* A particle kind: what a script declared, and the programs compiled from it. */
#pragma once

#include "fire/fire_image.h"
#include "particles/block.h"
#include "particles/recipe.h"
#include "program/machine.h"
#include "render/draw_list.h"

enum { MAX_CIRCLES = 8, MAX_LINKS = 16, MAX_RIBBON_POINTS = 64 };

typedef struct Pool Pool;

typedef struct Frames {
    int columns, rows;
    int count;   /* 0 for all */
    Live fps;    /* unset: once through over the particle's life */
    bool random; /* starts on a random frame */
} Frames;

typedef struct Ribbon {
    double seconds; /* of travel that it shows; 0 for no ribbon */
    int points;
    double width; /* times the particle's size */
    Shape shape;
} Ribbon;

/* Multipliers, as formulas of ARGUMENT_T. Null is 1. */
typedef struct OverLife {
    Formula *size, *alpha, *speed, *spin;
    Formula *color[4];
} OverLife;

typedef struct Turbulence {
    Live strength; /* pixels per second squared */
    Live size;     /* of a swirl, in pixels */
    Live speed;    /* swirls that drift past per second */
} Turbulence;

typedef enum Wall { WALL_LEFT, WALL_RIGHT, WALL_CEILING, WALL_FLOOR, WALL_COUNT } Wall;

typedef struct Circles {
    Live values[MAX_CIRCLES][3]; /* x, y, radius */
    int count;
} Circles;

typedef struct Collide {
    Live walls[WALL_COUNT]; /* unset where there is none */
    Circles circles;
    bool host;
    Live bounce, friction;
    bool kill;
} Collide;

typedef enum Trigger { ON_DEATH, ON_COLLIDE, ON_TRAIL } Trigger;

/* Something that a particle sets off: births in a pool, or else a signal. */
typedef struct Link {
    Trigger trigger;
    Pool *pool;
    Name signal;
    BirthDef overrides;
    Live count[2];
    Live rate, per_pixel;
} Link;

typedef struct Ignite {
    Image *fire;
    Live heat;  /* unset: the fire's peak */
    int radius; /* cells */
} Ignite;

typedef enum Space { SPACE_WORLD, SPACE_LOCAL } Space;

typedef struct KindDef {
    BirthDef birth;
    Style style;
    Live aspect;
    Live stretch; /* unset: does not face its velocity */
    Frames frames;
    Ribbon ribbon;
    OverLife over_life;
    Live gravity[2], drag, radial, tangential;
    Live center[2]; /* unset: where the particle's emitter stood */
    Turbulence turbulence;
    int space;
    Collide collide;
    ARRAY(Link) links;
    Ignite ignite;
    Assignments birth_script, update_script;
} KindDef;

/* The private leaves of a kind's programs. Each has a block-sized array of its own during a run. */
typedef enum Channel {
    /* Into the birth program. */
    CHANNEL_SEED,
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_ANGLE,
    CHANNEL_VX,
    CHANNEL_VY,
    CHANNEL_BORN,
    CHANNEL_TINT,
    CHANNEL_AREA_U,
    CHANNEL_AREA_V,
    CHANNEL_RECIPE,
    CHANNEL_COUNT = CHANNEL_RECIPE + RECIPE_FIELD_COUNT,

    /* Into the step program: seconds, or negative in a lane that sits this step out. */
    CHANNEL_STEP = 0,
    /* Out of it. */
    CHANNEL_MOVED, /* seconds, which a death cuts short */
    CHANNEL_DEPTH, /* not negative where the path may have touched a collider */
    CHANNEL_DRAG,
    CHANNEL_BOUNCE,
    CHANNEL_FRICTION,
    CHANNEL_SLIDE, /* the rate at which sliding loses speed */
    CHANNEL_WALLS,
    CHANNEL_CIRCLES = CHANNEL_WALLS + WALL_COUNT,

    /* Out of the look and report programs: each SpriteField, and then these. */
    CHANNEL_REPORT_VX = SPRITE_FIELD_COUNT,
    CHANNEL_REPORT_VY,
    CHANNEL_REPORT_SIZE,
    CHANNEL_REPORT_COLOR,
} Channel;

static inline Leaf channel_leaf(int channel) {
    return leaf_of(LEAF_PRIVATE, channel);
}

static inline Leaf attribute_leaf(int attribute) {
    return leaf_of(LEAF_ATTRIBUTE, attribute);
}

/* A ribbon starts with all its points at the particle. Any other leaf is given back as it is. */
static inline Leaf history_starts_from(Leaf leaf) {
    if (leaf_group(leaf) != LEAF_ATTRIBUTE || leaf_index(leaf) < ATTRIBUTE_HISTORY)
        return leaf;
    return attribute_leaf(ATTRIBUTE_X + (leaf_index(leaf) - ATTRIBUTE_HISTORY) % 2);
}

/* A port, and the column or channel that it is wired to. */
typedef struct Wire {
    int port, to;
} Wire;

typedef struct OwnedWire {
    int port;
    Leaf leaf;
    const float *by_source; /* null while every source's owner agrees */
} OwnedWire;

/* One use of a program, wired to a kind's columns. */
typedef struct Pass {
    Machine *machine;
    ARRAY(Wire) columns, channels;
    ARRAY(OwnedWire) owned;
    ColumnList streamed; /* the varied columns that it reads */
} Pass;

typedef enum PassName {
    PASS_BIRTH,
    PASS_STEP,
    PASS_FIRST_STEP, /* the same program, kept apart because newborns never share a dt */
    PASS_LOOK,
    PASS_REPORT,
    PASS_COUNT,
} PassName;

typedef struct Kind {
    KindDef def;
    Engine *engine;
    Pass passes[PASS_COUNT];
    Leaf columns[MAX_COLUMNS]; /* each built-in attribute up to SOURCE is its own column number */
    int column_count;
    bool changes[MAX_COLUMNS]; /* after birth */
    ARRAY(Leaf) params;        /* that it reads, for checking against an effect's */
    unsigned triggers;         /* a bit for each Trigger that it has a link for */
    bool collides;
    bool watches_paths;  /* something looks at where particles were before each step */
    bool needs_substeps; /* it has a force with no closed form, or watches paths */
    uint64_t fed_recipe; /* the serial of the one whose values are the birth program's uniforms */
    uint64_t walk;
} Kind;

/* Fill `def`, which starts with the defaults, then compile. */
Kind *kind_new(Engine *engine);

/* False if memory runs out, or with `too_large` set if the programs are the cause. */
bool kind_compile(Kind *kind, bool *too_large);

/* The column that holds a leaf, or -1. */
int kind_column(const Kind *kind, Leaf leaf);

static inline bool kind_has(const Kind *kind, Trigger trigger) {
    return kind->triggers >> trigger & 1;
}

/* Whether stepping it acts on anything but its own particles, and so must keep to one thread. */
bool kind_has_side_effects(const Kind *kind);

/* Whether its life is known from its birth properties alone. */
bool kind_life_is_fixed(const Kind *kind);

void kind_advance_images(const Kind *kind, Span span);

/* The builders, each in a file of its own. */
void build_birth(Graph *graph, const Kind *kind);
void build_step(Graph *graph, const Kind *kind);
void build_look(Graph *graph, const Kind *kind);
void build_report(Graph *graph, const Kind *kind);

/* For the builders. */
Value read_attribute(Graph *graph, int attribute);
void set_attribute(Graph *graph, int attribute, Value value);
Value give_channel(Graph *graph, int channel, Value value);
Value read_owner(Graph *graph, OwnerField field);
void bind_life_share(Graph *graph, Value age);
Value times_curve(Graph *graph, Value value, Formula *curve);
void run_script(Graph *graph, const Assignments *script);
