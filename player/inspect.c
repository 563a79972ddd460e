/* hearth inspect. Particles are printed one to a line as they come, so memory stays small. */
#include "show.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

/* A float has seven digits to show; a double would print its rounding too. */
static double shortened(float number) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.7g", (double)number);
    return strtod(text, NULL) + 0.0;
}

static cJSON *json_of(const hearth_particle *p) {
    const struct {
        const char *name;
        float value;
    } numbers[] = {
        {"x", p->x},     {"y", p->y},       {"vx", p->vx},     {"vy", p->vy},
        {"age", p->age}, {"life", p->life}, {"size", p->size}, {"rotation", p->rotation}};
    const double color[] = {shortened(p->color.r), shortened(p->color.g), shortened(p->color.b),
                            shortened(p->color.a)};
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "kind", p->kind);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        cJSON_AddNumberToObject(object, numbers[i].name, shortened(numbers[i].value));
    cJSON_AddItemToObject(object, "color", cJSON_CreateDoubleArray(color, 4));
    return object;
}

static void print_particle(void *printed, const hearth_particle *particle) {
    cJSON *object = json_of(particle);
    char *text = cJSON_PrintUnformatted(object);
    if (!text)
        exit(fault("not enough memory"));
    printf("%s\n%s", (*(size_t *)printed)++ ? "," : "", text);
    cJSON_free(text);
    cJSON_Delete(object);
}

int command_inspect(const Options *options) {
    Show show;
    int status = show_open(&show, options, NULL, false);
    if (status == STATUS_OK)
        status = show_start(&show, options, 0, 0);
    if (status == STATUS_OK)
        status = show_play_to(&show, options->at, options->fps);
    if (status == STATUS_OK) {
        size_t printed = 0;
        printf("{\"time\":%.15g,\"effects\":%zu,\"particles\":[", show.time,
               hearth_stats(show.world).effects);
        hearth_visit_particles(show.world, print_particle, &printed);
        puts(printed ? "\n]}" : "]}");
    }
    show_close(&show);
    return status;
}
