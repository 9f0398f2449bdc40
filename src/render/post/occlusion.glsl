// Ambient occlusion from depth alone: measured at half size, blurred, and multiplied in.
#ifdef FRAGMENT
uniform sampler2D openness;

// The middle of a full-size pixel, so that a depth and its place belong together.
vec2 place_of(ivec2 pixel) {
    return (vec2(clamp(pixel, ivec2(0), ivec2(view_size.xy) - 1)) + 0.5) * view_size.zw;
}

#if defined(MEASURE)
uniform vec3 occlusion; // the radius, the strength and the count of samples

vec3 position_of(ivec2 pixel) {
    vec2 place = place_of(pixel);
    return world_from_view(place, distance_at(place));
}

// Along the surface toward the nearer neighbour, which is the one that is not across an edge.
vec3 surface_step(ivec2 pixel, ivec2 step, vec3 center) {
    vec3 forth = position_of(pixel + step) - center;
    vec3 back = center - position_of(pixel - step);
    float forth_length = dot(forth, forth);
    float back_length = dot(back, back);
    return (forth_length < back_length && forth_length > 0.0) || back_length == 0.0 ? forth : back;
}

void main() {
    ivec2 half_pixel = ivec2(gl_FragCoord.xy);
    ivec2 pixel = min(half_pixel * 2, ivec2(view_size.xy) - 1);
    vec3 center = position_of(pixel);
    vec3 normal = normalize(cross(surface_step(pixel, ivec2(1, 0), center),
                                  surface_step(pixel, ivec2(0, 1), center)) +
                            toward_eye(center) * 1e-12);
    float ahead = dot(center - eye.xyz, eye_forward.xyz);
    float reach = occlusion.x * 0.5 * view_size.y / (eye_up.w * mix(1.0, ahead, eye.w));
    reach = min(reach, 0.2 * view_size.y);

    // A spiral, turned in a pattern of 4 by 4 that the blur evens out exactly.
    float turn = float((half_pixel.x & 3) * 4 + ((half_pixel.y + half_pixel.x * 2) & 3)) / 16.0;
    const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
    vec2 direction = vec2(cos(turn * 6.2831853), sin(turn * 6.2831853));
    float sum = 0.0;
    for (float i = 0.0; i < occlusion.z; i++) {
        float pixels = 1.5 + reach * (i + fract(turn * 7.0)) / occlusion.z;
        vec3 offset = position_of(pixel + ivec2(direction * pixels)) - center;
        float away = length(offset) + 1e-6;
        float rise = max(dot(offset, normal) / away - 0.15, 0.0);
        sum += rise * (1.0 - smoothstep(0.6, 1.6, away / occlusion.x));
        direction = GOLDEN_TURN * direction;
    }
    bool solid = texelFetch(scene_depth, pixel, 0).r < 1.0;
    float closed = solid ? min(2.8 * sum / occlusion.z, 1.0) * fog_clarity(center) : 0.0;
    result = vec4(1.0 - occlusion.y * closed);
}
#elif defined(BLUR)
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float ahead = distance_at(place_of(pixel * 2));
    // How far depth may differ on one surface: some pixels' width.
    float slack = 40.0 * eye_up.w * mix(1.0, ahead, eye.w) * view_size.w;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        ivec2 at = clamp(pixel + ivec2(i & 3, i >> 2) - 2, ivec2(0), textureSize(openness, 0) - 1);
        float weight = 1.0 - smoothstep(slack, 2.0 * slack, abs(distance_at(place_of(at * 2)) - ahead));
        sum += vec2(texelFetch(openness, at, 0).r, 1.0) * weight;
    }
    result = vec4(sum.x / sum.y);
}
#else
void main() {
    // The measurements sit on even pixels, and the blur leans half a texel the other way.
    vec2 place = (gl_FragCoord.xy * 0.5 + 0.75) / vec2(textureSize(openness, 0));
    result = vec4(vec3(textureLod(openness, place, 0.0).r), 1.0);
}
#endif
#endif
