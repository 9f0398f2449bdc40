#include "scenes.h"

EggsCrowd *make_crowd(void) {
    EggsCrowdDesc desc = eggs_crowd_defaults();
    return eggs_crowd_create(&desc);
}

void step_ticks(EggsCrowd *crowd, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(eggs_crowd_step(crowd, EGGS_TICK_SECONDS));
    }
}

EggsBody add_circle(EggsCrowd *crowd, float x, float y, float radius, float mass) {
    EggsBodyDesc desc = eggs_body_defaults();
    desc.position = eggs_vec2(x, y);
    desc.radius = radius;
    desc.mass = mass;
    EggsError error;
    EggsBody body = eggs_crowd_add(crowd, &desc, &error);
    assert_succeeds(body.generation, &error);
    return body;
}

EggsCrowdPolygon add_outline(EggsCrowd *crowd, const EggsVec2 *points, int count, bool hollow) {
    EggsCrowdPolygonDesc desc = eggs_crowd_polygon_defaults();
    desc.points = points;
    desc.point_count = count;
    desc.hollow = hollow;
    EggsError error;
    EggsCrowdPolygon polygon = eggs_crowd_add_polygon(crowd, &desc, &error);
    assert_succeeds(polygon.generation, &error);
    return polygon;
}

EggsCrowdPolygon add_box(EggsCrowd *crowd, float left, float top, float right, float bottom) {
    const EggsVec2 corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    return add_outline(crowd, corners, 4, false);
}

EggsBodyDesc body_desc(const EggsCrowd *crowd, EggsBody body) {
    EggsBodyDesc desc;
    assert_true(eggs_crowd_get(crowd, body, &desc));
    return desc;
}

EggsVec2 random_point(EggsRandom *random, EggsVec2 center, float spread) {
    center.x += eggs_random_float(random, -spread, spread);
    center.y += eggs_random_float(random, -spread, spread);
    return center;
}

static uint32_t random_layers(EggsRandom *random) {
    return eggs_random_chance(random, 0.7f) ? 7 : (uint32_t)eggs_random_int(random, 0, 7);
}

EggsBody add_random_body(EggsCrowd *crowd, EggsRandom *random, EggsVec2 center, float spread) {
    EggsBodyDesc desc = eggs_body_defaults();
    desc.position = random_point(random, center, spread);
    float speed = eggs_random_chance(random, 0.05f) ? 200 : 4;
    desc.velocity = random_point(random, eggs_vec2(0, 0), speed);
    float most_radius = eggs_random_chance(random, 0.04f) ? 6 : 0.8f;
    desc.radius = eggs_random_float(random, 0.05f, most_radius);
    desc.mass = eggs_random_chance(random, 0.05f) ? 0 : eggs_random_float(random, 0.1f, 50);
    desc.layer = random_layers(random);
    desc.mask = random_layers(random);
    desc.report = random_layers(random);
    desc.sensor = eggs_random_chance(random, 0.1f);
    desc.user = eggs_random_bits(random);
    return eggs_crowd_add(crowd, &desc, NULL);
}

EggsCrowdPolygon add_random_star(EggsCrowd *crowd, EggsRandom *random, EggsVec2 center,
                                 float spread) {
    EggsVec2 points[12];
    EggsCrowdPolygonDesc desc = eggs_crowd_polygon_defaults();
    desc.points = points;
    desc.point_count = eggs_random_int(random, 2, EGGS_COUNT(points));
    float turn = eggs_random_chance(random, 0.5f) ? EGGS_TAU : -EGGS_TAU;
    bool huge = eggs_random_chance(random, 0.05f);
    for (int index = 0; index < desc.point_count; index++) {
        EggsVec2 direction = eggs_heading_direction(turn * (float)index / (float)desc.point_count);
        points[index] = eggs_vec2_scale(direction, eggs_random_float(random, 0.5f, huge ? 400 : 5));
    }
    desc.position = random_point(random, center, spread);
    desc.heading = eggs_random_float(random, -4, 4);
    desc.hollow = eggs_random_chance(random, huge ? 0.9f : 0.2f);
    desc.layer = random_layers(random);
    desc.mask = random_layers(random);
    return eggs_crowd_add_polygon(crowd, &desc, NULL);
}

void change_at_random(EggsCrowd *crowd, EggsRandom *random, EggsVec2 center, float spread) {
    EggsBody body =
        eggs_crowd_body_at(crowd, eggs_random_int(random, 0, eggs_crowd_body_count(crowd)));
    EggsCrowdPolygon polygon =
        eggs_crowd_polygon_at(crowd, eggs_random_int(random, 0, eggs_crowd_polygon_count(crowd)));
    EggsVec2 point = random_point(random, center, spread);
    EggsBodyDesc desc;
    switch (eggs_random_int(random, 0, 7)) {
    case 0:
        add_random_body(crowd, random, center, spread);
        break;
    case 1:
        eggs_crowd_remove(crowd, body);
        break;
    case 2:
        eggs_crowd_set_position(crowd, body, point, NULL);
        break;
    case 3:
        eggs_crowd_get(crowd, body, &desc);
        desc.radius = eggs_random_float(random, 0.05f, 3);
        eggs_crowd_set(crowd, body, &desc, NULL);
        break;
    case 4:
        add_random_star(crowd, random, center, spread);
        break;
    case 5:
        eggs_crowd_remove_polygon(crowd, polygon);
        break;
    case 6:
        eggs_crowd_move_polygon(crowd, polygon, point, point.x, NULL);
        break;
    default:
        eggs_crowd_enable_polygon(crowd, polygon, eggs_random_chance(random, 0.6f));
    }
}

double distance_to_segment(EggsVec2 point, EggsVec2 a, EggsVec2 b) {
    double x = (double)point.x - a.x, y = (double)point.y - a.y;
    double run_x = (double)b.x - a.x, run_y = (double)b.y - a.y;
    double square = run_x * run_x + run_y * run_y;
    double t = square > 0 ? fmin(fmax((x * run_x + y * run_y) / square, 0), 1) : 0;
    return hypot(x - t * run_x, y - t * run_y);
}

double distance_to_outline(const EggsCrowd *crowd, EggsCrowdPolygon polygon, EggsVec2 point) {
    int count = 0;
    const EggsVec2 *points = eggs_crowd_polygon_outline(crowd, polygon, &count);
    double least = INFINITY;
    for (int index = 0; index < count; index++) {
        least = fmin(least, distance_to_segment(point, points[index], points[(index + 1) % count]));
    }
    return least;
}

bool inside_outline(const EggsCrowd *crowd, EggsCrowdPolygon polygon, EggsVec2 point) {
    int count = 0;
    const EggsVec2 *points = eggs_crowd_polygon_outline(crowd, polygon, &count);
    double angle = 0;
    for (int index = 0; index < count; index++) {
        EggsVec2 a = eggs_vec2_sub(points[index], point);
        EggsVec2 b = eggs_vec2_sub(points[(index + 1) % count], point);
        angle += atan2((double)eggs_vec2_cross(a, b), (double)eggs_vec2_dot(a, b));
    }
    return fabs(angle) > 3;
}
