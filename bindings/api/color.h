/* Colours: "#rrggbb", fx.rgb, fx.hsl, or a colour param. */
#pragma once

#include "api/values.h"

extern const Class COLOR_CLASS;
extern const Type COLOR;       /* Live[4] */
extern const Type PLAIN_COLOR; /* hearth_color */

void push_color(lua_State *L, hearth_color color);

/* Whether the value is written the way that colours are. It may still be a wrong one. */
bool is_color(lua_State *L, int index);

/* Pushes r, g, b and a, each a number or a traced value. */
void push_channels(Reader *reader, int index);

void read_color(Reader *reader, int index, Live color[4]);
hearth_color read_plain_color(Reader *reader, int index);

int api_rgb(lua_State *L);
int api_hsl(lua_State *L);
int api_color(lua_State *L);
