/* docs/reference.md. */
#include "describe.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define PREFIX "hearth."

static const char *short_name(const char *name) {
    return name + strlen(PREFIX);
}

static bool has_own_section(const char *name, size_t length) {
    for (const Schema *const *schema = SCHEMAS; *schema; schema++)
        if (strlen((*schema)->name) == length && strncmp((*schema)->name, name, length) == 0)
            return true;
    for (const Class *const *class = CLASSES; *class; class ++)
        if ((*class)->help && strlen((*class)->name) == length &&
            strncmp((*class)->name, name, length) == 0)
            return true;
    return false;
}

static const char *write_link(const char *name) {
    const char *start = short_name(name), *end = start;
    while (isalpha((unsigned char)*end))
        end++;
    printf("[%.*s](#", (int)(end - start), start);
    if (has_own_section(name, (size_t)(end - name)))
        while (start < end)
            putchar(tolower((unsigned char)*start++));
    else
        printf("values");
    putchar(')');
    return end;
}

static void write_type(const char *type) {
    while (*type) {
        if (strncmp(type, PREFIX, strlen(PREFIX)) == 0) {
            type = write_link(type);
            continue;
        }
        printf(*type == '|' ? " or " : strchr("<>[]", *type) ? "\\%c" : "%c", *type);
        type++;
    }
}

static void write_call(const char *prefix, char separator, const Function *function) {
    Signature signature = parse_signature(function->signature);
    printf("| `%s%c%s(", prefix, separator, function->name);
    for (int i = 0; i < signature.count; i++)
        printf("%s%s", i > 0 ? ", " : "", signature.parameters[i].name.text);
    printf(")` | %s", function->help);
    for (int i = 0; i < signature.count; i++) {
        const Parameter *parameter = &signature.parameters[i];
        if (!strstr(parameter->type.text, PREFIX))
            continue;
        printf(" `%.*s`: ", (int)strcspn(parameter->name.text, "?"), parameter->name.text);
        write_type(parameter->type.text);
        putchar('.');
    }
    printf(" | ");
    write_type(signature.results ? signature.results : "");
    printf(" |\n");
}

static void write_calls(const char *prefix, char separator, const Function *function) {
    if (function)
        printf("\n| Call | What it does | Gives |\n| --- | --- | --- |\n");
    for (; function && function->name; function++)
        write_call(prefix, separator, function);
}

static void write_properties(const Schema *schema, bool as_options) {
    printf(as_options ? "\n| Key | Type | Default | Meaning |\n| --- | --- | --- | --- |\n"
                      : "\n| Field | Type | Meaning |\n| --- | --- | --- |\n");
    for (const Property *property = schema->properties; property->name; property++) {
        Words bounds = bounds_of(property);
        printf("| `%s` | ", property->name);
        write_type(type_of(property).text);
        printf("%s%s | ", *bounds.text ? ", " : "", bounds.text);
        if (as_options)
            printf(property->initial ? "`%s` | " : "%s | ", property->initial ? property->initial
                                                            : property->flags & REQUIRED
                                                                ? "required"
                                                                : "");
        printf("%s%s |\n", property->help,
               !as_options && property->flags & FIXED ? " Read only." : "");
    }
}

static void write_class(const Class *class) {
    printf("\n### %s\n\n%s", short_name(class->name), class->help);
    if (class->fields && class->fields->name) {
        printf(" See ");
        write_link(class->fields->name);
        putchar('.');
    }
    putchar('\n');
    if (class->fields && !class->fields->name)
        write_properties(class->fields, false);
    write_calls(strcmp(class->noun, "effect") == 0 ? "self" : class->noun, ':', class->methods);
}

static void write_schema(const Schema *schema) {
    printf("\n### %s\n\n%s", short_name(schema->name), schema->help);
    if (schema->base) {
        printf(" See also ");
        write_link(schema->base->name);
        putchar('.');
    }
    putchar('\n');
    write_properties(schema, true);
}

static void write_values(void) {
    printf("\n## Values\n\n| Name | Written as |\n| --- | --- |\n");
    for (const Alias *alias = ALIASES; alias->name; alias++)
        printf("| %s | %s |\n", short_name(alias->name), alias->help);
    for (const Choices *const *choices = ALL_CHOICES; *choices; choices++) {
        printf("| %s |", short_name((*choices)->name));
        for (const char *const *value = (*choices)->values; *value; value++)
            printf(" `\"%s\"`%s", *value, value[1] ? "," : " |\n");
    }
}

void write_reference(void) {
    printf("# Lua reference\n\n<!-- `./dev docs` writes this page from the tables in bindings/api. "
           "-->\n\n"
           "Units are pixels, seconds and degrees. y points down, angle 0 points along +x, and "
           "angles grow\n"
           "clockwise. Only `sin`, `cos` and `atan` use radians. An argument marked `?` may be "
           "left out.\n"
           "[Scripts](scripts.md) explains how the parts fit together.\n\n"
           "[Functions](#functions) · [Objects](#objects) · [Tables of "
           "options](#tables-of-options) · [Values](#values)\n\n## Functions\n");
    for (const Library *const *library = LIBRARIES; *library; library++) {
        printf("\n### %s\n\n%s\n", (*library)->name, (*library)->help);
        write_calls((*library)->name, '.', (*library)->functions);
    }
    printf("\n## Objects\n");
    for (const Class *const *class = CLASSES; *class; class ++)
        if ((*class)->help)
            write_class(*class);
    printf("\n## Tables of options\n");
    for (const Schema *const *schema = SCHEMAS; *schema; schema++)
        write_schema(*schema);
    write_values();
}
