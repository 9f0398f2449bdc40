// The G-buffer's four layers. Each has four plain bytes, which every driver handles quickly.

// Square roots spend the eight bits as sRGB would, for less work.
vec4 pack_color(vec4 color) {
    return sqrt(max(color, 0.0));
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

// A place on that octahedron, as two numbers of 12 bits, whose low parts share the third byte.
vec3 pack_normal(vec3 normal) {
    normal /= dot(abs(normal), vec3(1.0));
    vec2 steps = floor(fold(normal.xz, max(-normal.y, 0.0)) * 2040.0 + 2040.5) / 16.0;
    return vec3(floor(steps), dot(fract(steps), vec2(256.0, 16.0))) / 255.0;
}

vec3 unpack_normal(vec4 bytes) {
    float low = floor(bytes.z * 255.0 + 0.5) / 16.0;
    vec2 place = bytes.xy * 2.0 + vec2(floor(low) / 16.0, fract(low)) / 127.5 - 1.0;
    float up = 1.0 - abs(place.x) - abs(place.y);
    place = fold(place, min(up, 0.0));
    return normalize(vec3(place.x, up, place.y));
}
