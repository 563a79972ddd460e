/* The params of the effect that is previewed, as the user has set them. */
#pragma once

#include "support.h"

enum { MAX_SETTINGS = 64, NAME_SIZE = 128 };

typedef struct Setting {
    char name[NAME_SIZE];
    hearth_param value;   /* its name belongs to a world that may be gone */
    hearth_param initial; /* the script's default */
    bool is_set;
} Setting;

typedef struct Settings {
    Setting items[MAX_SETTINGS];
    size_t count;
} Settings;

/* What the user has set stays, until the script changes that default. True if it has. */
bool settings_read(Settings *settings, const hearth_world *world, const char *effect);
void settings_apply(const Settings *settings, hearth_world *world, hearth_effect effect);
Setting *settings_find(Settings *settings, const char *name);

/* To standard output, as a Lua table. */
void settings_print(const Settings *settings);

typedef struct ParamText {
    char text[32];
} ParamText;

ParamText param_text(const hearth_param *param);
