#include "import/import.h"

#include <SDL.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ENTRIES = 4096 };

void import_fail(Import *import, int line, const char *format, ...) {
    if (*import->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(import->error, sizeof import->error, format, arguments);
    va_end(arguments);
    import->error_line = line;
}

/* With no control characters, a name from the file cannot end the comment that it is in. */
void import_warn(Import *import, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = '?';
    if (!import->quiet && !*import->error)
        (void)fprintf(stderr, "%s: warning: %s\n", import->path, text);
    say(&import->lua, "-- Not as in the original: %s.\n", text);
}

void entries_add(Import *import, Entries *entries, char *name, const char *text, int line) {
    if (entries->count < MAX_ENTRIES) {
        APPEND(entries, (Entry){name, format_text("%s", text), line});
        return;
    }
    import_fail(import, line, "this is past the limit of %d values for one emitter", MAX_ENTRIES);
    free(name);
}

const Entry *entries_find(const Entries *entries, const char *name) {
    for (size_t i = 0; i < entries->count; i++)
        if (SDL_strcasecmp(entries->items[i].name, name) == 0)
            return &entries->items[i];
    return NULL;
}

void entries_free(Entries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        free(entries->items[i].name);
        free(entries->items[i].text);
    }
    free(entries->items);
    *entries = (Entries){0};
}

double entry_number(Import *import, const Entry *entry) {
    if (!entry)
        return 0;
    char *end;
    double number = strtod(entry->text, &end);
    if (end > entry->text && !end[strspn(end, " \t\r\n")] && fabs(number) <= 1e9)
        return number;
    import_fail(import, entry->line, "%s must be a number within 1e9 of zero, not '%.40s'",
                entry->name, entry->text);
    return 0;
}

static bool is_importable(const char *path) {
    return has_extension(path, ".pex") || has_extension(path, ".plist") ||
           has_extension(path, ".p");
}

/* By content, as people save these under all kinds of names. */
static bool is_xml(const Buffer *file) {
    return file->bytes[strspn(file->bytes, "\xef\xbb\xbf \t\r\n")] == '<' ||
           strncmp(file->bytes, "\xff\xfe<", 3) == 0 || strncmp(file->bytes, "\xfe\xff", 2) == 0;
}

bool import_run(Import *import) {
    Buffer file = {0};
    const char *unreadable = read_whole_file(import->path, &file);
    say(&import->lua, "-- Imported from ");
    say_quoted(&import->lua, file_name(import->path));
    say(&import->lua, ".\nlocal fx = require \"hearth\"\nlocal m = fx.math\n\n");
    if (unreadable)
        import_fail(import, 0, "%s", unreadable);
    else if (strncmp(file.bytes, "bplist", 6) == 0)
        import_fail(import, 0,
                    "this is a binary plist; save it as XML, as `plutil -convert xml1` does");
    else if (is_xml(&file))
        import_designer(import, &file);
    else
        import_gdx(import, &file);
    free(file.bytes);
    return !*import->error;
}

void import_free(Import *import) {
    for (size_t i = 0; i < import->textures.count; i++)
        free(import->textures.items[i].pixels);
    free(import->textures.items);
    free(import->lua.bytes);
}

char *import_texture_name(const Import *import, size_t index) {
    return index == 0 ? format_text("%s.png", import->texture_stem)
                      : format_text("%s_%zu.png", import->texture_stem, index + 1);
}

/* A preview's textures have paths such as "fire.pex (texture)_2.png". */
#define PREVIEW_MARK " (texture)"

static char *previewed_source(const char *path) {
    const char *mark = strstr(file_name(path), PREVIEW_MARK);
    return format_text("%.*s", (int)(mark ? (size_t)(mark - path) : strlen(path)), path);
}

bool is_previewed_import(const char *path) {
    char *source = previewed_source(path);
    bool previewed = is_importable(source);
    free(source);
    return previewed;
}

static void give_texture(const Import *import, const char *wanted, hearth_receive *receive,
                         void *sink) {
    for (size_t i = 0; i < import->textures.count; i++) {
        char *name = import_texture_name(import, i), *png = NULL;
        size_t size = 0;
        FILE *memory = strcmp(name, wanted) == 0 ? open_memstream(&png, &size) : NULL;
        bool encoded = memory && picture_encode(&import->textures.items[i], memory);
        if (memory && fclose(memory) == 0 && encoded)
            receive(sink, png, size);
        free(png);
        free(name);
    }
}

const char *read_previewed_import(const char *path, hearth_receive *receive, void *sink) {
    static char problem[704];
    char *source = previewed_source(path), *name = file_stem(source);
    char *stem = format_text("%s" PREVIEW_MARK, file_name(source));
    bool is_texture = strcmp(source, path) != 0;
    Import import = {source, name, stem, .quiet = is_texture};
    bool imported = import_run(&import);
    if (imported && is_texture)
        give_texture(&import, file_name(path), receive, sink);
    else if (imported)
        receive(sink, import.lua.bytes, import.lua.size);
    (void)snprintf(problem, sizeof problem, "%s%s",
                   import.error_line ? phrase("line %d: ", import.error_line).text : "",
                   import.error);
    import_free(&import);
    free(source);
    free(name);
    free(stem);
    return imported ? NULL : problem;
}
