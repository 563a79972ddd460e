/* Images of every sort, and the shapes that can stand in for them. */
#pragma once

#include "api/values.h"

extern const Class IMAGE_CLASS;
extern const Schema IMAGE_FIELDS;
extern const Choices SHAPES, BLENDS, FILTERS, SPACES_OF_PLACE;

extern const Type SHAPE; /* Shape */

/* Null unless the value is a still image, a fire or a field. */
Image *test_image(lua_State *L, int index);
void push_image(lua_State *L, Image *image);

/* Brings a changing image to this instant. */
void image_catch_up(lua_State *L, Image *image);

/* Raises unless an image may have this size. Also tells Lua's collector how big it will be. */
void check_image_size(Reader *reader, int width, int height);

/* What a fire or a field takes from where it is made: in an effect, or at file level. */
typedef struct Birthplace {
    Owner *owner;
    uint32_t seed;
    uint32_t identity;
} Birthplace;

Birthplace birthplace_of_image(lua_State *L);

/* Hands the image to the effect or the file that is making it. */
void adopt_image(lua_State *L, Image *image);

int api_image(lua_State *L);
