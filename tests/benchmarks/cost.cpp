// A whole frame, stepping and drawing, beside two baselines. They take turns on one world, so
// they meet the same memory and the same noise, and each ratio is the median over the turns.

#include <algorithm>
#include <array>
#include <chrono>
#include <unordered_map>
#include <vector>

#include <benchmark/benchmark.h>

#include "support/worlds.hpp"

namespace {

using fixstep::detail::pose_of;

enum class Load { awake, asleep, churn, asleep_churn, no_substep, asleep_no_substep, pushed };

class Bench {
public:
    Bench(Load load, int bodies) : load_(load) {
        add_stacks(world_, bodies);
        const bool sleepy =
            load == Load::asleep || load == Load::asleep_churn || load == Load::asleep_no_substep;
        int count = 0;
        for (b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            if (body->GetType() == b2_dynamicBody) {
                body->SetSleepingAllowed(sleepy && count++ / 10 % 20 != 0);
            }
        }
        for (int i = 0; i < (sleepy ? 240 : 20); ++i) {
            plain_step(world_);
        }
        if (load == Load::churn || load == Load::asleep_churn) {
            shots_.resize(static_cast<std::size_t>(bodies / 100));
        }
        textbook_frame(substep_seconds);
        fixstep_frame(1.5 * substep_seconds);
    }

    [[nodiscard]] double frame_time() const {
        return load_ == Load::no_substep || load_ == Load::asleep_no_substep ? 0 : substep_seconds;
    }

    [[nodiscard]] double share_awake() {
        double awake = 0;
        each_body([&](const b2Body& body) { awake += body.IsAwake() ? 1 : 0; });
        return awake / world_.GetBodyCount();
    }

    void bare_frame(double elapsed) {
        push();
        if (elapsed > 0) {
            churn([](b2Body*) {});
            plain_step(world_);
        }
        each_body([](const b2Body& body) { draw(pose_of(body)); });
    }

    void textbook_frame(double elapsed) {
        push();
        waiting_ += elapsed;
        while (waiting_ >= substep_seconds) {
            waiting_ -= substep_seconds;
            churn([&](b2Body* destroyed) { previous_.erase(destroyed); });
            each_body([&](const b2Body& body) { previous_[&body] = pose_of(body); });
            plain_step(world_);
        }
        const auto alpha = static_cast<float>(waiting_ / substep_seconds);
        each_body([&](const b2Body& body) {
            const fixstep::Pose to = pose_of(body);
            const auto found = previous_.find(&body);
            const fixstep::Pose from = found == previous_.end() ? to : found->second;
            draw({{from.position.x + alpha * (to.position.x - from.position.x),
                   from.position.y + alpha * (to.position.y - from.position.y)},
                  from.angle + alpha * (to.angle - from.angle)});
        });
    }

    void fixstep_frame(double elapsed) {
        push();
        physics_.step(elapsed, [&](fixstep::Substep) { churn([](b2Body*) {}); });
        each_body([&](const b2Body& body) { draw(physics_.draw_pose(body)); });
    }

    /// The part of fixstep's frame that the textbook version has nothing like.
    void look_for_forces(double /*elapsed*/) { forces_.lift(world_); }

private:
    static void draw(const fixstep::Pose& pose) {
        float used = pose.position.x + pose.position.y + pose.angle;
        benchmark::DoNotOptimize(used);
    }

    template <class Visit>
    void each_body(Visit visit) {
        for (b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            visit(*body);
        }
    }

    void push() {
        if (load_ == Load::pushed) {
            each_body([](b2Body& body) { body.ApplyForceToCenter({0, -1}, true); });
        }
    }

    /// Replaces one body in a hundred.
    template <class OnDestroy>
    void churn(OnDestroy on_destroy) {
        float x = 0;
        for (b2Body*& shot : shots_) {
            if (shot != nullptr) {
                on_destroy(shot);
                world_.DestroyBody(shot);
            }
            shot = add_box(world_, {x += 2, -50});
        }
    }

    Load load_;
    b2World world_{{0, -10}};
    std::vector<b2Body*> shots_;
    fixstep::Stepper physics_{world_};
    fixstep::detail::ForceStore forces_{fixstep::detail::Mark::after_force};
    std::unordered_map<const b2Body*, fixstep::Pose> previous_;
    double waiting_ = substep_seconds / 2;
};

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

void cost(benchmark::State& state, Load load) {
    const auto bodies = static_cast<int>(state.range(0));
    Bench bench(load, bodies);
    const std::array frames{&Bench::bare_frame, &Bench::textbook_frame, &Bench::fixstep_frame,
                            &Bench::look_for_forces};
    const int frames_a_turn = std::max(10'000 / bodies, 1) * (bench.frame_time() > 0 ? 1 : 10);
    std::vector<double> to_bare;
    std::vector<double> textbook_to_bare;
    std::vector<double> to_textbook;
    std::vector<double> forces_to_textbook;

    while (state.KeepRunning()) {
        std::array<double, 4> times{};
        for (std::size_t turn = 0; turn < times.size(); ++turn) {
            const std::size_t who = (turn + to_bare.size()) % times.size();
            (bench.*frames.at(who))(bench.frame_time());  // untimed, to warm its own data
            const auto start = std::chrono::steady_clock::now();
            for (int i = 0; i < frames_a_turn; ++i) {
                (bench.*frames.at(who))(bench.frame_time());
            }
            const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
            times.at(who) = spent.count() / frames_a_turn;
        }
        state.SetIterationTime(times[2]);
        to_bare.push_back(times[2] / times[0]);
        textbook_to_bare.push_back(times[1] / times[0]);
        to_textbook.push_back(times[2] / times[1]);
        forces_to_textbook.push_back(times[3] / times[1]);
    }
    state.counters["fixstep/bare"] = median(to_bare);
    state.counters["textbook/bare"] = median(textbook_to_bare);
    state.counters["fixstep/textbook"] = median(to_textbook);
    state.counters["forces/textbook"] = median(forces_to_textbook);
    state.counters["awake"] = bench.share_awake();
}

void usual_sizes(benchmark::internal::Benchmark* run) {
    run->Arg(1'000)->Arg(10'000)->Iterations(120)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

}  // namespace

BENCHMARK_CAPTURE(cost, awake, Load::awake)->Apply(usual_sizes)->Arg(100'000);
BENCHMARK_CAPTURE(cost, pushed, Load::pushed)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost, asleep, Load::asleep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost, churn, Load::churn)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost, asleep_churn, Load::asleep_churn)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost, no_substep, Load::no_substep)->Apply(usual_sizes);
BENCHMARK_CAPTURE(cost, asleep_no_substep, Load::asleep_no_substep)->Apply(usual_sizes);
