/* The default files: those of the file system. */
#include "core/random.h"
#include "runtime/errors.h"
#include "runtime/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

/* Some file systems keep time no finer than this. */
enum { COARSEST_CLOCK_SECONDS = 2, LARGEST_HASHED_FILE = 256 * 1024 };

static const char *read_file(void *user, const char *path, hearth_receive *receive, void *sink) {
    (void)user;
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    char piece[16384];
    size_t size;
    while ((size = fread(piece, 1, sizeof piece, file)) > 0 && receive(sink, piece, size)) {
    }
    const char *problem = ferror(file) ? strerror(errno) : NULL;
    (void)fclose(file);
    return problem;
}

static bool hash_piece(void *hash, const void *bytes, size_t size) {
    *(uint32_t *)hash = hash_text(*(uint32_t *)hash, bytes, size);
    return true;
}

static uint32_t nanoseconds(const struct stat *status) {
#if defined(__APPLE__)
    return (uint32_t)status->st_mtimespec.tv_nsec;
#elif defined(_WIN32)
    (void)status;
    return 0;
#else
    return (uint32_t)status->st_mtim.tv_nsec;
#endif
}

/* Two saves within one tick of the file system's clock can look alike from outside. So while a
 * file is that fresh, its contents are part of its stamp. */
static uint64_t stamp_file(void *user, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size == 0)
        return 0;
    uint32_t hash = random_at(random_at((uint32_t)status.st_ino, nanoseconds(&status)),
                              (uint32_t)status.st_size);
    time_t age = time(NULL) - status.st_mtime;
    if (age >= -COARSEST_CLOCK_SECONDS && age <= COARSEST_CLOCK_SECONDS &&
        status.st_size <= LARGEST_HASHED_FILE)
        read_file(user, path, hash_piece, &hash);
    return (uint64_t)status.st_mtime << 32 | hash | 1;
}

char *disk_real_path(const char *path) {
#if defined(_WIN32)
    return _fullpath(NULL, path, 0);
#else
    return realpath(path, NULL);
#endif
}

hearth_files hearth_default_files(void) {
    return (hearth_files){read_file, stamp_file, NULL};
}
