// The rules of Input's events, and of the pointer at a click.

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <string>

#include <fixstep/accumulator.hpp>
#include <fixstep/input.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

using namespace fixstep;

namespace {

constexpr int fire = 0;
constexpr int aim = 1;
constexpr Input::Id right_key{detail::Device::key, 72};
constexpr Input::Id space_key{detail::Device::key, 57};

struct Hand {
    Input input;
    Accumulator time;

    template <class Read>
    Frame frame(double elapsed, Read read) {
        return time.advance(elapsed, [&](Substep) {
            input.next(time);
            read();
        });
    }

    /// The events of the next substeps, as "+0 -0 | +0 | ".
    std::string hear(int substeps) {
        std::string heard;
        time.run_substeps(substeps, [&](Substep) {
            input.next(time);
            for (const Input::Event& event : input.events()) {
                heard += "+-*~"[static_cast<int>(event.kind())];
                heard += std::to_string(event.button().code) + ' ';
            }
            heard += "| ";
        });
        return heard;
    }

    void tap(Input::Id button) {
        input.press(button);
        input.release(button);
    }
};

}  // namespace

TEST_CASE("a click lands where it was made, and the pointer doesn't go back afterwards") {
    const int fps = GENERATE(20, 30, 144);
    Hand hand;
    hand.input.move_pointer({0, 0});
    hand.frame(2.0 / 144, [] {});
    hand.input.move_pointer({300, 0});
    hand.input.press(fire);
    float by_motion = 0;  // where the even track is
    int clicks = 0;
    for (int frame = 0; frame < 5; ++frame) {
        hand.frame(1.0 / fps, [&] {
            by_motion += hand.input.pointer_motion().x;
            if (hand.input.pressed(fire)) {
                REQUIRE(by_motion < 250);
                CHECK(hand.input.events().at(0).pointer().x == 300);
                ++clicks;
            }
            CHECK(hand.input.pointer().x == 300);
        });
    }
    CHECK(clicks == 1);
    CHECK(by_motion == Approx(300));
}

TEST_CASE("a flick that ends in a click on a 40 px body always hits it") {
    const int fps = GENERATE(60, 30);
    Random random(1);
    int hits = 0;
    int hits_by_motion = 0;
    for (int flick = 0; flick < 100; ++flick) {
        Hand hand;
        hand.input.move_pointer({0, 0});
        hand.frame(random.real(0, 1.0 / 60), [] {});
        const float target = 2000.0F * 6 / static_cast<float>(fps);
        float by_motion = 0;
        for (int frame = 1; frame <= 6; ++frame) {
            hand.input.move_pointer({target * static_cast<float>(frame) / 6, 0});
            frame == 6 ? hand.input.press(fire) : void();
            hand.frame(1.0 / fps, [&] {
                by_motion += hand.input.pointer_motion().x;
                if (hand.input.pressed(fire)) {
                    hits += std::abs(hand.input.pointer().x - target) < 20 ? 1 : 0;
                    hits_by_motion += std::abs(by_motion - target) < 20 ? 1 : 0;
                }
            });
        }
    }
    REQUIRE(hits_by_motion < 80);
    CHECK(hits == 100);
}

TEST_CASE("after a hitch the pointer has arrived") {
    const bool has_budget = GENERATE(false, true);
    Hand hand;
    std::chrono::nanoseconds now{0};
    hand.time.set_clock({[&] { return now += 1ms; }, {}});
    hand.time.set_settings({60, 8, 8, 3, 0ms, has_budget ? 3ms : 0ms});
    hand.input.move_pointer({100, 0});
    hand.frame(0.02, [] {});
    hand.input.move_pointer({600, 0});
    const Frame hitch = hand.frame(0.5, [] {});
    REQUIRE(hitch.substeps <= 8);  // of 30, so motion shared among them all would still go on
    if (has_budget) {
        hand.frame(1.0 / 60, [] {});
    }
    CHECK(hand.input.pointer().x == 600);
    hand.frame(1.0 / 60, [&] { CHECK(hand.input.pointer_motion().x == 0); });
}

TEST_CASE("an even hand reads as even while it clicks, at any rate") {
    const double hz = GENERATE(60.0, 120.0);
    Random random(1);
    Hand hand;
    hand.time.set_settings({hz, 100});
    hand.input.move_pointer({0, 0});
    double clock = 0;
    float last = 0;
    float most_by_pointer = 0;
    for (int frame = 0; frame < 200; ++frame) {
        const double elapsed = random.real(0.001, 0.06);
        hand.input.move_pointer({static_cast<float>(5 * (clock += elapsed)), 0});
        random.chance(0.5) ? hand.input.press(fire) : hand.input.release(fire);
        hand.frame(elapsed, [&] {
            REQUIRE(hand.input.pointer_motion().x * hz == near(5, 0.02));
            REQUIRE(hand.input.pointer().x >= last);
            most_by_pointer = std::max(most_by_pointer, hand.input.pointer().x - last);
            last = hand.input.pointer().x;
        });
    }
    CHECK(most_by_pointer * hz > 10);
}

TEST_CASE("two keys in one frame keep their order, which their states can't show") {
    const bool right_first = GENERATE(true, false);
    Hand hand;
    hand.input.press(right_first ? right_key : space_key);
    hand.input.press(right_first ? space_key : right_key);
    CHECK(hand.hear(1) == (right_first ? "+72 +57 | " : "+57 +72 | "));
    REQUIRE(hand.input.pressed(right_key));
    REQUIRE(hand.input.pressed(space_key));
    CHECK(hand.input.events().at(0).is_press(right_key) == right_first);
}

TEST_CASE("a second press holds back all after it, and a third takes its place") {
    Hand hand;
    hand.tap(fire);
    hand.tap(fire);
    hand.input.press(aim);
    hand.input.press(aim);  // no repeat
    hand.input.add_to_axis(9, 1);
    CHECK(hand.hear(3) == "+0 -0 | +0 -0 +1 ~9 | | ");

    hand.tap(fire);
    hand.tap(fire);
    hand.input.release(aim);
    hand.tap(fire);
    CHECK(hand.hear(3) == "+0 -0 -1 | +0 -0 | | ");
}

TEST_CASE("a click elsewhere waits a substep, but a moving tap and a key don't") {
    Hand hand;
    hand.input.move_pointer({1, 0});
    hand.input.press(fire);
    hand.input.move_pointer({2, 0});
    hand.input.release(fire);
    hand.input.press(space_key);
    hand.input.move_pointer({3, 0});
    hand.input.press(aim);
    hand.input.move_pointer({4, 0});
    CHECK(hand.hear(1) == "+0 -0 +57 | ");
    CHECK(hand.input.pointer().x == 1);
    CHECK(hand.input.events().at(1).pointer().x == 2);
    CHECK(hand.hear(1) == "+1 | ");
    CHECK(hand.input.pointer().x == 3);

    hand.input.release(space_key);
    hand.input.move_pointer({5, 0});
    hand.hear(1);
    CHECK(hand.input.pointer().x == 5);
    CHECK(hand.input.events().at(0).pointer().x == 5);
}

TEST_CASE("a game that polls the mouse may move the pointer after its press and its release") {
    Hand hand;
    hand.input.move_pointer({100, 100});
    hand.hear(1);
    hand.input.press(fire);
    hand.input.move_pointer({300, 300});
    CHECK(hand.hear(1) == "+0 | ");
    CHECK(hand.input.pointer().x == 300);

    if (GENERATE(false, true)) {
        hand.input.release(fire);
    } else {
        hand.input.release_all();
    }
    hand.input.move_pointer({400, 300});
    CHECK(hand.hear(1) == "-0 | ");
    CHECK(hand.input.pointer().x == 400);
}

TEST_CASE("a tap within one substep is down, but not held") {
    Hand hand;
    hand.tap(fire);
    hand.input.press(aim);
    hand.hear(1);
    CHECK(hand.input.down(fire));
    CHECK(!hand.input.held(fire));
    CHECK(hand.input.held(aim));
}

TEST_CASE("what is held through a pause goes on working") {
    const bool resets = GENERATE(true, false);
    Hand hand;
    hand.input.press(right_key);
    hand.input.set_axis(5, 100);
    hand.hear(1);
    resets ? hand.input.reset() : hand.input.discard_waiting();
    double metres = 0;
    for (int frame = 0; frame < 60; ++frame) {
        hand.frame(1.0 / 60, [&] {
            metres += hand.input.held(right_key) ? 5.0 / 60 : 0;
            REQUIRE(hand.input.events().empty());
        });
    }
    CHECK(metres == Approx(resets ? 0 : 5));
    CHECK(hand.input.axis(5) == (resets ? 0 : 100));
}

TEST_CASE("after a pause only the releases of what substeps saw down are left") {
    Hand hand;
    hand.input.move_pointer({0, 0});
    hand.input.press(fire);
    hand.hear(1);
    hand.input.release(fire);
    hand.tap(fire);
    hand.tap(space_key);
    hand.input.add_to_axis(9, 3);
    hand.input.press(aim);
    hand.input.move_pointer({50, 0});
    hand.input.discard_waiting();
    CHECK(hand.hear(1) == "-0 | ");
    CHECK(hand.input.held(aim));
    CHECK(!hand.input.pressed(aim));
    CHECK(hand.input.axis(9) == 0);
    CHECK(hand.input.pointer_motion().x == 0);
}

TEST_CASE("after a reset a stick and a waiting wheel read 0") {
    Hand hand;
    hand.input.set_axis(5, 100);
    hand.hear(1);
    hand.input.add_to_axis(9, 3);
    hand.input.reset();
    CHECK(hand.input.axis(5) == 0);
    hand.hear(1);
    CHECK(hand.input.axis(5) == 0);
    CHECK(hand.input.axis(9) == 0);
}

TEST_CASE("past the bound on what waits, a wheel still keeps its sum") {
    Hand hand;
    for (int turn = 0; turn < 1000; ++turn) {
        hand.input.add_to_axis(9, 1);
    }
    hand.hear(1);
    CHECK(hand.input.axis(9) == 1000);
    CHECK(hand.input.events().size() == 64);
}
