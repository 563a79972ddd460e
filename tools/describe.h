/* Writes the editor's definitions and the reference page from the tables that drive the Lua API. */
#pragma once

#include "api/module.h"

/* A name for a type that no table defines. */
typedef struct Alias {
    const char *name, *type, *help;
} Alias;

/* Each list ends with null. */
extern const Alias ALIASES[];
extern const Choices *const ALL_CHOICES[];
extern const Schema *const SCHEMAS[];

typedef struct Words {
    char text[256];
} Words;

typedef struct Parameter {
    Words name, type; /* the name ends in ? if it may be left out */
} Parameter;

typedef struct Signature {
    Parameter parameters[8];
    int count;
    const char *results; /* null for none */
} Signature;

Signature parse_signature(const char *text);

/* The LuaLS type of a property. */
Words type_of(const Property *property);

/* "0 to 1", "at least 0", or empty. */
Words bounds_of(const Property *property);

void write_definitions(void);
void write_reference(void);
