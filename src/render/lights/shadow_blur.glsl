// Turns a shadow map into exp(exponent * distance), which can be blurred like any picture.
#ifdef FRAGMENT
uniform sampler2DArray depths;
uniform vec3 blur; // the layer, 1 in perspective, and texels between taps

// shadows.glsl has the same two numbers.
const float SHADOW_EXPONENT = 80.0;
const float LAMP_NEAR_SHARE = 0.01;

void main() {
    float sum = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 at = uv + vec2(i % 3 - 1, i / 3 - 1) * blur.z * view_size.zw;
        float depth = textureLod(depths, vec3(at, blur.x), 0.0).r;
        depth = mix(depth, LAMP_NEAR_SHARE / (1.0 - depth * (1.0 - LAMP_NEAR_SHARE)), blur.y);
        sum += exp(SHADOW_EXPONENT * depth);
    }
    result = vec4(sum / 9.0);
}
#endif
