#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// Two points of the world, to be joined.
struct Line {
    Vec2 from, to;
    std::uint32_t colour;
};

/// The shapes of a world after each of its last substeps: ten seconds, and 64 MB at most.
class Outlines {
public:
    enum Layer : std::uint8_t { fixed, asleep, awake };
    static constexpr std::size_t most_bytes = 64'000'000;

    /// For the shapes that follow: where their body began and ended the substep.
    void begin_body(Layer layer, const Pose& from, const Pose& to);

    /// A convex shape: its corners on the body, and a radius around them.
    template <class Point>
    void add_shape(const Point* points, int count, float radius) {
        begin_shape(count, radius);
        for (int i = 0; i < count; ++i) {
            add_point({points[i].x, points[i].y});
        }
    }

    /// Ends a substep of so many seconds.
    void finish(double seconds);

    /// How many substeps back lines() can go.
    [[nodiscard]] std::size_t depth() const { return shots_.empty() ? 0 : shots_.size() - 1; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// As they were `back` substeps ago. The newest are blended by `alpha`, as the sprites are.
    [[nodiscard]] std::vector<Line> lines(std::size_t back, double alpha) const;

private:
    /// For each shape: its count of points and its radius, and then those points in the world.
    using Shapes = std::vector<Vec2>;

    struct Placing {
        Vec2 position;
        Vec2 axis;  // the cosine and the sine of the angle
    };

    void begin_shape(int count, float radius);
    void add_point(Vec2 point);

    /// A layer that hasn't changed is shared with the substep before.
    std::deque<std::array<std::shared_ptr<const Shapes>, 3>> shots_;
    std::array<Shapes, 3> draft_;
    Shapes draft_starts_;  // the awake layer, as the substep began
    Shapes starts_;
    Layer layer_ = fixed;
    Placing from_, to_;
    std::size_t bytes_ = 0;
};

}  // namespace fixstep::detail
