#include "window/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string>

#include "window/sfml_versions.hpp"

namespace spikes {

Canvas::Canvas(sf::RenderTarget& target, const sf::Font* font)
    : target_(&target),
      font_(font),
      window_(static_cast<float>(std::max(target.getSize().x, 1U)),
              static_cast<float>(std::max(target.getSize().y, 1U))),
      zoom_(std::min(window_.x / page.width, window_.y / page.height)) {
    clip(page);
}

void Canvas::clip(Box box) {
    flush();
    const sf::Vector2f size(box.width, box.height);
    const sf::Vector2f margin = (window_ - zoom_ * sf::Vector2f(page.width, page.height)) / 2.0F;
    const auto share = [&](sf::Vector2f pixels) {
        return sf::Vector2f(pixels.x / window_.x, pixels.y / window_.y);
    };
    sf::View view(sf::Vector2f(box.x, box.y) + size / 2.0F, size);
    view.setViewport({share(margin + zoom_ * sf::Vector2f(box.x, box.y)), share(zoom_ * size)});
    target_->setView(view);
}

void Canvas::vertex(sf::Vector2f point, sf::Color colour) {
    sf::Vertex& added = triangles_.emplace_back();
    added.position = transform_.transformPoint(point);
    added.color = colour;
}

void Canvas::polygon(std::initializer_list<sf::Vector2f> convex, sf::Color colour) {
    for (const auto* point = convex.begin() + 2; point < convex.end(); ++point) {
        vertex(*convex.begin(), colour);
        vertex(*(point - 1), colour);
        vertex(*point, colour);
    }
}

void Canvas::gradient(Box box, sf::Color top, sf::Color bottom) {
    vertex({box.x, box.y}, top);
    vertex({box.right(), box.y}, top);
    vertex({box.x, box.bottom()}, bottom);
    vertex({box.right(), box.y}, top);
    vertex({box.right(), box.bottom()}, bottom);
    vertex({box.x, box.bottom()}, bottom);
}

void Canvas::circle(sf::Vector2f centre, float radius, sf::Color colour) {
    constexpr int sides = 40;
    const auto corner = [&](int i) {
        const float angle = 6.2831853F * static_cast<float>(i % sides) / sides;
        return centre + radius * sf::Vector2f(std::cos(angle), std::sin(angle));
    };
    for (int i = 0; i < sides; ++i) {
        polygon({centre, corner(i), corner(i + 1)}, colour);
    }
}

float Canvas::text(const std::string& words, sf::Vector2f top, float size, sf::Color colour,
                   Align align) {
    if (font_ == nullptr) {
        return 0;
    }
    flush();
    // Glyphs are made at the window's own scale, so that they stay sharp.
    sf::Text text = make_text(*font_, words, static_cast<unsigned>(std::max(size * zoom_, 1.0F)));
    const float width = width_of(text) / zoom_;
    const float shift = align == Align::left ? 0 : align == Align::centre ? width / 2 : width;
    text.setScale({1 / zoom_, 1 / zoom_});
    text.setPosition(
        {std::round((top.x - shift) * zoom_) / zoom_, std::round(top.y * zoom_) / zoom_});
    text.setFillColor(colour);
    target_->draw(text);
    return width;
}

void Canvas::flush() {
    target_->draw(triangles_.data(), triangles_.size(), sf::PrimitiveType::Triangles);
    triangles_.clear();
}

}  // namespace spikes
