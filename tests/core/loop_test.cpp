#include <fixstep/accumulator.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/rider.hpp>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "support/catch.hpp"

namespace {

/// Writes a letter for each call.
struct Diarist : fixstep::detail::Rider {
    using Loop = fixstep::detail::Loop;

    void set_pace(fixstep::detail::Pace& pace) const override { pace = wanted; }
    void prepare_substep(Loop& /*loop*/) override { calls += 'p'; }
    void begin_substep(Loop& loop) override { calls += loop.is_retry() ? 'B' : 'b'; }
    void end_substep(Loop& /*loop*/) override { calls += 'e'; }
    void after_substep(Loop& /*loop*/) override { calls += 'a'; }
    void follow_reset(Loop& /*loop*/) override { calls += '0'; }

    fixstep::detail::Pace wanted;
    std::string calls;
};

}  // namespace

TEST_CASE("a rider is told of each substep in order, of a second try, and of a reset") {
    fixstep::Accumulator time;
    const auto rider = std::make_shared<Diarist>();
    loop_of(time)->add(rider);
    loop_of(time)->add(rider);

    CHECK_THROWS(time.run_substeps(1, [](fixstep::Substep) { throw std::runtime_error("once"); }));
    time.run_substeps(2, [&](fixstep::Substep) { rider->calls += '*'; });
    time.reset();

    CHECK(rider->calls == "pbpB*eapb*eap0");
}

TEST_CASE("a rider sets the pace while it lives, and run_substeps ignores it") {
    fixstep::Accumulator time;
    auto rider = std::make_shared<Diarist>();
    loop_of(time)->add(rider);
    const auto substeps_in_a_frame = [&] {
        return time.advance(1.0 / 60, [](fixstep::Substep) {}).substeps;
    };

    rider->wanted = {3, std::nullopt};
    CHECK(substeps_in_a_frame() == 3);
    rider->wanted = {1, 0};
    CHECK(substeps_in_a_frame() == 0);
    CHECK(time.run_substeps(2).substeps == 2);
    rider.reset();
    CHECK(substeps_in_a_frame() == 1);
}

TEST_CASE("a copy of an accumulator goes its own way") {
    fixstep::Accumulator time;
    time.run_substeps(3);
    fixstep::Accumulator copy = time;
    copy.run_substeps(2);
    CHECK(time.totals().substeps == 3);
    time = copy;
    CHECK(time.totals().substeps == 5);
}
