// Lights the G-buffer that output.glsl wrote.

// The points that show at a pixel are start + step * distance. All three are the same for the whole
// view, or linear across it, and a software renderer reads inputs far faster than uniforms.
VARYING vec3 ray_start, ray_step;
flat VARYING vec4 terms;

#ifdef VERTEX
void main() {
    vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
    ray_start = world_from_view(uv, 0.0);
    vec2 across = (uv * 2.0 - 1.0) * vec2(eye_right.w, eye_up.w) * eye.w;
    ray_step = eye_forward.xyz + eye_right.xyz * across.x + eye_up.xyz * across.y;
    terms = depth_terms;
}
#else
uniform sampler2D gbuffer_color, gbuffer_specular, gbuffer_normal, gbuffer_glow;
uniform vec4 background;
layout(location = 0) out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(scene_depth, pixel, 0).r;
#ifndef SOFTWARE
    if (depth == 1.0) {
        result = background;
        return;
    }
#endif
    float ahead = (terms.x * depth + terms.y) / (terms.z * depth + terms.w);
    vec4 color = texelFetch(gbuffer_color, pixel, 0);
    vec4 normal = texelFetch(gbuffer_normal, pixel, 0);
    Surface s = Surface(ray_start + ray_step * ahead, unpack_normal(normal), unpack_color(color), 1.0,
                        unpack_color(color.aaaa), exp2(normal.a * 10.0), vec3(0.0));
#ifdef SPECULAR
    s.specular = unpack_color(texelFetch(gbuffer_specular, pixel, 0));
#endif
#ifdef GLOW
    s.glow = unpack_glow(texelFetch(gbuffer_glow, pixel, 0));
#endif
    vec3 light = shade_toward(s, normalize(-ray_step), gl_FragCoord.xy);
    result = vec4(add_fog(light, s.position), 1.0);
}
#endif
