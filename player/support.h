/* What every command needs: messages, memory and text. */
#pragma once

#include <hearth/hearth.h>

#include "core/scalar.h"

enum { STATUS_OK, STATUS_FAULT, STATUS_USAGE };

#define FORMAT(at) __attribute__((format(printf, at, (at) + 1)))

/* Each writes "hearth: message" to standard error, and gives its status. */
FORMAT(1) int fault(const char *format, ...);
FORMAT(1) int misuse(const char *format, ...);

/* The command has nothing to save when memory runs out, so these end it. */
void *resize(void *block, size_t count, size_t size);
FORMAT(1) char *format_text(const char *format, ...);

/* Appends to a struct with `items` and `count`. Its capacity is the next power of two. */
#define APPEND(list, ...)                                                                          \
    ((list)->items = ((list)->count & ((list)->count - 1))                                         \
                         ? (list)->items                                                           \
                         : resize((list)->items, 2 * (list)->count + 1, sizeof *(list)->items),    \
     (list)->items[(list)->count++] = (__VA_ARGS__))

typedef struct Texts {
    char **items;
    size_t count;
} Texts;

void texts_free(Texts *texts);

/* In any letter case. */
bool has_extension(const char *path, const char *extension);

const char *file_name(const char *path);

/* The file's name without its extension. The caller frees it. */
char *file_stem(const char *path);

/* Bytes that grow, and are always followed by a zero. */
typedef struct Buffer {
    char *bytes;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);

enum { LARGEST_FILE = 64 << 20 };

/* Gives null, or else why not. The caller frees the bytes either way. */
const char *read_whole_file(const char *path, Buffer *buffer);

/* Seconds, on a clock that never goes back. */
double wall_seconds(void);
