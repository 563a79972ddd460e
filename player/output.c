#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int make_folders_for(const char *path) {
    char *folder = format_text("%s", path);
    int status = STATUS_OK;
    for (char *slash = folder; status == STATUS_OK && *slash && (slash = strchr(slash + 1, '/'));
         *slash = '/') {
        *slash = '\0';
        if (mkdir(folder, 0777) != 0 && errno != EEXIST && access(folder, F_OK) != 0)
            status = fault("cannot make the folder %s: %s", folder, strerror(errno));
    }
    free(folder);
    return status;
}

/* Renaming over a link would replace the link, not the file that it leads to. */
static char *real_path(const char *path) {
    char *real = realpath(path, NULL);
    return real ? real : format_text("%s", path);
}

static char *staged_path(const char *path) {
    char *real = real_path(path), *staged = format_text("%s.%ld.part", real, (long)getpid());
    free(real);
    return staged;
}

int cannot_write(const char *path) {
    return fault("cannot write %s: %s", path, strerror(errno));
}

FILE *stage_open(const char *path) {
    if (make_folders_for(path) != STATUS_OK)
        return NULL;
    char *staged = staged_path(path);
    FILE *file = fopen(staged, "wb");
    if (!file)
        cannot_write(path);
    free(staged);
    return file;
}

int stage_close(const char *path, FILE *file, int status) {
    bool written = !ferror(file);
    written &= fclose(file) == 0;
    return status || written ? status : cannot_write(path);
}

int stage_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = stage_open(path);
    return file ? stage_close(path, file,
                              fwrite(bytes, 1, size, file) == size ? STATUS_OK : cannot_write(path))
                : STATUS_FAULT;
}

int stage_picture(const char *path, const Picture *picture) {
    FILE *file = stage_open(path);
    return file ? stage_close(path, file,
                              picture_encode(picture, file) ? STATUS_OK : cannot_write(path))
                : STATUS_FAULT;
}

int settle_staged(const char *path, int status) {
    char *real = real_path(path), *staged = staged_path(path);
    if (status == STATUS_OK && rename(staged, real) != 0)
        status = cannot_write(path);
    if (status != STATUS_OK)
        (void)remove(staged);
    free(real);
    free(staged);
    return status;
}
