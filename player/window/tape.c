#include "window/tape.h"

void tape_play(const Tape *tape, Playhead *head, hearth_world *world, hearth_effect effect) {
    const Cue *cue = &tape->items[head->cue++];
    const double *numbers = cue->numbers;
    if (cue->type == CUE_STEP) {
        hearth_update(world, numbers[0]);
        head->time += numbers[0];
    } else if (cue->type == CUE_MOVE) {
        hearth_move(world, effect, (float)numbers[0], (float)numbers[1], 0);
    } else if (cue->type == CUE_KEY) {
        hearth_send(world, effect, "key", &(hearth_value){.text = cue->name}, 1);
    } else {
        hearth_send(world, effect, cue->name,
                    (hearth_value[]){{numbers[0]}, {numbers[1]}, {numbers[2]}}, cue->count);
    }
}

void tape_record(Tape *tape, Playhead head, Cue cue) {
    tape->count = head.cue;
    APPEND(tape, cue);
}

double tape_length(const Tape *tape) {
    double length = 0;
    for (size_t i = 0; i < tape->count; i++)
        length += tape->items[i].type == CUE_STEP ? tape->items[i].numbers[0] : 0;
    return length;
}

size_t tape_find(const Tape *tape, double time) {
    size_t found = 0;
    for (size_t i = 0; i < tape->count; i++) {
        if (tape->items[i].type != CUE_STEP)
            continue;
        if (time < tape->items[i].numbers[0] / 2)
            break;
        time -= tape->items[i].numbers[0];
        found = i + 1;
    }
    return found;
}

size_t tape_step_back(const Tape *tape, Playhead head) {
    size_t cue = head.cue;
    for (int steps = 0; cue > 0; cue--)
        if (tape->items[cue - 1].type == CUE_STEP && ++steps == 2)
            break;
    return cue;
}

size_t tape_step_forward(const Tape *tape, Playhead head) {
    size_t cue = head.cue;
    while (cue < tape->count && tape->items[cue++].type != CUE_STEP) {
    }
    return cue;
}
