#include "options.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Flag Flag;

/* Gives null, or what the value should have been. */
typedef const char *Parser(Options *options, const Flag *flag, const char *text);

struct Flag {
    const char *name, *value;
    Parser *parse; /* null for a switch, which takes no value */
    size_t offset;
    const char *help;
    double low, high;
};

static void *field_of(Options *options, const Flag *flag) {
    return (char *)options + flag->offset;
}

static const char *parse_text(Options *options, const Flag *flag, const char *text) {
    *(const char **)field_of(options, flag) = text;
    return *text ? NULL : "a name";
}

static const char *parse_number(Options *options, const Flag *flag, const char *text) {
    char *end;
    double number = *(double *)field_of(options, flag) = strtod(text, &end);
    return end != text && !*end && number >= flag->low && number <= flag->high ? NULL : "a number";
}

static const char *parse_whole(Options *options, const Flag *flag, const char *text) {
    const double *number = field_of(options, flag);
    return parse_number(options, flag, text) || *number != floor(*number) ? "a whole number" : NULL;
}

static const char *parse_fps(Options *options, const Flag *flag, const char *text) {
    options->has_fps = true;
    return parse_number(options, flag, text);
}

static const char *parse_size(Options *options, const Flag *flag, const char *text) {
    char *end;
    double width = (double)strtol(text, &end, 10),
           height = *end == 'x' || *end == 'X' ? (double)strtol(end + 1, &end, 10) : 0;
    if (*end || fmin(width, height) < flag->low || fmax(width, height) > flag->high)
        return "a size such as 256x128, with sides";
    options->size = (Size){(int)width, (int)height};
    return NULL;
}

/* A shell takes # for a comment, so it may be left off. */
bool parse_color(const char *text, hearth_color *color) {
    char *with_hash = format_text("#%s", text + (text[0] == '#'));
    bool parsed = hearth_color_parse(strcmp(text, "transparent") == 0 ? "#0000" : with_hash, color);
    free(with_hash);
    return parsed;
}

static const char *parse_background(Options *options, const Flag *flag, const char *text) {
    options->has_background = true;
    return parse_color(text, &options->background) ? NULL
                                                   : "a colour such as '#102040', or transparent";
}

static const char *parse_param(Options *options, const Flag *flag, const char *text) {
    APPEND(&options->params, format_text("%s", text));
    return strchr(text, '=') && text[0] != '=' ? NULL : "NAME=VALUE";
}

static const char *parse_renderer(Options *options, const Flag *flag, const char *text) {
    static const char *const names[] = {"auto", "cpu", "gpu"};
    for (options->renderer = 0; options->renderer < COUNT_OF(names); options->renderer++)
        if (strcmp(text, names[options->renderer]) == 0)
            return NULL;
    return "auto, cpu or gpu";
}

#define AT(field) offsetof(Options, field)

static const Flag FLAGS[] = {
    {"-o", "OUT", parse_text, AT(output), "the file to write"},
    {"--effect", "NAME", parse_text, AT(effect), "play this effect, rather than the scene"},
    {"--param", "NAME=VALUE", parse_param, 0, "set one of the effect's params; may be repeated"},
    {"--at", "SECONDS", parse_number, AT(at), "the time to show, or of the first frame (0)", 0,
     1e6},
    {"--seconds", "SECONDS", parse_number, AT(seconds), "how long to play", 0, 1e6},
    {"--frames", "COUNT", parse_whole, AT(frames), "how many to bake (until a one-shot ends)", 1,
     1e6},
    {"--loop", "", NULL, AT(loop), "make the last frame lead into the first"},
    {"--fps", "RATE", parse_fps, AT(fps), "updates per second (60)", 0.1, 10000},
    {"--seed", "NUMBER", parse_whole, AT(seed), "the seed of all randomness (1)", 0, UINT32_MAX},
    {"--size", "WxH", parse_size, 0, "in pixels, before --scale (the scene's, else what fits)", 1,
     16384},
    {"--scale", "FACTOR", parse_number, AT(scale), "draw this many times larger (1)", 0.01, 64},
    {"--background", "COLOUR", parse_background, 0,
     "behind everything (the scene's, else transparent)"},
    {"--columns", "COUNT", parse_whole, AT(columns), "of a sheet (as square as can be)", 1, 16384},
    {"--padding", "PIXELS", parse_whole, AT(padding), "between a sheet's frames (0)", 0, 1024},
    {"--premultiplied", "", NULL, AT(premultiplied), "write a PNG with premultiplied alpha"},
    {"--palette", "FILE", parse_text, AT(palette), "use only this palette's colours"},
    {"--dither", "", NULL, AT(dither), "mix a palette's or a GIF's colours in an ordered pattern"},
    {"--flip-y", "", NULL, AT(flip_y), "turn the motion upside down"},
    {"--force", "", NULL, AT(force), "overwrite files that are there"},
    {"--renderer", "WHICH", parse_renderer, 0, "auto, cpu or gpu (auto)"},
    {"--threads", "COUNT", parse_whole, AT(threads), "how many to use (one for each processor)", 1,
     64},
};

static bool takes(const Command *command, const Flag *flag) {
    size_t length = strlen(flag->name);
    for (const char *at = command->flags; (at = strstr(at, flag->name)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static const Flag *find_flag(const Command *command, const char *word, size_t length) {
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, word, length) == 0 &&
            takes(command, flag))
            return flag;
    return NULL;
}

/* Takes `--name value` or `--name=value`, and moves `*at` past it. */
static int parse_flag(Options *options, const Command *command, char ***at, char **end) {
    const char *word = *(*at)++;
    size_t length = strcspn(word, "=");
    const Flag *flag = find_flag(command, word, length);
    if (!flag)
        return misuse("%s has no option %.*s; see hearth %s --help", command->name, (int)length,
                      word, command->name);
    if (!flag->parse) {
        *(bool *)field_of(options, flag) = true;
        return word[length] ? misuse("%s takes no value", flag->name) : STATUS_OK;
    }
    if (!word[length] && *at == end)
        return misuse("%s needs a value: %s %s", flag->name, flag->name, flag->value);
    const char *value = word[length] ? word + length + 1 : *(*at)++;
    const char *expected = flag->parse(options, flag, value);
    if (expected && flag->high > 0)
        return misuse("%s takes %s from %.10g to %.10g, not '%s'", flag->name, expected, flag->low,
                      flag->high, value);
    return expected ? misuse("%s takes %s, not '%s'", flag->name, expected, value) : STATUS_OK;
}

int options_parse(Options *options, const Command *command, int count, char **arguments) {
    *options = (Options){.at = NAN, .seconds = NAN, .fps = 60, .scale = 1, .seed = 1};
    int status = STATUS_OK;
    bool only_paths = false;
    for (char **at = arguments, **end = arguments + count; at < end && status == STATUS_OK;) {
        if (only_paths || (*at)[0] != '-') {
            APPEND(&options->paths, format_text("%s", *at++));
        } else if (strcmp(*at, "--") == 0) {
            only_paths = at++;
        } else if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0) {
            options->help = true;
            return STATUS_OK;
        } else {
            status = parse_flag(options, command, &at, end);
        }
    }
    int paths = (int)options->paths.count;
    if (status == STATUS_OK && (paths < command->least_paths || paths > command->most_paths))
        return misuse("usage: hearth %s %s; see hearth %s --help", command->name, command->operands,
                      command->name);
    return status;
}

void options_free(Options *options) {
    texts_free(&options->paths);
    texts_free(&options->params);
}

void print_command_help(const Command *command) {
    printf("Usage: hearth %s %s\n\n%s\n\n", command->name, command->operands, command->summary);
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        if (takes(command, flag))
            printf("  %s %-*s %s\n", flag->name, 21 - (int)strlen(flag->name), flag->value,
                   flag->help);
    printf("%sExample:\n  %s\n", *command->flags ? "\n" : "", command->example);
}
