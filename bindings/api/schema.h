/* One description of each thing that scripts can name. It drives the reading and checking of
 * values, the hints in errors, the editor's definitions and the reference page. */
#pragma once

#include "api/errors.h"
#include "runtime/world.h"

typedef struct Property Property;
typedef struct Schema Schema;

enum { MAX_KEY_DEPTH = 6 };

/* The state of reading one call's arguments. */
typedef struct Reader {
    lua_State *L;
    /* Params are checked against the owner. A kind has none yet, so it keeps a list of them. */
    const Owner *owner;
    Kind *kind;
    struct OwnAttributes *own_attributes;
    bool unchecked;                  /* the values are only passing through */
    const char *keys[MAX_KEY_DEPTH]; /* the path to the value in hand */
    int depth;
} Reader;

typedef struct Type {
    const char *annotation; /* for LuaLS; null where a property's choices or schema give it */
    /* Replaces the field's value with the one at `index`, or raises and leaves it valid. */
    void (*read)(Reader *reader, int index, const Property *property, void *field);
    /* Null for what cannot be read back. */
    void (*push)(lua_State *L, const Property *property, const void *field);
} Type;

typedef struct Choices {
    const char *name;          /* for LuaLS */
    const char *const *values; /* ends with null */
} Choices;

enum { REQUIRED = 1, FIXED = 2 /* it cannot be assigned later */ };

struct Property {
    const char *name;
    const Type *type;
    size_t offset;
    const char *initial; /* the default, as Lua; null where the help says what happens */
    const char *help;
    double low, high; /* both 0: any finite number */
    const Choices *choices;
    const Schema *schema; /* of a nested table */
    int flags;
};

struct Schema {
    const char *name; /* for LuaLS */
    const char *help;
    const Property *properties; /* ends with one that has no name */
    const Schema *base;         /* more properties, of a struct that lies at `base_offset` */
    size_t base_offset;
};

/* Bounds that are open at one end. */
#define HUGE_NUMBER 1e15
#define NOT_NEGATIVE .low = 0, .high = HUGE_NUMBER
#define POSITIVE .low = 1e-6, .high = HUGE_NUMBER
#define BETWEEN(least, most) .low = (least), .high = (most)

/* A reader whose params belong to the running effect, if there is one. */
Reader reader_for(lua_State *L);

/* "<keys> <message>", at the line of those keys. */
_Noreturn void reader_fail(Reader *reader, const char *format, ...);

/* "<keys> must be <expected>, not <the value>". */
_Noreturn void reader_expected(Reader *reader, int index, const char *expected);

/* Adds the base's offset to `*offset`. Null if there is no such property. */
const Property *schema_find(const Schema *schema, const char *name, size_t *offset);

struct Speller;
void schema_offer(const Schema *schema, struct Speller *speller);

/* Reads one value into the struct at `def`. */
void read_property(Reader *reader, int index, const Property *property, void *def);

/* Reads a table of properties, in the schema's order. Nil is an empty table. */
void read_table(Reader *reader, int index, const Schema *schema, void *def);

/* Reads an argument of a call as if it were a property with this name. */
#define READ_ARGUMENT(reader, index, field, name_, type_, ...)                                     \
    read_property(reader, index, &(Property){.name = (name_), .type = &(type_), __VA_ARGS__}, field)

double read_number(Reader *reader, int index, const Property *bounds);
int read_choice(Reader *reader, int index, const Choices *choices);

/* The length of the list at `index`. Raises unless it is a table with items 1..n and no others. */
size_t read_list_length(Reader *reader, int index, const char *expected);

extern const Type NUMBER;  /* double */
extern const Type INTEGER; /* int */
extern const Type BOOLEAN; /* bool */
extern const Type CHOICE;  /* int */
extern const Type TEXT;    /* char *, an object */
/* The property's schema, on the struct at its offset. If its first property is required, that value
 * alone will do for the table. */
extern const Type TABLE;
