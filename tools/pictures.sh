#!/usr/bin/env bash
# Bakes every picture in docs/images but the screenshot of versus, with the hearth command that it is given.
set -euo pipefail
hearth=$1
root=$(cd "$(dirname "$0")/.." && pwd)
images=$root/docs/images
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$hearth" new . >/dev/null
rm main.lua
"$root/tools/examples.sh" "$root/README.md" "$root"/docs/*.md

# picture NAME FILE SECONDS [OPTIONS]
picture() {
    "$hearth" bake "$2" --at "$3" -o "$images/$1.png" "${@:4}"
}

# stock FILE EFFECT SECONDS X Y SCALE [SPEED]: an effect on a card of 300 by 220.
stock() {
    cat >card.lua <<LUA
require "effects.$1"
require("hearth").scene({ width = 300, height = 220, background = "#0d0d12" }, function(self)
  local effect = self:spawn("$2", $4, $5)
  effect.scale, effect.vx = $6, ${7:-0}
end)
LUA
    picture "effects/$2" card.lua "$3"
}

"$hearth" bake main --loop --seconds 2 --fps 20 --scale 0.5 -o "$images/title.gif"
for scene in blend_modes:2 dogfight:4.6 festival:4.2 palettes:2 storm:2.9 toolbox:2.72 torches:2; do
    picture "scenes/${scene%:*}" "${scene%:*}" "${scene#*:}" --scale 0.35
done
picture scenes/classic_fire classic_fire 5 --scale 0.7
picture scenes/doom_fire doom_fire 8 --scale 1.4

for example in fountain:2 comet:1.3 wobble:2.5 plasma:1 teardrop:1 banded:1.3; do
    picture "${example%:*}" "${example%:*}.lua" "${example#*:}"
done

stock burning_logo burning_logo 1 150 135 0.38
stock campfire campfire 2.5 150 185 0.9
stock candle candle 1 150 125 1.2
stock coins coins 0.8 95 160 0.95
stock confetti confetti 0.7 150 215 0.8
stock dissolve dissolve 0.9 150 120 0.9
stock dust dust 0.28 150 150 1.5
stock dust dust_trail 1 20 140 1.4 250
stock explosion explosion 0.27 150 115 0.85
stock fireworks firework 1.65 150 300 0.85
stock fireworks fireworks 3.3 150 225 0.55
stock flame flame 0.5 150 205 1
stock flame flame_additive 1.3 150 205 1
stock flamethrower flamethrower 1.5 12 130 0.8
stock heal heal 0.8 150 175 1.15
stock lightning lightning 0.13 150 195 0.7
stock magic_missile magic_burst 0.14 150 110 1.1
stock magic_missile magic_missile 0.78 10 110 0.85
stock magic_missile magic_trail 1 -130 110 1 360
stock muzzle_flash muzzle_flash 0.035 80 110 1.6
stock portal portal 1 150 110 0.8
stock rain rain 1 150 185 0.8
stock shock_wave shock_wave 0.3 150 110 0.8
stock smoke smoke 1 130 210 0.8
stock snow snow 1 150 110 0.8
stock sparks sparks 2 50 110 0.95
stock torch torch 1.2 150 170 1.3
stock ship engine_trail 1 110 110 2 150
stock ship rocket_trail 1 90 110 1.6 170
stock ship bullet_hit 0.2 150 110 4
stock ship rocket_hit 0.22 150 110 1
stock ship death 0.55 150 110 1.2
stock ship respawn 0.4 150 110 1.6
