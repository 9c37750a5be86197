#include <fixstep/detail/inspector/outlines.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/detail/base/blend.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {
namespace {

/// Goes around a convex shape against the clock, with an arc at each corner if it has a radius.
void add_outline(const Vec2* points, std::size_t count, float radius, std::uint32_t colour,
                 std::vector<Line>& lines) {
    constexpr float turn = 6.2831853F;
    const auto outwards = [&](std::size_t edge) {
        const Vec2 from = points[edge % count];
        const Vec2 to = points[(edge + 1) % count];
        return std::atan2(from.x - to.x, to.y - from.y);
    };
    const std::size_t first = lines.size();
    for (std::size_t i = 0; i < count; ++i) {
        const float start = radius > 0 ? outwards(i + count - 1) : 0;
        float arc = 0;
        if (radius != 0) {
            arc = count == 1 ? turn : std::fmod(outwards(i) - start + 2 * turn, turn);
        }
        const int pieces = std::isfinite(arc) ? static_cast<int>(std::ceil(arc * 4)) : 0;
        for (int piece = 0; piece <= pieces; ++piece) {
            const float angle =
                start + arc * static_cast<float>(piece) / static_cast<float>((std::max)(pieces, 1));
            lines.push_back(
                {{points[i].x + radius * std::cos(angle), points[i].y + radius * std::sin(angle)},
                 {},
                 colour});
        }
    }
    for (std::size_t i = first; i < lines.size(); ++i) {
        lines[i].to = lines[i + 1 < lines.size() ? i + 1 : first].from;
    }
}

}  // namespace

void Outlines::begin_body(Layer layer, const Pose& from, const Pose& to) {
    layer_ = layer;
    to_ = {to.position, {std::cos(to.angle), std::sin(to.angle)}};
    from_ = {from.position,
             from.angle == to.angle ? to_.axis : Vec2{std::cos(from.angle), std::sin(from.angle)}};
}

bool Outlines::Shapes::equals(const Shapes& other) const {
    const auto is_same_shape = [](Shape a, Shape b) {
        return a.count == b.count && a.radius == b.radius;
    };
    const auto is_same_point = [](Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; };
    return std::equal(points.begin(), points.end(), other.points.begin(), other.points.end(),
                      is_same_point) &&
           std::equal(shapes.begin(), shapes.end(), other.shapes.begin(), other.shapes.end(),
                      is_same_shape);
}

std::size_t Outlines::Shapes::bytes() const {
    return shapes.size() * sizeof(Shape) + points.size() * sizeof(Vec2);
}

void Outlines::finish(double seconds) {
    drawings_.push_back(drawings_.empty() ? Drawing() : drawings_.back());
    for (const Layer layer : {fixed, asleep, awake}) {
        auto& kept = drawings_.back().at(layer);
        Shapes& draft = draft_.at(layer);
        if (!kept || !kept->equals(draft)) {
            kept = std::make_shared<const Shapes>(draft);
            bytes_ += draft.bytes();
        }
        draft.shapes.clear();
        draft.points.clear();
    }
    starts_.swap(draft_starts_);
    draft_starts_.clear();

    const double most_substeps = 10 / seconds + 0.5;
    while (depth() > 0 && (bytes_ > most_bytes || static_cast<double>(depth()) > most_substeps)) {
        forget(drawings_.front());
        drawings_.pop_front();
    }
}

void Outlines::drop_newest(std::uint64_t count) {
    for (; count > 0 && !drawings_.empty(); --count) {
        forget(drawings_.back());
        drawings_.pop_back();
    }
}

void Outlines::forget(const Drawing& drawing) {
    for (const auto& layer : drawing) {
        bytes_ -= layer.use_count() == 1 ? layer->bytes() : 0;
    }
}

std::vector<Line> Outlines::lines(std::size_t back, double alpha) const {
    assert(back <= depth());
    constexpr std::array<std::uint32_t, 3> colours{0x40FF40FF, 0x40C0FFFF, 0xFF40FFFF};
    std::vector<Line> lines;
    if (drawings_.empty()) {
        return lines;
    }
    for (const Layer layer : {fixed, asleep, awake}) {
        const Shapes& shapes = *drawings_.at(depth() - back).at(layer);
        std::vector<Vec2> points = shapes.points;
        if (layer == awake && back == 0) {
            for (std::size_t i = 0; i < points.size(); ++i) {
                points[i] = blend(starts_[i], points[i], alpha);
            }
        }
        const Vec2* next = points.data();
        for (const Shape& shape : shapes.shapes) {
            add_outline(next, shape.count, shape.radius, colours.at(layer), lines);
            next += shape.count;
        }
    }
    return lines;
}

void Outlines::add_point(Vec2 point) {
    const auto placed = [&](const Transform& at) {
        return Vec2{at.position.x + at.axis.x * point.x - at.axis.y * point.y,
                    at.position.y + at.axis.y * point.x + at.axis.x * point.y};
    };
    draft_.at(layer_).points.push_back(placed(to_));
    if (layer_ == awake) {
        draft_starts_.push_back(placed(from_));
    }
}

}  // namespace fixstep::detail
