// A sheet of water, blended over the bed by how far the eye looks through it.

#ifdef VERTEX
uniform vec4 corners;
uniform float level;
out vec3 world_position;

void main() {
    vec2 place = mix(corners.xy, corners.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    world_position = vec3(place.x, level, place.y);
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}
#else
uniform sampler2D ripples;
uniform samplerCube sky;
uniform vec3 sky_tint;
uniform vec4 deep;    // w: 1 / clarity
uniform vec4 shallow; // w: 1 / the foam's depth
uniform vec4 ripple;  // repeats a metre, how far they have slid, their strength; the reflection
uniform float rain;
in vec3 world_position;
layout(location = 0) out vec4 result;

// One drop after another falls in each square.
vec2 rain_rings(vec2 place) {
    vec2 square = floor(place);
    vec3 dice = fract(sin(mod(square, 64.0) * mat3x2(12.9, 78.2, 39.3, 11.1, 73.1, 52.7)) * 437.5);
    vec2 offset = place - square - 0.35 - 0.3 * dice.xy;
    float age = fract(seconds * 1.3 + dice.z);
    float apart = length(offset) + 1e-4;
    float front = clamp((apart - 0.3 * age) * 16.0, -1.0, 1.0);
    return offset / apart * (front * (1.0 - front * front) * (1.0 - age));
}

void main() {
    vec2 place = world_position.xz * ripple.x;
    vec2 first = texture(ripples, place + ripple.y * vec2(0.8, 0.3)).xy * 2.0 - 1.0;
    vec2 second = texture(ripples, place.yx * 0.63 - ripple.y * vec2(0.4, 0.5)).yx * 2.0 - 1.0;
    vec2 slope = (first + second) * vec2(0.17, -0.17) * ripple.z;
#ifdef FINE
    slope += (rain_rings(world_position.xz * 1.1) + rain_rings(world_position.xz * 0.83 + 7.5)) * rain;
#endif
    vec3 normal = normalize(vec3(slope.x, 1.0, slope.y));
    vec3 toward = toward_eye(world_position);
    float through = max(scene_distance() - fragment_distance(), 0.0) / -dot(toward, eye_forward.xyz);
    float depth = through * abs(toward.y);

    float murk = 1.0 - exp(-0.5 * (through + depth) * deep.w);
    vec3 color = mix(shallow.rgb, deep.rgb, murk * murk) * (1.0 + 0.9 * (slope.x + slope.y));
    // Where the two sets of ripples cancel, they gather light into a net over the shallows.
    float net = clamp(1.0 - abs(first.x + second.y) * 7.0, 0.0, 1.0);
    color += shallow.rgb * (net * net * (1.1 - murk) * 1.2 * ripple.z);
    murk = sqrt(murk);

    // Lace where it is shallow: bands that run ashore, torn by the ripples.
    float inshore = 1.0 - depth * shallow.w + 0.3 * (first.x - second.y);
    float bands = abs(fract(inshore * 1.4 - seconds * 0.2) * 2.0 - 1.0);
#ifdef FINE
    vec2 froth = texture(ripples, place * 2.3 + 0.04 * first).xy * 2.0 - 1.0;
#else
    vec2 froth = vec2(first.y, second.x);
#endif
    float holes = min(abs(froth.x), abs(froth.y)) * min(ripple.z, 1.0);
    float foam = clamp((inshore * (0.55 + 0.6 * bands) - 0.1 - 1.8 * holes) * 2.2, 0.0, 0.85);
    foam *= step(shallow.w, 1e5);

    float grazing = 1.0 - clamp(dot(normal, toward), 0.0, 1.0);
    float squared = grazing * grazing;
    float fresnel = mix(ripple.w, 1.0, squared * squared * grazing) * (1.0 - foam);
    vec3 ray = reflect(-toward, normalize(normal + vec3(0.0, 1.5, 0.0)));
    vec3 mirrored = textureLod(sky, vec3(ray.x, abs(ray.y), -ray.z), 2.0).rgb * sky_tint;

    float body = mix(murk, 1.0, foam) * (1.0 - fresnel);
    color = mix(color * murk, vec3(0.9), foam) * (1.0 - fresnel);
    vec3 lit = shade(Surface(world_position, normal, color, 1.0, vec3(1.5 * (1.0 - foam)), 600.0,
                             mirrored * fresnel));
    float alpha = body + fresnel;
    float shore = clamp(depth * 25.0, 0.0, 1.0);
    result = vec4(mix(fog_color.rgb * alpha, lit, fog_clarity(world_position)), alpha) * shore;
}
#endif
