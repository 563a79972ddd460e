#!/usr/bin/env bash
# Each motion model against its own formulas, and files that are damaged or have awkward names.
source "$(dirname "$0")/common.sh"

convert -size 4x2 xc:'#ff8000' dot.png
texture=$(convert dot.png tiff:- | gzip | base64)

# pex NAME=VALUE... and plist NAME=VALUE...: one white particle that lives for 2 s.
common=(maxParticles=1 particleLifespan=2 duration=-1 startParticleSize=10 finishParticleSize=30 blendFuncSource=1 blendFuncDestination=771)
pex() {
    echo "<particleEmitterConfig><texture name='x.png' data='$texture'/><gravity x='0' y='50'/>"
    for pair in "$@" "${common[@]}"; do echo "<${pair%=*} value='${pair#*=}'/>"; done
    echo "</particleEmitterConfig>"
}
plist() {
    echo "<plist><dict><key>textureFileName</key><string>../../dot.png</string>"
    for pair in "$@" gravityy=50 "${common[@]}"; do echo "<key>${pair%=*}</key><real>${pair#*=}</real>"; done
    echo "</dict></plist>"
}

# path FILE X Y TOLERANCE [OPTIONS]: the oldest particle is at these jq expressions of its age, $t.
path() {
    hearth import "$1" -o out/played.lua --force "${@:5}" >/dev/null
    for fps in 20 144; do
        hearth inspect out/played.lua --at 3.5 --fps $fps >state.json
        jq -e "(3.14159265 / 180) as \$degree | .particles[0] | .age as \$t |
            \$t > 0.9 and (.x - ($2) | fabs) < $4 and (.y - ($3) | fabs) < $4 and (.size - 10 - 10 * \$t | fabs) < 0.01" state.json >/dev/null ||
            fail "$1 at $fps frames a second: $(cat state.json)"
    done
}

pex speed=100 angle=30 >throw.pex
plist speed=100 angle=30 >throw.plist
x='100 * (30 * $degree | cos) * $t' y='50 * $t + 25 * $t * $t'
path throw.pex "$x" "$y" 0.01
same "$(compare -metric AE dot.png out/played.png null: 2>&1)" 0 "an embedded TIFF"
path throw.pex "$x" "-($y)" 0.01 --flip-y
path throw.plist "$x" "-($y)" 0.01
plist speed=100 angle=30 yCoordFlipped=-1 >flipped.plist
path flipped.plist "-$x" "$y" 0.01

orbit=(emitterType=1 angle=20 rotatePerSecond=90 maxRadius=100 minRadius=40)
pex "${orbit[@]}" >orbit.pex
plist "${orbit[@]}" >orbit.plist
x='(30 * $t - 100) * ((20 + 90 * $t) * $degree | cos)' y='(30 * $t - 100) * ((20 + 90 * $t) * $degree | sin)'
path orbit.pex "$x" "$y" 0.01
path orbit.plist "$x" "-($y)" 0.01

# track SECTION LOW HIGH [SCALING AT THE START]
track() {
    printf '%s\n' "- $1 - " "active: true" "lowMin: $2" "lowMax: $2" "highMin: $3" "highMax: $3" "relative: false" \
        "scalingCount: 2" "scaling0: ${4:-1}" "scaling1: 1" "timelineCount: 2" "timeline0: 0" "timeline1: 1"
}
gdx() {
    printf '%s\n' "$1" "- Delay -" "active: true" "lowMin: 2000" "lowMax: 2000" "- Duration -" "lowMin: 100" "lowMax: 100" "- Count -" "min: 0" "max: 9"
    track Emission 0 0 && track Life 0 2000
    for section in "Life Offset" "X Offset" "Y Offset" Rotation; do printf '%s\n' "- $section -" "active: false"; done
    printf '%s\n' "- Spawn Shape -" "shape: point"
    track Scale 10 30 0 && track Velocity 0 100 0 && track Angle 0 30 && track Wind 0 7 && track Gravity 0 -20 && track Transparency 0 1
    printf '%s\n' "- Tint -" "colors0: 1" "colors1: 1" "colors2: 1" "timelineCount: 1" "timeline0: 0" \
        "- Options -" "continuous: false" "- Image Path -" "$2"
}
# Its speed is 50 t. Wind and gravity are velocities. libGDX itself is off by a frame's worth.
gdx Steered 'C:\art/sparks\dot.png' >steered.p
path steered.p '25 * $t * $t * (30 * $degree | cos) + 7 * $t' '20 * $t - 12.5 * $t * $t' 0.8

# The same file, as other editors save it.
hearth import steered.p -o clean/x.lua
mkdir saved && cp dot.png saved
{ printf '\xef\xbb\xbf' && sed 's/$/ \r\n\r/' steered.p; } >saved/steered.p
hearth import saved/steered.p -o messy/x.lua
diff -r clean messy

gdx '") error("ran") --' $'../\e]]..' >names.p
expect 0 "cannot be read" hearth import names.p -o 'named/a "b".lua'
expect 0 ok hearth check named
same "$(ls named)" 'a "b".lua' "what was written"

expect 1 "--force" hearth import throw.pex -o clean/x.lua
cp dot.png taken.png && convert taken.png -negate taken.png
expect 1 "taken.png is already there" hearth import throw.pex -o taken.lua
[ ! -e taken.lua ] || fail "half of an import was written"
pex blendFuncSource=769 >odd.pex
expect 0 "the blend pair 769,771" hearth import odd.pex -o odd.lua

head -n 40 steered.p >short.p
expect 1 "short.p:40: emitter 'Steered' is cut short" hearth import short.p -o x.lua
head -c 200 throw.plist >short.plist
expect 1 "this XML is damaged or cut short" hearth import short.plist -o x.lua
plist speed=fast >word.plist
expect 1 "word.plist:2: speed must be a number" hearth import word.plist -o x.lua
expect 1 "dot.png: this is not a Particle Designer" hearth import dot.png -o x.lua
[ ! -e x.lua ] || fail "a failed import wrote a script"

# Such a file also plays as it is.
hearth import throw.pex -o direct.lua
hearth bake throw.pex --at 3 -o a.png && hearth bake direct.lua --at 3 -o b.png
cmp a.png b.png
SDL_VIDEODRIVER=dummy hearth throw.pex --seconds 0.1
expect 1 "cut short" hearth check short.p
