// The drops of RAIN, or else the flakes, in one cube of air. Each is a triangle whose place follows
// from its number and the time. One that leaves by a face comes in by the opposite one, where the
// next cube's twin of it has just gone out.

#ifdef VERTEX
uniform vec4 cube;   // its lowest corner, and its side
uniform vec4 motion; // metres east and south for each one down, the speed, and the reach
out vec2 on_drop;
flat out vec4 color;

vec4 dice_of(uint drop) {
    uvec4 bits = (drop * 4u + uvec4(1u, 2u, 3u, 4u)) * 0x9e3779b1u;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return vec4(bits >> 8) / 16777216.0;
}

void main() {
    int corner = gl_VertexID % 3;
    vec4 dice = dice_of(uint(gl_VertexID / 3));
    float fallen = seconds * motion.z * (0.75 + 0.5 * dice.w) / cube.w;
    float height = cube.y + fract(dice.y - fallen) * cube.w;
    vec2 drift = -motion.xy * height;
#ifndef RAIN
    drift += 0.25 * sin(height * vec2(1.3, 1.7) + dice.wy * 40.0);
#endif
    vec2 place = cube.xz + fract(dice.xz + drift / cube.w) * cube.w;
    vec3 position = vec3(place.x, height, place.y);

    float apart = distance(position, eye.xyz);
    float alpha = smoothstep(1.0, 4.0, apart) * (1.0 - smoothstep(0.6 * motion.w, motion.w, apart));
    float pixel = 2.0 * eye_up.w * view_size.w * mix(1.0, apart, eye.w);
    vec3 light = ambient.rgb;
#ifdef SUN
    light += 0.6 * sun_colors[0].rgb;
#endif
    // Nothing is drawn thinner than a pixel, or it would sparkle: it is made fainter instead.
#ifdef RAIN
    vec3 backward = vec3(-motion.x, 1.0, -motion.y);
    vec3 aside = normalize(cross(backward, toward_eye(position)) + 1e-5);
    float width = max(0.012, 0.9 * pixel);
    on_drop = corner == 2 ? vec2(0.0, 0.8) : vec2(float(corner) * 1.2 - 0.6, 0.0);
    position += corner == 2 ? backward * (0.6 + 0.5 * dice.w) : aside * (sign(on_drop.x) * width);
    alpha *= 0.42 * sqrt(0.012 / width);
    light = light * vec3(0.9, 1.0, 1.15) + 0.15;
#else
    float radius = 0.018 + 0.026 * dice.w * dice.w;
    float drawn = max(radius, 1.2 * pixel);
    on_drop = corner == 2 ? vec2(0.0, 2.0) : vec2(float(corner) * 3.4641 - 1.7321, -1.0);
    position += (eye_right.xyz * on_drop.x + eye_up.xyz * on_drop.y) * drawn;
    alpha *= radius / drawn;
    light = light * 1.2 + 0.2;
#endif
    color = vec4(add_fog(light, position), 1.0) * alpha;
    gl_Position = alpha > 0.0 ? clip_from_world * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
#else
in vec2 on_drop;
flat in vec4 color;
layout(location = 0) out vec4 result;

void main() {
    result = color * clamp(1.3 - 1.3 * dot(on_drop, on_drop), 0.0, 1.0);
}
#endif
