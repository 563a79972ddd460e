/* Each takes any bytes, and aborts if something is wrong. */
#pragma once

#include <stddef.h>
#include <stdint.h>

void fuzz_color(const uint8_t *bytes, size_t size);
void fuzz_palette(const uint8_t *bytes, size_t size);
void fuzz_designer(const uint8_t *bytes, size_t size); /* .pex and .plist */
void fuzz_gdx(const uint8_t *bytes, size_t size);
void fuzz_calls(const uint8_t *bytes, size_t size);
