#include "output.h"

#include <errno.h>
#include <spng.h>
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

int output_open(Output *output, const char *path) {
    *output = (Output){0};
    if (make_folders_for(path) != STATUS_OK)
        return STATUS_FAULT;
    /* Renaming over a link would replace the link, not the file that it leads to. */
    output->path = realpath(path, NULL);
    output->path = output->path ? output->path : format_text("%s", path);
    output->temporary = format_text("%s.%ld.part", output->path, (long)getpid());
    output->file = fopen(output->temporary, "wb");
    if (output->file)
        return STATUS_OK;
    fault("cannot write %s: %s", path, strerror(errno));
    output_abandon(output);
    return STATUS_FAULT;
}

void output_abandon(Output *output) {
    if (output->file)
        (void)fclose(output->file);
    if (output->temporary)
        (void)remove(output->temporary);
    free(output->path);
    free(output->temporary);
    *output = (Output){0};
}

int output_commit(Output *output) {
    bool written = !ferror(output->file);
    written &= fclose(output->file) == 0;
    output->file = NULL;
    int status = written && rename(output->temporary, output->path) == 0
                     ? STATUS_OK
                     : fault("cannot write %s: %s", output->path, strerror(errno));
    output_abandon(output);
    return status;
}

static int encode_png(FILE *file, const uint32_t *pixels, int width, int height) {
    struct spng_ihdr header = {.width = (uint32_t)width,
                               .height = (uint32_t)height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    int error = png ? spng_set_png_file(png, file) : SPNG_EMEM;
    error = error ? error : spng_set_ihdr(png, &header);
    error = error ? error
                  : spng_encode_image(png, pixels, (size_t)width * (size_t)height * 4, SPNG_FMT_PNG,
                                      SPNG_ENCODE_FINALIZE);
    spng_ctx_free(png);
    return error;
}

int write_png(const char *path, uint32_t *pixels, int width, int height, bool opaque) {
    Output output;
    if (output_open(&output, path) != STATUS_OK)
        return STATUS_FAULT;
    size_t count = (size_t)width * (size_t)height;
    for (size_t i = 0; opaque && i < count; i++)
        pixels[i] |= 0xff000000;
    if (!opaque)
        hearth_unpremultiply(pixels, count);
    int error = encode_png(output.file, pixels, width, height);
    if (!error)
        return output_commit(&output);
    fault("cannot write %s: %s", path,
          ferror(output.file) ? strerror(errno) : spng_strerror(error));
    output_abandon(&output);
    return STATUS_FAULT;
}
