#include "import/import.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

const char *read_texture_file(const Import *import, const char *name, Picture *picture) {
    const char *base = file_name(name), *backslash = strrchr(base, '\\');
    base = backslash ? backslash + 1 : base;
    /* libGDX also names the regions of an atlas, which have no extension. */
    char *path = format_text("%.*s%s%s", (int)(file_name(import->path) - import->path),
                             import->path, base, strchr(base, '.') ? "" : ".png");
    Buffer file = {0};
    const char *problem = read_whole_file(path, &file);
    problem = problem ? problem : picture_decode(picture, &file);
    free(file.bytes);
    free(path);
    return problem;
}

static void decode_base64(const char *text, Buffer *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    for (int held = 0; *text; text++) {
        const char *digit = strchr(digits, *text);
        bits = digit ? bits << 6 | (uint32_t)(digit - digits) : bits;
        held += digit ? 6 : 0;
        if (held >= 8)
            buffer_add(out, &(uint8_t){(uint8_t)(bits >> (held -= 8))}, 1);
    }
}

static bool gunzip(const Buffer *packed, Buffer *out) {
    z_stream stream = {.next_in = (Bytef *)packed->bytes, .avail_in = (uInt)packed->size};
    int state = inflateInit2(&stream, MAX_WBITS + 16);
    while (state == Z_OK && out->size <= 2 * (size_t)LARGEST_FILE) {
        Bytef piece[16384];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        state = inflate(&stream, Z_NO_FLUSH);
        buffer_add(out, piece, sizeof piece - stream.avail_out);
    }
    inflateEnd(&stream);
    return state == Z_STREAM_END;
}

const char *read_embedded_texture(const char *base64, Picture *picture) {
    Buffer bytes = {0}, unpacked = {0};
    decode_base64(base64, &bytes);
    bool packed = bytes.size >= 2 && memcmp(bytes.bytes, "\x1f\x8b", 2) == 0;
    const char *problem = packed && !gunzip(&bytes, &unpacked)
                              ? "its embedded data is damaged"
                              : picture_decode(picture, packed ? &unpacked : &bytes);
    free(bytes.bytes);
    free(unpacked.bytes);
    return problem;
}

void write_texture(Import *import, const char *variable, Picture picture) {
    size_t index = 0;
    while (index < import->textures.count &&
           !same_picture(&import->textures.items[index], &picture))
        index++;
    if (index == import->textures.count)
        APPEND(&import->textures, picture);
    else
        free(picture.pixels);
    char *name = import_texture_name(import, index);
    say(&import->lua, "local %s = fx.image(", variable);
    say_quoted(&import->lua, name);
    say(&import->lua, ")\n");
    free(name);
}
