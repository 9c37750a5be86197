#include "method.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <fixstep/box2d.hpp>

#include "format.hpp"
#include "past.hpp"

namespace spikes {
namespace {

using std::chrono::nanoseconds;
using Seconds = std::chrono::duration<double>;

class Fixed : public Method {
public:
    Fixed(const MethodSettings& settings, Scene& scene, fixstep::Input& input)
        : scene_(&scene), physics_(scene.world().get(), settings.fixed) {
        if (settings.keeps_past) {
            past_.emplace(physics_, scene, input);
        }
    }

    void rewind(nanoseconds elapsed) override { past_.value().rewind(elapsed); }

    Stepped run_frame(nanoseconds elapsed, const ReadSteering& input) override {
        const fixstep::Frame frame = physics_.update(elapsed, [&](fixstep::Substep substep) {
            const Steering steering = input();
            scene_->before(substep.dt, steering);
            physics_.step_world();
            scene_->after(substep.dt);
            return steering.is_last ? fixstep::Flow::stop : fixstep::Flow::proceed;
        });
        return {frame.substeps, frame.dropped};
    }

    Stepped run_substep(const ReadSteering& input) override {
        const auto before = [&](fixstep::Substep substep) { scene_->before(substep.dt, input()); };
        const auto after = [&](fixstep::Substep substep) { scene_->after(substep.dt); };
        return {physics_.run_substeps(1, before, after).substeps};
    }

    void next(fixstep::Input& input) override { input.next(physics_); }
    void set_time_scale(double scale) override { physics_.set_time_scale(scale); }
    void queue_substep() override { physics_.queue_substep(); }

    [[nodiscard]] Viewpoint viewpoint(Blend blend) const override {
        const bool predicts = blend == Blend::predicted;
        const auto pose_of = [this, predicts](Body body) {
            return predicts ? physics_.predicted_pose(body.get()) : physics_.draw_pose(body.get());
        };
        return blend == Blend::none ? Viewpoint() : Viewpoint{pose_of, physics_.alpha(), predicts};
    }

    [[nodiscard]] std::string status() const override {
        return "fixstep::Stepper at " + number_text(physics_.settings().substep_hz) + " Hz";
    }

private:
    Scene* scene_;
    fixstep::Stepper physics_;
    std::optional<FixedPast> past_;
};

/// The methods that step the world themselves, and so need their own pause and slow motion.
class Direct : public Method {
public:
    Direct(const MethodSettings& settings, Scene& scene)
        : scene_(&scene), settings_(settings.fixed) {
        if (settings.keeps_past) {
            past_.emplace(scene);
        }
    }

    void rewind(nanoseconds elapsed) final {
        past_.value().rewind(std::chrono::round<nanoseconds>(elapsed * (scale_ > 0 ? scale_ : 1)));
    }

    Stepped run_frame(nanoseconds elapsed, const ReadSteering& input) final {
        Stepped stepped;
        const Step step = [&](float dt) {
            ++stepped.substeps;
            scene_->before(dt, input());
            scene_->world().step(dt, settings_);
            return scene_->after(dt);
        };
        for (; queued_ > 0; --queued_) {
            step(static_cast<float>(1 / settings_.substep_hz));
        }
        if (const auto scaled = std::chrono::round<nanoseconds>(elapsed * scale_);
            scaled.count() > 0) {
            stepped.dropped = cut(scaled, step);
        }
        if (past_) {
            past_->save();
        }
        return stepped;
    }

    /// No time waits in these methods, so an accumulator with none stands in.
    void next(fixstep::Input& input) final { input.next(no_time_); }

    void set_time_scale(double scale) final { scale_ = scale; }
    void queue_substep() final { queued_ += scale_ == 0 ? 1 : 0; }

protected:
    /// Steps by so many seconds. True if the game's own collision test hit something.
    using Step = std::function<bool(float)>;

private:
    /// Steps through a frame, and returns the time that it dropped.
    virtual nanoseconds cut(nanoseconds elapsed, const Step& step) = 0;

    Scene* scene_;
    fixstep::Settings settings_;
    fixstep::Accumulator no_time_;
    std::optional<DirectPast> past_;
    double scale_ = 1;
    int queued_ = 0;
};

class Variable : public Direct {
public:
    using Direct::Direct;

    [[nodiscard]] std::string status() const override { return plain_step_name; }

private:
    nanoseconds cut(nanoseconds elapsed, const Step& step) override {
        step(std::chrono::duration<float>(elapsed).count());
        return {};
    }
};

class Sliced : public Direct {
public:
    Sliced(const MethodSettings& settings, Scene& scene)
        : Direct(settings, scene), slicer_(settings.sliced) {}

    [[nodiscard]] std::string status() const override {
        return "fixstep::Slicer, frames skipped: " + std::to_string(skipped_);
    }

private:
    nanoseconds cut(nanoseconds elapsed, const Step& step) override {
        const fixstep::SlicedFrame frame = slicer_.advance(elapsed, [&](float dt) {
            return step(dt) ? fixstep::Flow::stop : fixstep::Flow::proceed;
        });
        skipped_ += frame.frames_skipped;
        return frame.dropped;
    }

    fixstep::Slicer slicer_;
    std::int64_t skipped_ = 0;
};

class Factored : public Direct {
public:
    Factored(const MethodSettings& settings, Scene& scene)
        : Direct(settings, scene), settings_(settings.time_factor), factor_(settings_) {}

    [[nodiscard]] std::string status() const override {
        return "fixstep::TimeFactor, now " + fixed_text(factor_.value(), 2);
    }

private:
    nanoseconds cut(nanoseconds elapsed, const Step& step) override {
        step(static_cast<float>(factor_.update(elapsed) * Seconds(settings_.target).count()));
        const bool given_up = elapsed >= settings_.limit && elapsed > settings_.target;
        return given_up ? elapsed - settings_.target : nanoseconds(0);
    }

    fixstep::TimeFactorSettings settings_;
    fixstep::TimeFactor factor_;
};

}  // namespace

std::unique_ptr<Method> make_method(Mode mode, const MethodSettings& settings, Scene& scene,
                                    fixstep::Input& input) {
    switch (mode) {
        case Mode::variable:
            return std::make_unique<Variable>(settings, scene);
        case Mode::sliced:
            return std::make_unique<Sliced>(settings, scene);
        case Mode::time_factor:
            return std::make_unique<Factored>(settings, scene);
        case Mode::fixed:
            break;
    }
    return std::make_unique<Fixed>(settings, scene, input);
}

}  // namespace spikes
