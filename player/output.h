/* Writing files so that a failure never damages one that is there. Bytes are staged in a file
 * beside the real one, which takes its place only when the whole job has gone well. */
#pragma once

#include "picture.h"

/* Makes the folders that are missing. Null on failure, having said what is wrong. */
FILE *stage_open(const char *path);

/* These give a status, having said what is wrong. Those that take one pass a failure on. */
int stage_close(const char *path, FILE *file, int status);
int stage_bytes(const char *path, const void *bytes, size_t size);
int stage_picture(const char *path, const Picture *picture);

/* Puts the staged file in place or, after a failure, removes it. */
int settle_staged(const char *path, int status);

/* Says why, from errno. */
int cannot_write(const char *path);

int make_folders_for(const char *path);
