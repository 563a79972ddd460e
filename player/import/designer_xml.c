/* Reads a .pex or a .plist into the same flat names: <gravity x="1"/> becomes "gravityx". */
#include "import/import.h"

#include <SDL.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

typedef struct Xml {
    Import *import;
    Entries *entries;
    XML_Parser parser;
    bool is_plist;
    int depth, lines_skipped;
    Buffer key, text;
} Xml;

static int line_of(const Xml *xml) {
    return (int)XML_GetCurrentLineNumber(xml->parser) + xml->lines_skipped;
}

static void start_element(void *user, const char *name, const char **attributes) {
    Xml *xml = user;
    xml->text.size = 0;
    if (xml->depth++ == 0) {
        xml->is_plist = SDL_strcasecmp(name, "plist") == 0;
        if (!xml->is_plist && SDL_strcasecmp(name, "particleEmitterConfig") != 0)
            import_fail(xml->import, line_of(xml),
                        "this is not a .pex or a .plist: it starts with <%.40s>", name);
    }
    for (; !xml->is_plist && xml->depth == 2 && *attributes; attributes += 2)
        entries_add(xml->import, xml->entries,
                    format_text("%s%s", name,
                                SDL_strcasecmp(attributes[0], "value") == 0 ? "" : attributes[0]),
                    attributes[1], line_of(xml));
}

static void add_text(void *user, const char *text, int length) {
    buffer_add(&((Xml *)user)->text, text, (size_t)length);
}

static void end_element(void *user, const char *name) {
    Xml *xml = user;
    if (xml->depth-- != 3 || !xml->is_plist)
        return;
    buffer_add(&xml->text, "", 0);
    if (strcmp(name, "key") == 0) {
        xml->key.size = 0;
        buffer_add(&xml->key, xml->text.bytes, xml->text.size);
    } else if (xml->key.size > 0) {
        const char *value = strcmp(name, "true") == 0    ? "1"
                            : strcmp(name, "false") == 0 ? "0"
                                                         : xml->text.bytes;
        entries_add(xml->import, xml->entries, format_text("%s", xml->key.bytes), value,
                    line_of(xml));
    }
}

void read_designer_xml(Import *import, const Buffer *file, Entries *entries, bool *is_plist) {
    Xml xml = {import, entries, XML_ParserCreate(NULL)};
    if (!xml.parser)
        exit(fault("not enough memory"));
    /* XML allows nothing before its declaration, but such files are about. */
    size_t skipped = strspn(file->bytes, "\xef\xbb\xbf \t\r\n");
    for (size_t i = 0; i < skipped; i++)
        xml.lines_skipped += file->bytes[i] == '\n';
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    if (XML_Parse(xml.parser, file->bytes + skipped, (int)(file->size - skipped), true) !=
        XML_STATUS_OK)
        import_fail(import, line_of(&xml), "this XML is damaged or cut short: %s",
                    XML_ErrorString(XML_GetErrorCode(xml.parser)));
    *is_plist = xml.is_plist;
    XML_ParserFree(xml.parser);
    free(xml.key.bytes);
    free(xml.text.bytes);
}
