#include "api/module.h"

#include "api/area.h"
#include "api/color.h"
#include "api/declare.h"
#include "api/effect.h"
#include "api/emitter.h"
#include "api/field.h"
#include "api/fire.h"
#include "api/image.h"
#include "api/kind.h"
#include "api/maths.h"
#include "api/palette.h"
#include "api/params.h"
#include "api/particle.h"
#include "api/shown.h"
#include "api/timing.h"

#include <string.h>

static const Library MODULE = {
    "fx", "The module: `local fx = require \"hearth\"`.",
    (const Function[]){
        {"effect", api_effect,
         "name: string, params: table<string, any>|hearth.Body, body?: hearth.Body",
         "Declares an effect. Names are global in a world. `params` declares numbers and colours "
         "with their defaults, and may be left out."},
        {"scene", api_scene, "options: hearth.SceneOptions, body: hearth.Body",
         "Declares the effect that the `hearth` command starts by itself."},
        {"particles", api_particles,
         "name: string, properties?: hearth.KindProperties -> hearth.Kind",
         "Declares a kind of particle, while the file loads. The name need only be unique in its "
         "file."},
        {"fire", api_fire, "options: hearth.FireOptions -> hearth.Fire", "An image that burns."},
        {"field", api_field,
         "options: hearth.FieldOptions, program: hearth.FieldProgram -> hearth.Field",
         "An image that a program computes for each pixel."},
        {"image", api_image, "path: string -> hearth.Image", "A PNG, by its path from this file."},
        {"param", api_param, "name: string -> any",
         "Stands for the live value of the effect's param, in a kind, an emitter, a shown thing, a "
         "fire or a program. It "
         "takes arithmetic, and a colour has `.r`, `.g`, `.b` and `.a`."},
        {"wait", api_wait, "seconds?: number -> number",
         "Waits that long, or with no argument for one update. Gives the time that passed."},
        {"tween", api_tween,
         "object: any, seconds: number, fields: table<string, any>, ease?: hearth.Ease",
         "Moves an object's numbers and colours to new values, and waits until it is done."},
        {"rgb", api_rgb, "r: number, g: number, b: number, a?: number -> hearth.Color",
         "A colour from channels between 0 and 1, which may be params."},
        {"hsl", api_hsl,
         "hue: number, saturation: number, lightness: number, a?: number -> hearth.Color",
         "A colour from a hue in degrees; the rest are 0 to 1."},
        {"color", api_color, "color: hearth.ColorLike -> hearth.Color",
         "Any colour, as one whose channels can be read."},
        {0}}};

const Library *const LIBRARIES[] = {&MODULE, &PALETTE_LIBRARY, &AREA_LIBRARY, &MATH_LIBRARY, NULL};

const Class *const CLASSES[] = {&EFFECT_CLASS, &EMITTER_CLASS, &SPRITE_CLASS, &LINE_CLASS,
                                &RIBBON_CLASS, &TASK_CLASS,    &KIND_CLASS,   &PARTICLE_CLASS,
                                &OWNER_CLASS,  &AREA_CLASS,    &IMAGE_CLASS,  &FIRE_CLASS,
                                &FIELD_CLASS,  &PALETTE_CLASS, &COLOR_CLASS,  &PARAMS_CLASS,
                                &TRACED_CLASS, &DRAFT_CLASS,   NULL};

void open_module(lua_State *L) {
    for (const Class *const *class = CLASSES; *class; class ++)
        class_register(L, *class);
}

int push_module(lua_State *L) {
    push_library(L, &MODULE);
    for (const Library *const *library = LIBRARIES + 1; *library; library++) {
        push_library(L, *library);
        lua_setfield(L, -2, (*library)->name + strlen("fx."));
    }
    push_owner(L);
    lua_setfield(L, -2, "owner");
    return 1;
}
