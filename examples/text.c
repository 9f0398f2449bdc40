/* A font from a file, with wrapping, measuring, fallbacks and an outline. Resize the window. */
#include <eggs/eggs.h>

static bool load(EggsScreen *screen, void *state, EggsError *error) {
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    EggsAsset *font = state;
    *font = eggs_screen_keep(screen, eggs_font_load(content, "story.font.xml", NULL, error));
    return font->generation;
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const char *story =
        "Lines wrap, and the box is measured to fit them. Ελληνικά, Русский, עברית, "
        "العربية and ☃ need nothing special. A bad byte shows as \xff, and %s as itself.";
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = *(EggsAsset *)state;
    style.align = style.vertical_align = EGGS_ALIGN_CENTER;
    style.wrap_width = 800;
    EggsVec2 size = eggs_batch_measure_text(drawing->batch, story, &style);
    EggsRect box = {620 - size.x / 2, 400 - size.y / 2, size.x + 40, size.y + 40};
    eggs_batch_add_rect(drawing->batch, box, eggs_color(0.15f, 0.2f, 0.35f, 1));
    eggs_batch_add_text(drawing->batch, story, eggs_vec2(640, 420), &style);

    style.size = 110;
    style.bold = true;
    style.outline = 7;
    style.outline_color = eggs_color(0.85f, 0.3f, 0.1f, 1);
    eggs_batch_add_text(drawing->batch, "AVAST!", eggs_vec2(640, 190), &style);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-text";
    app.project = "examples";
    app.screen.state_size = sizeof(EggsAsset);
    app.screen.open = load;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
