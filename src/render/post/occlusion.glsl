// Ambient occlusion from depth alone: measured at half size, blurred, and multiplied in.
#ifdef FRAGMENT
uniform sampler2D openness;

// The middle of a full-size pixel, so that a depth and its place belong together.
vec2 place_of(ivec2 pixel) {
    return (vec2(clamp(pixel, ivec2(0), ivec2(view_size.xy) - 1)) + 0.5) * view_size.zw;
}

#if defined(MEASURE)
uniform vec3 occlusion; // the radius, the strength and the count of samples

// In the camera's own space, with z ahead. `pixel` is whole, and held in floats because a GPU is
// slow to convert numbers.
vec3 position_of(vec2 pixel) {
    vec2 place = clamp(pixel + 0.5, vec2(0.5), view_size.xy - 0.5) * view_size.zw;
    float ahead = distance_at(place);
    return vec3((place - 0.5) * (2.0 * vec2(eye_right.w, eye_up.w)) * mix(1.0, ahead, eye.w), ahead);
}

// Along the surface toward the nearer neighbour, which is the one that is not across an edge.
vec3 surface_step(vec2 pixel, vec2 step, vec3 center) {
    vec3 forth = position_of(pixel + step) - center;
    vec3 back = center - position_of(pixel - step);
    float forth_length = dot(forth, forth);
    float back_length = dot(back, back);
    return (forth_length < back_length && forth_length > 0.0) || back_length == 0.0 ? forth : back;
}

void main() {
    ivec2 half_pixel = ivec2(gl_FragCoord.xy);
    vec2 pixel = min(gl_FragCoord.xy * 2.0 - 1.0, view_size.xy - 1.0);
    vec3 center = position_of(pixel);
    vec3 normal = normalize(cross(surface_step(pixel, vec2(0.0, 1.0), center),
                                  surface_step(pixel, vec2(1.0, 0.0), center)) -
                            vec3(0.0, 0.0, 1e-12));
    float reach = occlusion.x * 0.5 * view_size.y / (eye_up.w * mix(1.0, center.z, eye.w));
    reach = min(reach, 0.2 * view_size.y);

    // A spiral, turned in a pattern of 4 by 4 that the blur evens out exactly.
    float turn = float((half_pixel.x & 3) * 4 + ((half_pixel.y + half_pixel.x * 2) & 3)) / 16.0;
    const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
    vec2 direction = vec2(cos(turn * 6.2831853), sin(turn * 6.2831853));
    float sum = 0.0;
    float stride = reach / occlusion.z;
    float pixels = 1.5 + stride * fract(turn * 7.0);
    float radii_a_metre = 1.0 / occlusion.x;
    for (int i = 0; i < int(occlusion.z); i++) {
        vec3 offset = position_of(pixel + trunc(direction * pixels)) - center;
        float squared = dot(offset, offset) + 1e-12;
        float nearness = inversesqrt(squared);
        float rise = max(dot(offset, normal) * nearness - 0.15, 0.0);
        sum += rise * (1.0 - smoothstep(0.6, 1.6, squared * nearness * radii_a_metre));
        direction = GOLDEN_TURN * direction;
        pixels += stride;
    }
    bool solid = texelFetch(scene_depth, ivec2(pixel), 0).r < 1.0;
    float clarity = fog_clarity(world_from_view((pixel + 0.5) * view_size.zw, center.z));
    float closed = solid ? min(2.8 * sum / occlusion.z, 1.0) * clarity : 0.0;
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
