#include "demos.h"

#include "import/import.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define DEMO_FOLDER "(built in)/"

static const char *const GROUPS[] = {"scenes/", "effects/"};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const EmbeddedFile *find_demo(const char *path) {
    for (const EmbeddedFile *file = SCRIPTS; starts_with(path, DEMO_FOLDER) && file->path; file++)
        if (strcmp(file->path, path + strlen(DEMO_FOLDER)) == 0)
            return file;
    return NULL;
}

static const char *read_file(void *user, const char *path, hearth_receive *receive, void *sink) {
    const EmbeddedFile *demo = find_demo(path);
    if (is_previewed_import(path))
        return read_previewed_import(path, receive, sink);
    if (!demo)
        return hearth_default_files().read(user, path, receive, sink);
    receive(sink, demo->bytes, demo->size);
    return NULL;
}

hearth_files files_with_demos(void) {
    hearth_files files = hearth_default_files();
    files.read = read_file;
    return files;
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *resolve_script(const char *name) {
    struct stat status;
    for (size_t i = 0; i < COUNT_OF(GROUPS) && (stat(name, &status) != 0 || is_folder(name)); i++) {
        char *path = format_text(DEMO_FOLDER "%s%s.lua", GROUPS[i], name);
        if (find_demo(path))
            return path;
        free(path);
    }
    return format_text("%s", name);
}

bool script_exists(const char *path) {
    struct stat status;
    return find_demo(path) || stat(path, &status) == 0;
}

static void add_folder(Texts *paths, const char *folder, const char *subfolder) {
    char *path =
        format_text("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", subfolder);
    DIR *listing = opendir(path);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (entry->d_name[0] != '.' && has_extension(entry->d_name, ".lua"))
            APPEND(paths, format_text("%s%s", path, entry->d_name));
    if (listing)
        closedir(listing);
    free(path);
}

/* main.lua leads, then scenes, then effects. */
static int compare_paths(const void *a, const void *b) {
    const char *paths[] = {*(char *const *)a, *(char *const *)b};
    int ranks[2];
    for (int i = 0; i < 2; i++) {
        const char *name = file_name(paths[i]), *effects = strstr(paths[i], GROUPS[1]);
        ranks[i] = strcmp(name, "main.lua") == 0                    ? 0
                   : effects && effects + strlen(GROUPS[1]) == name ? 2
                                                                    : 1;
    }
    return ranks[0] != ranks[1] ? ranks[0] - ranks[1] : strcmp(paths[0], paths[1]);
}

Texts list_scripts(const char *name) {
    Texts paths = {0};
    if (name && !is_folder(name)) {
        APPEND(&paths, resolve_script(name));
        return paths;
    }
    if (name)
        add_folder(&paths, name, "");
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        if (name)
            add_folder(&paths, name, GROUPS[i]);
        for (const EmbeddedFile *file = SCRIPTS; !name && file->path; file++)
            if (starts_with(file->path, GROUPS[i]) && has_extension(file->path, ".lua"))
                APPEND(&paths, format_text(DEMO_FOLDER "%s", file->path));
    }
    if (paths.count > 0)
        qsort(paths.items, paths.count, sizeof *paths.items, compare_paths);
    return paths;
}

void print_demo_names(void) {
    Texts paths = list_scripts(NULL);
    int column = printf(" ");
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = file_name(paths.items[i]);
        column = (column > 70 ? printf("\n ") - 1 : column) +
                 printf(" %.*s", (int)(strlen(name) - strlen(".lua")), name);
    }
    putchar('\n');
    texts_free(&paths);
}
