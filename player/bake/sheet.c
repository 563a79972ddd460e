/* One PNG: a single frame, or a grid of them with JSON in TexturePacker's hash layout. */
#include "bake/bake.h"
#include "output.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Sheet {
    Bake *bake;
    int columns, padding;
    Picture picture;
} Sheet;

static hearth_rect place_of(const Sheet *sheet, int index) {
    Size size = sheet->bake->clip.size;
    return (hearth_rect){index % sheet->columns * (size.width + sheet->padding),
                         index / sheet->columns * (size.height + sheet->padding), size.width,
                         size.height};
}

static int add_frame(void *context, int index, uint32_t *pixels) {
    Sheet *sheet = context;
    hearth_rect place = place_of(sheet, index);
    bake_finish_frame(sheet->bake, pixels);
    picture_paste(&sheet->picture, &(Picture){pixels, place.width, place.height}, place.x, place.y);
    return STATUS_OK;
}

/* One key for each letter of `keys`. */
static void add_numbers(cJSON *parent, const char *name, const char *keys, const double *numbers) {
    cJSON *object = cJSON_AddObjectToObject(parent, name);
    for (; *keys; keys++)
        cJSON_AddNumberToObject(object, (char[]){*keys, '\0'}, *numbers++);
}

static void describe_frame(cJSON *frame, const Sheet *sheet, int index) {
    const Clip *clip = &sheet->bake->clip;
    hearth_rect at = place_of(sheet, index);
    const double pivot[] = {0.5 + (clip->x - clip->view.x) * clip->view.zoom / (double)at.width,
                            0.5 + (clip->y - clip->view.y) * clip->view.zoom / (double)at.height};
    add_numbers(frame, "frame", "xywh", (double[]){at.x, at.y, at.width, at.height});
    cJSON_AddFalseToObject(frame, "rotated");
    cJSON_AddFalseToObject(frame, "trimmed");
    add_numbers(frame, "spriteSourceSize", "xywh", (double[]){0, 0, at.width, at.height});
    add_numbers(frame, "sourceSize", "wh", (double[]){at.width, at.height});
    /* Whole milliseconds, which add up to the right length. */
    cJSON_AddNumberToObject(
        frame, "duration", round((index + 1) * 1000 / clip->fps) - round(index * 1000 / clip->fps));
    add_numbers(frame, "pivot", "xy", pivot);
    add_numbers(frame, "anchor", "xy", pivot); /* PixiJS's name for it */
}

static void describe_whole(cJSON *meta, const Sheet *sheet, const char *name) {
    const Clip *clip = &sheet->bake->clip;
    cJSON_AddStringToObject(meta, "app", "Hearth");
    cJSON_AddStringToObject(meta, "version", HEARTH_VERSION);
    cJSON_AddStringToObject(meta, "image", file_name(clip->options->output));
    cJSON_AddStringToObject(meta, "format", "RGBA8888");
    add_numbers(meta, "size", "wh", (double[]){sheet->picture.width, sheet->picture.height});
    cJSON_AddStringToObject(meta, "scale", "1");
    cJSON_AddBoolToObject(meta, "premultipliedAlpha", clip->options->premultiplied);
    cJSON *tag = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(meta, "frameTags"), tag);
    cJSON_AddStringToObject(tag, "name", name);
    cJSON_AddNumberToObject(tag, "from", 0);
    cJSON_AddNumberToObject(tag, "to", clip->frames - 1);
    cJSON_AddStringToObject(tag, "direction", "forward");
}

static int stage_json(const Sheet *sheet, const char *path) {
    char *name = file_stem(path);
    cJSON *root = cJSON_CreateObject(), *frames = cJSON_AddObjectToObject(root, "frames");
    cJSON *order = cJSON_AddArrayToObject(cJSON_AddObjectToObject(root, "animations"), name);
    for (int index = 0; index < sheet->bake->clip.frames; index++) {
        char *key = format_text("%s_%04d", name, index);
        describe_frame(cJSON_AddObjectToObject(frames, key), sheet, index);
        cJSON_AddItemToArray(order, cJSON_CreateString(key));
        free(key);
    }
    describe_whole(cJSON_AddObjectToObject(root, "meta"), sheet, name);
    char *text = cJSON_Print(root);
    int status = text ? stage_bytes(path, text, strlen(text)) : fault("not enough memory");
    cJSON_free(text);
    cJSON_Delete(root);
    free(name);
    return status;
}

static int lay_out(Sheet *sheet) {
    const Clip *clip = &sheet->bake->clip;
    double across = clip->size.width + sheet->padding, down = clip->size.height + sheet->padding;
    double squarest =
        fmin(ceil(sqrt(clip->frames * down / across)), floor((MAX_SIDE + sheet->padding) / across));
    sheet->columns =
        (int)fmin(clip->options->columns > 0 ? clip->options->columns : squarest, clip->frames);
    double width = sheet->columns * across - sheet->padding,
           height = ceil((double)clip->frames / sheet->columns) * down - sheet->padding;
    if (fmax(width, height) > MAX_SIDE)
        return misuse("a sheet of %.0f by %.0f is past the limit of %d on a side: change "
                      "--columns, lower --frames, --fps, "
                      "--size or --scale, or write numbered frames with -o FOLDER/%%04d.png",
                      width, height, MAX_SIDE);
    sheet->picture = picture_new((int)width, (int)height);
    return STATUS_OK;
}

int bake_sheet(Bake *bake) {
    const char *path = bake->clip.options->output;
    Sheet sheet = {bake, .padding = (int)bake->clip.options->padding};
    char *json = format_text("%.*s.json", (int)(strlen(path) - strlen(".png")), path);
    int status = lay_out(&sheet);
    status = status ? status : clip_play(&bake->clip, "Baking", add_frame, &sheet);
    status = status ? status : stage_picture(path, &sheet.picture);
    if (status == STATUS_OK && bake->clip.is_sheet)
        status = stage_json(&sheet, json);
    status = settle_staged(path, status);
    if (bake->clip.is_sheet)
        status = settle_staged(json, status);
    free(sheet.picture.pixels);
    free(json);
    return status;
}
