/* The HUD, and shapes in the world. */
#include "script/libraries/parts.h"

#include "eggs/content/image.h"
#include "eggs/content/model.h"
#include "eggs/sprite.h"
#include "eggs/ui.h"
#include "script/sandbox/sandbox.h"

enum { INSTRUCTIONS_A_SHAPE = 100 };

/* The images, fonts and models that have been drawn with, by their names. */
typedef struct Loaded {
    EggsMap places;
    EGGS_ARRAY(EggsAsset) assets;
} Loaded;

typedef EggsAsset Loader(EggsContent *content, const char *reference, const char *named_by,
                         EggsError *error);

static EggsAsset load(const EggsScriptCall *call, const char *file, Loader *loader,
                      EggsError *error) {
    Loaded *loaded = call->user;
    int place = eggs_map_get_text(&loaded->places, file);
    if (place != EGGS_MAP_ABSENT) {
        return loaded->assets.items[place];
    }
    EggsPath path = eggs_scripts_content_path(call->scripts, file);
    EggsAsset asset = loader(eggs_stage_describe(call->stage)->content, path.text, NULL, error);
    if (asset.generation) {
        eggs_map_set_text(&loaded->places, file, loaded->assets.count);
        EGGS_ARRAY_PUSH(&loaded->assets, asset);
    }
    return asset;
}

static void release(EggsScriptCall *call) {
    Loaded *loaded = call->user;
    for (int i = 0; i < loaded->assets.count; i++) {
        eggs_asset_release(eggs_stage_describe(call->stage)->content, loaded->assets.items[i]);
    }
    EGGS_ARRAY_FREE(&loaded->assets);
    eggs_map_free(&loaded->places);
}

static EggsBatch *batch_of(const EggsScriptCall *call) {
    eggs_script_charge(eggs_call_lua(call), INSTRUCTIONS_A_SHAPE);
    return call->scripts->drawing->batch;
}

static EggsVec2 point_at(const EggsScriptCall *call, int first) {
    const float farthest = 1e6f;
    return eggs_vec2(eggs_clamp(ARG(first).number, -farthest, farthest),
                     eggs_clamp(ARG(first + 1).number, -farthest, farthest));
}

typedef struct Lettering {
    EggsTextStyle style;
    const char *font;
} Lettering;

#define STYLE(member, kind) EGGS_PROPERTY(Lettering, style.member, kind)

static const EggsProperty text_properties[] = {
    {STYLE(size, FLOAT), "size", "24", "", 1, 1000},
    {STYLE(color, COLOR), "color", "1 1 1"},
    {STYLE(bold, BOOL), "bold", "false"},
    {STYLE(outline, FLOAT), "outline", "0", "Its width.", 0, 100},
    {STYLE(outline_color, COLOR), "outline_color", "0 0 0"},
    {STYLE(align, CHOICE), "align", "left", .choices = "left|center|right"},
    {STYLE(vertical_align, CHOICE), "vertical_align", "top", .choices = "top|center|bottom"},
    {STYLE(wrap_width, FLOAT), "wrap", "0", "The width at which lines break.", 0, 1e5},
    {EGGS_PROPERTY(Lettering, font, ASSET), "font", "", .asset = "font"},
};
static const EggsTable text_options = {EGGS_TABLE(Lettering, text_properties)};

/* The first argument as text, and the options as its style. NULL if the font does not load. */
static const char *take_text(const EggsScriptCall *call, EggsTextStyle *style, EggsError *error) {
    lua_State *lua = eggs_call_lua(call);
    *style = OPTIONS(Lettering)->style;
    style->from_defaults = eggs_text_style_defaults().from_defaults;
    style->line_spacing = 1;
    if (OPTIONS(Lettering)->font[0]) {
        style->font = load(call, OPTIONS(Lettering)->font, eggs_font_load, error);
        if (!style->font.generation) {
            return NULL;
        }
    }
    const char *words = eggs_sandbox_push_text(lua, 1);
    lua_replace(lua, 1);
    eggs_script_charge(lua, (int64_t)strlen(words) * INSTRUCTIONS_A_SHAPE);
    return words;
}

EGGS_BODY(text) {
    EggsTextStyle style;
    const char *words = take_text(call, &style, error);
    if (words) {
        eggs_batch_add_text(batch_of(call), words, point_at(call, 1), &style);
    }
    return words != NULL;
}

EGGS_BODY(measure) {
    EggsTextStyle style;
    const char *words = take_text(call, &style, error);
    if (words) {
        EggsVec2 size = eggs_batch_measure_text(batch_of(call), words, &style);
        RESULT(0).number = size.x;
        RESULT(1).number = size.y;
    }
    return words != NULL;
}

static EggsRect rect_at(const EggsScriptCall *call, int first) {
    EggsVec2 corner = point_at(call, first);
    EggsVec2 size = point_at(call, first + 2);
    return (EggsRect){corner.x, corner.y, size.x, size.y};
}

static const EggsProperty rect_properties[] = {
    {EGGS_PROPERTY(EggsRoundRect, radius, FLOAT), "radius", "0", "Of the corners.", 0, 1e5},
    {EGGS_PROPERTY(EggsRoundRect, border, FLOAT), "border", "0", "Draws only an edge.", 0, 1e5},
};
static const EggsTable rect_options = {EGGS_TABLE(EggsRoundRect, rect_properties)};

EGGS_BODY(rect) {
    EggsRoundRect shape = *OPTIONS(EggsRoundRect);
    shape.from_defaults = eggs_round_rect_defaults().from_defaults;
    shape.rect = rect_at(call, 0);
    shape.color = ARG(4).color;
    eggs_batch_add_round_rect(batch_of(call), &shape);
    return true;
}

EGGS_BODY(bar) {
    eggs_ui_draw_bar(eggs_script_ui(call), batch_of(call), rect_at(call, 0), ARG(4).number,
                     ARG(5).color);
    return true;
}

EGGS_BODY(circle) {
    eggs_batch_add_circle(batch_of(call), point_at(call, 0), ARG(2).number, ARG(4).number,
                          ARG(3).color);
    return true;
}

EGGS_BODY(line) {
    eggs_batch_add_line(batch_of(call), point_at(call, 0), point_at(call, 2),
                        ARG(5).is_nil ? 2 : ARG(5).number, ARG(4).color);
    return true;
}

typedef struct Placing {
    float scale, rotation;
    EggsColor tint;
    int columns, rows, frame;
} Placing;

static const EggsProperty image_properties[] = {
    {EGGS_PROPERTY(Placing, scale, FLOAT), "scale", "1", "", 0, 1e4},
    {EGGS_PROPERTY(Placing, rotation, ANGLE), "rotation", "0", "Clockwise."},
    {EGGS_PROPERTY(Placing, tint, COLOR), "tint", "1 1 1"},
    {EGGS_PROPERTY(Placing, columns, INT), "columns", "1", "Of a sheet.", 1, 4096},
    {EGGS_PROPERTY(Placing, rows, INT), "rows", "1", "", 1, 4096},
    {EGGS_PROPERTY(Placing, frame, INT), "frame", "1", "It wraps round.", 1, 1e9},
};
static const EggsTable image_options = {EGGS_TABLE(Placing, image_properties)};

EGGS_BODY(image) {
    const Placing *placing = OPTIONS(Placing);
    EggsAsset asset = load(call, ARG(0).text, eggs_image_load, error);
    EggsPicture sheet = eggs_picture_from_image(eggs_stage_describe(call->stage)->content, asset);
    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = eggs_picture_cell(sheet, placing->columns, placing->rows,
                                       (placing->frame - 1) % (placing->columns * placing->rows));
    sprite.position = point_at(call, 1);
    sprite.scale = eggs_vec2(placing->scale, placing->scale);
    sprite.rotation = placing->rotation;
    sprite.tint = placing->tint;
    eggs_batch_add_sprite(batch_of(call), &sprite);
    return asset.generation != 0;
}

EGGS_BODY(bounds) {
    EggsRect all = eggs_batch_bounds(batch_of(call));
    RESULT(0).number = all.x;
    RESULT(1).number = all.y;
    RESULT(2).number = all.width;
    RESULT(3).number = all.height;
    return true;
}

EGGS_BODY(world_line) {
    eggs_script_charge(eggs_call_lua(call), INSTRUCTIONS_A_SHAPE);
    eggs_draw_line(call->scripts->drawing->list, ARG(0).vector, ARG(1).vector, ARG(2).color);
    return true;
}

EGGS_BODY(world_circle) {
    eggs_script_charge(eggs_call_lua(call), (int64_t)10 * INSTRUCTIONS_A_SHAPE);
    EggsLineStyle style = eggs_line_style_defaults();
    style.ink.color = ARG(2).color;
    eggs_draw_circle(call->scripts->drawing->list, ARG(0).vector, ARG(1).number, &style);
    return true;
}

typedef struct Posing {
    EggsQuat rotation;
    float scale;
    EggsColor tint;
} Posing;

static const EggsProperty model_properties[] = {
    {EGGS_PROPERTY(Posing, rotation, ROTATION), "rotation", "0 0 0"},
    {EGGS_PROPERTY(Posing, scale, FLOAT), "scale", "1", "", 0, 1e4},
    {EGGS_PROPERTY(Posing, tint, COLOR), "tint", "1 1 1", "An alpha under 1 makes it a ghost."},
};
static const EggsTable model_options = {EGGS_TABLE(Posing, model_properties)};

EGGS_BODY(model) {
    eggs_script_charge(eggs_call_lua(call), INSTRUCTIONS_A_SHAPE);
    const Posing *posing = OPTIONS(Posing);
    EggsVec3 scale = {posing->scale, posing->scale, posing->scale};
    EggsInstance instance = eggs_instance_defaults();
    instance.model = load(call, ARG(0).text, eggs_model_load, error);
    instance.transform =
        eggs_mat4_from_transform((EggsTransform){ARG(1).vector, posing->rotation, scale});
    instance.tint = posing->tint;
    eggs_draw_model(call->scripts->drawing->list, &instance);
    return instance.model.generation != 0;
}

static const EggsProperty billboard_properties[] = {
    {EGGS_PROPERTY(EggsBillboard, ink.stamp, CHOICE), "stamp", "disc",
     .choices = "solid|disc|glow|ring|star|beam|smoke|flame"},
    {EGGS_PROPERTY(EggsBillboard, ink.blend, CHOICE), "blend", "alpha",
     .choices = "alpha|add|lit|multiply"},
    {EGGS_PROPERTY(EggsBillboard, ink.brightness, FLOAT), "brightness", "1", "", 0, 1000},
    {EGGS_PROPERTY(EggsBillboard, angle, ANGLE), "angle", "0", "Anticlockwise."},
};
static const EggsTable billboard_options = {EGGS_TABLE(EggsBillboard, billboard_properties)};

EGGS_BODY(billboard) {
    eggs_script_charge(eggs_call_lua(call), INSTRUCTIONS_A_SHAPE);
    EggsBillboard shape = eggs_billboard_defaults();
    shape.ink = OPTIONS(EggsBillboard)->ink;
    shape.angle = OPTIONS(EggsBillboard)->angle;
    shape.position = ARG(0).vector;
    shape.size = eggs_vec2(ARG(1).number, ARG(1).number);
    shape.ink.color = ARG(2).color;
    eggs_draw_billboard(call->scripts->drawing->list, &shape);
    return true;
}

#define DRAWS EGGS_SCRIPT_DRAWS
#define AT "x: number, y: number"

static const EggsScriptFunction functions[] = {
    {"draw.text", "text: any, " AT, "", "", text, DRAWS, &text_options},
    {"draw.measure", "text: any", "number, number", "Its width and height.", measure, DRAWS,
     &text_options},
    {"draw.rect", AT ", width: number, height: number, color: Color", "", "", rect, DRAWS,
     &rect_options},
    {"draw.bar", AT ", width: number, height: number, fraction: number, color: Color", "",
     "Filled from 0 to 1, in the style of the menus.", bar, DRAWS},
    {"draw.circle", AT ", radius: number, color: Color, border: number?", "", "", circle, DRAWS},
    {"draw.line", AT ", to_x: number, to_y: number, color: Color, width: number?", "", "", line,
     DRAWS},
    {"draw.image", "image: File, " AT, "", "Centred there.", image, DRAWS, &image_options},
    {"draw.bounds", "", "number, number, number, number",
     "The x, y, width and height of all that the window shows of the canvas.", bounds, DRAWS},
    {"draw.world_line", "from: Vec, to: Vec, color: Color", "", "In 3D.", world_line, DRAWS},
    {"draw.world_circle", "center: Vec, radius: number, color: Color", "", "In 3D, lying level.",
     world_circle, DRAWS},
    {"draw.model", "model: File, at: Vec", "",
     "In 3D, at rest: for what needs no actor, such as a shot or a preview.", model, DRAWS,
     &model_options},
    {"draw.billboard", "at: Vec, metres: number, color: Color", "", "In 3D, facing the camera.",
     billboard, DRAWS, &billboard_options},
};

const EggsScriptPart eggs_script_drawing = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Drawing",
     "On the canvas, 1280 by 720 unless the game says otherwise, with y down. A Color is "
     "`{r, g, b}`, `{r, g, b, a}` or `\"#rrggbb\"`."},
    sizeof(Loaded),
    .close = release};
