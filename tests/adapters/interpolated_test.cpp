#include <fixstep/interpolated.hpp>

#include <cmath>

#include <SFML/System/Vector2.hpp>
#include <fixstep/box2d.hpp>

#include "support/catch.hpp"

using fixstep::Interpolated;

TEST_CASE("an interpolated value blends its last two substeps") {
    Interpolated<double> value(1);
    CHECK(value.at(0.3) == 1);
    value.set(2);
    value.set(6);
    CHECK(value.at(0) == 2);
    CHECK(value.at(0.25) == 3);
    CHECK(value.at(1) == 6);
    CHECK(value.current() == 6);
}

TEST_CASE("a jump isn't blended") {
    Interpolated<float> value(0);
    value.set(100);
    REQUIRE(value.at(0.5) == 50);
    value.jump(200);
    CHECK(value.at(0.5) == 200);
}

TEST_CASE("vectors and poses can be interpolated") {
    const auto halfway = [](auto from, auto to) {
        Interpolated<decltype(from)> value(from);
        value.set(to);
        return value.at(0.5);
    };
    CHECK(halfway(b2Vec2{0, 2}, b2Vec2{4, 4}).y == 3);
    CHECK(halfway(sf::Vector2f(0, 2), sf::Vector2f(4, 4)).y == 3);
    CHECK(halfway(sf::Vector2<double>(0, 2), sf::Vector2<double>(4, 4)).y == 3);
    CHECK(halfway(fixstep::Vec2{0, 2}, fixstep::Vec2{4, 4}).y == 3);
    CHECK(halfway(fixstep::Pose{{0, 2}, 1}, fixstep::Pose{{4, 4}, 9}).angle == 5);
}

TEST_CASE("a predicted value carries on by its last change") {
    fixstep::Interpolated<b2Vec2> camera({0, 0});
    camera.set({2, 4});
    CHECK(camera.predicted(0.5).y == 6);
    camera.jump({9, 9});
    CHECK(camera.predicted(0.5).x == 9);
}

TEST_CASE("a pose turns the short way") {
    fixstep::Interpolated<fixstep::Pose> pose({{}, 3.1F});
    pose.set({{}, -3.1F});
    CHECK(std::cos(pose.at(0.5).angle) == Approx(-1));
    CHECK(pose.at(1).angle == -3.1F);
}

TEST_CASE("a value with no start is zero, and its first set doesn't blend") {
    fixstep::Interpolated<sf::Vector2f> centre;
    const fixstep::Interpolated<b2Vec2> place;
    CHECK(place.at(0.5).x == 0);
    centre.set({100, 0});
    CHECK(centre.at(0.5).x == 100);
    centre.set({200, 0});
    CHECK(centre.at(0.5).x == 150);
}
