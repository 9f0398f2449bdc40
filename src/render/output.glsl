// Where a surface goes: nowhere for a shadow map, into the G-buffer, or lit into the picture.
#ifdef FRAGMENT
#if defined(TO_DEPTH)
void write_surface(Surface s) {
}
#elif defined(TO_GBUFFER)
layout(location = 0) out vec4 gbuffer_color;
layout(location = 1) out vec4 gbuffer_specular;
layout(location = 2) out vec4 gbuffer_normal;
layout(location = 3) out vec4 gbuffer_glow;

// Square roots spend the eight bits as sRGB would, for less work.
void write_surface(Surface s) {
    gbuffer_color = vec4(sqrt(max(s.color, 0.0)), 1.0);
    gbuffer_specular = vec4(sqrt(max(s.specular, 0.0)), log2(s.shininess) / 10.0);
    gbuffer_normal = vec4(s.normal * 0.5 + 0.5, 1.0);
    gbuffer_glow = vec4(min(s.glow, MOST_LIGHT), 1.0);
}
#else
layout(location = 0) out vec4 result;

void write_surface(Surface s) {
    result = vec4(add_fog(shade(s), s.position), s.alpha);
}
#endif
#endif
