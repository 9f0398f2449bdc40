/* The sprites benchmark on SDL2's OpenGL renderer, with batching on.
 * Usage: eggs-peer-sdl-sprites SPRITES FRAMES [PICTURE.bmp] */
#include "core/clock.h"
#include "sprites/workload.h"

#include <SDL.h>
#include <stdio.h>

static void draw(SDL_Renderer *renderer, SDL_Texture *texture, SpritesWorkload *workload) {
    sprites_workload_move(workload);
    SDL_RenderClear(renderer);
    for (int index = 0; index < workload->count; index++) {
        EggsVec2 position = workload->positions[index];
        SDL_FRect place = {position.x, position.y, SPRITE_SIDE, SPRITE_SIDE};
        SDL_RenderCopyF(renderer, texture, NULL, &place);
    }
    SDL_RenderFlush(renderer);
}

static void report_picture(SDL_Renderer *renderer, const char *path) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, SPRITES_WIDTH, SPRITES_HEIGHT, 32,
                                                          SDL_PIXELFORMAT_RGBA32);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, picture->pixels, picture->pitch);
    printf("signature %f\n", sprites_frame_signature(picture->pixels));
    if (path) {
        SDL_SaveBMP(picture, path);
    }
    SDL_FreeSurface(picture);
}

static SDL_Renderer *open_renderer(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    SDL_Window *window =
        SDL_CreateWindow("", 0, 0, SPRITES_WIDTH, SPRITES_HEIGHT, SDL_WINDOW_OPENGL);
    return window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
}

int main(int count, char **arguments) {
    if (count < 3) {
        fputs("usage: eggs-peer-sdl-sprites SPRITES FRAMES [PICTURE.bmp]\n", stderr);
        return 2;
    }
    SDL_Renderer *renderer = open_renderer();
    if (!renderer) {
        fprintf(stderr, "SDL has no OpenGL renderer: %s\n", SDL_GetError());
        return 1;
    }
    SpritesWorkload workload = sprites_workload_make(SDL_atoi(arguments[1]));
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, SPRITE_SIDE, SPRITE_SIDE);
    SDL_UpdateTexture(texture, NULL, workload.rgba, SPRITE_SIDE * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);

    int frames = SDL_atoi(arguments[2]);
    double start = 0;
    for (int frame = frames > 1 ? -SPRITES_WARM_FRAMES : 0; frame < frames; frame++) {
        start = frame == 0 ? eggs_clock_cpu_seconds() : start;
        draw(renderer, texture, &workload);
    }
    printf("ms %f\n", 1000 * (eggs_clock_cpu_seconds() - start) / frames);
    report_picture(renderer, count > 3 ? arguments[3] : NULL);
    sprites_workload_free(&workload);
    SDL_Quit();
    return 0;
}
