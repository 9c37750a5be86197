#include <fixstep/sfml.hpp>

#include <cmath>
#include <type_traits>

#include <SFML/System/Time.hpp>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using fixstep::sfml::Projection;
using fixstep::sfml::YAxis;

TEST_CASE("a placed shape's corner is drawn where the body's corner is") {
    const YAxis axis = GENERATE(YAxis::up, YAxis::down);
    const float sign = axis == YAxis::up ? -1 : 1;
    const Projection projection(32, axis, {400, 300});
    sf::Transformable shape;
    projection.place(shape, {{2, 3}, 0.7F});

    const b2Vec2 corner{2 + std::cos(0.7F) - std::sin(0.7F) / 2,
                        3 + std::sin(0.7F) + std::cos(0.7F) / 2};
    const sf::Vector2f drawn = shape.getTransform().transformPoint({32, sign * 16});
    CHECK(drawn.x == Approx(400 + 32 * corner.x));
    CHECK(drawn.y == Approx(300 + sign * 32 * corner.y));
}

TEST_CASE("pixels convert back to metres") {
    const Projection projection(50, YAxis::up, {400, 500});
    CHECK(projection.to_metres({500, 400}).x == 2);
    CHECK(projection.to_metres({500, 400}).y == 2);
    CHECK(projection.to_degrees(3.14159265F) == Approx(-180));
}

TEST_CASE("a bad scale throws") {
    CHECK_THROWS_WITH(Projection(GENERATE(0.0F, -1.0F, NAN)), contains("pixels_per_metre is"));
}

TEST_CASE("a stepper takes an sf::Time") {
    Crate crate;
    CHECK(crate.physics.step(sf::seconds(1.0F / 60)).substeps == 1);
    CHECK(crate.physics.step(sf::milliseconds(51)).substeps == 3);
}

static_assert(!std::is_convertible_v<fixstep::Vec2, sf::Vector2f>, "metres aren't pixels");
static_assert(!std::is_convertible_v<sf::Vector2f, fixstep::Vec2>, "pixels aren't metres");

#if FIXSTEP_BOX2D_VERSION < 30
TEST_CASE("positions pass between fixstep, Box2D and the projection as they are") {
    const fixstep::sfml::Projection view(10, fixstep::sfml::YAxis::up, {100, 200});
    b2World world({0, 0});
    b2MouseJointDef definition;
    definition.bodyA = add_box(world, {9, 9}, b2_staticBody);
    definition.bodyB = add_box(world, {1, 2});
    auto& joint = *static_cast<b2MouseJoint*>(world.CreateJoint(&definition));

    b2Vec2 position = fixstep::pose_of(*definition.bodyB).position;
    CHECK((position == b2Vec2(1, 2)));
    position = fixstep::Vec2{3, 4};
    CHECK((position == b2Vec2(3, 4)));
    CHECK((view.to_pixels(definition.bodyB->GetPosition()) == sf::Vector2f(110, 180)));
    joint.SetTarget(view.to_metres({130, 160}));
    CHECK((joint.GetTarget() == b2Vec2(3, 4)));
}
#endif

TEST_CASE("a transform takes a sprite placed at one pose to where the other would place it") {
    const fixstep::sfml::Projection view(
        32, GENERATE(fixstep::sfml::YAxis::up, fixstep::sfml::YAxis::down), {400, 300});
    const fixstep::Pose from{{1, 2}, 0.3F};
    const fixstep::Pose to{{-3, 5}, 7};
    sf::Transformable placed;
    sf::Transformable wanted;
    view.place(placed, from);
    view.place(wanted, to);
    const sf::Vector2f corner =
        (view.transform(from, to) * placed.getTransform()).transformPoint({16, -9});
    CHECK(corner.x == near(wanted.getTransform().transformPoint({16, -9}).x, 0.01));
    CHECK(corner.y == near(wanted.getTransform().transformPoint({16, -9}).y, 0.01));
}

#if FIXSTEP_BOX2D_VERSION > 30
TEST_CASE("Box2D 3's positions go to pixels and come from the pointer, in either precision") {
    World world({0, 0});
    Body body = add_box(world, {2, 3});
    const fixstep::sfml::Projection view(10);
    fixstep::Input input;
    input.move_pointer({2, 3});
    input.next(fixstep::Accumulator());
    CHECK(view.to_pixels(b2Body_GetPosition(*body)).x == 20);
    CHECK(b2Shape_TestPoint(shape_of(body), input.pointer()));
}
#endif
