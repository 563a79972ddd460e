#include "support.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 1, 0))) static void complain(const char *format, va_list arguments) {
    (void)fputs("hearth: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

int fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return STATUS_FAULT;
}

int misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

void *resize(void *block, size_t count, size_t size) {
    void *resized = count < SIZE_MAX / 2 / size ? realloc(block, count * size + 1) : NULL;
    if (!resized)
        exit(fault("not enough memory"));
    return resized;
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = resize(NULL, size, 1);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void texts_free(Texts *texts) {
    for (size_t i = 0; i < texts->count; i++)
        free(texts->items[i]);
    free(texts->items);
    *texts = (Texts){0};
}

bool has_extension(const char *path, const char *extension) {
    size_t length = strlen(path), tail = strlen(extension);
    return length > tail && SDL_strcasecmp(path + length - tail, extension) == 0;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *file_stem(const char *path) {
    const char *name = file_name(path), *dot = strrchr(name, '.');
    return format_text("%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)),
                       name);
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + 1;
        buffer->bytes = resize(buffer->bytes, buffer->capacity, 1);
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->bytes[buffer->size += size] = '\0';
}

static bool receive_bytes(void *buffer, const void *bytes, size_t size) {
    buffer_add(buffer, bytes, size);
    return ((Buffer *)buffer)->size <= LARGEST_FILE;
}

const char *read_whole_file(const char *path, Buffer *buffer) {
    hearth_files files = hearth_default_files();
    buffer_add(buffer, "", 0);
    const char *problem = files.read(files.user, path, receive_bytes, buffer);
    return buffer->size > LARGEST_FILE ? "it is past the limit of 64 MiB" : problem;
}

double wall_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
