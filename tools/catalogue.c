#include "describe.h"

#include "api/area.h"
#include "api/birth.h"
#include "api/curve.h"
#include "api/declare.h"
#include "api/emitter.h"
#include "api/field.h"
#include "api/fire.h"
#include "api/image.h"
#include "api/kind.h"
#include "api/links.h"
#include "api/maths.h"
#include "api/palette.h"
#include "api/shown.h"

#include <stdio.h>
#include <string.h>

const Alias ALIASES[] = {
    {"hearth.Range", "number|number[]",
     "A number, or `{ low, high }`. A param may stand for any number."},
    {"hearth.Vector", "{ x?: number, y?: number }|number[]",
     "`{ x = 0, y = 9 }` or `{ 0, 9 }`. A missing axis is 0."},
    {"hearth.ColorLike", "string|hearth.Color",
     "`\"#rgb\"`, `\"#rgba\"`, `\"#rrggbb\"`, `\"#rrggbbaa\"`, `fx.rgb(...)`, `fx.hsl(...)`, or a "
     "colour param."},
    {"hearth.Shape", "hearth.ShapeName|hearth.Image",
     "The name of a built-in shape, or any image."},
    {"hearth.Curve", "number|number[]|(number|hearth.Ease)[][]",
     "Evenly spaced values, or `{ t, value, ease }` keys with t from 0 to 1. An ease (\"in\" and "
     "\"out\" are quadratic) shapes the "
     "way to its key. Up to 1024."},
    {"hearth.ColorCurve", "hearth.ColorLike|hearth.ColorLike[]|(number|hearth.ColorLike)[][]",
     "A curve of colours."},
    {"hearth.Points", "hearth.Vector[]|number[]",
     "A list of vectors, or of x, y, x, y and so on. Up to 65536 points."},
    {"hearth.Links", "string|table",
     "A list of bursts `{ kind, count, options }` and of signal names; one may stand alone. A kind "
     "in the same file may be given by name."},
    {"hearth.Body", "fun(self: hearth.Effect)", "An effect's function. It runs as a coroutine."},
    {"hearth.FieldProgram",
     "fun(u: number, v: number, time: number): any, number?, number?, number?",
     "u runs right and v down, from 0 to 1. It gives r, g, b and perhaps a; or a place in the "
     "palette; or the alpha of white."},
    {0},
};

const Choices *const ALL_CHOICES[] = {&SHAPES,       &BLENDS, &FILTERS, &SPACES_OF_PLACE,
                                      &COLOR_SPACES, &EASES,  NULL};

const Schema *const SCHEMAS[] = {&SCENE_OPTIONS,    &BIRTH_PROPERTIES,
                                 &KIND_PROPERTIES,  &OVER_LIFE,
                                 &FRAMES,           &RIBBON,
                                 &TURBULENCE,       &COLLIDE,
                                 &CIRCLE,           &TRAIL_OPTIONS,
                                 &IGNITE_OPTIONS,   &EMIT_OPTIONS,
                                 &LOOK_OPTIONS,     &SHOW_OPTIONS,
                                 &LINE_OPTIONS,     &RIBBON_OPTIONS,
                                 &FIRE_OPTIONS,     &FIRE_RULE,
                                 &STAMP_OPTIONS,    &FIELD_OPTIONS,
                                 &NOISE_OPTIONS,    &IMAGE_AREA_OPTIONS,
                                 &GRADIENT_OPTIONS, &HSL_OPTIONS,
                                 &CHANNEL_CURVES,   NULL};

static Words words(const char *from, const char *end) {
    Words copy;
    (void)snprintf(copy.text, sizeof copy.text, "%.*s", (int)(end - from), from);
    return copy;
}

/* The first comma that no brackets enclose. */
static const char *end_of_type(const char *at, const char *end) {
    for (int depth = 0; at < end && (depth > 0 || *at != ','); at++)
        depth += (strchr("<({", *at) != NULL) - (strchr(">)}", *at) != NULL);
    return at;
}

Signature parse_signature(const char *text) {
    const char *arrow = strstr(text, "-> "),
               *end = arrow ? arrow - (arrow > text) : text + strlen(text);
    Signature signature = {.results = arrow ? arrow + strlen("-> ") : NULL};
    while (text < end) {
        const char *type = strstr(text, ": "), *next = end_of_type(type, end);
        signature.parameters[signature.count++] =
            (Parameter){words(text, type), words(type + strlen(": "), next)};
        text = next < end ? next + strlen(", ") : end;
    }
    return signature;
}

Words type_of(const Property *property) {
    Words type;
    const Property *first = property->schema ? property->schema->properties : NULL;
    if (first && first->flags & REQUIRED)
        (void)snprintf(type.text, sizeof type.text, "%s|%s", first->type->annotation,
                       property->schema->name);
    else
        (void)snprintf(type.text, sizeof type.text, "%s",
                       first               ? property->schema->name
                       : property->choices ? property->choices->name
                                           : property->type->annotation);
    return type;
}

Words bounds_of(const Property *property) {
    Words bounds = {""};
    if (property->high == HUGE_NUMBER)
        (void)snprintf(bounds.text, sizeof bounds.text, "%s",
                       property->low > 0 ? "more than 0" : "at least 0");
    else if (property->low != property->high)
        (void)snprintf(bounds.text, sizeof bounds.text, "%.10g to %.10g", property->low,
                       property->high);
    return bounds;
}
