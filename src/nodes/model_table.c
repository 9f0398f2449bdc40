#include "nodes/model.h"

static const EggsProperty part_properties[] = {
    {EGGS_PROPERTY(EggsPartChange, name, TEXT), "Name", "",
     "A node of the model. What is under it changes too."},
    {EGGS_PROPERTY(EggsPartChange, hidden, BOOL), "Hidden", "false", "Whether it is left out."},
    {EGGS_PROPERTY(EggsPartChange, texture, ASSET), "Texture", "", "In place of its colour map.",
     .asset = "texture"},
    {EGGS_PROPERTY(EggsPartChange, transform.position, VEC3), "Position", "0 0 0",
     "Moves it, in its own space, on top of the clip."},
    {EGGS_PROPERTY(EggsPartChange, transform.rotation, ROTATION), "Rotation", "0 0 0",
     "Turns it in the same way."},
    {EGGS_PROPERTY(EggsPartChange, transform.scale, VEC3), "Scale", "1 1 1",
     "Scales it in the same way."},
};
static const EggsTable part_table = {EGGS_TABLE(EggsPartChange, part_properties)};

static const EggsProperty morph_properties[] = {
    {EGGS_PROPERTY(EggsMorphChange, name, TEXT), "Name", "", "A morph target of the model."},
    {EGGS_PROPERTY(EggsMorphChange, weight, FLOAT), "Weight", "1", "In place of the clip's.",
     .low = -100, .high = 100},
};
static const EggsTable morph_table = {EGGS_TABLE(EggsMorphChange, morph_properties)};

#define DATA(member, kind) EGGS_PROPERTY(EggsModelData, member, kind)

static const EggsProperty properties[] = {
    {DATA(model, ASSET), "Model", "", "The file to draw.", .asset = "model"},
    {DATA(tint, COLOR), "Tint", "1 1 1",
     "Multiplies its colours. An alpha under 1 makes it transparent."},
    {DATA(flash, COLOR), "Flash", "1 1 1 0", "Covers it, whatever the light, by its alpha."},
    {DATA(clip, TEXT), "Clip", "", "A clip of the model to loop."},
    {DATA(speed, FLOAT), "Speed", "1", "How fast the clip plays.", .low = -1000, .high = 1000},
    {DATA(time, FLOAT), "Time", "0", "How far into the clip it starts, in seconds.", .low = 0,
     .high = 1e6},
    {DATA(style.casts_shadows, BOOL), "CastsShadows", "true",
     "Whether it is drawn in shadow maps."},
    {DATA(style.fades, BOOL), "Fades", "false",
     "Whether it is seen through where it hides a player."},
    {DATA(style.glow, FLOAT), "Glow", "1", "Multiplies its materials' glow.", .low = 0,
     .high = 1000},
    {DATA(style.rim, COLOR), "Rim", "0 0 0", "Light on what faces sideways from the camera."},
    {DATA(style.rim_power, FLOAT), "RimPower", "3", "Higher makes the rim narrower.", .low = 0.01,
     .high = 100},
    {DATA(style.reflection, FLOAT), "Reflection", "0", "The share of the sky that it mirrors.",
     .low = 0, .high = 1},
    {DATA(reflection_map, ASSET), "ReflectionMap", "", "What it mirrors in place of the sky.",
     .asset = "texture"},
    {DATA(style.texture_animation.columns, INT), "SheetColumns", "1",
     "Makes each of its maps a sheet of frames, this many across.", .low = 1, .high = 4096},
    {DATA(style.texture_animation.rows, INT), "SheetRows", "1", "And this many down.", .low = 1,
     .high = 4096},
    {DATA(style.texture_animation.frame_count, INT), "SheetFrames", "0",
     "How many of them are used; 0 is all.", .low = 0, .high = 1e7},
    {DATA(style.texture_animation.frame, INT), "SheetFrame", "0",
     "The first one shown. With no rate, the game steps this."},
    {DATA(style.texture_animation.frames_per_second, FLOAT), "SheetRate", "0", "Frames a second.",
     .low = -1000, .high = 1000},
    {DATA(style.texture_animation.mode, CHOICE), "SheetMode", "loop",
     "What follows the last frame.", .choices = "loop|once|ping-pong"},
    {DATA(shader, ASSET), "Shader", "", "A .glsl file that defines void surface(inout Surface s).",
     .asset = "shader"},
    {DATA(style.parameters[0], VEC4), "Parameter0", "0 0 0 0", "For the shader."},
    {DATA(style.parameters[1], VEC4), "Parameter1", "0 0 0 0", "For the shader."},
    {DATA(parts, LIST), "Part", "", "Hides, retextures or moves a named part.",
     .table = &part_table},
    {DATA(morphs, LIST), "Morph", "", "Sets a morph target's weight.", .table = &morph_table},
};

const EggsTable eggs_model_node_table = {EGGS_TABLE(EggsModelData, properties)};
