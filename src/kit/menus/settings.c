#include "kit/menus/settings.h"

#include "app/app.h"
#include "eggs/schema/record.h"
#include "input/input.h"

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsSettings, width, INT), "Width", "1280", "Of the window.", .low = 1,
     .high = EGGS_APP_MAX_SIDE},
    {EGGS_PROPERTY(EggsSettings, height, INT), "Height", "720", "Of the window.", .low = 1,
     .high = EGGS_APP_MAX_SIDE},
    {EGGS_PROPERTY(EggsSettings, full_screen, BOOL), "FullScreen", "false",
     "Covers the whole desktop. F11 switches at any time."},
    {EGGS_PROPERTY(EggsSettings, vsync, BOOL), "Vsync", "true",
     "Waits for the display, so that the picture does not tear."},
    {EGGS_PROPERTY(EggsSettings, quality, CHOICE), "Quality", "automatic",
     "Shadows, effects and detail. Automatic suits this machine.",
     .choices = "automatic|low|medium|high"},
    {EGGS_PROPERTY(EggsSettings, render_scale, FLOAT), "RenderScale", "1",
     "Fewer pixels in the 3D picture are faster. Text stays sharp.", .low = 0.25, .high = 1},
    {EGGS_PROPERTY(EggsSettings, multisampling, BOOL), "Multisampling", "false",
     "Sharper smooth edges, at a cost."},
    {EGGS_PROPERTY(EggsSettings, volume, FLOAT), "Volume", "1", "Of all sound.", .high = 1},
    {EGGS_PROPERTY(EggsSettings, music_volume, FLOAT), "Music", "1", "The volume of the music.",
     .high = 1},
    {EGGS_PROPERTY(EggsSettings, effects_volume, FLOAT), "Effects", "1",
     "The volume of everything but the music.", .high = 1},
    {EGGS_PROPERTY(EggsSettings, rumble, FLOAT), "Rumble", "1", "How hard gamepads shake.",
     .high = 1},
};
const EggsTable eggs_settings_table = {EGGS_TABLE(EggsSettings, properties), "Settings"};

static EggsPlatform *window_to_change(const EggsApp *app) {
    return app->replay ? NULL : app->platform;
}

void eggs_settings_apply_size(EggsApp *app, int width, int height) {
    EggsPlatform *window = window_to_change(app);
    if (window) {
        /* The settings may come from a larger monitor. */
        EggsDisplay display = eggs_platform_display(window);
        eggs_platform_set_size(window,
                               width < display.desktop_width ? width : display.desktop_width,
                               height < display.desktop_height ? height : display.desktop_height);
    }
}

static void apply_quality(EggsApp *app, const EggsSettings *chosen) {
    int quality = chosen->quality;
    EggsRenderer *renderer = eggs_app_renderer(app);
    if (!renderer) {
        return;
    }
    EggsRenderSettings settings =
        eggs_render_settings_defaults(quality == EGGS_SETTINGS_AUTOMATIC_QUALITY
                                          ? eggs_quality_suggest(eggs_gpu_info(app->graphics.gpu))
                                          : (EggsQuality)(quality - 1));
    if (chosen->multisampling) {
        settings.path = EGGS_RENDER_FORWARD;
        settings.samples = 4;
    }
    if (app->flags.renderer != EGGS_FLAG_NOT_GIVEN) {
        settings.path = (EggsRenderPath)app->flags.renderer;
    }
    settings.scale *= chosen->render_scale;
    settings.debug_view = eggs_renderer_settings(renderer)->debug_view;
    eggs_renderer_configure(renderer, &settings);
}

/* Loudness as it is heard goes roughly with the square root of the gain. */
static void apply_volume(EggsApp *app, EggsSoundGroup group, float slider) {
    eggs_audio_set_volume(app->audio, group, slider * slider);
}

void eggs_settings_apply_changes(EggsApp *app, const EggsSettings *before,
                                 const EggsSettings *after) {
    EggsPlatform *window = window_to_change(app);
    if (!window) {
        return;
    }
    if (after->full_screen != before->full_screen) {
        eggs_platform_set_full_screen(window, after->full_screen);
    }
    if (after->vsync != before->vsync) {
        eggs_platform_set_vsync(window, after->vsync);
    }
    if (after->quality != before->quality || after->render_scale != before->render_scale ||
        after->multisampling != before->multisampling) {
        apply_quality(app, after);
    }
    apply_volume(app, EGGS_SOUND_ALL, after->volume);
    apply_volume(app, EGGS_SOUND_MUSIC, after->music_volume);
    apply_volume(app, EGGS_SOUND_EFFECTS, after->effects_volume);
    apply_volume(app, EGGS_SOUND_INTERFACE, after->effects_volume);
    eggs_input_set_rumble_strength(app->input, after->rumble);
}

void eggs_settings_apply_at_start(EggsApp *app, const EggsSettings *settings) {
    EggsSettings present;
    eggs_record_init(&eggs_settings_table, &present);
    EggsSettings wanted = *settings;
    if (app->flags.size_given) {
        wanted.full_screen = false;
    } else if (wanted.width != present.width || wanted.height != present.height) {
        eggs_settings_apply_size(app, wanted.width, wanted.height);
    }
    if (app->flags.quality != EGGS_FLAG_NOT_GIVEN) {
        wanted.quality = present.quality;
        wanted.render_scale = present.render_scale;
        wanted.multisampling = present.multisampling;
    }
    eggs_settings_apply_changes(app, &present, &wanted);
}

EggsWindowFacts eggs_settings_window(EggsApp *app) {
    EggsWindowFacts facts = {app->flags.size[0], app->flags.size[1], app->flags.size[0],
                             app->flags.size[1], false};
    if (app->platform) {
        EggsDisplay display = eggs_platform_display(app->platform);
        facts = (EggsWindowFacts){display.width, display.height, display.desktop_width,
                                  display.desktop_height, display.full_screen};
    }
    eggs_app_journal(app, &facts, sizeof facts);
    return facts;
}
