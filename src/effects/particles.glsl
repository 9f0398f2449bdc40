// Each particle is an EggsParticle, moved here from its birth state. The uniforms are those of
// EggsParticleStyle.

VARYING vec4 tint;
VARYING vec3 fringe; // the colour where the picture is thinnest
VARYING vec4 place_in_picture; // z: the alpha that has dissolved; w: the softness
#ifdef FOG
VARYING vec3 haze;
#endif

#ifdef VERTEX
const int KEYS = 8;
const float TAU = 6.2831853;

uniform vec4 key_colors[KEYS];
uniform vec4 key_shapes[KEYS];
uniform vec4 forces, motion, form, sheet;
uniform float seconds_ahead;

// The exact motion under gravity and drag, with a series where the drag is too slight to divide by.
void drift(inout vec3 position, inout vec3 velocity, vec3 gravity, float time) {
    float loss = forces.w * time;
    float kept = exp(-loss);
    float coasted = time * (1.0 - loss / 2.0);
    float fallen = time * time * (0.5 - loss / 6.0);
    if (abs(loss) > 0.02) {
        coasted = (1.0 - kept) / forces.w;
        fallen = (time - coasted) / forces.w;
    }
    position += velocity * coasted + gravity * fallen;
    velocity = velocity * kept + gravity * coasted;
}

// Its colour at this fraction of its life; and what its size is multiplied by.
vec4 look_at(float wear, out float growth) {
    vec4 color = key_colors[0];
    growth = key_shapes[0].x;
    for (int i = 1; i < KEYS; i++) {
        float t = clamp((wear - key_shapes[i].y) * key_shapes[i].z, 0.0, 1.0);
        color = mix(color, key_colors[i], t);
        growth = mix(growth, key_shapes[i].x, t);
    }
    return color;
}

vec3 with_hue(vec3 color, float packed_hue, float share) {
    int bits = int(packed_hue);
    vec3 hue = linear_from_srgb(vec3(bits >> 16, bits >> 8 & 255, bits & 255) / 255.0);
    return mix(color, hue * max(color.r, max(color.g, color.b)), share);
}

// From the particle to one of its corners.
vec3 corner_offset(vec2 corner, float size, float angle, vec3 velocity, float age) {
    vec3 right = mix(eye_right.xyz, vec3(1.0, 0.0, 0.0), form.z);
    vec3 up = mix(eye_up.xyz, vec3(0.0, 0.0, -1.0), form.z);
    vec2 along = vec2(cos(angle), sin(angle));
    corner *= 0.5 * size;
    vec3 tail = vec3(0.0);
    if (motion.z > 0.0) {
        vec2 seen = vec2(dot(velocity, right), dot(velocity, up)) + vec2(1e-6, 0.0);
        along = normalize(seen);
        tail = corner.x < 0.0 ? velocity * min(motion.z, age) : tail;
    }
    return right * (corner.x * along.x - corner.y * along.y) +
           up * (corner.x * along.y + corner.y * along.x) - tail;
}

void main() {
    int first = (gl_VertexID >> 2) * 4;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec4 birth = record(first);
    vec4 flight = record(first + 1);
    vec4 shape = record(first + 2);
    vec4 extra = record(first + 3);
    float chance = shape.y, scale = shape.w;
    float age = birth.w + seconds_ahead;
    float wear = age / max(flight.w, 1e-6);

    vec3 position = birth.xyz, velocity = flight.xyz, wind = vec3(extra.z, 0.0, extra.w);
    float time = motion.w > 0.0 ? age : seconds_ahead;
    drift(position, velocity, forces.xyz * scale, time);
    float start = TAU * fract(chance * 13.0), swung = start + motion.y * age;
    vec3 sway = vec3(cos(swung) - cos(start), 0.0, sin(swung) - sin(start));
    position += wind * time + sway * (motion.x * scale);
    velocity += wind + vec3(-sin(swung), 0.0, cos(swung)) * (motion.x * motion.y * scale);

    float growth;
    tint = look_at(wear, growth);
    tint.rgb = with_hue(tint.rgb, extra.x, extra.y);
    float angle = (2.0 * fract(chance * 59.0) - 1.0) * form.w + shape.z * age;
    position += corner_offset(vec2(2.0, -2.0) * (corner - 0.5), shape.x * growth, angle, velocity, age);
    gl_Position = clip_from_world * vec4(position, 1.0);
#ifdef LIT
    // Light shines through a puff, so it shows the brighter of its two sides.
    vec3 normal = normalize(toward_eye(position) + vec3(0.0, 1.001, 0.0));
    vec2 pixel = pixel_of(gl_Position);
    Surface front = Surface(position, normal, tint.rgb, 1.0, vec3(0.0), 1.0, vec3(0.0));
    Surface back = front;
    back.normal = -normal;
    tint.rgb = max(shade_at(front, pixel), shade_at(back, pixel));
#endif
#ifdef FOG
    haze = apply_fog(tint, position);
#endif

    vec3 hue = tint.rgb / max(max(tint.r, max(tint.g, tint.b)), 1e-6);
    fringe = tint.rgb * mix(vec3(1.0), 0.6 * hue * hue, sheet.w);

    float frames = sheet.x * sheet.y;
    int frame = int(clamp((sheet.z > 0.0 ? wear : fract(chance * 7.0)) * frames, 0.0, frames - 1.0));
    vec2 cell = vec2(frame % int(sheet.x), frame / int(sheet.x));
    place_in_picture = vec4((cell + corner) / sheet.xy, form.y * wear, form.x * scale);
    if (wear < 0.0 || wear >= 1.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
#endif

#ifdef FRAGMENT
void main() {
    vec4 texel = texture(picture, place_in_picture.xy);
    float dissolved = place_in_picture.z;
    float alpha = max(texel.a - dissolved, 0.0) / max(1.0 - dissolved, 0.25);
    vec3 light = mix(fringe, tint.rgb, min(1.4 * alpha, 1.0)) * texel.rgb;
#ifdef FOG
    light += haze;
#endif
    write_ink(light, min(alpha, 1.0) * tint.a * soft_edge(place_in_picture.w));
}
#endif
