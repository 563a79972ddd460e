/* self:show, self:line and self:ribbon. */
#pragma once

#include "api/class.h"

extern const Class SPRITE_CLASS, LINE_CLASS, RIBBON_CLASS;
extern const Schema LOOK_OPTIONS, SHOW_OPTIONS, LINE_OPTIONS, RIBBON_OPTIONS;

int api_show(lua_State *L);
int api_line(lua_State *L);
int api_ribbon(lua_State *L);
