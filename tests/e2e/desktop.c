#include "e2e/desktop.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <ftw.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A window can vanish between two questions about it. */
static int ignore_error(Display *display, XErrorEvent *error) {
    return 0;
}

int open_desktop(void **state) {
    static Display *display; /* the server resets when its last client leaves */
    display = display ? display : XOpenDisplay(NULL);
    Desktop *desktop = *state = calloc(1, sizeof *desktop);
    *desktop = (Desktop){.display = display, .folder = "/tmp/hearth-test-XXXXXX"};
    XSetErrorHandler(ignore_error);
    return !display || !mkdtemp(desktop->folder) || chdir(desktop->folder) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    return remove(path);
}

int close_desktop(void **state) {
    Desktop *desktop = *state;
    if (desktop->player > 0 && kill(desktop->player, SIGKILL) == 0)
        waitpid(desktop->player, NULL, 0);
    int failed =
        chdir("/") != 0 || nftw(desktop->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
    free(desktop);
    return failed;
}

void pause_for(double seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

/* SDL may make its window twice, so the one that counts is the one with the script's title. */
static Window find_window(Display *display) {
    Window root, parent, *children = NULL, found = None;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes attributes;
        XTextProperty title = {0};
        if (XGetWindowAttributes(display, children[i], &attributes) &&
            attributes.map_state == IsViewable && XGetWMName(display, children[i], &title) &&
            title.value && strstr((char *)title.value, " - Hearth"))
            found = children[i];
        XFree(title.value);
    }
    XFree(children);
    return found;
}

void launch(Desktop *desktop, const char *const *arguments) {
    EVENTUALLY(find_window(desktop->display) == None);
    (void)fflush(NULL);
    desktop->player = fork();
    if (desktop->player == 0) {
        if (freopen("output", "w", stdout) && dup2(STDOUT_FILENO, STDERR_FILENO) >= 0)
            execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    EVENTUALLY((desktop->window = find_window(desktop->display)) != None);
    XSetInputFocus(desktop->display, desktop->window, RevertToPointerRoot, CurrentTime);
    move_mouse(desktop, 3, 200);
    pause_for(0.3); /* SDL ignores input for a moment after it gains the focus */
}

int quit(Desktop *desktop) {
    int status = 0;
    press(desktop, XK_Escape);
    EVENTUALLY(waitpid(desktop->player, &status, WNOHANG) != 0);
    desktop->player = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void save(const char *path, const char *format, ...) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(file, format, arguments);
    va_end(arguments);
    assert_int_equal(fclose(file), 0);
}

const char *read_text(const char *path) {
    static char text[16384];
    FILE *file = fopen(path, "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        (void)fclose(file);
    return text;
}

static void settle(Desktop *desktop) {
    XSync(desktop->display, False);
    pause_for(0.05);
}

static void send_key(Desktop *desktop, KeySym key, bool down) {
    XTestFakeKeyEvent(desktop->display, XKeysymToKeycode(desktop->display, key), down, CurrentTime);
}

void set_key(Desktop *desktop, KeySym key, bool down) {
    send_key(desktop, key, down);
    settle(desktop);
}

void press(Desktop *desktop, KeySym key) {
    send_key(desktop, key, true);
    set_key(desktop, key, false);
}

void move_mouse(Desktop *desktop, int x, int y) {
    Window child;
    XTranslateCoordinates(desktop->display, desktop->window, DefaultRootWindow(desktop->display), x,
                          y, &x, &y, &child);
    XTestFakeMotionEvent(desktop->display, -1, x, y, CurrentTime);
    settle(desktop);
}

void set_button(Desktop *desktop, unsigned button, bool down) {
    XTestFakeButtonEvent(desktop->display, button, down, CurrentTime);
    settle(desktop);
}

void click(Desktop *desktop, unsigned button, int x, int y) {
    move_mouse(desktop, x, y);
    set_button(desktop, button, true);
    set_button(desktop, button, false);
}

static void send_message(Desktop *desktop, const char *type, Window source, long second,
                         long third) {
    XEvent event = {.xclient = {ClientMessage, .window = desktop->window,
                                .message_type = XInternAtom(desktop->display, type, False),
                                .format = 32, .data.l = {(long)source, second, third}}};
    XSendEvent(desktop->display, desktop->window, False, NoEventMask, &event);
}

/* The source's half of the XDND protocol. */
void drop_file(Desktop *desktop, const char *path) {
    Display *display = desktop->display;
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, XInternAtom(display, "XdndSelection", False), source, CurrentTime);
    send_message(desktop, "XdndEnter", source, 5L << 24,
                 (long)XInternAtom(display, "text/uri-list", False));
    send_message(desktop, "XdndPosition", source, 0, 0);
    send_message(desktop, "XdndDrop", source, 0, CurrentTime);
    XEvent event;
    EVENTUALLY(XCheckTypedEvent(display, SelectionRequest, &event));
    XSelectionRequestEvent request = event.xselectionrequest;
    char uri[256];
    int length = snprintf(uri, sizeof uri, "file://%s/%s\r\n", desktop->folder, path);
    XChangeProperty(display, request.requestor, request.property, request.target, 8,
                    PropModeReplace, (unsigned char *)uri, length);
    event = (XEvent){.xselection = {SelectionNotify, .requestor = request.requestor,
                                    .selection = request.selection, .target = request.target,
                                    .property = request.property, .time = request.time}};
    XSendEvent(display, request.requestor, False, NoEventMask, &event);
    settle(desktop);
}

uint64_t hash_area(Desktop *desktop, int x, int y, int width, int height) {
    XImage *image = XGetImage(desktop->display, desktop->window, x, y, (unsigned)width,
                              (unsigned)height, AllPlanes, ZPixmap);
    uint64_t hash = 0;
    for (int i = 0; image && i < width * height; i++)
        hash = hash * 0x100000001b3u + (XGetPixel(image, i % width, i / width) & 0xffffff);
    if (image)
        XDestroyImage(image);
    return hash;
}

unsigned long pixel(Desktop *desktop, int x, int y) {
    return (unsigned long)hash_area(desktop, x, y, 1, 1);
}

double processor_time(const Desktop *desktop) {
    clockid_t clock;
    struct timespec used = {0};
    assert_true(clock_getcpuclockid(desktop->player, &clock) == 0 &&
                clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}
