/* Particle Designer's emitters: a .pex as Starling plays it, and a .plist as cocos2d-x does. */
#include "import/import.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Designer {
    Import *import;
    Entries entries;
    bool is_plist;
    double down;          /* 1 if the file's y points down, else -1 */
    bool ignores_alpha;   /* its blend pair makes no use of the colour's alpha */
    Buffer birth, update; /* the bodies of its programs */
} Designer;

/* A value, give or take its variance. */
typedef struct Span {
    double low, high;
} Span;

static double number(Designer *d, const char *name) {
    return entry_number(d->import, entries_find(&d->entries, name));
}

static const char *text(const Designer *d, const char *pex_name, const char *plist_name) {
    const Entry *entry = entries_find(&d->entries, d->is_plist ? plist_name : pex_name);
    return entry ? entry->text : "";
}

static Span span_of(double value, double variance) {
    return (Span){value - fabs(variance), value + fabs(variance)};
}

static Span span(Designer *d, const char *name) {
    return span_of(number(d, name), number(d, phrase("%sVariance", name).text));
}

static Phrase drawn(Span s, double times) {
    return random_phrase(s.low * times, s.high * times);
}

static Phrase drawn_within(Span s, double most) {
    if (s.low == s.high || (s.low >= 0 && s.high <= most))
        return random_phrase(clamp_double(s.low, 0, most), clamp_double(s.high, 0, most));
    return phrase(most == 1 ? "m.clamp(%s)" : "m.max(0, %s)", drawn(s, 1).text);
}

static void say_property(Designer *d, const char *key, Span s, double times) {
    if (s.low != 0 || s.high != 0)
        say(&d->import->lua, "  %s = %s,\n", key, range_phrase(s.low * times, s.high * times).text);
}

/* OpenGL's factors. The target is taken to be opaque. */
enum {
    ZERO,
    ONE,
    SOURCE_ALPHA = 770,
    SOURCE_CLEAR,
    TARGET_ALPHA,
    TARGET_COLOR = 774,
    TARGET_INVERSE
};

typedef struct Blend {
    int source, target;
    const char *mode;
    const char *gain; /* of the texture's colour, from its alpha */
    bool ignores_alpha, exact;
} Blend;

/* These runtimes premultiply the texture, and for all pairs but the first leave the colour be. */
static const Blend BLENDS[] = {
    {ONE, SOURCE_CLEAR, "alpha", NULL, false, true},
    {SOURCE_ALPHA, SOURCE_CLEAR, "alpha", "a", false, true},
    {SOURCE_ALPHA, ONE, "add", "a", false, true},
    {ONE, ONE, "add", NULL, true, true},
    {TARGET_INVERSE, ONE, "screen", NULL, true, true},
    {SOURCE_CLEAR, ONE, "add", "(1 - a)", true, false},
    {TARGET_ALPHA, SOURCE_CLEAR, "screen", NULL, true, false},
    {TARGET_INVERSE, SOURCE_CLEAR, "screen", NULL, true, false},
    {ONE, TARGET_COLOR, "add", NULL, true, false},
    {TARGET_COLOR, SOURCE_CLEAR, "multiply", NULL, false, false},
    {TARGET_COLOR, ZERO, "multiply", NULL, false, false},
};

static Blend choose_blend(Designer *d) {
    int source = (int)number(d, "blendFuncSource"), target = (int)number(d, "blendFuncDestination");
    int plain_source = source == TARGET_ALPHA && target != SOURCE_CLEAR ? ONE : source;
    int plain_target = target == TARGET_ALPHA ? ONE : target;
    Blend blend = {.mode = plain_target == ONE ? "add" : "alpha"};
    for (size_t i = 0; i < COUNT_OF(BLENDS); i++)
        if (BLENDS[i].source == plain_source && BLENDS[i].target == plain_target)
            blend = BLENDS[i];
    if (!blend.exact)
        import_warn(d->import, "the blend pair %d,%d has no equal, so \"%s\" stands in", source,
                    target, blend.mode);
    d->ignores_alpha = blend.ignores_alpha;
    return blend;
}

/* Gives its height over its width, or 0 if there is none. */
static double say_texture(Designer *d, Blend blend) {
    const char *name = text(d, "textureName", "textureFileName"),
               *data = text(d, "textureData", "textureImageData");
    bool embedded = data[strspn(data, " \t\r\n")];
    Picture picture = {0};
    const char *problem = embedded ? read_embedded_texture(data, &picture)
                                   : read_texture_file(d->import, name, &picture);
    if (problem && (!embedded || read_texture_file(d->import, name, &picture))) {
        import_warn(d->import, "the texture '%.80s' cannot be read (%s), so a soft dot stands in",
                    name, problem);
        return 0;
    }
    write_texture(d->import, blend.gain ? "picture" : "texture", picture);
    if (blend.gain)
        say(&d->import->lua,
            "-- The original's blending also weighs the colour by the picture's alpha.\n"
            "local texture = fx.field({ width = %d, height = %d }, function(u, v)\n"
            "  local r, g, b, a = m.sample(picture, u, v)\n  return r * %s, g * %s, b * %s, "
            "a\nend)\n",
            picture.width, picture.height, blend.gain, blend.gain, blend.gain);
    return (double)picture.height / picture.width;
}

static bool is_mirrored(Designer *d) {
    return d->is_plist && number(d, "yCoordFlipped") == -1;
}

static void say_gravity_motion(Designer *d) {
    Buffer *lua = &d->import->lua;
    double sign = is_mirrored(d) ? -1 : 1, x = number(d, "gravityx") * sign,
           y = number(d, "gravityy") * sign * d->down;
    double width = 2 * fabs(number(d, "sourcePositionVariancex")),
           height = 2 * fabs(number(d, "sourcePositionVariancey"));
    if (width > 0 || height > 0)
        say(lua, "  area = fx.area.box(%g, %g),\n", width, height);
    say_property(d, "speed", span(d, "speed"), 1);
    say(lua, "  direction = %g, spread = %g,\n",
        number(d, "angle") * d->down + (sign < 0 ? 180 : 0), 2 * fabs(number(d, "angleVariance")));
    if (x != 0 || y != 0)
        say(lua, "  gravity = { x = %g, y = %g },\n", x + 0, y + 0);
    say_property(d, "radial",
                 span_of(number(d, "radialAcceleration"), number(d, "radialAccelVariance")), 1);
    say_property(d, "tangential",
                 span_of(number(d, "tangentialAcceleration"), number(d, "tangentialAccelVariance")),
                 d->down);
    if (number(d, "rotationIsDir") != 0)
        import_warn(d->import, "rotationIsDir is left out");
}

/* cocos2d-x reads these as whole numbers from Particle Designer 2. */
static Span orbit_span(Designer *d, const char *name) {
    double value = number(d, name);
    bool whole = d->is_plist && entries_find(&d->entries, "configName");
    return span_of(whole ? trunc(value) : value, number(d, phrase("%sVariance", name).text));
}

static void say_radius_motion(Designer *d) {
    const char *scale = d->is_plist ? " * p.effect.scale" : "";
    double turning = RADIANS_PER_DEGREE * d->down * (is_mirrored(d) ? -1 : 1);
    bool keeps_radius = d->is_plist && number(d, "minRadius") == -1;
    if (!d->is_plist)
        say(&d->import->lua, "  space = \"local\",\n");
    say(&d->birth, "    p.phase, p.turning = %s, %s\n", drawn(span(d, "angle"), turning).text,
        drawn(orbit_span(d, "rotatePerSecond"), turning).text);
    say(&d->birth, "    p.first_radius = %s%s\n", drawn(orbit_span(d, "maxRadius"), 1).text, scale);
    say(&d->birth, "    p.last_radius = %s%s\n",
        keeps_radius ? "p.first_radius" : drawn(orbit_span(d, "minRadius"), 1).text,
        keeps_radius ? "" : scale);
    say(&d->birth, "    p.centre_x, p.centre_y = p.x, p.y\n    orbit(p)\n");
    say(&d->update, "    orbit(p)\n");
}

static const char ORBIT[] =
    "\nlocal function orbit(p)\n"
    "  local radius, angle = m.mix(p.first_radius, p.last_radius, p.t), p.phase + p.turning * "
    "p.age\n"
    "  p.x, p.y = p.centre_x - radius * m.cos(angle), p.centre_y - radius * m.sin(angle)\nend\n";

/* An attribute whose two ends are drawn apart, and that goes straight from one to the other. */
static void say_journey(Designer *d, const char *name, Phrase from, Phrase to, const char *scale) {
    say(&d->birth, "    p.%s = %s%s\n", name, from.text, scale);
    if (strcmp(from.text, to.text) == 0 && !strstr(from.text, "random"))
        return;
    say(&d->birth, "    p.%s_change = (%s%s - p.%s) / p.life\n", name, to.text, scale, name);
    say(&d->update, "    p.%s = p.%s + p.%s_change * dt\n", name, name, name);
}

static void say_size(Designer *d, bool is_local, Buffer *over_life) {
    Span from = span(d, "startParticleSize"), to = span(d, "finishParticleSize");
    const char *scale = is_local ? "" : " * m.abs(p.effect.scale)";
    if (d->is_plist && number(d, "finishParticleSize") == -1) {
        say(&d->birth, "    p.size = %s%s\n", drawn_within(from, INFINITY).text, scale);
    } else if (from.low == from.high && to.low == to.high && from.low > 0) {
        say_property(d, "size", from, 1);
        if (to.low != from.low)
            say(over_life, " size = { 1, %g },", fmax(to.low, 0) / from.low);
    } else {
        say_journey(d, "size", drawn_within(from, INFINITY), drawn_within(to, INFINITY), scale);
    }
}

static void say_rotation(Designer *d) {
    Span from = span(d, "rotationStart"), to = span(d, "rotationEnd");
    say_property(d, "rotation", from, 1);
    if (from.low != from.high || to.low != to.high || from.low != to.low)
        say(&d->birth, "    p.spin = (%s - p.rotation) / p.life\n", drawn(to, 1).text);
}

static void say_color(Designer *d, Buffer *over_life) {
    static const char *const channels[] = {"Red", "Green", "Blue", "Alpha"}, *const attributes[] = {
                                                                                 "r", "g", "b",
                                                                                 "alpha"};
    Span spans[2][4];
    double plain[2][4];
    bool varies = false;
    for (int i = 0; i < 8; i++) {
        const char *end = i < 4 ? "start" : "finish";
        Span s = span_of(number(d, phrase("%sColor%s", end, channels[i % 4]).text),
                         number(d, phrase("%sColorVariance%s", end, channels[i % 4]).text));
        spans[i / 4][i % 4] = s = i % 4 == 3 && d->ignores_alpha ? (Span){1, 1} : s;
        plain[i / 4][i % 4] = s.low;
        varies |= s.low != s.high;
    }
    for (int i = 0; varies && i < 4; i++)
        say_journey(d, attributes[i], drawn_within(spans[0][i], 1), drawn_within(spans[1][i], 1),
                    "");
    if (!varies)
        say(over_life, " color = { %s, %s },", color_phrase(plain[0]).text,
            color_phrase(plain[1]).text);
}

static void say_kind(Designer *d) {
    Buffer *lua = &d->import->lua, over_life = {0};
    Blend blend = choose_blend(d);
    double proportion = say_texture(d, blend);
    bool orbits = number(d, "emitterType") == 1;
    say(lua, "%s\nlocal particles = fx.particles(\"particles\", {\n", orbits ? ORBIT : "");
    say(lua, "  shape = %s, blend = \"%s\",\n", proportion > 0 ? "texture" : "\"glow\"",
        blend.mode);
    if (d->is_plist && proportion > 0 && proportion != 1) /* cocos2d's are always square */
        say(lua, "  aspect = %g,\n", proportion);
    Span life = span(d, "particleLifespan");
    say(lua, "  life = %s,\n",
        range_phrase(life.low, d->is_plist ? life.high : fmax(life.high, 0.01)).text);
    (orbits ? say_radius_motion : say_gravity_motion)(d);
    say_size(d, orbits && !d->is_plist, &over_life);
    say_rotation(d);
    say_color(d, &over_life);
    if (over_life.size > 0)
        say(lua, "  over_life = {%.*s },\n", (int)over_life.size - 1, over_life.bytes);
    say_block(lua, "  birth = function(p)\n", &d->birth, "  end,\n");
    say_block(lua, "  update = function(p, dt)\n", &d->update, "  end,\n");
    say(lua, "})\n");
    free(over_life.bytes);
}

/* Neither format stores a rate: each runtime works one out. */
static void say_effect(Designer *d) {
    Buffer *lua = &d->import->lua;
    double most = fmax(trunc(number(d, "maxParticles")), 0), duration = number(d, "duration"),
           rate = number(d, "emissionRate");
    if (rate <= 0)
        rate = (d->is_plist || most <= 1 ? most : most - 1) /
               fmax(number(d, "particleLifespan"), 0.01);
    say(lua, "\nfx.effect(");
    say_quoted(lua, d->import->name);
    say(lua, ", function(self)\n  self:emit(particles, { rate = %g, max = %.0f", rate, most);
    if (duration >= 0 || (d->is_plist && duration != -1))
        say(lua, ", duration = %g", fmax(duration, 0));
    say(lua, " })\nend)\n");
}

void import_designer(Import *import, const Buffer *file) {
    Designer d = {import};
    read_designer_xml(import, file, &d.entries, &d.is_plist);
    d.down = d.is_plist == import->flip_y ? 1 : -1;
    if (!entries_find(&d.entries, "maxParticles"))
        import_fail(import, 0, "this is not a particle effect: it has no maxParticles");
    if (!*import->error) {
        say_kind(&d);
        say_effect(&d);
    }
    entries_free(&d.entries);
}
