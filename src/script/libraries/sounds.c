/* Sounds and effects: outputs, of which nothing comes back to play. */
#include "script/libraries/parts.h"

#include "audio/unknown_cue.h"
#include "core/text.h"

static EggsAudio *audio_of(const EggsScriptCall *call) {
    return eggs_app_audio(eggs_call_app(call));
}

/* The first argument. An unknown cue does not stop play, but its warning names the script's line.
 */
static const char *cue_of(const EggsScriptCall *call) {
    const char *cue = ARG(0).text;
    if (cue && cue[0] && !eggs_audio_has_cue(audio_of(call), cue)) {
        EggsError place;
        eggs_script_error_here(eggs_call_lua(call), "", &place);
        eggs_audio_warn_of_cue(audio_of(call), cue, place.file, place.line);
    }
    return cue;
}

typedef struct Tone {
    float volume, pitch;
} Tone;

static const EggsProperty tone_properties[] = {
    {EGGS_PROPERTY(Tone, volume, FLOAT), "volume", "1", "", 0, 4},
    {EGGS_PROPERTY(Tone, pitch, FLOAT), "pitch", "1", "", 0.125, 8},
};
static const EggsTable tone_options = {EGGS_TABLE(Tone, tone_properties)};

EGGS_BODY(play) {
    EggsAudio *audio = audio_of(call);
    EggsVoice voice = ARG(1).is_nil ? eggs_sound_play(audio, cue_of(call))
                                    : eggs_sound_play_at(audio, cue_of(call), ARG(1).vector);
    eggs_voice_set_volume(audio, voice, OPTIONS(Tone)->volume);
    eggs_voice_set_pitch(audio, voice, OPTIONS(Tone)->pitch);
    RESULT(0).handle = (uint64_t)voice.generation << 32 | voice.index;
    return true;
}

static EggsVoice voice_of(const EggsScriptCall *call) {
    return (EggsVoice){(uint32_t)ARG(0).handle, (uint32_t)(ARG(0).handle >> 32)};
}

EGGS_BODY(change) {
    eggs_voice_set_volume(audio_of(call), voice_of(call), OPTIONS(Tone)->volume);
    eggs_voice_set_pitch(audio_of(call), voice_of(call), OPTIONS(Tone)->pitch);
    if (!ARG(1).is_nil) {
        eggs_voice_set_position(audio_of(call), voice_of(call), ARG(1).vector);
    }
    return true;
}

EGGS_BODY(stop) {
    eggs_voice_stop(audio_of(call), voice_of(call), ARG(1).number);
    return true;
}

EGGS_BODY(music) {
    eggs_music_play(audio_of(call), cue_of(call), ARG(1).is_nil ? 1 : ARG(1).number);
    return true;
}

EGGS_BODY(listen) {
    int count = 0;
    const EggsVec3 *points = eggs_script_take_points(eggs_call_lua(call), 1, &count);
    EggsListener listeners[EGGS_AUDIO_MAX_LISTENERS] = {0};
    count = count < EGGS_AUDIO_MAX_LISTENERS ? count : EGGS_AUDIO_MAX_LISTENERS;
    for (int i = 0; i < count; i++) {
        listeners[i] = (EggsListener){points[i], ARG(1).number};
    }
    eggs_audio_set_listeners(audio_of(call), listeners, count);
    return true;
}

static const EggsProperty emission_properties[] = {
    {EGGS_PROPERTY(EggsEmission, direction, VEC3), "direction", "0 1 0"},
    {EGGS_PROPERTY(EggsEmission, velocity, VEC3), "velocity", "0 0 0"},
    {EGGS_PROPERTY(EggsEmission, size, FLOAT), "size", "1", "", 0.001, 1000},
    {EGGS_PROPERTY(EggsEmission, color, COLOR), "color", "0 0 0 0", "Replaces its hue."},
    {EGGS_PROPERTY(EggsEmission, lifetime, FLOAT), "lifetime", "1", "", 0.001, 1000},
    {EGGS_PROPERTY(EggsEmission, amount, FLOAT), "amount", "1", "", 0, 1000},
    {EGGS_PROPERTY(EggsEmission, floor, FLOAT), "floor", "0", "The height at which it lands."},
};
static const EggsTable emission_options = {EGGS_TABLE(EggsEmission, emission_properties)};

EGGS_BODY(emit) {
    eggs_script_charge(eggs_call_lua(call), EGGS_SCRIPT_HEAVY_WORK);
    EggsEffects *effects = eggs_stage_effects(call->stage);
    EggsPath path = eggs_text_ends_any_case(ARG(0).text, ".xml")
                        ? eggs_scripts_content_path(call->scripts, ARG(0).text)
                        : eggs_path_from(ARG(0).text);
    EggsEmission emission = *OPTIONS(EggsEmission);
    emission.from_defaults = eggs_emission_defaults().from_defaults;
    emission.effect = eggs_effects_load(effects, path.text, NULL, error);
    emission.position = ARG(1).vector;
    eggs_effects_emit(effects, &emission);
    return emission.effect.generation != 0;
}

EGGS_BODY(trace) {
    EggsTracer tracer = eggs_tracer_defaults();
    tracer.from = ARG(0).vector;
    tracer.to = ARG(1).vector;
    tracer.ink.color = ARG(2).is_nil ? tracer.ink.color : ARG(2).color;
    eggs_effects_add_tracer(eggs_stage_effects(call->stage), &tracer);
    return true;
}

static const EggsScriptFunction functions[] = {
    {"sound.play", "cue: string, at: Vec?", "Voice",
     "A [cue](sound.md), from a place or from none.", play, .options = &tone_options},
    {"Voice:change", "at: Vec?", "", "A voice that has ended ignores this and the next.", change,
     .options = &tone_options},
    {"Voice:stop", "fade_seconds: number?", "", "", stop},
    {"sound.music", "cue: string?, fade_seconds: number?", "",
     "Crossfades to it, or to silence, over a second by default.", music},
    {"sound.listen", "at: Vec|Vec[], heading: number?", "", "Places up to four listeners.", listen,
     EGGS_SCRIPT_READS},
    {"effects.emit", "effect: File, at: Vec", "",
     "Plays an [effect](effects.md) once: a file, or `fire`, `explosion`, `smoke`, `sparks` or "
     "`magic`. For one that lasts, add a ParticleNode.",
     emit, .options = &emission_options},
    {"effects.tracer", "from: Vec, to: Vec, color: Color?", "", "The streak of a shot.", trace},
};

const EggsScriptPart eggs_script_sounds = {{EGGS_SCRIPT_FUNCTIONS(functions), "Sound and effects"}};
