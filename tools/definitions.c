/* scripts/types/hearth.lua: completion, hover help and type checks for the Lua language server. */
#include "describe.h"

#include <stdio.h>
#include <string.h>

static void write_aliases(void) {
    for (const Alias *alias = ALIASES; alias->name; alias++)
        printf("\n--- %s\n---@alias %s %s\n", alias->help, alias->name, alias->type);
    for (const Choices *const *choices = ALL_CHOICES; *choices; choices++) {
        printf("\n---@alias %s\n", (*choices)->name);
        for (const char *const *value = (*choices)->values; *value; value++)
            printf("---| \"%s\"\n", *value);
    }
}

static void write_field(const Property *property, bool optional) {
    Words bounds = bounds_of(property);
    printf("--- %s", property->help);
    if (*bounds.text)
        printf(" Range: %s.", bounds.text);
    if (property->initial)
        printf(" Default: `%s`.", property->initial);
    printf("\n---@field %s%s %s\n", property->name, optional ? "?" : "", type_of(property).text);
}

static void write_schema(const Schema *schema) {
    printf("\n--- %s\n---@class %s%s%s\n", schema->help, schema->name, schema->base ? ": " : "",
           schema->base ? schema->base->name : "");
    for (const Property *property = schema->properties; property->name; property++)
        write_field(property, !(property->flags & REQUIRED));
}

static void write_functions(const char *table, char separator, const Function *function) {
    for (; function && function->name; function++) {
        Signature signature = parse_signature(function->signature);
        printf("\n--- %s\n", function->help);
        for (int i = 0; i < signature.count; i++)
            printf("---@param %s %s\n", signature.parameters[i].name.text,
                   signature.parameters[i].type.text);
        if (signature.results)
            printf("---@return %s\n", signature.results);
        printf("function %s%c%s(", table, separator, function->name);
        for (int i = 0; i < signature.count; i++) {
            const char *name = signature.parameters[i].name.text;
            printf("%s%.*s", i > 0 ? ", " : "", (int)strcspn(name, "?"), name);
        }
        printf(") end\n");
    }
}

static void write_class(const Class *class) {
    const char *local = class->name + strlen("hearth.");
    printf("\n--- %s\n---@class %s%s%s\n", class->help, class->name, class->extends ? ": " : "",
           class->extends ? class->extends : "");
    for (const Schema *schema = class->fields; schema; schema = schema->base)
        for (const Property *property = schema->properties; property->name; property++)
            write_field(property, false);
    if (class->methods) {
        printf("local %s = {}\n", local);
        write_functions(local, ':', class->methods);
    }
}

void write_definitions(void) {
    printf("---@meta hearth\n-- Hearth's API, for editors. `./dev docs` writes this from the "
           "tables in bindings/api.\n");
    write_aliases();
    for (const Schema *const *schema = SCHEMAS; *schema; schema++)
        write_schema(*schema);
    for (const Class *const *class = CLASSES; *class; class ++)
        if ((*class)->help)
            write_class(*class);
    for (const Library *const *library = LIBRARIES; *library; library++) {
        printf("\n--- %s\n%s%s = {}\n", (*library)->help, library == LIBRARIES ? "local " : "",
               (*library)->name);
        write_functions((*library)->name, '.', (*library)->functions);
    }
    printf("\n---@type hearth.Owner\nfx.owner = nil\n\nreturn fx\n");
}
