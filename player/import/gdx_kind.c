/* How a libGDX emitter's particles look and move. Nothing accelerates there: each value is a
 * function of age, so one Lua function sets them all, at birth and in every step. */
#include "import/gdx.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Kind {
    const Emitter *emitter;
    Buffer birth, animate;
    const char *scale; /* what lengths are multiplied by */
} Kind;

double gdx_down(const Emitter *emitter) {
    return emitter->import->flip_y ? 1 : -1;
}

static char *remember(Phrase value, Phrase name, const char *owner, Buffer *setup) {
    if (!strstr(value.text, "random"))
        return format_text("%s", value.text);
    say(setup, "    %s%s = %s\n", *owner ? owner : "local ", name.text, value.text);
    return format_text("%s%s", owner, name.text);
}

char *say_track(const Track *track, const char *name, const char *owner, const char *time,
                Buffer *setup) {
    bool one_draw = track->low[0] == track->low[1] || track->scaling[0] == 0 ||
                    (track->scaling[0] == 1 && !track->relative);
    if (track_is_flat(track) && one_draw)
        return remember(random_phrase(track_start(track, 0), track_start(track, 1)),
                        phrase("drawn_%s", name), owner, setup);
    char *low =
        remember(random_phrase(track->low[0], track->low[1]), phrase("%s_low", name), owner, setup);
    char *high = remember(random_phrase(track->high[0], track->high[1]), phrase("%s_high", name),
                          owner, setup);
    Buffer text = {0};
    bool from_zero = strcmp(low, "0") == 0, is_mix = !from_zero && !track->relative;
    if (!from_zero)
        say(&text, is_mix ? "m.mix(%s, %s, " : "%s + %s * ", low, high);
    else if (strcmp(high, "1") != 0)
        say(&text, "%s * ", high);
    if (track_is_flat(track))
        say(&text, "%g", track->scaling[0]);
    for (int i = 0; !track_is_flat(track) && i < track->stops; i++)
        say(&text, "%s{ %g, %g }%s", i == 0 ? "m.sample({ " : ", ", track->times[i],
            track->scaling[i], i + 1 == track->stops ? phrase(" }, %s)", time).text : "");
    say(&text, "%s", is_mix ? ")" : "");
    free(low);
    free(high);
    return text.bytes;
}

static void animate(Kind *kind, const Track *track, const char *name, const char *before,
                    const char *after) {
    char *value = say_track(track, name, "p.", "p.t", &kind->birth);
    say(&kind->animate, "  %s", before);
    buffer_add(&kind->animate, value, strlen(value));
    say(&kind->animate, "%s\n", after);
    free(value);
}

/* The frames of a flipbook are laid side by side, each in the middle of its cell. */
static Picture read_images(const Emitter *emitter, int *frames) {
    bool several = gdx_is(emitter, "Options/spriteMode", "random") ||
                   gdx_is(emitter, "Options/spriteMode", "animated");
    size_t count = several ? emitter->images.count : min_size(emitter->images.count, 1);
    Picture *parts = resize(NULL, count, sizeof *parts), cell = {0}, strip = {0};
    *frames = 0;
    for (size_t i = 0; i < count && *frames * cell.width <= 8192; i++) {
        const char *problem =
            read_texture_file(emitter->import, emitter->images.items[i], &parts[*frames]);
        if (problem) {
            import_warn(emitter->import, "the texture '%.80s' cannot be read (%s)",
                        emitter->images.items[i], problem);
            continue;
        }
        cell.width = max_int(cell.width, parts[*frames].width);
        cell.height = max_int(cell.height, parts[(*frames)++].height);
    }
    if (*frames * cell.width > 8192)
        import_fail(emitter->import, emitter->line,
                    "its images are together past the limit of 8192 pixels across");
    else if (*frames > 0)
        strip = picture_new(*frames * cell.width, cell.height);
    for (int i = 0; i < *frames; i++) {
        if (strip.pixels)
            picture_paste(&strip, &parts[i], i * cell.width + (cell.width - parts[i].width) / 2,
                          (cell.height - parts[i].height) / 2);
        free(parts[i].pixels);
    }
    free(parts);
    return strip;
}

static double middle(const double range[2]) {
    return (range[0] + range[1]) / 2;
}

/* Its mean value at its highest stop. */
static double typical(const Track *track) {
    double most = track->scaling[0], low = middle(track->low);
    for (int i = 1; i < track->stops; i++)
        most = fmax(most, track->scaling[i]);
    return low + (middle(track->high) - (track->relative ? 0 : low)) * most;
}

/* Whether births are placed by the kind's program, as no area is such an ellipse. */
static bool places_by_program(const Emitter *emitter) {
    return gdx_is(emitter, "Spawn Shape/shape", "ellipse");
}

/* Says whether it starts on the rim, heading outward by `p.bearing`. */
static bool say_ellipse(Kind *kind) {
    const Emitter *e = kind->emitter;
    Track width = gdx_track(e, "Spawn Width", 0.5), height = gdx_track(e, "Spawn Height", 0.5);
    bool rim = gdx_is(e, "Spawn Shape/edges", "true");
    bool top = rim && gdx_is(e, "Spawn Shape/side", "top"),
         bottom = rim && gdx_is(e, "Spawn Shape/side", "bottom");
    if (!track_is_fixed(&width) || !track_is_fixed(&height))
        import_warn(e->import, "the ellipse of '%.40s' keeps one size", e->name);
    say(&kind->birth, "    p.bearing = %s\n",
        random_phrase(0, top      ? -179
                         : bottom ? 179
                                  : 360)
            .text);
    say(&kind->birth, "    local reach = %s%s\n", rim ? "1" : "m.sqrt(m.random())", kind->scale);
    say(&kind->birth, "    p.x = p.x + m.cos(p.bearing * DEGREE) * reach * %g\n", typical(&width));
    say(&kind->birth, "    p.y = p.y + m.sin(p.bearing * DEGREE) * reach * %g\n",
        typical(&height) * gdx_down(e) + 0);
    return rim;
}

static void say_motion(Kind *kind) {
    const Emitter *e = kind->emitter;
    Track speed = gdx_track(e, "Velocity", 1), angle = gdx_track(e, "Angle", 1),
          rotation = gdx_track(e, "Rotation", 1);
    Track wind = gdx_track(e, "Wind", 1), gravity = gdx_track(e, "Gravity", 1);
    bool outward = places_by_program(e) && say_ellipse(kind) && angle.stops == 1,
         aligned = gdx_is(e, "Options/aligned", "true");
    const char *sign = gdx_down(e) < 0 ? "-" : "";
    if ((speed.active || aligned) && outward)
        say(&kind->animate, "  local heading = p.bearing\n");
    else if (speed.active || aligned)
        animate(kind, &angle, "heading", "local heading = ", "");
    if (speed.active) {
        animate(kind, &speed, "speed", "local speed = ", "");
        if (wind.active)
            animate(kind, &wind, "wind", "local wind = ", "");
        if (gravity.active)
            animate(kind, &gravity, "lift", "local lift = ", "");
        say(&kind->animate, "  p.vx = (m.cos(heading * DEGREE) * speed%s)%s\n",
            wind.active ? " + wind" : "", kind->scale);
        say(&kind->animate, "  p.vy = %s(m.sin(heading * DEGREE) * speed%s)%s\n", sign,
            gravity.active ? " + lift" : "", kind->scale);
    }
    if (rotation.active || aligned)
        animate(kind, &rotation, "rotation", phrase("p.rotation = %s(", sign).text,
                aligned ? " + heading)" : ")");
}

static void say_tint(const Emitter *emitter) {
    Buffer *lua = &emitter->import->lua;
    double times[MAX_STOPS];
    int stops = gdx_timeline(emitter, "Tint", times);
    for (int i = 0; i < stops; i++) {
        double rgba[4] = {0, 0, 0, 1};
        for (int channel = 0; channel < 3; channel++)
            rgba[channel] = gdx_number(emitter, "Tint", phrase("colors%d", 3 * i + channel).text);
        if (stops == 1)
            say(lua, "  color = %s,\n", color_phrase(rgba).text);
        else
            say(lua, "%s{ %g, %s }%s", i == 0 ? "  over_life = { color = { " : ", ", times[i],
                color_phrase(rgba).text, i + 1 == stops ? " } },\n" : "");
    }
}

/* A kind has one aspect, so a height of its own is kept in proportion. 1 if it has none. */
static double aspect_of(const Emitter *emitter, const Track *width, double proportion) {
    Track height = gdx_track(emitter, "Y Scale", 1);
    if (!height.active)
        return 1;
    if (!track_is_fixed(width) || !track_is_fixed(&height))
        import_warn(emitter->import, "the height of '%.40s' keeps one proportion to its width",
                    emitter->name);
    return typical(width) > 0 && typical(&height) > 0
               ? clamp_double(proportion * typical(width) / typical(&height), 1e-3, 1e3)
               : 1;
}

static void say_offsets(const Emitter *emitter) {
    Track x = gdx_track(emitter, "X Offset", 1),
          y = gdx_track(emitter, "Y Offset", gdx_down(emitter));
    if (x.active || y.active)
        say(&emitter->import->lua, "  x = %s, y = %s,\n", range_phrase(x.low[0], x.low[1]).text,
            range_phrase(y.low[0], y.low[1]).text);
}

void say_gdx_kind(const Emitter *emitter) {
    Buffer *lua = &emitter->import->lua;
    bool attached = gdx_is(emitter, "Options/attached", "true");
    Kind kind = {emitter, .scale = attached ? "" : " * p.effect.scale"};
    int frames, n = emitter->number;
    Picture strip = read_images(emitter, &frames);
    Track width = gdx_track(emitter, "X Scale", 1), alpha = gdx_track(emitter, "Transparency", 1);
    double aspect =
        aspect_of(emitter, &width, strip.pixels ? (double)strip.height * frames / strip.width : 1);
    if (strip.pixels)
        write_texture(emitter->import, phrase("texture%d", n).text, strip);
    alpha.relative = false;
    animate(&kind, &width, "size", "p.size = m.abs(",
            *kind.scale ? ") * m.abs(p.effect.scale)" : ")");
    animate(&kind, &alpha, "alpha", "p.alpha = ", "");
    say_motion(&kind);
    say_block(lua, phrase("\nlocal function animate%d(p)\n", n).text, &kind.animate, "end\n\n");

    char *name = format_text("%d %s", n, emitter->name);
    say(lua, "local kind%d = fx.particles(", n);
    say_quoted(lua, name);
    free(name);
    say(lua, ", {\n  shape = %s, blend = \"%s\",%s\n",
        strip.pixels ? phrase("texture%d", n).text : "\"glow\"",
        gdx_is(emitter, "Options/additive", "true") ? "add" : "alpha",
        attached ? " space = \"local\"," : "");
    if (frames > 1 && strip.pixels)
        say(lua, "  frames = { columns = %d%s },\n", frames,
            gdx_is(emitter, "Options/spriteMode", "random") ? ", random = true" : "");
    if (aspect != 1)
        say(lua, "  aspect = %g,\n", aspect);
    say_offsets(emitter);
    say_tint(emitter);
    say(&kind.birth, "    animate%d(p)\n", n);
    say_block(lua, "  birth = function(p)\n", &kind.birth, "  end,\n");
    say(lua, "  update = animate%d,\n})\n", n);
}
