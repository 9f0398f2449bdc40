// A surface shader: glowing cracks that drift. parameter0 is their colour, in linear light.
void surface(inout Surface s) {
    vec3 place = s.position * 9.0;
    place += 0.9 * sin(place.yzx * 1.3 + seconds);
    float crack = 1.0 - smoothstep(0.0, 0.4, abs(dot(sin(place), cos(place.zxy))));
    s.color *= 0.03;
    s.glow += parameter0.rgb * crack * crack;
}
