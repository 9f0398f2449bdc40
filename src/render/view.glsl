// What every shader of a 3D pass knows of the view. The block mirrors EggsViewBlock.

layout(std140) uniform View {
    mat4 clip_from_world;
    vec4 eye;         // w: 1 in perspective, 0 if orthographic
    vec4 eye_right;   // w: half the view's width, at one metre if it is in perspective
    vec4 eye_up;      // w: half its height
    vec4 eye_forward; // w: the frame's time in seconds, which wraps every hour
    vec4 view_size;   // in pixels, then its reciprocal
    vec4 depth_terms; // distance = (x * depth + y) / (z * depth + w)
    vec4 fog_color;   // w: density
    vec4 fog_shape;   // start, height, falloff; w: the count of focuses
    vec4 snow_terms;  // how much lies, and the height below which none does
    vec4 focuses[4];  // centre and radius
};

#define seconds eye_forward.w

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

// Guards work that changes nothing where the condition fails. A GPU skips it, but a software renderer
// runs both sides of a branch, and would only pay for the test.
#ifdef SOFTWARE
#define MATTERS(condition) true
#else
#define MATTERS(condition) (condition)
#endif

// Where an entry of a table (texel_table.h) lies in its texture.
const int TABLE_WIDTH = 2048;

ivec2 table_place(int index) {
    return ivec2(index & (TABLE_WIDTH - 1), index >> 11);
}

vec3 linear_from_srgb(vec3 color) {
    vec3 curve = pow((color + 0.055) / 1.055, vec3(2.4));
    return mix(curve, color / 12.92, lessThanEqual(color, vec3(0.04045)));
}

// Within 0.27 of an eight-bit step, with two square roots in place of a power.
vec3 srgb_from_linear(vec3 color) {
    color = min(color, 1.0);
    vec3 root = sqrt(color);
    vec3 curve = 0.816419 * root + 0.312930 * sqrt(root) - 0.049616 * color - 0.080118;
    return mix(curve, color * 12.92, lessThanEqual(color, vec3(0.0031308)));
}

vec3 toward_eye(vec3 position) {
    return normalize(mix(-eye_forward.xyz, eye.xyz - position, eye.w));
}

// Metres ahead of the camera, from a value of the depth buffer.
float distance_from_depth(float depth) {
    return (depth_terms.x * depth + depth_terms.y) / (depth_terms.z * depth + depth_terms.w);
}

// The point of the world that shows at `uv`, this far ahead of the camera.
vec3 world_from_view(vec2 uv, float ahead) {
    vec2 across = (uv * 2.0 - 1.0) * vec2(eye_right.w, eye_up.w) * mix(1.0, ahead, eye.w);
    return eye.xyz + eye_forward.xyz * ahead + eye_right.xyz * across.x + eye_up.xyz * across.y;
}

// The share of the light from `position` that gets through the fog.
float fog_clarity(vec3 position) {
#ifdef FOG
    float whole = distance(position, eye.xyz);
    float through = max(whole - fog_shape.x, 0.0);
    // The mean of an exponential density along the foggy part of the ray.
    float near_height = mix(position.y, eye.y, through / max(whole, 1e-6));
    float low = fog_shape.z * (min(near_height, position.y) - fog_shape.y);
    float rise = max(fog_shape.z * abs(near_height - position.y), 1e-3);
    float mean = exp(min(-low, 20.0)) * (1.0 - exp(-rise)) / rise;
    return exp(-fog_color.w * through * mean);
#else
    return 1.0;
#endif
}

vec3 add_fog(vec3 color, vec3 position) {
#ifdef FOG
    return mix(fog_color.rgb, color, fog_clarity(position));
#else
    return color;
#endif
}

#ifdef FRAGMENT
uniform sampler2D scene_depth;

// Metres ahead of the camera: of the solid scene at this pixel, and of this fragment.
float scene_distance() {
    return distance_from_depth(texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r);
}

float fragment_distance() {
    return distance_from_depth(gl_FragCoord.z);
}
#endif
