/* hearth import. */
#include "import/import.h"
#include "options.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool holds_picture(const char *path, const Picture *picture) {
    Buffer file = {0};
    Picture there = {0};
    bool same = !read_whole_file(path, &file) && !picture_decode(&there, &file) &&
                same_picture(&there, picture);
    free(file.bytes);
    free(there.pixels);
    return same;
}

static int check_is_free(const Options *options, const char *path) {
    struct stat status;
    return options->force || lstat(path, &status) != 0
               ? STATUS_OK
               : fault("%s is already there; choose another -o, or overwrite it with --force",
                       path);
}

/* A texture that is already there, as when importing in place, is left as it is. */
static int write_files(const Import *import, const Options *options) {
    const char *script = options->output;
    Texts staged = {0};
    int status = check_is_free(options, script);
    for (size_t i = 0; status == STATUS_OK && i < import->textures.count; i++) {
        char *name = import_texture_name(import, i);
        char *path = format_text("%.*s%s", (int)(file_name(script) - script), script, name);
        if (!holds_picture(path, &import->textures.items[i])) {
            APPEND(&staged, format_text("%s", path));
            status = check_is_free(options, path);
            status = status ? status : stage_picture(path, &import->textures.items[i]);
        }
        free(name);
        free(path);
    }
    APPEND(&staged, format_text("%s", script));
    status = status ? status : stage_bytes(script, import->lua.bytes, import->lua.size);
    for (size_t i = 0; i < staged.count; i++) {
        status = settle_staged(staged.items[i], status);
        if (status == STATUS_OK)
            printf("Wrote %s\n", staged.items[i]);
    }
    texts_free(&staged);
    return status;
}

int command_import(const Options *options) {
    if (!options->output || !has_extension(options->output, ".lua"))
        return misuse("import needs -o OUT.lua");
    char *name = file_stem(options->output);
    Import import = {options->paths.items[0], name, name, options->flip_y};
    int status = import_run(&import) ? write_files(&import, options)
                 : import.error_line
                     ? fault("%s:%d: %s", import.path, import.error_line, import.error)
                     : fault("%s: %s", import.path, import.error);
    import_free(&import);
    free(name);
    return status;
}
