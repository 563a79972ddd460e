/* fx.math. */
#pragma once

#include "api/class.h"

extern const Library MATH_LIBRARY;
extern const Schema NOISE_OPTIONS;
