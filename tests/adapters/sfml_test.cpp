#include <fixstep/sfml.hpp>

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

    const b2Vec2 corner = b2Mul(b2Transform({2, 3}, b2Rot(0.7F)), b2Vec2(1, 0.5F));
    const sf::Vector2f drawn = shape.getTransform().transformPoint({32, sign * 16});
    CHECK(drawn.x == Approx(400 + 32 * corner.x));
    CHECK(drawn.y == Approx(300 + sign * 32 * corner.y));
}

TEST_CASE("pixels convert back to metres") {
    const Projection projection(50, YAxis::up, {400, 500});
    CHECK(projection.to_metres({500, 400}).x == 2);
    CHECK(projection.to_metres({500, 400}).y == 2);
    CHECK(projection.to_degrees(b2_pi) == Approx(-180));
}

TEST_CASE("a bad scale throws") {
    CHECK_THROWS_WITH(Projection(GENERATE(0.0F, -1.0F, NAN)), contains("pixels_per_metre is"));
}

TEST_CASE("a stepper takes an sf::Time") {
    Crate crate;
    CHECK(crate.physics.step(sf::seconds(1.0F / 60)).substeps == 1);
    CHECK(crate.physics.step(sf::milliseconds(51)).substeps == 3);
}
