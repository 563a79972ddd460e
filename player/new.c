/* hearth new. */
#include "demos.h"
#include "options.h"
#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char EDITOR_SETTINGS[] =
    "{\n"
    "  \"runtime.version\": \"Lua 5.4\",\n"
    "  \"runtime.builtin\": { \"io\": \"disable\", \"os\": \"disable\", \"debug\": \"disable\" },\n"
    "  \"workspace.library\": [\"types\"],\n"
    "  \"workspace.checkThirdParty\": false\n"
    "}\n";

typedef struct Tally {
    int written, kept;
} Tally;

/* The "x" makes the test for an existing file and the making of it one step. */
static int write_if_absent(const char *folder, const char *name, const void *bytes, size_t size,
                           Tally *tally) {
    char *path = format_text("%s/%s", folder, name);
    int status = make_folders_for(path);
    FILE *file = status == STATUS_OK ? fopen(path, "wbx") : NULL;
    if (file) {
        bool whole = fwrite(bytes, 1, size, file) == size;
        if (fclose(file) != 0 || !whole) {
            status = cannot_write(path);
            (void)remove(path);
        }
        tally->written++;
    } else if (status == STATUS_OK && errno == EEXIST) {
        tally->kept++;
    } else if (status == STATUS_OK) {
        status = cannot_write(path);
    }
    free(path);
    return status;
}

/* Where a built-in file goes in a new project, or null if it is left out. */
static const char *place_of(const char *path) {
    if (strncmp(path, "starter/", strlen("starter/")) == 0)
        return file_name(path);
    return strncmp(path, "scenes/", strlen("scenes/")) == 0 ? NULL : path;
}

int command_new(const Options *options) {
    const char *folder = options->paths.items[0];
    if (!*folder)
        return misuse("new needs the name of a folder");
    Tally tally = {0};
    int status =
        write_if_absent(folder, ".luarc.json", EDITOR_SETTINGS, strlen(EDITOR_SETTINGS), &tally);
    for (const EmbeddedFile *file = SCRIPTS; file->path && status == STATUS_OK; file++)
        if (place_of(file->path))
            status = write_if_absent(folder, place_of(file->path), file->bytes, file->size, &tally);
    if (status != STATUS_OK)
        return status;
    printf("Wrote %d files in %s", tally.written, folder);
    if (tally.kept > 0)
        printf(", and kept %d that were there", tally.kept);
    printf(".\nOpen that folder in your editor, and run: hearth %s/main.lua\n", folder);
    return STATUS_OK;
}
