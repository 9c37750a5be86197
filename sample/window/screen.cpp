#include "window/screen.hpp"

#include <cstddef>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "format.hpp"
#include "window/palette.hpp"
#include "window/scene_art.hpp"

namespace spikes {
namespace {

using Align = Canvas::Align;
constexpr Box page = Canvas::page;

/// Side by side, or two by two for more than two.
Box pane_box(std::size_t index, std::size_t count) {
    constexpr Box area{0, 36, page.width, page.height - 66};
    constexpr float gap = 2;
    const float width = area.width / (count > 1 ? 2.0F : 1.0F);
    const float height = area.height / (count > 2 ? 2.0F : 1.0F);
    return {area.x + (index % 2 == 1 ? width : 0) + gap, area.y + (index > 1 ? height : 0) + gap,
            width - 2 * gap, height - 2 * gap};
}

void draw_figures(Canvas& canvas, Box box, const Pane& pane, double fps, float meter) {
    const float name =
        canvas.text(name_of(pane.run().mode), {box.x + 20, box.y + 6}, 22, palette::text);
    canvas.text(pane.method().status(), {box.x + 32 + name, box.y + 14}, 14, palette::faint_text);
    canvas.text(fixed_text(fps, 0) + " fps", {box.x + 20, box.y + 36}, 14, palette::text);
    canvas.text("substeps " + std::to_string(pane.last_frame().substeps), {box.x + 96, box.y + 36},
                14, palette::text);
    canvas.text("dropped " + fixed_text(pane.run().dropped_seconds, 2) + " s",
                {box.x + 20, box.y + 55}, 14, palette::text);

    const Box gauge{box.right() - 130, box.y + 14, 110, 12};
    canvas.rectangle(gauge, palette::backdrop);
    canvas.rectangle({gauge.x + 2, gauge.y + 2, (gauge.width - 4) * meter, gauge.height - 4},
                     palette::notice);
    canvas.text("game time " + fixed_text(pane.scene().time(), 1) + " s",
                {gauge.right(), box.y + 30}, 13, palette::faint_text, Align::right);
}

void draw_verdict(Canvas& canvas, Box box, const Pane& pane, bool stalling) {
    const bool spiked = pane.scene().spiked();
    if (!pane.is_decided() && !stalling) {
        return;
    }
    const auto [word, colour] = stalling ? std::pair("HITCH", palette::notice)
                                : spiked ? std::pair("SPIKED", palette::bad)
                                         : std::pair("SAFE", palette::good);
    const bool tall = box.height > page.height / 2;
    const float height = tall ? 56 : 36;
    const Box banner{box.x + box.width / 2 - 1.9F * height, box.y + (tall ? 96.0F : 48.0F),
                     3.8F * height, height};
    canvas.rectangle(banner, colour);
    canvas.text(word, {box.x + box.width / 2, banner.y + 0.06F * height}, 0.7F * height,
                palette::backdrop, Align::centre);
}

void draw_graph(Canvas& canvas, Box box, const Graph& graph) {
    constexpr float labels = 92;
    std::vector<FilledRect> rects;
    graph.draw({box.x + labels, box.y + 3, box.width - labels, box.height - 5, 0}, rects);
    for (const FilledRect& rect : rects) {
        canvas.rectangle({rect.x, rect.y, rect.width, rect.height}, sf::Color(rect.colour));
    }
    canvas.text("frame time", {box.x + 6, box.y + 3}, 12, sf::Color(Graph::time_colour));
    canvas.text("dropped", {box.x + 6, box.y + 18}, 12, sf::Color(Graph::dropped_colour));
    canvas.text("substeps", {box.x + 6, box.y + 0.68F * box.height}, 12,
                sf::Color(Graph::substep_colour));
    canvas.text(graph.longest(), {box.right() - 6, box.y + 1}, 12, palette::faint_text,
                Align::right);
}

void draw_pane(Canvas& canvas, Box box, const Pane& pane, const Graph& graph,
               const Status& status) {
    const float graph_height = box.height > page.height / 2 ? 104 : 56;
    const Box stage{box.x, box.y, box.width, box.height - graph_height};
    const Viewpoint viewpoint = pane.method().viewpoint(status.blend);
    draw_scene(canvas, stage, pane.scene(), viewpoint);
    draw_figures(canvas, stage, pane, graph.fps(), pane.scene().meter(viewpoint));
    draw_verdict(canvas, stage, pane, status.stalling);
    draw_graph(canvas, {box.x, stage.bottom(), box.width, graph_height}, graph);
}

void draw_heading(Canvas& canvas, const Game& game, const Status& status) {
    const float name = canvas.text(std::string(game.kind().name), {12, 5}, 20, palette::notice);
    canvas.text(std::string(game.kind().story), {26 + name, 9}, 16, palette::text);
    canvas.text(std::string(status.paused ? "PAUSED   " : "") +
                    (status.rewinding ? "REWINDING   " : "") +
                    (status.slow ? "slow motion   " : "") + "blend " +
                    std::string(blend_names.at(static_cast<std::size_t>(status.blend))) + "   " +
                    status.pace,
                {page.width - 12, 9}, 16, palette::faint_text, Align::right);
}

void draw_keys(Canvas& canvas) {
    float x = 12;
    for (const auto& [key, action] : {std::pair("Left Right", "move"),
                                      {"Space", "jump"},
                                      {"B", "back"},
                                      {"H", "hitch"},
                                      {"F", "frame rate"},
                                      {"I", "blend"},
                                      {"S", "slow motion"},
                                      {"P", "pause"},
                                      {"O", "one substep"},
                                      {"N", "next scene"},
                                      {"R", "restart"},
                                      {"Esc", "quit"}}) {
        x += 7 + canvas.text(key, {x, page.height - 25}, 15, palette::notice);
        x += 16 + canvas.text(action, {x, page.height - 25}, 15, palette::text);
    }
}

}  // namespace

void draw_screen(Canvas& canvas, const Game& game, const std::vector<Graph>& graphs,
                 const Status& status) {
    const std::deque<Pane>& panes = game.panes();
    for (std::size_t i = 0; i < panes.size(); ++i) {
        draw_pane(canvas, pane_box(i, panes.size()), panes[i], graphs[i], status);
    }
    draw_heading(canvas, game, status);
    draw_keys(canvas);
    canvas.flush();
}

std::string window_title(const Game& game) {
    std::string title = "spikes - " + std::string(game.kind().name);
    for (const Pane& pane : game.panes()) {
        title += " | " + name_of(pane.run().mode);
        title += pane.scene().spiked() ? ": spiked" : pane.is_decided() ? ": safe" : "";
    }
    return title;
}

}  // namespace spikes
