/* When a libGDX emitter gives birth: each becomes a task that plays its cycles. */
#include "import/gdx.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Seconds. libGDX starts at most one cycle in a frame. */
#define FRAME (1.0 / 60)

/* Lua that draws a cycle's values, and Lua that applies them at the share `t` of the cycle. */
typedef struct Cycle {
    const Emitter *emitter;
    Buffer setup, apply;
    bool changes;
} Cycle;

static void say_value(Cycle *cycle, const Track *track, const char *name, const char *before,
                      const char *after) {
    char *value = say_track(track, name, "", "t", &cycle->setup);
    say(&cycle->apply, "%s", before);
    buffer_add(&cycle->apply, value, strlen(value));
    say(&cycle->apply, "%s", after);
    cycle->changes |= !track_is_flat(track);
    free(value);
}

/* An independent life is drawn for each particle, between what its two ends come to. */
static void say_life(Cycle *cycle) {
    Track life = gdx_track(cycle->emitter, "Life", 0.001);
    if (!life.independent) {
        say_value(cycle, &life, "life", "      emitter.life = ", "\n");
        return;
    }
    for (int end = 0; end < 2; end++) {
        Track edge = life;
        edge.low[0] = edge.low[1] = (end ? fmax : fmin)(life.low[0], life.low[1]);
        edge.high[0] = edge.high[1] = (end ? fmax : fmin)(life.high[0], life.high[1]);
        say_value(cycle, &edge, "life", end ? ", " : "      emitter.life = { ", end ? " }\n" : "");
    }
}

/* Says whether it has an area. */
static bool say_area(Cycle *cycle) {
    const Emitter *emitter = cycle->emitter;
    bool is_line = gdx_is(emitter, "Spawn Shape/shape", "line");
    if (!is_line && !gdx_is(emitter, "Spawn Shape/shape", "square"))
        return false;
    Track width = gdx_track(emitter, "Spawn Width", 1),
          height = gdx_track(emitter, "Spawn Height", is_line ? gdx_down(emitter) : 1);
    say_value(cycle, &width, "width",
              is_line ? "      local area = fx.area.line(0, 0, "
                      : "      local area = fx.area.box(m.abs(",
              "");
    say_value(cycle, &height, "height", is_line ? ", " : "), m.abs(", is_line ? ")\n" : "))\n");
    say(&cycle->apply, "      emitter.area = area\n");
    return true;
}

static void say_births(Cycle *cycle, double least, double most) {
    Track rate = gdx_track(cycle->emitter, "Emission", 1);
    for (int end = 0; end < 2; end++) {
        rate.low[end] = trunc(rate.low[end]);
        rate.high[end] = trunc(rate.high[end]);
    }
    say_life(cycle);
    bool has_area = say_area(cycle);
    bool is_plain = least == 0 && track_is_fixed(&rate) && track_start(&rate, 0) >= 0;
    say_value(cycle, &rate, "rate",
              is_plain ? "      emitter.rate = " : "      emitter.rate = m.max(0, ",
              least > 0  ? ""
              : is_plain ? "\n"
                         : ")\n");
    if (least > 0)
        say(&cycle->apply,
            " - %g / m.max(0.001, mean(emitter.life)))\n      refill.life, refill.rate = "
            "emitter.life, %g\n%s",
            least, least * 1000, has_area ? "      refill.area = area\n" : "");
    else if (most > 0)
        say(&cycle->apply,
            "      if first then self:burst(kind%d, 1, { life = emitter.life%s }) end\n      first "
            "= false\n",
            cycle->emitter->number, has_area ? ", area = area" : "");
}

static void say_task(const Emitter *emitter) {
    Buffer *lua = &emitter->import->lua;
    Cycle cycle = {emitter};
    Track delay = gdx_track(emitter, "Delay", 0.001),
          duration = gdx_track(emitter, "Duration", 0.001);
    double most = fmax(gdx_number(emitter, "Count", "max"), 0),
           least = clamp_double(gdx_number(emitter, "Count", "min"), 0, most);
    bool repeats = gdx_is(emitter, "Options/continuous", "true");
    double shortest = repeats ? FRAME : 0.001;
    say_births(&cycle, least, most);
    say(lua, "\nlocal function play%d(self)\n  local emitter = self:emit(kind%d, { max = %g })\n",
        emitter->number, emitter->number, most - least);
    if (least > 0)
        say(lua,
            "  local refill = self:emit(kind%d, { max = %g }) -- keeps this many alive\n"
            "  local function mean(life) return type(life) == \"table\" and (life[1] + life[2]) / "
            "2 or life end\n",
            emitter->number, least);
    say(lua, "%s  %s\n", least == 0 && most > 0 ? "  local first = true\n" : "",
        repeats ? "while true do" : "do");
    if (delay.active)
        say(lua, "    fx.wait(%s)\n",
            random_phrase(fmax(delay.low[0], 0), fmax(delay.low[1], 0)).text);
    say(lua, "    local seconds = %s\n",
        random_phrase(fmax(duration.low[0], shortest), fmax(duration.low[1], shortest)).text);
    say_block(lua, "", &cycle.setup, "");
    say_block(lua,
              cycle.changes ? "    local steps = math.ceil(seconds * 60)\n    for step = 1, steps "
                              "do\n      local t = (step - 0.5) / steps\n"
                            : "    do\n",
              &cycle.apply,
              cycle.changes ? "      fx.wait(seconds / steps)\n    end\n"
                            : "      fx.wait(seconds)\n    end\n");
    if (!repeats)
        say(lua, "    emitter:stop()\n%s", least > 0 ? "    refill:stop()\n" : "");
    else if (delay.active)
        say(lua, "    emitter.rate%s\n", least > 0 ? ", refill.rate = 0, 0" : " = 0");
    say(lua, "  end\nend\n\n");
}

static void say_emitter(const Emitter *emitter) {
    if (gdx_track(emitter, "Life Offset", 1).active)
        import_warn(emitter->import, "the Life Offset of '%.40s' is left out", emitter->name);
    if (gdx_is(emitter, "Options/premultipliedAlpha", "true"))
        import_warn(emitter->import,
                    "the premultiplied texture of '%.40s' is read as a straight one",
                    emitter->name);
    if (emitter->images.count == 0)
        import_warn(emitter->import, "'%.40s' names no texture, so a soft dot stands in",
                    emitter->name);
    say_gdx_kind(emitter);
    say_task(emitter);
}

void import_gdx(Import *import, const Buffer *file) {
    say(&import->lua, "local DEGREE = math.pi / 180\n\n");
    int count = gdx_each_emitter(import, file, say_emitter);
    say(&import->lua, "fx.effect(");
    say_quoted(&import->lua, import->name);
    say(&import->lua, ", function(self)\n");
    for (int number = 1; number <= count; number++)
        say(&import->lua, "  self:task(play%d, self)\n", number);
    say(&import->lua, "end)\n");
}
