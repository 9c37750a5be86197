// Each prop is drawn round its own centre, in metres, with y pointing down as on the screen.

#include "window/scene_art.hpp"

#include <algorithm>
#include <cmath>

#include <fixstep/sfml.hpp>

#include "window/palette.hpp"

namespace spikes {
namespace {

void draw_sky(Canvas& canvas, Box box, const fixstep::sfml::Projection& projection) {
    canvas.gradient(box, palette::sky_top, palette::sky_bottom);
    const float metre = projection.pixels_per_metre();
    for (int i = 1; i <= 40; ++i) {
        // Irrational strides scatter the stars with no random numbers.
        const auto n = static_cast<float>(i);
        const sf::Vector2f star = projection.to_pixels(
            {15 * std::fmod(n * 0.7549F, 1.0F) - 7.5F, 2 + 6 * std::fmod(n * n * 0.5698F, 1.0F)});
        if (star.y > box.y + 80) {
            canvas.rectangle({star.x, star.y, 2, 2}, palette::stone_edge);
        }
    }
    canvas.circle(projection.to_pixels({-4.3F, 2.7F}), 0.5F * metre, palette::moon);
    canvas.circle(projection.to_pixels({-4, -5}), 7 * metre, palette::hill);
    canvas.circle(projection.to_pixels({5, -6.5F}), 8 * metre, palette::hill);
}

void draw_ghost(Canvas& canvas, Box box, bool spiked) {
    const sf::Color colour = spiked ? palette::hurt_ghost : palette::ghost;
    const float radius = box.width / 2;
    const float frill = box.width / 6;
    canvas.circle({0, box.y + radius}, radius, colour);
    canvas.rectangle({box.x, box.y + radius, box.width, box.height - radius - frill}, colour);
    for (const float x : {-2 * frill, 0.0F, 2 * frill}) {
        canvas.circle({x, box.bottom() - frill}, frill, colour);
    }
    for (const float x : {-0.16F, 0.16F}) {
        if (!spiked) {
            canvas.circle({x, -0.14F}, 0.08F, palette::backdrop);
            continue;
        }
        for (const float slant : {-0.08F, 0.08F}) {
            canvas.polygon({{x - slant - 0.03F, -0.3F},
                            {x - slant + 0.03F, -0.3F},
                            {x + slant + 0.03F, -0.12F},
                            {x + slant - 0.03F, -0.12F}},
                           palette::backdrop);
        }
    }
    canvas.circle({0, 0.08F}, spiked ? 0.09F : 0.05F, palette::backdrop);
}

void draw_spikes(Canvas& canvas, Box box) {
    const int count = static_cast<int>(std::round(box.width / 0.5F));
    const float half = box.width / static_cast<float>(count) / 2;
    for (int i = 0; i < count; ++i) {
        const float x = box.x + half * static_cast<float>(2 * i + 1);
        canvas.polygon({{x - half, box.bottom()}, {x, box.y}, {x, box.bottom()}}, palette::steel);
        canvas.polygon({{x + half, box.bottom()}, {x, box.y}, {x, box.bottom()}},
                       palette::dark_steel);
    }
}

void draw_spinner(Canvas& canvas, float reach) {
    // One sail differs, so that whole turns can be compared between panes.
    sf::Color colour = palette::notice;
    for (const sf::Vector2f way : {sf::Vector2f(0, -1), {1, 0}, {0, 1}, {-1, 0}}) {
        const sf::Vector2f side(-way.y, way.x);
        canvas.polygon({{0, 0}, reach * way, reach * (0.9F * way + 0.36F * side)}, colour);
        colour = palette::dark_steel;
    }
    canvas.circle({0, 0}, 0.12F, palette::dark_wood);
}

void draw_beam(Canvas& canvas, Box box, sf::Color colour) {
    canvas.rectangle({box.x, box.y - 0.2F, box.width, 0.2F}, colour);
    colour.a = 80;
    canvas.rectangle(box, colour);
}

void draw_edged(Canvas& canvas, Box box, sf::Color fill, sf::Color edge, float thickness) {
    canvas.rectangle(box, edge);
    canvas.rectangle({box.x + thickness, box.y + thickness, box.width - 2 * thickness,
                      box.height - 2 * thickness},
                     fill);
}

void draw_prop(Canvas& canvas, const Prop& prop, bool spiked) {
    const Box box{-prop.size.x / 2, -prop.size.y / 2, prop.size.x, prop.size.y};
    switch (prop.look) {
        case Look::wall:
            return canvas.rectangle(box, palette::wall);
        case Look::earth:
            canvas.rectangle(box, palette::earth);
            if (prop.pose.position.y + prop.size.y / 2 >= 0) {
                canvas.rectangle({box.x, box.y, box.width, 0.22F}, palette::grass);
            }
            return;
        case Look::stone:
            return draw_edged(canvas, box, palette::stone, palette::stone_edge, 0.07F);
        case Look::wood:
            return draw_edged(canvas, box, palette::wood, palette::dark_wood, 0.04F);
        case Look::post:
            return canvas.rectangle(box, palette::dark_wood);
        case Look::spikes:
            return draw_spikes(canvas, box);
        case Look::beam:
            return draw_beam(canvas, box, palette::notice);
        case Look::beam_tripped:
            return draw_beam(canvas, box, palette::good);
        case Look::flag:
            canvas.rectangle({-0.03F, box.y, 0.06F, box.height}, palette::steel);
            return canvas.polygon({{0, box.y}, {box.width, box.y + 0.25F}, {0, box.y + 0.5F}},
                                  palette::bar);
        case Look::spinner:
            return draw_spinner(canvas, box.width / 2);
        case Look::ghost:
            return draw_ghost(canvas, box, spiked);
    }
}

}  // namespace

void draw_scene(Canvas& canvas, Box box, const Scene& scene, const Viewpoint& viewpoint) {
    constexpr float below_ground = 0.4F - pit_floor_y;
    constexpr float above_ground = 5.6F;
    const float metre =
        std::min(box.width / (2 * wall_x + 0.6F), box.height / (below_ground + above_ground));
    const fixstep::sfml::Projection projection(
        metre, fixstep::sfml::YAxis::up,
        {box.x + box.width / 2, box.bottom() - below_ground * metre});

    canvas.clip(box);
    draw_sky(canvas, box, projection);
    for (const Prop& prop : scene.props(viewpoint)) {
        sf::Transformable placed;
        placed.setScale({metre, metre});
        projection.place(placed, prop.pose);
        canvas.set_transform(placed.getTransform());
        draw_prop(canvas, prop, scene.spiked());
    }
    canvas.set_transform({});
    canvas.clip(Canvas::page);
}

}  // namespace spikes
