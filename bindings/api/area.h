/* fx.area. */
#pragma once

#include "api/class.h"

extern const Class AREA_CLASS;
extern const Library AREA_LIBRARY;
extern const Schema IMAGE_AREA_OPTIONS;

extern const Type AREA; /* Area * */
