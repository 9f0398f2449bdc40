/* Positioned sound: a bee that follows the pointer, and a ping wherever you click. */
#include <eggs/eggs.h>

#define UNITS_A_METRE 50.0f

static const EggsVec2 ears = {640, 360};

typedef struct Garden {
    EggsVoice bee;
    EggsVec2 pointer;
} Garden;

static bool open_garden(EggsScreen *screen, void *state, EggsError *error) {
    EggsAudio *audio = eggs_app_audio(eggs_screen_app(screen));
    if (!eggs_audio_load_cues(audio, "sounds.xml", error)) {
        return false;
    }
    ((Garden *)state)->bee = eggs_sound_play_at(audio, "bee", eggs_vec3(0, 0, 0));
    return true;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Garden *garden = state;
    EggsAudio *audio = eggs_app_audio(eggs_screen_app(screen));
    garden->pointer = input->pointer;
    EggsVec2 metres = eggs_vec2_scale(eggs_vec2_sub(input->pointer, ears), 1 / UNITS_A_METRE);
    eggs_voice_set_position(audio, garden->bee, eggs_vec3_from_plane(metres, 0));
    if (eggs_pointer_pressed(input)) {
        eggs_sound_play_at(audio, "ping", eggs_vec3_from_plane(metres, 0));
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    EggsBatch *batch = drawing->batch;
    eggs_batch_add_circle(batch, ears, 24, 3, eggs_color(1, 1, 1, 1));
    eggs_batch_add_circle(batch, ((Garden *)state)->pointer, 10, 0, eggs_color(1, 0.8f, 0.2f, 1));
    eggs_batch_add_text(batch, "You are the ring. Move the bee, and click.", eggs_vec2(20, 20),
                        NULL);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-sound";
    app.project = "examples";
    app.screen.state_size = sizeof(Garden);
    app.screen.open = open_garden;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
