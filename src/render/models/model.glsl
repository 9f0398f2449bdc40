// Every model: instanced, and skinned, morphed and mapped as its features say.

uniform vec4 material[11]; // mirrors Values in material.c
#define material_color material[0]
#define material_specular material[1] // w: shininess
#define material_glow material[2]     // w: 1 if it is unlit
#define alpha_cutoff material[3].x
#define alpha_blends material[3].y
#define material_reflection material[3].z
#define reflection_levels material[3].w
#define pose_layout material[4]
#define morph_layout material[5]
#define rim_light material[6]
#define mirror_light material[7]
#define sheet_frame material[8]
#define parameter0 material[9]
#define parameter1 material[10]

VARYING vec3 world_position;
VARYING vec3 world_normal;
VARYING vec2 uv;
VARYING vec4 vertex_color;
flat VARYING vec4 flash;
flat VARYING float opacity;
#ifdef NORMAL_MAP
VARYING vec4 world_tangent;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_tangent;
layout(location = 3) in vec2 in_uv;
layout(location = 4) in vec4 in_color;
layout(location = 5) in mat3x4 in_placement; // rows, so it multiplies from the right
layout(location = 8) in vec4 in_tint;
layout(location = 9) in vec4 in_flash;

#ifdef BONE
layout(location = 10) in uint in_pose_slot;
layout(location = 11) in uvec4 in_bones;
layout(location = 12) in vec4 in_weights;
layout(location = 13) in uvec4 in_more_bones;
layout(location = 14) in vec4 in_more_weights;
uniform sampler2D poses;
uniform sampler2D morphs;

vec4 pose_texel(int index) {
    int first = int(pose_layout.x) + int(in_pose_slot) * int(pose_layout.y);
    return texelFetch(poses, table_place(first + index), 0);
}

mat3x4 bone(uint index) {
    int first = 3 * int(index);
    return mat3x4(pose_texel(first), pose_texel(first + 1), pose_texel(first + 2));
}

mat3x4 four_bones(uvec4 bones, vec4 weights) {
    return bone(bones.x) * weights.x + bone(bones.y) * weights.y + bone(bones.z) * weights.z +
           bone(bones.w) * weights.w;
}

mat3x4 skin() {
#if defined(EIGHT_BONES)
    return four_bones(in_bones, in_weights) + four_bones(in_more_bones, in_more_weights);
#elif defined(FOUR_BONES)
    return four_bones(in_bones, in_weights);
#else
    return bone(in_bones.x);
#endif
}

void morph(inout vec3 position, inout vec3 normal) {
    int texel = int(pose_layout.z) + 2 * (gl_VertexID - int(morph_layout.z));
    for (int i = 0; i < int(morph_layout.y); i++) {
        int weight_index = int(morph_layout.x) + i;
        float weight = pose_texel(weight_index >> 2)[weight_index & 3];
        position += weight * texelFetch(morphs, table_place(texel), 0).xyz;
        normal += weight * texelFetch(morphs, table_place(texel + 1), 0).xyz;
        texel += 2 * int(morph_layout.w);
    }
}
#endif

void main() {
    vec3 position = in_position;
    vec3 normal = in_normal;
    mat3x4 matrix = in_placement;
#ifdef MORPHS
    morph(position, normal);
#endif
#ifdef BONE
    mat3x4 bones = skin();
    matrix = mat4(bones[0], bones[1], bones[2], vec4(0.0, 0.0, 0.0, 1.0)) * matrix;
#endif
    world_position = vec4(position, 1.0) * matrix;
    gl_Position = clip_from_world * vec4(world_position, 1.0);

    // Normals go by the cofactors, which keeps them square to an unevenly scaled surface.
    mat3 turn = mat3(matrix);
    mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
    float handedness = dot(turn[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    world_normal = normalize(normal * cofactors) * handedness;
#ifdef NORMAL_MAP
    world_tangent = vec4(normalize(in_tangent.xyz * turn), in_tangent.w * handedness);
#endif
    uv = in_uv;
    vertex_color = in_color * material_color * vec4(in_tint.rgb, 1.0);
    flash = in_flash;
    opacity = in_tint.a;
}
#else
uniform sampler2D color_map, normal_map, specular_map, glow_map;
uniform samplerCube reflection_map;

#ifdef CUSTOM
void surface(inout Surface s);
#endif

vec4 read_map(sampler2D map) {
#ifdef SHEET
    // Repeats within the frame, and stays half a texel clear of its neighbours.
    vec2 margin = 0.5 / vec2(textureSize(map, 0));
    vec2 within = clamp(fract(uv) * sheet_frame.zw, margin, sheet_frame.zw - margin);
    return textureGrad(map, sheet_frame.xy + within, dFdx(uv) * sheet_frame.zw,
                       dFdy(uv) * sheet_frame.zw);
#else
    return texture(map, uv);
#endif
}

vec4 read_color(sampler2D map) {
    vec4 color = read_map(map);
#ifdef RAW_MAPS
    // A cubic that follows the sRGB curve.
    color.rgb *= (0.35824 * color.rgb + 0.60746) * color.rgb + 0.03429;
#endif
    return color;
}

vec3 surface_normal() {
    vec3 normal = normalize(world_normal);
#ifdef NORMAL_MAP
    vec3 bump = read_map(normal_map).xyz * 2.0 - 1.0;
    vec3 bitangent = cross(normal, world_tangent.xyz) * world_tangent.w;
    normal = normalize(world_tangent.xyz * bump.x + bitangent * bump.y + normal * bump.z);
#endif
    return gl_FrontFacing ? normal : -normal;
}

void add_sheen(inout Surface s) {
    vec3 toward = toward_eye(s.position);
    float sideways = 1.0 - clamp(dot(s.normal, toward), 0.0, 1.0);
    // The level whose texels are about as wide as the highlight; a style's mirror is sharp.
    float blur = max(reflection_levels - 0.5 * log2(s.shininess) - 1.0, 0.0);
    blur *= 1.0 - min(mirror_light.w * 2.0, 1.0);
    vec3 ray = reflect(-toward, s.normal) * vec3(1.0, 1.0, -1.0);
    vec3 mirrored = textureLod(reflection_map, ray, blur).rgb * mirror_light.rgb;
    vec3 share = s.specular * material_reflection + mirror_light.w;
    // With nothing to mirror, it scatters that share of the light instead, so that it is not black.
    bool mirrors = reflection_levels >= 0.0;
    s.color = min(s.color * (1.0 - mirror_light.w) + (mirrors ? vec3(0.0) : 0.7 * share), 1.0);
    s.glow += mirrors ? mirrored * share : vec3(0.0);
    s.glow += rim_light.rgb * pow(max(sideways, 1e-6), rim_light.w);
}

// How much of a wall to take away so that the view's focuses show: from 0 to 1.
float focus_cover() {
    float cover = 0.0;
    int i = 0;
    do {
        vec4 focus = focuses[i];
        vec3 toward = toward_eye(focus.xyz);
        vec3 offset = world_position - focus.xyz;
        float radius = focus.w;
        float along = dot(offset, toward);
        float narrowing = 1.0 - eye.w * clamp(along / distance(eye.xyz, focus.xyz), 0.0, 0.9);
        float aside = length(offset - toward * along) / (radius * narrowing);
        // Mostly by the ground plan, so that the top of a wall behind the focus stays.
        float in_front = dot(offset, normalize(toward * vec3(1.0, 0.1, 1.0))) / radius;
        cover = max(cover, (1.0 - smoothstep(1.25, 2.5, aside)) * smoothstep(0.0, 0.4, in_front));
    } while (++i < int(fog_shape.w));
    return cover;
}

void main() {
    vec4 color = vertex_color;
    vec4 specular = material_specular;
    vec3 glow = material_glow.rgb;
#ifdef COLOR_MAP
    color *= read_color(color_map);
#endif
#ifdef SPECULAR_MAP
    vec4 gloss = read_color(specular_map);
    specular = vec4(specular.rgb * gloss.rgb, pow(specular.w, gloss.a));
#endif
#ifdef GLOW_MAP
    glow *= read_color(glow_map).rgb;
#endif
    Surface s = Surface(world_position, surface_normal(), color.rgb, color.a, specular.rgb,
                        specular.w, glow);
#ifdef CUSTOM
    surface(s);
#endif
#ifdef CUTOUT
    if (s.alpha < alpha_cutoff) {
        discard;
    }
#endif
    s.alpha = mix(1.0, s.alpha, alpha_blends) * opacity;
#if defined(FADE_OUTSIDE)
    if (focus_cover() > 0.0) {
        discard;
    }
#elif defined(FADE_INSIDE)
    float cover = focus_cover();
    if (cover <= 0.0) {
        discard;
    }
    s.alpha *= 1.0 - 0.8 * cover;
#endif
#ifdef SHEEN
    add_sheen(s);
#endif
    float lit = (1.0 - material_glow.w) * (1.0 - flash.a);
    s.glow = mix(s.glow + s.color * material_glow.w, flash.rgb, flash.a);
    s.color *= lit;
    s.specular *= lit;
    write_surface(s);
}
#endif
