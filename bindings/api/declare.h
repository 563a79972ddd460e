/* fx.effect and fx.scene. */
#pragma once

#include "api/schema.h"

extern const Schema SCENE_OPTIONS;

int api_effect(lua_State *L);
int api_scene(lua_State *L);
