#include "scenes/scene.hpp"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <vector>

namespace spikes {

Scene::Scene() {
    for (const float side : {-1.0F, 1.0F}) {
        add_box(Look::wall, {side * (wall_x + 10), 20}, {20, 60}).remove_friction();
    }
}

Body Scene::add_box(Look look, fixstep::Vec2 centre, fixstep::Vec2 size, float density) {
    const Body body = world_.add_box(centre, size, density);
    if (look != Look::ghost) {
        boxes_.push_back({look, body, size});
    }
    return body;
}

void Scene::add_pit(float width) {
    pit_width_ = width;
    add_box(Look::earth, {0, pit_floor_y - 2}, {2 * wall_x, 4});
    const float bank = wall_x - width / 2;
    if (bank > 0) {
        for (const float side : {-1.0F, 1.0F}) {
            add_box(Look::earth, {side * (wall_x - bank / 2), -3.5F}, {bank, 7});
        }
    }
}

void Scene::before(float dt, Steering input) {
    if (!rules_.spiked) {
        control(dt, input);
    }
}

bool Scene::after(float dt) {
    rules_.time.set(time() + dt);
    if (rules_.spiked) {
        return false;
    }
    const bool collided = collide();
    for (Prop prop : bodiless_props()) {
        prop.size = {prop.size.x - 0.4F, prop.size.y - 0.4F};  // a graze is forgiven
        if (prop.look == Look::spikes && prop.size.y > 0 &&
            overlaps_ghost(ghost_position(), prop)) {
            rules_.spiked = true;
            stop_ghost();
        }
    }
    return collided;
}

std::uint64_t Scene::checksum() const {
    const fixstep::Vec2 ghost = ghost_position();
    std::uint64_t bits = 0;
    std::memcpy(&bits, &ghost, sizeof bits);
    return fixstep::checksum(world_.get()) ^ bits;
}

bool Scene::overlaps_ghost(fixstep::Vec2 ghost, const Prop& prop) {
    return std::abs(ghost.x - prop.pose.position.x) < (ghost_size.x + prop.size.x) / 2 &&
           std::abs(ghost.y - prop.pose.position.y) < (ghost_size.y + prop.size.y) / 2;
}

std::vector<Prop> Scene::bodiless_props() const {
    std::vector<Prop> props = extras();
    if (pit_width_ > 0) {
        props.push_back(
            {Look::spikes, {{0, pit_floor_y + spike_height / 2}, 0}, {pit_width_, spike_height}});
    }
    return props;
}

std::vector<Prop> Scene::props(const Viewpoint& viewpoint) const {
    const auto turn = static_cast<float>(std::fmod(viewpoint.value_of(rules_.time) / 4, 1.0));
    std::vector<Prop> props{{Look::post, {{6.4F, 1.25F}, 0}, {0.16F, 2.5F}},
                            {Look::spinner, {{6.4F, 2.5F}, -6.2831853F * turn}, {2, 2}},
                            {Look::ghost, ghost_pose(viewpoint), ghost_size}};
    for (const Prop& prop : bodiless_props()) {
        props.push_back(prop);
    }
    for (const Box& box : boxes_) {
        props.push_back({box.look, viewpoint.pose_of(box.body), box.size});
    }
    return props;
}

std::optional<std::size_t> place_of_scene(std::string_view name) {
    const std::vector<SceneKind> kinds = scene_kinds();
    for (std::size_t place = 0; place < kinds.size(); ++place) {
        if (kinds[place].name == name) {
            return place;
        }
    }
    return std::nullopt;
}

float Scene::meter(const Viewpoint& viewpoint) const {
    return static_cast<float>(std::fmod(viewpoint.value_of(rules_.time) / 2, 1.0));
}

}  // namespace spikes
