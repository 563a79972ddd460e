#!/usr/bin/env bash
# The hearth command, as a user types it. jq and netpbm read its output, independently of Hearth.
source "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

# pixel FILE X Y prints "r g b a".
pixel() {
    pngtopam -alphapam "$1" | pamcut -left "$2" -top "$3" -width 1 -height 1 | pamtable | xargs
}

cat >one.lua <<'LUA'
local fx = require "hearth"
local k = fx.particles('say "hi"\n', { speed = 100, drag = 2, life = 2, color = fx.param("tint"), size = fx.param("big") })
fx.effect("go", { big = 3, tint = "#f00" }, function(self) self:burst(k, 1) end)
fx.effect("half", function(self) self:show("square", { width = 4, alpha = 0.5 }) end)
fx.effect("light", function(self) self:show("square", { width = 4, color = "#643200", blend = "add" }) end)
LUA
printf 'local fx = require "hearth"\nfx.effect("late", function()\n  fx.wait(2)\n  oops()\nend)\n' >late.lua

expect 0 "hearth 0." hearth --version
expect 0 "doom_fire" hearth --help
for command in run bake import inspect check new; do
    expect 0 "Example:" hearth "$command" --help
done

# A wrong command line.
expect 2 "no command 'bkae'" hearth bkae one.lua
expect 2 "no option --frob" hearth bake one.lua --frob
expect 2 "needs -o" hearth bake one.lua
expect 2 "--fps takes a number" hearth inspect one.lua --fps 0
expect 2 "--size takes a size" hearth bake one.lua -o x.png --size 12
expect 2 "--effect half" hearth inspect one.lua
expect 2 "--param big=NUMBER" hearth inspect one.lua --effect go --param bog=1
expect 2 "takes a colour" hearth inspect one.lua --effect go --param tint=1

# A fault in a script or a file.
expect 1 "missing.lua: cannot be read" hearth check missing.lua
expect 1 "no effect named 'og'" hearth inspect one.lua --effect og
expect 1 "late.lua:4: " hearth check one.lua late.lua
expect 1 "no file, folder or demo" hearth missing.lua
expect 1 "no display" hearth one.lua
expect 0 "one.lua: ok (3 effects)" hearth check one.lua

hearth inspect one.lua --effect go --at 1 --fps 7 --param big=5 --param tint=#0000ff80 >state.json
jq -e '.time == 1 and .effects == 1 and (.particles | length) == 1 and (.particles[0] |
    .kind == "say \"hi\"\n" and (.x - 43.233 | fabs) < 0.001 and (.vx - 13.534 | fabs) < 0.001 and
    .size == 5 and .age == 1 and .color[2] == 1 and (.color[3] - 0.502 | fabs) < 0.001)' state.json >/dev/null ||
    fail "inspect gave $(cat state.json)"
[ "$(hearth inspect ship --effect death --seed 2)" != "$(hearth inspect ship --effect death)" ] || fail "--seed does nothing"

hearth bake one.lua --effect half --size 8x8 -o out/half.png
[ "$(pixel out/half.png 4 4), $(pixel out/half.png 0 0)" = "255 255 255 128, 0 0 0 0" ] || fail "dark edges in a bake"
hearth bake one.lua --effect light --size 8x8 -o light.PNG
[ "$(pixel light.PNG 4 4)" = "255 128 0 100" ] || fail "light vanished from a bake"
hearth bake one.lua --effect light --size 8x8 --scale 2 --background '#141414' -o light.png
[ "$(pixel light.png 11 11), $(pixel light.png 12 12)" = "120 70 20 255, 20 20 20 255" ] || fail "--scale or --background"
hearth bake blend_modes -o modes.png
[ "$(pixel modes.png 1090 505 | cut -d' ' -f4)" = 255 ] || fail "a hole in an opaque bake"

hearth bake dogfight --at 3 --threads 1 -o a.png
HEARTH_SIMD=scalar hearth bake dogfight --at 3 --threads 3 -o b.png
cmp a.png b.png
expect 1 "late.lua:4: " hearth bake late.lua --at 3 -o a.png
cmp a.png b.png # a failed bake leaves the old file whole

mkdir "my effects"
echo "-- mine" >"my effects/main.lua"
expect 0 "kept 1" hearth new "my effects"
[ "$(cat "my effects/main.lua")" = "-- mine" ] || fail "new overwrote a file"
hearth new fresh >/dev/null
jq -e '."workspace.library" == ["types"]' fresh/.luarc.json >/dev/null
cmp fresh/types/hearth.lua "$root/scripts/types/hearth.lua"
expect 0 "fresh/main.lua: ok (a scene" hearth check --seconds 1 fresh

cmake --install "$build" --prefix prefix >/dev/null
expect 0 "ok (a scene" prefix/bin/hearth check --seconds 1 festival
echo "all commands work"
