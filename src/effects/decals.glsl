// Each decal is an EggsDecalBox. Its far faces are drawn, and each pixel looks up the solid surface
// behind it and is painted if that lies in the box.

flat VARYING vec4 center; // w: the gloss
flat VARYING vec4 right;  // the three axes, each divided by its length squared. w: the variants
flat VARYING vec3 up;
flat VARYING vec3 outward;
flat VARYING vec4 tint;

#ifdef VERTEX
void main() {
    int first = (gl_VertexID >> 3) * 5;
    vec3 corner = vec3(gl_VertexID & 1, gl_VertexID >> 1 & 1, gl_VertexID >> 2 & 1) * 2.0 - 1.0;
    vec4 x = record(first + 1), y = record(first + 2), z = record(first + 3);
    vec4 color = record(first + 4);
    center = record(first);
    right = vec4(x.xyz / dot(x.xyz, x.xyz), y.w);
    up = y.xyz / dot(y.xyz, y.xyz);
    outward = z.xyz / dot(z.xyz, z.xyz);
    tint = vec4(linear_from_srgb(max(color.rgb, 0.0)) * x.w, color.a);
#if defined(LIT) && !defined(FINE)
    vec4 clip = clip_from_world * vec4(center.xyz, 1.0);
    Surface middle = Surface(center.xyz, normalize(z.xyz), tint.rgb, 1.0, vec3(0.0), 1.0, vec3(0.0));
    tint.rgb = shade_at(middle, pixel_of(clip));
#endif
    vec3 position = center.xyz + x.xyz * corner.x + y.xyz * corner.y + z.xyz * corner.z;
    gl_Position = clip_from_world * vec4(position, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
    vec3 position = world_from_view(gl_FragCoord.xy * view_size.zw, scene_distance());
    vec3 offset = position - center.xyz;
    vec3 inside = vec3(dot(offset, right.xyz), dot(offset, up), dot(offset, outward));
    vec3 normal = normalize(outward);

    // Where neighbouring pixels show different things their slope means nothing, and is not held
    // against the decal.
    vec3 across = dFdx(position), down = dFdy(position);
    vec3 surface = cross(across, down);
    float agreement = dot(surface, normal) * inversesqrt(max(dot(surface, surface), 1e-30));
    float jump = max(abs(dot(across, outward)), abs(dot(down, outward)));
    float fit = jump > 2.0 ? 1.0 : smoothstep(0.15, 0.4, agreement);

    vec2 place = (vec2(0.5, -0.5) * inside.xy + 0.5) / right.w;
    float footprint = max(length(dFdx(place)), length(dFdy(place))) * float(textureSize(picture, 0).x);
    vec4 color = tint * textureLod(picture, place, jump > 2.0 ? 0.0 : log2(max(footprint, 1.0)));
    color.a *= fit * (1.0 - smoothstep(0.7, 1.0, abs(inside.z)));
    if (max(abs(inside.x), abs(inside.y)) > 1.0 || color.a < 0.002) {
        discard;
    }
#ifdef FINE
    vec3 specular = vec3(0.5 * center.w);
    color.rgb = shade(Surface(position, normal, color.rgb, 1.0, specular, 80.0, vec3(0.0)));
#endif
    vec3 haze = apply_fog(color, position);
    write_ink(color.rgb + haze, color.a);
}
#endif
