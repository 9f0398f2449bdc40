// One quad of a batch, as SOLID, SHAPE, GLYPH or IMAGE. Colours stay sRGB, as in a painting
// program, and leave premultiplied.

#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif

uniform sampler2D sheet;

flat PASSED vec4 tint;
#ifndef SOLID
PASSED vec2 place; // on the sheet, or in pixels from a shape's middle
#endif
#ifdef IMAGE
flat PASSED vec4 limits;
flat PASSED float level;
#endif
#ifdef SHAPE
flat PASSED vec2 half_size;
flat PASSED vec4 style; // radius, border, blur, shade
#endif

#ifdef VERTEX

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 sides;
layout(location = 2) in vec4 detail;
layout(location = 3) in vec4 color;

uniform vec2 window;
uniform float smoothing;

#ifdef IMAGE
// A quad's scale is the same all over, so its mipmap is chosen here. That tells which texels lie
// wholly inside its rectangle, and so how far sampling may go without touching a neighbour.
void choose_texels(vec2 size) {
    vec2 shrink = detail.zw / max(vec2(length(sides.xy), length(sides.zw)), 1e-6);
    float wanted = log2(max(shrink.x * shrink.y, 1e-6)) * 0.5 + 0.25;
    float smallest = log2(max(min(detail.z, detail.w), 1.0));
    level = floor(clamp(wanted, 0.0, smallest)) * smoothing;

    vec2 texels = max(floor(size / exp2(level) + 0.001), 1.0);
    vec2 low = ceil(detail.xy * texels / size - 0.01) + 0.5;
    vec2 high = floor((detail.xy + detail.zw) * texels / size + 0.01) - 0.5;
    vec2 middle = (low + high) * 0.5;
    limits = vec4(min(low, middle), max(high, middle)) / texels.xyxy;
}
#endif

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    tint = vec4(color.rgb * color.a, color.a);
#if defined(IMAGE) || defined(GLYPH)
    vec2 size = vec2(textureSize(sheet, 0));
    place = (detail.xy + share * detail.zw) / size;
#endif
#ifdef IMAGE
    choose_texels(size);
#endif
#ifdef SHAPE
    vec2 size = max(vec2(length(sides.xy), length(sides.zw)), 1e-6);
    half_size = size * 0.5;
    style = vec4(clamp(detail.x, 0.0, min(half_size.x, half_size.y)), detail.y, max(detail.z, 1.0),
                 detail.w);
    share += (share - 0.5) * style.z / size;
    place = (share - 0.5) * size;
#endif
    vec2 pixel = corner + share.x * sides.xy + share.y * sides.zw;
    gl_Position = vec4((pixel / window - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}

#else

layout(location = 0) out vec4 result;

uniform float least_alpha;

#ifdef SHAPE
vec4 shape_color() {
    vec2 past = abs(place) - half_size + style.x;
    float inside = style.x - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
    float cover = clamp(inside / style.z + 0.5, 0.0, 1.0);
    cover = style.z > 1.0 ? smoothstep(0.0, 1.0, cover) : cover;
    cover -= style.y > 0.0 ? clamp((inside - style.y) / style.z + 0.5, 0.0, cover) : 0.0;
    float light = 1.0 - style.w * clamp(place.y / half_size.y * 0.5 + 0.5, 0.0, 1.0);
    return vec4(vec3(light), 1.0) * cover;
}
#endif

void main() {
    result = tint;
#ifdef SHAPE
    result *= shape_color();
#endif
#ifdef GLYPH
    result *= texture(sheet, place).r;
#endif
#ifdef IMAGE
    result *= textureLod(sheet, clamp(place, limits.xy, limits.zw), level);
#endif
    result.a = max(result.a, least_alpha);
}

#endif
