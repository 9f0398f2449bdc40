/* What the files of the SDL backend share. */
#ifndef EGGS_PLATFORM_SDL_H
#define EGGS_PLATFORM_SDL_H

#include "platform/backend.h"

#include <SDL.h>

typedef struct EggsSdl {
    EggsPlatform platform;
    Uint32 subsystems;
    SDL_Window *window; /* NULL when only pads were opened */
    SDL_GLContext context;
    bool shown;
    bool vsync;
    bool size_is_pending; /* until the window has left full screen */
    int pending_width, pending_height;
    SDL_GameController *pads[EGGS_MAX_PADS];
} EggsSdl;

void eggs_sdl_gather_events(EggsPlatform *platform);

/* Gives the window a size that was asked for while it was in full screen. */
void eggs_sdl_apply_pending_size(EggsSdl *sdl);

void eggs_sdl_handle_pad_event(EggsSdl *sdl, const SDL_Event *event);
void eggs_sdl_rumble(EggsPlatform *platform, int pad, float heavy, float light, float seconds);
void eggs_sdl_close_pads(EggsSdl *sdl);

#endif
