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

    static Layer layer_of(bool is_static, bool is_awake) {
        if (is_static) {
            return fixed;
        }
        return is_awake ? awake : asleep;
    }

    /// For the shapes that follow: where their body began and ended the substep.
    void begin_body(Layer layer, const Pose& from, const Pose& to);

    /// A convex shape: its corners on the body, and a radius around them.
    template <class Point>
    void add_shape(const Point* points, int count, float radius) {
        draft_.at(layer_).shapes.push_back({static_cast<std::uint32_t>(count), radius});
        for (int i = 0; i < count; ++i) {
            add_point({points[i].x, points[i].y});
        }
    }

    /// Ends a substep of so many seconds.
    void finish(double seconds);

    /// Forgets the newest `count`, or all if it has fewer. Call finish() before lines() again.
    void drop_newest(std::uint64_t count);

    /// How many substeps back lines() can go.
    [[nodiscard]] std::size_t depth() const { return drawings_.empty() ? 0 : drawings_.size() - 1; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// As they were `back` substeps ago. The newest are blended by `alpha`, as the sprites are.
    [[nodiscard]] std::vector<Line> lines(std::size_t back, double alpha) const;

private:
    /// Its points are the next `count` of its layer's.
    struct Shape {
        std::uint32_t count;
        float radius;
    };

    struct Shapes {
        std::vector<Shape> shapes;
        std::vector<Vec2> points;  // in the world

        [[nodiscard]] bool equals(const Shapes& other) const;
        [[nodiscard]] std::size_t bytes() const;
    };

    /// A layer that hasn't changed is shared with the substep before.
    using Drawing = std::array<std::shared_ptr<const Shapes>, 3>;

    struct Transform {
        Vec2 position;
        Vec2 axis;  // the cosine and the sine of the angle
    };

    void add_point(Vec2 point);
    void forget(const Drawing& drawing);

    std::deque<Drawing> drawings_;
    std::array<Shapes, 3> draft_;
    std::vector<Vec2> draft_starts_;  // the awake layer's points, as the substep began
    std::vector<Vec2> starts_;
    Layer layer_ = fixed;
    Transform from_, to_;
    std::size_t bytes_ = 0;
};

}  // namespace fixstep::detail
