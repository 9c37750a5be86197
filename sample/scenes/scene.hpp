#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "scenes/engine.hpp"

namespace spikes {

// Every scene has the same bounds, in metres. The ground is at y = 0.
inline constexpr float wall_x = 7.6F;
inline constexpr float pit_floor_y = -3;
inline constexpr float spike_height = 0.8F;
inline constexpr float gravity = 10;

inline constexpr fixstep::Vec2 ghost_size{0.8F, 1};
inline constexpr float walk_speed = 5;
inline constexpr float jump_speed = 6.5F;

/// Game seconds after which a ghost that isn't spiked counts as safe.
inline constexpr double scene_seconds = 2.5;

struct Steering {
    float move = 0;  ///< -1 for left, 1 for right.
    bool jump = false;
    bool is_last =
        false;  ///< No substep may follow in this frame: a replay, or its round, ends here.
};

/// Where the ghost starts within the scene's range, each from 0 to 1.
struct Start {
    float across = 0.5F;
    float height = 0.5F;
};

enum class Look {
    wall,
    earth,
    stone,
    wood,
    post,
    spikes,
    beam,
    beam_tripped,
    flag,
    spinner,
    ghost
};

/// A thing to draw, centred on its pose.
struct Prop {
    Look look = Look::earth;
    fixstep::Pose pose;
    fixstep::Vec2 size;
};

/// How the method of stepping wants moving things drawn. By default, as the last step left them.
struct Viewpoint {
    std::function<fixstep::Pose(Body)> pose_of = [](Body b) { return fixstep::pose_of(b.get()); };
    double alpha = 1;
    bool predicts = false;

    template <class T>
    [[nodiscard]] T value_of(const fixstep::Interpolated<T>& value) const {
        return predicts ? value.predicted(alpha) : value.at(alpha);
    }
};

/// All that a scene changes outside its world. It goes back in time with the world.
struct Rules {
    fixstep::Interpolated<double> time{0};
    bool spiked = false;

    // The floor's ghost, which has no body.
    fixstep::Interpolated<fixstep::Vec2> ghost{fixstep::Vec2()};
    float rise = 0;
    bool standing = true;

    // The switch.
    bool running = true;
    bool tripped = false;
};

/// A level of the game. It knows nothing of windows, or of how its world is stepped.
class Scene {
public:
    Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    [[nodiscard]] World& world() { return world_; }

    [[nodiscard]] Rules& rules() { return rules_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }

    /// Before each step of the world.
    void before(float dt, Steering input);

    /// After each step of the world. True if the game's own collision test hit something.
    bool after(float dt);

    [[nodiscard]] bool spiked() const { return rules_.spiked; }
    [[nodiscard]] double time() const { return rules_.time.current(); }

    /// Of the world, and of a ghost that may not be in it.
    [[nodiscard]] std::uint64_t checksum() const;

    /// From back to front.
    [[nodiscard]] std::vector<Prop> props(const Viewpoint& viewpoint) const;

    /// From 0 to 1, once every two game seconds.
    [[nodiscard]] float meter(const Viewpoint& viewpoint) const;

protected:
    Body add_box(Look look, fixstep::Vec2 centre, fixstep::Vec2 size, float density = 0);

    /// Ground on both sides, and between them a pit with spikes in it.
    void add_pit(float width);

    [[nodiscard]] static bool overlaps_ghost(fixstep::Vec2 ghost, const Prop& prop);

private:
    virtual void control(float dt, Steering input) = 0;
    virtual bool collide() { return false; }
    [[nodiscard]] virtual fixstep::Vec2 ghost_position() const = 0;
    [[nodiscard]] virtual fixstep::Pose ghost_pose(const Viewpoint& viewpoint) const = 0;
    virtual void stop_ghost() = 0;

    /// Props with no body. Those that look like spikes are deadly.
    [[nodiscard]] virtual std::vector<Prop> extras() const { return {}; }

    [[nodiscard]] std::vector<Prop> bodiless_props() const;

    struct Box {
        Look look;
        Body body;
        fixstep::Vec2 size;
    };

    World world_{gravity};
    std::vector<Box> boxes_;
    float pit_width_ = 0;
    Rules rules_;
};

struct SceneKind {
    std::string_view name;
    std::string_view story;
    std::chrono::milliseconds worst_moment;  ///< For a hitch, from the default start.
    std::unique_ptr<Scene> (*make)(Start start);
};

SceneKind plank_scene();
SceneKind bridge_scene();
SceneKind floor_scene();
SceneKind switch_scene();

/// A replay holds a scene's place in this list, so new ones go at the end.
inline std::vector<SceneKind> scene_kinds() {
    return {plank_scene(), bridge_scene(), floor_scene(), switch_scene()};
}

std::optional<std::size_t> place_of_scene(std::string_view name);

}  // namespace spikes
