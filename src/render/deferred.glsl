// Lights the G-buffer that output.glsl wrote.
#ifdef FRAGMENT
uniform sampler2D gbuffer_color, gbuffer_specular, gbuffer_normal, gbuffer_glow;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(scene_depth, pixel, 0).r;
    if (depth == 1.0) {
        discard;
    }
    vec3 color = texelFetch(gbuffer_color, pixel, 0).rgb;
    vec4 specular = texelFetch(gbuffer_specular, pixel, 0);
    vec3 normal = normalize(texelFetch(gbuffer_normal, pixel, 0).xyz * 2.0 - 1.0);
    Surface s = Surface(world_from_view(uv, distance_from_depth(depth)), normal, color * color, 1.0,
                        specular.rgb * specular.rgb, exp2(specular.a * 10.0),
                        texelFetch(gbuffer_glow, pixel, 0).rgb);
    result = vec4(add_fog(shade(s), s.position), 1.0);
}
#endif
