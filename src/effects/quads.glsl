// Lines, ribbons, billboards and ground planes: each is an EggsQuad.

VARYING vec4 tint;
VARYING vec3 place_in_picture; // z: the softness
VARYING vec3 world;
#ifdef LIT
VARYING vec3 facing;
#endif

#ifdef VERTEX
const int FIXED = 0, BAND = 1, PIXELS = 2, CAMERA = 3, UPRIGHT = 4;

const float NEAREST = 0.01;

// What sizes on the screen are divided by: 1 in an orthographic view.
float metres_ahead(vec3 position) {
    return mix(1.0, dot(position - eye.xyz, eye_forward.xyz), eye.w);
}

void main() {
    int first = (gl_VertexID >> 2) * 7;
    int end = gl_VertexID & 1;
    int edge = gl_VertexID >> 1 & 1;
    float side = 1.0 - 2.0 * float(edge);
    vec4 point = record(first + 3 * end);
    vec4 axes[2] = vec4[2](record(first + 1), record(first + 4));
    vec4 color = record(first + 3 * end + 2);
    vec4 form = record(first + 6);
    int kind = int(form.x);

    vec3 axis = end == 0 ? axes[0].xyz : axes[1].xyz;
    float pixel = 1.0;
    if (kind == PIXELS) {
        // An end behind the camera would have a negative width, so the line is cut short of it.
        vec3 other = record(first + 3 - 3 * end).xyz;
        float behind = NEAREST - metres_ahead(point.xyz);
        float span = metres_ahead(other) - metres_ahead(point.xyz);
        point.xyz = mix(point.xyz, other, clamp(behind / max(span, 1e-6), 0.0, 1.0));
        pixel = 2.0 * metres_ahead(point.xyz) * eye_up.w * view_size.w;
    }
    vec3 toward = toward_eye(point.xyz);
    if (kind == BAND || kind == PIXELS) {
        vec3 across = cross(toward, axis);
        axis = across * (pixel * length(axis) * inversesqrt(max(dot(across, across), 1e-20)));
    }
    world = point.xyz + axis * side;
    if (kind >= CAMERA) {
        vec2 corner = axes[0].xy * (2.0 * float(end) - 1.0) + axes[1].xy * side;
        vec3 up = kind == CAMERA ? eye_up.xyz : vec3(0.0, 1.0, 0.0);
        vec3 level = normalize(vec3(eye_right.x, 0.0, eye_right.z) + vec3(1e-6, 0.0, 0.0));
        world = point.xyz + (kind == CAMERA ? eye_right.xyz : level) * corner.x + up * corner.y;
    }
#ifdef LIT
    vec3 normal = cross(record(first + 3).xyz - record(first).xyz, axis);
    facing = kind == FIXED ? normal * sign(dot(normal, toward)) : toward;
#endif
    tint = vec4(linear_from_srgb(max(color.rgb, 0.0)) * form.y, color.a);
    place_in_picture = vec3(point.w, edge == 0 ? axes[0].w : axes[1].w, form.z);
    gl_Position = clip_from_world * vec4(world, 1.0);
}
#endif

#ifdef FRAGMENT
void main() {
    vec4 color = tint * texture(picture, place_in_picture.xy);
#ifdef LIT
    vec3 normal = facing * inversesqrt(max(dot(facing, facing), 1e-30));
    color.rgb = shade(Surface(world, normal, color.rgb, 1.0, vec3(0.0), 1.0, vec3(0.0)));
#endif
    vec3 haze = apply_fog(color, world);
    write_ink(color.rgb + haze, color.a * soft_edge(place_in_picture.z));
}
#endif
