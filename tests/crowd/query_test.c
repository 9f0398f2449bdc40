/* Overlaps, rays and contacts against brute force, in crowds that keep changing. */
#include "scenes.h"

#define SPREAD 25.0f

/* Nearer than this to the answer changing, either answer passes. */
#define DOUBT 0.004

enum { MOST_SHAPES = 512 };

typedef struct Trial {
    EggsCrowd *crowd;
    EggsRandom random;
    EggsVec2 center;
    int found;
} Trial;

static int run_trials(int seeds, void (*check)(Trial *trial)) {
    int found = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Trial trial = {make_crowd(), eggs_random_seed((uint64_t)seed, 1)};
        trial.center = random_point(&trial.random, eggs_vec2(0, 0), seed % 2 ? 3000 : 20);
        for (int index = 0; index < 25 * seed; index++) {
            add_random_body(trial.crowd, &trial.random, trial.center, SPREAD);
        }
        for (int index = 0; index < 2 * seed; index++) {
            add_random_star(trial.crowd, &trial.random, trial.center, SPREAD);
        }
        for (int round = 0; round < 6; round++) {
            step_ticks(trial.crowd, round > 0);
            for (int change = 0; change < round % 3 * 60; change++) {
                change_at_random(trial.crowd, &trial.random, trial.center, SPREAD);
            }
            check(&trial);
        }
        found += trial.found;
        eggs_crowd_destroy(trial.crowd);
    }
    return found;
}

static EggsCrowdFilter random_filter(Trial *trial) {
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = (uint32_t)eggs_random_int(&trial->random, 1, 7);
    filter.bodies = eggs_random_chance(&trial->random, 0.8f);
    filter.sensors = eggs_random_chance(&trial->random, 0.5f);
    filter.polygons = eggs_random_chance(&trial->random, 0.8f);
    filter.ignore = eggs_crowd_body_at(trial->crowd, eggs_random_int(&trial->random, 0, 20));
    return filter;
}

static bool takes_body(const EggsCrowdFilter *filter, EggsBody handle, const EggsBodyDesc *body) {
    return (filter->mask & body->layer) && (body->sensor ? filter->sensors : filter->bodies) &&
           !eggs_body_equal(handle, filter->ignore);
}

static bool takes_polygon(const Trial *trial, const EggsCrowdFilter *filter,
                          EggsCrowdPolygon handle, EggsCrowdPolygonDesc *desc) {
    eggs_crowd_get_polygon(trial->crowd, handle, desc);
    return filter->polygons && desc->enabled && (desc->layer & filter->mask);
}

static bool same_shape(EggsCrowdShape a, EggsCrowdShape b) {
    return eggs_body_equal(a.body, b.body) && !memcmp(&a.polygon, &b.polygon, sizeof a.polygon);
}

/* Returns how often it is listed, which must be once if the gap is below 0 and never if above. */
static int expect_listed(const EggsCrowdShape *shapes, int count, EggsCrowdShape shape,
                         double gap) {
    int times = 0;
    for (int index = 0; index < count; index++) {
        times += same_shape(shapes[index], shape);
    }
    assert_in_range(times, gap < -DOUBT, gap < DOUBT);
    return times;
}

static void check_circles(Trial *trial) {
    for (int query = 0; query < 12; query++) {
        EggsCrowdFilter filter = random_filter(trial);
        EggsVec2 center = random_point(&trial->random, trial->center, SPREAD * 1.2f);
        float radius = eggs_random_float(&trial->random, 0, query ? 4 : 300);
        EggsCrowdShape shapes[MOST_SHAPES];
        int count =
            eggs_crowd_overlap_circle(trial->crowd, center, radius, &filter, shapes, MOST_SHAPES);
        int listed = 0;
        for (int place = 0; place < eggs_crowd_body_count(trial->crowd); place++) {
            EggsCrowdShape shape = {.body = eggs_crowd_body_at(trial->crowd, place)};
            EggsBodyDesc body = body_desc(trial->crowd, shape.body);
            double gap = eggs_vec2_distance(center, body.position) - radius - body.radius;
            listed += expect_listed(shapes, count, shape,
                                    takes_body(&filter, shape.body, &body) ? gap : 1);
        }
        for (int place = 0; place < eggs_crowd_polygon_count(trial->crowd); place++) {
            EggsCrowdShape shape = {.polygon = eggs_crowd_polygon_at(trial->crowd, place)};
            EggsCrowdPolygonDesc desc;
            bool taken = takes_polygon(trial, &filter, shape.polygon, &desc);
            bool inside = !desc.hollow && inside_outline(trial->crowd, shape.polygon, center);
            double gap =
                inside ? -1 : distance_to_outline(trial->crowd, shape.polygon, center) - radius;
            listed += expect_listed(shapes, count, shape, taken ? gap : 1);
        }
        assert_int_equal(listed, count);
        trial->found += count;
    }
}

TEST(circle_overlaps_match_brute_force) {
    assert_true(run_trials(12, check_circles) > 3000);
}

TEST(a_box_finds_what_it_touches) {
    EggsCrowd *crowd = make_crowd();
    add_circle(crowd, 2.3f, 2.3f, 0.5f, 1);
    add_circle(crowd, 2.4f, -0.4f, 0.5f, 1);
    add_outline(crowd, (EggsVec2[]){{-1, 2}, {2, -1}}, 2, false);
    add_outline(crowd, (EggsVec2[]){{-1, 0.9f}, {0.9f, -1}}, 2, false);
    add_box(crowd, -50, -50, 50, 50);
    add_outline(crowd, (EggsVec2[]){{-9, -9}, {19, -9}, {0, 19}}, 3, true);
    EggsCrowdShape shape;
    assert_int_equal(eggs_crowd_overlap_box(crowd, (EggsBox2){{0, 0}, {2, 2}}, NULL, &shape, 1), 3);
    assert_near(eggs_crowd_position(crowd, shape.body).y, 2.3, 1e-6);
    const EggsBox2 all = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    assert_int_equal(eggs_crowd_overlap_box(crowd, all, NULL, NULL, 0), 6);
    assert_int_equal(eggs_crowd_overlap_circle(crowd, eggs_vec2(NAN, 0), 5, NULL, NULL, 0), 0);
    assert_int_equal(eggs_crowd_overlap_circle(crowd, eggs_vec2(0, 0), NAN, NULL, NULL, 0), 0);
    eggs_crowd_destroy(crowd);
}

/* The fraction of the way at which a ray first hits anything, or 2. */
static double brute_ray(const Trial *trial, const EggsCrowdFilter *filter, EggsVec2 from,
                        EggsVec2 to) {
    const double dx = (double)to.x - from.x, dy = (double)to.y - from.y;
    double first = 2;
    for (int place = 0; place < eggs_crowd_body_count(trial->crowd); place++) {
        EggsBody handle = eggs_crowd_body_at(trial->crowd, place);
        EggsBodyDesc body = body_desc(trial->crowd, handle);
        double x = (double)from.x - body.position.x, y = (double)from.y - body.position.y;
        double a = dx * dx + dy * dy, b = x * dx + y * dy;
        double t = (-b - sqrt(b * b - a * (x * x + y * y - body.radius * body.radius))) / a;
        first = takes_body(filter, handle, &body) && t >= 0 && t <= 1 ? fmin(first, t) : first;
    }
    for (int place = 0; place < eggs_crowd_polygon_count(trial->crowd); place++) {
        EggsCrowdPolygon handle = eggs_crowd_polygon_at(trial->crowd, place);
        EggsCrowdPolygonDesc desc;
        int count = 0;
        const EggsVec2 *points = eggs_crowd_polygon_outline(trial->crowd, handle, &count);
        for (int edge = 0; edge < count && takes_polygon(trial, filter, handle, &desc); edge++) {
            EggsVec2 run = eggs_vec2_sub(points[(edge + 1) % count], points[edge]);
            double x = (double)points[edge].x - from.x, y = (double)points[edge].y - from.y;
            double t = (x * run.y - y * run.x) / (dx * run.y - dy * run.x);
            double u = (x * dy - y * dx) / (dx * run.y - dy * run.x);
            first = t >= 0 && t <= 1 && u >= 0 && u <= 1 ? fmin(first, t) : first;
        }
    }
    return first;
}

static void check_rays(Trial *trial) {
    for (int query = 0; query < 40; query++) {
        EggsCrowdFilter filter = random_filter(trial);
        EggsVec2 from = random_point(&trial->random, trial->center, query % 8 ? SPREAD : 500);
        EggsVec2 to = random_point(&trial->random, trial->center, query % 5 ? SPREAD : 500);
        to.x = query % 7 ? to.x : from.x;
        EggsCrowdHit hit;
        double expected = brute_ray(trial, &filter, from, to);
        assert_int_equal(eggs_crowd_ray(trial->crowd, from, to, &filter, &hit), expected <= 1);
        if (expected > 1) {
            continue;
        }
        trial->found++;
        assert_near(hit.distance, expected * eggs_vec2_distance(from, to), DOUBT);
        assert_near(eggs_vec2_distance(hit.point, eggs_vec2_lerp(from, to, (float)expected)), 0,
                    DOUBT);
        assert_near(eggs_vec2_length(hit.normal), 1, 1e-5);
        assert_true(eggs_vec2_dot(hit.normal, eggs_vec2_sub(to, from)) <= 0);
        if (hit.shape.body.generation) {
            EggsBodyDesc body = body_desc(trial->crowd, hit.shape.body);
            EggsVec2 surface = eggs_vec2_add_scaled(body.position, hit.normal, body.radius);
            assert_near(eggs_vec2_distance(surface, hit.point), 0, DOUBT);
            assert_true(hit.shape.user == body.user);
        } else {
            assert_near(distance_to_outline(trial->crowd, hit.shape.polygon, hit.point), 0, DOUBT);
        }
    }
}

TEST(rays_match_brute_force) {
    assert_true(run_trials(12, check_rays) > 1000);
}

TEST(a_ray_cannot_slip_through_a_corner) {
    EggsCrowd *crowd = make_crowd();
    add_box(crowd, 1, 1, 3, 3);
    add_circle(crowd, 0, 0, 0.5f, 1);
    EggsCrowdHit hit;
    assert_true(eggs_crowd_ray(crowd, eggs_vec2(0, 0), eggs_vec2(1e9f, 1e9f), NULL, &hit));
    assert_near(hit.distance, sqrt(2), 1e-4);
    assert_true(eggs_crowd_ray(crowd, eggs_vec2(2.5f, -20000), eggs_vec2(2, 9), NULL, &hit));
    assert_near(hit.distance, 20001, 0.01);
    assert_near(hit.normal.y, -1, 0);
    assert_false(eggs_crowd_ray(crowd, eggs_vec2(0, 0), eggs_vec2(0, 0), NULL, &hit));
    assert_false(eggs_crowd_ray(crowd, eggs_vec2(0, 0), eggs_vec2(NAN, 2), NULL, &hit));
    eggs_crowd_destroy(crowd);
}

/* The shapes listed with this body, on either side. */
static int partners_of(EggsContacts contacts, EggsBody body, EggsCrowdShape *shapes) {
    int count = 0;
    for (int index = 0; index < contacts.count; index++) {
        const EggsContact *contact = &contacts.items[index];
        if (eggs_body_equal(contact->a.body, body) || eggs_body_equal(contact->b.body, body)) {
            shapes[count++] = eggs_body_equal(contact->a.body, body) ? contact->b : contact->a;
        }
    }
    return count;
}

static double gap_in_step(const EggsCrowd *crowd, const EggsBody pair[2]) {
    EggsVec2 before[2];
    EggsVec2 after[2];
    eggs_crowd_positions_between(crowd, pair, 2, 0, before);
    eggs_crowd_positions(crowd, pair, 2, after);
    EggsVec2 from = eggs_vec2_sub(before[0], before[1]);
    EggsVec2 to = eggs_vec2_sub(after[0], after[1]);
    double reach = eggs_crowd_radius(crowd, pair[0]) + eggs_crowd_radius(crowd, pair[1]) + 0.01;
    double passing = distance_to_segment(eggs_vec2(0, 0), from, to) - reach;
    return fmin(eggs_vec2_length(to) - reach, fmax(passing, reach - eggs_vec2_length(from)));
}

static void check_contacts(Trial *trial) {
    const EggsCrowd *crowd = trial->crowd;
    EggsContacts contacts = eggs_crowd_contacts(trial->crowd);
    for (int first = 0; first < eggs_crowd_body_count(crowd); first++) {
        EggsBody pair[2] = {eggs_crowd_body_at(crowd, first)};
        EggsBodyDesc a = body_desc(crowd, pair[0]);
        EggsCrowdShape shapes[MOST_SHAPES];
        int count = partners_of(contacts, pair[0], shapes);
        for (int second = 0; second < first; second++) {
            pair[1] = eggs_crowd_body_at(crowd, second);
            EggsBodyDesc b = body_desc(crowd, pair[1]);
            bool wanted = (a.layer & b.mask) && (b.layer & a.mask) &&
                          ((a.report & b.layer) || (b.report & a.layer));
            trial->found += expect_listed(shapes, count, (EggsCrowdShape){.body = pair[1]},
                                          wanted ? gap_in_step(crowd, pair) : 1);
        }
        for (int place = 0; place < eggs_crowd_polygon_count(crowd); place++) {
            EggsCrowdShape shape = {.polygon = eggs_crowd_polygon_at(crowd, place)};
            EggsCrowdPolygonDesc b;
            eggs_crowd_get_polygon(crowd, shape.polygon, &b);
            bool wanted =
                b.enabled && (a.layer & b.mask) && (b.layer & a.mask) && (a.report & b.layer);
            double gap = distance_to_outline(crowd, shape.polygon, a.position) - a.radius - 0.01;
            /* A sensor may have passed through. */
            expect_listed(shapes, count, shape, wanted ? fmin(gap, a.sensor ? 0 : gap) : 1);
        }
    }
}

TEST(contacts_match_brute_force) {
    assert_true(run_trials(10, check_contacts) > 500);
}

TEST(a_contact_says_where_and_which_way) {
    EggsCrowd *crowd = make_crowd();
    EggsCrowdPolygon wall = add_box(crowd, 1, -3, 2, 3);
    EggsBody body = add_circle(crowd, 0, 1, 0.5f, 1);
    eggs_crowd_set_velocity(crowd, body, eggs_vec2(50, 0), NULL);
    step_ticks(crowd, 1);
    EggsContacts contacts = eggs_crowd_contacts(crowd);
    assert_int_equal(contacts.count, 1);
    eggs_crowd_remove(crowd, body);
    assert_int_equal(contacts.items[0].b.polygon.generation, wall.generation);
    assert_near(contacts.items[0].point.x, 1, 1e-4);
    assert_near(contacts.items[0].point.y, 1, 1e-4);
    assert_near(contacts.items[0].normal.x, -1, 1e-5);
    assert_near(contacts.items[0].depth, 0, 1e-4);
    assert_false(contacts.items[0].sensor);
    eggs_crowd_destroy(crowd);
}

TEST(a_fast_sensor_reports_what_it_flew_through) {
    EggsCrowd *crowd = make_crowd();
    add_outline(crowd, (EggsVec2[]){{3, -1}, {3, 1}}, 2, false);
    add_outline(crowd, (EggsVec2[]){{4, 0.2f}, {4, 1}}, 2, false);
    add_circle(crowd, 1.5f, 0.2f, 0.2f, 1);
    EggsBodyDesc bolt = eggs_body_defaults();
    bolt.sensor = true;
    bolt.radius = 0.1f;
    bolt.velocity.x = 300;
    eggs_crowd_add(crowd, &bolt, NULL);
    step_ticks(crowd, 1);
    EggsContacts contacts = eggs_crowd_contacts(crowd);
    assert_int_equal(contacts.count, 2);
    assert_true(contacts.items[0].sensor);
    assert_near(contacts.items[1].point.x, 3, 1e-4);
    assert_near(contacts.items[1].normal.x, -1, 1e-5);
    step_ticks(crowd, 1);
    assert_int_equal(eggs_crowd_contacts(crowd).count, 0);
    eggs_crowd_destroy(crowd);
}
