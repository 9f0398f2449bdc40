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

void write_surface(Surface s) {
    gbuffer_color = pack_color(s.color, 1.0);
    gbuffer_specular = pack_color(s.specular, log2(s.shininess) / 10.0);
    gbuffer_normal = pack_normal(s.normal);
    gbuffer_glow = pack_glow(s.glow);
}
#else
layout(location = 0) out vec4 result;

void write_surface(Surface s) {
    result = vec4(add_fog(shade(s), s.position), s.alpha);
}
#endif
#endif
