// The G-buffer's four layers. Each has four plain bytes, which every driver handles quickly.

// Square roots spend the eight bits as sRGB would, for less work.
vec4 pack_color(vec3 color, float beside) {
    return vec4(sqrt(max(color, 0.0)), beside);
}

vec3 unpack_color(vec4 bytes) {
    return bytes.rgb * bytes.rgb;
}

// The same, over a whole number from 1 to 255 that makes it fit.
vec4 pack_glow(vec3 glow) {
    vec3 root = sqrt(max(glow, 0.0));
    float divisor = clamp(ceil(max(root.r, max(root.g, root.b))), 1.0, 255.0);
    return vec4(root / divisor, divisor / 255.0);
}

vec3 unpack_glow(vec4 bytes) {
    return unpack_color(bytes * (bytes.a * 255.0));
}

// Folds the lower half of an octahedron out over the corners of the upper, and back again.
vec2 fold(vec2 place, float below) {
    return place + mix(vec2(-below), vec2(below), greaterThanEqual(place, vec2(0.0)));
}

// A place on that octahedron, as two numbers of 16 bits.
vec4 pack_normal(vec3 normal) {
    normal /= dot(abs(normal), vec3(1.0));
    vec2 steps = (fold(normal.xz, max(-normal.y, 0.0)) * 0.5 + 0.5) * 255.0;
    return vec4(floor(steps) / 255.0, fract(steps));
}

vec3 unpack_normal(vec4 bytes) {
    vec2 place = (bytes.xy + bytes.zw / 255.0) * 2.0 - 1.0;
    float up = 1.0 - abs(place.x) - abs(place.y);
    place = fold(place, min(up, 0.0));
    return normalize(vec3(place.x, up, place.y));
}
