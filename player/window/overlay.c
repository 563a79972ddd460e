/* What the window draws over the world. It keeps out of the way while a scene simply plays. */
#include "window/workbench.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Seconds. */
#define CAPTION_TIME 5.0
#define NOTICE_TIME 2.0
#define MOUSE_TIME 2.0

enum { PANEL_WIDTH = 124, BAR_HEIGHT = LINE + 6 };

#define ERROR_PANEL 0x48100cf0u

bool overlay_is_fading(const Workbench *bench) {
    const double last_frames = 0.2;
    double now = wall_seconds() - last_frames;
    return now < bench->opened_at + CAPTION_TIME || now < bench->notice_at + NOTICE_TIME ||
           now < bench->mouse_moved_at + MOUSE_TIME;
}

static void draw_label(const Ui *ui, int x, int y, uint32_t color, const char *text) {
    ui_fill(ui, (SDL_Rect){x - 3, y - 1, ui_text_width(text) + 6, LINE + 1}, PANEL);
    ui_text(ui, x, y, color, text);
}

/* Gives the height that it took. */
static int draw_error(const Workbench *bench) {
    const Ui *ui = &bench->ui;
    const Take *live = &bench->session.live;
    const char *message = hearth_last_error(live->world),
               *details = hearth_last_error_details(live->world);
    if (!*message && !live->effect.id)
        message = "This file has no fx.scene and no fx.effect yet. Add one, and save.";
    if (!*message)
        return 0;
    SDL_Rect box = {MARGIN, MARGIN, ui->width - 2 * MARGIN, 0};
    int first = ui_paragraph(ui, box, 0, message),
        height = first + ui_paragraph(ui, box, 0, details) + 2 * MARGIN;
    ui_fill(ui, (SDL_Rect){0, 0, ui->width + 1, height}, ERROR_PANEL);
    ui_paragraph(ui, box, INK, message);
    box.y += first;
    ui_paragraph(ui, box, 0xe0b0a0ff, details);
    return height;
}

static void draw_caption(const Workbench *bench, int bottom) {
    const Ui *ui = &bench->ui;
    hearth_scene scene = {.title = "", .help = ""};
    if (!session_is_preview(&bench->session))
        hearth_get_scene(bench->session.live.world, &scene);
    char text[256];
    (void)snprintf(text, sizeof text, "%s%sF1: keys", bench->paths.count > 1 ? "Tab: next" : "",
                   bench->paths.count > 1 ? "    " : "");
    draw_label(ui, ui->width - MARGIN - ui_text_width(text), bottom - LINE - MARGIN, DIM_INK, text);
    const char *help = session_is_preview(&bench->session) ? "Drag to move the effect" : scene.help;
    if (*help)
        draw_label(ui, MARGIN, bottom - LINE - MARGIN, INK, help);
    if (*scene.title)
        draw_label(ui, MARGIN, bottom - (*help ? 2 : 1) * (LINE + 1) - MARGIN + 1, ACCENT,
                   scene.title);
}

static void draw_timeline(Workbench *bench) {
    Ui *ui = &bench->ui;
    Session *session = &bench->session;
    int top = ui->height - BAR_HEIGHT, left = 44, right = ui->width - 64;
    ui_panel(ui, (SDL_Rect){0, top, ui->width + 1, BAR_HEIGHT + 1});
    if (ui_button(ui, (SDL_Rect){MARGIN - 2, top + 3, 34, LINE}, session->paused ? "play" : "pause",
                  session->paused))
        session->paused = !session->paused;
    double length = fmax(session->length, 0.5), share = session->live.head.time / length;
    double progress = session_replay_progress(session);
    if (ui_slider(ui, (SDL_Rect){left, top, right - left, BAR_HEIGHT}, &share, ACCENT))
        session_seek(session, share * length);
    char text[32];
    (void)snprintf(text, sizeof text, progress < 0 ? "%.3f s" : "replay %.0f%%",
                   progress < 0 ? session->live.head.time : progress * 100);
    ui_text(ui, right + MARGIN, top + 3, INK, text);
}

/* A slider reaches a few times the default, so that it is useful with no range declared. */
static bool number_slider(Ui *ui, SDL_Rect rect, Setting *setting) {
    double initial = setting->initial.number, reach = initial != 0 ? 4 * fabs(initial) : 2;
    double low = initial > 0 ? 0 : -reach / 2, share = (setting->value.number - low) / reach;
    if (!ui_slider(ui, rect, &share, ACCENT))
        return false;
    double grain = pow(10, floor(log10(reach)) - 2),
           number = round((low + share * reach) / grain) * grain;
    bool changed = number != setting->value.number;
    setting->value.number = number + 0.0;
    return changed;
}

static bool color_sliders(Ui *ui, SDL_Rect rect, hearth_color *color) {
    static const uint32_t tints[] = {0xff5050ff, 0x50e050ff, 0x6080ffff, DIM_INK};
    float *channels[] = {&color->r, &color->g, &color->b, &color->a};
    int width = (rect.w - 9) / 4;
    bool changed = false;
    for (int i = 0; i < 4; i++) {
        double share = *channels[i];
        changed |= ui_slider(ui, (SDL_Rect){rect.x + i * (width + 3), rect.y, width, rect.h},
                             &share, tints[i]);
        *channels[i] = (float)share;
    }
    return changed;
}

enum { SETTING_HEIGHT = LINE + 9 };

static void draw_setting(Workbench *bench, Setting *setting, int x, int y) {
    Ui *ui = &bench->ui;
    int width = PANEL_WIDTH - 2 * MARGIN;
    ParamText value = param_text(&setting->value);
    int value_x = x + width - ui_text_width(value.text);
    ui_text(ui, x, y, setting->is_set ? ACCENT : DIM_INK, setting->name);
    ui_text(ui, value_x, y, INK, value.text);
    if (setting->value.is_color)
        ui_fill(ui, (SDL_Rect){value_x - 10, y + 2, 7, 7},
                SDL_Swap32(hearth_color_rgba32(setting->value.color)) | 255);
    SDL_Rect track = {x, y + LINE - 1, width, 8};
    if (setting->value.is_color ? color_sliders(ui, track, &setting->value.color)
                                : number_slider(ui, track, setting))
        session_apply(&bench->session, setting);
}

/* As many columns as it takes. */
static void draw_settings(Workbench *bench, int top) {
    Ui *ui = &bench->ui;
    int count = (int)bench->session.settings.count;
    int rows = SDL_max((ui->height - top - BAR_HEIGHT - LINE - 3 * MARGIN) / SETTING_HEIGHT, 1),
        columns = (count + rows - 1) / rows;
    int left = ui->width - columns * PANEL_WIDTH;
    if (count > 0)
        ui_panel(ui, (SDL_Rect){left, top, columns * PANEL_WIDTH + 1,
                                SDL_min(count, rows) * SETTING_HEIGHT + 2 * MARGIN - 2});
    for (int i = 0; i < count && i < (int)bench->session.settings.count; i++)
        draw_setting(bench, &bench->session.settings.items[i],
                     left + i / rows * PANEL_WIDTH + MARGIN,
                     top + MARGIN + i % rows * SETTING_HEIGHT);
}

/* A list too long for the window scrolls to keep the chosen effect in sight. */
static int draw_effect_list(Workbench *bench, int top) {
    Ui *ui = &bench->ui;
    Session *session = &bench->session;
    int count = 0, width = 0, chosen = 0;
    for (const char *name; (name = hearth_effect_name(session->live.world, (size_t)count));
         count++) {
        width = SDL_max(width, ui_text_width(name));
        chosen = strcmp(name, session->effect_name) == 0 ? count : chosen;
    }
    int rows = SDL_min(count, SDL_max((ui->height - top) / LINE / 2, 1)),
        first = SDL_clamp(chosen - rows / 2, 0, count - rows);
    ui_panel(ui, (SDL_Rect){0, top, width + 2 * MARGIN + 4, rows * LINE + 2 * MARGIN});
    const char *clicked = NULL;
    for (int i = 0; i < rows; i++) {
        const char *name = hearth_effect_name(session->live.world, (size_t)first + (size_t)i);
        if (ui_button(ui, (SDL_Rect){MARGIN, top + MARGIN + i * LINE, width + 4, LINE}, name,
                      first + i == chosen))
            clicked = name;
    }
    if (clicked)
        session_choose_effect(session, clicked);
    return rows * LINE + 2 * MARGIN;
}

static void draw_stats(Workbench *bench, int top) {
    hearth_world *world = bench->session.live.world;
    hearth_world_stats stats = hearth_stats(world);
    char text[256];
    (void)snprintf(text, sizeof text,
                   "particles %zu\ndropped %llu\neffects %zu\nbatches %zu\nupdate %.2f ms\ndraw "
                   "%.2f ms (%s)\n%.1f MB, %s",
                   stats.particles, (unsigned long long)stats.dropped, stats.effects,
                   hearth_get_draw_list(world)->count, bench->update_seconds * 1e3,
                   bench->draw_seconds * 1e3, bench->screen.gpu ? "gpu" : "cpu",
                   (double)stats.memory / 1e6, hearth_simd_name());
    SDL_Rect box = {MARGIN, top + MARGIN, PANEL_WIDTH, 0};
    ui_fill(&bench->ui,
            (SDL_Rect){0, top, PANEL_WIDTH, ui_paragraph(&bench->ui, box, 0, text) + 2 * MARGIN},
            PANEL);
    ui_paragraph(&bench->ui, box, INK, text);
}

static void draw_help(Ui *ui) {
    enum { KEY_WIDTH = 70, WIDTH = 320 };
    int rows = 0;
    while (SHORTCUTS[rows].label)
        rows++;
    int height = (rows + 1) * LINE + 3 * MARGIN, x = (ui->width - WIDTH) / 2,
        y = SDL_max((ui->height - height) / 2, 0);
    ui_fill(ui, (SDL_Rect){x, y, WIDTH, height}, PANEL | 255);
    ui_panel(ui, (SDL_Rect){x, y, WIDTH, height});
    for (int i = 0; i < rows; i++) {
        ui_text(ui, x + MARGIN, y + MARGIN + i * LINE, ACCENT, SHORTCUTS[i].label);
        ui_text(ui, x + MARGIN + KEY_WIDTH, y + MARGIN + i * LINE, INK, SHORTCUTS[i].help);
    }
    ui_text(ui, x + MARGIN, y + 2 * MARGIN + rows * LINE, DIM_INK,
            "If a scene uses letters, the F keys still work.");
}

void draw_overlay(Workbench *bench) {
    Ui *ui = &bench->ui;
    const Session *session = &bench->session;
    double now = wall_seconds();
    bool preview = session_is_preview(session),
         mouse_is_about = now < bench->mouse_moved_at + MOUSE_TIME;
    ui_begin(ui, &bench->screen);
    int top = draw_error(bench), bottom = ui->height;
    bool near_bottom = mouse_is_about && ui->mouse.y > (float)(ui->height - BAR_HEIGHT);
    if (preview || session->paused || near_bottom) {
        draw_timeline(bench);
        bottom -= BAR_HEIGHT;
    }
    if (preview) {
        draw_settings(bench, top);
        top += draw_effect_list(bench, top) + MARGIN;
    }
    if (bench->show_stats)
        draw_stats(bench, top);
    if (now < bench->opened_at + CAPTION_TIME || mouse_is_about)
        draw_caption(bench, bottom);
    if (now < bench->notice_at + NOTICE_TIME)
        draw_label(ui, (ui->width - ui_text_width(bench->notice)) / 2, bottom - 4 * LINE, INK,
                   bench->notice);
    if (bench->show_help)
        draw_help(ui);
    ui_end(ui);
}
