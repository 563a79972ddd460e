/* Turning other tools' effect files into scripts. */
#pragma once

#include "picture.h"

/* One value of a file. Names match in any letter case. */
typedef struct Entry {
    char *name, *text;
    int line;
} Entry;

typedef struct Entries {
    Entry *items;
    size_t count;
} Entries;

typedef struct Import {
    const char *path;
    const char *name;         /* of the effect */
    const char *texture_stem; /* textures are named after this, and never by the file */
    bool flip_y, quiet;
    Buffer lua;
    struct {
        Picture *items;
        size_t count;
    } textures;
    char error[512]; /* the first; empty while all is well */
    int error_line;
} Import;

/* Reads `path`, and fills `lua` and `textures`. False with `error` set. */
bool import_run(Import *import);
void import_free(Import *import);
char *import_texture_name(const Import *import, size_t index);

/* A file hook for playing such a file as it is: it reads as its script, and has its textures. */
bool is_previewed_import(const char *path);
const char *read_previewed_import(const char *path, hearth_receive *receive, void *sink);

/* For the readers: import.c. */

FORMAT(3) void import_fail(Import *import, int line, const char *format, ...);

/* Says what cannot be carried over, on standard error and in the script. */
FORMAT(2) void import_warn(Import *import, const char *format, ...);

void entries_add(Import *import, Entries *entries, char *name, const char *text, int line);
const Entry *entries_find(const Entries *entries, const char *name);
void entries_free(Entries *entries);

/* 0 for null. */
double entry_number(Import *import, const Entry *entry);

/* Textures: textures.c. Each gives null, or else why not. */

/* Only the last part of `name` counts, and it is looked for beside the effect. */
const char *read_texture_file(const Import *import, const char *name, Picture *picture);
const char *read_embedded_texture(const char *base64, Picture *picture);

/* Takes the picture over, and writes `local VARIABLE = fx.image(...)`. */
void write_texture(Import *import, const char *variable, Picture picture);

/* Writing Lua: script.c. */

FORMAT(2) void say(Buffer *lua, const char *format, ...);

/* As a Lua string, whatever is in it. */
void say_quoted(Buffer *lua, const char *text);

/* Writes nothing if the body is empty. Frees the body. */
void say_block(Buffer *lua, const char *opening, Buffer *body, const char *closing);

/* A little Lua, to use within one statement. */
typedef struct Phrase {
    char text[160];
} Phrase;

FORMAT(1) Phrase phrase(const char *format, ...);

/* Each is one number if the ends are the same, and takes them in either order. */
Phrase range_phrase(double a, double b);  /* { low, high } */
Phrase random_phrase(double a, double b); /* m.random(low, high) */

Phrase color_phrase(const double rgba[4]);

/* The formats. */

void read_designer_xml(Import *import, const Buffer *file, Entries *entries, bool *is_plist);
void import_designer(Import *import, const Buffer *file);
void import_gdx(Import *import, const Buffer *file);
