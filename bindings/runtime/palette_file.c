/* Palette files, told apart by how they begin. */
#include <hearth/hearth.h>

#include "core/scalar.h"
#include "palette/palette.h"
#include "runtime/assets.h"
#include "runtime/png_pixels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLORS = 65536, MAX_STRIP_PIXELS = 1 << 24 };

typedef struct Reading {
    const char *next, *end;    /* what is left of the file */
    const char *at, *line_end; /* what is left of the line */
    hearth_palette_problem problem;
    hearth_color *out;
    size_t capacity, count;
} Reading;

static bool refuse(Reading *r, const char *cause) {
    r->problem.cause = cause;
    return false;
}

static bool add_color(Reading *r, const uint8_t rgba[4]) {
    if (r->count < r->capacity)
        r->out[r->count] = (hearth_color){(float)rgba[0] / 255, (float)rgba[1] / 255,
                                          (float)rgba[2] / 255, (float)rgba[3] / 255};
    return ++r->count <= MAX_COLORS || refuse(r, "this is past the limit of 65536 colours");
}

/* Says whether anything is left of the line. */
static bool skip_spaces(Reading *r) {
    while (r->at < r->line_end && (*r->at == ' ' || *r->at == '\t'))
        r->at++;
    return r->at < r->line_end;
}

/* Moves to the next line that is not blank. */
static bool next_line(Reading *r) {
    while (r->next < r->end) {
        r->at = r->line_end = r->next;
        while (r->line_end < r->end && *r->line_end != '\n' && *r->line_end != '\r')
            r->line_end++;
        bool crlf = r->end - r->line_end >= 2 && memcmp(r->line_end, "\r\n", 2) == 0;
        r->next = r->line_end + (r->line_end < r->end) + crlf;
        r->problem.line++;
        if (skip_spaces(r))
            return true;
    }
    return false;
}

/* `word` is in lower case, and matches either. */
static bool take(Reading *r, const char *word) {
    size_t length = strlen(word);
    for (size_t i = 0; i < length; i++) {
        int c = r->at + i < r->line_end ? r->at[i] : 0;
        if ((c >= 'A' && c <= 'Z' ? c | 0x20 : c) != word[i])
            return false;
    }
    r->at += length;
    skip_spaces(r);
    return true;
}

/* -1 if there is none. */
static int take_number(Reading *r) {
    int number = -1;
    for (; r->at < r->line_end && *r->at >= '0' && *r->at <= '9'; r->at++)
        number = min_int(max_int(number, 0) * 10 + *r->at - '0', 1 << 24);
    const char *end = r->at;
    return skip_spaces(r) && r->at == end ? -1 : number;
}

static bool take_decimals(Reading *r, int channels) {
    uint8_t rgba[4] = {0, 0, 0, 255};
    for (int i = 0; i < channels; i++) {
        int number = take_number(r);
        if (number < 0 || number > 255)
            return refuse(r, "expected a colour: a number from 0 to 255 for each channel");
        rgba[i] = (uint8_t)number;
    }
    return add_color(r, rgba);
}

/* What follows the channels is a label, even if it looks like a number. */
static bool read_gimp(Reading *r) {
    int channels = 3;
    while (next_line(r)) {
        if (take(r, "channels:"))
            channels = take(r, "rgba") ? 4 : 3;
        else if (!take(r, "#") && !take(r, "name:") && !take(r, "columns:") &&
                 !take_decimals(r, channels))
            return false;
    }
    return true;
}

static bool read_jasc(Reading *r) {
    int count = next_line(r) && take(r, "0100") && next_line(r) ? take_number(r) : -1;
    if (count < 0)
        return refuse(r, "expected 0100 and then the number of colours");
    while (next_line(r))
        if (!take_decimals(r, 3))
            return false;
    return r->count >= (size_t)count ||
           refuse(r, "this file is cut short: it has fewer colours than it says");
}

/* Lospec's rrggbb, or Paint.NET's aarrggbb. */
static bool read_hex_line(Reading *r) {
    char text[sizeof "#rrggbbaa"] = "#";
    size_t digits = 0;
    for (take(r, "#"); r->at<r->line_end && * r->at> ' ' && *r->at != ';' && digits < 8; r->at++)
        text[++digits] = *r->at;
    hearth_color color;
    if ((digits != 6 && digits != 8) || !hearth_color_parse(text, &color) ||
        (skip_spaces(r) && !take(r, ";")))
        return refuse(r, r->count > 0 ? "expected a colour as rrggbb or aarrggbb"
                                      : "this is not a GIMP, JASC, Paint.NET, hex or PNG palette");
    uint32_t packed = hearth_color_rgba32(color);
    packed = digits == 8 ? packed >> 8 | packed << 24 : packed;
    return add_color(r, (const uint8_t *)&packed);
}

static bool read_text(Reading *r) {
    if (r->end - r->next >= 3 && memcmp(r->next, "\xef\xbb\xbf", 3) == 0)
        r->next += 3;
    if (!next_line(r))
        return true;
    if (take(r, "gimp palette"))
        return read_gimp(r);
    if (take(r, "jasc-pal"))
        return read_jasc(r);
    do
        if (!take(r, ";") && !read_hex_line(r))
            return false;
    while (next_line(r));
    return true;
}

/* An enlarged strip has square cells of one colour each. In any other, each pixel counts. */
static bool read_strip(Reading *r, const uint32_t *pixels, size_t width, size_t height) {
    size_t length = width >= height ? width : height, cell = min_size(width, height),
           stride = width >= height ? 1 : width;
    for (size_t i = 0; i < length && cell > 1; i++)
        if (length % cell != 0 || pixels[i * stride] != pixels[i / cell * cell * stride])
            cell = 1;
    for (size_t i = 0; i < length; i += cell)
        if (!add_color(r, (const uint8_t *)&pixels[i * stride]))
            return false;
    return true;
}

typedef struct Strip {
    uint32_t *pixels, width, height;
} Strip;

static uint32_t *make_strip(void *strip, uint32_t width, uint32_t height) {
    uint64_t count = (uint64_t)width * height;
    *(Strip *)strip =
        (Strip){count <= MAX_STRIP_PIXELS ? malloc((size_t)count * 4 + 1) : NULL, width, height};
    return ((Strip *)strip)->pixels;
}

static bool read_png(Reading *r) {
    Strip strip = {0};
    const char *damage = png_read_pixels(r->next, (size_t)(r->end - r->next), make_strip, &strip);
    bool read = damage         ? refuse(r, damage)
                : strip.pixels ? read_strip(r, strip.pixels, strip.width, strip.height)
                               : refuse(r, "this picture is too large for a palette");
    free(strip.pixels);
    return read;
}

size_t hearth_palette_decode(const void *bytes, size_t size, hearth_color *out, size_t capacity,
                             hearth_palette_problem *problem) {
    const char *text = size > 0 ? bytes : "";
    Reading r = {text, text + size, .out = out, .capacity = capacity};
    bool read = size >= 4 && memcmp(text, "\x89PNG", 4) == 0 ? read_png(&r) : read_text(&r);
    if (read && r.count == 0)
        r.problem = (hearth_palette_problem){"this file has no colours", 0};
    if (problem)
        *problem = r.problem;
    return read ? r.count : 0;
}

void *decode_palette(Engine *engine, const Bytes *bytes, Problem *problem) {
    hearth_palette_problem found;
    size_t count = hearth_palette_decode(bytes->items, bytes->count, NULL, 0, &found);
    if (count == 0) {
        (void)snprintf(problem->text, sizeof problem->text, "%s", found.cause);
        problem->line = found.line;
        return NULL;
    }
    Palette *palette = palette_new(&engine->heap, count);
    if (!palette ||
        !hearth_palette_decode(bytes->items, bytes->count, palette->colors, count, NULL)) {
        release(palette);
        return NULL;
    }
    palette_seal(palette);
    return palette;
}
