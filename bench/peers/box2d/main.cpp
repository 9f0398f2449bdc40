// The crowd benchmark in Box2D: 8 and 3 iterations, with no continuous collision and no sleeping.
// Like ours, the circles do not turn, and have friction with each other but not with the walls.
#include "crowd/workload.h"

#include <box2d/box2d.h>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <vector>

namespace {

constexpr float friction = 0.15f;
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

void add_boxes(b2World &world, const CrowdWorkload &workload) {
    for (int index = 0; index < workload.box_count; index++) {
        const EggsBox2 box = workload.boxes[index];
        b2BodyDef body;
        body.position.Set((box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2);
        b2PolygonShape shape;
        shape.SetAsBox((box.max.x - box.min.x) / 2, (box.max.y - box.min.y) / 2);
        world.CreateBody(&body)->CreateFixture(&shape, 0)->SetFriction(0);
    }
}

std::vector<b2Body *> add_circles(b2World &world, const CrowdWorkload &workload) {
    std::vector<b2Body *> bodies;
    for (int index = 0; index < workload.count; index++) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.position.Set(workload.starts[index].x, workload.starts[index].y);
        b2CircleShape shape;
        shape.m_radius = workload.radii[index];
        bodies.push_back(world.CreateBody(&body));
        bodies.back()->CreateFixture(&shape, 1)->SetFriction(friction);
    }
    return bodies;
}

EggsVec2 from_box2d(b2Vec2 vector) {
    return eggs_vec2(vector.x, vector.y);
}

double run(CrowdWorkload &workload, int ticks) {
    b2World world(b2Vec2(0, 0));
    world.SetAllowSleeping(false);
    world.SetContinuousPhysics(false);
    add_boxes(world, workload);
    const std::vector<b2Body *> bodies = add_circles(world, workload);
    const int first_timed = ticks / 2;
    std::clock_t start = 0;
    for (int tick = 0; tick < ticks; tick++) {
        if (tick == first_timed) {
            start = std::clock();
        }
        crowd_workload_aim(&workload, tick);
        int index = 0;
        for (b2Body *body : bodies) {
            const EggsVec2 velocity =
                crowd_workload_steer(&workload, index++, from_box2d(body->GetPosition()),
                                     from_box2d(body->GetLinearVelocity()));
            body->SetLinearVelocity(b2Vec2(velocity.x, velocity.y));
        }
        world.Step(EGGS_TICK_SECONDS, velocity_iterations, position_iterations);
        const int kept = tick - (ticks - CROWD_KEPT_TICKS);
        for (size_t body = 0; kept >= 0 && body < bodies.size(); body++) {
            workload.last[kept][body] = from_box2d(bodies[body]->GetPosition());
        }
    }
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC / (ticks - first_timed);
}

} // namespace

int main(int argc, char **argv) {
    if (argc == 2 && std::strcmp(argv[1], "--version") == 0) {
        std::printf("Box2D %d.%d.%d\n", b2_version.major, b2_version.minor, b2_version.revision);
        return 0;
    }
    const int count = argc == 4 ? int(std::strtol(argv[1], nullptr, 10)) : 0;
    const int ticks = argc == 4 ? int(std::strtol(argv[2], nullptr, 10)) : 0;
    if (count < 1 || ticks < CROWD_KEPT_TICKS) {
        const bool asked = argc == 2 && std::strcmp(argv[1], "--help") == 0;
        std::fputs("Usage: eggs-peer-box2d BODIES TICKS even|mixed\n", asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    CrowdWorkload workload = crowd_workload_make(count, std::strcmp(argv[3], "mixed") == 0);
    const double ms = run(workload, ticks);
    const CrowdQuality quality = crowd_workload_quality(&workload);
    std::printf("ms %f\noverlap_mean_mm %f\noverlap_max_mm %f\njitter_mm %f\nescaped %d\n", ms,
                quality.overlap_mean_mm, quality.overlap_max_mm, quality.jitter_mm,
                quality.escaped);
    crowd_workload_free(&workload);
    return 0;
}
