#include <fixstep/latch.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

TEST_CASE("a tap is down for one whole substep") {
    fixstep::Latch latch;
    latch.press();
    latch.release();
    const auto first = latch.take();
    const auto second = latch.take();
    const auto third = latch.take();
    CHECK(first.pressed);
    CHECK(first.down);
    CHECK(!first.released);
    CHECK(second.released);
    CHECK(!second.down);
    CHECK(!second.pressed);
    CHECK(!third.pressed);
    CHECK(!third.down);
    CHECK(!third.released);
}

TEST_CASE("a held key's repeats are one press") {
    fixstep::Latch latch;
    latch.press();
    latch.press();
    CHECK(latch.take().pressed);
    latch.press();
    const auto held = latch.take();
    CHECK(held.down);
    CHECK(!held.pressed);
}

TEST_CASE("every press and release reaches exactly one substep") {
    Random random(GENERATE(range(0, 5)));
    fixstep::Latch latch;
    int taps = 0;
    int pressed = 0;
    int released = 0;
    for (int i = 0; i < 3000; ++i) {
        if (i < 1000 && random.chance(0.4)) {
            latch.press();
            latch.release();
            ++taps;
        } else {
            const auto state = latch.take();
            pressed += state.pressed ? 1 : 0;
            released += state.released ? 1 : 0;
        }
    }
    CHECK(pressed == taps);
    CHECK(released == taps);
}

TEST_CASE("clear forgets unseen taps, and keeps a key that is still down") {
    fixstep::Latch latch;
    latch.press();
    latch.release();
    latch.press();
    latch.clear();
    const auto state = latch.take();
    CHECK(state.down);
    CHECK(!state.pressed);
    latch.release();
    CHECK(latch.take().released);
}
