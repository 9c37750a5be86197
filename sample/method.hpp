#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/slicer.hpp>
#include <fixstep/time_factor.hpp>

#include "scenes/scene.hpp"

namespace spikes {

enum class Mode { variable, fixed, sliced, time_factor };

/// In the order of Mode.
inline constexpr std::array<std::string_view, 4> mode_names{"variable", "fixed", "sliced",
                                                            "time-factor"};

inline std::string name_of(Mode mode) {
    return std::string(mode_names.at(static_cast<std::size_t>(mode)));
}

/// How the `fixed` mode draws between substeps.
enum class Blend { none, interpolated, predicted };

/// In the order of Blend.
inline constexpr std::array<std::string_view, 3> blend_names{"none", "interpolated", "predicted"};

struct MethodSettings {
    fixstep::Settings fixed;
    fixstep::SlicerSettings sliced;
    fixstep::TimeFactorSettings time_factor;
    bool keeps_past = false;  ///< For rewind().
};

/// What one frame did. Here every step of the world counts as a substep, whatever its length.
struct Stepped {
    int substeps = 0;
    std::chrono::nanoseconds dropped{0};
};

/// A way of stepping a scene: the one thing in which the panes differ.
class Method {
public:
    /// Called once for each substep.
    using ReadSteering = std::function<Steering()>;

    Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    virtual Stepped run_frame(std::chrono::nanoseconds elapsed, const ReadSteering& input) = 0;

    /// In place of run_frame: time runs backwards.
    virtual void rewind(std::chrono::nanoseconds elapsed) = 0;

    /// Starts a substep of `input`.
    virtual void next(fixstep::Input& input) = 0;

    virtual void set_time_scale(double scale) = 0;
    virtual void queue_substep() = 0;

    /// One substep now, whatever the time. Only the fixed mode needs it, for its replay.
    virtual Stepped run_substep(const ReadSteering& /*input*/) { return {}; }

    /// With no blending, unless the method has some.
    [[nodiscard]] virtual Viewpoint viewpoint(Blend /*blend*/) const { return {}; }

    /// A few words on how it steps, with its own live figure.
    [[nodiscard]] virtual std::string status() const = 0;
};

/// The scene and the input must outlive the method, and stay at their addresses.
std::unique_ptr<Method> make_method(Mode mode, const MethodSettings& settings, Scene& scene,
                                    fixstep::Input& input);

}  // namespace spikes
