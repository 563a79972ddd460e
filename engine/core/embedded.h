/* A file that the build has put into the binary: see cmake/embed.cmake. */
#pragma once

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *path;
    const unsigned char *bytes; /* followed by a zero */
    size_t size;
} EmbeddedFile;
