#include "support/harness.h"

#include <spng.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const SIMD_NAMES[5] = {"scalar", "sse2", "avx2", "avx512", "neon"};

static void *must_have(void *memory) {
    if (!memory)
        abort();
    return memory;
}

/* The file with that path, or else a vacant one. */
static MemoryFile *file_at(Rig *rig, const char *path) {
    for (MemoryFile *file = rig->files; file < rig->files + MAX_FILES; file++)
        if (!file->bytes || strcmp(file->path, path) == 0)
            return file;
    abort();
}

static const char *read_file(void *rig, const char *path, hearth_receive *receive, void *sink) {
    const MemoryFile *file = file_at(rig, path);
    if (!file->bytes)
        return hearth_default_files().read(NULL, path, receive, sink);
    receive(sink, file->bytes, file->size);
    return NULL;
}

static void write_log(void *user, hearth_log_level level, const char *message) {
    Rig *rig = user;
    size_t length = strlen(rig->log);
    (void)snprintf(rig->log + length, sizeof rig->log - length, "%s\n", message);
    rig->errors += level == HEARTH_LOG_ERROR;
}

Rig *rig_open(const hearth_config *given) {
    Rig *rig = must_have(calloc(1, sizeof *rig));
    hearth_config config = given ? *given : hearth_default_config();
    if (!config.files.read)
        config.files = (hearth_files){read_file, NULL, rig};
    config.log = (hearth_log){write_log, rig};
    rig->world = hearth_create(&config);
    return rig;
}

void rig_close(Rig *rig) {
    hearth_destroy(rig->world);
    for (int i = 0; i < MAX_FILES; i++)
        free(rig->files[i].bytes);
    free(rig->particles);
    free(rig);
}

void rig_write(Rig *rig, const char *path, const void *bytes, size_t size) {
    MemoryFile *file = file_at(rig, path);
    free(file->bytes);
    *file = (MemoryFile){.bytes = memcpy(must_have(malloc(size + 1)), bytes, size), .size = size};
    (void)snprintf(file->path, sizeof file->path, "%s", path);
}

void rig_script(Rig *rig, const char *format, ...) {
    static const char opening[] = "local fx = require 'hearth' local m = fx.math ";
    enum { ROOM = 1 << 16 };
    char *text = memcpy(must_have(malloc(ROOM)), opening, sizeof opening);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + strlen(opening), ROOM - sizeof opening, format, arguments);
    va_end(arguments);
    rig_write(rig, "main.lua", text, strlen(text));
    free(text);
}

void rig_write_png(Rig *rig, const char *path, const uint32_t *pixels, int width, int height) {
    spng_ctx *png = must_have(spng_ctx_new(SPNG_CTX_ENCODER));
    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(png, &(struct spng_ihdr){(uint32_t)width, (uint32_t)height, 8,
                                           SPNG_COLOR_TYPE_TRUECOLOR_ALPHA});
    spng_encode_image(png, pixels, (size_t)width * (size_t)height * 4, SPNG_FMT_PNG,
                      SPNG_ENCODE_FINALIZE);
    size_t size;
    int error;
    void *bytes = must_have(spng_get_png_buffer(png, &size, &error));
    rig_write(rig, path, bytes, size);
    free(bytes);
    spng_ctx_free(png);
}

void rig_play(Rig *rig, double seconds, double fps) {
    long whole = (long)(seconds * fps + 1e-6);
    for (long step = 0; step < whole; step++)
        hearth_update(rig->world, 1 / fps);
    double rest = seconds - (double)whole / fps;
    if (rest > 1e-9 || whole == 0)
        hearth_update(rig->world, rest);
}

static void keep_particle(void *user, const hearth_particle *particle) {
    Rig *rig = user;
    rig->particles[rig->particle_count++] = *particle;
}

size_t rig_particles(Rig *rig) {
    free(rig->particles);
    rig->particles =
        must_have(calloc(hearth_particle_count(rig->world) + 1, sizeof *rig->particles));
    rig->particle_count = 0;
    hearth_visit_particles(rig->world, keep_particle, rig);
    return rig->particle_count;
}

bool use_simd(const char *name) {
    if (!name)
        return unsetenv("HEARTH_SIMD") == 0;
    return setenv("HEARTH_SIMD", name, 1) == 0 && strcmp(hearth_simd_name(), name) == 0;
}

uint32_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((*state ^ *state >> 22) >> 26);
}

double random_between(uint64_t *state, double low, double high) {
    return low + (high - low) * next_random(state) * 0x1p-32;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3u + 1;
    return hash;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
