// What the shaders of quads, particles and decals share. Each vertex fetches its shape from
// `records` by its own number, so there are no attributes.

uniform sampler2D records;
uniform sampler2D picture;

// x: 1 if it covers what is behind it. y: 1 if fog turns it to the fog's colour, and does not fade it.
uniform vec2 ink;

#ifdef VERTEX
vec4 record(int texel) {
    return texelFetch(records, table_place(texel), 0);
}

vec2 pixel_of(vec4 clip) {
    return (clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5) * view_size.xy;
}
#endif

// Puts a colour in the fog. Returns the light that the fog adds.
vec3 apply_fog(inout vec4 color, vec3 position) {
    float clarity = fog_clarity(position);
    color *= mix(vec4(1.0, 1.0, 1.0, clarity), vec4(vec3(clarity), 1.0), ink.y);
    return fog_color.rgb * ((1.0 - clarity) * ink.y);
}

#ifdef FRAGMENT
layout(location = 0) out vec4 result;

void write_ink(vec3 light, float alpha) {
    result = vec4(clamp(light, 0.0, 4096.0), ink.x) * clamp(alpha, 0.0, 1.0);
}

// Fades a shape out as it nears what is behind it.
float soft_edge(float softness) {
#ifdef FINE
    return clamp((scene_distance() - fragment_distance()) / max(softness, 1e-4), 0.0, 1.0);
#else
    return 1.0;
#endif
}
#endif

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif
