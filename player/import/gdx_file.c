#include "import/gdx.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EMITTERS = 48, MAX_IMAGES = 1024 };

typedef struct Line {
    char *text;
    int number;
} Line;

/* Cuts the next line that is not blank out of the text, and trims it. Null text at the end. */
static Line next_line(char **rest, int *number) {
    while (**rest) {
        char *text = *rest + strspn(*rest, " \t"), *end = text + strcspn(text, "\r\n");
        *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        while (end > text && (end[-1] == ' ' || end[-1] == '\t'))
            end--;
        *end = '\0';
        ++*number;
        if (*text)
            return (Line){text, *number};
    }
    return (Line){NULL, *number};
}

static bool opens_emitter(Line after) {
    return after.text && SDL_strcasecmp(after.text, "- Delay -") == 0;
}

static void add_line(Emitter *emitter, Line line, const char **section) {
    size_t length = strlen(line.text);
    char *colon = strchr(line.text, ':');
    if (SDL_strncasecmp(*section, "Image Path", strlen("Image Path")) == 0) {
        if (emitter->images.count == MAX_IMAGES)
            import_fail(emitter->import, line.number, "this is past the limit of %d images",
                        MAX_IMAGES);
        APPEND(&emitter->images, format_text("%s", line.text));
    } else if (length > 4 && strncmp(line.text, "- ", 2) == 0 &&
               strcmp(line.text + length - 2, " -") == 0) {
        line.text[length - 2] = '\0';
        *section = SDL_strcasecmp(line.text + 2, "Scale") == 0 ? "X Scale" : line.text + 2;
    } else if (colon) {
        entries_add(emitter->import, &emitter->entries,
                    format_text("%s/%.*s", *section, (int)(colon - line.text), line.text),
                    colon + 1 + strspn(colon + 1, " \t"), line.number);
    } else {
        import_fail(emitter->import, line.number,
                    "expected `key: value` or `- Section -`, not '%.40s'", line.text);
    }
}

/* An emitter's name is the line before its Delay, so blank lines do not matter. */
int gdx_each_emitter(Import *import, const Buffer *file, void (*visit)(const Emitter *)) {
    char *text = format_text("%s", file->bytes),
         *rest = text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    int lines = 0, count = 0;
    Line line = next_line(&rest, &lines), after = next_line(&rest, &lines);
    if (!opens_emitter(after))
        import_fail(import, 0, "this is not a Particle Designer .pex or .plist, or a libGDX .p");
    while (line.text && !*import->error) {
        Emitter emitter = {import, line.text, ++count, line.number};
        const char *section = "";
        for (line = after, after = next_line(&rest, &lines);
             line.text && !opens_emitter(after) && !*import->error;
             line = after, after = next_line(&rest, &lines))
            add_line(&emitter, line, &section);
        if (SDL_strncasecmp(section, "Image Path", strlen("Image Path")) != 0)
            import_fail(import, line.number,
                        "emitter '%.40s' is cut short: it ends before its Image Paths",
                        emitter.name);
        if (count > MAX_EMITTERS)
            import_fail(import, emitter.line, "this is past the limit of %d emitters",
                        MAX_EMITTERS);
        if (!*import->error)
            visit(&emitter);
        entries_free(&emitter.entries);
        texts_free(&emitter.images);
    }
    free(text);
    return count;
}

static const Entry *find(const Emitter *emitter, const char *section, const char *key) {
    return entries_find(&emitter->entries, phrase("%s/%s", section, key).text);
}

double gdx_number(const Emitter *emitter, const char *section, const char *key) {
    const Entry *entry = find(emitter, section, key);
    if (!entry)
        import_fail(emitter->import, emitter->line, "emitter '%.40s' has no %s in its %s",
                    emitter->name, key, section);
    return entry_number(emitter->import, entry);
}

bool gdx_is(const Emitter *emitter, const char *name, const char *value) {
    const Entry *entry = entries_find(&emitter->entries, name);
    return entry && SDL_strcasecmp(entry->text, value) == 0;
}

int gdx_timeline(const Emitter *emitter, const char *section, double times[MAX_STOPS]) {
    double count = gdx_number(emitter, section, "timelineCount");
    if (count < 1 || count > MAX_STOPS)
        import_fail(emitter->import, emitter->line,
                    "the timeline of %s must have from 1 to %d stops", section, MAX_STOPS);
    int stops = clamp_int((int)count, 1, MAX_STOPS);
    for (int i = 0; i < stops; i++)
        times[i] = clamp_double(gdx_number(emitter, section, phrase("timeline%d", i).text),
                                i > 0 ? times[i - 1] : 0, 1);
    return stops;
}

Track gdx_track(const Emitter *emitter, const char *section, double unit) {
    Track track = {.stops = 1};
    bool is_optional = find(emitter, section, "active") || strcmp(section, "Y Scale") == 0;
    if (is_optional && !gdx_is(emitter, phrase("%s/active", section).text, "true"))
        return track;
    track.active = true;
    track.relative = gdx_is(emitter, phrase("%s/relative", section).text, "true");
    track.independent = gdx_is(emitter, phrase("%s/independent", section).text, "true");
    track.low[0] = gdx_number(emitter, section, "lowMin") * unit;
    track.low[1] = gdx_number(emitter, section, "lowMax") * unit;
    if (strcmp(section, "Delay") == 0 || strcmp(section, "Duration") == 0)
        return track;
    track.high[0] = gdx_number(emitter, section, "highMin") * unit;
    track.high[1] = gdx_number(emitter, section, "highMax") * unit;
    track.stops = gdx_timeline(emitter, section, track.times);
    for (int i = 0; i < track.stops; i++)
        track.scaling[i] = gdx_number(emitter, section, phrase("scaling%d", i).text);
    return track;
}

bool track_is_flat(const Track *track) {
    for (int i = 1; i < track->stops; i++)
        if (track->scaling[i] != track->scaling[0])
            return false;
    return true;
}

double track_start(const Track *track, int end) {
    return track->low[end] +
           (track->high[end] - (track->relative ? 0 : track->low[end])) * track->scaling[0];
}

bool track_is_fixed(const Track *track) {
    return track_is_flat(track) && track_start(track, 0) == track_start(track, 1);
}
