/* The `p` that a kind's programs are given, and fx.owner. */
#pragma once

#include "api/class.h"

/* On a KindDef. */
extern const Type BIRTH_SCRIPT, UPDATE_SCRIPT;

extern const Class PARTICLE_CLASS, OWNER_CLASS;

void push_owner(lua_State *L);

enum { MAX_OWN_ATTRIBUTES = 32 };

/* The attributes that a kind's programs have made up. */
typedef struct OwnAttributes {
    struct OwnAttribute {
        Leaf leaf;
        Place first_use;
        bool read;
    } items[MAX_OWN_ATTRIBUTES];
    int count;
} OwnAttributes;

/* Any name can be written, so a misspelt one shows only by never being read. */
void check_own_attributes(lua_State *L, const OwnAttributes *own);
