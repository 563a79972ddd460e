#include "window/settings.h"

#include "show.h"

#include "import/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Setting *settings_find(Settings *settings, const char *name) {
    for (size_t i = 0; i < settings->count; i++)
        if (strcmp(settings->items[i].name, name) == 0)
            return &settings->items[i];
    return NULL;
}

bool settings_read(Settings *settings, const hearth_world *world, const char *effect) {
    Settings fresh = {0};
    bool overruled = false;
    for (hearth_param param;
         fresh.count < MAX_SETTINGS && hearth_get_param(world, effect, fresh.count, &param);) {
        const Setting *old = settings_find(settings, param.name);
        bool kept = old && old->is_set &&
                    strcmp(param_text(&old->initial).text, param_text(&param).text) == 0;
        overruled |= old && old->is_set && !kept;
        Setting *setting = &fresh.items[fresh.count++];
        *setting = (Setting){.initial = param, .value = kept ? old->value : param, .is_set = kept};
        (void)snprintf(setting->name, NAME_SIZE, "%s", param.name);
    }
    *settings = fresh;
    return overruled;
}

void settings_apply(const Settings *settings, hearth_world *world, hearth_effect effect) {
    for (size_t i = 0; i < settings->count; i++) {
        hearth_param param = settings->items[i].value;
        param.name = settings->items[i].name;
        if (settings->items[i].is_set)
            apply_param(world, effect, &param);
    }
}

static bool is_lua_name(const char *name) {
    static const char keywords[] =
        " and break do else elseif end false for function goto if in local nil not or "
        "repeat return then true until while ";
    char spaced[NAME_SIZE + 2];
    (void)snprintf(spaced, sizeof spaced, " %s ", name);
    size_t word = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return word > 0 && !name[word] && name[0] > '9' && !strstr(keywords, spaced);
}

static void print_key(const char *name) {
    if (is_lua_name(name)) {
        printf("%s", name);
        return;
    }
    Buffer quoted = {0};
    say_quoted(&quoted, name);
    printf("[%s]", quoted.bytes);
    free(quoted.bytes);
}

void settings_print(const Settings *settings) {
    printf("{");
    for (size_t i = 0; i < settings->count; i++) {
        const hearth_param *value = &settings->items[i].value;
        printf(i > 0 ? ", " : " ");
        print_key(settings->items[i].name);
        printf(value->is_color ? " = \"%s\"" : " = %s", param_text(value).text);
    }
    printf(" }\n");
    (void)fflush(stdout);
}

ParamText param_text(const hearth_param *param) {
    ParamText shown;
    unsigned bytes = hearth_color_rgba32(param->color);
    if (param->is_color)
        (void)snprintf(shown.text, bytes >> 24 == 255 ? sizeof "#rrggbb" : sizeof shown.text,
                       "#%02x%02x%02x%02x", bytes & 255, bytes >> 8 & 255, bytes >> 16 & 255,
                       bytes >> 24);
    else
        (void)snprintf(shown.text, sizeof shown.text, "%.10g", param->number);
    return shown;
}
