#include <fixstep/inspector/detail/outlines.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/detail/blend.hpp>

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
        const float arc = radius == 0  ? 0
                          : count == 1 ? turn
                                       : std::fmod(outwards(i) - start + 2 * turn, turn);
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

void Outlines::finish(double seconds) {
    shots_.push_back(shots_.empty() ? decltype(shots_)::value_type() : shots_.back());
    const auto is_same = [](Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; };
    for (const Layer layer : {fixed, asleep, awake}) {
        auto& kept = shots_.back().at(layer);
        Shapes& draft = draft_.at(layer);
        if (!kept || !std::equal(draft.begin(), draft.end(), kept->begin(), kept->end(), is_same)) {
            kept = std::make_shared<const Shapes>(draft);
            bytes_ += draft.size() * sizeof(Vec2);
        }
        draft.clear();
    }
    starts_.swap(draft_starts_);
    draft_starts_.clear();

    while (depth() > 0 &&
           (bytes_ > most_bytes || static_cast<double>(depth()) > 10 / seconds + 0.5)) {
        for (const auto& layer : shots_.front()) {
            bytes_ -= layer.use_count() == 1 ? layer->size() * sizeof(Vec2) : 0;
        }
        shots_.pop_front();
    }
}

std::vector<Line> Outlines::lines(std::size_t back, double alpha) const {
    constexpr std::array<std::uint32_t, 3> colours{0x40FF40FF, 0x40C0FFFF, 0xFF40FFFF};
    std::vector<Line> lines;
    for (std::size_t layer = 0; layer < colours.size() && !shots_.empty(); ++layer) {
        Shapes shapes = *shots_.at(depth() - back).at(layer);
        for (std::size_t i = 0; layer == awake && back == 0 && i < shapes.size(); ++i) {
            shapes[i] = blend(starts_[i], shapes[i], alpha);
        }
        for (std::size_t i = 0; i < shapes.size();) {
            const auto count = static_cast<std::size_t>(shapes[i].x);
            add_outline(shapes.data() + i + 1, count, shapes[i].y, colours.at(layer), lines);
            i += count + 1;
        }
    }
    return lines;
}

void Outlines::begin_shape(int count, float radius) {
    draft_.at(layer_).push_back({static_cast<float>(count), radius});
    if (layer_ == awake) {
        draft_starts_.push_back(draft_[awake].back());
    }
}

void Outlines::add_point(Vec2 point) {
    const auto placed = [&](const Placing& at) {
        return Vec2{at.position.x + at.axis.x * point.x - at.axis.y * point.y,
                    at.position.y + at.axis.y * point.x + at.axis.x * point.y};
    };
    draft_.at(layer_).push_back(placed(to_));
    if (layer_ == awake) {
        draft_starts_.push_back(placed(from_));
    }
}

}  // namespace fixstep::detail
