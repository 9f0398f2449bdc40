/* Opening SDL, the window and its context. */
#include "platform/sdl.h"

#include "core/check.h"

#include <stdlib.h>

enum { LEAST_WIDTH = 160, LEAST_HEIGHT = 90 };

static void close_sdl(EggsPlatform *platform) {
    EggsSdl *sdl = (EggsSdl *)platform;
    eggs_sdl_close_pads(sdl);
    if (sdl->context) {
        SDL_GL_DeleteContext(sdl->context);
    }
    if (sdl->window) {
        SDL_DestroyWindow(sdl->window);
    }
    SDL_QuitSubSystem(sdl->subsystems);
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
}

/* The window waits until it is used, so that it opens at the size in the player's settings. */
static void show_once(EggsSdl *sdl) {
    if (sdl->window && !sdl->shown) {
        sdl->shown = true;
        SDL_ShowWindow(sdl->window);
    }
}

static void gather_events(EggsPlatform *platform) {
    show_once((EggsSdl *)platform);
    eggs_sdl_gather_events(platform);
}

static void present(EggsPlatform *platform) {
    show_once((EggsSdl *)platform);
    SDL_GL_SwapWindow(((EggsSdl *)platform)->window);
}

static bool is_full_screen(const EggsSdl *sdl) {
    return (SDL_GetWindowFlags(sdl->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

static EggsDisplay display(EggsPlatform *platform) {
    EggsSdl *sdl = (EggsSdl *)platform;
    EggsDisplay result = {.vsync = sdl->vsync};
    if (!sdl->window) {
        return result;
    }
    SDL_GetWindowSize(sdl->window, &result.width, &result.height);
    SDL_GL_GetDrawableSize(sdl->window, &result.pixel_width, &result.pixel_height);
    SDL_DisplayMode desktop = {.w = result.width, .h = result.height};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(sdl->window), &desktop);
    result.desktop_width = desktop.w;
    result.desktop_height = desktop.h;
    result.full_screen = is_full_screen(sdl);
    result.minimized = (SDL_GetWindowFlags(sdl->window) & SDL_WINDOW_MINIMIZED) != 0;
    return result;
}

void eggs_sdl_apply_pending_size(EggsSdl *sdl) {
    if (sdl->size_is_pending && !is_full_screen(sdl)) {
        sdl->size_is_pending = false;
        int screen = SDL_GetWindowDisplayIndex(sdl->window);
        int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)(screen > 0 ? screen : 0));
        if (sdl->shown) {
            SDL_RestoreWindow(sdl->window);
        }
        SDL_SetWindowSize(sdl->window, sdl->pending_width, sdl->pending_height);
        SDL_SetWindowPosition(sdl->window, centre, centre);
    }
}

static void set_size(EggsPlatform *platform, int width, int height) {
    EggsSdl *sdl = (EggsSdl *)platform;
    sdl->size_is_pending = sdl->window != NULL;
    sdl->pending_width = width;
    sdl->pending_height = height;
    eggs_sdl_apply_pending_size(sdl);
}

static void set_full_screen(EggsPlatform *platform, bool full_screen) {
    SDL_SetWindowFullscreen(((EggsSdl *)platform)->window,
                            full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void set_vsync(EggsPlatform *platform, bool vsync) {
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
    ((EggsSdl *)platform)->vsync = SDL_GL_GetSwapInterval() != 0;
}

static void show_cursor(EggsPlatform *platform, bool shown) {
    (void)platform;
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

static uint32_t key_character(EggsPlatform *platform, EggsControl key) {
    if (!((EggsSdl *)platform)->window) {
        return 0;
    }
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    bool printable = code > ' ' && code != SDLK_DELETE && !(code & SDLK_SCANCODE_MASK);
    return printable ? (uint32_t)code : 0;
}

static const EggsPlatformBackend backend = {
    .close = close_sdl,
    .gather_events = gather_events,
    .present = present,
    .display = display,
    .set_size = set_size,
    .set_full_screen = set_full_screen,
    .set_vsync = set_vsync,
    .show_cursor = show_cursor,
    .rumble = eggs_sdl_rumble,
    .key_character = key_character,
};

static bool start_subsystem(EggsSdl *sdl, Uint32 subsystem) {
    bool started = SDL_InitSubSystem(subsystem) == 0;
    sdl->subsystems |= started ? subsystem : 0;
    return started;
}

static bool start_pads(EggsSdl *sdl) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return start_subsystem(sdl, SDL_INIT_GAMECONTROLLER);
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

/* SDL falls back on these without a word, and a game would run unseen. */
static bool is_unseen(const char *driver) {
    return !strcmp(driver, "offscreen") || !strcmp(driver, "dummy") || !strcmp(driver, "evdev");
}

/* Naming the drivers keeps SDL from probing others, which print errors of their own. */
static const char *wanted_drivers(void) {
    if (is_set("DISPLAY")) {
        return is_set("WAYLAND_DISPLAY") ? "x11,wayland" : "x11";
    }
    return is_set("WAYLAND_DISPLAY") ? "wayland" : NULL;
}

static bool start_video(EggsSdl *sdl, EggsError *error) {
    if (!is_set("SDL_VIDEODRIVER")) {
        if (!wanted_drivers()) {
            return eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                                  "no display: neither DISPLAY nor WAYLAND_DISPLAY is set");
        }
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, wanted_drivers(), SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!start_subsystem(sdl, SDL_INIT_VIDEO)) {
        return eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                              "no display: cannot reach the one that the environment names (%s)",
                              SDL_GetError());
    }
    if (is_unseen(SDL_GetCurrentVideoDriver())) {
        return eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                              "no display: SDL's video driver \"%s\" shows nothing",
                              SDL_GetCurrentVideoDriver());
    }
    return true;
}

static void set_icon(SDL_Window *window, EggsWindowIcon icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)icon.pixels, icon.width, icon.height, 32, icon.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

static bool open_window(EggsSdl *sdl, const EggsWindowDesc *desc, EggsError *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags =
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    sdl->window = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   desc->width, desc->height, flags);
    sdl->context = sdl->window ? SDL_GL_CreateContext(sdl->window) : NULL;
    if (!sdl->context) {
        return eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                              "no OpenGL 3.3: the graphics driver gives no core context of that "
                              "version (%s)",
                              SDL_GetError());
    }
    SDL_SetWindowMinimumSize(sdl->window, SDL_min(desc->width, LEAST_WIDTH),
                             SDL_min(desc->height, LEAST_HEIGHT));
    if (desc->icon.pixels) {
        set_icon(sdl->window, desc->icon);
    }
    set_full_screen(&sdl->platform, desc->full_screen);
    set_vsync(&sdl->platform, desc->vsync);
    SDL_StartTextInput();
    return true;
}

static EggsSdl *create(void) {
    EggsSdl *sdl = EGGS_NEW(EggsSdl, 1);
    sdl->platform.backend = &backend;
    return sdl;
}

EggsPlatform *eggs_platform_open(const EggsWindowDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsSdl *sdl = create();
    if (!start_video(sdl, error) || !open_window(sdl, desc, error)) {
        eggs_platform_close(&sdl->platform);
        return NULL;
    }
    /* Where pads cannot start, as in some containers, the keyboard still plays. */
    start_pads(sdl);
    return &sdl->platform;
}

/* SDL breaks no lines itself, so a long one would run off the screen. */
static void break_lines(char *text) {
    enum { LINE_BYTES = 80 };
    char *space = NULL;
    for (char *line = text; *text; text++) {
        space = *text == ' ' ? text : space;
        if (*text == '\n' || (text - line > LINE_BYTES && space)) {
            line = *text == '\n' ? text : space;
            *line = '\n';
            space = NULL;
        }
    }
}

void eggs_platform_show_error(const char *title, const char *message) {
    EggsSdl *sdl = create();
    /* SDL would turn Ctrl+C into an event, which its dialog never reads. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (start_video(sdl, NULL)) {
        char *text = eggs_copy_text(message);
        break_lines(text);
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, NULL);
        eggs_free(text);
    }
    eggs_platform_close(&sdl->platform);
}

EggsPlatform *eggs_platform_open_pads(EggsError *error) {
    EggsSdl *sdl = create();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (!start_pads(sdl)) {
        eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0, "no gamepads: %s", SDL_GetError());
        eggs_platform_close(&sdl->platform);
        return NULL;
    }
    return &sdl->platform;
}
